## Drafts, the pad and the lobby.

draft-title = Hand { $number }, so far
draft-missing = Still missing: { $players }.
draft-discarded = The half-entered hand is cleared.
score-closed = closed
score-unopened = unopened
score-sat-out = sat out
closed-in-hand = Closed in hand.
same-hand = Hand { $number } was just recorded with these same points: { $points }. Is this another hand?
already-recorded = That hand is already in, as hand { $number }: { $points }.
whose-score = Whose score is that?
reenter-first = To score { $players } too, re-enter first.
answer-offer = First: re-entry for { $players }, yes or no?
which-offer = Who? The offer is open for { $players }.
pad-fixing = Correcting hand { $number }
pad-who-closed = Who closed?
pad-whose = Whose points?
pad-points = How many for { $player }?
pad-count = What do the cards of { $player } add up to?
pad-adding = Tap to add up, then Done.
pad-moved-on = The pad has moved on, so that tap did not count.
pad-nothing-counted = Add up some points first, then tap Done.
form-hint = 25, or K Q 5, or unopened, or sat out
form-refused = { $player }: { $reason }
tap-again = I was too slow to open the form. Please tap again.
fix-which = Which hand needs correcting?
fix-usage = Start with the hand's number: /fix 2 Bruno 40, /fix 2 0 40 12 or /fix 2 delete.
edit-too-late = That message's hand was undone, deleted or belongs to an earlier game, so the edit changes nothing.
edit-refused = The edit changed nothing. { $reason }
edit-drops = The edit would leave { $player } with no score, so it changed nothing. Use /fix { $number }.
lobby-title = Who's playing?
lobby-empty = Tap in the order you sit.
prompt-guests = Reply with the guests' names, like this: Anna, Bruno
prompt-guest = Reply with the guest's name.
field-guests = Names, separated by commas
field-guest = Name
more = What would you like to do?
who-joins = Who joins?
who-leaves = Who leaves?
who-deals = It's the turn of { $player } to deal. Someone else?
who-are-you = I don't know which player you are. Tell me once: /me Anna.
linked = You are { $player }. You can send just your own count.
renamed = { $old } is now { $new }.
merged = { $old } and { $new } are now one player: { $new }.
seats-usage = To change the order, name everyone: /seats Anna Dino Bruno.
rename-usage = Give the old name, then the new: /rename Ana Anna.
join-usage = One player at a time: /join Dino, or with a starting total /join Dino 40.
undo-usage = /undo takes back the last step, and needs nothing after it. To remove an earlier hand: /fix 2 delete.
confirm-new = A game is running ({ $count ->
        [one] 1 hand
       *[other] { $count } hands
    }). End it, lowest total winning, and start a new one? For two games at once, use another topic or thread.
confirm-end = End the game here? The lowest total wins.
confirm-leave = If { $player } leaves, the game ends. Go ahead?
confirm-void = Void this game? It will count nowhere.
confirm-forget = Erase every game, player and setting of this group? This cannot be undone. /export makes a copy first.
forgotten = Done: I have erased all of this group's data.
voided = Game { $number } is void. /undo brings it back.
dismissed = Fine, nothing changes.
lock-on = Locked: only whoever started the game, linked players and admins can change scores. /unlock lifts it.
lock-off = Unlocked: anyone here can keep score.
language-name = English
language-which = Which language?
language-set = From now on I speak English here.
button-player-closed = { $player } closed
button-pad = Use the pad
button-nobody = Nobody
button-in-hand = Closed in hand
button-in-hand-on = ✓ Closed in hand
button-use-keys = Keys, not a form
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
button-playing = I'm playing
button-guests = Add guests
button-guest = A guest
button-same = Same players
button-start = Start
button-sheet = Sheet
button-chart = Chart
button-fix = Fix a hand
button-rules = Rules
button-join = Join
button-leave = Leave
button-dealer = Dealer
button-stop = End here
button-history = History
button-leaderboard = Leaderboard
button-earlier = Earlier
button-later = Later
button-no = No
button-again = Yes, record it
button-end = Yes, end the game
button-replace = Yes, new game
button-void = Yes, void it
button-forget = Yes, erase everything

## Refusals. Those of the core are named after their class.

no-game = There is no game yet. Start one: /new Anna Bruno Carla.
game-over = This game is over. Try /rematch or /new, or /undo if that was a mistake.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
nothing-changed = That is how it already is, so nothing changed.
too-few-players = A game needs at least 2 players: /new Anna Bruno.
too-many-players = A game seats { $limit } players at most.
too-few-in-hand = At least two must play a hand.
in-hand-needs-closer = Who closed in hand? Say so by name: Anna closed in hand, Bruno 25.
bad-name = "{ $player }" could be taken for a score. A name needs a letter: /new Anna Bruno, or for a rule /new Anna Bruno limit=201.
name-too-long = A name can have { $limit } characters at most.
name-needed = I cannot use that account's name. Type one: /join Anna.
named-twice = { $player } is there twice. Tell them apart, with commas: Anna B, Anna R.
unknown-player = { $player } is not in this game. To add a player: /join { $player }.
player-out = { $player } is out. While there is an offer, /reenter is the way back in.
player-left = { $player } has left. To come back: /join { $player }.
already-playing = { $player } is already playing.
not-in-that-hand = { $player } had not joined yet at that hand.
missing-score = I need a score for { $player } too.
missing-seat = Where does { $player } sit? Name everyone who is in.
unopened-needs-count = { $player } never opened, and your rules need the count: { $player } unopened 47.
unopened-cannot-close = { $player } cannot both close and be unopened.
count-too-high = A count can be { $limit } at most.
too-many-hands = A game holds { $limit } hands at most. Finish it with /end.
too-many-steps = A game holds { $limit } steps at most. Finish it with /end.
bad-starting-total = A starting total must be below { $limit }.
no-reentry-offer = { $reason ->
        [in] { $player } is still in.
        [left] { $player } has left, and so cannot re-enter.
        [declined] { $player } chose to stay out. /undo takes that back.
        [used] { $player } has no re-entry left. To allow more: /rules reentry=unlimited.
        [none] This game has no re-entry. To allow it: /rules reentry=1.
        [lapsed] Too late for { $player }: re-entry comes before the next hand.
        [alone] Re-entry needs two players still in, unless you set /rules lastchance=on.
       *[other] The game is over, so nobody can re-enter.
    }
nobody-out = Nobody is out, so there is no re-entry to answer.
two-closers = { $player } and { $other } cannot both have closed. Give one of them a count.
shared-game = { $player } and { $other } have sat in the same game, so they are two people. Choose another name.
negative-score = { $score } for { $player }? Only the closer can go negative, with /rules closer=collects or closer=-10.
wrong-closer-score = Under your "closer" rule { $player } gets { $expected }, not { $score }. Check the numbers, or type 0 and I will work it out.
no-such-hand = { $hands ->
        [0] No hand has been played yet.
        [one] There is only hand 1.
       *[other] Hands go from 1 to { $hands }. /sheet shows them.
    }
no-such-game = There is no such game: this group has { $games }. /history lists them.
game-number = Give the game's number, as in /history.
cannot-void = Game { $number } is not a finished game, so there is nothing to void.
seat-taken = { $player } is linked to someone else. They can pick another seat with /me.
anonymous = You are writing anonymously, so I cannot give you a seat. Type the player's name instead.
admins-only = Only an admin of this group can do that.
starter-or-admin = Only whoever started the game, or an admin, can do that.
locked = Scores are locked: only whoever started the game, linked players and admins can change them.
locked-elsewhere = { $player } is in a locked game at another table. Ask there, or ask an admin.
language-unknown = I speak English and Italian: /language en or /language it.
out-of-date = That button is out of date. /standings shows where things stand.
unknown-command = I don't know the command "{ $command }". /help lists them.
too-long = That is too long: { $limit } characters at most.
too-fast = That is more than { $limit } inputs in a minute. I will skip yours until you slow down.
not-allowed = This bot is private. Its host can add this chat as { $group }.
not-saved = I could not save that, so nothing changed. Please try again in a moment.
sorry = Sorry, something went wrong on my side and I could not do that.
