## Past games and statistics.

standings = { $count ->
        [0] No hand played yet
        [one] After 1 hand
       *[other] After { $count } hands
    }
game-result = Game over: { $result }.
chart-failed = I could not draw the chart. /sheet has the numbers.
history-title = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
history-hint = Tap a number for its sheet and chart.
no-finished-games = No finished games to count yet.
no-games-of = { $player } has not finished a game yet.
stats-usage = For one player: /stats { $name1 }. Head to head: /stats { $name1 } { $name2 }.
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
log-line = { $time } { $author }: { $step }
someone = someone

button-void-game = Void
button-restore = Restore
button-log = Log
button-history = History
button-leaderboard = Leaderboard
button-earlier = Earlier
button-later = Later
button-records = Group records
button-all = All time
button-year = This year
button-month = This month
button-today = Today

command-standings = Where things stand
usage-standings = { "" }
command-sheet = Every hand of a game
usage-sheet = 12
command-chart = A game as a picture
usage-chart = 12
command-history = Past games
usage-history = 12
command-stats = A player's record
usage-stats = { $name1 } { $name2 }
command-leaderboard = Wins and ratings
usage-leaderboard = month
command-log = Who entered or changed what
usage-log = 12

periods = all year month today
