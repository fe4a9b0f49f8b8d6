"""Splits a text into names, numbers, cards, phrases and punctuation."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.parsing.normalize import alphanumeric, normalize
from bot.parsing.players import match_name, names_starting_with
from bot.parsing.unclear import Unclear
from bot.parsing.vocabulary import (
    LONGEST_PHRASE,
    SUIT_SIGNS,
    Kind,
    meanings,
    spoken_number,
)
from core.game.names import fold
from core.game.pairs import Pair

MAX_TEXT = 4000  # Twice the limit on input, because mentions are expanded into names.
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
    """A piece of the text. `start` and `end` are offsets into the text as it was typed."""

    kind: Kind
    start: int
    end: int
    word: str = ""  # The normalized text.
    value: int = 0  # A number, or a card's rank.
    first_person: bool = False  # As in "ho chiuso" (I closed).
    players: tuple[str, ...] = ()  # Whom a name may stand for.
    as_word: "Token | None" = None  # For a name that is also a word: Otto is Italian for 8.
    partner: str = ""  # The member by whose name a pair is called.

    @property
    def spoken(self) -> bool:
        """Whether this is a number written in words."""
        return self.kind is Kind.NUMBER and self.word[:1].isalpha()


def tokenize(
    text: str, names: Sequence[str], nicknames: Mapping[str, str] | None = None
) -> list[Token]:
    """Split the text into tokens, recognising these players' names and nicknames.

    The name of a pair's member stands for the pair.
    """
    nicknames = nicknames or {}
    pairs = {member: seat for seat in names if isinstance(seat, Pair) for member in seat.members}
    folded, offsets = normalize(text[:MAX_TEXT])
    tokens: list[Token] = []
    for token in _scan(_without_numbering(folded), (*map(str, names), *pairs, *nicknames)):
        if len(text) > MAX_TEXT or len(tokens) == MAX_TOKENS:
            raise Unclear("read-too-long")
        start, end = offsets[token.start], max(offsets[token.end], offsets[token.end - 1] + 1)
        word = token.as_word and replace(token.as_word, start=start, end=end)
        exact = tuple(name for name in token.players if fold(name) == fold(text[start:end]))
        named = [nicknames.get(name, name) for name in exact or token.players]
        players = tuple(dict.fromkeys(pairs.get(name, name) for name in named))
        partner = next((name for name in named if name in pairs), "")
        tokens.append(
            replace(token, start=start, end=end, as_word=word, players=players, partner=partner)
        )
    return tokens


def neighbours(tokens: Sequence[Token]) -> Iterator[tuple[Token, Token, Token]]:
    """Yield each token as (before, token, after), with a break standing in at either end."""
    edge = Token(Kind.BREAK, -1, -1)
    return zip([edge, *tokens], tokens, [*tokens[1:], edge], strict=False)


def replace_tokens(text: str, first: Token, last: Token, new: str) -> str:
    """Return the text with `new` in place of the tokens from `first` to `last`."""
    return f"{text[: first.start].rstrip(' ')} {new} {text[last.end :].lstrip(' ')}".strip()


def _without_numbering(folded: str) -> str:
    """Blank out the 1. 2. 3. of a numbered list, keeping the offsets."""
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
        token = _prefer_name(_mention(folded, at, names) or _next_token(folded, at), folded, names)
        yield token
        at = token.end


def _prefer_name(token: Token, folded: str, names: tuple[str, ...]) -> Token:
    """Return a name in place of the token, if a player's name matches there.

    A whole name wins over any word. A name's prefix wins only over an unknown word or a filler.
    """
    at = token.start
    end, players = match_name(folded, at, names)
    if players and (end >= token.end or token.kind is Kind.UNKNOWN):
        word = token if end == token.end and token.kind is not Kind.UNKNOWN else None
        return Token(Kind.NAME, at, end, folded[at:end], players=players, as_word=word)
    if token.kind not in (Kind.UNKNOWN, Kind.FILLER) or not token.word[0].isalpha():
        return token
    # If a player is called Mario2, "Mario 2" is that name, not a prefix of it and a score.
    if pair := re.compile(rf"{_WORD}[ -](?:\d+|{_WORD})").match(folded, at):
        players = tuple(name for name in names if alphanumeric(name) == alphanumeric(pair[0]))
        if players:
            return Token(Kind.NAME, at, pair.end(), pair[0], players=players)
    if players := names_starting_with(token.word, names):
        word = token if token.kind is Kind.FILLER else None
        return Token(Kind.NAME, at, token.end, token.word, players=players, as_word=word)
    if token.kind is Kind.UNKNOWN and re.fullmatch("[akqj][hdcsfp]", token.word):
        return replace(token, kind=Kind.CARD, value=meanings()[token.word[0]][1])  # As in KH.
    return token


def _mention(folded: str, at: int, names: tuple[str, ...]) -> Token | None:
    """Read an @handle as one token, so that the digits of @bruno92 are not a score."""
    if folded[at] != "@" or not (handle := re.compile(r"@\w+").match(folded, at)):
        return None
    end, players = match_name(folded, at + 1, names)
    if end < handle.end():
        end, players = handle.end(), names_starting_with(handle[0], names)
    return Token(Kind.NAME if players else Kind.UNKNOWN, at, end, folded[at:end], players=players)


def _next_token(folded: str, at: int) -> Token:
    """Read the sign, number or phrase at `at`, without regard to names."""
    if sign := re.compile(_SIGN).match(folded, at):
        kind = Kind[str(sign.lastgroup)]
        return Token(kind, at, sign.end(), sign[0], int(sign[0]) if kind is Kind.NUMBER else 0)
    if phrase := re.compile(_PHRASE).match(folded, at):
        return _phrase(phrase[0], at)
    return Token(Kind.FILLER, at, at + 1, folded[at])


def _phrase(text: str, at: int) -> Token:
    """Read the longest phrase or number that these words begin with."""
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
