"""Works out what each column of a table holds: from its figures, with its heading as a hint."""

from collections.abc import Sequence

from bot.files.cells import is_score, label, number, ordinal
from bot.files.dates import date_readings
from bot.files.grid import Row
from bot.files.sheets.arithmetic import SAMPLE, is_index
from bot.files.sheets.choices import Reading, slug
from bot.files.sheets.columns import Columns, is_label, is_title
from bot.files.sheets.names import names_in, player_names
from bot.files.sheets.survey.cells import Survey
from bot.files.sheets.survey.contents import pair_totals, sort_by_content
from bot.files.sheets.survey.keys import choose_keys
from bot.files.sheets.survey.non_players import drop_non_players
from bot.files.sheets.tables import KEYS, Table


def read_columns(table: Table, reading: Reading) -> Columns | None:
    """Work out what each column holds. Returns None for a table with fewer than two players."""
    columns = _from_headings(table, reading)
    rows = [row for row in table.body if columns.has_scores(row) and not columns.row_label(row)]
    columns.labels = _label_columns(columns, rows)
    hands = [
        row for row in rows if not columns.row_label(row) and columns.unknown_label(row) is None
    ]
    survey = Survey(columns, hands, reading)
    pair_totals(survey)
    sort_by_content(survey, are_players_known=bool(table.players))
    if not table.players:
        drop_non_players(survey)
    choose_keys(survey)
    if len(columns.players) < 2:
        return None
    columns.players = player_names(table.header, columns.players, survey.mentioned(), reading)
    return columns


def _from_headings(table: Table, reading: Reading) -> Columns:
    """A first guess from the headings alone, and from what the person said about them."""
    header, choices = table.header, reading.choices
    names = {c: header.cells[c] for c in sorted(table.players)} or names_in(header)
    columns = Columns(header, names)
    for column, text in header.cells.items():
        reading.headings.add(slug(text))
        if slug(text) in choices.keep:
            names[column] = text
        elif (kind := label(text)) in KEYS and not is_title(text):
            columns.keys.setdefault(kind, column)
    columns.players = {c: names[c] for c in sorted(names) if slug(names[c]) not in choices.skip}
    first = min(columns.players, default=0)
    # Beside another player's number, a word such as "Game" marks a close and is no caption.
    columns.marks = {
        text
        for row in table.body[:SAMPLE]
        for column, text in row.cells.items()
        if column > first and column in names and number(row.cells.get(first, "")) is not None
    }
    return columns


def _label_columns(columns: Columns, rows: Sequence[Row]) -> set[int]:
    """The columns on the left that hold numbering, dates or nothing, except in rows of totals."""
    labels = {columns.keys["hand"]} if "hand" in columns.keys else set()
    for column in sorted({column for row in rows for column in row.cells}):
        texts = [row.cells.get(column, "") for row in rows]
        plain = [text for text in texts if text and not is_label(text)]
        numbers = [n for text in plain if (n := ordinal(text)) is not None]
        is_ordered = all(map(date_readings, plain)) or (
            len(numbers) == len(plain) > 1 and min(numbers) > 0 and is_index(numbers)
        )
        has_one_word = is_ordered and len(plain) == len(texts) - 1
        if column in columns.players and not (plain and is_ordered):
            if any(map(is_score, plain)):
                break
        elif column == columns.keys.get("game") and not has_one_word:
            continue  # Its words name games, unless one stands alone under their numbers.
        elif label(columns.header.cells.get(column, "")) == "note":
            continue
        elif not is_label(texts[0]) or (len(plain) > 1 and is_ordered):
            labels.add(column)
        if len(labels) > 3:
            break
    return labels
