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
time-up-at = Time is up at { $time }.
time-is-up = Time is up: this hand is the last.
end-usage = I don't know what "{ $word }" would mean here. /end stops now, and /end round once the round is complete. Nothing changed.
date-unknown = I can't read "{ $text }" as a day. Write it like 2026-12-24, 24/12 or yesterday.
date-ahead = { $text } is still to come. Give the day on which the game was played.
prompt-date = Reply with the day on which it was played, like 2026-12-24 or yesterday.
field-date = The day, like 2026-12-24 or yesterday
prompt-note = Reply with a line to keep with this game.
field-note = A line to keep with this game

button-last-round = Finish the round
button-date = Date
button-note = Note
button-random = At random

command-note = Keep a line with this game
usage-note = Christmas Eve at Grandma's
