"""A whole text as a hand, or as one score."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice

from bot.parsing.by_name import Reading, by_name
from bot.parsing.by_seat import by_seat
from bot.parsing.disambiguate import doubtful_aces, tidied, without_articles
from bot.parsing.entries import Entries, Seating, choice, merged
from bot.parsing.rejections import check_plain
from bot.parsing.scores import read_said
from bot.parsing.tokens import Token, tokenize
from bot.parsing.unclear import Unclear, quoted
from bot.parsing.vocabulary import SCORES, WHO, Kind
from core.hand import SAT_OUT, Hand, Score
from core.rules import Rules

MAX_NAMES = 24
_PLAIN = r"(?:0|[1-9][0-9]{0,2})(?: (?:0|[1-9][0-9]{0,2}))*"
_NUMBERED = r"(?i)((?:hand |mano )?[0-9]+(?:[):]|\.(?= ))) *([0-9][^.):\n]*[0-9])"


@dataclass(frozen=True)
class Typed:
    hand: Hand  # Only the players mentioned, so it may be part of a hand.
    in_hand: bool | None  # None if unsaid; False for a final x1.
    sums: Mapping[str, str]  # The arithmetic of those who had any, as in K+Q+5.


def read_hand(
    text: str,
    *,
    seats: Sequence[str],
    others: Sequence[str] = (),
    me: str | None = None,
    rules: Rules,
) -> Typed:
    """`seats` are those who are in, `others` may be named too, and `me` is the sender's seat."""
    if re.fullmatch(_PLAIN, text) and len(numbers := text.split()) == len(seats):
        return Typed(Hand.of(dict(zip(seats, map(int, numbers), strict=True))), None, {})
    if numbered := re.fullmatch(_NUMBERED, text):
        raise Unclear("read-hand-number", [(quoted(numbered[2]), numbered[2])], word=numbered[1])
    seating = Seating(seats, me)
    readings = _readings(text, _tokens(text, [*seats, *others]), seating, rules)
    if len(readings) > 1:
        raise Unclear("read-two-readings", [choice(*reading, seating) for reading in readings[:4]])
    entries, doubled = readings[0]
    said = merged(entries, doubled, seating)
    in_hand = doubled
    if any(part.in_hand for part in said.values()):
        if doubled is False:
            raise Unclear("read-multiplier")
        in_hand = True
    closer = next((player for player, part in said.items() if part.closed), None)
    hand = Hand({player: part.score for player, part in said.items()}, closer, bool(in_hand))
    return Typed(hand, in_hand, {player: part.sum for player, part in said.items() if part.sum})


def read_score(text: str, rules: Rules) -> Score:
    """One player's score, where the name is already known."""
    tokens = _tokens(text, ())
    if [token.kind for token in tokens] == [Kind.DASH]:
        return SAT_OUT
    if doubtful_aces(text, tokens) and sum(token.kind in SCORES for token in tokens) > 1:
        raise Unclear("read-small-a")
    tokens, doubled = tidied(text, tokens)
    said = read_said(text, tokens, rules)
    if said is None or any(token.kind is Kind.REST for token in tokens):
        raise Unclear("read-no-count")
    if doubled or said.in_hand:  # A score cannot carry it, and it must not be lost in silence.
        raise Unclear("read-in-hand-elsewhere")
    return said.score


def bare_score(text: str, rules: Rules) -> Score | None:
    """The score, if the text is one and does not say whose."""
    if not text.isdigit() and re.fullmatch(r"[\d\s,;/.-]*", text):
        return None  # Several numbers are several seats.
    try:
        mine = any(token.mine or token.kind is Kind.ME for token in tokenize(text, ()))
        return None if mine else read_score(text, rules)
    except Unclear:
        return None


def _tokens(text: str, names: Sequence[str]) -> list[Token]:
    tokens = tokenize(text, names)
    check_plain(text, tokens, names)
    return without_articles(text, tokens)


def _readings(
    text: str, tokens: list[Token], seating: Seating, rules: Rules
) -> list[tuple[Entries, bool | None]]:
    """The readings that turn the fewest names back into words."""
    found: dict[tuple[Entries, bool | None], None] = {}
    problems = []
    fewest = len(tokens)
    # Each attempt reads the whole text, so a long one gets few.
    for words, variant in islice(_variants(text, tokens), 2 + 1500 // (len(tokens) + 1)):
        if words > fewest:
            break
        try:
            tidy, doubled = tidied(text, variant)
            alone = doubled is not None and not any(t.kind in WHO + SCORES for t in tidy)
            readings = [()] if alone else _parse(text, tidy, seating, rules)
        except Unclear as problem:
            problems.append(problem)
            continue
        fewest = words
        for reading in readings:
            found[seating.entries(text, reading), doubled] = None
    if not found:
        raise problems[0]
    return list(found)


def _parse(text: str, tokens: list[Token], seating: Seating, rules: Rules) -> list[Reading]:
    names = sum(token.kind in WHO for token in tokens)
    if names > MAX_NAMES:
        raise Unclear("read-too-long")
    if names:
        return by_name(text, tokens, rules, len(seating.seats))
    return [seating.seated(row) for row in by_seat(text, tokens, rules, seating.seats)]


def _variants(text: str, tokens: list[Token]) -> Iterator[tuple[int, list[Token]]]:
    """The tokens with more and more names taken as the words that they also are."""
    twins = [at for at, token in enumerate(tokens) if token.otherwise and _may_yield(tokens, at)]
    for size in range(len(twins) + 1):
        for chosen in combinations(twins, size):
            variant = list(tokens)
            for at in chosen:
                variant[at] = tokens[at].otherwise or tokens[at]
            yield size, variant
            if aces := doubtful_aces(text, variant):
                yield size, [replace(t, kind=Kind.ARTICLE) if t in aces else t for t in variant]


def _may_yield(tokens: list[Token], at: int) -> bool:
    """Otto is eight only where a score is due: right after a name, or in a sum."""
    word = tokens[at].otherwise
    assert word is not None
    if word.kind not in SCORES:
        return word.kind in (Kind.FILLER, Kind.AND, Kind.ARTICLE, Kind.TIMES, Kind.SUIT, Kind.EACH)
    before = next((t.kind for t in reversed(tokens[:at]) if t.kind is not Kind.FILLER), None)
    after = [token.kind for token in tokens[at + 1 : at + 2]]
    return before in (*WHO, Kind.PLUS, Kind.UNOPENED) or after in ([Kind.PLUS], [Kind.SUIT])
