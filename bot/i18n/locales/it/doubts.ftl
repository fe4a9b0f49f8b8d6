## The question about an odd hand, before it is stored.

doubt-repeat = La mano { $previous } è già segnata, con questi stessi punti.
doubt-totals = Questi sono i totali del tabellone, non sembrano i punti di una mano.
doubt-left = Questi numeri sono i punti che mancano a ciascuno per uscire.
doubt-no-closer = Nessuno ha 0: vorrebbe dire che non ha chiuso nessuno.
doubt-several-zeros = C'è più di uno 0, quindi non so chi ha chiuso.
doubt-has-closer = Hai detto che non ha chiuso nessuno, ma { $player } { VERB($people, "ha", "hanno") } 0, come chi chiude.
doubt-too-high = { $player } { VERB($people, "ha", "hanno") } { $count }, ma con le carte più alte si arriva solo a { $limit }.
doubt-too-low = { $player } { VERB($people, "ha", "hanno") } { $count }, ma la carta più bassa vale { $limit }. È un asso da solo?
doubt-too-many-cards = { $player } { VERB($people, "ha", "hanno") } { $count } volte { $card }, ma in due mazzi ce ne sono solo { $limit }.
totals-would-be = I totali sarebbero: { $totals }.
ask-doubt = La segno comunque?
ask-repeat = È un'altra mano?
same-part = La mano { $number } è appena stata segnata: { $points }. Questi punti sono di un'altra mano?

button-again = Sì, va bene così
button-drop-hand = No, lascia stare
button-change-hand = No, la cambio
button-lone-ace = Sì, e l'asso da solo vale sempre 1
