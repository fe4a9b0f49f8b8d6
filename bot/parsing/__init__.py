"""Reads a hand as people type or dictate it, and asks rather than guesses.

`tokens` cuts the text up with the `vocabulary`, `doubts` stops at what cannot be a plain
statement, and `tidying` settles what neighbours settle. Then `by_name` or `by_seat` shares the
tokens out among the players, and `scores` reads each share.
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
