CREATE TABLE logins (
    person TEXT PRIMARY KEY,
    hash TEXT NOT NULL,
    changed REAL NOT NULL
);

CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    person TEXT NOT NULL REFERENCES logins (person) ON DELETE CASCADE,
    role TEXT NOT NULL,  -- Theirs when it began.
    device TEXT NOT NULL,
    address TEXT NOT NULL,
    began REAL NOT NULL,
    used REAL NOT NULL
);
