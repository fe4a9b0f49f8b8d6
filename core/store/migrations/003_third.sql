-- Format 1's open prompts and questions can no longer be answered.
UPDATE table_state SET state = json_remove(state, '$.prompt')
WHERE json_extract(state, '$.prompt.question[0]') GLOB 'format1*';
UPDATE table_state SET state = json_remove(state, '$.choices')
WHERE instr(json_extract(state, '$.choices'), '"format1-');
-- The rules of a rematch are worked out from the group's journal.
UPDATE table_state SET state = json_remove(state, '$.rematch');

-- Whether the account may rename and erase its player. Links made before this format may.
ALTER TABLE accounts ADD owner INTEGER NOT NULL DEFAULT 1;
ALTER TABLE players ADD retired INTEGER NOT NULL DEFAULT 0;     -- Offered last for a new game.
-- JSON: the words, such as "mum", that mean this player to one speaker, each with that account.
ALTER TABLE players ADD taught TEXT NOT NULL DEFAULT '[]';
-- Format 2's requests to an admin did not keep who asked, so they cannot be approved.
UPDATE table_state SET state = json_remove(state, '$.approvals');

-- Derived from the journal: when a game with a pot was won, or the date that it was given.
ALTER TABLE games ADD ended_at INTEGER;
-- When a game of format 1 or 2 reached this one. Debts from earlier evenings count as paid.
ALTER TABLE games ADD upgraded_at INTEGER;
UPDATE games SET upgraded_at = strftime('%s'), ended_at = iif(
    started_at != (SELECT at FROM journal WHERE game_id = games.id ORDER BY id LIMIT 1),
    started_at,
    (SELECT max(at) FROM journal WHERE game_id = games.id
        AND json_extract(entries, '$[0].type') IN ('started', 'hand', 'declined', 'left', 'ended')))
WHERE id IN (SELECT game_id FROM seats WHERE balance IS NOT NULL);
