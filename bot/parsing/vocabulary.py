"""What each word of a hand means. The words themselves are in each language's `hands.toml`."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import cache, lru_cache

from text_to_num import text2num

from bot.i18n import LANGUAGES, lexicon


class Kind(Enum):
    """What a token means. `hand.lark` shows where each kind of the grammar may stand."""

    NAME = auto()
    ME = auto()
    REST = auto()  # Everyone who is not named.
    NUMBER = auto()
    CARD = auto()
    CARDS = auto()  # A plural such as "kings", which needs a number before it.
    SUIT = auto()
    CLOSED = auto()
    OUT = auto()  # Closed, if everyone else has a count.
    UNOPENED = auto()
    SAT_OUT = auto()
    NOBODY = auto()  # "Nobody closed".
    IN_HAND = auto()  # Of a close, or of the cards held.
    AT_ONCE = auto()  # Of a close only.
    TIMES = auto()  # x2
    ONCE = auto()  # x1
    DOUBLE = auto()
    ANYWAY = auto()
    AGAIN = auto()
    RATHER = auto()  # It takes back the count before it.
    LEFT = auto()  # Of cards only, since points may be left to the limit.
    HAS = auto()
    ONLY = auto()
    POINTS = auto()
    EACH = auto()
    TO = auto()
    OF = auto()
    SO = auto()
    THEN = auto()  # It leads on to the next player.
    PRONOUN = auto()
    THE = auto()
    ARTICLE = auto()
    A = auto()  # The word "a", where it is not the ace.
    PLUS = auto()
    AND = auto()
    HAND = auto()
    ORDINAL = auto()
    OPENER = auto()
    THANKS = auto()
    DASH = auto()
    COLON = auto()
    OPEN = auto()  # A bracket.
    BREAK = auto()
    TROPHY = auto()  # Like OUT, if it is all that follows a name.
    EMOJI = auto()

    # The rest have no place in the grammar. Most are hints for the proposer.
    CLOSING = auto()
    DOUBLING = auto()
    OPENING = auto()
    NOT = auto()
    OR = auto()
    NOBODY_ELSE = auto()
    ABSENT = auto()
    RETRACTION = auto()
    DITTO = auto()
    SUPPOSING = auto()
    UNIT = auto()
    TALK = auto()
    BAD_NUMBER = auto()
    UNKNOWN = auto()


WHO = (Kind.NAME, Kind.ME, Kind.REST)
VALUES = (Kind.NUMBER, Kind.CARD)
CLOSERS = (Kind.CLOSED, Kind.OUT, Kind.TROPHY)
OUTCOMES = (*CLOSERS, Kind.UNOPENED, Kind.SAT_OUT)
SCORES = (*VALUES, Kind.CARDS, *OUTCOMES)
FOREIGN = frozenset(kind for kind in Kind if kind.value > Kind.EMOJI.value)
SUIT_SIGNS = dict(zip("♥♡❤♦♢♣♧♠♤", "♥♥♥♦♦♣♣♠♠", strict=True))

Meaning = tuple[Kind, int, bool]  # With its value, if it has one, and whether it is first-person.


@cache
def meanings() -> Mapping[str, Meaning]:
    """Each folded phrase of every language, without apostrophes. A later list wins."""

    def listed(table: str) -> list[tuple[str, str]]:
        return list(lexicon.meanings(f"hands.{table}").items())

    def kind(name: str) -> Kind:
        return Kind[name.upper().replace("-", "_")]

    ordinals = [lexicon.written("hands.numbers.ordinals", language) for language in LANGUAGES]
    found = [
        *((phrase, (kind(name), 0, False)) for phrase, name in listed("hints")),
        *((phrase, (kind(name), 0, False)) for phrase, name in listed("grammar")),
        *((phrase, (kind(name), 0, True)) for phrase, name in listed("first-person")),
        *((phrase, (Kind.CARDS, int(rank), False)) for phrase, rank in listed("plurals")),
        *((phrase, (Kind.CARD, int(rank), False)) for phrase, rank in listed("cards")),
        *((phrase, (Kind.SUIT, 0, False)) for phrase, _ in listed("suits")),
        *((word, (Kind.ORDINAL, n, False)) for each in ordinals for n, word in enumerate(each, 1)),
        *((word, (Kind.NUMBER, 0, False)) for word in lexicon.words("hands.numbers.zero")),
        *((word, (Kind.NUMBER, 100, False)) for word in lexicon.words("hands.numbers.hundred")),
    ]
    return {phrase.replace("'", ""): meaning for phrase, meaning in found}


@lru_cache(maxsize=1024)
def spoken_number(words: str) -> int | None:
    """The number that these words spell in any language."""
    # The library also takes "o" for 0, "un" for 1 and "tens" for 10.
    if not words.isascii() or len(words) > 40 or words in meanings() or words.endswith("s"):
        return None
    for language in LANGUAGES:
        try:
            return int(text2num(words, language))
        except ValueError:
            continue
    return None
