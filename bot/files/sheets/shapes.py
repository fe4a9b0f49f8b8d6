"""Gives a table its players across the top, if it has them down the side or a row a score."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bot.files.cells import is_dash, is_score, label, number, ordinal
from bot.files.dates import date_readings, is_date
from bot.files.grid import MAX_WIDTH, Row
from bot.files.sheets.choices import COLUMN_WORDS, Answer, Attempt, ImportQuestion, slug
from bot.files.sheets.columns import BETWEEN_HANDS
from bot.files.sheets.tables import Table, by_column, closes, counts, has_score, is_name, mostly

_ABOUT_A_HAND = ("game", "date", "time", "hand", "number", "winner", "note")
_MAX_ANSWERS = 6  # Each costs a reading of the whole sheet, and a game in the question.


def across(table: Table, attempt: Attempt) -> Iterator[Table]:
    """Yield the table as it is, or the tables that it becomes when it is turned."""
    rows, headings = [row for row in table.body if has_score(row)], table.header.cells
    cells, said = by_column(rows), attempt.choices.among("down", "across")
    names = _names_column(headings, cells, len(rows))
    if names is None or said == "across":
        yield table
        return
    figures = [c for c, texts in cells.items() if c != names and mostly(map(is_score, texts))]
    kinds = {column: label(headings.get(column, "")) for column in figures}
    unknown = [headings.get(c, "") for c in figures if kinds[c] in (None, "hand", "game")]
    is_numbered = mostly(ordinal(text) or is_date(text) or not text for text in unknown)
    has_points = "points" in kinds.values()
    repeats = len({*map(slug, cells[names])}) < len(cells[names])
    is_long = (has_points and len(unknown) < 2) or ((has_points or repeats) and not is_numbered)
    scores = [c for c in figures if kinds[c] == "points" or not counts(cells[c])]
    chosen = [c for c in figures if attempt.choices.among("column", about=table.heading(c))]
    by_kind = ([c for c in scores if kinds[c] == k] for k in ("points", None, "total", "penalty"))
    points = [
        column
        for column in next(filter(None, (chosen[:1], *by_kind)), [])
        if not attempt.choices.among("skip", "numbers", about=table.heading(column))
    ]
    answers = [Answer("column", (table.heading(column),)) for column in points[:_MAX_ANSWERS]]
    if not (said or chosen or is_numbered or has_points or label(table.heading(names)) == "player"):
        is_down = names < max(figures, default=0) and mostly(closes(cells[c]) for c in figures)
        if not is_down and mostly(closes(row.only(figures).cells.values()) for row in rows):
            yield table
            return
        if not is_long or len(scores) > 1:
            ways = [*(answers if is_long else [Answer("down")]), Answer("across")]
            raise ImportQuestion("file-which-way", rows[0].location(names), *ways)
    for row in table.body:
        if names not in row.cells or not has_score(row):
            attempt.remarks.add("file-row-left-out", **row.location())
    table = replace(table, body=[row for row in rows if names in row.cells])
    if not is_long:
        attempt.found("down")
        yield from _from_players(table, names)
    elif len(points) > 1:
        raise ImportQuestion("file-which-points", table.header.location(points[0]), *answers)
    elif points:
        attempt.found("long")
        totals = [column for column in scores if kinds[column] == "total" and column not in points]
        yield _from_scores(table, names, [*points, *totals[:1]], attempt)


def _names_column(
    headings: Mapping[int, str], cells: Mapping[int, Sequence[str]], height: int
) -> int | None:
    """The column that may list the players. One that repeats the headings is a note on them."""
    across_top = f"_{'_'.join(map(slug, headings.values()))}_"
    for column in sorted(cells, key=lambda c: label(headings.get(c, "")) != "player"):
        kind, texts = label(headings.get(column, "")), cells[column]
        if not any(is_score(text) for text in texts if kind != "player"):
            names = {slug(t) for t in texts if is_name(t) and not (ordinal(t) and kind != "player")}
            is_full = kind == "player" or (kind in (None, "hand") and len(texts) == height)
            if is_full and len(names) > 1 and not mostly(f"_{n}_" in across_top for n in names):
                return column
    return None


def _groups(rows: Sequence[Row], names: int, keys: Sequence[int]) -> list[dict[str, Row]]:
    """Group the rows by hand or game, so that a group has each name once and its keys agree."""
    # Where each player's rows are together, their first rows form a group, and so on.
    is_by_player = len(rows) > 1 and rows[0].cells[names] == rows[1].cells[names]
    groups: dict[object, dict[str, Row]] = {}
    seen, key, previous = Counter[object](), dict[int, object](), None
    for row in rows:
        key |= {c: date_readings(row.cells[c]) or row.cells[c] for c in keys if c in row.cells}
        name, current = slug(row.cells[names]), tuple(key.values())
        if is_by_player:
            seen[name, current] += 1
            place: object = current, seen[name, current]
        elif current != previous or name in groups[place]:
            place = len(groups)
        groups.setdefault(place, {})[name] = row
        previous = current
    return list(groups.values())


def _from_players(table: Table, names: int) -> Iterator[Table]:
    """Turn each game's rows, one for each player, so that a column's heading labels its row."""
    headings, titles = table.header.cells, table.titles
    keys = [c for c, t in headings.items() if label(t) in ("game", "date") and not ordinal(t)]
    numbers = {column: ordinal(text) for column, text in headings.items() if column != names}
    # Hands go by their numbers, and any other column stays after the hands on its left.
    places, latest = dict[int, int](), 0
    for column in by_column(table.body):
        latest = max(latest, numbers.get(column) or 0)
        opening = 0 if label(headings.get(column, "")) in BETWEEN_HANDS else MAX_WIDTH
        places[column] = numbers.get(column) or latest or opening
    for group in _groups(table.body, names, keys):
        rows = list(group.values())
        if len(rows) > MAX_WIDTH:
            raise rows[MAX_WIDTH].refuse("file-too-many-names", names, limit=MAX_WIDTH)
        columns = [column for column in by_column(rows) if column not in (names, *keys)]
        if len({*filter(None, numbers.values())}) == len([*filter(None, numbers.values())]):
            columns.sort(key=places.__getitem__)
        body = [
            _row(number, {i: (row, column) for i, row in enumerate([table.header, *rows])})
            for number, column in enumerate(columns, 1)
        ]
        above = [*titles, table.header.only([names]), rows[0].only(keys)]
        header = _row(0, {i: (row, names) for i, row in enumerate(rows, 1)})
        players = [column for column, text in header.cells.items() if label(text) != "total"]
        yield Table([row for row in above if row.cells], header, body, players)
        titles = []


def _other_columns(
    table: Table, names: int, own: Sequence[int], attempt: Attempt
) -> tuple[list[int], list[int]]:
    """Beside a row's name and scores, the columns to keep, and those of them that number the rows.

    None can be a player, so one answer about the table's columns settles all the unknown ones.
    """
    cells, headings = by_column(table.body), table.header.cells
    said = {c: attempt.choices.among(*COLUMN_WORDS, about=table.heading(c)) for c in cells}
    others = [column for column in cells if column not in (names, *own) and said[column] != "skip"]
    unknown = [
        column
        for column in others
        if not label(headings.get(column, ""))
        and mostly(is_score(text) and not is_date(text) for text in cells[column])
    ]
    # A hand's rows share its number, unless each player's rows are together.
    alike = {column for column, texts in cells.items() if len({*texts[:2]}) == 1}
    repeating = [column for column in unknown if len({*cells[column]}) < len(cells[column])]
    numbers = [column for column in repeating if counts(cells[column]) and alike & {column, names}]
    headed = [column for column in unknown if column in headings]
    if headed and not (
        any(said.values()) or attempt.choices.among("column", about=table.heading(own[0]))
    ):
        ways = {"numbers": numbers, "skip": headed}
        answers = (
            Answer(w, tuple(map(table.heading, about))) for w, about in ways.items() if about
        )
        raise ImportQuestion("file-what-column", table.header.location(headed[0]), *answers)
    kept = []
    for column in others:
        is_key = label(headings.get(column, "")) in _ABOUT_A_HAND or column in numbers
        is_text = not any(is_score(text) and not is_date(text) for text in cells[column])
        if is_key or is_text or (said[column] and column not in unknown):
            kept.append(column)
        elif column in headings or column > min(cells):  # Not a program's index of the rows.
            first = next(row for row in (table.header, *table.body) if column in row.cells)
            attempt.remarks.add("file-column-left-out", **first.location(column))
    return kept, numbers


def _from_scores(table: Table, names: int, own: Sequence[int], attempt: Attempt) -> Table:
    """Make one row of each hand's rows, with each player's `own` columns: points, and any total."""
    # Running totals already hold the penalties.
    are_totals = label(table.heading(own[0])) == "total" or attempt.choices.among("totals")
    penalties = [
        column
        for column, heading in table.header.cells.items()
        if label(heading) == "penalty"
        and not (are_totals or column in own or attempt.choices.among("skip", about=heading))
    ]
    others, numbers = _other_columns(table, names, [*own, *penalties], attempt)
    keys = [
        c for c in others if c in numbers or label(table.heading(c)) in ("game", "date", "hand")
    ]
    # Without its heading, a column that counts is read as the hands' or the games' numbers.
    header = {i: (table.header, column) for i, column in enumerate(others) if column not in numbers}
    seats, body = dict[str, int](), list[Row]()
    spellings = Counter(row.cells[names] for row in table.body)
    usual = {
        slug(row.cells[names]): row
        for row in sorted(table.body, key=lambda row: spellings[row.cells[names]])
    }
    for group in _groups(table.body, names, keys):
        cells = {i: (next(iter(group.values())), column) for i, column in enumerate(others)}
        # A column of penalties makes a row after the hand, with its heading as the first cell.
        after = {column: {-1: (table.header, column), **cells} for column in penalties}
        for name, row in group.items():
            seat = seats.setdefault(name, len(others) + 2 * len(seats))
            if len(seats) > MAX_WIDTH:
                raise row.refuse("file-too-many-names", names, limit=MAX_WIDTH)
            for i, column in enumerate(own):
                header.setdefault(seat + i, (table.header, column) if i else (usual[name], names))
                cells[seat + i] = (row, column)
            for column in penalties:
                if not is_dash(text := row.cells.get(column, "")) and number(text) != 0:
                    after[column][seat] = (row, column)
                    cells.pop(seat + 1, None)  # The total beside the points includes the penalty.
        extra = [each for each in after.values() if len(each) > len(others) + 1]
        has_points = any(own[0] in row.cells for row in group.values())
        for each in [cells, *extra] if has_points or not extra else extra:
            body.append(_row(len(body) + 1, each))
    is_list = not keys and len(table.body) == len(seats)
    return Table(table.titles, _row(0, header), body, list(seats.values()), is_list)


def _row(number: int, cells: Mapping[int, tuple[Row, int]]) -> Row:
    """A row made of other rows' cells, which remembers where they are for the sake of messages."""
    texts = {new: row.cells[old] for new, (row, old) in sorted(cells.items()) if old in row.cells}
    sources = {new: (row.number, old) for new, (row, old) in cells.items()}
    return Row(next(iter(cells.values()))[0].tab, number, texts, sources)
