-- Each body is the JSON of a class in records.py, or for the inbox, of an Item.
CREATE TABLE loops (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE progress (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE proposals (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE firings (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE inbox (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE facts (id INTEGER PRIMARY KEY, body TEXT NOT NULL);

INSERT INTO loops
SELECT rowid, json_object(
    'id', rowid,
    'kind', 'timer',
    'rule', json_object(
        'name', nullif(trim(name), ''),
        'trigger', json_object('kind', 'once', 'after', max(length, 0)),
        'actions', json_array(json_object('kind', 'ring'))
    ),
    'maker', json_object('room', room),
    'paused', json(CASE WHEN due IS NULL THEN 'true' ELSE 'false' END),
    'made', CAST(strftime('%s', 'now') AS REAL)
) FROM timers;
INSERT INTO progress SELECT rowid, json_object('due', due, 'left', held) FROM timers;
INSERT INTO facts SELECT 0, json_object('loops', coalesce(max(rowid), 0)) FROM timers;
DROP TABLE timers;
