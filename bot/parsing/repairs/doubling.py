"""Repairs that find a close in hand. One hint of it is proposed, and two that agree are trusted."""

from collections.abc import Iterator

from bot.parsing import cues
from bot.parsing.rejections import is_held, is_note_on_zero
from bot.parsing.repairs.idle import is_about_closer, is_aside
from bot.parsing.repairs.repair import BLANK, Repair, Trust, if_whole
from bot.parsing.repairs.text import Text
from bot.parsing.vocabulary import SCORES, SIGNIFICANT, VALUES, WHO, Kind
from core.game.hand import Hand


def _in_hand(text: Text, at: int) -> Iterator[Repair]:
    """Take words for a close in hand, wherever they stand, as doubling the whole hand."""
    kind, closed = text.kind(at), text.kind(text.previous(at, SCORES)) is Kind.CLOSED
    if kind is Kind.NOT and text.kind(at + 1) is Kind.IN_HAND:
        yield Repair(at, at + 1, BLANK, 0.1, if_whole(closed))
    elif kind is Kind.CLOSED and text.kind(at + 1) is Kind.IN_HAND:
        yield Repair(at, at + 1, ",", 0.4, Trust.IF_WHOLE, doubles=True)
    elif kind is Kind.DOUBLE or (kind is Kind.TIMES and text.word(at + 1) == "2"):
        last = at + (kind is Kind.TIMES)
        yield Repair(at, last, BLANK, 0.3, if_whole(closed), doubles=True)
    elif kind is Kind.IN_HAND:
        counted = text.kind(text.previous(at, SIGNIFICANT)) in VALUES
        if not (counted and is_held(text.tokens, at)):
            yield Repair(
                at, at, BLANK, 0.4, if_whole(is_note_on_zero(text.tokens, at)), doubles=True
            )
    elif kind is not Kind.NAME:
        for last in text.phrases(at, cues.ONE_GO):
            yield Repair(at, last, BLANK, 0.3, doubles=True)
    if kind is Kind.UNKNOWN and is_about_closer(text, at):
        yield Repair(at, at, BLANK, 1.3, skipped=1, doubles=True)


def _in_hand_twice(text: Text, at: int) -> Iterator[Repair]:
    """Read all that is told of one player, if it says in two ways that they closed in hand."""
    if text.kind(at - 1) not in WHO:
        return
    counts = (i for i in range(at, text.end) if text.kind(i) in WHO or text.word(i).isdecimal())
    span = range(at, next(counts, text.end))
    had_not_opened = text.has(span, Kind.UNOPENED) or text.has_phrase(span, "senza aver aperto")
    hints = [
        text.has(span, Kind.IN_HAND) or text.has_phrase(span, cues.ONE_GO),
        text.has(span, Kind.DOUBLE) or text.has_stem(span, cues.DOUBLING_STEMS),
        had_not_opened,
        any(text.kind(i - 1) is Kind.CLOSED and text.kind(i) is Kind.IN_HAND for i in span),
    ]
    denied = any(text.kind(i) is Kind.NOT and text.word(i) != "senza" for i in span)
    doubted = denied or text.has(span, Kind.DOUBT, Kind.OR) or not is_aside(text, span, cues.HEDGES)
    closes = had_not_opened or not text.closing.isdisjoint(range(at - 2, span.stop))
    if sum(hints) > 1 and closes and not doubted and text.kind(span.stop) in WHO:
        said = text.kind(at - 2) is Kind.CLOSED and text.kind(at - 3) not in WHO
        yield Repair(at, span[-1], "in hand," if said else "closed in hand,", 0.2, Trust.IF_WHOLE)


def _reminder(text: Text, at: int) -> Iterator[Repair]:
    """Drop "da raddoppiare" (to be doubled). Other such words may say that it is done already."""
    for last in text.phrases(at, cues.TO_DOUBLE):
        hinted = any(  # After a count, "in hand" is about the cards held.
            text.kind(i) is Kind.IN_HAND and text.kind(text.previous(i, SIGNIFICANT)) not in VALUES
            for i in range(text.end)
        )
        yield Repair(at, last, BLANK, 0.1, if_whole(hinted), doubles=True)
    if text.says_in_hand and cues.starts_with(text.word(at), cues.DOUBLING_STEMS):
        yield Repair(at, at, BLANK, 0.3, Trust.IF_WHOLE, doubles=True, claim=_has_odd_count)


def _has_odd_count(hand: Hand) -> bool:
    return any((score.count or 0) % 2 for score in hand.scores.values())


def _doubled_count(text: Text, at: int) -> Iterator[Repair]:
    """Keep the count of "15, which makes 30", and double the hand."""
    again = text.next(at, (*SIGNIFICANT, Kind.AND, Kind.PLUS))
    if not text.kind(at) is text.kind(again) is Kind.NUMBER:
        return
    count = text.tokens[at].value
    if text.tokens[again].value == 2 * count:
        closed = text.kind(text.previous(at, SCORES)) is Kind.CLOSED
        link = {token.kind for token in text.tokens[at + 1 : again]}
        plain = bool(link) and link <= {Kind.FILLER, Kind.DOUBLE, Kind.UNKNOWN}
        sure = text.says_in_hand and plain and count > 5 and not text.retractions(at, again)
        cost = 0.2 if closed or text.says_in_hand else 1.5
        yield Repair(at, again, text.word(at), cost, if_whole(sure), doubles=True)


def _doubled_counts(text: Text, at: int) -> Iterator[Repair]:
    """Drop the end of "Al 26 and Bo 35, so 52 and 70", and double the hand."""
    if text.phrases(at, cues.CONSEQUENCES) and text.next(at, WHO) == text.end:
        counts = [2 * count for count in text.numbers(range(at)) if count]
        if len(counts) > 1 and counts == text.numbers(range(at, text.end)):
            yield Repair(at, text.end - 1, BLANK, 0.1, Trust.IF_WHOLE, doubles=True)


FINDERS = (_in_hand, _in_hand_twice, _reminder, _doubled_count, _doubled_counts)
