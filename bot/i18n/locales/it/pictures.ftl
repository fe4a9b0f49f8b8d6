## A game's sheet.

button-text = Solo testo
sheet-title = Partita { $number } · { $date }
picture-game = { $count ->
        [one] 1 mano
       *[other] { $count } mani
    }{ $limit ->
        [0] { "" }
       *[other] { " " }· limite { $limit }
    }
sheet-total = Tot
sheet-winner = vittoria
sheet-closed = chiusura
sheet-in-hand = chiusura in mano
sheet-reentry = rientro
sheet-joined = arrivo
sheet-penalty = penalità
sheet-out = fuori

## A year or a season in review.

button-review-year = Riepilogo dell'anno
button-review-season = Riepilogo della stagione
button-review-period = Riepilogo
review-title = { $period }: il riepilogo
review-size = Scala 40 · { $count ->
        [one] 1 partita
       *[other] { $count } partite
    } · { $players } giocatori
review-champion = Al primo posto
review-leader = Per ora in testa
review-wins = vinte
review-games = giocate
review-league-points = punti
review-results = risultati
review-others = { $count ->
        [one] e un'altra persona
       *[other] e altre { $count } persone
    }
award-closed = La saracinesca
award-closed-why = { $count } chiusure
award-worst = La mano da dimenticare
award-worst-why = { $count } punti in un colpo solo
award-best_streak = Il rullo compressore
award-best_streak-why = { $count } vittorie di fila
award-seconds = Per un soffio
award-seconds-why = { $count } secondi posti
award-in_hand = Il colpo di scena
award-in_hand-why = { $count } chiusure in mano
award-unopened = Aspettando i 40
award-unopened-why = { $count } mani senza aprire
award-reentries = Sette vite
award-reentries-why = { $count } rientri
award-games = Sempre presente
award-games-why = { $count } partite giocate
award-duel = Il derby
award-duel-who = { $player } contro { $rival }
award-nemesis = La bestia nera
award-nemesis-who = { $player } batte { $rival }
award-score = { $ahead } a { $behind } negli scontri diretti
