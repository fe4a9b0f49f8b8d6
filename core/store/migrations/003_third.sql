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
