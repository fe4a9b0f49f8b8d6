"""Finds, in a text that the grammar refuses, all that may be a player and all that may be a score.

A clue's cost says how far-fetched it is: 0 is plain, and 3 is as bad as leaving a player out.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from bot.i18n import lexicon
from bot.parsing.hands import Setting, a_senses, with_sender
from bot.parsing.normalize import alphanumeric
from bot.parsing.scores import ParsedScore, parse_score, with_plurals
from bot.parsing.similarity import likeness, slip_for
from bot.parsing.tokens import Token, neighbours, tokenize
from bot.parsing.vocabulary import OUTCOMES, VALUES, WHO, Kind, meanings, spoken_number
from core.game.hand import CLOSED, SAT_OUT, UNOPENED
from core.game.names import MAX_NAME
from core.game.pairs import seats_by_player

CLOSER = ParsedScore(CLOSED, closed=True)
_CHEERS = tuple("🎉🥳⭐🏅💪")
_TERMS = (*VALUES, Kind.CARDS)
_BETWEEN_TERMS = (Kind.AND, Kind.PLUS, Kind.ARTICLE, Kind.A, Kind.THE, Kind.SUIT)
_LONGEST_SUM = 30  # In tokens: fourteen cards and their commas.
_PET_NAME = 0.66  # From this likeness on, a word is sooner a name than a typo of another word.
_ALIKE = 0.85  # From this likeness on, a word is a typo of a name rather than a nickname.


@dataclass(frozen=True, slots=True)
class Mention:
    """A token that may stand for a seat."""

    at: int
    seat: str
    cost: float
    partner: str = ""
    nickname_of: str = ""  # The player, if the word is worth remembering as their name.


@dataclass(frozen=True, slots=True)
class Value:
    """Tokens that may be a score."""

    span: range
    part: ParsedScore
    cost: float


def respelled(text: str, setting: Setting) -> list[Token]:
    """The text's tokens, with typos in the game's own words mended."""
    if re.fullmatch(r"[\doO\s]+", text):  # Among bare numbers, the letter is a zero.
        text = re.sub("[oO]", "0", text)
    tokens = [a_senses(text, *three)[0] for three in neighbours(setting.tokenize(text))]
    mended: list[Token] = []
    while tokens:
        size, token = _mended(tokens, setting)
        if mended and mended[-1].spoken and 2 <= mended[-1].value <= 4 and token.is_pip:
            token = replace(token, kind=Kind.CARDS)  # As in "due 8" (two eights).
        mended.append(token)
        del tokens[:size]
        many = _misheard().get(token.word, "") if token.kind in (Kind.UNKNOWN, Kind.EACH) else ""
        card = next((t for t in tokens[:2] if t.kind in _TERMS), None)
        if many.isdecimal() and card and card.kind is not Kind.NUMBER and not tokens[0].players:
            mended[-1] = replace(token, kind=Kind.NUMBER, value=int(many))  # "A pair of kings".
            tokens[: tokens.index(card) + 1] = [replace(card, kind=Kind.CARDS)]
    return with_sender(with_plurals(mended))


def _mended(tokens: Sequence[Token], setting: Setting) -> tuple[int, Token]:
    """The phrase that the first tokens are a typo for, and how many they are. Or the first."""
    for size in (3, 2, 1):
        words = tokens[:size]
        if len(words) < size or any(t.players or not t.word[0].isalnum() for t in words):
            continue
        typed = " ".join(token.word for token in words)
        meant = f"h{typed}" if size > 1 else None  # Haste drops the silent h of "ha chiuso".
        is_odd = any(token.kind in (Kind.UNKNOWN, Kind.BAD_NUMBER) for token in words)
        if is_odd and meant not in meanings():
            is_name = any(_likeness(typed, seat) >= _PET_NAME for seat in setting.seats)
            meant = None if is_name else _respelling(typed)
        if meant and len(found := tokenize(meant, ())) == 1 and found[0].kind is not Kind.UNKNOWN:
            return size, replace(found[0], start=words[0].start, end=words[-1].end)
    return 1, tokens[0]


def _respelling(typed: str) -> str | None:
    if typed[0].isdecimal():
        return typed.replace("o", "0")
    plain = re.sub(r"(.)\1+$|(.)\2\2+", r"\1\2", typed)  # As in "chiusooo".
    if plain in meanings() or spoken_number(plain) is not None:
        return plain
    return slip_for(re.sub("k(?=[ei])", "ch", plain), _spellings())


@cache
def _spellings() -> list[str]:
    kinds = (Kind.CLOSED, Kind.UNOPENED, Kind.SAT_OUT, Kind.IN_HAND, Kind.CARD)
    phrases = [phrase for phrase, (kind, _, _) in meanings().items() if kind in kinds]
    return [*phrases, *lexicon.words("hands.numbers.spelt")]


@cache
def _misheard() -> Mapping[str, str]:
    return dict(pair.split("=") for pair in sorted(lexicon.words("hands.misheard.pairs")))


def mentions(tokens: Sequence[Token], setting: Setting) -> Iterator[Mention]:
    """Each way to take a token for a seat. Only those who are not named may go by another word."""
    named = {t.partner or t.player for t in tokens if t.player and not t.as_word}
    if any(token.kind is Kind.ME for token in tokens):
        named.add(setting.me or "")
    seats = seats_by_player(setting.seats)
    unnamed = {p: seat for p, seat in seats.items() if named.isdisjoint((p, seat))}
    for at, token in enumerate(tokens):
        if token.kind is Kind.NAME:
            cost = 0.3 if token.as_word or token.players[1:] else 0
            yield from (Mention(at, seat, cost, token.partner) for seat in token.players)
        elif token.kind is Kind.ME and setting.me and setting.my_seat:
            partner = setting.me if setting.me != setting.my_seat else ""
            yield Mention(at, setting.my_seat, 0, partner)
        elif token.kind in (*WHO, Kind.PRONOUN, Kind.NOBODY_ELSE):
            yield from (Mention(at, seat, 0.5) for seat in dict.fromkeys(unnamed.values()))
        elif token.word.lstrip("@")[:1].isalpha():
            yield from _as_name(at, token, unnamed, setting)


def _as_name(
    at: int, token: Token, unnamed: Mapping[str, str], setting: Setting
) -> Iterator[Mention]:
    word = alphanumeric(token.word)
    is_kin = word in lexicon.words("names.kin")
    for player, seat in unnamed.items():
        partner = player if player != seat else ""
        alike = 1 if setting.kin.get(word) == player else _likeness(word, player)
        is_new = token.kind is Kind.UNKNOWN and 1 < token.end - token.start <= MAX_NAME
        if is_new or alike >= _ALIKE:
            learn = is_kin or (is_new and alike < _ALIKE)
            cost = 2.2 - 2 * alike + (0 if is_new else 0.4)
            yield Mention(at, seat, cost, partner, player if learn else "")


def _likeness(word: str, name: str) -> float:
    """How like the name, one of its words, its start, its end or its initials the word is."""
    parts = [part for each in name.split() if (part := alphanumeric(each))]
    whole, initials = "".join(parts), "".join(part[0] for part in parts)
    if word in (*parts, initials) or whole.startswith(word):
        return 0.95
    alike = max((likeness(word, spelling) for spelling in (whole, *parts)), default=0)
    return max(alike, _ALIKE) if len(word) > 3 and whole.endswith(word) else alike


def values(tokens: Sequence[Token], setting: Setting) -> Iterator[Value]:
    """Each way to take some tokens for a score."""
    for at, (before, token, after) in enumerate(neighbours(tokens)):
        here = range(at, at + 1)
        if token.kind in OUTCOMES:
            yield Value(here, parse_score([token], setting.rules), 3 * (before.kind is Kind.NOT))
        elif token.kind is Kind.CLOSING or token.word in _CHEERS:
            yield Value(here, CLOSER, 0.3)
        elif token.kind is Kind.OPENING and is_denied(tokens, at):
            yield Value(here, ParsedScore(UNOPENED), 0)
        elif token.kind is Kind.ABSENT or (token.kind is Kind.NOT and after.kind is Kind.NAME):
            yield Value(here, ParsedScore(SAT_OUT), 1.2)
        elif token.kind is Kind.DASH and before.kind in WHO:
            yield Value(here, ParsedScore(SAT_OUT), 1.5)
        elif token.kind in _TERMS:
            yield from _sums(tokens, at, setting)
        elif token.as_word and token.as_word.kind in VALUES:
            yield Value(here, parse_score([token.as_word], setting.rules), 0.5)
        elif token.kind is Kind.DITTO:
            earlier = [t for t in tokens[:at] if t.kind in (Kind.NUMBER, Kind.UNOPENED)][-1:]
            yield from (Value(here, parse_score([t], setting.rules), 0.8) for t in earlier)
        if heard := _misheard().get(token.word):
            [token] = tokenize(heard, ())
            yield Value(here, parse_score([token], setting.rules), 0.9)
        is_unit = token.kind is Kind.NUMBER and 0 < token.value < 10
        if is_unit and before.spoken and before.value in range(20, 100, 10):
            joined = replace(token, value=before.value + token.value)  # "Twenty for" is 24.
            yield Value(range(at - 1, at + 1), parse_score([joined], setting.rules), -0.1)


def is_denied(tokens: Sequence[Token], at: int) -> bool:
    """Whether a word of denial comes earlier in the token's clause."""
    for token in reversed(tokens[:at]):
        if token.kind in (Kind.BREAK, Kind.NUMBER, Kind.OPENING, *OUTCOMES):
            break
        if token.kind in (Kind.NOT, Kind.NOBODY_ELSE):
            return True
    return False


def _sums(tokens: Sequence[Token], first: int, setting: Setting) -> Iterator[Value]:
    """The count at `first`, and each longer run of numbers and cards that it begins."""
    for last in range(first, min(first + _LONGEST_SUM, len(tokens))):
        run = tokens[first : last + 1]
        if run[-1].kind in _TERMS:
            terms = [token for token in run if token.kind in _TERMS]
            pluses = sum(token.kind is Kind.PLUS for token in run)
            has_card = any(t.kind in (Kind.CARD, Kind.CARDS, Kind.ARTICLE, Kind.A) for t in run)
            loose = sum(t.kind is Kind.NUMBER and not (has_card and t.value <= 10) for t in terms)
            if len(terms) > 1 and any(t.kind is Kind.NUMBER and t.value < 1 for t in terms):
                return
            unjoined = max(0, loose - pluses - (not has_card))
            cost = unjoined * (1.2 if all(t.value <= 10 for t in terms) else 1.8)
            yield Value(range(first, last + 1), parse_score(run, setting.rules), cost)
        elif run[-1].kind not in _BETWEEN_TERMS and run[-1].word != ",":
            return
