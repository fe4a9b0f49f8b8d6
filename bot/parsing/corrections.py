"""Reads a message that says a score was wrong, or takes a hand back.

People say this in too many ways for a grammar, so the reader looks for parts, in any order: what
to do, in which hand, to whom and by how much. Other words are passed over, as long as they are few.
That is safe because the result is only ever a proposal.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from bot.parsing.correction_cues import (
    Cue,
    hand_number,
    mark_written,
    read_cues,
    roles_of,
    with_sender,
)
from bot.parsing.request_words import Word, is_question
from core.game.hand import CLOSED, SAT_OUT, UNOPENED, Hand, Score
from core.game.state import Game

RepairKind = Literal["set", "adjust", "swap", "insert", "penalty", "reenter", "delete", "undo"]

# Any of these shows that the message is about a mistake.
_SURE = ("wrong", "should", "remove", "swap", "void")
# Each of these that a message has lets two unknown words pass.
_TELLING = (
    *(*_SURE, "add", "subtract", "forgot", "excess", "twice", "penalty"),
    *("apology", "not", "wrote", "last", "last-but-one", "hand", "points"),
)
_SIGNS = {"more": 1, "forgot": 1, "less": -1, "excess": -1}


@dataclass(frozen=True)
class Repair:
    """A change to the sheet, as far as it is known. What is missing can be asked for."""

    kind: RepairKind
    number: int = 0  # Of the hand.
    players: tuple[str, ...] = ()
    scores: tuple[Score, ...] = ()  # One for each player, or for each hand that a player missed.
    points: int = 0  # To add, or if negative to take away.
    in_hand: bool | None = None
    names_hand: bool = False  # The words say which hand, by its number or as the last.
    # Whether the scores may be those of the next hand instead.
    as_next: Literal["no", "perhaps", "probably"] = "no"

    @property
    def hand(self) -> Hand:
        return Hand(dict(zip(self.players, self.scores, strict=False)), in_hand=bool(self.in_hand))


def read_repair(
    text: str, words: Sequence[Word], game: Game, me: str | None, fixing: int = 0
) -> Repair | None:
    """The repair that the text asks for, if any.

    `me` is the sender's seat, and `fixing` the hand that is known to be wrong, as after /fix 2.
    """
    cues = read_cues(text, words, game.rules)
    if not cues or (is_question(words) and not roles_of(" ".join(w.text for w in words[:3]))):
        return None
    if fixing:
        known = [Cue(frozenset({"wrong", "hand"}), -1), Cue(frozenset({"ordinal"}), -1, fixing)]
        cues = [*known, *cues]
    message = _Message(cues, game, me, asks="?" in text)
    unknown = sum(cue.is_a("unknown") for cue in message.cues)
    allowed = 2 * sum(map(message.has, _TELLING)) + 2 * (message.is_sure and bool(message.values))
    if unknown > allowed or message.has("talk"):
        return None
    return (
        message.late_reentry()
        or message.penalty()
        or message.insertion()
        or message.swap()
        or message.adjustment()
        or message.new_scores()
        or message.removal()
        or message.complaint()
    )


class _Message:
    """A message's parts, and a method for each kind of repair that they may add up to."""

    def __init__(self, cues: list[Cue], game: Game, me: str | None, *, asks: bool) -> None:
        self.game, self.me, self.asks = game, me, asks
        self.said_number, cues = hand_number(cues, len(game.hands))
        self.cues = mark_written(with_sender(cues, me))
        self.number = self.said_number or len(game.hands)
        self.values = [cue for cue in self.cues if cue.is_a("value")]
        # Each player once, where they were last named.
        self.players = [*dict.fromkeys(c.player for c in reversed(self.cues) if c.player)][::-1]
        self.is_sure = self.has(*_SURE) or any(cue.denied for cue in self.values)
        self.names_hand = bool(self.said_number) or self.has("last")
        self.scores, self.wrong = self._scores()

    def has(self, *roles: str) -> bool:
        return any(cue.is_a(*roles) and not cue.denied for cue in self.cues)

    def denies(self, *roles: str) -> bool:
        return any(cue.is_a(*roles) and cue.denied for cue in self.cues)

    def late_reentry(self) -> Repair | None:
        late = [p for p in self.players or [self.me or ""] if p and self._may_reenter_late(p)]
        if not (self.has("reenter") and len(late) == 1 and len(self.players) < 2):
            return None
        counts = [Score(cue.value) for cue in self.values]
        fits = len(counts) == len(self.game.hands_since_scoring(late[0]))
        return Repair("reenter", players=(late[0],), scores=tuple(counts) if fits else ())

    def penalty(self) -> Repair | None:
        if (
            not self.has("penalty")
            or len(self.scores) > 1
            or len(self.values) > 1
            or self.denies("opened")
        ):
            return None
        players = self._subjects()
        points = self.values[0].value if self.values else 0
        if players and self.has("subtract", "remove"):
            points = -(points or self.game.penalty_points(players[0]))
        elif not points and (self.asks or self.has("unknown", "remove")):
            return None
        return Repair("penalty", players=players[:1], points=points)

    def insertion(self) -> Repair | None:
        number = self.said_number
        placed = self.has("insert", "forgot", "add") and (self.has("hand") or number)
        if not (placed or (number and self.has("before", "after"))):
            return None
        number = number + 1 if number and self.has("after") else number
        if self.has("before") and self.has("last"):
            number = len(self.game.hands)
        if number > len(self.game.hands) or self.has("wrong", "should", "remove", "points") > bool(
            self.has("forgot", "insert")
        ):
            return None
        if not (self.scores or self.players or self.values):
            is_meant = self.has("insert", "forgot", "add") and not self.has("unknown", "doubled")
            return Repair("insert", number) if is_meant and self.game.hands else None
        if not number or len(self.scores) < max(2, len(self._recorded(number))):
            return None
        return replace(self._with_scores("insert"), number=number)

    def swap(self) -> Repair | None:
        recorded, players = self._recorded(self.number), self.players
        closers = [p for p, score in recorded.items() if score == CLOSED]
        if len(self.scores) > 1 and not self._repeats_the_sheet():
            return None  # It gives the right scores itself.
        if self.has("swap") and not self.has("other-thing"):
            values = {cue.value for cue in self.values}
            owners = [p for p, score in recorded.items() if score.count in values]
            others = [p for p in recorded if p not in closers or len(recorded) == 2]
            if len(players) < 2 and self.has("unknown") and not self.has("points", "hand", "last"):
                return None
            for more in (owners, [self.me] if players and self.me else [], others):
                if len(players) < 2 and len(both := [*dict.fromkeys([*players, *more])]) == 2:
                    players = both
        elif [*self.scores.values()] == [CLOSED] and (self.is_sure or self.denies("player")):
            players = [
                *dict.fromkeys(filter(None, [*self.scores, *closers]))
            ]  # Someone else closed.
            if len(players) != 2 or sum(cue.is_a("unknown") for cue in self.cues) > 1:
                return None
        elif not (len(players) == 2 and self.denies("player", "closed") and self._is_of_scores()):
            return None
        return Repair("swap", self.number, tuple(players[:2])) if recorded else None

    def adjustment(self) -> Repair | None:
        if len(self.scores) != 1 or self.denies("add", "subtract") or self._is_replacement():
            return None
        for clause in dict.fromkeys(cue.clause for cue in self.values):
            cues = [cue for cue in self.cues if cue.clause == clause and not cue.denied]
            verb = next((cue for cue in cues if cue.is_a("add", "subtract")), None)
            amounts = [cue for cue in cues if cue.is_a("value")]
            if verb and amounts and all(cue.is_a("card") for cue in amounts[1:]):
                amount = amounts[0]
                if any(cue.is_a("past", "should") for cue in cues[1 : cues.index(amount)]):
                    continue  # As in "togli l'ultima che Bruno aveva 35".
                sign = 1 if verb.is_a("add") else -1
                return self._adjusted(amount.value * sign, "perhaps" if sign > 0 else "no")
        # "Bruno had another king" adds to his count, unless the text goes on to give the new one.
        parts = [c for c in self.cues if c.is_a("value", "unknown", "wrong", "should", *_SIGNS)]
        signs = {
            value: next(sign for role, sign in _SIGNS.items() if role in other.roles)
            * (-1 if self.has("wrote") and other.is_a("more", "less") else 1)
            for pair in pairwise(parts)
            for value, other in (pair, pair[::-1])
            if value.is_a("value") and other.is_a(*_SIGNS) and value.clause == other.clause
        }
        only_a_sign = all(c.is_a("plus", "player", "value", "points") for c in self.cues)
        is_close = (
            self.game.rules.pays_closer and self.has("less") and not self.has("points", "wrote")
        )
        if len(signs) != 1 or only_a_sign or is_close or self.has("closed"):
            return None
        [(amount, sign)] = signs.items()
        if any(cue != amount and not cue.is_a("card") for cue in self.values):
            return None
        return self._adjusted(amount.value * sign, "no")

    def new_scores(self) -> Repair | None:
        repair, game = self._with_scores("set"), self.game
        if not (repair.scores or repair.in_hand is not None) or self.said_number > len(game.hands):
            return None
        if self.has("remove") and (not repair.players or self._repeats_the_sheet()):
            return None
        for player, wrong in self.wrong.items():
            right = self.scores.get(player, SAT_OUT).count
            held = [h.number for h in game.hands if _count(h.hand, player) == wrong.value]
            if held and not self.names_hand:
                repair = replace(repair, number=held[-1])
            elif right and (wrong.is_a("card") or wrong.value == game.totals.get(player)) > bool(
                held
            ):
                return Repair("adjust", self.number, (player,), points=right - wrong.value)
        recorded = self._recorded(repair.number)
        takes_back = any(
            Score(w.value) == recorded.get(p) for p, w in self.wrong.items() if w.value
        )
        if len(self.scores) >= max(2, len(game.playing) - 1) and not game.over:
            return self._whole_hand(repair, takes_back)
        if takes_back or self.said_number or self._is_outside_scores(*_SURE):
            return repair if repair.players or not self.has("unknown") else None
        return repair if self.is_sure and not self.has("unknown") else self._hinted(repair)

    def _whole_hand(self, repair: Repair, takes_back: bool) -> Repair | None:
        """Everyone's scores are the next hand, unless something ties them to one on the sheet."""
        counts = {score.count for score in self._recorded(repair.number).values()}
        shares_a_count = any(s.count and s.count in counts for s in self.scores.values())
        first = next(at for at, cue in enumerate(self.cues) if _score(cue))
        opens_with = {role for cue in self.cues[:first] if not cue.denied for role in cue.roles}
        is_marked = self._is_outside_scores(*_SURE) or "apology" in opens_with
        if takes_back or self.said_number or (is_marked and shares_a_count):
            return replace(repair, as_next="perhaps")
        if opens_with.isdisjoint(_SURE):
            return None
        is_of_last = self.has("last", "remove", "should", "past") or "wrong" in opens_with
        return replace(repair, as_next="perhaps" if is_of_last else "probably")

    def _hinted(self, repair: Repair) -> Repair | None:
        """ "Sorry, Bruno 35" and "Bruno had 35" may as well begin the next hand."""
        unknown = sum(cue.is_a("unknown") for cue in self.cues)
        is_sorry = self.cues[0].is_a("apology")
        hints = sum([is_sorry, self.has("last"), self.has("past"), self.has("forgot")])
        if self.asks or self.has("other-thing") or unknown > 2 * (hints - 1) + is_sorry:
            return None
        if not hints or (self.wrong and not is_sorry):
            return None
        if CLOSED in repair.scores and not (is_sorry or self._repeats_the_sheet()):
            return None
        is_whose = repair.players or is_sorry or self.has("last")
        return replace(repair, as_next="perhaps" if repair.players else "no") if is_whose else None

    def removal(self) -> Repair | None:
        of_a_hand = self.names_hand or self.has("hand", "void", "twice", "points", "wrong")
        takes_away = self.has("subtract") and self.has("away")
        was_repeated = self.has("twice") and self.has("wrote", "hand", "last")
        if not (self.has("remove", "void") or takes_away or was_repeated):
            return None
        if self.has("other-thing") and not self.has("hand"):
            return None
        if self.scores.keys() - {""} and not self._repeats_the_sheet():
            return None
        if (self.has("unknown") or self.players) and not (
            self.names_hand or self.has("hand", "wrong", "wrote", "points")
        ):
            return None
        if self.players and not self.has("hand", "last", "wrong", "wrote", "void"):
            return None
        return Repair("delete", self.number) if of_a_hand and self.number else Repair("undo")

    def complaint(self) -> Repair | None:
        """Something is wrong, and the text does not say what it should be."""
        about_scores = self.names_hand or self.has("hand", "points", "wrote")
        if not self.has("wrong") or self.has("other-thing") or self.values:
            return None
        if (self.has("unknown") or self.players) and not about_scores:
            return None
        return Repair("set", self.said_number)

    def _scores(self) -> tuple[dict[str, Score], dict[str, Cue]]:
        """Each player's score, and the count that it is said to replace. "" is nobody named."""
        given = [at for at, cue in enumerate(self.cues) if _score(cue)]
        named = [p for p in self.players if any(c.player == p and not c.denied for c in self.cues)]
        seats = named or [*self._recorded(self.number)]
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
                held = self._recorded(self.number).get(player, SAT_OUT).count
                wrong[player] = counts.pop(counts[1].value == held)
            outcomes = [cue for cue in cues if not cue.is_a("value")]
            scores[player] = _score((outcomes or counts or cues)[-1]) or SAT_OUT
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
        if self.has("mine") and self.me:
            return self.me
        taken_back = [cue.value for cue in self.values if cue.denied] or [
            cue.value for cue in self.values if len(self.values) == 2
        ]
        owners = [p for p, s in self._recorded(self.number).items() if s.count in taken_back]
        return owners[0] if len(owners) == 1 else (self.has("me") and self.me) or ""

    def _repeats_the_sheet(self) -> bool:
        return self.scores.items() <= self._recorded(self.number).items()

    def _is_outside_scores(self, *roles: str) -> bool:
        """Words between two scores are a second thought about the hand that is being given."""
        scored = [at for at, cue in enumerate(self.cues) if _score(cue)] or [0]
        outside = self.cues[: scored[0]] + self.cues[scored[-1] :]
        return any(cue.is_a(*roles) and not cue.denied for cue in outside)

    def _has_pair(self) -> bool:
        """Whether two bare counts are an old and a new one, not those of two players."""
        return all(cue.value for cue in self.values)

    def _is_replacement(self) -> bool:
        recorded = self._recorded(self.number)
        return any(w.denied or Score(w.value) == recorded.get(p) for p, w in self.wrong.items())

    def _is_of_scores(self) -> bool:
        return bool(self.values) or self.has("points", "closed") or self.denies("closed")

    def _subjects(self) -> tuple[str, ...]:
        """Those to whom an amount applies: its owner, and anyone joined to them by "and"."""
        trios = zip(self.cues, self.cues[1:], self.cues[2:], strict=False)
        joined = [
            (a.player, b.player) for a, j, b in trios if j.is_a("and") and a.player and b.player
        ]
        return joined[0] if joined else tuple(filter(None, [*self.scores][:1] or self.players[:1]))

    def _adjusted(self, points: int, as_next: Literal["no", "perhaps"]) -> Repair | None:
        players = self._subjects()
        if not (players or self.has("points", "hand", "last")) or not self.number:
            return None
        if not players and self.has("unknown"):
            return None
        as_next = "no" if self.names_hand or self.is_sure else as_next
        scores = (Score(points),) * len(players)
        return Repair(
            "adjust", self.number, players, scores, points, None, self.names_hand, as_next
        )

    def _with_scores(self, kind: RepairKind) -> Repair:
        # "Bruno had 35 in hand" says nothing of how the hand was closed.
        of_close = not self.values or self.has("closed")
        roles = ("doubled", "in-hand") if of_close else ("doubled",)
        in_hand = self.has(*roles) and not self.denies("closed")
        said = in_hand if self.has(*roles) or self.denies(*roles) else None
        players = tuple(filter(None, self.scores))
        scores = tuple(s for player, s in self.scores.items() if player or s != CLOSED)
        return Repair(kind, self.number, players, scores, 0, said, self.names_hand)

    def _recorded(self, number: int) -> dict[str, Score]:
        hands = self.game.hands
        return dict(hands[number - 1].hand.scores) if 0 < number <= len(hands) else {}

    def _may_reenter_late(self, player: str) -> bool:
        return self.game.bar_to_reentry(player) == "lapsed"


def _count(hand: Hand, player: str) -> int | None:
    return hand.scores.get(player, SAT_OUT).count


def _score(cue: Cue) -> Score | None:
    if cue.denied:
        return UNOPENED if cue.is_a("opened") else SAT_OUT if cue.is_a("played") else None
    outcomes = {"value": Score(cue.value), "closed": CLOSED, "unopened": UNOPENED}
    outcomes["sat-out"] = SAT_OUT
    return next((score for role, score in outcomes.items() if role in cue.roles), None)
