"""Guesses the hand in a text that the grammar refuses, by pairing its `clues`.

A pairing costs its two clues and the distance between them. A hand costs its pairings, the words
that it leaves over, and what makes it unlike a hand. The cheapest is proposed, unless it is talk.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import nsmallest
from itertools import dropwhile, groupby, product
from math import inf
from operator import attrgetter, itemgetter

from bot.i18n import lexicon
from bot.parsing import clues
from bot.parsing.clues import CLOSER, Mention, Value
from bot.parsing.grammar import MAX_TOKENS
from bot.parsing.hands import Setting
from bot.parsing.scores import ParsedScore, Typed
from bot.parsing.talk import is_supposition, looks_like_hand
from bot.parsing.tokens import Token, neighbours
from bot.parsing.unclear import Guess, Proposal, Unclear, WrongCount, quoted
from bot.parsing.vocabulary import FOREIGN, OUTCOMES, SCORES, VALUES, WHO, Kind
from core.errors import TwoClosers

_FURTHEST = 16  # The most tokens between a name and its score.
_PAIRINGS = 10  # Those tried for each seat.
_BEAM = 24  # The part hands kept after each seat.
_MISSING = 3.0  # A player with no score.
_NO_CLOSER = 2.0  # Or several.
_UNSAID = 1.5  # Taking a player for the closer, or a score for the sender's, when no word says so.
_WILD = 0.85  # A clue that costs this much is a guess in itself.
_RIVAL = 0.5  # A hand that costs this much more than the best is not offered.
_DOUBLERS = (Kind.IN_HAND, Kind.AT_ONCE, Kind.TIMES, Kind.DOUBLE, Kind.DOUBLING)
_RETRACTIONS = (Kind.RETRACTION, Kind.RATHER)
_EXPLAINED = (Kind.RETRACTION, Kind.OR, Kind.PRONOUN, Kind.NOT, *_DOUBLERS)


@dataclass(frozen=True, slots=True)
class Pairing:
    """A seat with its score, and the clues to both, where the text has them."""

    seat: str
    mention: Mention | None
    value: Value
    cost: float  # Less the weight of its tokens.
    places: frozenset[int]  # Of its tokens.
    shared: bool = False  # Others may have the same value, as in "Bruno and Carla 20".

    @property
    def part(self) -> ParsedScore:
        partner = self.mention.partner if self.mention else ""
        return replace(self.value.part, partner=partner) if partner else self.value.part


Draft = tuple[float, tuple[Pairing, ...]]


def understand(text: str, setting: Setting) -> Typed:
    """Return what the grammar reads. Otherwise raise a `Proposal`, or the grammar's refusal."""
    try:
        return setting.read(text)
    except (Unclear, TwoClosers) as refusal:
        if isinstance(refusal, Proposal | WrongCount) or not (found := guesses(text, setting)):
            raise
        raise Proposal(found) from None


def guesses(text: str, setting: Setting) -> list[Guess]:
    """The likely readings of a text, the likeliest first. Talk has none."""
    if len(setting.tokenize(text)) > MAX_TOKENS:
        return []
    tokens = clues.respelled(text, setting)
    if is_supposition(tokens) or not (drafts := _Search(tokens, setting).drafts()):
        return []
    least, best = drafts[0]
    doubled = _is_doubled(tokens)
    likeliest = _guess(text, tokens, best, doubled)
    if not _is_meant(text, tokens, best, setting, likeliest):
        return []
    # An unknown name may be anyone's who is not named.
    reach, most = (4 * _RIVAL, len(setting.seats)) if likeliest.nicknames else (_RIVAL, 3)
    found: dict[str, Guess] = {}
    for cost, pairings in drafts:
        if cost > least + reach:
            break
        guess = _guess(text, tokens, pairings, doubled)
        if guess.nicknames.keys() == likeliest.nicknames.keys():
            found.setdefault(", ".join(guess.nicknames.values()) or guess.label, guess)
    if doubled and not likeliest.nicknames and not _says_in_hand(tokens):
        return [likeliest, _guess(text, tokens, best, doubled=False)]
    return list(found.values())[:most]


class _Search:
    """Gives each seat in turn one of its pairings, or none, keeping the cheapest part hands."""

    def __init__(self, tokens: Sequence[Token], setting: Setting) -> None:
        self._tokens = tokens
        self._setting = setting
        self._weights = list(_weights(tokens))
        self._mentions = list(clues.mentions(tokens, setting))
        self._values = list(clues.values(tokens, setting))

    def drafts(self) -> list[Draft]:
        """The hands that the clues allow, the cheapest first."""
        setting = self._setting
        drafts: list[Draft] = [(0, ())]
        for seat in setting.seats:
            pairings = nsmallest(_PAIRINGS, self._pairings(seat), key=attrgetter("cost"))
            drafts = self._extended(drafts, pairings, 0 if seat in setting.scored else _MISSING)
            if partners := [p for p in pairings if p.part.partner]:  # Each of a pair may count.
                drafts = self._extended(drafts, partners, 0)
        judged = [(cost + self._oddness(hand), hand) for cost, hand in (*drafts, *self._by_seat())]
        return sorted((draft for draft in judged if draft[1] and draft[0] < inf), key=itemgetter(0))

    def _extended(
        self, drafts: list[Draft], pairings: list[Pairing], missing: float
    ) -> list[Draft]:
        """The cheapest part hands with one more pairing, or with none at the cost given."""
        longer = [(cost + missing, earlier) for cost, earlier in drafts]
        for (cost, earlier), pairing in product(drafts, pairings):
            shared = [other for other in earlier if other.places & pairing.places]
            partners = [other.part for other in earlier if other.seat == pairing.seat]
            if all(_may_share(pairing, other) for other in shared) and all(
                map(pairing.part.with_partners, partners)
            ):
                again = self._weight(pairing.places & shared[0].places) if shared else 0
                longer.append((cost + pairing.cost + again, (*earlier, pairing)))
        return nsmallest(_BEAM, longer, key=itemgetter(0))

    def _weight(self, places: Iterable[int]) -> float:
        return sum(self._weights[at] for at in places)

    def _pairing(
        self, seat: str, mention: Mention | None, value: Value, cost: float, shared: bool = False
    ) -> Pairing:
        places = frozenset([*value.span, mention.at] if mention else value.span)
        cost += value.cost + (mention.cost if mention else 0) - self._weight(places)
        return Pairing(seat, mention, value, cost, places, shared)

    def _oddness(self, hand: Sequence[Pairing]) -> float:
        parts = _parts(hand).values()
        zeros = sum(part.is_zero for part in parts)
        is_whole = len(parts) == len(self._setting.seats)
        if any(not pairing.value.span for pairing in hand):
            return 0 if is_whole and zeros == 1 else inf
        if sum(part.closed for part in parts) > 1:
            return inf
        return _NO_CLOSER if zeros > 1 or (is_whole and not zeros) else 0

    def _pairings(self, seat: str) -> Iterator[Pairing]:
        mentions = [mention for mention in self._mentions if mention.seat == seat]
        for mention, value in product(mentions, self._values):
            if pairing := self._paired(mention, value):
                yield pairing
        if self._setting.scored:
            return
        for named in (None, *(mention for mention in mentions if mention.cost < _WILD)):
            yield self._pairing(seat, named, Value(range(0), CLOSER, 0), _UNSAID)
        if seat == (self._setting.my_seat or seat) and all(mention.cost for mention in mentions):
            cost = _UNSAID if self._setting.me else _UNSAID + 1
            yield from (self._pairing(seat, None, value, cost) for value in self._values)

    def _paired(self, mention: Mention, value: Value) -> Pairing | None:
        """The pairing, unless another player stands between the two."""
        tokens, span = self._tokens, value.span
        follows = span.start > mention.at
        between = tokens[mention.at + 1 : span.start] if follows else tokens[span.stop : mention.at]
        if mention.at in span or len(between) > _FURTHEST:
            return None
        cost = sum(map(_distance, between))
        if shared := any(token.kind in WHO and not token.as_word for token in between):
            if value.part.is_zero or not _is_list(between, follows):
                return None
            cost = 0.1 if follows else 0.9
        if not (follows or value.part.closed or any(t.kind in (Kind.TO, Kind.A) for t in between)):
            cost += 0.3  # A name usually comes first.
        is_rest = tokens[mention.at].kind in (Kind.REST, Kind.NOBODY_ELSE)
        return self._pairing(mention.seat, mention, value, cost, shared or is_rest)

    def _by_seat(self) -> Iterator[Draft]:
        """With no names, one number for each seat."""
        counts = [v for v in self._values if len(v.span) == 1 and self._weight(v.span) > 1]
        seats = self._setting.seats
        named = [v for v in counts if self._tokens[v.span.start - 1].kind is Kind.UNKNOWN]
        has_names = len(named) > 1 or any(token.kind in WHO for token in self._tokens)
        if len(counts) == len(seats) and not has_names:
            hand = tuple(self._pairing(s, None, v, 0) for s, v in zip(seats, counts, strict=True))
            yield sum(pairing.cost for pairing in hand), hand


def _weights(tokens: Sequence[Token]) -> Iterator[float]:
    """For each token, the cost of making nothing of it."""
    retracting = False
    for at, (before, token, after) in enumerate(neighbours(tokens)):
        retracting = retracting or (token.kind in _RETRACTIONS and at > 0)
        is_opening = token.kind is Kind.OPENING and clues.is_denied(tokens, at)
        is_other_number = before.kind in (Kind.NOT, Kind.HAND) or _is_measure(before, after)
        if token.kind is Kind.UNOPENED or is_opening:
            weight = 3.0  # It outweighs a count: "100, as he never opened".
        elif token.kind in VALUES and (is_other_number or _is_retracted(tokens, at)):
            weight = -1
        elif token.kind in SCORES and token.word not in lexicon.words("hands.numbers.doubtful-one"):
            weight = 1.6 if token.word[-1].isdecimal() or token.kind in OUTCOMES else 1.2
        else:
            weight = 0.5 if token.kind in (*WHO, Kind.UNKNOWN, Kind.CLOSING) else 0
        if retracting and token.kind in SCORES and weight > 0:  # A second thought wins.
            weight, retracting = weight + 1, False
        yield weight


def _is_measure(before: Token, after: Token) -> bool:
    """Whether a number between these counts something else: "€12", "10 minutes"."""
    return after.kind is Kind.UNIT or (before.kind is Kind.UNIT and not before.word.isalpha())


def _is_retracted(tokens: Sequence[Token], at: int) -> bool:
    """Whether a second thought and another number follow this one, with no name between."""
    rest = [t.kind for t in tokens[at + 1 :] if t.kind in (*_RETRACTIONS, *WHO, *SCORES)]
    after = list(dropwhile(lambda kind: kind in _RETRACTIONS, rest))
    return len(after) < len(rest) and after[:1] == [Kind.NUMBER]


def _distance(token: Token) -> float:
    """How much a token between a name and a score parts them."""
    if token.kind in (Kind.BREAK, Kind.AND, *VALUES, *OUTCOMES):
        return 0.6
    return 0.08 if token.kind in FOREIGN else 0


def _is_list(between: Sequence[Token], follows: bool) -> bool:
    """Whether the names between a name and its score only go on with a list of names."""
    first, joints = between[0] if follows else between[-1], (Kind.AND, Kind.OR)
    kinds = {token.kind for token in between}
    goes_on = first.kind in joints or (first.word == "," and not kinds.isdisjoint(joints))
    return goes_on and kinds.isdisjoint(SCORES)


def _may_share(one: Pairing, other: Pairing) -> bool:
    """Whether two pairings may use the same tokens: the score of a list of names, or "the rest"."""
    same_word = one.mention and other.mention and one.mention.at == other.mention.at
    shared = one.shared and other.shared if same_word else one.shared or other.shared
    return one.value is other.value and shared


def _parts(hand: Sequence[Pairing]) -> dict[str, ParsedScore]:
    """Each seat's score, with those of two partners added up."""
    parts: dict[str, ParsedScore] = {}
    for pairing in hand:
        earlier = parts.get(pairing.seat)
        parts[pairing.seat] = (earlier and earlier.with_partners(pairing.part)) or pairing.part
    return parts


def _guess(text: str, tokens: list[Token], hand: Sequence[Pairing], doubled: bool) -> Guess:
    parts = _parts(hand)
    nicknames = {
        text[tokens[mention.at].start : tokens[mention.at].end]: mention.nickname_of
        for mention in (pairing.mention for pairing in hand)
        if mention and mention.nickname_of
    }
    used = set[int]().union(*(pairing.places for pairing in hand))
    closed = any(part.is_zero for part in parts.values())
    nobody_closed = not closed and any(token.kind is Kind.NOBODY for token in tokens)
    typed = Typed.of(parts, doubled or None, nobody_closed=nobody_closed)
    return Guess(str(typed), typed.facts, tuple(_skipped(text, tokens, used)), nicknames)


def _skipped(text: str, tokens: Sequence[Token], used: set[int]) -> Iterator[str]:
    """Each run of unused words that has a score or a word that the grammar lacks."""
    places = range(len(tokens))
    for is_used, run in groupby(places, lambda at: at in used or tokens[at].kind is Kind.BREAK):
        left = [tokens[at] for at in run]
        odd = [t for t in left if t.kind in (*FOREIGN, *SCORES) and t.kind not in _EXPLAINED]
        if odd and not is_used:
            yield quoted(text[odd[0].start : odd[-1].end])


def _is_doubled(tokens: Sequence[Token]) -> bool:
    """Whether anything hints at a close in hand. After a count, "in hand" is the cards held."""
    counted = False
    for at, token in enumerate(tokens):
        is_held = token.kind is Kind.IN_HAND and counted
        if token.kind in _DOUBLERS and not is_held and not clues.is_denied(tokens, at):
            return True
        if token.kind in (*WHO, *SCORES, Kind.BREAK, Kind.HAS):
            counted = token.kind in (Kind.CARD, Kind.CARDS, Kind.HAS) or token.value > 0
    return False


def _says_in_hand(tokens: Sequence[Token]) -> bool:
    return any(a.kind is Kind.CLOSED and b.kind in _DOUBLERS[:2] for a, b, _ in neighbours(tokens))


def _is_meant(
    text: str, tokens: Sequence[Token], hand: Sequence[Pairing], setting: Setting, guess: Guess
) -> bool:
    """Whether the text is more likely scores than talk. Each plain pairing excuses some words."""
    typed = Typed.of(_parts(hand), None).hand
    words = sum(len(run.split()) for run in guess.skipped)
    measures = {at for at, (b, _, a) in enumerate(neighbours(tokens)) if _is_measure(b, a)}
    if any(measures.intersection(pairing.value.span) for pairing in hand):
        return False
    said = [p.mention for p in hand if p.mention and p.value.span and p.value.cost < _WILD]
    plain = sum(mention.cost < _WILD for mention in said)
    if len(typed.scores) < len(setting.seats):
        is_attempt = looks_like_hand(text, [*setting.seats, *setting.nicknames])
        return all(p.mention for p in hand) and (is_attempt or (plain == len(hand) and not words))
    if all(token.kind not in WHO for token in tokens) and not any(p.mention for p in hand):
        return all(p.value.span for p in hand) and words <= len(hand) + 1 and bool(typed.closer)
    if not typed.closer:
        return not words and plain > 0
    if plain == len(hand):
        return words <= 7 * plain - 5
    if all(tokens[mention.at].kind is not Kind.NAME for mention in said):
        return not words and any(mention.cost < _WILD + _RIVAL / 2 for mention in said)
    # With no word for a close, numbers beside two names are more often slices of pizza.
    is_closed = all(pairing.value.span for pairing in hand)
    if is_closed:
        return words <= 4 * plain - 2
    return words <= 2 * plain - (0 if all(pairing.mention for pairing in hand) else 2)
