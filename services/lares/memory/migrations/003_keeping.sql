-- The text without case, accents or marks, by which an exact repeat is found.
ALTER TABLE facts ADD COLUMN plain TEXT;
ALTER TABLE facts ADD COLUMN successor INTEGER REFERENCES facts ON DELETE SET NULL;
ALTER TABLE facts ADD COLUMN unclaimed INTEGER NOT NULL DEFAULT 0;

CREATE INDEX facts_shelved ON facts (audience, state);
CREATE INDEX facts_pinned ON facts (audience) WHERE pinned AND state = 'active';
CREATE INDEX facts_plain ON facts (plain);
CREATE INDEX facts_keyed ON facts (owner, "group", key) WHERE key IS NOT NULL;
CREATE INDEX facts_succeeded ON facts (successor) WHERE successor IS NOT NULL;
CREATE INDEX facts_couples ON facts (audience) WHERE scope = 'couple';
CREATE INDEX facts_todo ON facts (state) WHERE "group" = 'todo';

-- Each link is here twice, once from either end.
CREATE TABLE links (
    fact INTEGER NOT NULL REFERENCES facts ON DELETE CASCADE,
    other INTEGER NOT NULL REFERENCES facts ON DELETE CASCADE,
    PRIMARY KEY (fact, other)
) WITHOUT ROWID;
CREATE INDEX links_other ON links (other);

CREATE TABLE summed (
    fact INTEGER PRIMARY KEY REFERENCES facts ON DELETE CASCADE,
    summary INTEGER NOT NULL REFERENCES facts ON DELETE CASCADE
);
CREATE INDEX summed_summary ON summed (summary);

-- An item whose fact is NULL has yet to be taken off its list.
CREATE TABLE items (
    uid TEXT PRIMARY KEY,
    list TEXT NOT NULL,
    fact INTEGER UNIQUE REFERENCES facts ON DELETE SET NULL
);

CREATE TABLE whispers (
    id INTEGER PRIMARY KEY,
    person TEXT NOT NULL,
    persona TEXT NOT NULL,
    at REAL NOT NULL,
    mood TEXT,
    topics TEXT NOT NULL,
    heard TEXT,
    reply TEXT
);
CREATE INDEX whispers_person ON whispers (person);

CREATE TABLE uncurated (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person TEXT NOT NULL,
    at REAL NOT NULL,
    heard TEXT NOT NULL
);

CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person TEXT NOT NULL,
    contact TEXT NOT NULL,
    at REAL NOT NULL,
    text TEXT NOT NULL,
    digest INTEGER NOT NULL
);
CREATE INDEX messages_person ON messages (person, at);

-- `removed` runs ahead of `scrubbed` while the file may still hold deleted words.
CREATE TABLE erasure (forgotten REAL, removed INTEGER NOT NULL, scrubbed INTEGER NOT NULL);
INSERT INTO erasure VALUES (NULL, 0, 0);
