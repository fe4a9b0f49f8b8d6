"""Reads the score sheets that people keep themselves, in whatever layout and language.

Each step decides from the figures, with `arithmetic`, and takes headings only as a hint:

1. `turning` and `tables` find the tables, and give each its players across the top.
2. `survey` and `names` say which columns are players, and which number the games and hands.
3. `games` splits the rows into games.
4. `finals` and `running` say whether the figures are final totals, running totals or points.
5. `closers` fills in the zeros that were written otherwise, and `totals` checks the rows of sums.
6. `records` turns each game into a journal.

Where the figures fit two readings, a step raises a `Doubt`, and the answer comes back in `Choices`.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.files.cells import number
from bot.files.dates import DateReader, date_readings, date_texts
from bot.files.grid import Row
from bot.files.sheets import finals, running
from bot.files.sheets.arithmetic import share
from bot.files.sheets.choices import Answer, Doubt, Reading
from bot.files.sheets.closers import with_closers
from bot.files.sheets.games import SheetGame, TabReader
from bot.files.sheets.names import is_word
from bot.files.sheets.records import check_limits
from bot.files.sheets.survey import read_columns
from bot.files.sheets.tables import Table, find_tables
from bot.files.sheets.totals import check_totals
from bot.files.sheets.turning import turn_tables
from bot.i18n import Refused
from core.game.rules import Rules


def read_games(runs: Sequence[Sequence[Row]], rules: Rules, reading: Reading) -> list[SheetGame]:
    """Read the games in these runs of consecutive rows, or raise `Refused` with the cause."""
    tables = finals.without_standings(list(_games_by_table(runs, reading)), reading)
    are_final = finals.which_are_final(tables, reading)
    games: list[SheetGame] = []
    for is_final, run in groupby(zip(are_final, tables, strict=True), lambda pair: pair[0]):
        written = [game for _, table in run for game in table]
        games += finals.one_a_row(written, reading) if is_final else _hands(written, rules, reading)
    games = finals.without_summaries(games, reading)
    try:
        check_limits(games, rules)
    except Refused as refused:
        if refused.key == "file-too-many-hands" and Answer("gaps") in reading.offers:
            raise Doubt("file-maybe-gaps", refused.facts, Answer("gaps")) from None
        raise
    return games


def lists_winners(runs: Sequence[Sequence[Row]]) -> bool:
    """Whether rows that hold no game mostly have a name, beside a date or a number."""
    rows = (row.cells.values() for run in runs for row in run)
    entries = (
        any(map(is_word, texts)) and any(date_readings(text) or number(text) for text in texts)
        for texts in rows
    )
    return share(entries) >= 0.5


def _games_by_table(runs: Sequence[Sequence[Row]], reading: Reading) -> Iterator[list[SheetGame]]:
    """Yield the games of each table, with their figures as they are written."""
    tabs = [list(rows) for run in runs for _, rows in groupby(run, lambda row: row.tab)]
    texts = [rows[0].tab for rows in tabs] + [
        t for rows in tabs for r in rows for t in date_texts(r)
    ]
    dates = DateReader(dict.fromkeys(texts), reading.remarks)
    found = [_tables(rows, reading) for rows in tabs]
    reading.closers |= {name for tables, _ in found for table in tables for name in table.closers()}
    for rows, (tables, rest) in zip(tabs, found, strict=True):
        reader = TabReader(rows[0].tab, dates, reading)
        if not tables and rows[0].tab:
            reading.remarks.add("file-tab-left-out", **rows[0].location())
            continue
        for table in tables:
            reader.read_outside(table.above, has_table=True)
            if columns := read_columns(table, reading):
                if games := list(reader.read_table(columns, table.body)):
                    yield games
            else:
                reading.remarks.add("file-table-left-out", **table.header.location())
        reader.read_outside(rest, has_table=False)


def _tables(rows: Sequence[Row], reading: Reading) -> tuple[list[Table], Sequence[Row]]:
    """A tab's tables, and the rows after the last."""
    tables: list[Table] = []
    rest: Sequence[Row] = ()
    for part in turn_tables(rows, reading):
        if isinstance(part, Table):
            tables.append(Table([*rest, *part.above], part.header, part.body, part.players))
            rest = ()
        else:
            found, rest = find_tables(part, reading)
            tables += found
    return tables, rest


def _hands(games: Sequence[SheetGame], rules: Rules, reading: Reading) -> Iterator[SheetGame]:
    """Yield the games with the points of each hand, and without the rows that add them up."""
    are_totals = reading.choices.figures == "totals"
    reading.found("totals" if are_totals else "points")
    if are_totals:
        games = list(running.as_points(games, rules, reading))
    followed = (
        part
        for game in with_closers(games, reading)
        for part in running.follow_totals_beside(game, rules, reading)
    )
    return check_totals(followed, reading, running=are_totals)
