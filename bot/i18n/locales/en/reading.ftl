read-empty = I found no scores there. Type them in seat order, like { $counts }, or by name, like { $name1 } 0 { $name2 } 25.
read-too-long = That is too long for one hand. Send just the scores, like { $counts }.
read-hand-number = Is “{ $word }” the number of the hand? Send just the scores. To correct a past hand, use /fix.
read-wrong-count =
    I read { $given ->
        [one] one score
       *[other] { $given } scores
    } but need { $wanted }, in this order: { $order }. Type - for anyone who sat out, or use names.
read-two-readings = I can read that in more than one way. Pick one, or put a comma after each player's score.
read-proposal =
    Is this right?
    { $reading }
read-unreadable = I could not read “{ $word }”. Give each player one score.

## Who

read-unknown = I don't know “{ $word }”. The players are { $players }. Try again with names and scores only.
read-who-is =
    { $count ->
        [one] Who is { $names }?
       *[other] Who are { $names }?
    }
    My guess: { $reading }
read-no-such-player = Nobody here is called “{ $word }”. The names I know: { $players }.
read-nearest-players = Nobody here is called “{ $word }”.{ $count ->
        [0] { "" }
       *[other] { " " }The nearest: { $players }.
    }
read-which-of-many = “{ $word }” fits { $count } players, such as { $players }. Type more of the name.
read-no-name = Who? Add the player's name.
read-which-player = “{ $word }” fits { $players }. Who do you mean?
read-who-are-you = Whose score is that? Add the name, or tell me once who you are with /me and your name.
read-which-others = Who are the others? Name the closer in the same message, like: { $name1 } closed, everyone else 100.
read-twice = { $player } has two different scores there. Which is right?
read-no-score = What did { $player } score? Put a score by each name. To share one, use “and”: { $name1 } and { $name2 } 100.

## What

read-not-a-score = “{ $word }” is not a score I know. Type a number, cards like K Q 5, or “unopened”.
read-no-count = I need a score: a number, cards like K Q 5, “unopened”, or - for sitting out.
read-bad-number = “{ $word }” is not a whole number. Type it again with digits only, and a space between scores.
read-misheard = I may have misheard “{ $word }”. Write that score in digits.
read-several = Is “{ $word }” one score? Use + to add, like 25+15, or put a name by each number.
read-unfinished-sum = There is a + with nothing after it. Finish the sum, like 10+5.
read-how-many = How many cards is “{ $word }”? Write each one, like K+K or 2+K.
read-small-a = Is that “a” an ace? Write A for an ace, or leave it out.
read-contradiction = “{ $word }” says two things about one player. Give each player one score, like: { $name1 } closed, { $name2 } 25.
read-negation = “{ $word }” leaves me unsure. Tell me just what happened, like: { $name1 } closed, { $name2 } 25.
read-alternatives = One or the other? Send just the right one.
read-doubt = That sounds unsure, so I wrote nothing down. Send it again when it is certain.
read-minus = Does “{ $word }” mean a negative score? Write it like -25, or send the final number.
read-multiplier = For a close in hand, put one x2 at the very end, like { $counts } x2. For cards, write each one, like K+K.
read-in-hand-elsewhere = A close in hand does not fit in this box. Use its button, or type the hand: /hand { $counts } x2
