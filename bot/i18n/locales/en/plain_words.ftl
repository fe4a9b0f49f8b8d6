## Requests and corrections in plain words, and nicknames.

offer = I can do that. Tap to go ahead.
offer-new = New game: { $names }
offer-join = { $player } { VERB($people, "joins", "join") }
offer-leave = { $player } { VERB($people, "leaves", "leave") }
offer-dealer = { $player } { VERB($people, "deals", "deal") }
offer-delete = Delete hand { $number }
offer-correct = Correct hand { $number }
offer-next = It is hand { $number }
near-command = I don't know the command “{ $command }”. Did you mean this?
not-understood = I didn't understand that. Give me a hand, like { $name1 } closed, { $name2 } 25, or pick one of these.
not-understood-no-game = I didn't understand that, and there is no game yet.
only-text = I can't listen or look. Type the scores, or dictate them with the keyboard's microphone.
total-of = { $player } { VERB($people, "has", "have") } { $total }.
total-and-room = { $player } { VERB($people, "has", "have") } { $total }, with { $left } to go to the limit.
nickname-learned = From now on { $nickname } is { $player }.
nickname-dropped = I no longer know { $nickname } as a nickname.
nicknames = Also called: { $names }

button-standings = Standings
button-drop-nickname = Forget “{ $nickname }”
