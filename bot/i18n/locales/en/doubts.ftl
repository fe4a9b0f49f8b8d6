## The question about an odd hand, before it is stored.

doubt-repeat = Hand { $previous } is already recorded, with these same points.
doubt-totals = Those numbers are the totals on the board.
doubt-left = Those numbers are what each player has left before the limit.
doubt-no-closer = Nobody has 0, so nobody would have closed.
doubt-several-zeros = More than one player has 0, so nobody would count as the closer.
doubt-has-closer = You said that nobody closed, but with 0 { $player } would count as the closer.
doubt-too-high = { $player } { VERB($people, "has", "have") } { $count }, but the dearest cards add up to only { $limit }.
doubt-too-low = { $player } { VERB($people, "has", "have") } { $count }, but the cheapest card costs { $limit }. Is it a lone ace?
doubt-too-many-cards = { $player } { VERB($people, "has", "have") } { $card } { $count } times, but two packs have only { $limit }.
totals-would-be = Totals would be: { $totals }.
ask-doubt = Record it anyway?
ask-repeat = Is this another hand?
same-part = Hand { $number } was just recorded: { $points }. Is this for another hand?

button-again = Yes, record it
button-drop-hand = No, drop it
button-change-hand = No, change it
button-lone-ace = Yes, and a lone ace always costs 1
