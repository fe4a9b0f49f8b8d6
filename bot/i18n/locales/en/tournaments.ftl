## Tournaments.

format-swiss = Swiss system, { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }, tables of up to { $seats }. After round 1 you sit by standing, with new opponents where possible.
format-knockout = Knockout, tables of up to { $seats }. { $advance ->
        [one] The winner of each table goes on
       *[other] The best { $advance } of each table go on
    }, until one final table.
format-league = League, { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }, tables of up to { $seats }. Opponents change as much as they can.
format-round-robin = League, two to a table. Everyone meets everyone once.
ranked-by-points = Fewest points rank first.
unused-rounds = The number of rounds is not used: this system takes as many as it needs.
unused-advance = advance= is not used: it counts only in a knockout.

untitled-tournament = Tournament
titled = { $title }: { $text }
sign-up-title = { $title }: who is playing?
sign-up-list = { $count ->
        [0] Nobody has signed up yet. It takes 4 to 64 players or pairs.
       *[other] Signed up ({ $count }): { $players }.
    }
tournament-started = The tournament begins: round 1
round-drawn = Round { $number } is drawn
draw-hint = Tap a table for its board.
worth-a-win = worth a win
worth-lowest-totals = worth the mean of the tables' lowest totals
has-bye = { $player } { VERB($people, "has", "have") } a bye, { $worth }.
has-walkover = { $player } { VERB($people, "has", "have") } a walkover, { $worth }.
tournament-round = { $title }, round { $number }{ $of ->
        [0] { "" }
       *[other] { " " }of { $of }
    }
tournament-final = { $title }, the final
tournament-playoff = { $title }, playoff
tournament-over = { $count ->
        [0] The tournament ended with no result.
        [one] 🏆 { $players } { VERB($people, "wins", "win") } the tournament!
       *[other] 🏆 { $players } share the tournament!
    }
column-score = Score
column-penalty = Points
still-playing = Still playing:
round-done = Every table has finished. The organiser or an admin draws the next round.
have-withdrawn = Withdrawn: { $players }.
withdrew = { $player } { VERB($people, "has", "have") } withdrawn, and { VERB($people, "is", "are") } left out of the next draws.
withdrew-mid-game = The game at table { $number } goes on: finish it, or use /leave there.
confirm-end-tournament = End the tournament here? Games still running end as they stand, and the standings decide.
import-tournaments = { $count ->
        [one] 1 tournament
       *[other] { $count } tournaments
    } to import.

check-the-field = Tap a ticked name to take it off, or draw round 1. To name the tournament, use /tournament title.
confirm-cancel-list = Call off the tournament? The sign-up list, with { $players }, is deleted for good.
sign-up-cancelled = The tournament is called off.
sign-up-kept = The sign-up list is kept.
entered = { $player } { VERB($people, "is", "are") } in the tournament.
redraw-to-seat = No hand has been played in this round: draw it again to seat everyone.
join-to-play = No round is left to draw. To play in this one, use /join at a table.
will-skip = { $player } { VERB($people, "skips", "skip") } round { $number }.
are-skipping = Skipping the next round: { $players }.
knocked-out = Knocked out: { $players }.
have-missed = Hands missed: { $players }.
traded-seats = { $players } have traded seats.
void-table-of = Table { $number }, no result: { $players }
table-time-up-at = Table { $number } has until { $time }.
extended = { $number ->
        [0] Every table has
       *[other] Table { $number } has
    } { $minutes } more { $minutes ->
        [one] minute
       *[other] minutes
    }.
penalty-points = Penalty for { $player }, +{ $size } points: { $reason }
penalty-score = Penalty for { $player }, −{ $size } score: { $reason }
bonus-points = Bonus for { $player }, −{ $size } points: { $reason }
bonus-score = Bonus for { $player }, +{ $size } score: { $reason }
round-over = { $round }: every table has finished.
draw-is-due = { $organiser }, you can draw the next round.
organiser = Organiser
went-through = This changes who went through round { $number }: { $through } instead of { $out }.
may-redraw = No hand has been played since, so the organiser can draw the round again.
draw-stands = Play has gone on since, so the draw stands.
fee-is = Entry fee: { $fee }.
prizes-are = Prizes by place: { $shares } of the fees.
takings = Fees in all: { $total }. { $count ->
        [0] Everyone has paid.
       *[other] Still to pay: { $players }.
    }
prize-won = { $player } { VERB($people, "wins", "win") } { $amount }.
club-keeps = The club keeps { $amount }.
game-place = { $title }, round { $round }, table { $table }
career-titles = Tournaments won: { $count } · { $titles }
archive-title = Tournaments ({ $count })
archive-line = { $number }. { $date } · { $title } · { $result }
archive-hint = Tap a number for its standings and rounds.
desk-hint = For the organiser or an admin.
pick-withdraw = Who is withdrawing?
pick-skip = Who skips the next round?
pick-rejoin = Who is coming back?
pick-move = Who changes seats?
pick-other-seat = With whom { VERB($people, "does", "do") } { $player } trade seats?
pick-penalty = Who gets the penalty?
pick-bonus = Who gets the bonus?
pick-paid = Tick those who have paid.
pick-extension = { $number ->
        [0] How much more time for every table?
       *[other] How much more time for table { $number }?
    }
field-tournament-add = Names
field-tournament-title = Title
field-tournament-fees = Fee and prizes
field-tournament-penalty = Penalty and reason
field-tournament-bonus = Bonus and reason
prompt-tournament-add = Who enters the tournament? Separate names with commas.
prompt-tournament-title = What is the tournament called?
prompt-tournament-fees = Give the fee, then each place's percentage: 5 50,30,20
prompt-tournament-penalty = { $rank ->
        [points] How many points, and why? For { $player }, as in: 25 late
       *[score] How much score (a win is 1), and why? For { $player }, as in: 0.5 late
    }
prompt-tournament-bonus = { $rank ->
        [points] How many points off, and why? For { $player }, as in: 25 fair play
       *[score] How much score (a win is 1), and why? For { $player }, as in: 0.5 fair play
    }
file-standings = Standings
file-standings-place = Place
file-standings-name = Name
file-standings-score = Score
file-standings-points = Points
file-standings-games = Games
file-standings-prize = Prize ({ $currency })

step-entrantsadded = an entry to the tournament
step-entrantskips = skipping a round of the tournament
step-tournamenttitled = the tournament's title
step-adjusted = a penalty or bonus in the tournament
step-feesset = the tournament's fee and prizes
step-feemarked = a tick for an entry fee
step-clockextended = the extra time
step-tournamentstarted = the start of the tournament
step-rounddrawn = the draw of the round
step-entrantwithdrew = a withdrawal from the tournament
step-tournamentended = the end of the tournament

no-tournament = There is no tournament here. Start one with /tournament.
tournament-is-over = The tournament is over. /tournament shows the final standings.
tournament-running = A tournament is already running here. /tournament shows it, and /tournament end stops it.
tournament-usage = I do not know “{ $word }” here. After /tournament give at least four names, or one of: next, add, skip, withdraw, rejoin, redraw, move, title, extend, penalty, bonus, paid, playoff, list, end.
round-not-done = The round is not over. Still playing:
    { $tables }
no-next-round = There is no round to draw now.
organiser-only = Only whoever started the tournament, or an admin, can do that.
withdraw-own = You can withdraw only yourself, with a link that is confirmed. The organiser or an admin can withdraw anyone.
not-an-entrant = { $player } { VERB($people, "is", "are") } not in the tournament, or { VERB($people, "has", "have") } already withdrawn.
not-seated = { $player } { VERB($people, "has", "have") } no game running in this round.
entrant-count = A tournament takes { $fewest } to { $most } players or pairs, and that makes { $count }.
already-entered = { $player } { VERB($people, "is", "are") } already in the tournament.
not-in-the-draw = { $player } { VERB($people, "is", "are") } not in this round's draw.
knockout-under-way = In a knockout nobody skips a round, or enters after the first hand. They can withdraw, or /join a table.
round-under-way = A table has already played in this round, so its draw stands.
too-few-to-draw = Fewer than two would play this round. Bring someone back with /tournament rejoin.
no-free-tables = This draw needs more free tables than the chat has: the last is table { $limit }. End some running games, or seat more at a table.
no-tie = A playoff is for a tournament that is over, with a tie for first place or a prize.
no-clock = No such table is playing against the clock. A tournament gets one from minutes=.
no-fee = This tournament has no entry fee. Set one with /tournament fee=5.
no-rematch-in-tournament = This is a tournament's game, so it has no rematch. See /tournament, or start another game with /new.
bad-tournament-text = A title or a reason takes 1 to { $limit } characters.
bad-adjustment = A penalty or a bonus is above 0 and at most { $limit }.
too-many-adjustments = A tournament holds at most { $limit } penalties and bonuses.
adjustment-usage = Give the player, how much and why: /tournament penalty { $name1 } 1 late
move-usage = Name the two who trade seats: /tournament move { $name1 }, { $name2 }
extend-usage = Give 1 to { $limit } minutes: /tournament extend 10, or /tournament extend 10 table=2
bad-fee = { $key }={ $value } will not do. Give an amount up to { $limit }, with no thousands separator, as in fee=5 or fee=2.50.
bad-prizes = { $key }={ $value } will not do. Give whole percentages by place that add up to 100 at most, as in prizes=50,30,20.
two-systems = Choose one system: swiss, knockout or league.
advance-too-many = If { $advance } go on from a table of { $seats }, nobody is ever knocked out. Lower advance=.
bad-format = { $key }={ $value } will not do. Give a whole number from { $low } to { $high }.
bad-rank = { $key }={ $value } will not do. Use rank=score or rank=points.
tournament-words = next add skip withdraw rejoin redraw move title extend penalty bonus paid playoff list end fee=5 prizes=50,30,20 swiss knockout league rounds=3 seats=4 advance=2 rank=points

button-tournament = Tournament
button-tournament-standings = Tournament standings
button-new-tournament = New tournament
button-other-names = Other names…
button-system-swiss = Swiss
button-system-knockout = Knockout
button-system-league = League
button-format-seats = Seats: { $count }
button-format-rounds = Rounds: { $count }
button-format-advance = Go on: { $count }
button-draw-first = Draw round 1
button-next-round = Draw the next round
button-my-table = My table
button-withdraw = Withdraw…
button-end-tournament = End the tournament…
button-desk = Organise…
button-cancel-list = Yes, call it off
button-sign-up = Sign-up list
button-add-entrant = Add…
button-skip = Skip a round…
button-rejoin = Bring back…
button-redraw = Draw again
button-trade-seats = Trade seats…
button-extend = More time…
button-more-minutes = +{ $count } min
button-give-penalty = Penalty…
button-give-bonus = Bonus…
button-title = Title…
button-fees = Fee, prizes…
button-who-paid = Who has paid…
button-all-fees-paid = All have paid
button-playoff = Play off the tie
button-archive = All tournaments
button-round = Round { $n }
button-end-it = Yes, end it

command-tournament = Run a tournament, or see its standings
usage-tournament = Anna Bruno Carla Dino Elena swiss rounds=3
