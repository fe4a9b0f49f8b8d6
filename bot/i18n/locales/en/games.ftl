## Starting and ending games.

lobby-title = Who's playing?
lobby-empty = Tap in the order you sit.
prompt-guests = Reply with the guests' names, like this: Anna, Bruno
field-guests = Names, separated by commas
more = What do you need?
confirm-new = A game is still running ({ $count ->
        [0] no whole hand yet
        [one] 1 hand
       *[other] { $count } hands
    }). End it, with the lowest total winning, or discard it, so that it counts for nobody?
confirm-end = End the game here? The lowest total wins.
button-cancel-game = Discard this game
put-aside = This game is put aside, for as long as you like.
confirm-void = Void this game? It will count nowhere.
voided = Game { $number } is void. /undo brings it back.
cannot-void = Game { $number } does not count, so there is nothing to void.
new-names = New to the group: { $players }.

button-no-player = { $typed } is not a player
button-same-person = { $typed } is { $player }
button-one-person = { $player } is one person
button-replace-discard = Discard it, new game
button-rematch = Rematch
button-new = New game
button-playing = I'm playing
button-guests = Add guests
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
button-aside = Put it aside for later
button-aside-new = Put it aside, new game
button-pick-up = Pick it up again
button-pick-up-of = Pick up: { $players }
button-end = Yes, end the game
button-replace = End it, new game
button-void = Yes, void it

command-new = Start a game
usage-new = Anna Bruno Carla limit=201
command-end = End now: the lowest total wins
usage-end = round
command-cancel = Void this game, or a past one
usage-cancel = 12
command-rematch = Play again with the same players
usage-rematch = limit=201

pick-players = Pick everyone who is playing
