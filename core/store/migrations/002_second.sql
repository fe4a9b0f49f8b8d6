-- What the conversation remembers becomes one JSON object for each group and each table, with a
-- key for each kind of state (see bot/engine/state.py).
CREATE TABLE group_state (
    group_id INTEGER PRIMARY KEY REFERENCES groups ON DELETE CASCADE,
    state    TEXT NOT NULL
);
CREATE TABLE table_state (
    table_id  INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    secret    TEXT NOT NULL,            -- Signs the table's buttons.
    announced INTEGER NOT NULL,         -- The last step whose news reached the chat.
    state     TEXT NOT NULL,
    announced_at INTEGER NOT NULL DEFAULT 0
);

-- The bot's messages that ask something, so that a reply finds its question.
CREATE TABLE question_messages (
    message  TEXT PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    question TEXT NOT NULL              -- JSON, as bot/engine/codec.py writes it.
) WITHOUT ROWID;
CREATE INDEX question_messages_by_table ON question_messages (table_id);

-- The secrets in the links to a table's web page.
CREATE TABLE screen_links (
    secret   TEXT PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    role     TEXT NOT NULL,             -- As bot/storage/screen_links.py lists them.
    UNIQUE (table_id, role)
) WITHOUT ROWID;

INSERT INTO group_state (group_id, state)
SELECT group_id, json_object(
    'language', json_object('code', language),
    'rules_asked', json_object('topics', json(
        iif(asked = '', '[]', '["' || replace(asked, ' ', '","') || '"]')))
) FROM group_memory;

-- Drafts, pads and lobbies keep their shape. In a patch, null removes a key.
INSERT INTO table_state (table_id, secret, announced, state)
SELECT table_id, secret, announced, json_patch(json_remove(pending, '$.prompt'), json_object(
    'lock', json(iif(locked, '{}', 'null')),
    'discards', json_object('count', coalesce(json_extract(pending, '$.discards'), 0)),
    'pooled', json_object('step', coalesce(json_extract(pending, '$.pooled'), 0)),
    'prompt', json(iif(json_type(pending, '$.prompt') IS NULL, 'null', json_object(
        'account', json_extract(pending, '$.prompt.account'),
        'question', json_array(
            'format1-prompt',
            json_extract(pending, '$.prompt.action'),
            json_extract(pending, '$.prompt.argument'))))),
    'questions', NULL,
    'draft', json(iif(json_type(pending, '$.draft') IS NULL, 'null',
        json_object('at', CAST(strftime('%s') AS INTEGER)))),
    -- A question's answers become choices, followed by one more for its No button.
    'choices', json_object('sets', json((
        SELECT json_group_object(question.key, json_insert((
            SELECT json_group_array(json_array('format1-answer', json(question.value), answer.key))
            FROM json_each(question.value, '$.answers') answer
        ), '$[#]', json_array('format1-answer', json(question.value), NULL)))
        FROM json_each(pending, '$.questions') question)))
)) FROM table_memory;

DROP TABLE group_memory;
DROP TABLE table_memory;

-- The group's own journal: renames, house rules and the like, with their undos and redos. Its
-- steps are numbered together with the games', and one step may have rows in both.
CREATE TABLE changes (
    id       INTEGER PRIMARY KEY,
    step     INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    at       INTEGER NOT NULL,
    author   TEXT NOT NULL,
    account  TEXT NOT NULL,
    entries  TEXT NOT NULL              -- JSON, as core/codec.py writes it.
);
CREATE INDEX changes_by_step ON changes (step);
CREATE INDEX changes_by_table ON changes (table_id, step);
CREATE INDEX changes_by_group ON changes (group_id);

ALTER TABLE players ADD nicknames TEXT NOT NULL DEFAULT '[]';   -- JSON.
ALTER TABLE players ADD erased INTEGER NOT NULL DEFAULT 0;      -- The name is only a placeholder.

-- The bot's messages that stand for a table, such as its board (see bot/storage/live_messages.py).
CREATE TABLE live_messages (
    message  TEXT PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    role     TEXT NOT NULL              -- 'retired' while it waits to be removed.
) WITHOUT ROWID;
CREATE INDEX live_messages_by_table ON live_messages (table_id, role);
CREATE INDEX live_messages_retired ON live_messages (message) WHERE role = 'retired';

-- A pair has a row among the players, so that it has an id. Its name is made from its members'.
ALTER TABLE players ADD members TEXT;   -- JSON: two players' ids. NULL for a player.
-- A pair has no row in `seats`. Each member has one, with the pair's result and id.
ALTER TABLE seats ADD pair_id INTEGER;
ALTER TABLE seats ADD balance INTEGER;  -- In hundredths. NULL without a pot or a winner.
ALTER TABLE seats ADD currency TEXT;
