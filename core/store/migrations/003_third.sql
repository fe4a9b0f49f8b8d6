-- Format 1's open prompts and questions can no longer be answered.
UPDATE table_state SET state = json_remove(state, '$.prompt')
WHERE json_extract(state, '$.prompt.question[0]') GLOB 'format1*';
UPDATE table_state SET state = json_remove(state, '$.choices')
WHERE instr(json_extract(state, '$.choices'), '"format1-');
-- The rules of a rematch are worked out from the group's journal.
UPDATE table_state SET state = json_remove(state, '$.rematch');

-- Whether the account may rename and erase its player. Links made before this format may.
ALTER TABLE accounts ADD owner INTEGER NOT NULL DEFAULT 1;
ALTER TABLE players ADD retired_at INTEGER;     -- It counts until their next game.
-- JSON: the words, such as "mum", that mean this player to one speaker, each with that account.
ALTER TABLE players ADD taught TEXT NOT NULL DEFAULT '[]';
-- Format 2's requests to an admin did not keep who asked, so they cannot be approved.
UPDATE table_state SET state = json_remove(state, '$.approvals');

-- Derived from the journal: when a game with a pot was won, or the date that it was given.
ALTER TABLE games ADD ended_at INTEGER;
-- The status of a game that was taken out of the history, so that a redo need not replay it.
ALTER TABLE games ADD hidden_status TEXT;
-- When a game of format 1 or 2 reached this one. Debts from earlier evenings count as paid.
ALTER TABLE games ADD upgraded_at INTEGER;
UPDATE games SET upgraded_at = strftime('%s'), ended_at = iif(
    started_at != (SELECT at FROM journal WHERE game_id = games.id ORDER BY id LIMIT 1),
    started_at,
    (SELECT max(at) FROM journal WHERE game_id = games.id
        AND json_extract(entries, '$[0].type') IN ('started', 'hand', 'declined', 'left', 'ended')))
WHERE id IN (SELECT game_id FROM seats WHERE balance IS NOT NULL);

-- A played game whose start was undone used to be hidden. It is now abandoned, and on the shelf.
CREATE TEMP TABLE undone_games AS SELECT id, group_id FROM games
WHERE status IS NULL AND table_id IN (SELECT id FROM tables WHERE key NOTNULL)
    AND EXISTS (SELECT 1 FROM journal, json_each(entries) e
        WHERE game_id = games.id AND json_extract(e.value, '$.type') = 'hand')
    AND (SELECT min(step) FROM journal WHERE game_id = games.id) = (
        SELECT json_extract(entries, '$[0].step') FROM journal
        WHERE id = (SELECT max(id) FROM journal WHERE game_id = games.id)
            AND json_extract(entries, '$[0].type') = 'undone');
INSERT INTO tables (group_id) SELECT group_id FROM undone_games
EXCEPT SELECT group_id FROM tables WHERE key IS NULL;
UPDATE games SET status = 'abandoned',
    table_id = (SELECT id FROM tables WHERE group_id = games.group_id AND key IS NULL)
WHERE id IN (SELECT id FROM undone_games);
DROP TABLE undone_games;

-- A link's secret is no longer stored. `sha256` is registered in core/store/schema.py.
ALTER TABLE screen_links RENAME TO whole_links;
CREATE TABLE screen_links (
    id       INTEGER PRIMARY KEY,
    digest   TEXT NOT NULL UNIQUE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    role     TEXT NOT NULL,             -- As bot/storage/screen_links.py lists them.
    reads_history INTEGER NOT NULL DEFAULT 1,
    opened   INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX screen_links_by_table ON screen_links (table_id, role);
INSERT INTO screen_links (digest, table_id, role, reads_history, opened)
SELECT sha256(secret), table_id, role, 0, 1 FROM whole_links;
DROP TABLE whole_links;

-- A uid finds the same group or player in a backup, and in no unrelated database. New ones are
-- random. These are worked out, so that an older backup gets the same ones when it is upgraded.
ALTER TABLE groups ADD uid TEXT;
ALTER TABLE players ADD uid TEXT;
UPDATE groups SET uid = id || ':' || coalesce(
    (SELECT uuid FROM games WHERE group_id = groups.id ORDER BY id LIMIT 1), '');
UPDATE players SET uid = id;

-- It outlives the groups that it tells of.
CREATE TABLE erasures (
    id      INTEGER PRIMARY KEY,
    erasure TEXT NOT NULL               -- JSON, as core/store/erasures.py writes it.
);
INSERT INTO erasures (erasure)
SELECT json_object(
    'id', g.uid || ':' || p.uid, 'group', g.uid, 'kind', 'person',
    'players', json_array(p.uid), 'placeholder', rtrim(p.name, ' 0123456789')
) FROM players p JOIN groups g ON g.id = p.group_id WHERE p.erased AND p.name != '';

-- Set for a stage: a group with no key, where an import into another gathers (core/staging.py).
ALTER TABLE groups ADD staged_for INTEGER REFERENCES groups ON DELETE CASCADE;
