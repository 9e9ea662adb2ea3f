CREATE TABLE facts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    text TEXT NOT NULL,
    owner TEXT,
    scope TEXT NOT NULL,
    partner TEXT,
    -- Who may read it: "household", "ana", or "ana+ben". It is all that a search needs to know of rights.
    audience TEXT NOT NULL,
    "group" TEXT NOT NULL,
    key TEXT,
    source TEXT NOT NULL,
    made REAL NOT NULL,
    used REAL,
    expires REAL,
    pinned INTEGER NOT NULL,
    state TEXT NOT NULL
);
