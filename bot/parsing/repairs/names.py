"""Repairs that find who is meant: a typo or a pet form of a name, a title, a pronoun."""

import re
from collections.abc import Iterator
from functools import lru_cache

from bot.i18n import lexicon
from bot.parsing import cues
from bot.parsing.normalize import alphanumeric
from bot.parsing.repairs.repair import BLANK, Repair, Trust, closed_by
from bot.parsing.repairs.text import WORDS, Text
from bot.parsing.similarity import is_misspelt, is_pet_form, likeness, sound
from bot.parsing.tokens import Token
from bot.parsing.vocabulary import SCORES, SIGNIFICANT, VALUES, WHO, Kind, phrase_set
from core.game.names import MAX_NAME
from core.game.pairs import members


def _name(text: Text, at: int) -> Iterator[Repair]:
    """Match one word, or two, against the players who are not named yet."""
    token = text.tokens[at]
    if len(token.players) > 1:
        for player in token.players:
            if not set(members(player)).isdisjoint(text.unnamed):
                yield Repair(at, at, player, 0.5, player=player)
    if token.kind is Kind.NAME or not token.word.lstrip("@")[:1].isalpha():
        return
    yield from _as_name(text, at, at)
    pair = {token.kind, text.kind(at + 1)}
    if Kind.UNKNOWN in pair and text.word(at + 1).isalpha() and pair.isdisjoint(VALUES):
        yield from _as_name(text, at, at + 1)


def _as_name(text: Text, first: int, last: int) -> Iterator[Repair]:
    tokens = text.tokens[first : last + 1]
    typed = alphanumeric(re.sub("'s$", "", " ".join(token.word for token in tokens)))
    unknown = all(token.kind is Kind.UNKNOWN and not _is_familiar(token) for token in tokens)
    parts = [p for p in text.unnamed if _is_part_of(typed, p)]
    sure = parts or [p for p in text.unnamed if _stands_for(typed, p)]
    spelt = [(p, s) for p in text.unnamed for s in set(_spellings(p)) if unknown]
    pets = [player for player, spelling in spelt if is_pet_form(typed, spelling)]
    slips = [player for player, spelling in spelt if is_misspelt(typed, spelling)]
    scored = _stands_by_score(text, first, last)
    fits = tokens[-1].end - tokens[0].start <= MAX_NAME
    for player in text.unnamed:
        alike = max(likeness(typed, spelling) for spelling in _spellings(player))
        if player in sure:
            trust = Trust.ALWAYS if parts and unknown else Trust.IF_WHOLE
            cost = 0.2 if unknown else 0.4
            yield Repair(
                first, last, player, cost, trust if len(sure) == 1 else Trust.NEVER, player
            )
        elif pets == [player]:
            yield Repair(first, last, player, 0.3, Trust.IF_WHOLE, player)
        elif slips == [player] and text.closing:
            yield Repair(first, last, player, 0.3, Trust.IF_CLOSED, player)
        elif alike > 0.8 or (scored and (unknown or _is_end_of(typed, player))):
            cost = 2.2 - 2 * alike + 0.4 * (last - first) + (0 if unknown else 0.6)
            yield Repair(first, last, player, cost, player=player, nickname=unknown and fits)


def _title(text: Text, at: int) -> Iterator[Repair]:
    """Drop the "signora" of "signora Ida", in full or as "sig.ra"."""
    if text.kind(at) is Kind.UNKNOWN and text.word(at) in lexicon.words("names.titles"):
        name = text.next(at, (Kind.NAME,))
        if name < text.end and text.words(at + 1, name - 1) in ("", ".", ". ra"):
            yield Repair(at, name - 1, BLANK, 0.1, Trust.IF_WHOLE)


def _pronoun(text: Text, at: int) -> Iterator[Repair]:
    """Take "she" for the closer who was just named, or for the one player who is not named."""
    if not text.phrases(at, cues.PRONOUNS):
        return
    verbs = (at - 1, text.next(at, (*SIGNIFICANT, *WORDS)))
    if any(verb in text.closing or text.word(verb) == "done" for verb in verbs):
        yield Repair(at, at, BLANK, 0.1, Trust.IF_WHOLE, claim=closed_by(text.owner(at)))
    others = [p for p in text.unnamed if not (text.speaks and p == text.setting.me)]
    if len(others) == 1 and (text.setting.me or not text.speaks):
        yield Repair(at, at, others[0], 0.3, Trust.IF_WHOLE, others[0])


def _sender(text: Text, at: int) -> Iterator[Repair]:
    """Supply the "I" of "got caught with 59", "segnami 12" (give me 12) and "closed!"."""
    me = text.setting.me
    if me in text.unnamed and not text.speaks and text.kind(at - 1) is Kind.BREAK:
        counted = text.kind(text.next(at, (*WHO, *SCORES, Kind.BREAK))) in VALUES
        if counted and text.phrases(at, cues.IMPLYING_SENDER):
            yield Repair(at, at, "me", 0.3, Trust.IF_WHOLE, me)
        elif at in text.closing and not at and text.is_scored(text.next(at, WHO)):
            last = max(text.phrases(at, cues.CLOSING), default=at)
            yield Repair(at, last, "me closed", 0.3, Trust.IF_WHOLE, me)


def _stands_by_score(text: Text, first: int, last: int) -> bool:
    """Whether a score comes just before or after these tokens, as it does around a name."""
    solid = (*SIGNIFICANT, *WORDS)
    before, after = text.previous(first, solid), text.next(last, solid)
    scored = any(text.kind(at) in SCORES and text.word(at) != "a" for at in (before, after))
    return scored or any(text.phrases(after, marks) for marks in (cues.CLOSING, cues.CLOSER_MARKS))


def _is_familiar(token: Token) -> bool:
    """Whether a word that the grammar lacks is still too ordinary to be a nickname."""
    lists = (cues.HARMLESS, cues.RETRACTIONS, cues.CLOSING, cues.CLOSER_MARKS, cues.DITTOS)
    word = token.word.replace("'", "")
    return any(word in phrase_set(phrases) for phrases in (*lists, cues.ONE_GO, cues.PRONOUNS))


@lru_cache(maxsize=256)
def _spellings(name: str) -> list[str]:
    return [spelling for part in (name, *name.split()) if (spelling := alphanumeric(part))] or [""]


def _is_part_of(word: str, name: str) -> bool:
    """Whether the word is one word of the name, as Pino is of Zio Pino."""
    return len(word) > 2 and word in _spellings(name)


def _is_end_of(word: str, name: str) -> bool:
    """Whether the word is the end of the name, as Becca is of Rebecca."""
    return len(word) > 3 and alphanumeric(name).endswith(word)


def _stands_for(word: str, name: str) -> bool:
    """Whether the word is the name's initials, the start of one of its words, or its sound."""
    spellings = _spellings(name)
    initials = "".join(part[0] for part in spellings[1:])
    if word in (initials, initials[:1]):
        return True
    return len(word) > 2 and any(s.startswith(word) or sound(s) == sound(word) for s in spellings)


FINDERS = (_name, _title, _pronoun, _sender)
