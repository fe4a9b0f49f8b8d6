"""Parses typed or dictated text into hands, scores, players and cards.

Text with no single reading raises `Unclear`: nothing is guessed.

`hands` runs the steps. `tokens` splits the text using the `vocabulary`, `rejections` refuses what
is not a plain statement, and `disambiguate` resolves the tokens that depend on their neighbours.
Then `by_name` or `by_seat` divides the tokens among the players, and `scores` parses each player's
share.

Those steps are the grammar, which reads only what is certain. `understanding` goes further: it
tries the `repairs` of a text that the grammar refuses, and proposes the likeliest reading.
`corrections` and `requests` recognise the messages that are not a new hand.
"""

from bot.parsing.hands import Typed, bare_score, read_hand, read_score
from bot.parsing.players import find_player
from bot.parsing.talk import looks_like_hand
from bot.parsing.unclear import Unclear, WrongCount

__all__ = [
    "Typed",
    "Unclear",
    "WrongCount",
    "bare_score",
    "find_player",
    "looks_like_hand",
    "read_hand",
    "read_score",
]
