## Pairs.

pair-of-two = I cannot seat "{ $typed }": a pair is two names with a plus between them, like Ida+Luca.
is-a-pair = { $player } is a pair. Name one player.
late-partner = Is that still for hand { $number }? With the partner's count it makes { $reading }.
edit-shared = I left the score of { $player } as it was, since that message gave only part of it. Send both partners’ counts, or use /fix if the hand is recorded.
pair-score-differs = { $player } already have a score in this hand. Which stands for the pair? If none does, send both partners’ counts in one message.

button-pair-up = In pairs (1+2, 3+4)
button-split-pairs = Not in pairs
