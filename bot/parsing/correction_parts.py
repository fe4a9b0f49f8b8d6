"""Works out from a correction's cues which hand it means, whose scores it gives, and which
counts it takes back."""

from collections.abc import Container, Iterator
from dataclasses import replace

from bot.parsing.correction_cues import Cue
from core.game.hand import CLOSED, SAT_OUT, UNOPENED, Score
from core.game.state import Game

# Any of these roles shows that a message is about a mistake.
SURE = ("wrong", "should", "remove", "swap", "void")


class Parts:
    """What a message says, in the light of the game. `me` is the sender's seat."""

    def __init__(self, cues: list[Cue], game: Game, me: str | None, *, asks: bool) -> None:
        self.game, self.me, self.asks = game, me, asks
        self.named_number, cues = _hand_number(cues, len(game.hands))
        counts = {score.count for scored in game.hands for score in scored.hand.scores.values()}
        self.cues = _mark_written(_with_sender(_without_remarks(cues), me), counts)
        self.unknown = sum(cue.is_a("unknown") for cue in self.cues)
        self.number = self.named_number or len(game.hands)
        self.values = [cue for cue in self.cues if cue.is_a("value")]
        # Each player once, where they were last named.
        self.players = [*dict.fromkeys(c.player for c in reversed(self.cues) if c.player)][::-1]
        self.is_sure = self.has(*SURE) or any(cue.denied for cue in self.values)
        self.names_hand = bool(self.named_number) or self.has("last")
        self.scores, self.wrong = self._scores()

    def has(self, *roles: str) -> bool:
        return any(cue.is_a(*roles) and not cue.denied for cue in self.cues)

    def denies(self, *roles: str) -> bool:
        return any(cue.is_a(*roles) and cue.denied for cue in self.cues)

    def takes_back(self, number: int) -> bool:
        """Whether the text quotes a count of this hand, to replace it or give it to another."""
        recorded = self.recorded(number)
        if any(w.value and Score(w.value) == recorded.get(p) for p, w in self.wrong.items()):
            return True
        if self.denies("player") and self.has("past"):  # "Bruno closed, not Anna: she had 30".
            return True
        theirs = {recorded.get(player) for player in self.scores}
        is_shuffled = len(self.values) > 1 and theirs == set(self.scores.values())
        return is_shuffled and self.has("past") and not self.repeats_the_sheet()

    def repeats_the_sheet(self) -> bool:
        return self.scores.items() <= self.recorded(self.number).items()

    def has_outside_scores(self, *roles: str) -> bool:
        """Words between two scores are a second thought about the hand that is being given."""
        scored = [at for at, cue in enumerate(self.cues) if score_of(cue)] or [0]
        outside = self.cues[: scored[0]] + self.cues[scored[-1] :]
        return any(cue.is_a(*roles) and not cue.denied for cue in outside)

    def is_replacement(self) -> bool:
        recorded = self.recorded(self.number)
        return any(w.denied or Score(w.value) == recorded.get(p) for p, w in self.wrong.items())

    def subjects(self) -> tuple[str, ...]:
        """Those to whom an amount applies: its owner, and anyone joined to them by "and"."""
        trios = zip(self.cues, self.cues[1:], self.cues[2:], strict=False)
        joined = [
            (a.player, b.player) for a, j, b in trios if j.is_a("and") and a.player and b.player
        ]
        return joined[0] if joined else tuple(filter(None, [*self.scores][:1] or self.players[:1]))

    def recorded(self, number: int) -> dict[str, Score]:
        hands = self.game.hands
        return dict(hands[number - 1].hand.scores) if 0 < number <= len(hands) else {}

    def _scores(self) -> tuple[dict[str, Score], dict[str, Cue]]:
        """Each player's score, and the count that it is said to replace. "" is nobody named."""
        given = [at for at, cue in enumerate(self.cues) if score_of(cue)]
        named = [p for p in self.players if any(c.player == p and not c.denied for c in self.cues)]
        seats = named or [*self.recorded(self.number)]
        if len(given) == len(seats) > 1 and (named or len(given) > 2 or not self._has_pair()):
            owners = dict(zip(given, seats, strict=True))
        else:
            owners = {at: self._owner(at) for at in given}
        scores: dict[str, Score] = {}
        wrong = {
            self._owner(at): c for at, c in enumerate(self.cues) if c.is_a("value") and c.denied
        }
        for player in dict.fromkeys(owners.values()):
            cues = [self.cues[at] for at in given if owners[at] == player]
            counts = [cue for cue in cues if cue.roles == {"value"}]
            if len(counts) == 2 and player not in wrong:  # "Change Bruno's 30 to 35".
                held = self.recorded(self.number).get(player, SAT_OUT).count
                wrong[player] = counts.pop(counts[1].value == held)
            outcomes = [cue for cue in cues if not cue.is_a("value")]
            scores[player] = score_of((outcomes or counts or cues)[-1]) or SAT_OUT
            if scores[player].unopened and counts and isinstance(self.game.rules.unopened, str):
                scores[player] = Score(counts[-1].value, unopened=True)
        return scores, wrong

    def _owner(self, at: int) -> str:
        """Whose a score is: the player named nearest to it, by preference before it."""
        named = [(place, cue) for place, cue in enumerate(self.cues) if cue.player]
        named = [(place, cue) for place, cue in named if not cue.denied]
        if named:
            clause = self.cues[at].clause
            nearest = min(named, key=lambda n: (n[1].clause != clause, n[0] > at, abs(n[0] - at)))
            return nearest[1].player
        me = "" if self.has("stranger") else self.me
        if self.has("mine") and me:
            return me
        taken_back = [cue.value for cue in self.values if cue.denied] or [
            cue.value for cue in self.values if len(self.values) == 2
        ]
        owners = [p for p, s in self.recorded(self.number).items() if s.count in taken_back]
        return owners[0] if len(owners) == 1 else (self.has("me") and me) or ""

    def _has_pair(self) -> bool:
        """Whether two bare counts are an old and a new one, not those of two players."""
        return all(cue.value for cue in self.values)


def score_of(cue: Cue) -> Score | None:
    if cue.denied:
        return UNOPENED if cue.is_a("opened") else SAT_OUT if cue.is_a("played") else None
    outcomes = {"value": Score(cue.value), "closed": CLOSED, "unopened": UNOPENED}
    outcomes["sat-out"] = SAT_OUT
    return next((score for role, score in outcomes.items() if role in cue.roles), None)


def _hand_number(cues: list[Cue], hands: int) -> tuple[int, list[Cue]]:
    """The first hand that the cues name by its number, or 0, and the cues without such numbers."""
    numbers, rest = list[int](), list[Cue]()
    values = sum(cue.is_a("value") for cue in cues)
    is_alone = values == 1 and not any(cue.is_a("player", "me", "mine") for cue in cues)
    for before, cue, after in _neighbours(cues):
        introduced = before.is_a("hand", "at", "before", "after") and before.clause == cue.clause
        # As in "between hands 1 and 2".
        introduced |= (
            len(numbers) == 1 and before.is_a("and") and any(c.is_a("after") for c in rest)
        )
        # The 5 of "last hand 5" and of "had in hand 5" is a count.
        is_count = any(c.is_a("last") for c in rest[-2:]) or (before.is_a("in-hand") and values < 2)
        is_figure = cue.roles == {"value"} and not is_count
        is_figure &= 0 < cue.value <= hands + 1 or (is_alone and before.is_a("hand"))
        if (introduced and is_figure) or (
            cue.is_a("ordinal") and (introduced or after.is_a("hand", "points"))
        ):
            numbers.append(cue.value)
        else:
            rest.append(cue)
            numbers += [hands - 1] if cue.is_a("last-but-one") else []
    return max(0, numbers[0]) if numbers else 0, rest


def _with_sender(cues: list[Cue], me: str | None) -> list[Cue]:
    """Name the sender where a score is theirs: not the "I" of "I miscounted, Bruno had 35"."""
    named = any(cue.player for cue in cues)
    return [
        replace(cue, player=me)
        if me
        and named
        and cue.is_a("me", "mine")
        and (
            before.is_a("and", "not")
            or after.is_a("value", "closed", "past", "should", "and", "not")
            or (cue.is_a("mine") and after.is_a("points", "player", "me"))
        )
        else cue
        for before, cue, after in _neighbours(cues)
    ]


def _mark_written(cues: list[Cue], on_the_sheet: Container[int | None]) -> list[Cue]:
    """In "I wrote 30 instead of 35" and "from 30 to 35", it is the 30 that is taken back."""
    values = [at for at, cue in enumerate(cues) if cue.roles == {"value"}]
    if len(values) != 2 or any(cue.player for cue in cues[values[0] : values[1]][2:]):
        return cues
    first, second = values
    if cues[first].value not in on_the_sheet:
        return cues
    lead = [cue for cue in cues[:first] if not cue.player][-1:]
    if not (lead and lead[0].is_a("wrote", "from") and lead[0].clause == cues[first].clause):
        return cues
    marked = {first: replace(cues[first], denied=True), second: replace(cues[second], denied=False)}
    return [marked.get(at, cue) for at, cue in enumerate(cues)]


def _without_remarks(cues: list[Cue]) -> list[Cue]:
    """Drop the unknown words of a clause that only explains: "the cat walked on it, undo"."""
    parts = ("value", "closed", "remove", "subtract", "swap", "penalty", "wrong", "forgot")
    telling = {cue.clause for cue in cues if cue.is_a(*parts)}
    return [
        cue
        for cue in cues
        if not cue.is_a("unknown", "other-thing") or cue.clause in telling or not telling
    ]


def _neighbours(cues: list[Cue]) -> Iterator[tuple[Cue, Cue, Cue]]:
    edge = Cue(frozenset())
    return zip([edge, *cues], cues, [*cues[1:], edge], strict=False)
