"""Labels the words of a correction with the parts that they play, from `corrections.toml`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from bot.i18n import LANGUAGES, lexicon
from bot.parsing.request_words import Word
from bot.parsing.similarity import slip_for
from bot.parsing.vocabulary import spoken_number
from core.game.cards import Card
from core.game.names import fold
from core.game.state import Game

_LONGEST_PHRASE = 5
_COPIES = 4  # "Two kings" is a number of cards, and "12 king" is not.
_LET_DENIAL_PASS = {"past", "should", "wrote", "me", "points", "filler"}


@dataclass(frozen=True, slots=True)
class Cue:
    """A word or a phrase. Besides the roles in the lists, it may be a `player`, a `value`, a
    `card`, an `ordinal`, or `unknown`, and then perhaps the name of a `stranger`."""

    roles: frozenset[str]
    clause: int = 0
    value: int = 0
    player: str = ""
    denied: bool = False  # It follows a "not", or is a count that was written by mistake.

    def is_a(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)


def read_cues(text: str, words: Sequence[Word], game: Game) -> list[Cue]:
    """The text's cues in order, without its fillers. A sum, such as "K + 5", is one value."""
    cues: list[Cue] = []
    denies = False
    for cue in _labelled(text, words, game):
        last = cues[-1] if cues and cues[-1].clause == cue.clause else Cue(frozenset())
        if cue.is_a("card") and last.roles == {"value"} and last.value <= _COPIES:
            cue = replace(cues.pop(), roles=cue.roles, value=last.value * cue.value)
        elif cue.is_a("unknown") and last.roles == {"value"} and last.value <= _COPIES:
            cues.pop()  # "Two beers".
        if (
            cue.is_a("value")
            and cues[1:]
            and cues[-2].is_a("value")
            and _adds(cues[-2], cues[-1], cue)
        ):
            cues[-2:] = [replace(cues[-2], value=cues[-2].value + cue.value)]
        elif cue.roles != {"filler"}:
            is_denied = denies and bool(last.roles) and not cue.roles & _LET_DENIAL_PASS
            cues.append(replace(cue, denied=True) if is_denied else cue)
        denies = cue.is_a("not") or (denies and bool(cue.roles & _LET_DENIAL_PASS))
    return cues


def _adds(first: Cue, joint: Cue, second: Cue) -> bool:
    return joint.is_a("plus") or (joint.is_a("and") and "card" in first.roles | second.roles)


def _labelled(text: str, words: Sequence[Word], game: Game) -> Iterator[Cue]:
    at = clause = 0
    if text.count("*") == 1 and "*" in (text[0], text[-1]):  # A chat's mark for a correction.
        yield Cue(frozenset({"wrong"}))
    while at < len(words):
        gap = text[words[at - 1].end if at else 0 : words[at].start]
        joins = words[at].text in lexicon.words("plain_words.connectives")
        clause += bool(joins or re.search(r"[,;.!?\n]", gap))
        if "+" in gap:
            yield Cue(frozenset({"plus", "more"}), clause)
        elif re.search(r"(^|\s)[-−]$", gap):
            yield Cue(frozenset({"less"}), clause)
        size, cue = _phrase(text, words, at) or (1, _word(text, words, at, game))
        yield replace(cue, clause=clause)
        at += size


def _phrase(text: str, words: Sequence[Word], at: int) -> tuple[int, Cue] | None:
    """The longest listed phrase, or number of several words, that starts here."""
    for size in range(min(_LONGEST_PHRASE, len(words) - at), 0, -1):
        run = words[at : at + size]
        if any(word.is_name for word in run) or "," in text[run[0].start : run[-1].end]:
            continue
        phrase = " ".join(word.text for word in run)
        if phrase == "i" and words[at + 1 :] and words[at + 1].number is not None:
            return None  # It is the Italian article.
        if roles := roles_of(phrase):
            return size, Cue(roles)
        if size > 1 and run[0].number and (number := spoken_number(phrase)):
            return size, Cue(frozenset({"value"}), value=number)
    return None


def _word(text: str, words: Sequence[Word], at: int, game: Game) -> Cue:
    word = words[at]
    if word.player and at and words[at - 1].text in lexicon.words("corrections.not-before-names"):
        return Cue(frozenset({"unknown"}))
    if word.player:
        return Cue(frozenset({"player"}), player=word.player)
    if word.ordinal:
        return Cue(frozenset({"ordinal"}), value=word.ordinal)
    if word.rank is not None and text[word.start - 1 : word.start] not in ("'", "’"):
        return Cue(frozenset({"value", "card"}), value=Card(word.rank).value(game.rules))
    if word.is_small_talk:
        return Cue(frozenset({"filler"}))
    if word.number is not None:
        return Cue(frozenset({"value"}), value=word.number)
    if (joined := re.fullmatch(r"(\d{1,3})(\D+)", word.text)) and "points" in roles_of(joined[2]):
        return Cue(frozenset({"value"}), value=int(joined[1]))
    meant = len(word.text) > 5 and slip_for(word.text, _typo_targets())
    if meant:
        return Cue(roles_of(meant))
    seats = {fold(seat): seat for seat in game.seats}
    if word.capitalised and (name := slip_for(word.text, seats)):
        return Cue(frozenset({"player"}), player=seats[name])
    return Cue(frozenset({"unknown", "stranger"} if word.capitalised else {"unknown"}))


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


@cache
def _typo_targets() -> list[str]:
    return sorted(lexicon.words("corrections.often-mistyped"))
