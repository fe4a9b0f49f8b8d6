## Tournaments.

no-next-round = Ora non c'è nessun turno da sorteggiare.
not-an-entrant = { $player } non è nel torneo, o lo ha già lasciato.
entrant-count = Per un torneo servono da { $fewest } a { $most } giocatori o coppie, e così sono { $count }.
