## Other ways for a game to end, its date and its notes.

rule-until = { $kind ->
        [first] The game ends when the first player is out
       *[other] The last player in wins
    }
rule-minutes = { $kind ->
        [off] No time limit
        [single] 1 minute
       *[other] { $value } minutes
    }
rule-loneace = { $kind ->
        [off] A lone ace costs as any ace
       *[other] A lone ace costs { $value }
    }
rule-name-until = Ending
rule-name-minutes = Time
rule-name-loneace = Lone ace
last-round = Last round: the game ends after hand { $number }.
dated = Played on { $date }.
noted = Note: { $text }
date-changed = Date changed.
step-lastround = ending with the round
step-dated = the date of the game
step-noted = the note
bad-date = A game cannot be dated before 1970.
bad-note = A note has 1 to { $limit } characters.
too-many-notes = A game keeps up to { $limit } notes.
