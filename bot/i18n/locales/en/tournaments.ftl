## Tournaments.

format-swiss = Swiss system, { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }, tables of up to { $seats }. After round 1 you sit by standing.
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

sign-up-title = Tournament: who is playing?
sign-up-list = { $count ->
        [0] Nobody has signed up yet. It takes 4 to 64 players or pairs.
       *[other] Signed up ({ $count }): { $players }.
    }
tournament-started = The tournament begins: round 1
round-drawn = Round { $number } is drawn
draw-hint = Tap a table for its board.
has-bye = { $player } has a bye, worth a win.
has-walkover = { $player } has a walkover, worth a win.
tournament-round = Tournament, round { $number }{ $of ->
        [0] { "" }
       *[other] { " " }of { $of }
    }
tournament-final = Tournament, the final
tournament-over = { $count ->
        [0] The tournament ended with no result.
        [one] 🏆 { $players } wins the tournament!
       *[other] 🏆 { $players } share the tournament!
    }
column-score = Score
column-penalty = Points
still-playing = Still playing:
round-done = Every table has finished. The organiser or an admin draws the next round.
have-withdrawn = Withdrawn: { $players }.
who-withdraws = Who is withdrawing?
withdrew = { $player } has withdrawn, and is left out of the next draws.
withdrew-mid-game = The game at table { $number } goes on: finish it, or use /leave there.
confirm-end-tournament = End the tournament here? Games still running end as they stand, and the standings decide.
import-tournaments = { $count ->
        [one] 1 tournament
       *[other] { $count } tournaments
    } to import.

step-tournamentstarted = the start of the tournament
step-rounddrawn = the draw of the round
step-entrantwithdrew = a withdrawal from the tournament
step-tournamentended = the end of the tournament

no-tournament = There is no tournament here. Start one with /tournament.
tournament-is-over = The tournament is over. /tournament shows the final standings.
tournament-running = A tournament is already running here. /tournament shows it, and /tournament end stops it.
tournament-usage = I do not know “{ $word }” here. After /tournament give at least four names, or next, withdraw or end.
round-not-done = The round is not over. Still playing:
    { $tables }
no-next-round = There is no round to draw now.
organiser-only = Only whoever started the tournament, or an admin, can do that.
withdraw-own = You can withdraw only yourself. The organiser or an admin can withdraw anyone.
not-an-entrant = { $player } is not in the tournament, or has already withdrawn.
not-seated = { $player } has no game running in this round.
entrant-count = A tournament takes { $fewest } to { $most } players or pairs, and that makes { $count }.
two-systems = Choose one system: swiss, knockout or league.
advance-too-many = If { $advance } go on from a table of { $seats }, nobody is ever knocked out. Lower advance=.
bad-format = { $key }={ $value } will not do. Give a whole number from { $low } to { $high }.
bad-rank = { $key }={ $value } will not do. Use rank=score or rank=points.
tournament-words = next withdraw end swiss knockout league rounds=3 seats=4 advance=2 rank=points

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
button-end-it = Yes, end it

command-tournament = Run a tournament, or see its standings
usage-tournament = Anna Bruno Carla Dino Elena swiss rounds=3
