## What a win is announced with.

highlight-caught-up = Che rimonta: { $player } { VERB($people, "era", "erano") } sotto di { $points } punti!
record-streak = 🔥 Record: { $count } vittorie di fila per { $player }!
record-heaviest = 📜 Un record che nessuno vuole: { $player } { VERB($people, "ha", "hanno") } pagato { $points } in una mano.
record-within = Contando le ultime { $count } partite. I record di sempre sono in /statistiche.
tally = Vittorie di stasera: { $wins }
