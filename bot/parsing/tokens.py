"""Cuts a text into names, numbers, cards, phrases and punctuation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.parsing.normalize import ironed, squeezed
from bot.parsing.players import starting_with, whole_names
from bot.parsing.unclear import Unclear
from bot.parsing.vocabulary import (
    LONGEST_PHRASE,
    SUIT_SIGNS,
    Kind,
    meanings,
    spoken_number,
)
from core.names import fold

MAX_TEXT = 4000  # Twice what may be typed: mentions grow into names.
MAX_TOKENS = 600
_WORD = r"[^\W\d_]+(?:'[^\W\d_]+)*"
_PHRASE = rf"{_WORD}(?:'?[ -]{_WORD}){{0,{LONGEST_PHRASE - 1}}}"
# The first that matches wins. Any other sign or emoji is filler.
_SIGNS = {
    Kind.FILLER: r"-+>|<-+|'s\b|<a?:\w+:\d+>|(?<!\S)(?:[:;]-?[()dp]|<3|xd|a?(?:ha){2,}h?)(?!\w)",
    Kind.BAD_NUMBER: r"(?<![\d.])-?\d+[.'٫]\d+(?!\d|\.\d)|(?<!\S)[.,]\d(?!\S)|0+[1-9]\d+|\d+ ?%",
    Kind.NUMBER: r"(?:(?<!\d)-)?\d+",
    Kind.TIMES: r"(?<=\d)\*(?=\d)|(?<=\d )\*(?= \d)",
    Kind.CARD: "🃏",
    Kind.SUIT: rf"[{''.join(SUIT_SIGNS)}]|(?<=\d)[hdcsfp](?![^\W\d_])",
    Kind.PLUS: r"\+",
    Kind.AND: "&",
    Kind.DASH: "-+(?!\\d)|-",
    Kind.BREAK: r"[,;.!/|\n•·]",
    Kind.DOUBT: "[?~≈±]",
    Kind.NOT: "[≠❌🚫]",
    Kind.UNKNOWN: "[💯÷^\U0001f0a0-\U0001f0ff]",
}
_SIGN = "|".join(f"(?P<{kind.name}>{pattern})" for kind, pattern in _SIGNS.items())


@dataclass(frozen=True, slots=True)
class Token:
    kind: Kind
    start: int
    end: int
    word: str = ""  # As folded.
    value: int = 0  # A number, or a card's rank.
    mine: bool = False  # In the first person.
    players: tuple[str, ...] = ()  # Whom a name may stand for.
    otherwise: "Token | None" = None  # The word that this name also is.

    @property
    def spoken(self) -> bool:
        return self.kind is Kind.NUMBER and self.word[:1].isalpha()


def tokenize(text: str, names: Sequence[str]) -> list[Token]:
    folded, places = ironed(text[:MAX_TEXT])
    tokens: list[Token] = []
    for token in _scan(_without_numbering(folded), tuple(names)):
        if len(text) > MAX_TEXT or len(tokens) == MAX_TOKENS:
            raise Unclear("read-too-long")
        start, end = places[token.start], max(places[token.end], places[token.end - 1] + 1)
        word = token.otherwise and replace(token.otherwise, start=start, end=end)
        exact = tuple(name for name in token.players if fold(name) == fold(text[start:end]))
        players = exact or token.players
        tokens.append(replace(token, start=start, end=end, otherwise=word, players=players))
    return tokens


def neighbours(tokens: Sequence[Token]) -> Iterator[tuple[Token, Token, Token]]:
    """Each token between the one before and the one after, with a break at either end."""
    edge = Token(Kind.BREAK, -1, -1)
    return zip([edge, *tokens], tokens, [*tokens[1:], edge], strict=False)


def rewritten(text: str, first: Token, last: Token, new: str) -> str:
    """The text with something else in place of these tokens."""
    return f"{text[: first.start].rstrip(' ')} {new} {text[last.end :].lstrip(' ')}".strip()


def _without_numbering(folded: str) -> str:
    """Blanks the 1. 2. 3. of a list."""
    bullet = r"(?m)^ ?(\d\d?)[.)](?= *[^\s\d]| +\d)"
    numbers = [int(number) for number in re.findall(bullet, folded)]
    if len(numbers) < 2 or numbers != list(range(1, len(numbers) + 1)):
        return folded
    return re.sub(bullet, lambda found: " " * len(found[0]), folded)


def _scan(folded: str, names: tuple[str, ...]) -> Iterator[Token]:
    at = 0
    while at < len(folded):
        if folded[at] == " ":
            at += 1
            continue
        token = _name_or(_mention(folded, at, names) or _anything(folded, at), folded, names)
        yield token
        at = token.end


def _name_or(token: Token, folded: str, names: tuple[str, ...]) -> Token:
    """A whole name wins over a word, and a word that matters wins over a prefix."""
    at = token.start
    end, players = whole_names(folded, at, names)
    if players and (end >= token.end or token.kind is Kind.UNKNOWN):
        word = token if end == token.end and token.kind is not Kind.UNKNOWN else None
        return Token(Kind.NAME, at, end, folded[at:end], players=players, otherwise=word)
    if token.kind not in (Kind.UNKNOWN, Kind.FILLER) or not token.word[0].isalpha():
        return token
    # "Mario 2" is Mario2, not a prefix and a score.
    if pair := re.compile(rf"{_WORD}[ -](?:\d+|{_WORD})").match(folded, at):
        players = tuple(name for name in names if squeezed(name) == squeezed(pair[0]))
        if players:
            return Token(Kind.NAME, at, pair.end(), pair[0], players=players)
    if players := starting_with(token.word, names):
        word = token if token.kind is Kind.FILLER else None
        return Token(Kind.NAME, at, token.end, token.word, players=players, otherwise=word)
    if token.kind is Kind.UNKNOWN and re.fullmatch("[akqj][hdcsfp]", token.word):
        return replace(token, kind=Kind.CARD, value=meanings()[token.word[0]][1])  # As in KH.
    return token


def _mention(folded: str, at: int, names: tuple[str, ...]) -> Token | None:
    """A handle is one word: the digits of @bruno92 are no score."""
    if folded[at] != "@" or not (handle := re.compile(r"@\w+").match(folded, at)):
        return None
    end, players = whole_names(folded, at + 1, names)
    if end < handle.end():
        end, players = handle.end(), starting_with(handle[0], names)
    return Token(Kind.NAME if players else Kind.UNKNOWN, at, end, folded[at:end], players=players)


def _anything(folded: str, at: int) -> Token:
    if sign := re.compile(_SIGN).match(folded, at):
        kind = Kind[str(sign.lastgroup)]
        return Token(kind, at, sign.end(), sign[0], int(sign[0]) if kind is Kind.NUMBER else 0)
    if phrase := re.compile(_PHRASE).match(folded, at):
        return _phrase(phrase[0], at)
    return Token(Kind.FILLER, at, at + 1, folded[at])


def _phrase(text: str, at: int) -> Token:
    """The longest phrase or number that these words begin with."""
    ends = [word.end() for word in re.finditer(_WORD, text)]
    for end in reversed(ends):
        phrase = text[:end].replace("'", "").replace("-", " ")
        if meaning := meanings().get(phrase):
            return Token(meaning[0], at, at + end, phrase, *meaning[1:])
    hyphenated = re.match(r"[a-z]+ty-[a-z]+\b", text)
    word = text[: ends[0]]
    for spelling in (hyphenated[0], word) if hyphenated else (word,):
        if (number := spoken_number(spelling)) is not None:
            return Token(Kind.NUMBER, at, at + len(spelling), spelling, number)
    return Token(Kind.UNKNOWN, at, at + len(word), word)
