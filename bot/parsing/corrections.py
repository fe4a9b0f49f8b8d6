"""Reads a message that says a score was wrong, or takes a hand back.

People say this in too many ways for a grammar, so the reader looks for parts, in any order: what
to do, in which hand, to whom and by how much. Other words are passed over, as long as they are few.
That is safe because the result is only ever a proposal.
"""

from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import Literal

from bot.parsing.correction_parts import SURE, Parts
from bot.parsing.cues import cue, read_cues, roles_of
from bot.parsing.hands import Setting
from bot.parsing.scores import Typed
from bot.parsing.words import is_question, split_words
from core.game.hand import CLOSED, SAT_OUT, Hand, Score
from core.game.pairs import Pair
from core.game.state import Game

MAX_TEXT = 300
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

    @classmethod
    def of(cls, kind: RepairKind, number: int, typed: Typed) -> "Repair":
        scores = typed.hand.scores
        return cls(kind, number, (*scores,), (*scores.values(),), in_hand=typed.in_hand)

    @property
    def is_vague(self) -> bool:
        """Whether it says only that something is wrong."""
        return self.kind == "set" and not self.scores and self.in_hand is None

    @property
    def hand(self) -> Hand:
        scores = dict(zip(self.players, self.scores, strict=False))
        return Hand(scores, in_hand=bool(self.in_hand))


def read_repair(text: str, setting: Setting, game: Game, fixing: int = 0) -> Repair | None:
    """The repair that the text asks for, if any. `fixing` is a hand known to be wrong."""
    if len(text) > MAX_TEXT:
        return None
    words = split_words(text, game.seats, {**setting.kin, **setting.nicknames})
    if is_question(words) and not roles_of(" ".join(word.word for word in words[:3])):
        return None
    cues = read_cues(words, game)
    if fixing:
        cues = [cue("wrong", "hand"), cue("ordinal", value=fixing), *cues]
    said = Parts(cues, game, setting.my_seat, asks="?" in text)
    signs = sum(map(said.has, _TELLING)) + bool(said.players and said.takes_back)
    signs += said.is_sure and bool(said.values)
    if said.unknown > 2 * signs or said.has("talk", "restore"):
        return None
    readers = _late_reentry, _penalty, _insertion, _swap, _adjustment, _new_scores, _removal
    return next(filter(None, (read(said) for read in readers)), None) or _complaint(said)


def _late_reentry(said: Parts) -> Repair | None:
    player, *others = said.players or [said.me or ""]
    game = said.game
    if others or not (said.has("reenter") and player and game.bar_to_reentry(player) == "lapsed"):
        return None
    counts = tuple(Score(count.value) for count in said.values)
    fits = len(counts) == len(game.hands_since_scoring(player))
    return Repair("reenter", players=(player,), scores=counts if fits else ())


def _penalty(said: Parts) -> Repair | None:
    if not said.has("penalty") or said.denies("opened") or len(said.values) > 1:
        return None
    players, points = said.subjects, sum(count.value for count in said.values)
    if len(players) > 1:  # A penalty is one player's, so ask whose.
        players = ()
    if said.subjects and said.has("subtract", "remove"):
        points = -(points or sum(map(said.game.penalty_points, players)))
    elif not points and (said.asks or said.has("unknown", "remove")):
        return None
    return Repair("penalty", players=players, points=points)


def _insertion(said: Parts) -> Repair | None:
    number, hands = said.named_number, len(said.game.hands)
    is_asked = said.has("insert", "forgot", "add") and (said.has("hand") or number)
    is_asked = is_asked and not said.has("void")
    is_correction = said.has("wrong", "should", "remove", "points")
    is_placed = number and said.has("before", "after")
    if not (is_asked or is_placed) or (is_correction and not said.has("forgot", "insert")):
        return None
    if said.has("before") and said.has("last"):
        number = hands
    elif number and said.has("after"):
        number += 1
    if not hands or number > hands:
        return None
    if not (said.scores or said.players):
        is_meant = is_asked and not said.has("unknown", "doubled")
        return Repair("insert", number) if is_meant else None
    is_whole = number and len(said.scores) >= len(said.scores_in(number))
    return replace(_with_scores(said), kind="insert", number=number) if is_whole else None


def _swap(said: Parts) -> Repair | None:
    recorded, players = said.recorded, said.players
    closers = [player for player, score in recorded.items() if score == CLOSED]
    if not recorded or (len(said.scores) > 1 and not said.repeats_the_sheet):
        return None  # It gives the right scores itself.
    if said.has("swap") and not (said.has("other-thing") or (said.has("remove") and not players)):
        if len(players) < 2 and not said.unknown:
            players = _likely_pair(said, closers)
        elif len(players) < 2 and not said.has("stranger", "points", "hand", "last"):
            return None
    elif [*said.scores.values()] == [CLOSED] and (said.is_sure or said.denies("player")):
        players = [*dict.fromkeys(filter(None, [*said.scores, *closers]))]  # Someone else closed.
        if len(players) != 2 or said.unknown > 1:
            return None
    elif not (len(players) == 2 and _gives_one_the_others(said)):
        return None
    return Repair("swap", said.number, tuple(players[:2]))


def _likely_pair(said: Parts, closers: list[str]) -> list[str]:
    """Whom a swap is of, where it names fewer than two, and no word may be another name."""
    recorded, values = said.recorded, {count.value for count in said.values}
    owners = [player for player, score in recorded.items() if score.count in values]
    payers = [player for player in recorded if player not in closers or len(recorded) == 2]
    for others in (owners, [said.me] if said.players and said.me else [], payers):
        if len(both := [*dict.fromkeys([*said.players, *others])]) == 2:
            return both
    return said.players


def _gives_one_the_others(said: Parts) -> bool:
    """As in "the 30 was Carla's, not Bruno's" and "you gave me Bruno's points"."""
    if said.denies("closed", "player"):
        return bool(said.values) or said.has("points", "closed") or said.denies("closed")
    return said.has("points") and not (said.values or said.has("remove"))


def _adjustment(said: Parts) -> Repair | None:
    is_replacement = said.denies("value") or said.quotes(said.number)
    if len(said.scores) != 1 or said.denies("add", "subtract") or is_replacement:
        return None
    by_verb = _amount_after_a_verb(said)
    points, players = by_verb or _amount_beside_a_sign(said), said.subjects
    # "Add Mario 40" may seat a new player, but "take 5 off Mario" can only be of someone here.
    is_of_a_count = points < 0 or said.has("points", "hand", "last")
    if not (points and said.number and (players or (is_of_a_count and said.unknown < 2))):
        return None
    scores = (Score(points),) * len(players)
    repair = Repair("adjust", said.number, players, scores, points, names_hand=said.names_hand)
    may_be_next = by_verb > 0 and not (said.names_hand or said.is_sure)
    return replace(repair, as_next="perhaps") if may_be_next else repair


def _amount_after_a_verb(said: Parts) -> int:
    """What "add 5" or "take 5 off" changes a count by, or 0."""
    for clause in dict.fromkeys(count.clause for count in said.values):
        cues = [each for each in said.cues if each.clause == clause]
        amount, *others = (each for each in cues if each.is_a("value"))
        # The 35 of "togli l'ultima, Bruno aveva 35" is the new count.
        is_count = any(each.is_a("past", "should") for each in cues[1 : cues.index(amount)])
        verb = next((each for each in cues if each.is_a("add", "subtract")), None)
        if verb and not is_count and all(other.is_a("card") for other in others):
            return amount.value if verb.is_a("add") else -amount.value
    return 0


def _amount_beside_a_sign(said: Parts) -> int:
    """What "Bruno had another king" changes a count by, or 0 if the text gives the new count.

    More is less in a complaint about the sheet: "you gave him 5 more".
    """
    parts = [c for c in said.cues if c.is_a("value", "unknown", "wrong", "should", *_SIGNS)]
    wrote = "wrote" in _opening(said)
    signs = {
        value: next(sign for role, sign in _SIGNS.items() if role in other.roles)
        * (-1 if wrote and other.is_a("more", "less") else 1)
        for pair in pairwise(parts)
        for value, other in (pair, pair[::-1])
        if value.is_a("value") and other.is_a(*_SIGNS) and value.clause == other.clause
    }
    if not signs and len(said.values) == 1:  # "Bruno had a five that we did not count".
        later = said.cues[said.cues.index(said.values[0]) :]
        signs = {said.values[0]: 1} if any(each.is_a("forgot") for each in later) else {}
    only_a_sign = all(c.is_a("plus", "player", "value", "points") for c in said.cues)
    is_close = said.game.rules.pays_closer and said.has("less") and not said.has("points", "wrote")
    if len(signs) != 1 or only_a_sign or is_close or said.has("closed", "other-thing"):
        return 0
    [(amount, sign)] = signs.items()
    return amount.value * sign if all(c == amount or c.is_a("card") for c in said.values) else 0


def _new_scores(said: Parts) -> Repair | None:
    repair, game = _with_scores(said), said.game
    if repair.is_vague or said.named_number > len(game.hands):
        return None
    if said.has("remove") and (not repair.players or said.repeats_the_sheet):
        return None
    if len(said.scores) >= max(2, len(game.playing) - 1) and not game.over:
        return _whole_hand(said, repair)
    quoted = [hand.number for hand in game.hands if said.quotes(hand.number)]
    if quoted and not said.names_hand:
        return replace(repair, number=quoted[-1])
    if points := not quoted and _difference(said):
        return Repair("adjust", said.number, repair.players, points=points)
    if said.takes_back or said.named_number or said.has_outside_scores(*SURE):
        return repair if repair.players or not said.unknown or said.has("stranger") else None
    return repair if said.is_sure and not said.unknown else _hinted(said, repair)


def _difference(said: Parts) -> int:
    """What a text about a card, a total or a partner's share changes a count by.

    Such are "an ace, not a king" and "is on 47".
    """
    if len(said.scores) != 1 or not said.subjects:
        return 0
    [(player, right)] = said.scores.items()
    old, total = said.replaced.get(player), said.game.totals[player]
    if right.count and old and (old.is_a("card") or old.value == total or isinstance(player, Pair)):
        return right.count - old.value
    is_total = any(a.is_a("total") and [b] == said.values for a, b in pairwise(said.cues))
    points = (right.count or 0) - total
    fits = (said.recorded.get(player, SAT_OUT).count or 0) + points > 0
    return points if is_total and fits and said.is_sure and not said.names_hand else 0


def _whole_hand(said: Parts, repair: Repair) -> Repair | None:
    """Everyone's scores are the next hand, unless something ties them to one on the sheet."""
    counts = {score.count for score in said.recorded.values()}
    shares_a_count = any(s.count and s.count in counts for s in said.scores.values())
    opens_with = _opening(said)
    is_marked = said.has_outside_scores(*SURE) or "apology" in opens_with
    if said.takes_back or said.named_number or (is_marked and shares_a_count):
        return replace(repair, as_next="perhaps")
    if opens_with.isdisjoint(SURE):
        return None
    is_of_last = said.has("last", "remove", "should", "past") or "wrong" in opens_with
    return replace(repair, as_next="perhaps" if is_of_last else "probably")


def _opening(said: Parts) -> set[str]:
    """The roles of all that comes before the first score."""
    opening = takewhile(lambda each: not each.score, said.cues)
    return {role for each in opening if not each.denied for role in each.roles}


def _hinted(said: Parts, repair: Repair) -> Repair | None:
    """Reads "sorry, Bruno 35" and "Bruno had 35", which may as well begin the next hand."""
    is_sorry = said.cues[0].is_a("apology")
    hints = sum([is_sorry, said.has("last"), said.has("past"), said.has("forgot")])
    hints += said.has("last") and said.has("hand")
    # A number that counts something else, as in "Bruno had 10 beers", takes a second hint.
    hints -= any(a.is_a("value") and b.is_a("unknown") for a, b in pairwise(said.cues))
    # "Can you put 21 for Bruno in the last hand?" is no mere question.
    only_asks = said.asks and (said.has("past", "unknown") or not said.has("last"))
    if only_asks or said.has("other-thing") or said.unknown >= 2 * hints:
        return None
    if not is_sorry and (said.replaced or (CLOSED in repair.scores and not said.repeats_the_sheet)):
        return None
    if repair.players:
        return replace(repair, as_next="perhaps")
    return repair if is_sorry or said.has("last") else None


def _removal(said: Parts) -> Repair | None:
    takes_away = said.has("subtract") and said.has("away", "last", "hand") and not said.values
    was_repeated = said.has("twice") and said.has("wrote", "hand", "last")
    gives_scores = said.scores.keys() - {""} and not said.repeats_the_sheet
    if gives_scores or not (said.has("remove", "void") or takes_away or was_repeated):
        return None
    has_other_object = any(
        verb.is_a("remove", "subtract") and after.is_a("unknown", "player")
        for verb, after in pairwise(said.cues)
    )
    of_a_hand = said.names_hand or said.has("hand", "void", "twice", "points", "wrong")
    is_doubtful = has_other_object or said.unknown > 1 or said.players
    if is_doubtful and not (of_a_hand or said.has("wrote")):
        return None
    if said.has("other-thing") and not said.has("hand"):
        return None
    if not (of_a_hand and said.number) or (said.has("step") and not said.has("hand")):
        return Repair("undo")
    return Repair("delete", said.number, names_hand=said.names_hand or said.has("hand"))


def _complaint(said: Parts) -> Repair | None:
    """Something is wrong, and the text does not say what it should be."""
    about_scores = said.names_hand or said.has("hand", "points", "wrote")
    is_meant = about_scores or not (said.unknown or said.players)
    is_vague = said.has("wrong") and not (said.values or said.has("other-thing"))
    return Repair("set", said.named_number) if is_meant and is_vague else None


def _with_scores(said: Parts) -> Repair:
    # "Bruno had 35 in hand" says nothing of how the hand was closed.
    of_close = not said.values or said.has("closed")
    roles = ("doubled", "in-hand") if of_close else ("doubled",)
    in_hand = said.has(*roles) and not said.denies("closed")
    doubled = in_hand if said.has(*roles) or said.denies(*roles) else None
    players = tuple(filter(None, said.scores))
    scores = tuple(s for player, s in said.scores.items() if player or s != CLOSED)
    return Repair("set", said.number, players, scores, 0, doubled, said.names_hand)
