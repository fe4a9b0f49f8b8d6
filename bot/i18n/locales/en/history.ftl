## Looking back, and games in and out.

standings = { $count ->
        [0] No hand played yet
        [one] After 1 hand
       *[other] After { $count } hands
    }
game-result = Game over: { $result }.
status-playing = not finished
status-finished = 🏆 { $players }
status-abandoned = does not count
headline = { $number }) { $date } · { $players } · { $result }
undated = no date
months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
sheet-total = Tot
sheet-restarts = ↻ re-entry, + joined: the total starts again from there.
chart-failed = I could not draw the chart. /sheet has the numbers.
history-title = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
history-hint = Tap a number for its sheet and chart.
no-finished-games = No finished games to count yet.
no-games-of = { $player } has not finished a game yet.
stats-usage = For one player: /stats Anna. Head to head: /stats Anna Bruno.
decimal-point = { "." }
career-wins =
    Games: { $games }
    Wins: { $wins } ({ $rate }%)
career-size = • { $size } players: { $wins } of { $games } ({ $rate }%)
career =
    Hands closed: { $closed } of { $hands }
    Closed in hand: { $in_hand }
    Unopened: { $unopened }
    Average hand: { $average }
    Worst hand: { $worst }
    Re-entries: { $reentries }
    Wins after a re-entry: { $comebacks }
    Winning streak: { $streak } (best { $best_streak })
rivals-title = { $player } against { $rival }
rivals =
    Games together: { $games }
    { $player } ahead: { $ahead }
    { $rival } ahead: { $behind }
    Level: { $level }
records-title = Records, over { $count ->
        [one] 1 game
       *[other] { $count } games
    }
record = { $field ->
        [wins] Most wins
        [games] Most games
        [closed] Most hands closed
        [in_hand] Most closes in hand
        [best_streak] Longest streak
        [comebacks] Most comebacks
        [unopened] Most often unopened
       *[other] Worst hand
    }: { $players } ({ $value })
leaderboard-title = { $period } · { $count ->
        [one] 1 game
       *[other] { $count } games
    }
column-wins = won
column-games = games
column-rating = rating
rating-hint = Ratings start at 1000 and allow for the size of the table.
few-games = ? = fewer than { $count } games.
period-unknown = Choose a period: /leaderboard all, year, month or today.
button-records = Group records
button-all = All time
button-year = This year
button-month = This month
button-today = Today
export-usage = Choose a format: /export json, csv or xlsx.
exported = { $count ->
        [one] 1 game
       *[other] { $count } games
    }{ $parts ->
        [one] { "" }
       *[other] , file { $part } of { $parts }
    }. /import reads it back.
prompt-import = Reply to this message with the file: a score sheet (CSV or Excel) with names across the top and a row for each hand, or one of my exports.
import-attach = Attach the file to /import: a score sheet (CSV or Excel) with names across the top and a row for each hand, or one of my exports.
import-path = Give the file's path: /import games.csv. It can be a score sheet (CSV or Excel) with names across the top and a row for each hand, or one of my exports.
template = Put in your own names and points, then send it with /import.
template-name = scala40-template.csv
import-too-large = That file is too large: { $limit } MB at most. Split it, and import each part.
import-download = I could not get that file. Check it and try again.
import-into = Group: { $group }
import-found = To import: { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }
import-skipped = { $count ->
        [one] 1 game is
       *[other] { $count } games are
    } already here.
import-nothing = Nothing new to import.
import-more-players = …and { $count } more.
import-new-names = New { $count ->
        [one] name
       *[other] names
    }: { $players }.
import-progress = Importing: { $done } of { $count }…
imported = Imported { $count ->
        [one] 1 game
       *[other] { $count } games
    }.
button-template = Get a template
button-import = Import
button-totals = Running totals
button-points = Points of each hand
