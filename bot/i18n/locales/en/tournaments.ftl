## Tournaments.

no-next-round = There is no round to draw now.
not-an-entrant = { $player } is not in the tournament, or has already withdrawn.
entrant-count = A tournament takes { $fewest } to { $most } players or pairs, and that makes { $count }.
