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
season-final = { $season }: final table
season-edited = The season has changed.
season-by-wins = Ranked by wins. Give it points by place to make it a league.
season-ends-first = { $season } would end before it starts. Give its last day too.
seasons-overlap = Those dates overlap the season { $name }. Change its dates first.
prompt-season-name = What is its new name?
prompt-season-dates = Give the season's first day, and its last if you know it: 1/10/2026 31/3/2027.
prompt-season-points = Give the points by place, as in points=10,6,3,1 best=8 min=4, or points=off.
unknown-season-option = A season has no option “{ $key }”. It takes points=10,6,3,1 best=8 min=4.
bad-season-option = { $key } cannot be "{ $value }". { $option ->
        [points] Give whole numbers up to { $most }, the highest first, for at most { $places } places: 10,6,3,1.
       *[other] Give a whole number up to { $most }, or off.
    }
league-needs-points = best and min need points by place, as in points=10,6,3,1 best=8 min=4.
league-title = { $period } · { $count ->
        [one] 1 result
       *[other] { $count } results
    }
league-rules = Points by place: { $points }. A result is a finished tournament, or a game outside one.{ $best ->
        [0] { "" }
        [one] { " " }Each player's best one counts.
       *[other] { " " }Each player's best { $best } count.
    }{ $min ->
        [0] { "" }
        [one] { "" }
       *[other] { " " }It takes { $min } to be ranked.
    }
column-league-points = points
column-results = results
request-season = { $season }, { $detail ->
        [name] new name
        [dates] new dates
       *[points] new scoring
    }: { $text }
step-seasonedited = the change to the season
season-won = 🏆 { $count ->
        [one] { $players } { VERB($people, "wins", "win") } the season.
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
button-about-season = About the season
button-post-table = Post to the chat
button-season-name = Rename
button-season-dates = Dates
button-season-points = Points by place
button-by-points = By points
button-next-season = Yes, change season

command-season = Start or end a season
usage-season = Winter points=10,6,3,1, or end
