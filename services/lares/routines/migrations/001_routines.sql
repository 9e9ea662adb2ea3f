-- `demo` keeps the demo house's rows apart from the real one's.
CREATE TABLE choices (
    demo INTEGER NOT NULL, routine TEXT NOT NULL, body TEXT NOT NULL,
    PRIMARY KEY (demo, routine)
);
CREATE TABLE notes (
    demo INTEGER NOT NULL, routine TEXT NOT NULL, key TEXT NOT NULL, body TEXT NOT NULL, expires REAL,
    PRIMARY KEY (demo, routine, key)
);
