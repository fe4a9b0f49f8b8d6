## Requests and corrections in plain words, and nicknames.

offer = Si può fare. Tocca per confermare.
offer-new = Nuova partita: { $names }
offer-join = Arriva { $player }
offer-leave = { $player } se ne va
offer-dealer = Dà le carte { $player }
offer-delete = Elimina la mano { $number }
offer-correct = Correggi la mano { $number }
offer-next = È la mano { $number }
near-command = Non conosco il comando «{ $command }». Intendevi questo?
not-understood = Non ho capito. Dimmi una mano, come { $name1 } chiude, { $name2 } 25, o scegli qui sotto.
not-understood-no-game = Non ho capito, e non c'è ancora una partita.
only-text = Non so ascoltare né guardare. Scrivi i punti, o dettali col microfono della tastiera.
total-of = { $player } è a { $total }.
total-and-room = { $player } è a { $total }: al limite ne mancano { $left }.
nickname-learned = D'ora in poi { $nickname } è { $player }.
nickname-dropped = { $nickname } non è più un soprannome.
nicknames = Soprannomi: { $names }

button-standings = Classifica
button-drop-nickname = Dimentica «{ $nickname }»
