## Pairs.

pair-of-two = Non riesco a far sedere «{ $typed }»: una coppia è fatta di due nomi con un più in mezzo, come Ida+Luca.
is-a-pair = { $player } è una coppia. Dimmi uno dei due.
