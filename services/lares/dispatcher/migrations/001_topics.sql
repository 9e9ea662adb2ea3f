CREATE TABLE topics (
    word TEXT NOT NULL,
    persona TEXT NOT NULL,
    times INTEGER NOT NULL,
    last REAL NOT NULL,
    PRIMARY KEY (word, persona)
) WITHOUT ROWID;
