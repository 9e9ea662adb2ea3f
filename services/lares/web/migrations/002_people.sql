-- Null: the token has the owner's rights.
ALTER TABLE tokens ADD COLUMN person TEXT;

ALTER TABLE turns ADD COLUMN speaker TEXT;
-- Turns from one `seat` that follow closely share a `conversation`, named by the first one's id.
ALTER TABLE turns ADD COLUMN seat TEXT;
ALTER TABLE turns ADD COLUMN conversation TEXT;
ALTER TABLE turns ADD COLUMN latest REAL;
ALTER TABLE turns ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;
UPDATE turns SET conversation = id;
CREATE INDEX turns_by_seat ON turns (seat);

-- No foreign key: a touch may come before its turn, and binds its conversation after the turn has gone.
CREATE TABLE touches (
    turn TEXT NOT NULL,
    person TEXT NOT NULL,  -- Empty: the whole household's.
    at REAL NOT NULL,
    conversation TEXT,
    number INTEGER,
    PRIMARY KEY (turn, person)
);

CREATE INDEX touches_by_conversation ON touches (conversation);
