"""Works out from a correction's cues which hand it means, whose scores it gives, and which
counts it takes back."""

from collections.abc import Iterator
from dataclasses import replace

from bot.parsing.cues import Cue
from core.game.hand import SAT_OUT, Score
from core.game.state import Game

# Any of these roles shows that a message is about a mistake.
SURE = ("wrong", "should", "remove", "swap", "void")


class Parts:
    """What a message says, in the light of the game. `me` is the sender's seat."""

    def __init__(self, cues: list[Cue], game: Game, me: str | None, *, asks: bool) -> None:
        self.game, self.me, self.asks = game, me, asks
        self.named_number, cues = _hand_number(cues, len(game.hands))
        self.cues = _with_sender(_without_remarks(cues), me)
        self.unknown = sum(cue.is_a("unknown") for cue in self.cues)
        self.values = [cue for cue in self.cues if cue.is_a("value")]
        self.players = [*dict.fromkeys(cue.player for cue in self.cues if cue.player)]
        self.is_sure = self.has(*SURE) or self.denies("value")
        self.names_hand = bool(self.named_number) or self.has("last")
        self.number = self.named_number or len(game.hands)
        self.recorded = self.scores_in(self.number)
        self.scores: dict[str, Score] = {}  # By player, or under "" if the text does not say whose.
        self.replaced: dict[str, Cue] = {}  # The counts that those are said to replace.
        for player, given in self._by_owner().items():
            self._settle(player, given)

    def has(self, *roles: str) -> bool:
        return any(cue.is_a(*roles) and not cue.denied for cue in self.cues)

    def denies(self, *roles: str) -> bool:
        return any(cue.is_a(*roles) and cue.denied for cue in self.cues)

    def has_outside_scores(self, *roles: str) -> bool:
        """Words between two scores are a second thought about the hand that is being given."""
        scored = [at for at, cue in enumerate(self.cues) if cue.score] or [0]
        outside = self.cues[: scored[0]] + self.cues[scored[-1] :]
        return any(cue.is_a(*roles) and not cue.denied for cue in outside)

    def scores_in(self, number: int) -> dict[str, Score]:
        hands = self.game.hands
        return dict(hands[number - 1].hand.scores) if 0 < number <= len(hands) else {}

    def quotes(self, number: int) -> bool:
        """Whether a count that the text replaces is in this hand."""
        recorded = self.scores_in(number)
        return any(Score(old.value) == recorded.get(p) for p, old in self.replaced.items())

    @property
    def repeats_the_sheet(self) -> bool:
        return self.scores.items() <= self.recorded.items()

    @property
    def takes_back(self) -> bool:
        """Whether it quotes a count of the hand, to replace it or to give it to another player."""
        theirs = {self.recorded.get(player) for player in self.scores}
        is_shuffled = len(self.values) > 1 and theirs == set(self.scores.values())
        is_moved = self.denies("player") or (is_shuffled and not self.repeats_the_sheet)
        return self.quotes(self.number) or (is_moved and self.has("past"))

    @property
    def subjects(self) -> tuple[str, ...]:
        """Those to whom an amount applies: its owner, and anyone joined to them by "and"."""
        for before, cue, after in _neighbours(self.cues):
            if cue.is_a("and") and before.player and after.player:
                return before.player, after.player
        return tuple(filter(None, [*self.scores][:1] or self.players[:1]))

    def _by_owner(self) -> dict[str, list[Cue]]:
        """Each player's scores and denied counts. One score for each goes by their order."""
        given = [at for at, cue in enumerate(self.cues) if cue.score]
        named = [cue.player for cue in reversed(self.cues) if cue.player and not cue.denied]
        seats = [*dict.fromkeys(named)][::-1] or [*self.recorded]
        is_old_and_new = not named and len(given) == 2 and all(c.value for c in self.values)
        fits = len(given) == len(seats) > 1 and not is_old_and_new
        in_order = dict(zip(given, seats, strict=True)) if fits else {}
        owned: dict[str, list[Cue]] = {}
        for at, cue in enumerate(self.cues):
            if cue.score or cue.is_a("value"):
                owned.setdefault(in_order.get(at) or self._owner(at), []).append(cue)
        return owned

    def _owner(self, at: int) -> str:
        """Whose a score is: the player named nearest to it, by preference before it."""
        clause = self.cues[at].clause
        named = [(place, c) for place, c in enumerate(self.cues) if c.player and not c.denied]
        if named:
            nearest = min(named, key=lambda n: (n[1].clause != clause, n[0] > at, abs(n[0] - at)))
            return nearest[1].player
        me = "" if self.has("stranger") else self.me
        says_i_had = any(
            had.is_a("past") and count.is_a("value") and (who.is_a("me") or had.is_a("me"))
            for who, had, count in _neighbours(self.cues)
        )
        if me and (says_i_had or self.has("mine")):
            return me
        quoted = [cue.value for cue in self.values if cue.denied or len(self.values) == 2]
        owners = [player for player, score in self.recorded.items() if score.count in quoted]
        return owners[0] if len(owners) == 1 else (self.has("me") and me) or ""

    def _settle(self, player: str, given: list[Cue]) -> None:
        """Tell a player's old count from the new. The sheet outweighs a "not", since the 35 of
        "I wrote 30 instead of 35" is right."""
        counts = [cue for cue in given if cue.roles == {"value"}]
        partners = {cue.partner for cue in self.cues if cue.player == player and cue.partner}
        if len(partners) == len(given) == 2 and all(cue.value and cue.score for cue in given):
            self.scores[player] = Score(sum(cue.value for cue in given))
            return
        held = self.recorded.get(player, SAT_OUT).count
        quoted = [cue for cue in counts if cue.value == held] if len(counts) == 2 else []
        denied = [cue for cue in given if cue.is_a("value") and cue.denied]
        if old := quoted or denied or (counts[:1] if len(counts) == 2 else []):
            self.replaced[player] = old[0]
        rest = [replace(c, denied=False) if c in counts else c for c in given if c not in old[:1]]
        counts = [cue for cue in rest if cue.roles == {"value"}]
        outcomes = [cue for cue in rest if not cue.is_a("value")]
        if rest and (score := (outcomes or counts or rest)[-1].score):
            if score.unopened and counts and isinstance(self.game.rules.unopened, str):
                score = Score(counts[-1].value, unopened=True)
            self.scores[player] = score


def _hand_number(cues: list[Cue], hands: int) -> tuple[int, list[Cue]]:
    """The first hand that the cues name by its number, or 0, and the cues without such numbers."""
    numbers, rest = list[int](), list[Cue]()
    is_alone = sum(cue.is_a("value", "player", "me", "mine") for cue in cues) == 1
    for before, cue, after in _neighbours(cues):
        introduced = before.is_a("hand", "at", "before", "after") and before.clause == cue.clause
        if len(numbers) == 1 and before.is_a("and"):  # As in "between hands 1 and 2".
            introduced = any(earlier.is_a("after") for earlier in rest)
        # The 5 of "last hand 5" and of "had in hand 5" is a count.
        is_figure = cue.roles == {"value"} and not any(c.is_a("last", "past") for c in rest[-2:])
        is_figure &= 0 < cue.value <= hands + 1 or (is_alone and before.is_a("hand"))
        stands_alone = cue.is_a("definite") and not after.is_a("unknown")  # "Delete the first".
        is_placed = introduced or stands_alone or after.is_a("hand", "points")
        if (introduced and is_figure) or (is_placed and cue.is_a("ordinal")):
            numbers.append(cue.value)
        else:
            rest.append(cue)
            numbers += [hands - 1] if cue.is_a("last-but-one") else []
    return max(0, numbers[0]) if numbers else 0, rest


def _with_sender(cues: list[Cue], me: str | None) -> list[Cue]:
    """Name the sender where a score is theirs: not the "I" of "I miscounted, Bruno had 35"."""

    def is_sender(before: Cue, cue: Cue, after: Cue) -> bool:
        return cue.is_a("me", "mine") and (
            before.is_a("and", "not")
            or after.is_a("value", "closed", "past", "should", "and", "not")
            or (cue.is_a("mine") and after.is_a("points", "player", "me"))
        )

    if not (me and any(cue.player for cue in cues)):
        return cues
    return [replace(c, player=me) if is_sender(b, c, a) else c for b, c, a in _neighbours(cues)]


def _without_remarks(cues: list[Cue]) -> list[Cue]:
    """Drop the unknown words of a clause that only explains: "the cat walked on it, undo"."""
    parts = ("value", "closed", "remove", "subtract", "swap", "penalty", "wrong", "forgot")
    telling = {cue.clause for cue in cues if cue.is_a(*parts)} or {cue.clause for cue in cues}
    return [cue for cue in cues if cue.clause in telling or not cue.is_a("unknown", "other-thing")]


def _neighbours(cues: list[Cue]) -> Iterator[tuple[Cue, Cue, Cue]]:
    return zip([Cue(), *cues], cues, [*cues[1:], Cue()], strict=False)
