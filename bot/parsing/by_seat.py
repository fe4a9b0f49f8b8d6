"""Reads scores without names: one for each seat, or the sender's alone."""

from collections.abc import Iterator, Sequence

from bot.parsing.scores import ParsedScore, compounds, is_card, parse_score
from bot.parsing.tokens import Token
from bot.parsing.unclear import Unclear, WrongCount, quoted
from bot.parsing.vocabulary import SCORES, VALUES, Kind
from core.game.hand import SAT_OUT
from core.game.rules import Rules

Row = tuple[ParsedScore, ...]
MAX_SCORES = 160  # Twelve players with every card spelled out.


def by_seat(text: str, tokens: Sequence[Token], rules: Rules, seats: Sequence[str]) -> list[Row]:
    """Return the readings that have a score for every seat, or a single score."""
    scores = [token for token in tokens if token.kind in SCORES]
    if not scores:
        raise Unclear("read-empty")
    if len(scores) > MAX_SCORES:
        raise WrongCount(len(scores), seats)
    if _is_one_player(tokens) and (parsed := parse_score(text, tokens, rules)):
        return [(parsed,)]
    _check_separators(text, tokens)
    tokens = [t for t in tokens if t.kind not in (Kind.FILLER, Kind.EACH)]
    # rows[at][n] holds the readings of tokens[at:] that fill n seats, the likeliest first.
    # It is built from the end of the text backwards.
    rows: dict[int, dict[int, list[Row]]] = {len(tokens): {0: [()]}}
    for at in reversed(range(len(tokens))):
        rows[at] = {}
        for end, head in _steps(text, tokens, at, rules):
            for rank, (length, tails) in enumerate(rows[end].items()):
                if rank and length > len(seats):
                    continue  # Too many scores. Only the likeliest is kept, for the error's count.
                known = rows[at].setdefault(length + len(head), [])
                known[:] = list(dict.fromkeys([*known, *(head + tail for tail in tails)]))[:3]
    full = rows[0].get(len(seats), [])
    alone = [row for row in rows[0].get(1, []) if len(seats) > 1]
    given = next(iter(rows[0]))
    if not full and not alone:
        raise WrongCount(given, seats)
    # The dash in "0-25" may be only a separator, so a reading that needs it to be a player
    # who sat out is proposed, not recorded.
    empty = sum(
        token.kind is Kind.SAT_OUT or (token.kind is Kind.DASH and not _is_unspaced(text, token))
        for token in tokens
    )
    if full and all(sum(not parsed.score.played for parsed in row) > empty for row in full):
        raise WrongCount(given, seats, [row_choice(row) for row in full])
    return full + alone


def row_choice(row: Row) -> tuple[str, str]:
    """A button that offers this reading."""
    return " · ".join(parsed.label for parsed in row), "; ".join(map(str, row))


def _is_one_player(tokens: Sequence[Token]) -> bool:
    """Whether the text is one player's cards, as "K Q 5" is even at a table of three."""
    cards = [token for token in tokens if token.kind in SCORES]
    if cards[0].kind is Kind.UNOPENED and all(token.kind is not Kind.BREAK for token in tokens):
        del cards[0]
    return all(map(is_card, cards)) and any(token.kind is Kind.CARD for token in cards)


def _is_unspaced(text: str, token: Token) -> bool:
    """Whether the token touches a letter or digit on both sides."""
    return text[token.start - 1 : token.start].isalnum() and text[token.end :][:1].isalnum()


def _check_separators(text: str, tokens: Sequence[Token]) -> None:
    """Refuse numbers that may not be separate scores, as in "0 2,5" or "10+5 = 15"."""
    commas = sum(token.word == "," for token in tokens)
    values = sum(token.kind in VALUES for token in tokens)
    for a, sign, b in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if a.kind in VALUES and b.kind in VALUES:
            word = quoted(text[a.start : b.end])
            lone_comma = (
                sign.word == "," and commas == 1 and values > 2 and _is_unspaced(text, sign)
            )
            if lone_comma and a.value and len(b.word) == 1:
                raise Unclear("read-bad-number", word=word)
            if sign.word in ("=", "per", "fa", "fanno", "is", "di", "da", "of"):
                raise Unclear("read-several", word=word)


def _steps(text: str, tokens: Sequence[Token], at: int, rules: Rules) -> Iterator[tuple[int, Row]]:
    """Yield each way to read the tokens at `at`: where it ends, and its score, if it has one."""
    kind = tokens[at].kind
    if kind is Kind.PLUS and not any(token.kind in VALUES for token in tokens[at + 1 : at + 2]):
        raise Unclear("read-unfinished-sum")
    if kind not in SCORES:
        yield at + 1, ()
        if kind is Kind.DASH:
            yield at + 1, (ParsedScore(SAT_OUT),)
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
        if parsed := parse_score(text, tokens[at:end], rules):
            yield end, (parsed,)


def _count_ends(tokens: Sequence[Token], at: int) -> list[int]:
    """List where a count that starts at `at` may end, the likeliest first."""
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
        # If commas separate the seats, a run of cards is one player's. If not, it may be several.
        return [run] if any(token.kind is Kind.BREAK for token in tokens[1:-1]) else [run, *ends]
    return ends
