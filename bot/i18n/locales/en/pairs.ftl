## Pairs.

pair-of-two = I cannot seat "{ $typed }": a pair is two names with a plus between them, like Ida+Luca.
is-a-pair = { $player } is a pair. Name one player.
late-partner = Is that still for hand { $number }? With the partner's count it makes { $reading }.
pair-score-differs = { $player } already have a score in this hand. Which stands for the pair? If it is neither, send both partners’ counts in one message.

button-pair-up = In pairs (1+2, 3+4)
button-split-pairs = Not in pairs
