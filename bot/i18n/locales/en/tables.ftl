## Several games in one chat.

table-heading = Table { $number }
table-of = Table { $number }: { $players }
which-table = Which table is “{ $typed }” for?
bad-table = { $key }={ $value } is not a table. Give a number from 1 to { $limit }, such as { $key }=2.
two-tables = That names two tables. Send one message for each.
no-such-table = There is no table { $number } here. /tables lists the running games.
no-tables = No game is running.
tables-title = Running games
tables-hint = Tap one to bring its board back.
table-here = Table { $number }: { $players } · { $hands } · { $date }
table-elsewhere = In another chat: { $players } · { $hands } · { $date }
table-hands = { $count ->
        [0] no hand yet
        [one] 1 hand
       *[other] { $count } hands
    }
or-another-table = Or play both, with this one at another table.
replaced-unplayed = This takes the place of the game of { $players }, which had no hand yet.

button-another-table = Another table
button-other-tables = Other tables…
button-tables = Tables
button-plays-too = Keep that game too

command-tables = The running games, and their boards
usage-tables = { "" }
