## Typed hands, the keypad and corrections.

draft-title = Hand { $number }, so far
draft-missing = Still missing: { $players }.
draft-discarded = The half-entered hand is cleared.
already-recorded = That hand is already in, as hand { $number }: { $points }.
question-expired = That question was about an earlier game, so I wrote nothing down.
whose-score = Whose score is that?
reenter-first =
    { $reason }
    To score { $players } too, re-enter first.
answer-offer = First tell me about re-entry for { $players }: yes or no?
pad-fixing = Correcting hand { $number }
pad-who-closed = Who closed?
pad-whose = Whose points?
pad-points = How many for { $player }?
pad-count = What do { $player }'s cards add up to?
pad-adding = Tap to add up, then Done.
pad-moved-on = The pad has moved on: that question was already answered.
pad-nothing-counted = Add up some points first, then tap Done.
form-hint = 25, or K Q 5, or unopened, or sat out
form-refused = { $player }: { $reason }
fix-which = Which hand needs correcting?
fix-usage = Say what changes, after the hand's number if it is not the last: /fix { $name2 } 40, /fix 2 { $counts } or /fix 2 delete.
edit-too-late = That message's hand was undone, deleted or belongs to an earlier game, so the edit changes nothing.
edit-refused = The edit changed nothing. { $reason }
edit-drops = The edit would leave { $player } with no score, so it changed nothing. Use /fix { $number }.
undo-usage = /undo takes back the last step, and needs nothing after it. To remove an earlier hand: /fix 2 delete.
confirm-reopen = That result is final. Undoing this reopens the game, and it counts for nobody until it ends again. Reopen it?
prompt-fix = Hand { $number } was { $points }. Reply with the right scores, for everyone or by name, or with "delete".
field-fix = The right scores, or "delete"
stale-draft = This was left half entered { $hours } hours ago. Does it still hold?
forms-disagree = Hand { $number } already has other numbers. Which are right?
form-disagreement = { $player }: { $first } or { $second }

button-use-new = Use the new numbers
button-keep-first = Keep the first numbers
button-drop-draft = No, start afresh
button-keep-draft = Yes, carry on
button-reopen = Yes, reopen it
button-record = Record the hand
button-next = Next hand
button-undo = Undo
button-more = More…
button-player-closed = { $player } closed
button-pad = Use the pad
button-nobody = Nobody
button-in-hand = Closed in hand
button-in-hand-on = ✓ Closed in hand
button-use-keys = Tap the numbers
button-form = Form
button-unopened = Unopened
button-opened = Did open
button-sat-out = Sat out
button-closed = Closed
button-done = Done
button-clear = Clear
button-discard = Discard
button-delete = Delete the hand
button-page-low = Numbers
button-page-high = 41+
button-page-keys = More…
button-page-cards = Cards
button-page-players = Change a player
button-page-closer = Who closed

command-hand = Record a hand
usage-hand = { $counts }
command-undo = Take back the last step
usage-undo = { "" }
command-redo = Put back what was undone
usage-redo = { "" }
command-fix = Correct a past hand
usage-fix = 2 { $name2 } 40

saved-so-far = Saved: { $scores }.
button-take-back = ⌫
button-fix-this = Correct hand { $number }
