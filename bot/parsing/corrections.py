"""Reads a message that says a score was wrong, or takes a hand back.

People say this in too many ways for a grammar, so the reader looks for parts, in any order: what
to do, in which hand, to whom and by how much. Other words are passed over, as long as they are few.
That is safe because the result is only ever a proposal.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from bot.parsing.correction_cues import Cue, read_cues, roles_of
from bot.parsing.correction_parts import SURE, Parts, score_of
from bot.parsing.request_words import Word, is_question
from core.game.hand import CLOSED, SAT_OUT, Hand, Score
from core.game.state import Game

RepairKind = Literal["set", "adjust", "swap", "insert", "penalty", "reenter", "delete", "undo"]

# Each of these that a message has lets two unknown words pass.
_TELLING = (
    *(*SURE, "add", "subtract", "forgot", "excess", "twice", "penalty"),
    *("apology", "not", "wrote", "last", "last-but-one", "hand", "points", "more", "less", "past"),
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
    def is_vague(self) -> bool:
        """Whether it says only that something is wrong."""
        return self.kind == "set" and not self.scores and self.in_hand is None

    @property
    def hand(self) -> Hand:
        return Hand(dict(zip(self.players, self.scores, strict=False)), in_hand=bool(self.in_hand))


def read_repair(
    text: str, words: Sequence[Word], game: Game, me: str | None, fixing: int = 0
) -> Repair | None:
    """The repair that the text asks for, if any.

    `me` is the sender's seat, and `fixing` the hand that is known to be wrong, as after /fix 2.
    """
    cues = read_cues(text, words, game)
    if not cues or (is_question(words) and not roles_of(" ".join(w.text for w in words[:3]))):
        return None
    if fixing:
        known = [Cue(frozenset({"wrong", "hand"}), -1), Cue(frozenset({"ordinal"}), -1, fixing)]
        cues = [*known, *cues]
    said = Parts(cues, game, me, asks="?" in text)
    signs = sum(map(said.has, _TELLING)) + said.takes_back(said.number)
    signs += said.is_sure and bool(said.values)
    if said.unknown > 2 * signs or said.has("talk", "restore"):
        return None
    return (
        _late_reentry(said)
        or _penalty(said)
        or _insertion(said)
        or _swap(said)
        or _adjustment(said)
        or _new_scores(said)
        or _removal(said)
        or _complaint(said)
    )


def _late_reentry(said: Parts) -> Repair | None:
    late = [
        p for p in said.players or [said.me or ""] if p and said.game.bar_to_reentry(p) == "lapsed"
    ]
    if not (said.has("reenter") and len(late) == 1 and len(said.players) < 2):
        return None
    counts = [Score(cue.value) for cue in said.values]
    fits = len(counts) == len(said.game.hands_since_scoring(late[0]))
    return Repair("reenter", players=(late[0],), scores=tuple(counts) if fits else ())


def _penalty(said: Parts) -> Repair | None:
    if (
        not said.has("penalty")
        or len(said.scores) > 1
        or len(said.values) > 1
        or said.denies("opened")
    ):
        return None
    players = said.subjects()
    points = said.values[0].value if said.values else 0
    if players and said.has("subtract", "remove"):
        points = -(points or said.game.penalty_points(players[0]))
    elif not points and (said.asks or said.has("unknown", "remove")):
        return None
    return Repair("penalty", players=players[:1], points=points)


def _insertion(said: Parts) -> Repair | None:
    number = said.named_number
    placed = said.has("insert", "forgot", "add") and (said.has("hand") or number)
    if not (placed or (number and said.has("before", "after"))):
        return None
    number = number + 1 if number and said.has("after") else number
    if said.has("before") and said.has("last"):
        number = len(said.game.hands)
    is_correction = said.has("wrong", "should", "remove", "points")
    if number > len(said.game.hands) or (is_correction and not said.has("forgot", "insert")):
        return None
    if not (said.scores or said.players or said.values):
        is_meant = said.has("insert", "forgot", "add") and not said.has("unknown", "doubled")
        return Repair("insert", number) if is_meant and said.game.hands else None
    if not number or len(said.scores) < max(2, len(said.recorded(number))):
        return None
    return replace(_with_scores(said, "insert"), number=number)


def _swap(said: Parts) -> Repair | None:
    recorded, players = said.recorded(said.number), said.players
    closers = [p for p, score in recorded.items() if score == CLOSED]
    if len(said.scores) > 1 and not said.repeats_the_sheet():
        return None  # It gives the right scores itsaid.
    if said.has("swap") and not (said.has("other-thing") or (said.has("remove") and not players)):
        values = {cue.value for cue in said.values}
        owners = [p for p, score in recorded.items() if score.count in values]
        others = [p for p in recorded if p not in closers or len(recorded) == 2]
        if len(players) < 2 and said.unknown and not said.has("points", "hand", "last"):
            return None
        for more in (owners, [said.me] if players and said.me else [], others):
            both = [*dict.fromkeys([*players, *more])]
            if len(players) < 2 and len(both) == 2 and not said.has("stranger"):
                players = both
    elif [*said.scores.values()] == [CLOSED] and (said.is_sure or said.denies("player")):
        # Someone else closed.
        players = [*dict.fromkeys(filter(None, [*said.scores, *closers]))]
        if len(players) != 2 or said.unknown > 1:
            return None
    elif not (len(players) == 2 and _gives_one_the_others(said)):
        return None
    return Repair("swap", said.number, tuple(players[:2])) if recorded else None


def _adjustment(said: Parts) -> Repair | None:
    if len(said.scores) != 1 or said.denies("add", "subtract") or said.is_replacement():
        return None
    for clause in dict.fromkeys(cue.clause for cue in said.values):
        cues = [cue for cue in said.cues if cue.clause == clause and not cue.denied]
        verb = next((cue for cue in cues if cue.is_a("add", "subtract")), None)
        amounts = [cue for cue in cues if cue.is_a("value")]
        if verb and amounts and all(cue.is_a("card") for cue in amounts[1:]):
            amount = amounts[0]
            if any(cue.is_a("past", "should") for cue in cues[1 : cues.index(amount)]):
                continue  # As in "togli l'ultima che Bruno aveva 35".
            sign = 1 if verb.is_a("add") else -1
            return _adjusted(said, amount.value * sign, "perhaps" if sign > 0 else "no")
    return _amount_beside_a_sign(said)


def _amount_beside_a_sign(said: Parts) -> Repair | None:
    """Reads "Bruno had another king", unless the text goes on to give the new count.

    More is less in a complaint about the sheet: "you gave him 5 more".
    """
    parts = [c for c in said.cues if c.is_a("value", "unknown", "wrong", "should", *_SIGNS)]
    signs = {
        value: next(sign for role, sign in _SIGNS.items() if role in other.roles)
        * (-1 if said.has("wrote") and other.is_a("more", "less") else 1)
        for pair in pairwise(parts)
        for value, other in (pair, pair[::-1])
        if value.is_a("value") and other.is_a(*_SIGNS) and value.clause == other.clause
    }
    if not signs and len(said.values) == 1:  # "Bruno had a five that we did not count".
        later = said.cues[said.cues.index(said.values[0]) :]
        signs = {said.values[0]: 1} if any(cue.is_a("forgot") for cue in later) else {}
    only_a_sign = all(c.is_a("plus", "player", "value", "points") for c in said.cues)
    is_close = said.game.rules.pays_closer and said.has("less") and not said.has("points", "wrote")
    if len(signs) != 1 or only_a_sign or is_close or said.has("closed", "other-thing"):
        return None
    [(amount, sign)] = signs.items()
    if any(cue != amount and not cue.is_a("card") for cue in said.values):
        return None
    return _adjusted(said, amount.value * sign, "no")


def _new_scores(said: Parts) -> Repair | None:
    repair, game = _with_scores(said, "set"), said.game
    if not (repair.scores or repair.in_hand is not None) or said.named_number > len(game.hands):
        return None
    if said.has("remove") and (not repair.players or said.repeats_the_sheet()):
        return None
    for player, wrong in said.wrong.items():
        right = said.scores.get(player, SAT_OUT).count
        held = [h.number for h in game.hands if _count(h.hand, player) == wrong.value]
        if held and not said.names_hand:
            repair = replace(repair, number=held[-1])
        elif right and not held and (wrong.is_a("card") or wrong.value == game.totals.get(player)):
            return Repair("adjust", said.number, (player,), points=right - wrong.value)
    if total := _new_total(said):
        return total
    takes_back = said.takes_back(repair.number)
    if len(said.scores) >= max(2, len(game.playing) - 1) and not game.over:
        return _whole_hand(said, repair, takes_back)
    if takes_back or said.named_number or said.has_outside_scores(*SURE):
        return repair if repair.players or not said.unknown or said.has("stranger") else None
    return repair if said.is_sure and not said.unknown else _hinted(said, repair)


def _new_total(said: Parts) -> Repair | None:
    """Reads "Bruno should be on 47" as a change to his last count."""
    totals = [b.value for a, b in pairwise(said.cues) if a.is_a("total") and b in said.values]
    players = said.subjects()
    if not (len(totals) == len(said.values) == len(players) == 1 and said.is_sure):
        return None
    points = totals[0] - said.game.totals[players[0]]
    held = said.recorded(said.number).get(players[0], SAT_OUT).count or 0
    fits = points and held + points > 0 and not said.names_hand
    return Repair("adjust", said.number, players, points=points) if fits else None


def _whole_hand(said: Parts, repair: Repair, takes_back: bool) -> Repair | None:
    """Everyone's scores are the next hand, unless something ties them to one on the sheet."""
    counts = {score.count for score in said.recorded(repair.number).values()}
    shares_a_count = any(s.count and s.count in counts for s in said.scores.values())
    first = next(at for at, cue in enumerate(said.cues) if score_of(cue))
    opens_with = {role for cue in said.cues[:first] if not cue.denied for role in cue.roles}
    is_marked = said.has_outside_scores(*SURE) or "apology" in opens_with
    if takes_back or said.named_number or (is_marked and shares_a_count):
        return replace(repair, as_next="perhaps")
    if opens_with.isdisjoint(SURE):
        return None
    is_of_last = said.has("last", "remove", "should", "past") or "wrong" in opens_with
    return replace(repair, as_next="perhaps" if is_of_last else "probably")


def _hinted(said: Parts, repair: Repair) -> Repair | None:
    """Reads "sorry, Bruno 35" and "Bruno had 35", which may as well begin the next hand."""
    is_sorry = said.cues[0].is_a("apology")
    hints = sum([is_sorry, said.has("last"), said.has("past"), said.has("forgot")])
    hints += said.has("last") and said.has("hand")
    # A number that counts something else, as in "Bruno had 10 beers", takes a second hint.
    hints -= any(a.is_a("value") and b.is_a("unknown") for a, b in pairwise(said.cues))
    if said.asks or said.has("other-thing") or said.unknown > max(0, 2 * hints - 1):
        return None
    if not hints or (said.wrong and not is_sorry):
        return None
    if CLOSED in repair.scores and not (is_sorry or said.repeats_the_sheet()):
        return None
    is_whose = repair.players or is_sorry or said.has("last")
    return replace(repair, as_next="perhaps" if repair.players else "no") if is_whose else None


def _removal(said: Parts) -> Repair | None:
    of_a_hand = said.names_hand or said.has("hand", "void", "twice", "points", "wrong")
    takes_away = said.has("subtract") and said.has("away", "last", "hand") and not said.values
    was_repeated = said.has("twice") and said.has("wrote", "hand", "last")
    if not (said.has("remove", "void") or takes_away or was_repeated):
        return None
    if said.has("other-thing") and not said.has("hand"):
        return None
    if said.scores.keys() - {""} and not said.repeats_the_sheet():
        return None
    has_other_object = any(
        verb.is_a("remove", "subtract") and cue.is_a("unknown", "player")
        for verb, cue in pairwise(said.cues)
    )
    if (has_other_object or said.unknown > 1) and not (
        said.names_hand or said.has("hand", "wrong", "wrote", "points")
    ):
        return None
    if said.players and not said.has("hand", "last", "wrong", "wrote", "void"):
        return None
    if not (of_a_hand and said.number):
        return Repair("undo")
    return Repair("delete", said.number, names_hand=said.names_hand or said.has("hand"))


def _complaint(said: Parts) -> Repair | None:
    """Something is wrong, and the text does not say what it should be."""
    about_scores = said.names_hand or said.has("hand", "points", "wrote")
    if not said.has("wrong") or said.has("other-thing") or said.values:
        return None
    if (said.unknown or said.players) and not about_scores:
        return None
    return Repair("set", said.named_number)


def _gives_one_the_others(said: Parts) -> bool:
    """As in "the 30 was Carla's, not Bruno's" and "you gave me Bruno's points"."""
    if said.denies("closed") or said.denies("player"):
        return bool(said.values) or said.has("points", "closed") or said.denies("closed")
    return said.has("wrote") and said.has("points") and not (said.values or said.has("remove"))


def _adjusted(said: Parts, points: int, as_next: Literal["no", "perhaps"]) -> Repair | None:
    players = said.subjects()
    of_a_count = said.has("points", "hand", "last") and not said.unknown
    # "Add Mario 40" may seat a new player, but "take 5 off Mario" can only be of someone here.
    of_someone = said.has("stranger") and (points < 0 or said.has("points"))
    if not (said.number and (players or of_a_count or of_someone)):
        return None
    as_next = "no" if said.names_hand or said.is_sure else as_next
    scores = (Score(points),) * len(players)
    return Repair("adjust", said.number, players, scores, points, None, said.names_hand, as_next)


def _with_scores(said: Parts, kind: RepairKind) -> Repair:
    # "Bruno had 35 in hand" says nothing of how the hand was closed.
    of_close = not said.values or said.has("closed")
    roles = ("doubled", "in-hand") if of_close else ("doubled",)
    in_hand = said.has(*roles) and not said.denies("closed")
    doubled = in_hand if said.has(*roles) or said.denies(*roles) else None
    players = tuple(filter(None, said.scores))
    scores = tuple(s for player, s in said.scores.items() if player or s != CLOSED)
    return Repair(kind, said.number, players, scores, 0, doubled, said.names_hand)


def _count(hand: Hand, player: str) -> int | None:
    return hand.scores.get(player, SAT_OUT).count
