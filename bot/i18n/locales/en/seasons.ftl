## Seasons.

no-seasons = A season is a ranking that starts from zero, such as a winter's league. An admin starts one with /season Winter, and closes it with /season end.
no-season = No season is running. An admin starts one with /season Winter.
season-not-running = The season { $season } is already over.
season-end-usage = I know no season “{ $word }”. To close the running one, send just /season end.
season-exists = There is already a season called { $name }: /leaderboard { $name } shows it. A new season needs a new name.
bad-season-name = A season's name has 1 to { $limit } characters, as in /season Winter 2026.
season-name-reserved = “{ $name }” already means something else. Give the season another name, such as Winter 2026.
season-name = The season's name
prompt-season = What is the season called?
confirm-season = The season { $old } is still running. End it, and start { $new }?
season-started = The season { $season } has started.
season-ended = The season { $season } is over.
season-hint = Games that start from now count towards it. /leaderboard shows its table, and /season end closes it.
season-end-hint = { $running ->
        [0] { "" }
        [one] One of its games is still running, and will count once it ends.{ " " }
       *[other] { $running } of its games are still running, and will count once they end.{ " " }
    }/undo reopens it.
season-final = { $season }: final table · { $count ->
        [one] 1 game
       *[other] { $count } games
    }
season-won = 🏆 { $count ->
        [one] { $players } wins the season.
       *[other] { $players } share the season.
    }
season-running = { $season }: since { $first }
season-past = { $season }: { $first } – { $last }
import-seasons = { $count ->
        [one] Season
       *[other] Seasons
    } to import: { $seasons }.
step-seasonstarted = the start of the season { $season }
step-seasonended = the end of the season { $season }

button-seasons = Seasons
button-start-season = Start a season
button-end-season = End the season
button-next-season = Yes, change season

command-season = Start or end a season
usage-season = Winter 2026, or end
