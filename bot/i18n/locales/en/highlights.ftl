## What a win is announced with.

highlight-caught-up = What a comeback: { $player } { VERB($people, "was", "were") } { $points } points behind!
record-streak = 🔥 A record: { $count } wins in a row for { $player }!
record-heaviest = 📜 A record nobody wants: { $player } paid { $points } in one hand.
record-within = That is over the last { $count } games. /stats has the all-time records.
tally = Wins tonight: { $wins }
