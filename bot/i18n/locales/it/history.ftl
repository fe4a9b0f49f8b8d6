## Looking back, and games in and out.

standings = { $count ->
        [0] Ancora nessuna mano
        [one] Dopo 1 mano
       *[other] Dopo { $count } mani
    }
game-result = Partita finita: { $result }.
status-playing = non finita
status-finished = 🏆 { $players }
status-abandoned = non conta
headline = { $number }) { $date } · { $players } · { $result }
undated = senza data
months = gen feb mar apr mag giu lug ago set ott nov dic
sheet-total = Tot
sheet-restarts = ↻ rientro, + ingresso: il totale riparte da lì.
chart-failed = Non ho potuto disegnare il grafico. I numeri sono in /foglio.
history-title = { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }
history-hint = Tocca un numero per foglio e grafico.
no-finished-games = Non ci sono ancora partite finite da contare.
no-games-of = { $player } non ha ancora finito una partita.
stats-usage = Per un giocatore: /statistiche Anna. Testa a testa: /statistiche Anna Bruno.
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
        [unopened] Più mani senza aprire
       *[other] Mano peggiore
    }: { $players } ({ $value })
leaderboard-title = { $period } · { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }
column-wins = vinte
column-games = part.
column-rating = forza
rating-hint = La forza parte da 1000 e tiene conto di quanti eravate.
few-games = ? = meno di { $count } partite.
period-unknown = Scegli un periodo: /albo sempre, anno, mese o oggi.
button-records = Record del gruppo
button-all = Di sempre
button-year = Quest'anno
button-month = Questo mese
button-today = Oggi
export-usage = Scegli un formato: /esporta json, csv o xlsx.
exported = { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }{ $parts ->
        [one] { "" }
       *[other] , file { $part } di { $parts }
    }. Si ricarica con /importa.
prompt-import = Rispondi a questo messaggio con il file: un foglio dei punti (CSV o Excel) con i nomi in alto e una riga per mano, o una mia esportazione.
import-attach = Allega il file a /importa: un foglio dei punti (CSV o Excel) con i nomi in alto e una riga per mano, o una mia esportazione.
import-path = Scrivi il percorso del file: /importa partite.csv. Può essere un foglio dei punti (CSV o Excel) con i nomi in alto e una riga per mano, o una mia esportazione.
template = Metti i vostri nomi e punti, poi mandamelo con /importa.
template-name = scala40-modello.csv
import-too-large = Il file è troppo grande: al massimo { $limit } MB. Dividilo e importa una parte alla volta.
import-download = Non riesco a prendere quel file. Controlla e riprova.
import-into = Gruppo: { $group }
import-found = Da importare: { $games ->
        [one] 1 partita
       *[other] { $games } partite
    }, { $hands ->
        [one] 1 mano
       *[other] { $hands } mani
    }
import-skipped = { $count ->
        [one] 1 partita c'è
       *[other] { $count } partite ci sono
    } già.
import-nothing = Niente di nuovo da importare.
import-more-players = …e altri { $count }.
import-new-names = { $count ->
        [one] Nome nuovo
       *[other] Nomi nuovi
    }: { $players }.
import-progress = Sto importando: { $done } su { $count }…
imported = Ho importato { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }.
button-template = Scarica un modello
button-import = Importa
button-totals = Totali progressivi
button-points = Punti di ogni mano
