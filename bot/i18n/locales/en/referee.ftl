## Reading cards

referee-count-what = Which cards? Try /count K A joker 7
referee-open-what = Which cards? Try /open K♥ K♠ K♦, 5♣ 6♣ 7♣ or give me your whole hand. Suits can be H, D, C and S.
referee-not-a-card = “{ $word }” is not a card. Use A, 2 to 10, J, Q, K and joker, like K♥ 7♣ joker.
referee-suit-letters = The suits here are H (hearts), D (diamonds), C (clubs) and S (spades), like KH 7C. Symbols and words work too.
referee-stray-suit = A suit has no card there. Put each suit after its card, like K♥ 7♣.
referee-too-many-cards = That is a lot of cards! Send up to { $limit } at a time.
referee-too-many-to-search = I can find the melds among up to { $limit } cards. Send fewer, or put a comma between melds.

## Counting

referee-count =
    { $cards ->
        [one] One card
       *[other] { $cards } cards
    }: { $points } { $points ->
        [one] point
       *[other] points
    }.

## Melds

referee-set = ✅ { $cards }: a set, { $points } points
referee-run = ✅ { $cards }: a run, { $points } points
referee-invalid = ❌ { $cards }: not a valid meld
referee-assumed-set = I assumed the suits all differ.
referee-assumed-run = I assumed they are all one suit.
referee-best = The best you can lay down:
referee-left-over = Left over: { $cards }
referee-opens = Total { $points }: you can open!
referee-short = Total { $points }: not enough to open, { $missing } short of { $needed }.
referee-nothing = Nothing to open with.

## Why not

referee-flaw-too-few = A meld needs at least 3 cards.
referee-flaw-only-jokers = A meld needs at least one real card.
referee-flaw-too-many-jokers =
    A meld may hold only { $jokers ->
        [one] one joker
       *[other] { $jokers } jokers
    }.
referee-no-jokers = The house rules allow no jokers in a meld.
referee-flaw-set-too-big = A set holds at most { $largest } cards.
referee-flaw-repeated-suit = A set cannot repeat a suit.
referee-flaw-mixed = A set is all one rank, and a run is all one suit.
referee-flaw-run-too-short = A run needs at least { $shortest } cards.
referee-flaw-run-too-long = The longest run is 13 cards and a joker.
referee-flaw-repeated-rank = A set is all one rank, and a run cannot repeat a card.
referee-flaw-around-the-ace = The ace goes below the 2 or above the king, never between them.
referee-flaw-gap = A run cannot skip a card.

command-count = Add up cards
usage-count = K A joker 7
command-open = See if you can open
usage-open = K♥ K♠ K♦, 5♣ 6♣ 7♣
