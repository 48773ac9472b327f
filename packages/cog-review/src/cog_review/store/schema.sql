CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE items (position INTEGER PRIMARY KEY, row TEXT NOT NULL);

-- Ids run in the order of serving. Pages are made from `shown` alone.
CREATE TABLE cards (
    id INTEGER PRIMARY KEY,
    queue TEXT NOT NULL,
    item INTEGER NOT NULL REFERENCES items,
    state TEXT NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'disputed', 'settled')),
    reviews INTEGER NOT NULL DEFAULT 0,
    shown TEXT NOT NULL,
    hidden TEXT NOT NULL
);
CREATE INDEX cards_by_state ON cards (queue, state);
CREATE INDEX cards_by_item ON cards (item);

CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    role TEXT NOT NULL CHECK (role IN ('reviewer', 'arbiter')),
    language TEXT,
    token_hash TEXT UNIQUE
);

-- A row with no value undoes the person's decision on that card.
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY,
    card INTEGER NOT NULL REFERENCES cards,
    person INTEGER NOT NULL REFERENCES people,
    value TEXT,
    at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
);
CREATE INDEX decisions_by_card ON decisions (card, person);
CREATE TRIGGER decisions_never_change BEFORE UPDATE ON decisions
BEGIN SELECT RAISE(ABORT, 'decisions are only appended'); END;
CREATE TRIGGER decisions_never_go BEFORE DELETE ON decisions
BEGIN SELECT RAISE(ABORT, 'decisions are only appended'); END;

-- Each person's present decision. It repeats the card's queue and state, so counts need no join.
CREATE TABLE standing (
    card INTEGER NOT NULL REFERENCES cards,
    person INTEGER NOT NULL REFERENCES people,
    decision INTEGER NOT NULL REFERENCES decisions,
    queue TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'open',
    PRIMARY KEY (card, person)
) WITHOUT ROWID;
CREATE INDEX standing_by_time ON standing (person, queue, decision);
CREATE INDEX standing_by_state ON standing (person, queue, state);
