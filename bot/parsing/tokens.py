"""Splits a text into names, numbers, cards, words and signs, dropping only spaces and bullets."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from bot.i18n import LANGUAGES, lexicon
from bot.parsing.normalize import alphanumeric, normalize
from bot.parsing.players import match_name, names_starting_with
from bot.parsing.unclear import Unclear
from bot.parsing.vocabulary import SUIT_SIGNS, Kind, meanings, spoken_number
from core.game.cards import JOKER
from core.game.names import fold
from core.game.pairs import Pair

MAX_TEXT = 4000  # Twice the limit on input, because mentions are expanded into names.
MAX_TOKENS = 600
_WORD = r"[^\W\d_]+(?:'[^\W\d_]+)*"
_PHRASE = rf"'?{_WORD}(?:'?[ -]{_WORD}){{0,5}}"
# Emoji that may deny a hand, doubt it, or be a score or money.
_TELLING_EMOJI = "[❌❎🚫⛔🤔💯💰💲💵-💸°\U0001f0a0-\U0001f0ff]"
_JOKER = (Kind.CARD, JOKER.rank, False)
# Words that give way to the start of a name, and those that never do: "12 no 15" has no Noemi.
_WEAK = (Kind.UNKNOWN, Kind.HAS, Kind.THE, Kind.TO, Kind.ARTICLE, Kind.CARDS, Kind.ONLY)
_STRONG = (Kind.NUMBER, Kind.CARD, Kind.ME, Kind.AND, Kind.NOT, Kind.OR, Kind.RETRACTION)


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
    capitalised: bool = False  # Like a name. Only `split_words` says so.

    @property
    def player(self) -> str:
        """Whom a name stands for, if that is one player."""
        return self.players[0] if len(self.players) == 1 else ""

    @property
    def is_full_name(self) -> bool:
        """Whether it is a whole name. The "vale" that begins Valentina may be a word."""
        return bool(self.player) and alphanumeric(self.word) == alphanumeric(self.player)

    @property
    def spoken(self) -> bool:
        """Whether this is a number written in words."""
        return self.kind is Kind.NUMBER and self.word[:1].isalpha()

    @property
    def is_pip(self) -> bool:
        """Whether this is a number that a card may have."""
        return self.kind is Kind.NUMBER and 2 <= self.value <= 10


def tokenize(
    text: str, names: Sequence[str], nicknames: Mapping[str, str] | None = None
) -> list[Token]:
    """Split the text into tokens, recognising these players' names and nicknames.

    The name of a pair's member stands for the pair, and so do both in either order.
    """
    pairs = {member: seat for seat in names if isinstance(seat, Pair) for member in seat.members}
    turned = {"+".join(pair.members[::-1]): pair for pair in pairs.values()}
    nicknames = {**(nicknames or {}), **turned}
    seats = {str(seat): seat for seat in names} | pairs
    folded, offsets = normalize(text[:MAX_TEXT])
    tokens: list[Token] = []
    for token in _scan(_without_bullets(folded), (*map(str, names), *pairs, *nicknames)):
        if len(text) > MAX_TEXT or len(tokens) == MAX_TOKENS:
            raise Unclear("read-too-long")
        start, end = offsets[token.start], max(offsets[token.end], offsets[token.end - 1] + 1)
        if (start, end) != (token.start, token.end):
            word = token.as_word and replace(token.as_word, start=start, end=end)
            token = replace(token, start=start, end=end, as_word=word)
        if token.players:
            exact = [name for name in token.players if fold(name) == fold(text[start:end])]
            named = [nicknames.get(name, name) for name in exact or token.players]
            players = tuple(dict.fromkeys(seats.get(name, name) for name in named))
            partner = next((name for name in named if name in pairs), "")
            token = replace(token, players=players, partner=partner)
        elif token.kind is Kind.AND and not text[start:end].strip().isascii():
            token = replace(token, kind=Kind.TALK)  # "È" (is) is not "e" (and).
        elif token.word == "🃏" and tokens and meanings().get(tokens[-1].word) == _JOKER:
            token = replace(token, kind=Kind.UNKNOWN)  # "Joker 🃏" is one card, or two.
        if tokens and token.kind is tokens[-1].kind is Kind.EMOJI:
            token = replace(token, start=tokens.pop().start)
        tokens.append(token)
    return tokens


def neighbours(tokens: Sequence[Token]) -> Iterator[tuple[Token, Token, Token]]:
    """Yield each token as (before, token, after), with a break standing in at either end."""
    edge = Token(Kind.BREAK, -1, -1)
    return zip([edge, *tokens], tokens, [*tokens[1:], edge], strict=False)


def _without_bullets(folded: str) -> str:
    """Blank out the dashes or the 1. 2. 3. of a list, keeping the offsets."""
    bullet = r"(?m)^ ?(?:(\d\d?)[.)](?= *[^\s\d]| +\d)|[-*•](?= \S))"
    found = re.findall(bullet, folded)
    counted = [str(number) for number in range(1, len(found) + 1)]
    if len(found) < 2 or (any(found) and found != counted):
        return folded
    return re.sub(bullet, lambda found: " " * len(found[0]), folded)


def _scan(folded: str, names: tuple[str, ...]) -> Iterator[Token]:
    # A single letter is a name only in a text of initials and numbers, as "A 0 B 25" is.
    initials = re.fullmatch(r"(?:\w\w+ )?(?:\W*[^\W\d][ :=-]*\d+){2,}(?:,? \w+)?\W*", folded)
    at = 0
    while at < len(folded):
        if folded[at] == " ":
            at += 1
            continue
        token = _mention(folded, at, names) or _next_token(folded, at)
        token = _prefer_name(token, folded, names)
        if initials and not token.players and len(token.word) == 1 and token.word.isalpha():
            players = tuple(name for name in names if fold(name).startswith(folded[at]))
            token = Token(Kind.NAME, at, at + 1, folded[at], players=players) if players else token
        yield token
        at = token.end


def _prefer_name(token: Token, folded: str, names: tuple[str, ...]) -> Token:
    """Return a name in place of the token, if a player's name matches there.

    A whole name wins over any word. Part of one wins over a weak word, and over most others if a
    number follows: "ma 25" is Marco's.
    """
    at = token.start
    end, players = match_name(folded, at, names)
    if players and (end >= token.end or token.kind is Kind.UNKNOWN or token.word == "x 2"):
        word = token if end == token.end and token.kind is not Kind.UNKNOWN else None
        return Token(Kind.NAME, at, end, folded[at:end], players=players, as_word=word)
    is_counted = token.kind not in _STRONG and re.compile(r"[^\W\d]{2,}[ :=]*\d").match(folded, at)
    if not ((token.kind in _WEAK or is_counted) and token.word.isalpha()):
        return token
    # If a player is called Mario2, "Mario 2" is that name, not a prefix of it and a score.
    if pair := re.compile(rf"{_WORD}[ -](?:\d+|{_WORD})").match(folded, at):
        players = tuple(name for name in names if alphanumeric(name) == alphanumeric(pair[0]))
        if players:
            return Token(Kind.NAME, at, pair.end(), pair[0], players=players)
    if token.word in lexicon.words("names.kin"):  # "Zio" is not Zio Franco to everyone.
        return token
    if players := names_starting_with(token.word, names):
        word = None if token.kind is Kind.UNKNOWN else token
        return Token(Kind.NAME, at, token.end, token.word, players=players, as_word=word)
    if token.kind is Kind.UNKNOWN and re.fullmatch(f"[akqj]{_suit_letter()}", token.word):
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
    if sign := _signs().match(folded, at):
        kind = Kind[str(sign.lastgroup)]
        value = int(re.sub(r"\D+$", "", sign[0])) if kind in (Kind.NUMBER, Kind.ORDINAL) else 0
        return Token(kind, at, sign.end(), sign[0], value)
    if phrase := re.compile(_PHRASE).match(folded, at):
        return _phrase(phrase[0], at)
    is_emoji = unicodedata.category(folded[at]) in ("So", "Sk") and not folded[at].isascii()
    return Token(Kind.EMOJI if is_emoji else Kind.UNKNOWN, at, at + 1, folded[at])


@cache
def _suit_letter() -> str:
    return f"[{''.join(lexicon.entry('language.suit-letters', each) for each in LANGUAGES)}]"


@cache
def _signs() -> re.Pattern[str]:
    """All that is not a word. The first that matches wins."""
    decimal = r"(?<![\d.])-?\d+[.'٫]\d+(?!\d|\.\d)|(?<!\S)[.,]\d(?!\S)"
    lone_comma = r"(?<=\d )[1-9]\d*,\d\b(?!,)|(?<![\d,])[1-9]\d*,\d(?= \d)"  # As in "0 2,5".
    numeral = r"^[1-9]\d?(?:[):]|\.(?= ))(?= *\d[^.):\n]*\d\W*$)"  # As in "3) 0 25".
    ending, hand = map(lexicon.pattern, ("hands.numbers.ordinal-endings", "hands.grammar.hand"))
    signs = {
        Kind.EMOJI: r"<a?:\w+:\d+>|(?<!\S)(?:[:;]-?[()dp]|<3)(?!\w)",
        Kind.COLON: r"[-=]+>|[:=→⇒➡]",
        Kind.ORDINAL: rf"{numeral}|\d+{ending}(?= {hand})",
        Kind.BAD_NUMBER: rf"{decimal}|{lone_comma}|0+[1-9]\d+|\d+ ?%|\d+(?:o+|[il])\b",
        Kind.NUMBER: r"(?:(?<!\w)-)?\d+",
        Kind.TIMES: r"x ?2(?!\d)",
        Kind.ONCE: r"x ?1(?!\d)",
        Kind.CARD: "🃏",
        Kind.TROPHY: "[🏆🥇👑✅✔✓]",
        Kind.UNIT: "[€$£]",
        Kind.RETRACTION: r"\*",
        Kind.SUIT: rf"[{''.join(SUIT_SIGNS)}]|(?:(?<=\b\d)|(?<=10)){_suit_letter()}(?![^\W\d_])",
        Kind.PLUS: r"\+",
        Kind.AND: "&",
        Kind.DASH: r"-+(?!\d)|-|_+",
        Kind.OPEN: r"[(\[]",
        Kind.BREAK: r"[,;.!/|\n•·)\]](?: ?[,;.!/|\n•·)\]])*",
        Kind.UNKNOWN: _TELLING_EMOJI,
    }
    return re.compile("|".join(f"(?P<{kind.name}>{sign})" for kind, sign in signs.items()))


def _phrase(text: str, at: int) -> Token:
    """Read the longest phrase or number that these words begin with."""
    ends = [word.end() for word in re.finditer(_WORD, text)]
    is_number = spoken_number(text[: ends[0]]) is not None
    for end in reversed(ends):
        phrase = text[:end].replace("'", "").replace("-", " ")
        if meaning := meanings().get(phrase):
            return Token(meaning[0], at, at + end, phrase, *meaning[1:])
        if is_number and (number := _whole_number(phrase)) is not None:
            return Token(Kind.NUMBER, at, at + end, phrase, number)
    word = re.sub(r"(?<=\w)'s$", "", text[: ends[0]])
    is_laughter = re.fullmatch("a?(ha){2,}h?", word)
    return Token(Kind.EMOJI if is_laughter else Kind.UNKNOWN, at, at + len(word), word)


def _whole_number(phrase: str) -> int | None:
    """The one number that a phrase spells: "cento e due" is one, but "due e cento" is two."""
    values = [spoken_number(word) for word in phrase.split()]
    if len(values) == 1:
        return values[0]
    falls = all((a or 0) >= 20 for a, b in pairwise(values) if b is None)
    return spoken_number(phrase) if falls and values[-1] and 0 not in values else None
