"""Divides a text among the players that it names.

A player's share is their name and the tokens that give their score, before the name or after it. A
reading is one way to divide the whole text into shares.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.parsing.scores import ParsedScore, parse_score
from bot.parsing.tokens import Token, replace_tokens
from bot.parsing.unclear import Unclear, quoted
from bot.parsing.vocabulary import OUTCOMES, SCORES, SIGNIFICANT, VALUES, WHO, Kind
from core.game.hand import SAT_OUT
from core.game.rules import Rules

Reading = tuple[tuple[Token, ParsedScore], ...]
_PAUSES = (Kind.BREAK, Kind.AND)
_MARKS = (Kind.DASH, Kind.BREAK)


def by_name(text: str, tokens: Sequence[Token], rules: Rules, seats: int) -> list[Reading]:
    """Return the most natural readings, which are those with the lowest penalty.

    If there is none, raises the error of the attempt that got furthest.
    """
    names = [at for at, token in enumerate(tokens) if token.kind in WHO]
    # For each name and each place where its share may start: the readings so far, with penalties.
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
                        parsed = _parse_share(
                            text, share, group, rules, all_named=len(names) >= seats
                        )
                    except Unclear as problem:
                        if last > first or lasts == [first]:
                            problems.setdefault(first, problem)
                        continue
                    penalty = 1 if _spans_pause(share) else 0
                    if parsed.closed and last > first:  # Only one player can close.
                        penalty += 2
                    if last > first and not any(token.kind is Kind.EACH for token in share):
                        parsed = replace(parsed, jointly=True)
                    entries = tuple((name, parsed) for name in group)
                    longer = [(cost + penalty, reading + entries) for cost, reading in readings]
                    known = reached[last + 1].get(end, [])
                    reached[last + 1][end] = _best_readings(known + longer)
    if not reached[-1]:
        raise problems[max(problems)]
    return [reading for _, reading in reached[-1][len(tokens)]]


def _best_readings(readings: list[tuple[int, Reading]]) -> list[tuple[int, Reading]]:
    """Keep up to three distinct readings with the lowest penalty."""
    least = min(penalty for penalty, _ in readings)
    return [reading for reading in dict.fromkeys(readings) if reading[0] == least][:3]


def _groups(tokens: Sequence[Token], names: list[int], first: int) -> list[int]:
    """List where a group of names with one score ("Anna and Bruno 25") may end.

    The group starts at `first`, and the results index `names`. A comma alone does not form a group.
    """
    lasts = [first]
    for last in range(first + 1, len(names)):
        between = {token.kind for token in tokens[names[last - 1] + 1 : names[last]]}
        if between.intersection(SCORES):
            break
        following = tokens[names[last - 1] + 1]
        if following.kind is Kind.FILLER and following.word.isalpha():
            break  # "Anna has for and Bruno 25" says something of Anna alone.
        after = tokens[names[last] : names[last + 1] if last + 1 < len(names) else None]
        if between & {Kind.AND, Kind.PLUS} or any(token.kind is Kind.EACH for token in after):
            lasts.append(last)
    return lasts


def _ends(tokens: Sequence[Token], names: list[int], last: int) -> Iterator[int]:
    """Yield where this name's share may end. The tokens after that go to the next name."""
    if last + 1 == len(names):
        yield len(tokens)
        return
    start, stop = names[last] + 1, names[last + 1]
    yield stop
    significant = [at for at in range(start, stop) if tokens[at].kind in SIGNIFICANT]
    if not significant:
        return
    detached = any(token.kind is Kind.BREAK for token in tokens[significant[-1] : stop])
    # A score cut off from the next name by a comma goes to that name only if the text began
    # the same way, as in "0, Anna, 25, Bruno".
    if not detached or any(token.kind is Kind.BREAK for token in tokens[: names[0]][-1:]):
        yield significant[0]
    if not detached:
        yield from [b for a, b in pairwise(significant) if _may_split(tokens, a, b)][-3:]


def _may_split(tokens: Sequence[Token], left: int, right: int) -> bool:
    """Whether two consecutive significant tokens may belong to different players."""
    between = {token.kind for token in tokens[left + 1 : right]}
    a, b = tokens[left], tokens[right]
    if Kind.PLUS in between:
        return False
    if Kind.BREAK in between or b.kind in OUTCOMES:
        return True
    if Kind.AND in between:
        return not (a.kind in VALUES and (a.spoken or a.kind is Kind.CARD or 0 < a.value <= 10))
    return b.kind in VALUES and a.kind in (Kind.CLOSED, Kind.SAT_OUT, Kind.IN_HAND)


def _spans_pause(share: Sequence[Token]) -> bool:
    """Whether a share joins a name and its score across a comma or an "and"."""
    significant = [at for at, token in enumerate(share) if token.kind in SIGNIFICANT]
    return any(
        any(token.kind in _PAUSES for token in share[a:b])
        for a, b in pairwise(significant)
        if not any(share[a].kind in kinds and share[b].kind in kinds for kinds in (VALUES, WHO))
    )


def _parse_share(
    text: str, share: Sequence[Token], group: list[Token], rules: Rules, *, all_named: bool
) -> ParsedScore:
    """Parse the score of a name or a group of names. A dash alone means sat out."""
    name = group[-1]
    typed = text[name.start : name.end]
    who = name.players[0] if len(name.players) == 1 else quoted(typed)
    kinds = [token.kind for token in share]
    if kinds.count(Kind.NUMBER) == len(group) > 1 and {Kind.EACH, Kind.PLUS}.isdisjoint(kinds):
        # "Anna and Bruno 5 and 7" may be a score each.
        raise Unclear("read-several", word=quoted(text[share[0].start : share[-1].end]))
    if parsed := parse_score(text, share, rules, who):
        return parsed
    after = [token.kind for token in share if token.start >= name.end and token.kind in _MARKS]
    rest = text[share[-1].end :].strip()
    if after[:1] == [Kind.DASH] and (all_named or Kind.BREAK in after or not rest):
        return ParsedScore(SAT_OUT)
    if not who:
        raise Unclear("read-empty")
    # "Anna in mano" can only be a close in hand, and "Anna 0 in mano" would lose the doubling.
    in_hand = any(token.kind is Kind.IN_HAND and token.start >= name.end for token in share)
    label, score = ("0 ×2", "closed") if in_hand else ("0", "0")
    closed = [(f"{who} {label}", replace_tokens(text, name, name, f"{typed} {score}"))]
    raise Unclear("read-no-score", closed if len(group) == 1 and name.players else [], player=who)
