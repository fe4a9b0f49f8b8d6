"""Shares a text out among the names in it: a score may stand before its name or after it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.parsing.scores import Said, read_said
from bot.parsing.tokens import Token, rewritten
from bot.parsing.unclear import Unclear, quoted
from bot.parsing.vocabulary import OUTCOMES, SCORES, TELLING, VALUES, WHO, Kind
from core.hand import SAT_OUT
from core.rules import Rules

Reading = tuple[tuple[Token, Said], ...]
_PAUSES = (Kind.BREAK, Kind.AND)
_MARKS = (Kind.DASH, Kind.BREAK)


def by_name(text: str, tokens: Sequence[Token], rules: Rules, seats: int) -> list[Reading]:
    """The least strained readings. With none, raises what stopped the one that got furthest."""
    names = [at for at, token in enumerate(tokens) if token.kind in WHO]
    # For each name and each place where its share may start: the readings so far, by strain.
    reached: list[dict[int, list[tuple[int, Reading]]]] = [{0: [(0, ())]}]
    reached += [{} for _ in names]
    problems: dict[int, Unclear] = {}
    for first in range(len(names)):
        lasts = _groups(tokens, names, first)
        for start, readings in reached[first].items():
            for last in lasts:
                group = [tokens[at] for at in names[first : last + 1]]
                for end in _ends(tokens, names, last):
                    share = tokens[start:end]
                    try:
                        said = _said(text, share, group, rules, all_named=len(names) >= seats)
                    except Unclear as problem:
                        if last > first or lasts == [first]:
                            problems.setdefault(first, problem)
                        continue
                    strain = _strain(share) + 2 * (said.closed and last > first)
                    entries = tuple((name, said) for name in group)
                    longer = [(cost + strain, reading + entries) for cost, reading in readings]
                    known = reached[last + 1].get(end, [])
                    reached[last + 1][end] = _easiest(known + longer)
    if not reached[-1]:
        raise problems[max(problems)]
    return [reading for _, reading in reached[-1][len(tokens)]]


def _easiest(readings: list[tuple[int, Reading]]) -> list[tuple[int, Reading]]:
    least = min(strain for strain, _ in readings)
    return [reading for reading in dict.fromkeys(readings) if reading[0] == least][:3]


def _groups(tokens: Sequence[Token], names: list[int], first: int) -> list[int]:
    """Where a group that starts at this name and shares a score may end. A comma is not enough."""
    lasts = [first]
    for last in range(first + 1, len(names)):
        between = {token.kind for token in tokens[names[last - 1] + 1 : names[last]]}
        if between.intersection(SCORES):
            break
        after = tokens[names[last] : names[last + 1] if last + 1 < len(names) else None]
        if between & {Kind.AND, Kind.PLUS} or any(token.kind is Kind.EACH for token in after):
            lasts.append(last)
    return lasts


def _ends(tokens: Sequence[Token], names: list[int], last: int) -> Iterator[int]:
    """Where this name's share may end. What is left goes to the next name, and must touch it."""
    if last + 1 == len(names):
        yield len(tokens)
        return
    start, stop = names[last] + 1, names[last + 1]
    yield stop
    telling = [at for at in range(start, stop) if tokens[at].kind in TELLING]
    if not telling:
        return
    detached = any(token.kind is Kind.BREAK for token in tokens[telling[-1] : stop])
    # Only in a list that pauses everywhere: "0, Anna, 25, Bruno".
    if not detached or any(token.kind is Kind.BREAK for token in tokens[: names[0]][-1:]):
        yield telling[0]
    if not detached:
        yield from [b for a, b in pairwise(telling) if _may_part(tokens, a, b)][-3:]


def _may_part(tokens: Sequence[Token], left: int, right: int) -> bool:
    between = {token.kind for token in tokens[left + 1 : right]}
    a, b = tokens[left], tokens[right]
    if Kind.PLUS in between:
        return False
    if Kind.BREAK in between or b.kind in OUTCOMES:
        return True
    if Kind.AND in between:
        return not (a.kind in VALUES and (a.spoken or a.kind is Kind.CARD or 0 < a.value <= 10))
    return b.kind in VALUES and a.kind in (Kind.CLOSED, Kind.SAT_OUT, Kind.IN_HAND)


def _strain(share: Sequence[Token]) -> int:
    """Whether a word reaches across a pause to belong here."""
    telling = [at for at, token in enumerate(share) if token.kind in TELLING]
    return any(
        any(token.kind in _PAUSES for token in share[a:b])
        for a, b in pairwise(telling)
        if not any(share[a].kind in kinds and share[b].kind in kinds for kinds in (VALUES, WHO))
    )


def _said(
    text: str, share: Sequence[Token], group: list[Token], rules: Rules, *, all_named: bool
) -> Said:
    name = group[-1]
    typed = text[name.start : name.end]
    who = name.players[0] if len(name.players) == 1 else quoted(typed)
    if said := read_said(text, share, rules, who):
        return said
    after = [token.kind for token in share if token.start >= name.end and token.kind in _MARKS]
    rest = text[share[-1].end :].strip()
    if after[:1] == [Kind.DASH] and (all_named or Kind.BREAK in after or not rest):
        return Said(SAT_OUT)
    if not who:
        raise Unclear("read-empty")
    closed = [(f"{who} 0", rewritten(text, name, name, f"{typed} 0"))]
    raise Unclear("read-no-score", closed if len(group) == 1 and name.players else [], player=who)
