-- One person's has their id twice.
CREATE TABLE confidences (
    one TEXT NOT NULL,
    other TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (one, other)
);
