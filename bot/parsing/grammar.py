"""Matches tokens against `hand.lark`, and says how it divides them among the players."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.i18n import lexicon
from bot.parsing.tokens import Token, neighbours
from bot.parsing.unclear import Unclear
from bot.parsing.vocabulary import WHO, Kind

if TYPE_CHECKING:
    from lark import Lark

MAX_TOKENS = 100
# More than this is no hand of cards or table of players, and is slow to parse.
_MAX_NAMES = 24
_RUN = r"(?:\b(?:{}) (?:COMMA |AND |BREAK |SUIT |DASH )*){{15}}"
_LONG_RUN = re.compile("|".join(map(_RUN.format, ("PIP|CARD|A", "NUMBER|ZERO|CLOSED"))))
_CARDS = r"CARD|SUIT|ARTICLE|\bA |(?:PIP (?:COMMA |AND )*){3}"
_MAX_DIVISIONS = 32
# The rules that each match one player's share of a text.
_SHARES = ("closer", "entry", "leading", "given", "item", "cell", "card_cell", "count_cell", "own")

Division = tuple[tuple[int, int], ...]  # Where each player's share of the tokens starts and ends.


def divisions(tokens: Sequence[Token]) -> Sequence[Division]:
    """Every way in which the grammar divides the tokens into shares. Empty if no match."""
    terminals = "".join(f"{terminal(*three)} " for three in neighbours(tokens))
    names = sum(token.kind in WHO for token in tokens)
    if len(tokens) > MAX_TOKENS or names > _MAX_NAMES or _LONG_RUN.search(terminals):
        raise Unclear("read-too-long")
    # More hands share a shape if a small number, or a 0, is like any other wherever it can be.
    if not re.search(_CARDS, terminals):
        terminals = terminals.replace("PIP", "NUMBER")
    if not re.search("CLOSED|OUT|TROPHY|IN_HAND|PLUS|SIGN", terminals):
        terminals = terminals.replace("ZERO", "NUMBER")
    return _divisions(terminals)


def terminal(before: Token, token: Token, after: Token) -> str:
    """The token's name in the grammar, which tells apart more than its kind does."""
    follows, precedes = before.end == token.start, token.end == after.start
    match token.kind:
        case Kind.NUMBER if token.value <= 0:
            return "ZERO"
        case Kind.NUMBER if token.word in lexicon.words("hands.numbers.doubtful-one"):
            return "ONE"
        case Kind.NUMBER if 2 <= token.value <= 4 and _may_be_plural(token, after):
            return "FEW"
        case Kind.NUMBER if token.is_pip:
            return "PIP"
        case Kind.ORDINAL if not token.word[-1].isalpha():
            return "NUMERAL"
        case Kind.PLUS if precedes and not follows:
            return "SIGN"
        case Kind.DASH if follows and precedes and Kind.BREAK not in (before.kind, after.kind):
            return "HYPHEN"
        case Kind.BREAK if token.word == ",":
            return "COMMA"
        case Kind.TIMES if before.kind in (Kind.CARD, Kind.SUIT) or (follows and before.is_pip):
            return "UNKNOWN"  # "K x2" may be two kings.
    return token.kind.name


def _may_be_plural(number: Token, after: Token) -> bool:
    """Whether the number may say how many there are of a card: "due 8", "2 joker"."""
    in_words = after.kind is Kind.CARD and len(after.word) > 1
    return in_words or after.kind is Kind.CARDS or (number.spoken and after.is_pip)


# Parsing takes milliseconds, but a group's hands have only a few shapes.
@lru_cache(maxsize=2048)
def _divisions(terminals: str) -> Sequence[Division]:
    from lark import UnexpectedInput

    @cache
    def below(node: Any) -> list[Division]:
        """The divisions of one node of the parse forest."""
        if not hasattr(node, "is_intermediate"):  # A token, or nothing.
            return [()]
        if not node.is_intermediate and node.s.name in _SHARES:
            return [((node.start, node.end),)]
        ways = (a + b for way in node.children for a in below(way.left) for b in below(way.right))
        return list(islice(dict.fromkeys(ways), _MAX_DIVISIONS))

    try:
        found = below(_parser().parse(terminals))
    except UnexpectedInput:
        return ()
    return sorted(found) if len(found) < _MAX_DIVISIONS else ()


@cache
def _parser() -> "Lark":
    # Imported at the first hand in words, so that starting up does not wait for it.
    import lark

    class Terminals(lark.lexer.Lexer):
        def __init__(self, _: object) -> None:
            pass

        def lex(self, text: str) -> Iterator[lark.Token]:  # type: ignore[override]
            return (lark.Token(name, name) for name in text.split())

    grammar = Path(__file__).with_name("hand.lark").read_text("utf-8")
    return lark.Lark(grammar, lexer=Terminals, ambiguity="forest", ordered_sets=False)
