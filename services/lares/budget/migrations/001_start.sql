-- Money is in billionths and time in milliseconds, so that sums are exact.

-- The paid calls of the last few days, one by one.
CREATE TABLE charges (
    id TEXT PRIMARY KEY,
    day TEXT NOT NULL,
    age INTEGER NOT NULL,
    settled INTEGER NOT NULL,
    stage TEXT NOT NULL,
    model TEXT NOT NULL,
    persona TEXT NOT NULL,
    feature TEXT NOT NULL,
    calls INTEGER NOT NULL,
    money INTEGER NOT NULL,
    tokens INTEGER NOT NULL,
    characters INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    cached INTEGER NOT NULL
) WITHOUT ROWID;

-- Older paid calls, and all free ones.
CREATE TABLE sums (
    day TEXT NOT NULL,
    paid INTEGER NOT NULL,
    stage TEXT NOT NULL,
    model TEXT NOT NULL,
    persona TEXT NOT NULL,
    feature TEXT NOT NULL,
    calls INTEGER NOT NULL,
    money INTEGER NOT NULL,
    tokens INTEGER NOT NULL,
    characters INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    cached INTEGER NOT NULL,
    PRIMARY KEY (day, paid, stage, model, persona, feature)
) WITHOUT ROWID;

CREATE TABLE today (only INTEGER PRIMARY KEY CHECK (only = 1), json TEXT NOT NULL);
