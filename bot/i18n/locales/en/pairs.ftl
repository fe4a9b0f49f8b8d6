## Pairs.

pair-of-two = I cannot seat "{ $typed }": a pair is two names with a plus between them, like Ida+Luca.
is-a-pair = { $player } is a pair. Name one player.
