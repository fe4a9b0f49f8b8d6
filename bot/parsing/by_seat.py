"""Reads scores without names: one for each seat, or the sender's alone."""

from collections.abc import Iterator, Sequence

from bot.parsing.counts import compounds, is_card
from bot.parsing.scores import Said, read_said
from bot.parsing.tokens import Token
from bot.parsing.unclear import Unclear, WrongCount, quoted
from bot.parsing.vocabulary import SCORES, VALUES, Kind
from core.hand import SAT_OUT
from core.rules import Rules

Row = tuple[Said, ...]
MAX_SCORES = 160  # Twelve players with every card spelled out.


def by_seat(text: str, tokens: Sequence[Token], rules: Rules, seats: Sequence[str]) -> list[Row]:
    """The readings that have a score for every seat, or a single one."""
    scores = [token for token in tokens if token.kind in SCORES]
    if not scores:
        raise Unclear("read-empty")
    if len(scores) > MAX_SCORES:
        raise WrongCount(len(scores), seats)
    if _is_one_player(tokens) and (said := read_said(text, tokens, rules)):
        return [(said,)]
    _check_separators(text, tokens)
    tokens = [t for t in tokens if t.kind not in (Kind.FILLER, Kind.EACH)]
    # From the end backwards: the readings of what is left, by their length, the plainest first.
    rows: dict[int, dict[int, list[Row]]] = {len(tokens): {0: [()]}}
    for at in reversed(range(len(tokens))):
        rows[at] = {}
        for end, head in _steps(text, tokens, at, rules):
            for rank, (length, tails) in enumerate(rows[end].items()):
                if rank and length > len(seats):
                    continue  # Too long already. The plainest is kept, to say how long.
                known = rows[at].setdefault(length + len(head), [])
                known[:] = list(dict.fromkeys([*known, *(head + tail for tail in tails)]))[:3]
    full = rows[0].get(len(seats), [])
    alone = [row for row in rows[0].get(1, []) if len(seats) > 1]
    given = next(iter(rows[0]))
    if not full and not alone:
        raise WrongCount(given, seats)
    # The dash of "0-25" is no empty seat, unless the sender says so.
    empty = sum(
        token.kind is Kind.SAT_OUT or (token.kind is Kind.DASH and not _is_glued(text, token))
        for token in tokens
    )
    if full and all(sum(not said.score.played for said in row) > empty for row in full):
        raise WrongCount(given, seats, [row_choice(row) for row in full])
    return full + alone


def row_choice(row: Row) -> tuple[str, str]:
    return " · ".join(said.label for said in row), "; ".join(map(str, row))


def _is_one_player(tokens: Sequence[Token]) -> bool:
    """K Q 5 is one player's cards, even at a table of three."""
    cards = [token for token in tokens if token.kind in SCORES]
    if cards[0].kind is Kind.UNOPENED and all(token.kind is not Kind.BREAK for token in tokens):
        del cards[0]
    return all(map(is_card, cards)) and any(token.kind is Kind.CARD for token in cards)


def _is_glued(text: str, token: Token) -> bool:
    return text[token.start - 1 : token.start].isalnum() and text[token.end :][:1].isalnum()


def _check_separators(text: str, tokens: Sequence[Token]) -> None:
    """Neither "2,5" among spaces nor "10+5 = 15" is two seats."""
    commas = sum(token.word == "," for token in tokens)
    values = sum(token.kind in VALUES for token in tokens)
    for a, sign, b in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if a.kind in VALUES and b.kind in VALUES:
            word = quoted(text[a.start : b.end])
            lone_comma = sign.word == "," and commas == 1 and values > 2 and _is_glued(text, sign)
            if lone_comma and a.value and len(b.word) == 1:
                raise Unclear("read-bad-number", word=word)
            if sign.word in ("=", "per", "fa", "fanno", "is", "di", "da", "of"):
                raise Unclear("read-several", word=word)


def _steps(text: str, tokens: Sequence[Token], at: int, rules: Rules) -> Iterator[tuple[int, Row]]:
    """Each way to go on from here: where it ends, and the seat that it fills, if any."""
    kind = tokens[at].kind
    if kind is Kind.PLUS and not any(token.kind in VALUES for token in tokens[at + 1 : at + 2]):
        raise Unclear("read-unfinished-sum")
    if kind not in SCORES:
        yield at + 1, ()
        if kind is Kind.DASH:
            yield at + 1, (Said(SAT_OUT),)
        return
    ends = [at + 1]
    following = tokens[at + 1].kind if at + 1 < len(tokens) else None
    if kind in VALUES:
        ends = _count_ends(tokens, at)
    elif kind is Kind.CLOSED and following is Kind.IN_HAND:
        ends = [at + 2]
    elif kind is Kind.UNOPENED and following in VALUES:
        ends += _count_ends(tokens, at + 1)
    for end in ends:
        if said := read_said(text, tokens[at:end], rules):
            yield end, (said,)


def _count_ends(tokens: Sequence[Token], at: int) -> list[int]:
    """Where a count that starts here may end."""
    ends = [end for end, _ in compounds(tokens, at)] + [at + 1]
    for index, end in enumerate(ends):
        while end + 1 < len(tokens) and tokens[end].kind is Kind.PLUS:
            end = next(compounds(tokens, end + 1), (end + 2,))[0]
        ends[index] = end
    run = at
    while run < len(tokens) and is_card(tokens[run]):
        run += 1
    starts_run = at == 0 or not (is_card(tokens[at - 1]) or tokens[at - 1].kind is Kind.PLUS)
    ends_run = run > max(ends) and all(t.kind is not Kind.PLUS for t in tokens[run : run + 1])
    if starts_run and ends_run and any(token.kind is Kind.CARD for token in tokens[at:run]):
        # Between commas the cards are one player's; between spaces they may be.
        return [run] if any(token.kind is Kind.BREAK for token in tokens[1:-1]) else [run, *ends]
    return ends
