## The board and the news.

started = New game: { $players }
two-players = With two players there is no re-entry.
hand-title = Hand { $number }
hand-closed = Hand { $number } · { $player } closed
hand-closed-in-hand = Hand { $number } · { $player } closed in hand
pays = { $player }: { $sum }
pays-unopened = { $player } never opened: { $sum }
closer-gets = { $player } { VERB($people, "gets", "get") } { $points } for closing.
sits-out = { $player } sat this one out.
went-out = { $player } { VERB($people, "is", "are") } out with { $total }.
may-reenter = { $player } may re-enter at { $total }.
reentered = { $player } { VERB($people, "re-enters", "re-enter") } at { $total }.
declined = { $player } { VERB($people, "stays", "stay") } out.
joined = { $player } { VERB($people, "joins", "join") } at { $total }.
left = { $player } { VERB($people, "leaves", "leave") } the game.
seated = Seats: { $players }.
deals = { $player } { VERB($people, "deals", "deal") }.
dealer-chosen = New dealer.
hands-to-go = { $count ->
        [one] Last hand!
       *[other] { $count } hands to go.
    }
hand-corrected = Hand { $number } corrected
hand-deleted = Hand { $number } deleted
hand-inserted = Hand { $number } inserted
penalised = Penalty for { $player }: { $points }
penalty-lifted = Taken off the penalties of { $player }: { $points }
reentered-late = { $player } { VERB($people, "re-enters", "re-enter") } at { $total }, from hand { $number }
rules-changed = New rules
total-moved = { $player }: { $old } → { $new }
came-back = { $player } { VERB($people, "is", "are") } back in.
missed-hands = { $player } { VERB($people, "has", "have") } no score in { $count ->
        [one] hand
       *[other] hands
    } { $hands }. To add one: /fix { $in_game }{ $first } { $player } and the points.
won = 🏆 { $players } { $count ->
        [one] { VERB($people, "wins", "win") }
       *[other] share the win
    } with { $total }!
lost-win = The win for { $players } no longer stands.
highlight-comeback = What a comeback: { $player } { VERB($people, "was", "were") } out and re-entered!
highlight-closer = { $player } closed { $count } hands of { $of }.
highlight-worst = Heaviest hand: { $player }, { $points }.
abandoned = The game of { $players } ends with no winner, and does not count.
cancelled = Game cancelled: { $players }. It does not count.
undone = Undone: { $step }
redone = Redone: { $step }
step-started = the new game
step-played = hand { $number } ({ $points })
step-corrected = the correction
step-deleted = deleting a hand
step-reentered = the re-entry of { $player }
step-reenteredlate = the late re-entry of { $player }
step-inserted = inserting a hand
step-penalised = the change to the penalties of { $player }
step-declined = { $player } staying out
step-joined = { $player } joining
step-left = { $player } leaving
step-reseated = the change of seats
step-dealerchosen = the deal going to { $player }
step-ruleschanged = the change of rules
step-ended = the end of the game
step-cancelled = cancelling the game
column-hand = hand
column-total = total
column-room = left
cell-out = OUT
cell-left = gone
chart-hand = hand
chart-limit = limit
chart-reentry = re-entry
score-closed = closed
score-unopened = unopened
score-sat-out = sat out
status-playing = not finished
status-finished = 🏆 { $players }
status-abandoned = does not count
headline = { $number }) { $date } · { $players } · { $result }
undated = no date
months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
closed-in-hand = Closed in hand.
renamed = { $old } is now { $new }.
merged = { $old } and { $new } are now one player: { $new }.
by-author = By { $author }.
swapped = { $new } takes the seat of { $old }, in this game only.
restored = Game restored: { $players }.
step-restored = restoring the game
step-rewound = restoring the game
step-renamed = renaming { $old } to { $new }
step-merged = merging { $old } into { $new }
step-swapped = { $new } taking the seat of { $old }
step-houserulesset = the change of rules
step-withdrawn = removing games
step-erased = a change to someone since erased
log-undone = Undone: { $step }
log-redone = Redone: { $step }
log-corrected = hand { $number } corrected, from { $old } to { $new }
