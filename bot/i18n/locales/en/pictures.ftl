## A game's sheet.

button-text = As text
sheet-title = Game { $number } · { $date }
picture-game = { $count ->
        [one] 1 hand
       *[other] { $count } hands
    }{ $limit ->
        [0] { "" }
       *[other] { " " }· limit { $limit }
    }
sheet-total = Tot
sheet-winner = winner
sheet-closed = closed
sheet-in-hand = closed in hand
sheet-reentry = re-entry
sheet-joined = joined
sheet-penalty = penalty
sheet-out = out

## A year or a season in review.

button-review-year = Year in review
button-review-season = Season in review
button-review-period = In review
review-title = { $period } in review
review-size = Scala 40 · { $count ->
        [one] 1 game
       *[other] { $count } games
    } · { $players } players
review-champion = The title goes to
review-leader = So far, the title goes to
review-wins = won
review-games = played
review-league-points = points
review-results = results
review-others = and { $count } more
award-closed = The closer
award-closed-why = { $count } hands closed
award-worst = The hand to forget
award-worst-why = { $count } points in one go
award-best_streak = On a roll
award-best_streak-why = { $count } wins in a row
award-seconds = So close
award-seconds-why = second { $count } times
award-in_hand = Out of nowhere
award-in_hand-why = { $count } closes in hand
award-unopened = Still waiting for 40
award-unopened-why = { $count } hands without opening
award-reentries = Nine lives
award-reentries-why = { $count } re-entries
award-games = Part of the furniture
award-games-why = { $count } games played
award-duel = The great duel
award-duel-who = { $player } v { $rival }
award-nemesis = The nemesis
award-nemesis-who = { $player } haunts { $rival }
award-score = { $ahead }–{ $behind } head to head
