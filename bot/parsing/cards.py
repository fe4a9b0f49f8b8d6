"""Parses cards with their suits, for checking melds."""

import re
from dataclasses import replace

from bot.i18n import Refused, lexicon
from bot.parsing.disambiguate import doubtful_aces, expand_plurals, without_articles
from bot.parsing.tokens import Token, neighbours, tokenize
from bot.parsing.unclear import quoted
from bot.parsing.vocabulary import SUIT_SIGNS, SUIT_WORDS, Kind, expand_phrases
from core.game.cards import SUITS, Card

MAX_CARDS = 56
_IGNORED = (
    Kind.FILLER,
    Kind.AND,
    Kind.PLUS,
    Kind.DASH,
    Kind.BREAK,
    Kind.ME,
    Kind.IN_HAND,
    Kind.DOUBT,
)


def read_cards(text: str, language: str, *, suits: bool = True) -> list[list[Card]]:
    """Parse groups of cards, separated by commas, semicolons, slashes, bars or new lines.

    With `suits` false the suits do not matter, so any language's suit letters are accepted.
    """
    text = _with_suit_signs(text, lexicon.entry("language.suit-letters", language))
    tokens = list(expand_plurals(text, without_articles(text, tokenize(text, ()))))
    aces = doubtful_aces(text, tokens)
    if any(before.word == "and" and t in aces for before, t, _ in neighbours(tokens)):
        raise Refused("read-small-a")
    groups: list[list[tuple[Token, Card]]] = [[]]
    for token in tokens:
        if token.word in (",", ";", "\n", "/", "|"):
            groups.append([])
        elif suits and _has_foreign_suit(token):
            raise Refused("referee-suit-letters")
        elif token.kind is Kind.CARD or (token.kind is Kind.NUMBER and 1 <= token.value <= 10):
            groups[-1].append((token, Card(token.value)))
        elif token.kind is Kind.SUIT:
            _give_suit(groups[-1], token)
        elif token.kind not in _IGNORED:
            raise Refused("referee-not-a-card", word=quoted(text[token.start : token.end]))
    if sum(map(len, groups)) > MAX_CARDS:
        raise Refused("referee-too-many-cards", limit=MAX_CARDS)
    return [[card for _, card in group] for group in groups if group]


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
    named = (suit for suit, words in SUIT_WORDS.items() if sign.word in expand_phrases(words))
    suit = SUIT_SIGNS.get(sign.word) or next(named, "")
    if not group or group[-1][1].suit:
        raise Refused("referee-stray-suit")
    for at, (token, card) in enumerate(group):
        if token.start == group[-1][0].start and not card.is_joker:
            group[at] = token, replace(card, suit=suit)
