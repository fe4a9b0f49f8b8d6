read-empty = I found no scores there. Type them in seat order, like { $counts }, or by name, like { $name1 } 0 { $name2 } 25.
read-too-long = That is too long for one hand. Send just the scores, like { $counts }.
read-hand-number = “{ $word }” is not the number of the hand being played. Send just the scores. To correct a past hand, use /fix.
read-wrong-count =
    I read { $given ->
        [one] one score
       *[other] { $given } scores
    } but need { $wanted }, in this order: { $order }. Type - for anyone who sat out, or use names.
read-unreadable = I can't tell who scored what. Give each player one score, like: { $name1 } closed, { $name2 } 25. Add with +, like 10+5.
read-proposal =
    Is this right?
    { $reading }

## Proposals

proposal = Add this as hand { $number }?
proposal-part = Put this in hand { $number }?
proposal-skipped = I skipped: “{ $words }”
proposal-who-is =
    { $count ->
        [one] Who is { $names }?
       *[other] Who are { $names }?
    }
kin-learned = From now on, when you say { $nickname }, that is { $player }.

## Who

read-unknown = I don't know “{ $word }”. The players are { $players }. Try again with names and scores only.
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
read-twice = { $player } { VERB($people, "has", "have") } two different scores there. Which is right?

## What

read-not-a-score = “{ $word }” is not a score I know. Type a number, cards like K Q 5, or “unopened”.
read-no-count = I need a score: a number, cards like K Q 5, “unopened”, or - for sitting out.
read-bad-number = “{ $word }” is not a whole number. Type it again with digits only, and a space between scores.
read-how-many = How many cards is “{ $word }”? Write each one, like K+K or 2+K.
read-small-a = Is that “a” an ace? Write A for an ace, or leave it out.
read-in-hand-elsewhere = A close in hand does not fit in this box. Use its button, or type the hand: /hand { $counts } x2
read-contradiction = That says two things about how the hand ended. Tell me just what happened, like: { $name1 } closed, { $name2 } 25.
read-out = I'm not sure who closed. Say it like this: { $name1 } closed, { $name2 } 25.
