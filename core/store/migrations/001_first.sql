-- Times are seconds since 1970, UTC. Deleting a group deletes everything that it owns.

CREATE TABLE groups (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    key   TEXT NOT NULL,            -- The newest of its aliases.
    title TEXT NOT NULL DEFAULT '',
    rules TEXT                      -- For new games; NULL until the group chooses.
);

CREATE TABLE tables (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    key      TEXT                   -- NULL for the shelf, where imported games are filed.
);
CREATE INDEX tables_by_group ON tables (group_id);

CREATE TABLE group_aliases (
    key      TEXT PRIMARY KEY,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX group_aliases_by_group ON group_aliases (group_id);

CREATE TABLE table_aliases (
    key      TEXT PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX table_aliases_by_table ON table_aliases (table_id);

CREATE TABLE players (
    id          INTEGER PRIMARY KEY,
    group_id    INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    name        TEXT NOT NULL,
    merged_into INTEGER             -- Journals are never rewritten, so a merged player stays.
);
CREATE INDEX players_by_group ON players (group_id);

-- Who is who: a platform's account, or its @handle, and the player that it is.
CREATE TABLE accounts (
    group_id  INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    account   TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (group_id, account)
) WITHOUT ROWID;

CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid       TEXT NOT NULL,
    group_id   INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    table_id   INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    status     TEXT                 -- Derived from the journal; NULL while its start is undone.
);
CREATE INDEX games_by_date ON games (group_id, started_at, id, status);
CREATE INDEX games_by_uuid ON games (uuid, group_id);
CREATE INDEX games_by_table ON games (table_id);

-- The truth, and append-only. A step that ends one game and starts another has two rows.
CREATE TABLE journal (
    id       INTEGER PRIMARY KEY,
    step     INTEGER NOT NULL,      -- Grows across all tables.
    table_id INTEGER NOT NULL,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    at       INTEGER NOT NULL,
    author   TEXT NOT NULL,
    account  TEXT NOT NULL,
    entries  TEXT NOT NULL          -- JSON, as core/codec.py writes it.
);
CREATE INDEX journal_by_game ON journal (game_id);
CREATE INDEX journal_by_table ON journal (table_id, step);

-- Derived from the journal: everyone who ever sat in a game, with a result while it is finished.
CREATE TABLE seats (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    place INTEGER, hands INTEGER, points INTEGER, worst INTEGER,
    closed INTEGER, in_hand INTEGER, unopened INTEGER, reentries INTEGER,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id);

-- The rest belongs to the program that holds the conversation, and commits with each step.

CREATE TABLE inbox (
    id          INTEGER PRIMARY KEY,    -- The order of arrival.
    receipt     TEXT NOT NULL UNIQUE,   -- The platform's own id for the input.
    received_at INTEGER NOT NULL,
    payload     TEXT                    -- NULL once handled.
);
CREATE INDEX inbox_waiting ON inbox (id) WHERE payload IS NOT NULL;

CREATE TABLE group_memory (
    group_id INTEGER PRIMARY KEY REFERENCES groups ON DELETE CASCADE,
    language TEXT NOT NULL,
    asked    TEXT NOT NULL              -- House rules already asked about, separated by spaces.
);

CREATE TABLE table_memory (
    table_id  INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    secret    TEXT NOT NULL,            -- Seals the table's buttons.
    announced INTEGER NOT NULL,         -- The last step whose news reached the chat.
    locked    INTEGER NOT NULL,
    pending   TEXT NOT NULL             -- JSON: draft, pad, lobby and open questions.
);

-- Messages that recorded a hand, so that editing one corrects it.
CREATE TABLE hand_messages (
    message TEXT PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    step    INTEGER NOT NULL,
    said    TEXT NOT NULL               -- JSON: the scores that it gave, and a digest of its text.
) WITHOUT ROWID;
CREATE INDEX hand_messages_by_game ON hand_messages (game_id);

-- A file that waits between its preview and the confirmation.
CREATE TABLE uploads (
    table_id    INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    received_at INTEGER NOT NULL,
    name        TEXT NOT NULL,
    data        BLOB NOT NULL
);

CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
