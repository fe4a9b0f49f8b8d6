## Requests and corrections in plain words, and nicknames.

offer = Lo faccio? Tocca qui sotto.
offer-new = Nuova partita: { $names }
offer-join = { VERB($people, "Arriva", "Arrivano") } { $player }
offer-leave = { $player } { VERB($people, "se ne va", "se ne vanno") }
offer-dealer = { VERB($people, "Dà", "Danno") } le carte { $player }
offer-delete = Elimina la mano { $number }
offer-correct = Correggi la mano { $number }
offer-next = È la mano { $number }
near-command = Non conosco il comando «{ $command }». Intendevi questo?
not-understood = Non ho capito. Dimmi una mano, come { $name1 } chiude, { $name2 } 25, o scegli qui sotto.
not-understood-no-game = Non ho capito, e non c'è ancora una partita.
only-text = Vocali e foto non li capisco. Scrivi i punti, o dettali col microfono della tastiera.
total-of = { $player } { VERB($people, "è", "sono") } a { $total }.
total-and-room = { $player } { VERB($people, "è", "sono") } a { $total }, a { $left } dal limite.
nickname-learned = D'ora in poi { $nickname } è { $player }.
nickname-dropped = { $nickname } non è più un soprannome.
nicknames = Soprannomi: { $names }

button-standings = Classifica
button-drop-nickname = Dimentica «{ $nickname }»
