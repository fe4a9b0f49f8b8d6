"""Reads a hand that is not said in the grammar's own words: as certain, as likely, or in part.

The text is rewritten with the cheapest combinations of `repairs`, and the grammar reads each
rewrite. A reading costs its repairs, plus what makes it unlike a hand: players left out, or no
single closer. So a doubtful word is settled by all the rest of the message.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from heapq import nsmallest
from operator import itemgetter

from bot.i18n import lexicon
from bot.parsing.disambiguate import with_small_aces
from bot.parsing.hands import Typed
from bot.parsing.repairs import UNREADABLE, Repair, Text, Trust, giving_up, repairs_at
from bot.parsing.setting import Setting
from bot.parsing.talk import is_question, is_supposition, looks_like_hand
from bot.parsing.unclear import Unclear, quoted
from bot.parsing.vocabulary import Kind
from core.errors import TwoClosers
from core.game.hand import CLOSED, Hand
from core.game.pairs import Pair

_MAX_TOKENS = 100  # A longer text is no hand with a slip in it.
_WORK = 900  # The tokens that may be read again, over all the rewrites of a text.
_MISSING = 3.0  # The cost of each player who has no score.
_NO_CLOSER = 2.0
_UNSAID_CLOSER = 1.5  # The cost of taking the one player left out for the closer.
_CHOICE = 1.0  # The cost of answering one of the grammar's own questions.
_RIVAL = 0.7  # A reading that costs this much more than the best is no longer offered.
_OFFERED = 3
_QUESTIONS = ("read-no-score", "read-several", "read-how-many", "read-two-readings")

Path = tuple[Repair, ...]  # One repair of a whole text.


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
    text, anyway = re.subn(rf"(?i)[\s,;.]+{lexicon.pattern('arguments.hand.anyway')}\W*$", "", text)
    text, nobody = re.subn(rf"(?i)\b{lexicon.pattern('arguments.hand.nobody-closed')}\b", "", text)
    typed = Typed(Hand(), None, {}) if nobody and not text else _understand(text, setting)
    return replace(typed, anyway=bool(anyway), nobody_closed=bool(nobody))


def _understand(text: str, setting: Setting) -> Typed:
    try:
        return setting.read(text)
    except (Unclear, TwoClosers) as error:
        refusal = error
    search = _Search(text, setting)
    if is_supposition(search.tokens):
        raise refusal
    found = search.readings()
    if found and search.is_certain(found):
        return found[0].typed
    if found and _is_whole(found[0], setting):
        raise Proposal(found)
    if as_sender := _as_sender(text, search.view):
        return as_sender
    if part := search.certain_part():
        raise part
    if found and _is_likely_part(found[0], text, setting, refusal):
        raise Proposal(found)
    raise refusal


def likely_readings(text: str, setting: Setting) -> list[Reading]:
    """The readings of a text that is known to be about scores, however much else it says."""
    return _Search(text, setting).readings()


def _as_sender(text: str, view: Text) -> Typed | None:
    """Take the "I" of an unknown sender for the one seat that a whole hand does not name."""
    named = {player for token in view.tokens for player in token.players}
    unnamed = [seat for seat in view.setting.seats if seat not in named]
    if view.setting.me or not view.speaks or len(unnamed) != 1:
        return None
    setting = replace(view.setting, me=unnamed[0])
    search = _Search(text, setting)
    if not (found := [reading for reading in search.readings() if _is_whole(reading, setting)]):
        return None
    is_pair = isinstance(setting.me, Pair)  # The count may be only one partner's.
    if not is_pair and search.is_certain(found) and len(found[0].typed.hand.zeros) == 1:
        return found[0].typed
    raise Proposal(found)


def _is_trusted(reading: Reading, setting: Setting) -> bool:
    hand = reading.typed.hand
    if not (_has_everyone(hand, setting) and len(hand.zeros) == 1):
        return reading.trust is Trust.ALWAYS
    return reading.trust >= (Trust.IF_CLOSED if hand.named_closer else Trust.IF_WHOLE)


def _is_whole(reading: Reading, setting: Setting) -> bool:
    """Whether it is a whole hand. Amid talk it needs a closer, unlike "beers: Tom 2, Ann 1"."""
    hand = reading.typed.hand
    if not _has_everyone(hand, setting):
        return False
    # Each count makes it less likely that the text is only talk.
    counts = len(hand.scores) - len(hand.zeros)
    return not reading.skipped or (bool(hand.zeros) and reading.cost <= 2.6 * counts)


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


class _Search:
    """Tries the rewrites of one text, the most promising first, within a fixed amount of work."""

    def __init__(self, text: str, setting: Setting) -> None:
        self.tokens = setting.tokenize(text)
        self._text = with_small_aces(text, self.tokens)  # A rewrite is no longer all in capitals.
        self._setting = setting
        self.view = Text(self.tokens, setting)
        self._width = _WORK // max(len(self.tokens), 15) if len(self.tokens) <= _MAX_TOKENS else 0
        self._repairs_at = cache(partial(repairs_at, self.view))
        self._reads_left = 0

    def readings(self) -> list[Reading]:
        """The cheapest reading and its close rivals, each with a different result."""
        found: list[Reading] = []
        for path in self._paths(self._repairs_at):
            if not found or sum(repair.cost for repair in path) <= _reach(found[0]):
                found = sorted([*found, *self._readings_of(path)], key=lambda r: r.cost)
        if not found:
            return []
        best, distinct = found[0], dict[str, Reading]()
        for reading in found:
            if reading.cost <= _reach(best) and reading.nicknames.keys() == best.nicknames.keys():
                distinct.setdefault(reading.label, reading)
        return list(distinct.values())[: len(self._setting.seats) if best.nicknames else _OFFERED]

    def is_certain(self, found: Sequence[Reading]) -> bool:
        """Whether the likeliest reading has no close rival, and needs only trusted repairs."""
        best, *rivals = found
        result = self._result(best)
        close = (rival for rival in rivals if rival.cost - best.cost < _RIVAL / 2)
        if is_question(self.tokens) or any(self._result(rival) != result for rival in close):
            return False
        paths = self._paths(lambda at: [repair for repair in self._repairs_at(at) if repair.trust])
        return any(
            self._result(reading) == result and _is_trusted(reading, self._setting)
            for path in paths
            for reading in self._readings_of(path)
        )

    def certain_part(self) -> PartlyRead | None:
        """What is left without the players whose clauses are unreadable, if it is enough."""
        tokens, setting = self.tokens, self._setting
        clauses = {at: clause for at in range(len(tokens)) if (clause := giving_up(self.view, at))}

        def trusted(at: int) -> list[Repair]:
            sure = [repair for repair in self._repairs_at(at) if repair.trust >= Trust.IF_WHOLE]
            return [*sure, clauses[at]] if at in clauses else sure

        for path in self._paths(trusted) if clauses else ():
            dropped = [repair for repair in path if repair is clauses.get(repair.first)]
            unread = {player for repair in dropped for player in tokens[repair.first].players}
            for typed, _ in self._read(self._rewritten(path)) if dropped else ():
                hand = typed.hand
                # An earlier score must not stand in for the one that could not be read.
                is_open = setting.missing(hand) and unread.isdisjoint(
                    {*hand.scores, *setting.scored}
                )
                if is_open and (hand.zeros or len(hand.scores) > 1):
                    return PartlyRead(typed, self._words(dropped[0]))
        return None

    def _result(self, reading: Reading) -> object:
        """What a reading comes to. "Unopened, 100" and "unopened" may come to the same."""
        hand = reading.typed.hand
        unopened = {player: score.unopened for player, score in hand.scores.items()}
        return hand.points(self._setting.rules), hand.closer, hand.in_hand, unopened

    def _paths(self, repairs: Callable[[int], list[Repair]]) -> list[Path]:
        """The most promising ways to repair the whole text, by a beam search from the left."""
        self._reads_left = self._width
        reached: list[list[tuple[float, Path]]] = [[(0, ())], *([] for _ in self.tokens)]
        for at, token in enumerate(self.tokens):
            best = nsmallest(self._width, reached[at], key=itemgetter(0))
            if token.kind not in UNREADABLE:
                reached[at + 1] += best
            for repair in repairs(at) if best else ():
                # Naming one more player may well spare the cost of leaving them out.
                promise = _MISSING / 2 if repair.player and token.kind is Kind.UNKNOWN else 0
                reached[repair.last + 1] += [
                    (spent + repair.cost - promise, (*path, repair))
                    for spent, path in best
                    if not repair.player or all(r.player != repair.player for r in path)
                ]
        return [path for _, path in nsmallest(self._width, reached[-1], key=itemgetter(0))]

    def _readings_of(self, path: Path) -> Iterator[Reading]:
        cost, skipped = sum(r.cost for r in path), sum(r.skipped for r in path)
        trust = min((repair.trust for repair in path), default=Trust.ALWAYS)
        if skipped and any(repair.vague for repair in path):
            trust = Trust.NEVER
        nicknames = {self._words(repair): repair.text for repair in path if repair.nickname}
        # One kind of guess at a time: with all of them together, any sentence is a hand.
        if nicknames and skipped > len(self._setting.seats) - 2:
            return
        questions = () if nicknames else _QUESTIONS[:1] if skipped else _QUESTIONS
        for typed, extra in self._read(self._rewritten(path), questions):
            if not all(repair.claim(typed.hand) for repair in path if repair.claim):
                continue
            if not extra:
                yield _judged(Reading(typed, cost, trust, skipped, nicknames), self._setting)
            elif len(typed.hand.zeros) < 2 and not self._setting.missing(typed.hand):
                yield _judged(Reading(typed, cost + extra, Trust.NEVER, skipped, {}), self._setting)

    def _read(
        self, text: str, questions: Sequence[str] = (), depth: int = 2
    ) -> Iterator[tuple[Typed, float]]:
        """Read a rewrite. If the grammar asks one of these questions, try its answers."""
        if not self._reads_left:
            return
        self._reads_left -= 1
        try:
            yield self._setting.read(text, effort=0), 0
        except TwoClosers:
            return
        except Unclear as unclear:
            answers = unclear.choices[:depth] if unclear.key in questions else ()
            for rank, (_, answered) in enumerate(answers):
                for typed, cost in self._read(answered, questions, depth - 1):
                    yield typed, cost + _CHOICE + rank / 10

    def _rewritten(self, path: Path) -> str:
        text = self._text
        for repair in reversed(path):
            start, end = self.tokens[repair.first].start, self.tokens[repair.last].end
            text = f"{text[:start]} {repair.text} {text[end:]}"
        return f"{text}; x2" if any(repair.doubles for repair in path) else text

    def _words(self, repair: Repair) -> str:
        """The words that it replaces, as they were typed."""
        return self._text[self.tokens[repair.first].start : self.tokens[repair.last].end]


def _reach(best: Reading) -> float:
    """The most that a reading may cost, and be offered beside the best. A name may be anyone's."""
    return best.cost + (3 * _RIVAL if best.nicknames else _RIVAL)


def _judged(reading: Reading, setting: Setting) -> Reading:
    """Put its scores in seat order, and add the cost of being unlike a whole hand."""
    hand, cost, trust = reading.typed.hand, reading.cost, reading.trust
    missing = setting.missing(hand)
    # A reading that needs a tap anyway may as well propose that the one player left out closed.
    needs_tap = trust is not Trust.ALWAYS and not reading.nicknames and not setting.scored
    if (
        needs_tap
        and len(missing) == 1
        and len(hand.scores) > max(1, reading.skipped)
        and not hand.zeros
    ):
        hand = hand.updated(Hand({missing[0]: CLOSED}, missing[0]))
        cost, trust = cost + _UNSAID_CLOSER, Trust.NEVER
    cost += _MISSING * len(setting.missing(hand))
    if len(hand.zeros) > 1 or (not hand.zeros and _has_everyone(hand, setting)):
        cost += _NO_CLOSER
    scores = {p: hand.scores[p] for p in (*setting.seats, *setting.others) if p in hand.scores}
    typed = replace(reading.typed, hand=replace(hand, scores=scores))
    return replace(reading, typed=typed, cost=cost, trust=trust)
