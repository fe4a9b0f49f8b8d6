### The group's web pages. As with `page-*`, the page fills in the facts, so none may choose its
### wording by a fact.

## Sections, and what every view may say.

site-to-table = To the table
site-games = Games
site-leaderboard = Leaderboard
site-players = Players
site-debts = Debts
site-tournament = Tournament
site-tables = Tables
site-files = Files
site-period = Period
site-player = Player
site-saved = Saved.
site-undone = Undone.
site-try-again = Try again
site-no-answer = The bot did not answer.
site-unsure = The connection dropped. Check whether that was saved before you repeat it.
site-not-allowed = This link does not open the history.
site-too-fast = That is too much in one minute. Wait a moment.

## Games.

site-game = Game { $number }
site-game-count = Games: { $count }
site-no-games = No games here yet
site-no-games-why = Each game appears here once it has started.
site-in-round = { $name }, round { $number }
site-later = Later games
site-earlier = Earlier games
site-void = Void the game
site-restore = Restore the game

## The leaderboard.

site-order = Order
site-by-wins = By wins
site-by-rate = By win rate
site-by-average = By average
site-by-rating = By rating
site-won = Won
site-played = Played
site-average = Average
site-rating = Rating
site-points = Points
site-results = Results
site-no-results = No results in this period
site-no-results-why = Only finished games count.
site-league-points = Points by place: { $points }.
site-league-best = Best results that count: { $count }.
site-league-min = Results needed for a place: { $count }.
site-few-games = Those with few games have no rating yet, and come after the rest.
site-inactive = In italics: no game for a year, so ranked last.

## Players.

site-no-players = Nobody has played yet
site-edit = Edit
site-edit-player = Edit { $player }
site-rename = Rename
site-rename-player = Rename { $player }
site-new-name = New name
site-renamed = Renamed in every game.
site-is-close = { $name } is close to another player's name. Are they one person?
site-only-rename = No, just rename
site-merge = Merge
site-merge-player = Merge { $player }
site-merge-into = Is the same person as
site-merged = They are now one player.
site-retire = Retire
site-retire-why = A retired player keeps their results, and is offered last for a new game.
site-bring-back = Bring back
site-retired = retired
site-place = Place by wins
site-wins = Games won
site-win-rate = Win rate
site-wins-among = Won at a table of { $count }
site-average-hand = Average hand
site-worst-hand = Worst hand
site-closed = Hands closed
site-in-hand = Closed in hand
site-unopened = Unopened
site-reentries = Re-entries
site-comebacks = Wins after a re-entry
site-streak = Winning streak
site-best-streak = Best streak

## Debts.

site-pays = { $player } owes { $name }
site-paid = Paid
site-marked-paid = Marked as paid.
site-payments = Already paid
site-has-paid-to = { $player } paid { $name }
site-not-paid = Take back
site-all-square = Nobody owes anything
site-more-debts = There are older debts. Choose their year or season to see them.
site-winnings = Won and lost, paid or not

## Tables.

site-table = Table { $number }
site-table-elsewhere = Table { $number }, another chat
site-table-free = No game yet.
site-another-table = Another table
site-playing = playing
site-finished = finished
site-link = Link and QR code
site-link-for = What the link is for
site-to-score = To keep score
site-to-watch = Just to watch
site-open = Open
site-code = QR code
site-print-codes = Print the QR codes
site-scan = Scan it to keep score.

## Files.

site-export = Export
site-export-why = All of the group's games, in a file that can be imported again.
site-export-xlsx = Excel workbook
site-export-csv = CSV table
site-export-json = JSON, with every step
site-import = Import
site-import-why = A score sheet (CSV, Excel or .ods) or an export, up to { $count } MB. You see what it holds before anything is saved.
site-choose-file = Choose a file, or drop it here
site-template = Download a sheet to fill in
site-too-large = That file is over { $count } MB.
site-imported = Imported.

## The organiser's desk.

site-no-tournament = No tournament yet
site-tournament-why = Take the names, and the bot draws the tables and keeps the standings.
site-new-tournament = New tournament
site-sign-up = Sign-up
site-signed-up = Signed up: { $count }
site-field-size = It takes 4 to 64 players or pairs.
site-names = Names
site-names-hint = Anna, Bruno, Ida+Luca
site-new = new
site-terms = How it is played
site-title = Title
site-format = Format
site-system = System
site-swiss = Swiss
site-knockout = Knockout
site-league = League
site-seats = Seats at a table
site-rounds = Rounds
site-advance = How many go on from each table
site-rank = Ranked by
site-rank-score = Places at the tables
site-rank-points = Fewest points
site-fees = Fee and prizes
site-fee = Entry fee
site-prizes = Each place's percentage of the fees
site-has-paid = { $player } has paid
site-all-paid = All have paid
site-draw-first = Draw round 1
site-drawn = The round is drawn.
site-redraw = Draw again
site-redraw-to-seat = Added. Draw again to seat them in this round.
site-print = Print
site-until = Until { $name }
site-entrant-hint = Tap a name for a withdrawal, a penalty or another change.
site-add = Add players
site-skip = Skip the next round
site-rejoin = Bring back
site-withdraw = Withdraw
site-trade = Trade seats
site-trade-with = Trades seats with
site-penalty = Penalty
site-bonus = Bonus
site-size-points = How many points
site-size-score = How much score (a win is 1)
site-reason = Reason
site-extend = More time
site-minutes = Minutes
site-all = All
site-tv = Link for a TV
site-end = End the tournament
