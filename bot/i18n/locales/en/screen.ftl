## The links to the web page.

screen-title = { $table ->
        [0] The score on a screen
       *[other] The score on a screen · table { $table }
    }
screen-score = To keep score (or scan the QR code):
screen-watch = Just to watch, such as on a TV:
screen-tournament = The tournament, for a TV: the standings, who sits where, and every table's totals.
screen-warning = Whoever has a link can use it. /screen reset revokes both.
screen-reset = This table's links no longer work, nor the tournament's. Their screens are now blank. /screen gives new ones. Links to manage still work, until an admin sends /screen reset all.
screen-usage = /screen gives the links to this table's web page, /screen tournament one for the tournament, /screen manage an admin's own, and /screen reset revokes them.
screen-off = The web page is off. Whoever hosts the bot turns it on with SCALA40_WEB=host:port. With no bot, run: scala40 web
screen-manage = To manage the group as an admin (keep it to yourself):
screen-reset-all = No earlier link works any more, at any table: to score, to watch or to manage. Their screens are now blank.
screen-denied = { $reason ->
        [locked] Scores are locked, so this link cannot change them.
        [final] That result is final. Only the link to manage can change it.
       *[other] Only the link to manage can do that.
    }
private-sent = I have sent it to you in a private chat.
private-not-sent = That is for your eyes only, and I cannot write to you yet. Open a private chat with me and tap Start, then ask again here, under your own name.
screen-knocked-out = out
screen-withdrawn = withdrew
screen-author = Screen
screen-language = The chat chooses the language, with /language.
own-table-only = A screen keeps the score of its own table only.
screen-gone = That is no longer part of this game, so nothing changed.
screen-this-machine = It opens on this computer only. For phones on your home network: scala40 web --lan
screen-home-network = It opens on any phone, tablet or TV on this network. The connection is not encrypted.
screen-no-network = I found no home network, so these links open on this computer only.
screen-stop = Ctrl-C stops it. The scores are saved, and these links go on working.

button-screen = On a screen
button-manage-link = Link to manage (admins)
go-to-score = Keep score
go-to-watch = Watch
go-to-link = Open
button-watch-code = QR code to watch
button-tournament-tv = Tournament on a TV

command-screen = Show the score on a phone, tablet or TV
usage-screen = reset

## The page. It is sent every `page-*` message, and fills in their facts itself, so none may
## choose its wording by a fact.

page-connecting = Connecting…
page-offline = No connection. Trying again…
page-sending = Waiting for the connection. What you entered is safe, and goes as soon as it is back.
page-refused = This link does not work
page-refused-why = It is incomplete, or it was revoked. Ask whoever gave it to you for a new one.
page-busy = Too many screens are open. Trying again…
page-watch-only = This link is only for watching.
page-too-fast = That is too many changes in a minute. Wait a moment.
page-not-understood = The bot did not understand that. Reload the page.
page-empty = The table is ready
page-empty-score = Shuffle the cards, and say who is playing.
page-empty-watch = The score appears here as soon as a game starts.
page-game-over = Game over
page-players = Players
page-left = { $points } to go
page-last = { $points } in the last hand
page-dealer = deals
page-leader = leads
page-winner = wins
page-reentries = Re-entries: { $count }
page-place = Place { $place }
page-standings = Standings
page-hand = Hand
page-total = Total
page-fix-cell = Correct hand { $number }, { $player }: { $points }
page-fix-hint = Tap a score to correct it.
page-delete-hand = Delete hand { $number }?
page-time-up = Time is up
page-too-old = This browser is too old to show the score. Use a newer one, or a TV from 2020 or later.
page-too-old-to-score = This browser is too old to keep score, so it only watches.
page-tv = Show on a TV
page-tv-how = On a phone that has the score open, tap “Show on a TV” and enter this code.
page-tv-open = In the TV's browser, open { $place }
page-tv-code = Code on the TV
page-tv-table = Show this table
page-tv-tournament = Show the tournament
page-tv-done = It is on the TV
page-tv-wrong = No TV shows that code. Look again: it changes every few minutes.
page-tv-too-many = Too many wrong codes. Wait a minute.
page-tv-failed = That did not go through. Try again.
page-bonus = bonus
page-joined = joins
page-penalty = penalty
page-chart = Each player's total, hand by hand. The sheet has the same figures.
page-keys = Add up
page-erase = Take back the last key
page-send = Record the hand
page-save = Save
page-back = Back
page-meanwhile = Meanwhile the game has changed
page-recorded = This hand is already recorded
page-go-ahead = Do you still want to go ahead?
page-send-anyway = Yes, go ahead
page-drop = Forget it
page-nobody-closed = A hand that nobody closed
page-undo = Undo
page-redo = Redo
page-name = Name
page-names-hint = Anna, or a pair: Ida+Luca
page-add = Add
page-seated = Seated, in order
page-remove = Remove { $player }
page-known = Played before
page-no-winner = End it with no winner
page-full-screen = Full screen
page-history = History
page-manage = Manage
page-locked = The score is locked
page-names-unread = The bot did not answer. Try again in a moment.
page-name-twice = { $name } is there twice. If they are two people, add an initial to one.
page-who-is = Has { $name } played here before?
page-same-as = Yes, it's { $player }
page-new-player = No, { $name } is new
page-continue = OK
