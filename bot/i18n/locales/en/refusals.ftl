## Refusals and notices that any feature may give. Those of the core are named after their class.

name-missing = I need a name. Nobody was added.
bad-count = { $value } for { $player }? A count is a whole number.
tap-again = I was too slow to open the form. Please tap again.
who-are-you = I don't know which player you are. Tell me once: /me { $name1 }.
dismissed = Fine, nothing changes.
no-game = There is no game yet. Start one: /new Anna Bruno Carla.
game-over = This game is over. Try /rematch or /new, or /undo if that was a mistake.
nothing-to-undo = There is nothing to undo.
game-undone = That game was undone. Restore it first, from /history.
nothing-to-redo = There is nothing to redo.
nothing-changed = That is how it already is, so nothing changed.
too-few-players = A game needs at least 2 players: /new Anna Bruno.
too-many-players = A game seats { $limit } players at most.
too-few-in-hand = At least two must play a hand.
in-hand-needs-closer = Who closed in hand? Say so by name: { $name1 } closed in hand, { $name2 } 25.
bad-name = "{ $player }" could be taken for a score. A name needs a letter: /new Anna Bruno, or for a rule /new Anna Bruno limit=201.
name-too-long = A name can have { $limit } characters at most.
name-needed = “{ $name }” cannot be a player's name. Type a name in place of that account.
named-twice = { $player } is there twice. Tell them apart, with commas: Anna B, Anna R.
unknown-player = { $player } { VERB($people, "is", "are") } not in this game. To add a player: /join { $player }.
player-out = { $player } { VERB($people, "is", "are") } out. If it's not too late, /reenter is the way back in.
player-left = { $player } { VERB($people, "has", "have") } left. To come back: /join { $player }.
no-such-player = That player is not in this group, so nothing changed.
already-playing = { $player } { VERB($people, "is", "are") } already playing.
not-in-that-hand = { $player } had not joined yet at that hand.
missing-score = I need a score for { $player } too.
missing-seat = Where { VERB($people, "does", "do") } { $player } sit? Name everyone who is in.
unopened-needs-count = { $player } never opened, and your rules need the count: { $player } unopened 47.
unopened-cannot-close = { $player } cannot both close and be unopened.
count-too-high = A count can be { $limit } at most.
too-many-hands = A game holds { $limit } hands at most. Finish it with /end.
too-many-steps = A game holds { $limit } steps at most. Finish it with /end.
bad-starting-total = A starting total must be below { $limit }.
no-reentry-offer = { $reason ->
        [in] { $player } { VERB($people, "is", "are") } still in.
        [left] { $player } { VERB($people, "has", "have") } left, and so cannot re-enter.
        [declined] { $player } chose to stay out. /undo takes that back.
        [used] { $player } { VERB($people, "has", "have") } no re-entry left. To allow more: /rules reentry=unlimited.
        [none] This game has no re-entry. To allow it: /rules reentry=1.
        [lapsed] Hands have been played since { $player } went out. For a late re-entry: /reenter { $player }.
        [alone] Re-entry needs two players still in, unless you set /rules lastchance=on.
       *[other] The game is over, so nobody can re-enter.
    }
two-closers = { $player } and { $other } cannot both have closed. Give one of them a count.
count-too-low = { $player } { VERB($people, "has", "have") } only { $count } in that hand. Say which hand you mean.
penalty-too-low = The penalties of { $player } come to only { $points }.
wrong-number-of-scores = I need { $hands ->
        [one] one count for { $player }: that of the hand they missed.
       *[other] { $hands } counts for { $player }: one for each hand they missed.
    }
shared-game = { $player } and { $other } have sat in the same game, so they are two people. Choose another name.
negative-score = { $score } for { $player }? Only the closer can go negative, with /rules closer=collects or closer=-10.
wrong-closer-score = Under your "closer" rule { $player } { VERB($people, "gets", "get") } { $expected }, not { $score }. Check the numbers, or type 0 and I will work it out.
no-such-hand = { $hands ->
        [0] No hand has been played yet.
        [one] There is only hand 1.
       *[other] Hands go from 1 to { $hands }. /sheet shows them.
    }
no-such-game = There is no such game: this group has { $games }. /history lists them.
game-number = Give the game's number, as in /history.
anonymous = You are writing anonymously, so I cannot give you a seat. Type the player's name instead.
admins-only = Only an admin of this group can do that.
starter-or-admin = Only whoever started the game, or an admin, can do that.
locked = Scores are locked: only whoever started the game, linked players and admins can change them.
out-of-date = This button is out of date. /standings shows where things stand.
obsolete = That is out of date. Here is where things stand.
unknown-command = I don't know the command "{ $command }". /help lists them.
too-long = That is too long: { $limit } characters at most.
too-fast = Easy! That is more than { $limit } messages in a minute. I will skip yours until you slow down.
not-allowed = This bot is private. Its host can add this chat as { $group }.
not-saved = I could not save that, so nothing changed. Please try again in a moment.
sorry = Sorry, something went wrong on my side and I could not do that.
final = That game ended over an hour ago, so its result is final. Only an admin can change it now.
locked-all = An admin has locked the group: only admins change its rules, language, locks and other people's names.
changed-since = That has been changed at another table since. Undo it there first.
takes-nothing = /{ $command } needs nothing after it, and I don't know what "{ $word }" would mean. Nothing changed.
retried = I got that a moment ago and did it, but my answer may not have reached you. Do it once more?
are-you = Are you { $player }, who already plays in this group?
not-your-question = That question is for { $player }.

button-someone-else = No, someone else
button-i-am = Yes, I'm { $player }
button-once-more = Yes, once more
button-approve = Approve (admin)
button-no = No
