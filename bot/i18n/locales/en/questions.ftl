## Answers to questions in plain words.

answer-no-pot = This game is not played for money, so nobody pays. To play for a pot: /rules stake=2.
answer-pot = The pot holds { $pot }: { $paid }.
answer-pot-open = It goes to the winner, so nobody owes anything for this game yet.
answer-still-in = { $player } { VERB($people, "is", "are") } still in, with { $total }.
answer-left = { $player } left the game, with { $total }.
answer-out = { $player } { VERB($people, "has", "have") } { $total }, and the limit is { $limit }.{ $number ->
        [0] {""}
       *[other] {" "}Their last hand was hand { $number }, with { $points }.
    }{ $penalties ->
        [0] {""}
       *[other] {" "}Penalties: { $penalties }.
    }
answer-hand = Hand { $number }: { $points }
answer-recorded = Entered by { $author } at { $time }.
answer-corrected = Corrected by { $author } at { $time }.
answer-who-are-you = First tell me which player you are, with /me. Then I can call you { $name }.
answer-unknown = I can't answer that one. /help shows what I can do.
offer-stake = Stake: { $amount } each
offer-rename = { $old } becomes { $new }
