"""Repairs of what is said twice: a second thought replaces the first, and an echo must agree."""

from collections.abc import Iterator

from bot.parsing import cues
from bot.parsing.repairs.idle import is_aside
from bot.parsing.repairs.repair import BLANK, Repair, Trust, if_whole
from bot.parsing.repairs.text import CARDS, UNREADABLE, Text
from bot.parsing.vocabulary import SCORES, SIGNIFICANT, VALUES, WHO, Kind
from core.game.cards import Card
from core.game.hand import Hand

_HOLDING = (*CARDS, Kind.NUMBER, Kind.ARTICLE, Kind.SUIT)


def _second_thought(text: Text, at: int) -> Iterator[Repair]:
    """Keep the last number of "25 no scusa 35", and the first of "35 non 25"."""
    if text.word(at) in ("non", "not") and text.kind(at + 1) in VALUES:
        given = text.kind(text.previous(at, SIGNIFICANT)) is Kind.NUMBER
        yield Repair(at, text.number(at + 1)[0], BLANK, 0.3, if_whole(given))
    if text.kind(at) not in SCORES or text.kind(at - 1) in VALUES:
        return
    again = text.next(at, SCORES)
    while text.kind(again) in VALUES and not text.retractions(at, again):
        again = text.next(again, SCORES)
    retraction = text.retractions(at, again)
    if retraction and text.next(at, (Kind.NAME,)) > again:
        # Of several cards, only the last may be taken back. A bare "no" may deny either.
        single = text.next(text.number(at)[0], SCORES) == again
        yield Repair(at, again - 1, "", 0.3, if_whole(single and retraction != {"no"}))


def _other_player(text: Text, at: int) -> Iterator[Repair]:
    """Drop the first name of "Anna, no, Bruno"."""
    following = text.next(at, SIGNIFICANT)
    if text.kind(at) is text.kind(following) is Kind.NAME and text.retractions(at, following):
        closed = text.kind(at - 1) is Kind.CLOSED and not text.is_scored(following)
        yield Repair(at, following - 1, "", 0.3, if_whole(closed))


def _other_closer(text: Text, at: int) -> Iterator[Repair]:
    """Keep the second closer of "Al closed, no wait, Bo closed" and "…, sorry, it was Bo"."""
    kinds = {text.kind(at), text.kind(at + 1)}
    if Kind.CLOSED not in kinds or kinds.isdisjoint(WHO):
        return
    following = text.next(at + 1, (*SCORES, Kind.NAME))
    if not text.retractions(at + 1, following):
        return
    if Kind.CLOSED in (text.kind(following), text.kind(following + 1)):
        yield Repair(at, following - 1, ",", 0.1, Trust.IF_WHOLE)
    elif text.kind(following) is Kind.NAME and not text.is_scored(following):
        yield Repair(at, following - 1, ", closed", 0.2, Trust.IF_WHOLE)


def _other_score(text: Text, at: int) -> Iterator[Repair]:
    """Drop the score of a player who is given another: "Bo 25, Cy 15, anzi Bo 20"."""
    if text.player(at) is None:
        return
    for again in range(at + 1, text.end):
        if text.player(again) == text.player(at) and text.retractions(at, again):
            end = text.until_next_player(at + 1).stop
            yield Repair(at, end - 1, ",", 0.1, if_whole(_recount(text, again)))
            return


def _retraction(text: Text, at: int) -> Iterator[Repair]:
    """Drop words of second thought. If a new count follows, drop the reasons for it too."""
    for last in text.phrases(at, cues.RETRACTIONS):
        # As in "23, I mean 21, sorry".
        ends = text.word(at) in ("sorry", "scusa", "scusate") and last + 1 == text.end
        yield Repair(at, last, BLANK, 0.7, if_whole(ends and text.retractions(0, at)))
        name = text.next(last, (Kind.NAME, Kind.ME))
        if (count := _recount(text, name)) and not text.numbers(range(last, name)):
            rest = range(count + 1, text.next(count, WHO))
            old = next(i for i in range(name) if text.player(i) == text.player(name))
            added = text.tokens[count].value - sum(text.numbers(text.until_next_score(old + 1)))
            # As in "Bo 23, there was a three under her plate".
            explained = _worth(text, rest) == added and is_aside(text, rest)
            if explained or not text.has(rest, *UNREADABLE, *SCORES):
                new = f", {text.word(name)} {text.word(count)},"
                yield Repair(at, rest.stop - 1, new, 0.3, Trust.IF_WHOLE)


def _recount(text: Text, name: int) -> int | None:
    """Where a player who was named before is now given a number, and nothing else."""
    count = name + 1 + (text.kind(name + 1) is Kind.FILLER)
    player, kinds = text.player(name), [text.kind(count), text.kind(count + 1)]
    again = player and any(text.player(at) == player for at in range(name))
    return count if again and kinds == [Kind.NUMBER, Kind.BREAK] else None


def _penalty(text: Text, at: int) -> Iterator[Repair]:
    """Read "100 perché non ha aperto" (100, as he did not open), if 100 is the penalty."""
    if text.kind(at - 1) in WHO:
        span = text.until_next_player(at)
        agrees = text.numbers(span) == [text.setting.rules.unopened]
        if agrees and text.has(span, Kind.UNOPENED):
            plain = not text.has(span, *CARDS, Kind.NOT, Kind.DOUBT, Kind.OR, Kind.CLOSED)
            yield Repair(at, span[-1], "unopened", 0.2, if_whole(plain))


def _echo(text: Text, at: int) -> Iterator[Repair]:
    """Drop the number of "just the joker, so 25" or "25, which makes 80", if it is right."""
    before = text.previous(at, (*WHO, *SCORES))
    owner = text.owner(at)
    if text.kind(before) not in (*VALUES, *CARDS) or owner is None:
        return
    after_cards = text.kind(at) is Kind.NUMBER and text.kind(before) in CARDS
    after_cards = after_cards and not text.has(range(before, at), Kind.AND, Kind.PLUS)
    links = [*text.phrases(at, cues.CONSEQUENCES), *text.phrases(at, cues.REACHING)]
    for first in [at] if after_cards else [last + 1 for last in links]:
        if text.kind(first) is Kind.NUMBER:
            last, value = text.number(first)

            def agrees(hand: Hand, value: int = value) -> bool:
                points = hand.points(text.setting.rules).get(owner)
                return value in (points, text.setting.total_after(hand, owner))

            if value > 10 or not after_cards:  # A small one is another card.
                yield Repair(at, last, BLANK, 0.2, Trust.IF_WHOLE, claim=agrees)


def _breakdown(text: Text, at: int) -> Iterator[Repair]:
    """Drop the cards of "21 (had an ace)", which the count has room for."""
    if text.word(at) != "(" or text.kind(at - 1) is not Kind.NUMBER:
        return
    last = next((i for i in text.clause(at) if text.word(i) == ")"), at)
    span, count = range(at, last + 1), text.tokens[at - 1].value
    if text.has(span, *CARDS) and not text.has(span, *WHO, Kind.PLUS, Kind.NOT, Kind.DOUBT):
        words = (i for i in span if text.word(i).isalpha() and text.kind(i) not in _HOLDING)
        plain = all(text.phrases(i, cues.INCLUSIONS) for i in words)
        yield Repair(at, last, BLANK, 0.2, if_whole(plain and _worth(text, span) <= count))


def _worth(text: Text, span: range) -> int:
    """The points of the cards and numbers among these tokens."""
    cards = [text.tokens[at] for at in span if text.kind(at) in CARDS and text.word(at) != "a"]
    return sum(text.numbers(span)) + sum(Card(t.value).value(text.setting.rules) for t in cards)


FINDERS = (
    _second_thought,
    _other_player,
    _other_closer,
    _other_score,
    _retraction,
    _penalty,
    _echo,
    _breakdown,
)
