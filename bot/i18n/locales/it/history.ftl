## Past games and statistics.

standings = { $count ->
        [0] Ancora nessuna mano
        [one] Dopo 1 mano
       *[other] Dopo { $count } mani
    }
game-result = Partita finita: { $result }.
history-title = { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }
two-names-at-most = Indica uno o due giocatori e, se vuoi, un periodo: Anna Bruno 2025.
history-hint = Tocca un numero per vedere il foglio di quella partita.
no-finished-games = Non avete ancora finito nessuna partita.
no-games-of = { $player } non { VERB($people, "ha", "hanno") } ancora finito una partita.
stats-usage = Per un giocatore: /statistiche Anna. Testa a testa: /statistiche Anna Bruno. Per un periodo: /statistiche Anna 2025.
decimal-point = ,
career-wins =
    Partite: { $games }
    Vittorie: { $wins } ({ $rate }%)
career-size = • in { $size }: { $wins } su { $games } ({ $rate }%)
career =
    Mani chiuse: { $closed } su { $hands }
    Chiusure in mano: { $in_hand }
    Senza aprire: { $unopened }
    Mano media: { $average }
    Mano peggiore: { $worst }
    Rientri: { $reentries }
    Vittorie dopo un rientro: { $comebacks }
    Vittorie di fila: { $streak } (record { $best_streak })
rivals-title = { $player } contro { $rival }
rivals =
    Partite insieme: { $games }
    Davanti { $player }: { $ahead }
    Davanti { $rival }: { $behind }
    Pari: { $level }
records-title = I record, su { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }
record = { $field ->
        [wins] Più vittorie
        [games] Più partite
        [closed] Più chiusure
        [in_hand] Più chiusure in mano
        [best_streak] Più vittorie di fila
        [comebacks] Più rimonte
        [seconds] Più secondi posti
        [reentries] Più rientri
        [unopened] Più mani senza aprire
       *[other] Mano peggiore
    }: { $players } ({ $value })
leaderboard-title = { $period } · { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }
column-wins = vinte
column-games = part.
column-rating = livello
column-rate = %
column-average = media
order-wins = Per vittorie, poi per percentuale, poi per meno punti a mano (media).
order-rate = Per percentuale di vittorie.
order-average = Per meno punti a mano.
order-rating = Per livello.
rating-hint = Il livello compare dopo { $count } partite. Parte da 1000 e tiene conto degli avversari, di quanti eravate e della fortuna.
few-games = Chi ha meno di { $count } partite va in fondo.
inactive = * Non gioca da un anno, quindi è in fondo.
players-shown = Giocatori { $first }–{ $last } di { $of }.
which-period = Quale periodo? Puoi anche scriverlo: /albo marzo 2025, o /albo 1/3/2025 15/6/2025.
no-games-in-period = Nessuna partita finita in questo periodo.
no-games-then = { $player } non { VERB($people, "ha", "hanno") } finito partite in quel periodo.
log-line = { $time } { $author }: { $step }
someone = qualcuno

button-void-game = Elimina
button-restore = Recupera
button-log = Chi ha segnato
button-history = Storico
button-leaderboard = Albo d'oro
button-earlier = Più vecchie
button-later = Più recenti
button-records = Record del gruppo
button-all = Da sempre
button-year = Quest'anno
button-month = Questo mese
button-today = Oggi
button-other-periods = Altri periodi
button-by-wins = Per vittorie
button-by-rate = Per percentuale
button-by-average = Per media
button-by-rating = Per livello
button-previous-page = ‹ Pagina prima
button-next-page = Pagina dopo ›

command-standings = A che punto siamo
usage-standings = { "" }
command-sheet = Tutte le mani di una partita
usage-sheet = 12
command-chart = Il grafico di una partita
usage-chart = 12
command-history = Le partite passate
usage-history = Anna 2025
command-stats = Le statistiche di un giocatore
usage-stats = Anna Bruno 2025
command-leaderboard = L'albo d'oro: chi vince di più
usage-leaderboard = 2025
command-log = Chi ha segnato o cambiato cosa
usage-log = 12

periods = sempre anno mese oggi
