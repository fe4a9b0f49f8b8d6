"""Parses typed or dictated text into hands, scores, players and cards.

`tokens` splits a text using the `vocabulary`. `grammar` matches the tokens against `hand.lark`, and
`hands` turns the match into a `Typed`, the only reading that can be stored. For any other text the
`proposer` pairs its `clues` into a `Guess`, which can only be shown. `corrections` and `requests`
recognise the messages that are not a new hand.
"""

from bot.parsing.hands import Setting, bare_score, read_score
from bot.parsing.players import find_player
from bot.parsing.scores import Typed
from bot.parsing.talk import looks_like_hand
from bot.parsing.unclear import Proposal, Unclear, WrongCount

__all__ = [
    "Proposal",
    "Setting",
    "Typed",
    "Unclear",
    "WrongCount",
    "bare_score",
    "find_player",
    "looks_like_hand",
    "read_score",
]
