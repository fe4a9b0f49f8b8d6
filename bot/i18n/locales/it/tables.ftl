## Più partite nella stessa chat.

table-heading = Tavolo { $number }
table-of = Tavolo { $number }: { $players }
which-table = Per quale tavolo è «{ $typed }»?
bad-table = { $key }={ $value } non è un tavolo. Serve un numero da 1 a { $limit }, per esempio { $key }=2.
two-tables = Hai indicato due tavoli. Manda un messaggio per ciascuno.
no-such-table = Qui non c'è un tavolo { $number }. Con /tavoli vedi le partite in corso.
no-tables = Non c'è nessuna partita in corso.
tables-title = Partite in corso
tables-hint = Toccane una per rivedere il tabellone.
table-here = Tavolo { $number }: { $players } · { $hands } · { $date }
table-elsewhere = In un'altra chat: { $players } · { $hands } · { $date }
table-hands = { $count ->
        [0] ancora nessuna mano
        [one] 1 mano
       *[other] { $count } mani
    }
or-another-table = Oppure giocatele tutte e due, su due tavoli.
replaced-unplayed = Sostituisce la partita di { $players }, che non era ancora cominciata.

button-another-table = Un altro tavolo
button-other-tables = Altri tavoli…
button-tables = Tavoli
button-plays-too = Tieni anche quella

command-tables = Le partite in corso e i loro tabelloni
usage-tables = { "" }
