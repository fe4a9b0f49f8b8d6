"""Labels the words of a correction with the parts that they play, from `corrections.toml`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from bot.i18n import LANGUAGES, lexicon
from bot.parsing.players import called_loosely
from bot.parsing.similarity import slip_for
from bot.parsing.tokens import Token
from bot.parsing.vocabulary import Kind
from bot.parsing.words import begins_clause, is_small_talk
from core.game.cards import Card
from core.game.hand import CLOSED, SAT_OUT, UNOPENED, Score
from core.game.names import fold
from core.game.state import Game

_LONGEST_PHRASE = 5
_COPIES = 4  # "Two kings" is a number of cards, and "12 king" is not.
_LET_DENIAL_PASS = ("past", "should", "wrote", "me", "points", "filler")


@dataclass(frozen=True, slots=True)
class Cue:
    """A word or a phrase. Besides the roles in the lists, it may be a `player`, a `value`, a
    `card`, an `ordinal` (`definite` after "the"), or `unknown`, and then perhaps a `stranger`.
    """

    roles: frozenset[str] = frozenset()
    clause: int = 0
    value: int = 0
    player: str = ""
    partner: str = ""  # The member by whose name a pair is called.
    denied: bool = False  # It follows a "not".

    def is_a(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)

    @property
    def score(self) -> Score | None:
        if self.denied:
            return UNOPENED if self.is_a("opened") else SAT_OUT if self.is_a("played") else None
        outcomes = {"closed": CLOSED, "unopened": UNOPENED, "sat-out": SAT_OUT}
        scores = {"value": Score(self.value), **outcomes}
        return next((score for role, score in scores.items() if role in self.roles), None)


def cue(*roles: str, value: int = 0, player: str = "") -> Cue:
    return Cue(frozenset(roles), value=value, player=player)


def read_cues(words: Sequence[Token], game: Game) -> list[Cue]:
    """The words' cues in order, without the fillers. A sum, such as "K + 5", is one value."""
    cues: list[Cue] = []
    last, denies = Cue(), False
    for this in _labelled(words, game):
        if this.clause != last.clause:
            last, denies = Cue(), False
        if last.roles == {"value"} and last.value <= _COPIES:
            if this.is_a("card"):
                this = replace(cues.pop(), roles=this.roles, value=last.value * this.value)
            elif this.is_a("unknown"):
                cues.pop()  # "Two beers".
        if len(cues) > 1 and _is_sum(cues[-2], cues[-1], this):
            cues[-2:] = [replace(cues[-2], value=cues[-2].value + this.value)]
        elif this.roles != {"filler"}:
            is_denied = denies and not this.is_a(*_LET_DENIAL_PASS)
            cues.append(replace(this, denied=True) if is_denied else this)
        last, denies = this, this.is_a("not") or (denies and this.is_a(*_LET_DENIAL_PASS))
    return cues


def _is_sum(first: Cue, joint: Cue, second: Cue) -> bool:
    adds = joint.is_a("plus") or (joint.is_a("and") and "card" in first.roles | second.roles)
    return adds and first.is_a("value") and second.is_a("value")


def _labelled(words: Sequence[Token], game: Game) -> Iterator[Cue]:
    at = clause = 0
    while at < len(words):
        clause += begins_clause(words[at])
        if words[at].kind is Kind.NUMBER and words[at].value < 0:
            yield Cue(frozenset({"less"}), clause)
        size, found = _phrase(words, at) or (1, _word(words, at, game))
        if found.roles:
            yield replace(found, clause=clause)
        at += size


def _phrase(words: Sequence[Token], at: int) -> tuple[int, Cue] | None:
    """The longest listed phrase that starts here, and how many words it has."""
    if words[at].word == "i" and words[at + 1 :] and words[at + 1].kind is Kind.NUMBER:
        return None  # It is the Italian article.
    for size in range(min(_LONGEST_PHRASE, len(words) - at), 0, -1):
        run = words[at : at + size]
        roles = roles_of(" ".join(word.word for word in run))
        if roles and not any(word.is_full_name for word in run):
            return size, Cue(roles)
    return None


def _word(words: Sequence[Token], at: int, game: Game) -> Cue:
    word = words[at]
    if word.player and at and words[at - 1].word in lexicon.words("corrections.not-before-names"):
        return cue("unknown")
    if word.player:
        return Cue(frozenset({"player"}), player=word.player, partner=word.partner)
    match word.kind:
        case Kind.ORDINAL if at and words[at - 1].kind in (Kind.THE, Kind.ARTICLE):
            return cue("ordinal", "definite", value=word.value)
        case Kind.ORDINAL:
            return cue("ordinal", value=word.value)
        case Kind.CARD | Kind.CARDS:
            return cue("value", "card", value=Card(word.value).value(game.rules))
        case _ if is_small_talk(word):
            return cue("filler")
        case Kind.NUMBER:
            return cue("value", value=abs(word.value))
        case Kind.PLUS:
            return cue("plus", "more")
        case _ if word.word == "*" and at in (0, len(words) - 1):  # A chat's mark for a correction.
            return cue("wrong")
        case _ if not word.word[0].isalnum():
            return cue()
    often_mistyped = sorted(lexicon.words("corrections.often-mistyped"))
    if meant := len(word.word) > 5 and slip_for(word.word, often_mistyped):
        return Cue(roles_of(meant))
    seats = {fold(seat): seat for seat in game.seats}
    if word.capitalised and (name := slip_for(word.word, seats)):
        return cue("player", player=seats[name])
    if word.kind is Kind.UNKNOWN and len(meant_for := called_loosely(word.word, game.seats)) == 1:
        return cue("player", player=meant_for[0])
    return cue("unknown", "stranger") if word.capitalised else cue("unknown")


@lru_cache(maxsize=4096)
def roles_of(phrase: str) -> frozenset[str]:
    """The roles of a listed phrase, or else those of the longest stem that it has."""
    listed, last_word = _listed(), phrase.rfind(" ") + 1
    stems = (f"{phrase[:end]}*" for end in range(len(phrase), last_word, -1))
    return next((listed[key] for key in (phrase, *stems) if key in listed), frozenset())


@cache
def _listed() -> Mapping[str, frozenset[str]]:
    listed: dict[str, frozenset[str]] = {}
    for language in LANGUAGES:
        for role in lexicon.entry("corrections.roles", language):
            for phrase in map(fold, lexicon.written(f"corrections.roles.{role}", language)):
                listed[phrase] = listed.get(phrase, frozenset()) | {role}
    return listed
