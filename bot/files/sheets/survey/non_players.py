"""Finds the columns of figures that are no player's: a session, a pot, a count of jokers."""

from collections.abc import Iterable, Sequence

from bot.files.cells import number
from bot.files.sheets import arithmetic
from bot.files.sheets.arithmetic import SAMPLE, TINY, counts, is_index, is_numbering, share
from bot.files.sheets.choices import Answer, Doubt, slug
from bot.files.sheets.names import mentions
from bot.files.sheets.survey.cells import Survey
from core.game.names import fold
from core.game.rules import MAX_COUNT

_LOW = 15  # A player who never closes and never pays more than this is hard to believe.
_MANY = 7  # Hands. In fewer, a player may do almost anything.
_NOTES_TRIED = 5  # Columns of words, in the search for one that names the winners.
_UNOPENED = 100  # The one score that a player does repeat.


def drop_non_players(survey: Survey) -> None:
    """Take out of the players the columns whose figures no player would have."""
    players, closers = survey.players, survey.reading.closers
    doubtful = _open_to_doubt(survey)
    never_close = [c for c in doubtful if players[c] not in closers or _is_numbered(survey, c)]
    for column in _odd_columns(survey, never_close):
        _drop(survey, column)
        if counts(survey.texts(column)):
            survey.indexes.append(column)
    for column in sorted(doubtful, key=survey.highest.__getitem__):
        if column in players and len(players) > 2 and _is_tally(survey, column):
            _drop(survey, column)
    survey.columns.names_winner = survey.is_unclosed and _find_winners(survey)
    for column in never_close:
        if column in players and len(players) > 2:
            _question(survey, column, [*survey.figures[column].values()])


def _open_to_doubt(survey: Survey) -> list[int]:
    """The players' columns that may be left out: not those that the person asked to keep."""
    keep = survey.reading.choices.keep
    scored = [column for column in survey.figures if column in survey.players]
    is_large = min(len(scored), len(survey.hands)) > 2
    numbering = [column for column in scored[:1] if is_large and _is_numbered(survey, column)]
    if all(survey.highest[column] <= TINY for column in scored if column not in numbering):
        scored = numbering  # Perhaps a list of wins, which is refused as a whole.
    return [column for column in scored if slug(survey.players[column]) not in keep]


def _odd_columns(survey: Survey, never_close: Sequence[int]) -> list[int]:
    """Those of these columns that are too regular for scores, if the others make a game."""
    odd = [c for c in never_close if _is_odd(survey, c, [*survey.figures[c].values()])]
    rest = [column for column in survey.players if column not in odd]
    if odd and not _need_no_more_players(survey, rest):
        # A running total stays the same while its player closes. Numbering is still no player.
        odd = [column for column in odd if _is_numbered(survey, column)]
    return odd if len(survey.players) - len(odd) > 1 else []


def _drop(survey: Survey, column: int) -> None:
    """Take a column out of the players, and offer it back if its figures could be scores."""
    figures = survey.figures[column].values()
    if 1 not in figures and max(figures) <= MAX_COUNT:
        survey.reading.offer("keep", survey.players[column])
    if _is_numbered(survey, column):
        del survey.players[column]
    else:
        survey.leave_out(column)


def _is_numbered(survey: Survey, column: int) -> bool:
    texts = survey.texts(column)
    return is_numbering(texts) and (len(texts) > 1 or fold(survey.heading(column)) in ("n", "no"))


def _is_odd(survey: Survey, column: int, figures: Sequence[int]) -> bool:
    """Whether a column that never closes only repeats, counts or adds up the others."""
    if any(number(row.cells.get(column, "0")) is None for row in survey.hands[:SAMPLE]):
        return False  # A word or a dash is a close, or a hand sat out.
    if _is_numbered(survey, column) or (len(figures) > 2 and _is_sum(survey, column)):
        return True
    count, kinds = len(figures), set(figures)
    if survey.is_unclosed:  # Final totals are seldom this low, game after game.
        ceiling = _LOW if count > 2 and _are_high(survey, column) else TINY
        if count > 1 and max(figures) <= ceiling:
            return True
    elif _is_among_closers(survey, column):
        return len(kinds) == 1 and count >= _MANY - 2 and kinds != {_UNOPENED}
    elif count < 4 and len(kinds) > 1 and figures[0] != 1:
        return False  # Whoever has opened often pays 2, 2, 3.
    if count < 3 or (kinds == {_UNOPENED} and count < _MANY):
        return False
    is_monotonous = count >= _MANY or len(kinds) < 3 or 1 in kinds
    return is_index(figures) or (max(figures) <= TINY and is_monotonous)


def _is_among_closers(survey: Survey, column: int) -> bool:
    """Whether a column has players who close on both sides, as only a player's tends to."""
    return bool(survey.closers) and survey.closers[0] < column < survey.closers[-1]


def _is_sum(survey: Survey, column: int) -> bool:
    """Whether the last column adds up each hand."""
    if column != max(survey.players):
        return False
    others = [c for c in survey.players if c in survey.figures and not counts(survey.texts(c))]
    return arithmetic.is_row_sum(column, survey.hands, others)


def _are_high(survey: Survey, column: int) -> bool:
    """Whether two or more of the other players reach totals far above this column's."""
    highest = (survey.highest[other] for other in survey.players if other != column)
    return sum(figure > 4 * _LOW for figure in highest) > 1


def _need_no_more_players(survey: Survey, players: Sequence[int]) -> bool:
    """Whether these columns have the closers among them, if the table has any."""
    is_running = survey.reading.choices.figures == "totals"
    if not is_running and (survey.is_unclosed or survey.closing_rate(players) > 0.9):
        return True
    is_running |= survey.holding_rate(survey.players) >= 0.5
    rate = survey.holding_rate if is_running else survey.closing_rate
    return rate(players) >= 0.9 * rate(survey.players)


def _is_tally(survey: Survey, column: int) -> bool:
    """Whether a column of small counts has its zeros in hands that somebody else closed."""
    figures = survey.figures[column]
    if len(figures) < 3 or not 0 == min(figures.values()) <= max(figures.values()) <= TINY:
        return False
    others = [c for c in survey.players if c != column and c in survey.figures]
    rows = [survey.hands[index] for index, figure in figures.items() if figure == 0]
    hands = [texts for texts in arithmetic.across(rows, others) if any(map(number, texts))]
    return share(0 in map(number, texts) for texts in hands) > 0.8


def _find_winners(survey: Survey) -> bool:
    """Look for a column that names each row's lowest figure, and drop what it passes over."""
    high = [c for c in survey.players if survey.highest[c] > _LOW]
    for note in survey.notes[:_NOTES_TRIED]:
        winners = {}  # The column of each row's winner.
        for index, row in enumerate(survey.hands[:SAMPLE]):
            name = row.cells.get(note, "")
            named = (c for c, heading in survey.players.items() if mentions(heading, name))
            if (column := next(named, -1)) in survey.figures and index in survey.figures[column]:
                winners[index] = column
        rivals = {*high, *winners.values()} & survey.figures.keys()
        wins = sum(not _beats(survey, rivals, index, column) for index, column in winners.items())
        if wins > 0.7 * min(len(survey.hands), SAMPLE):
            for low in sorted(survey.players.keys() & survey.figures.keys() - rivals):
                beats = share(_beats(survey, [low], *winner) for winner in winners.items())
                if beats >= 0.5 and len(survey.players) > 2:
                    _drop(survey, low)
            return True
    return False


def _beats(survey: Survey, columns: Iterable[int], row: int, winner: int) -> bool:
    lowest = survey.figures[winner][row]
    return any(survey.figures[column].get(row, lowest) < lowest for column in columns)


def _question(survey: Survey, column: int, figures: Sequence[int]) -> None:
    """Ask about a column that never closes and is unlike the others, or offer to skip it."""
    if len(figures) < 2 or len(survey.cells[column]) > len(figures):
        return
    heading = survey.players[column]
    others = [c for c in survey.players if c != column and c in survey.figures]
    is_low = max(figures) <= _LOW and len(figures) == len(survey.hands)
    rows = survey.cells[column]
    others_close = arithmetic.closing_rate(arithmetic.across(rows, others)) > 0.6
    # The chance that a player would go so many hands without closing.
    chance = (1 - 1 / len(survey.players)) ** len(figures) if others_close else 1
    if others_close:
        is_rising = len(figures) >= _MANY and [*figures] == sorted({*figures} - {_UNOPENED})
        shortest = _MANY if max(figures) > TINY else _MANY - 2
        is_doubtful = is_rising or (is_low and len(figures) >= shortest) or chance < 1e-6
    else:
        is_unexplained = survey.is_unclosed and not survey.columns.names_winner
        is_doubtful = is_low and is_unexplained and _are_high(survey, column)
    if is_doubtful and (chance < 1e-6 or not _is_among_closers(survey, column)):
        facts = {**survey.header.location(column), "word": slug(heading)}
        answers = Answer("skip", (heading,)), Answer("keep", (heading,))
        raise Doubt("file-maybe-player", facts, *answers)
    if is_low or chance < 0.01 or (others_close and len(set(figures)) == 1):
        survey.reading.offer("skip", heading)
