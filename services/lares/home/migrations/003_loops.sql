ALTER TABLE actions ADD COLUMN loop INTEGER;

-- People's lines and loops' lines are numbered apart, so that neither kind pushes the other out.
ALTER TABLE actions ADD COLUMN serial INTEGER;
UPDATE actions SET serial = id;
CREATE INDEX actions_by_serial ON actions ((loop IS NULL), serial);

CREATE TABLE warrants (
    house TEXT NOT NULL,
    loop INTEGER NOT NULL,
    digest TEXT NOT NULL,
    marks TEXT NOT NULL,
    granted TEXT NOT NULL,
    PRIMARY KEY (loop, digest, house)
);
