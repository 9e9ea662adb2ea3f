CREATE TABLE room_tokens (
    satellite TEXT PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    created TEXT NOT NULL
);
