## Pairs.

pair-of-two = Non riesco a far sedere «{ $typed }»: una coppia è fatta di due nomi con un più in mezzo, come Ida+Luca.
is-a-pair = { $player } è una coppia. Dimmi uno dei due.
late-partner = Vale ancora per la mano { $number }? Con i punti del compagno fa { $reading }.

button-pair-up = A coppie (1+2, 3+4)
button-split-pairs = Ognuno per sé
