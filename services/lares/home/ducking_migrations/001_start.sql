CREATE TABLE ducks (
    house TEXT NOT NULL,
    entity TEXT NOT NULL,
    volume REAL NOT NULL,
    low REAL NOT NULL,
    PRIMARY KEY (house, entity)
);
