"""Parses cards with their suits, for checking melds."""

import re
from dataclasses import replace

from bot.i18n import Refused, lexicon
from bot.parsing.hands import a_senses
from bot.parsing.scores import is_quantity, suit_of, with_plurals
from bot.parsing.tokens import Token, neighbours, tokenize
from bot.parsing.unclear import quoted
from bot.parsing.vocabulary import FOREIGN, OUTCOMES, Kind
from core.game.cards import SUITS, Card

MAX_CARDS = 56


def read_cards(text: str, language: str, *, suits: bool = True) -> list[list[Card]]:
    """Parse groups of cards, separated by commas, semicolons, slashes, bars or new lines.

    With `suits` false the suits do not matter, so any language's suit letters are accepted.
    """
    text = _with_suit_signs(text, lexicon.entry("language.suit-letters", language))
    tokens = with_plurals(
        [_ace_or_article(text, *three) for three in neighbours(tokenize(text, ()))]
    )
    groups: list[list[tuple[Token, Card]]] = [[]]
    for before, token, after in neighbours(tokens):
        if token.kind is Kind.BREAK and re.search("[,;\n/|]", token.word):
            groups.append([])
        elif suits and _has_foreign_suit(token):
            raise Refused("referee-suit-letters")
        elif is_quantity(token, after):
            continue
        elif token.kind is Kind.CARDS and before.kind is Kind.NUMBER and 1 <= before.value <= 8:
            groups[-1] += [(token, Card(token.value))] * before.value
        elif token.kind is Kind.CARDS or _may_be_plural(token, after):
            raise Refused(
                "read-how-many", word=quoted(text[token.start : max(token.end, after.end)])
            )
        elif token.kind is Kind.CARD or (token.kind is Kind.NUMBER and 1 <= token.value <= 10):
            groups[-1].append((token, Card(token.value)))
        elif token.kind is Kind.SUIT:
            _give_suit(groups[-1], token)
        elif token.kind in (*FOREIGN, *OUTCOMES, Kind.NUMBER, Kind.TIMES) and token.word != "?":
            raise Refused("referee-not-a-card", word=quoted(text[token.start : token.end]))
    if sum(map(len, groups)) > MAX_CARDS:
        raise Refused("referee-too-many-cards", limit=MAX_CARDS)
    return [[card for _, card in group] for group in groups if group]


def _ace_or_article(text: str, before: Token, token: Token, after: Token) -> Token:
    """In a list of cards a small "a" is the ace, unless it comes before a card in words."""
    senses = a_senses(text, before, token, after)
    if senses[0] is not token and before.kind is Kind.AND and not after.word.isalpha():
        raise Refused("read-small-a")
    return senses[0] if len(after.word) > 2 else token


def _may_be_plural(number: Token, card: Token) -> bool:
    """Whether two tokens may be two cards or several of one: "2 re" is 2+K or K+K."""
    return number.value in (2, 3, 4) and card.word in lexicon.words("hands.plurals")


def _with_suit_signs(text: str, letters: str) -> str:
    """Replace suit letters with signs: KH becomes K♥.

    In Italian KQ is the king of diamonds (quadri), but K Q is two cards.
    """
    lettered = rf"(?ai)(\d|(?<![a-z])[akqj])(?: (?!q))?([{letters}])(?![a-z])"
    return re.sub(lettered, lambda card: card[1] + SUITS[letters.index(card[2].lower())], text)


def _has_foreign_suit(token: Token) -> bool:
    """Whether the token has a suit letter of another language.

    Two languages' letters cannot be mixed: C is clubs in English and hearts (cuori) in Italian.
    """
    pattern = {Kind.SUIT: "[a-z]", Kind.CARD: "[akqj][a-z]"}.get(token.kind)
    return bool(pattern and re.fullmatch(pattern, token.word))


def _give_suit(group: list[tuple[Token, Card]], sign: Token) -> None:
    """Set the suit of the last card, or of all that a plural gave ("two kings of hearts")."""
    if not group or group[-1][1].suit:
        raise Refused("referee-stray-suit")
    for at, (token, card) in enumerate(group):
        if token.start == group[-1][0].start and not card.is_joker:
            group[at] = token, replace(card, suit=suit_of(sign))
