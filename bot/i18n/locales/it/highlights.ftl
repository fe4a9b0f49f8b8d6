## What a win is announced with.

highlight-caught-up = Che rimonta: { $player } era sotto di { $points } punti!
record-streak = 🔥 Record: { $count } vittorie di fila per { $player }!
record-heaviest = 📜 Un record che nessuno vuole: { $player } ha pagato { $points } in una mano.
record-within = Vale per le ultime { $count } partite. I record di sempre sono in /statistiche.
tally = Vittorie di stasera: { $wins }
