## Past games and statistics.

standings = { $count ->
        [0] No hand played yet
        [one] After 1 hand
       *[other] After { $count } hands
    }
game-result = Game over: { $result }.
history-title = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
two-names-at-most = Name one player or two, and a period if you like: Anna Bruno 2025.
history-hint = Tap a number for its sheet and chart.
no-finished-games = No finished games to count yet.
no-games-of = { $player } { VERB($people, "has", "have") } not finished a game yet.
stats-usage = For one player: /stats Anna. Head to head: /stats Anna Bruno. For a period: /stats Anna 2025.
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
        [seconds] Most second places
        [reentries] Most re-entries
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
column-rate = won %
column-average = avg
order-wins = By wins, then win rate, then fewest points a hand (avg).
order-rate = By win rate.
order-average = By fewest points a hand.
order-rating = By rating.
rating-hint = A rating shows from { $count } games. It starts at 1000, and allows for the rivals, the size of the table and luck.
few-games = Those with fewer than { $count } games come after the rest.
inactive = * No game for a year, so ranked last.
players-shown = Players { $first }–{ $last } of { $of }.
which-period = Which period? You can also type one: /leaderboard March 2025, or /leaderboard 1/3/2025 15/6/2025.
no-games-in-period = No finished games in this period.
no-games-then = { $player } finished no game in that period.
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
button-other-periods = Other periods
button-by-wins = By wins
button-by-rate = By win rate
button-by-average = By average
button-by-rating = By rating
button-previous-page = Previous page
button-next-page = Next page

command-standings = Where things stand
usage-standings = { "" }
command-sheet = Every hand of a game
usage-sheet = 12
command-chart = A game as a picture
usage-chart = 12
command-history = Past games
usage-history = Anna 2025
command-stats = A player's record
usage-stats = Anna Bruno 2025
command-leaderboard = Who wins the most
usage-leaderboard = 2025
command-log = Who entered or changed what
usage-log = 12

periods = all year month today
