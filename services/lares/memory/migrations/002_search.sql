-- All of this derives from `facts`. A shelf is an audience and a state, and a search reads whole shelves.

-- Each term starts with its shelf, so that no shelf's words weigh on another's.
CREATE VIRTUAL TABLE search_words USING fts5(terms, tokenize = 'ascii', detail = none, columnsize = 0);
CREATE TABLE search_shelved (fact INTEGER PRIMARY KEY, shelf TEXT NOT NULL);
CREATE INDEX search_shelved_shelf ON search_shelved (shelf);
CREATE TABLE search_sizes (shelf TEXT PRIMARY KEY, facts INTEGER NOT NULL) WITHOUT ROWID;

-- `serial` is the id in Chroma, which holds every vector up to `search_state.indexed`.
CREATE TABLE search_vectors (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    fact INTEGER NOT NULL UNIQUE,
    shelf TEXT NOT NULL,
    whole BLOB NOT NULL,
    words BLOB NOT NULL
);
CREATE INDEX search_vectors_shelf ON search_vectors (shelf);

-- Work to do. Triggers note it in the transaction that causes it.
CREATE TABLE search_unread (fact INTEGER PRIMARY KEY);
CREATE TABLE search_unembedded (fact INTEGER PRIMARY KEY);
CREATE TABLE search_stale (serial INTEGER PRIMARY KEY, shelf TEXT NOT NULL);

CREATE TABLE search_state (
    stemmer TEXT,
    model TEXT,
    indexed INTEGER NOT NULL DEFAULT 0,
    -- The digest of Chroma's files, while they are closed.
    seal TEXT,
    -- How many texts have been removed, and how many of those have left no trace.
    removed INTEGER NOT NULL DEFAULT 0,
    erased INTEGER NOT NULL DEFAULT 0
);
INSERT INTO search_state DEFAULT VALUES;
INSERT INTO search_unread SELECT id FROM facts;
INSERT INTO search_unembedded SELECT id FROM facts;

CREATE INDEX search_expiring ON facts (expires) WHERE expires IS NOT NULL;

CREATE TRIGGER search_shelve AFTER INSERT ON search_shelved BEGIN
    INSERT INTO search_sizes VALUES (new.shelf, 1) ON CONFLICT DO UPDATE SET facts = facts + 1;
END;

CREATE TRIGGER search_unshelve AFTER DELETE ON search_shelved BEGIN
    UPDATE search_sizes SET facts = facts - 1 WHERE shelf = old.shelf;
    DELETE FROM search_sizes WHERE facts = 0;
    DELETE FROM search_words WHERE rowid = old.fact;
END;

CREATE TRIGGER search_add AFTER INSERT ON facts BEGIN
    INSERT INTO search_unread VALUES (new.id);
    INSERT INTO search_unembedded VALUES (new.id);
END;

CREATE TRIGGER search_remove AFTER DELETE ON facts BEGIN
    DELETE FROM search_shelved WHERE fact = old.id;
    DELETE FROM search_vectors WHERE fact = old.id;
    DELETE FROM search_unread WHERE fact = old.id;
    DELETE FROM search_unembedded WHERE fact = old.id;
    UPDATE search_state SET removed = removed + 1;
END;

CREATE TRIGGER search_rewrite AFTER UPDATE OF text ON facts WHEN new.text != old.text BEGIN
    DELETE FROM search_shelved WHERE fact = old.id;
    DELETE FROM search_vectors WHERE fact = old.id;
    INSERT INTO search_unread VALUES (new.id) ON CONFLICT DO NOTHING;
    INSERT INTO search_unembedded VALUES (new.id) ON CONFLICT DO NOTHING;
    UPDATE search_state SET removed = removed + 1;
END;

CREATE TRIGGER search_move AFTER UPDATE OF audience, state ON facts
WHEN new.audience != old.audience OR new.state != old.state BEGIN
    DELETE FROM search_shelved WHERE fact = old.id;
    INSERT INTO search_unread VALUES (new.id) ON CONFLICT DO NOTHING;
    INSERT INTO search_stale SELECT serial, shelf FROM search_vectors WHERE fact = old.id;
    -- The vector keeps its worth, under a serial that Chroma has yet to reach.
    INSERT INTO search_vectors (fact, shelf, whole, words)
        SELECT -fact, new.state || ' ' || new.audience, whole, words FROM search_vectors WHERE fact = old.id;
    DELETE FROM search_vectors WHERE fact = old.id;
    UPDATE search_vectors SET fact = old.id WHERE fact = -old.id;
END;
