## Why someone may not do something

old-date = Only an admin can date a game before yesterday.
season-closed = The season { $season } is closed. Only an admin can change its results.
other-table = That game is another table's. Only an admin can change it from here.
owner-only = { $player } has results that stand. Only { $player } or an admin can do that.
player-locked = { $player } is in a locked game. Only an admin can do that.
admins-unknown = I could not find out who the admins are, so nothing changed. Please try again.

## The request that an admin approves

request-by = { $name } asks for this:
request-moved = { $what }: { $old } → { $new }
request-date = Date
request-total = { $player }'s total
request-result = Result
request-pot = Pot, for { $player }
request-champion = Champion of { $title }
request-title = Title
request-fee = Entry fee
request-prizes = Prizes
request-entrant = { $player }, in the tournament
request-merit = score { $score }, points { $points }
request-withdrawn = withdrawn
request-skipping = skips the next round
request-paid = fee paid
request-strike-off = Take { $player } off the tournament's list.
request-more-games =
    { $count ->
        [one] And 1 more game.
       *[other] And { $count } more games.
    }
request-changed = Things have changed since that was asked, so it was not done. Ask again if it is still wanted.
request-approved = Asked by { $asker }, approved by { $approver }.
request-bring = Bring here the board of { $players }, from another chat.
request-language = Speak { $language } in this group.
request-lock = Lock this chat's games.
request-lock-all = Lock the whole group.
request-unlock = Lift the lock.
request-link = Link { $name } to the player { $player }.

## Taking back and putting back

button-redo = Redo
undone-just-now = { $author } has just undone { $step }.
confirm-undo-again = Undo { $step } too?
button-undo-again = Yes, undo that too
button-undone-hands = Undone hands
undone-hands = These hands were undone. Tap one to put it back in its place.
button-put-back = Hand { $number }: { $points }
rules-one-game = For this game only: the house rules stay as they are.
