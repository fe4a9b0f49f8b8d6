"""Repairs that pass over one word or phrase, or give up on one player."""

import re
from collections.abc import Iterator

from bot.parsing import cues
from bot.parsing.repairs.idle import is_idle
from bot.parsing.repairs.repair import BLANK, Repair, Trust, if_closed, if_whole
from bot.parsing.repairs.text import UNREADABLE, WORDS, Text
from bot.parsing.vocabulary import OUTCOMES, SCORES, SIGNIFICANT, WHO, Kind


def giving_up(text: Text, at: int) -> Repair | None:
    """Drop a player's clause, if it holds something unreadable."""
    if text.kind(at) not in WHO:
        return None
    rest = text.until_next_player(at + 1)
    # What stands before the name must not be left to pass to someone else.
    shares = text.kind(at - 1) is Kind.AND and text.kind(at - 2) in WHO
    leads = text.kind(at - 1) in OUTCOMES and text.kind(at - 2) not in WHO
    if not text.has(rest, *UNREADABLE, Kind.OR) or shares or leads:
        return None
    return Repair(at, rest.stop - 1, ",", 1, Trust.ALWAYS)


def _harmless(text: Text, at: int) -> Iterator[Repair]:
    for last in text.phrases(at, cues.HARMLESS):
        clipped = text.word(at) in ("mano", "hand")  # It may be "in mano", short of a word.
        qualifies = text.kind(at - 1) is Kind.SAT_OUT  # As in "non gioca bene" (plays badly).
        sure = not (clipped or qualifies or text.phrases(at, cues.ONE_GO))
        yield Repair(at, last, BLANK, 0.25, if_whole(sure))


def _stray(text: Text, at: int) -> Iterator[Repair]:
    """Pass over a word that is no part of the hand."""
    token = text.tokens[at]
    kiss = token.word == "x" and at + 1 == text.end and text.tokens[at - 1].end < token.start
    if kiss or (token.kind in WORDS and re.fullmatch(cues.NOISES, token.word)):
        yield Repair(at, at, BLANK, 0.1, Trust.IF_WHOLE)
    elif token.kind in (*WORDS, Kind.DOUBT, Kind.OR, Kind.CARDS, Kind.TIMES, Kind.MINUS):
        cost = 0.4 if at == 0 or text.kind(at - 1) in WORDS else 0.9
        # Without its noun, the "a" of "a disaster" would be an ace.
        idle = is_idle(text, at) and "a" not in (text.word(at - 1), text.word(at + 1))
        yield Repair(at, at, BLANK, cost, if_closed(idle), skipped=1)
    elif token.word in ("tranne", "except") and text.previous(at, (Kind.REST,)) >= 0:
        yield Repair(at, at, ",", 0.2, Trust.IF_WHOLE)
    elif token.kind is Kind.NOT and text.kind(at + 1) not in SCORES:
        yield Repair(at, at, BLANK, 1, skipped=1)
    elif token.kind in (*SIGNIFICANT, Kind.PLUS) and _is_amid_talk(text, at):
        # A number that comes before a word, and not after a name, likely counts something else.
        stray = text.kind(at + 1) in WORDS and text.kind(at - 1) not in WHO
        cost = 1.2 if not token.word[-1:].isdecimal() else 1.6 if stray else 2
        yield Repair(at, at, BLANK, cost, skipped=1)


def _is_amid_talk(text: Text, at: int) -> bool:
    """Whether a name or a score is said twice, or stands beside a word that is unknown."""
    token = text.tokens[at]
    names = [t.players[0] for t in text.tokens if len(t.players) == 1 and not t.as_word]
    if token.kind is Kind.NAME and names.count(token.players[0]) > 1:
        return text.kind(at + 1) not in SCORES
    if token.kind is Kind.CLOSED and text.previous(at, (Kind.CLOSED,)) >= 0:
        return True
    wordy = token.kind is not Kind.NAME and not token.word[-1:].isdecimal()
    reach = range(at - 2, at + 3) if wordy else range(at - 1, at + 2, 2)
    return text.has(reach, *UNREADABLE)


FINDERS = (_harmless, _stray)
