## Pairs.

pair-of-two = «{ $typed }» non è una coppia: servono due nomi con un + in mezzo, come Ida+Luca.
is-a-pair = { $player } è una coppia. Dimmi un nome solo.
late-partner = È ancora per la mano { $number }? Sommando i punti della coppia viene { $reading }.
edit-shared = Ho lasciato com'era il punteggio di { $player }: quel messaggio ne dava solo una parte. Scrivi i punti di entrambi, o usa /correggi se la mano è già segnata.
pair-score-differs = { $player } hanno già un punteggio in questa mano. Quale vale per la coppia? Se nessuno va bene, scrivi i punti di entrambi in un solo messaggio.

button-pair-up = A coppie (1+2, 3+4)
button-split-pairs = Ognuno per sé
