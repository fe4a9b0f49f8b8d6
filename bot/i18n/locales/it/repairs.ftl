## Repairs to the sheet, each shown before it is made.

offer-repairs = Altre correzioni…
repair-which = Che cosa sistemiamo?
offer-repair-adjust = Aggiungi o togli punti
offer-repair-swap = Scambia due punteggi
offer-repair-insert = Una mano dimenticata
offer-repair-penalty = Una penalità
offer-late = Rientro in ritardo: { $player }
repair-before-which = Quale mano è venuta subito dopo quella dimenticata?
repair-whose = Per chi?
repair-with-whom = Con chi scambio i punti di { $players }?
repair-how-many = Quanti punti?
repair-ask-insert = Rispondi con i punti della mano { $number } dimenticata, per nome o in quest'ordine: { $players }.
repair-ask-reenter = La mano { $number } è stata segnata senza { $players }, ma posso mettere il rientro prima. { $count ->
        [one] Rispondi con i punti di quella mano.
       *[other] Rispondi con i punti delle mani dalla { $number } alla { $last }, con un - per quelle saltate.
    }
repair-hint-insert = { $players }
repair-hint-reenter = { $count ->
        [one] I punti della mano { $number }, o - se l'ha saltata
       *[other] Uno per mano, dalla { $number } alla { $last }, con - per quelle saltate
    }
repair-field = I punti
offer-sat-out = Non ha giocato
repair-count = { $player }, mano { $number }: { $score }

repair-set = Correggo la mano { $number }?
repair-adjust = Cambio i punti di { $players } nella mano { $number }?
repair-swap = Scambio i punti di { $players } nella mano { $number }?
repair-insert = Inserisco la mano { $number } dimenticata?
repair-penalty = Cambio le penalità di { $players }?
repair-reenter = Rientro in ritardo per { $players }?
repair-delete = Elimino la mano { $number }?
repair-undo = Annullo l'ultima mossa, cioè { $step }?
repair-undo-draft = Cancello la mano lasciata a metà?
repair-draft = Nella mano che stiamo segnando metto { $reading }?
repair-what = La mano { $number } è { $points }. Che cosa faccio?
repair-before = La mano { $number } ora è: { $points }
repair-after = La mano { $number } sarebbe: { $points }
repair-out = { $players } { VERB($people, "finirebbe", "finirebbero") } fuori.
repair-back = { $players } { VERB($people, "tornerebbe", "tornerebbero") } in gioco.
repair-lost-win = La vittoria di { $players } non varrebbe più.
repair-win = { VERB($people, "Vincerebbe", "Vincerebbero") } { $players }.
repair-or-next = O è la mano nuova?
offer-insert = Inserisci la mano { $number }
offer-penalty = Sì, segna
offer-reenter = Sì, segna il rientro
