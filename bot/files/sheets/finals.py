"""Decides what a table's figures are, and reads the tables that have one row for each game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.files.cells import is_closing_mark, is_number_sign, label
from bot.files.sheets.arithmetic import holding_rate, share
from bot.files.sheets.choices import Answer, Doubt, Reading
from bot.files.sheets.closers import are_marked, refuse_unreadable, refuse_words
from bot.files.sheets.games import Line, SheetGame
from bot.files.sheets.running import find_running_totals

Games = Sequence[SheetGame]  # Of one table.


def without_standings(tables: Sequence[Games], reading: Reading) -> list[Games]:
    """Leave out the tables that hold only wins or places, refusing a sheet with nothing else."""
    kept = [games for games in tables if not _holds_places(games)]
    for games in filter(_holds_places, tables):
        header = games[0].columns.header
        if not kept:
            raise header.refuse("file-only-winners")
        reading.remarks.add("file-table-left-out", **header.location())
    return kept


def _holds_places(games: Games) -> bool:
    """Whether there is no figure above 1, or every row only ranks its players."""
    rows = [[*line.figures.values()] for line in _lines(games)]
    if len(rows) < 2 or (any(rows) and not any(map(any, rows))):
        return False
    if all({*figures} <= {0, 1} for figures in rows):
        return True
    return all(
        1 in figures and max(figures) <= len(figures) and 0 not in figures for figures in rows
    )


def which_are_final(tables: Sequence[Games], reading: Reading) -> list[bool]:
    """Say of each table whether its rows are whole games, and ask if the figures leave it open."""
    for games in tables:
        refuse_unreadable(games)
    chosen = reading.choices.figures
    unclosed = list(map(_is_unclosed, tables))
    if chosen == "finals":
        return unclosed if any(unclosed) else [True] * len(tables)
    if chosen:
        return [False] * len(tables)
    # Among ordinary games, a short one may have had no closer.
    is_ordinary = share(unclosed) <= 0.5
    final = [
        is_open and len(_lines(games)) > is_ordinary and _are_games(games)
        for is_open, games in zip(unclosed, tables, strict=True)
    ]
    others = [game for t, is_final in zip(tables, final, strict=True) if not is_final for game in t]
    if suspect := find_running_totals(others):
        answers = [Answer("totals"), Answer("points")]
        if all(_has_no_zero(game.hands[0]) for game in others):
            answers.append(Answer("finals"))
            raise Doubt("file-maybe-finals", suspect.location(), *answers)
        raise Doubt("file-maybe-totals", suspect.location(), *answers)
    shortest = 3 if is_ordinary else 2
    for games, is_open, is_final in zip(tables, unclosed, final, strict=True):
        if is_final:
            if len(_lines(games)) > len(games) and not games[0].columns.names_winner:
                reading.offer("points")
        elif is_open and len(_lines(games)) >= shortest and not _says_hands(games[0]):
            if not are_marked(games):
                answers = [Answer("finals"), Answer("points"), Answer("totals")]
                raise Doubt("file-maybe-finals", games[0].hands[0].row.location(), *answers)
        elif is_open and not are_marked(games):
            reading.offer("finals")
    return final


def _lines(games: Games) -> list[Line]:
    return [line for game in games for line in game.hands]


def _has_no_zero(line: Line) -> bool:
    return all(figure > 0 for figure in line.figures.values())


def _unclosed_rate(games: Games) -> float:
    """The share of rows that have neither a zero nor a tick."""
    return share(
        _has_no_zero(line) and not any(map(is_closing_mark, game.marks(line).values()))
        for game in games
        for line in game.hands
        if any(line.figures.values())
    )


def _is_unclosed(games: Games) -> bool:
    """Whether most rows have no closer. A final total can be 0, so with a winner, half will do."""
    rate = _unclosed_rate(games)
    return rate > 0.5 or (rate == 0.5 and games[0].columns.names_winner)


def _says_hands(game: SheetGame) -> bool:
    """Whether a heading or the rows' own labels say, in a word, that the rows are hands."""
    column, row = game.columns.keys.get("hand", -1), game.hands[0].row
    texts = game.columns.header.cells.get(column, ""), row.cells.get(column, "")
    return any(label(text) == "hand" and not is_number_sign(text) for text in texts)


def _are_games(games: Games) -> bool:
    """Whether something besides the lack of closers says that each row is a game."""
    columns, lines = games[0].columns, _lines(games)
    if len(lines) == len(games):
        return not (len(lines) == 1 and (_says_hands(games[0]) or games[0].marks(lines[0])))
    if holding_rate(line.figures for line in lines) > 0.5 or _unclosed_rate(games) <= 0.5:
        return False
    if columns.names_winner:
        return True
    return columns.is_counted and not _says_hands(games[0]) and not are_marked(games)


def one_a_row(games: Games, reading: Reading) -> Iterator[SheetGame]:
    """Make a game of each row of final totals."""
    reading.found("finals")
    for _, run in groupby(games, lambda game: id(game.columns)):
        rows = [(game, line) for game in run for line in game.lines]
        sums: dict[int, int] = {}
        for index, (game, line) in enumerate(rows):
            if line.kind or (index == len(rows) - 1 > 1 and line.figures == sums):
                reading.remarks.add("file-row-left-out", **line.row.location())
            elif any(line.figures.values()):
                refuse_words(game, line)
                sums |= {c: sums.get(c, 0) + total for c, total in line.figures.items()}
                yield replace(game, day=line.day, lines=[line], is_final=True)


def without_summaries(games: Sequence[SheetGame], reading: Reading) -> list[SheetGame]:
    """Leave out the final totals that only repeat a game whose hands are on the sheet too."""
    if not any(game.is_final for game in games):
        return list(games)
    played = {_totals(game) for game in games if not game.is_final}
    kept = []
    for game in games:
        if game.is_final and _totals(game) in played:
            reading.remarks.add("file-row-left-out", **game.lines[0].row.location())
        else:
            kept.append(game)
    return kept


def _totals(game: SheetGame) -> tuple[int, ...]:
    return tuple(sorted(sum(line.figures.get(c, 0) for line in game.hands) for c in game.seats))
