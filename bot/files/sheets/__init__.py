"""Reads the score sheets that people keep themselves.

1. `tables` finds each tab's tables, and `shapes` gives them all their players across the top.
2. `columns` accounts for every column, and `games` splits the rows into games.
3. `meaning` says whether the figures are points, running totals or final totals, and makes hands.
4. `records` turns each game into a journal.

Where two readings fit, a step raises an `ImportQuestion`. The answer comes back in `Choices`.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.files.cells import label
from bot.files.dates import is_month_first
from bot.files.grid import Row, column_letters, truncate
from bot.files.sheets.choices import COLUMN_WORDS, Answer, Attempt, ImportQuestion, slug
from bot.files.sheets.games import games_by_table
from bot.files.sheets.meaning import as_played
from bot.files.sheets.records import to_records
from bot.i18n import Refused
from core.records.record import Record

Runs = Sequence[Sequence[Row]]  # Each is a run of consecutive rows.
_TOP_ROWS = 2000
_LIMITS = ("file-too-many-players", "file-too-many-hands", "file-long-name", "file-high-score")
_LOOK_AHEAD = 4  # Later questions that are given their first answer, to show what an answer reads.


def read_sheet(runs: Runs, attempt: Attempt, *, may_be_empty: bool) -> tuple[list[Record], Attempt]:
    """Read the games, and return them with the attempt that succeeded.

    A question offers only the answers that work, each with the games that it gives. `finals` stays
    on offer where only a penalty is in its way, so that choosing it explains what to change.
    """
    if runs and len(runs[0]) > _TOP_ROWS:
        _check_top(runs[0][:_TOP_ROWS], Attempt(attempt.choices, attempt.rules, attempt.zone))
    try:
        records = _read(runs, attempt)
    except ImportQuestion as question:
        working: dict[object, Answer] = {}  # By result, so that no two answers read alike.
        refusals = []
        for answer in question.answers:
            try:
                games = _look_ahead(runs, attempt.answered(answer), _LOOK_AHEAD)
                result = tuple((game.id, game.game.totals_only) for game in games) or answer
                working.setdefault(
                    result, replace(answer, first=games[0] if games else None, count=len(games))
                )
            except Refused as refused:
                refusals.append(refused)
                if refused.key == "file-final-penalty" and answer.word == "finals":
                    working[answer] = replace(answer, count=0)  # The others may all be untrue.
        if not working:
            raise refusals[0] from None
        # Where every reading gives the same games, only a column's fate is worth asking about.
        if len(working) == 1 and not refusals and question.answers[1:] and not answer.about:
            first = attempt.answered(question.answers[0])
            return read_sheet(runs, first, may_be_empty=may_be_empty)
        raise ImportQuestion(question.key, question.facts, *working.values()) from None
    cells = {cell for run in runs for row in run for cell in row.cells.items()}
    headings = {slug(name) for column, text in cells for name in (text, column_letters(column))}
    for word, value in attempt.choices.said:
        if word in COLUMN_WORDS and not headings.issuperset(value.split(":")):
            raise Refused("file-no-such-heading", word=truncate(value))
    if not (records or may_be_empty):
        has_winners = "file-only-places" in dict(attempt.remarks.summary()) or any(
            label(text) == "winner" for _, text in cells
        )
        raise Refused("file-only-winners" if has_winners else "file-no-games")
    return records, attempt


def _check_top(rows: Sequence[Row], attempt: Attempt) -> None:
    """Refuse a long sheet whose first rows already break a limit, before reading the rest."""
    try:
        _read([rows], attempt)
    except Refused as refused:
        if refused.key in _LIMITS:  # Other faults may be due to reading only the top.
            raise


def _read(runs: Runs, attempt: Attempt) -> list[Record]:
    tabs = [list(rows) for run in runs for _, rows in groupby(run, lambda row: row.tab)]
    texts = (text for rows in tabs for row in rows for text in (row.tab, *row.cells.values()))
    attempt.month_first = is_month_first(dict.fromkeys(texts), attempt.remarks)
    tables = [games for rows in tabs for games in games_by_table(rows, attempt)]
    return to_records(as_played(tables, attempt), attempt)


def _look_ahead(runs: Runs, attempt: Attempt, ahead: int) -> tuple[Record, ...]:
    """The games that an attempt leads to, or none if too many questions come first."""
    try:
        if records := _read(runs, attempt):
            return tuple(records)
    except ImportQuestion as later:
        try:
            return _look_ahead(runs, attempt.answered(later.answers[0]), ahead - 1) if ahead else ()
        except Refused:
            return ()  # Another answer to the later question may work.
    raise Refused("file-no-games")
