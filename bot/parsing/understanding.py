"""Reads a hand that is not said in the grammar's own words: as certain, as likely, or in part.

The text is rewritten with the cheapest combinations of `repairs`, and the grammar reads each
rewrite. A reading costs its repairs, plus what makes it unlike a hand: players left out, or no
single closer. So a doubtful word is settled by all the rest of the message.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.parsing.hands import Typed, read_hand
from bot.parsing.repairs import UNREADABLE, Repair, Repairs, Trust
from bot.parsing.talk import is_supposition, looks_like_hand
from bot.parsing.tokens import Token, tokenize
from bot.parsing.unclear import Unclear, quoted
from bot.parsing.vocabulary import Kind
from core.errors import TwoClosers
from core.hand import CLOSED, Hand
from core.rules import Rules

_MAX_TOKENS = 120  # A longer text is no hand with a slip in it.
_WORK = 1200  # The tokens that may be read again, over all the rewrites of a text.
_MISSING = 3.0  # The cost of each player who has no score.
_NO_CLOSER = 2.0
_UNSAID_CLOSER = 1.5  # The cost of taking the one player left out for the closer.
_CHOICE = 1.0  # The cost of answering one of the grammar's own questions.
_RIVAL = 0.7  # A reading that costs this much more than the best is no longer offered.
_OFFERED = 3
_QUESTIONS = ("read-no-score", "read-several", "read-how-many", "read-two-readings")


@dataclass(frozen=True, slots=True)
class Setting:
    """What the table knows that helps to read a hand."""

    seats: Sequence[str]
    rules: Rules
    others: Sequence[str] = ()  # They are not in the hand, but may be named.
    me: str | None = None
    nicknames: Mapping[str, str] = field(default_factory=dict)  # Each with its player.
    number: int = 1  # Of the hand.
    scored: Collection[str] = ()  # They have a score already, so the text need not give one.

    def read(self, text: str) -> Typed:
        """Read the text by the grammar alone."""
        return read_hand(
            text,
            seats=self.seats,
            others=self.others,
            me=self.me,
            rules=self.rules,
            nicknames=self.nicknames,
        )

    def tokenize(self, text: str) -> list[Token]:
        return tokenize(text, [*self.seats, *self.others], self.nicknames)

    def missing(self, hand: Hand) -> list[str]:
        return [seat for seat in self.seats if seat not in hand.scores and seat not in self.scored]


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to read a whole text."""

    typed: Typed
    cost: float
    trust: Trust
    skipped: int  # How many unknown words it passes over.
    nicknames: Mapping[str, str]  # The unknown names in the text, each with the player guessed.

    @property
    def label(self) -> str:
        """What sets it apart from other readings: the players guessed, or else the scores."""
        return ", ".join(self.nicknames.values()) or self.typed.label


class Proposal(Unclear):
    """A text with likely readings, the likeliest first. None may be recorded without a tap."""

    def __init__(self, readings: Sequence[Reading]) -> None:
        self.readings = readings
        likeliest = readings[0]
        labels = [reading.label for reading in readings]
        if len(readings) == 1 and not likeliest.nicknames:
            labels = ["✓"]
        super().__init__(
            "read-who-is" if likeliest.nicknames else "read-proposal",
            zip(labels, (str(reading.typed) for reading in readings), strict=True),
            reading=likeliest.typed.label,
            names=list(likeliest.nicknames),
            count=len(likeliest.nicknames),
        )


class PartlyRead(Unclear):
    """A text that is certain about some players, and unreadable about these."""

    def __init__(self, typed: Typed, words: str) -> None:
        super().__init__("read-unreadable", word=quoted(words))
        self.typed = typed
        self.words = quoted(words)


def understand(text: str, setting: Setting) -> Typed:
    """Return what is certain. Otherwise raise `Proposal`, `PartlyRead` or the grammar's refusal."""
    try:
        return setting.read(text)
    except (Unclear, TwoClosers) as error:
        refusal = error
    tokens = setting.tokenize(text)
    if len(tokens) > _MAX_TOKENS or is_supposition(tokens):
        raise refusal
    repairs = Repairs(tokens, setting.seats, setting.number)
    found = _readings(text, tokens, setting, repairs.starting_at)
    if found and _is_certain(found, setting):
        return found[0].typed
    if found and _is_whole(found[0], setting):
        raise Proposal(found)
    if part := _certain_part(text, tokens, setting, repairs):
        raise part
    if found and _is_likely_part(found[0], text, setting, refusal):
        raise Proposal(found)
    raise refusal


def likely_readings(text: str, setting: Setting) -> list[Reading]:
    """The readings of a text that is known to be about scores, however much else it says."""
    tokens = setting.tokenize(text)
    if len(tokens) > _MAX_TOKENS:
        return []
    return _readings(text, tokens, setting, Repairs(tokens, setting.seats, 0).starting_at)


def _is_certain(found: Sequence[Reading], setting: Setting) -> bool:
    best = found[0]
    if len(found) > 1 and found[1].cost - best.cost < _RIVAL / 2:
        return False
    if best.trust is Trust.IF_WHOLE:
        return _has_everyone(best.typed.hand, setting) and len(best.typed.hand.zeros) == 1
    return best.trust is Trust.ALWAYS


def _is_whole(reading: Reading, setting: Setting) -> bool:
    """Whether it is a whole hand. Amid talk it needs a closer, unlike "beers: Tom 2, Ann 1"."""
    hand = reading.typed.hand
    if not _has_everyone(hand, setting):
        return False
    return not reading.skipped or (bool(hand.zeros) and reading.cost <= 1.3 * len(hand.scores))


def _has_everyone(hand: Hand, setting: Setting) -> bool:
    return all(seat in hand.scores for seat in setting.seats)


def _is_likely_part(reading: Reading, text: str, setting: Setting, refusal: Exception) -> bool:
    """Whether to propose a few scores. A question of the grammar's own is more to the point."""
    asks = isinstance(refusal, Unclear) and refusal.choices and refusal.key != "read-unknown"
    if asks or not reading.typed.hand.scores or _has_everyone(reading.typed.hand, setting):
        return False
    if reading.skipped or reading.cost - _MISSING * len(setting.missing(reading.typed.hand)) > 0.8:
        is_new = len(setting.scored) < len(setting.seats)  # A correction gets no wild guesses.
        return is_new and reading.skipped < 2 and looks_like_hand(text, setting.seats)
    return True


def _certain_part(
    text: str, tokens: Sequence[Token], setting: Setting, repairs: Repairs
) -> PartlyRead | None:
    """What is left without the players whose clauses are unreadable, if that is much of a hand."""

    def trusted(at: int) -> list[Repair]:
        return [*(r for r in repairs.starting_at(at) if r.trust), *repairs.giving_up(at)]

    for path in _paths(tokens, trusted):
        dropped = [repair for repair in path if repair in repairs.giving_up(repair.first)]
        try:
            typed = setting.read(_rewritten(text, tokens, path))
        except (Unclear, TwoClosers):
            continue
        hand, unread = typed.hand, {p for r in dropped for p in tokens[r.first].players}
        # The part must not finish a hand that was begun earlier: something is still unread.
        is_open = setting.missing(hand) and unread.isdisjoint({*hand.scores, *setting.scored})
        if dropped and is_open and (hand.zeros or len(hand.scores) > 1):
            first = dropped[0]
            return PartlyRead(typed, text[tokens[first.first].start : tokens[first.last].end])
    return None


def _readings(
    text: str, tokens: Sequence[Token], setting: Setting, repairs: Callable[[int], list[Repair]]
) -> list[Reading]:
    """The cheapest reading and its close rivals, each with a different result."""
    found: list[Reading] = []
    for path in _paths(tokens, repairs):
        cost = sum(repair.cost for repair in path)
        if found and cost > found[0].cost + _reach(found[0]):
            continue
        nicknames = {
            text[tokens[r.first].start : tokens[r.last].end]: r.text for r in path if r.nickname
        }
        trust = min((repair.trust for repair in path), default=Trust.ALWAYS)
        skipped = sum(repair.skipped for repair in path)
        # One kind of guess at a time: with all of them together, any sentence is a hand.
        asked = () if nicknames else _QUESTIONS[:1] if skipped else _QUESTIONS
        if nicknames and skipped > len(setting.seats) - 2:
            continue
        for typed, extra in _read(_rewritten(text, tokens, path), setting, asked):
            if extra and (len(typed.hand.zeros) > 1 or setting.missing(typed.hand)):
                continue
            reading = Reading(
                typed, cost + extra, Trust.NEVER if extra else trust, skipped, nicknames
            )
            found.append(_judged(reading, setting))
        found.sort(key=lambda reading: reading.cost)
    distinct: dict[str, Reading] = {}
    for reading in found:
        rival = reading.cost <= found[0].cost + _reach(found[0])
        if rival and reading.nicknames.keys() == found[0].nicknames.keys():
            distinct.setdefault(reading.label, reading)
    return list(distinct.values())[
        : len(setting.seats) if found and found[0].nicknames else _OFFERED
    ]


def _reach(best: Reading) -> float:
    """How much dearer a reading may be, and still be offered. A name may be anyone's."""
    return 3 * _RIVAL if best.nicknames else _RIVAL


def _read(
    text: str, setting: Setting, asked: Sequence[str], depth: int = 2
) -> Iterator[tuple[Typed, float]]:
    """Read a rewrite. Where the grammar asks, try its first answers, at a cost."""
    try:
        yield setting.read(text), 0
    except TwoClosers:
        return
    except Unclear as unclear:
        if unclear.key in asked:
            for rank, (_, answered) in enumerate(unclear.choices[:depth]):
                for typed, cost in _read(answered, setting, asked, depth - 1):
                    yield typed, cost + _CHOICE + rank / 10


def _judged(reading: Reading, setting: Setting) -> Reading:
    """Add the cost of being unlike a whole hand. A lone player left out is taken to have closed."""
    hand = reading.typed.hand
    missing = setting.missing(hand)
    if len(missing) == 1 and not hand.zeros and not setting.scored and len(hand.scores) > 1:
        closed = replace(reading.typed, hand=hand.updated(Hand({missing[0]: CLOSED}, missing[0])))
        if reading.trust is not Trust.ALWAYS and not reading.nicknames:
            reading = replace(
                reading, typed=closed, cost=reading.cost + _UNSAID_CLOSER, trust=Trust.NEVER
            )
            hand, missing = closed.hand, []
    cost = reading.cost + _MISSING * len(missing)
    if len(hand.zeros) > 1 or (not hand.zeros and _has_everyone(hand, setting)):
        cost += _NO_CLOSER
    order = [*setting.seats, *setting.others]
    scores = {player: hand.scores[player] for player in order if player in hand.scores}
    return replace(
        reading, typed=replace(reading.typed, hand=replace(hand, scores=scores)), cost=cost
    )


Path = tuple[Repair, ...]


def _paths(tokens: Sequence[Token], repairs: Callable[[int], list[Repair]]) -> list[Path]:
    """The most promising ways to repair the whole text, by a beam search from left to right."""
    width = min(60, _WORK // (len(tokens) + 1))
    reached: list[list[tuple[float, Path]]] = [[(0, ())], *([] for _ in tokens)]
    for at, token in enumerate(tokens):
        best = sorted(reached[at], key=lambda pair: pair[0])[:width]
        if token.kind not in UNREADABLE:
            reached[at + 1] += best
        for repair in repairs(at) if best else ():
            # Naming one more player is likely to spare the cost of leaving them out.
            cost = repair.cost - (
                _MISSING / 2 if repair.player and token.kind is Kind.UNKNOWN else 0
            )
            reached[repair.last + 1] += [
                (spent + cost, (*path, repair))
                for spent, path in best
                if not repair.player or all(r.player != repair.player for r in path)
            ]
    return [path for _, path in sorted(reached[-1], key=lambda pair: pair[0])[:width]]


def _rewritten(text: str, tokens: Sequence[Token], path: Path) -> str:
    for repair in reversed(path):
        text = (
            f"{text[: tokens[repair.first].start]} {repair.text} {text[tokens[repair.last].end :]}"
        )
    return f"{text}; x2" if any(repair.doubles for repair in path) else text
