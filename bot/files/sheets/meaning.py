"""Settles what a sheet's figures are, and turns them into hands or final totals."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.files.cells import is_closing_mark, is_dash, label
from bot.files.sheets import running
from bot.files.sheets.choices import Answer, Attempt, ImportQuestion, slug
from bot.files.sheets.columns import ROWS_TO_PROVE, USUAL_LIMIT
from bot.files.sheets.games import Line, SheetGame
from bot.files.sheets.tables import mostly
from core.game.names import fold

Games = Sequence[SheetGame]  # Of one table.


def as_played(tables: Sequence[Games], attempt: Attempt) -> list[SheetGame]:
    """The games, each with the points of its hands or with its final totals."""
    said = attempt.choices.among("points", "totals", "finals")
    if not all(table[0].is_standings for table in tables):
        for game in (table[0] for table in tables if table[0].is_standings):
            attempt.remarks.add("file-table-left-out", **game.columns.header.location())
        tables = [table for table in tables if not table[0].is_standings]
    if said == "finals":
        final = [not _is_closed(table) for table in tables]
        final = final if any(final) else [True] * len(tables)
    else:
        final = [not said and _lists_games(table) for table in tables]
    if not said:
        _check_points([t for t, is_final in zip(tables, final, strict=True) if not is_final])
    games: list[SheetGame] = []
    for table, is_final in zip(tables, final, strict=True):
        attempt.found("finals" if is_final else "totals" if said == "totals" else "points")
        if is_final:
            _check_players(table, attempt)
            games += _one_a_row(table, attempt)
            continue
        hands = list(running.as_points(table, attempt)) if said == "totals" else table
        scored = (line for g in hands for line in g.lines if line.kind in (None, "penalty"))
        overall = sum((Counter(line.figures) for line in scored), Counter[int]())
        for game in _with_closers(hands, attempt):
            for part in running.follow_totals_beside(game, attempt):
                games += running.without_total_rows(part, overall, attempt)
    played = {_totals(game) for game in games if not game.is_final}
    kept = []
    for game in games:
        if game.is_final and _totals(game) in played:  # It sums up hands that are on the sheet too.
            attempt.remarks.add("file-row-left-out", **game.lines[0].row.location())
        else:
            kept.append(game)
    return kept


def _marks(game: SheetGame, line: Line) -> dict[int, str]:
    """The dashes and words that a line has in the players' columns."""
    players = game.columns.players
    return {c: t for c, t in line.row.cells.items() if c in players and c not in line.figures}


def _has_zero(line: Line) -> bool:
    return any(figure <= 0 for figure in line.figures.values())


def _closings(games: Games) -> Iterator[tuple[bool, bool]]:
    """Yield for each hand whether it has a zero, and whether it has a gap or a word for one."""
    for game in games:
        seats = len(game.seats)
        for line in game.hands:
            if any(line.figures.values()):
                yield _has_zero(line), len(line.figures) < seats or bool(_marks(game, line))


def _is_closed(games: Games) -> bool:
    return mostly(map(any, _closings(games)))


def _lists_games(games: Games) -> bool:
    """Whether rows without a zero are whole games: each has its own date or number, or a winner."""
    columns = games[0].columns
    heading = columns.header.cells.get(columns.keys.get("hand", -1), "")
    if label(heading) == "hand" or mostly(zero for zero, _ in _closings(games)):
        return False
    one_each = all(len(game.hands) == 1 for game in games) and bool(games[0].day or games[1:])
    return one_each or ("winner" in columns.keys and not _is_closed(games))


def _check_points(tables: Sequence[Games]) -> None:
    """Ask unless the rows are plainly points: most have a closer, and some figure falls."""
    tables = [table for table in tables if not table[0].columns.totals]  # Totals beside prove it.
    games = [game for table in tables for game in table]
    if all(len(game.hands) == 1 for game in games):
        return
    answers, are_closed = [Answer("totals"), Answer("points")], _is_closed(games)
    for table in tables:
        # Among ordinary games, one may have had few closers, and a short one none.
        closings = [*map(any, _closings(table))]
        is_ordinary = are_closed and (any(closings) or len(closings) < 3)
        if not mostly(closings) and (not is_ordinary or _never_falls(table)):
            first = table[0].hands[0]
            answers.insert(2 if _has_zero(first) else 0, Answer("finals"))
            raise ImportQuestion("file-maybe-finals", first.row.location(), *answers)
    if _never_falls(games):
        raise ImportQuestion("file-maybe-totals", games[0].hands[0].row.location(), *answers)


def _never_falls(games: Games) -> bool:
    steps = [
        new.figures[column] - figure
        for game in games
        for old, new in pairwise(line for line in game.played if line.kind is None)
        for column, figure in old.figures.items()
        if column in new.figures
    ]
    return min(steps, default=-1) >= 0


def _check_players(games: Games, attempt: Attempt) -> None:
    """Final totals have no closers to show who plays, so ask about a column that stands apart.

    That is one which always wins or always loses, or which beats the winner that its row names.
    """
    columns, lines = games[0].columns, [line for game in games for line in game.hands]
    for column, name in columns.players.items():
        heading = columns.header.cells[column]
        own = [line for line in lines if column in line.figures and len(line.figures) > 2]
        if not own or attempt.choices.among("keep", about=heading):
            continue
        won = [line for line in own if line.figures[column] == min(line.figures.values())]
        lost = [line for line in own if line.figures[column] == max(line.figures.values())]
        winners = [slug(line.row.cells.get(columns.keys.get("winner", -1), "")) for line in won]
        is_beaten = not all(slug(name).startswith(w) or slug(name) in w for w in winners)
        if is_beaten or (len(own) >= ROWS_TO_PROVE and own in (won, lost)):
            answers = Answer("keep", (heading,)), Answer("skip", (heading,))
            raise ImportQuestion("file-maybe-player", columns.header.location(column), *answers)
        if column in (min(columns.players), max(columns.players)):
            attempt.offer("skip", heading)


def _one_a_row(games: Games, attempt: Attempt) -> Iterator[SheetGame]:
    """Make a game of each row of final totals."""
    rows, sums = [(game, line) for game in games for line in game.lines], Counter[int]()
    for index, (game, line) in enumerate(rows):
        if line.kind == "penalty":
            raise line.row.refuse("file-final-penalty", min(line.figures))
        if line.kind or (index == len(rows) - 1 > 1 and line.figures == sums):
            attempt.remarks.add("file-row-left-out", **line.row.location())
            continue
        _refuse_words(game, line)
        if any(line.figures.values()):
            sums.update(line.figures)
            yield replace(game, day=line.day, lines=[line], is_final=True)


def _totals(game: SheetGame) -> tuple[int, ...]:
    return tuple(sorted(sum(line.figures.get(c, 0) for line in game.hands) for c in game.seats))


def _with_closers(games: Games, attempt: Attempt) -> Iterator[SheetGame]:
    """Yield the games with a zero for each closer, refusing any other word for a score."""
    is_marked = mostly(gap and not zero for zero, gap in _closings(games))
    words = Counter(fold(t) for g in games for line in g.hands for t in _marks(g, line).values())
    usual = next((word for word, _ in words.most_common(1) if is_marked and word.isalpha()), "")
    for game in games:
        lines, totals, seats = [], Counter[int](), game.seats
        last_row = {column: line.row.number for line in game.hands for column in line.figures}
        for line in game.lines:
            if line.kind is None and not _has_zero(line):
                marks = _marks(game, line)
                closers = [c for c, t in marks.items() if is_closing_mark(t) or fold(t) == usual]
                if is_marked and not closers and all(map(is_dash, marks.values())):
                    # Whoever is past the usual limit, and has no score from here on, is out.
                    gaps = [c for c in seats if c not in line.figures]
                    gone = [c for c in gaps if last_row.get(c, 0) < line.row.number]
                    out = [column for column in gone if totals[column] >= USUAL_LIMIT]
                    gaps = [c for c in gaps if c not in out] or gaps or list(marks)
                    closers = [column for column in gaps if column in marks] or gaps
                if len(closers) > 1:
                    raise line.row.refuse("file-which-closer", closers[0])
                if closers:
                    attempt.found("marks")
                    line = replace(line, figures=line.figures | {closers[0]: 0})
            if line.kind is None:
                _refuse_words(game, line)
                totals.update(line.figures)
            lines.append(line)
        yield _without_absentees(replace(game, lines=lines), attempt)


def _refuse_words(game: SheetGame, line: Line) -> None:
    for column, text in _marks(game, line).items():
        if not is_dash(text):
            key = "file-unsaved-formula" if text[0] == "=" else "file-bad-score"
            raise line.row.refuse(key, column)


def _without_absentees(game: SheetGame, attempt: Attempt) -> SheetGame:
    """Drop a player who has only zeros in a game, if every hand has its closer without them."""
    hands = [line for line in game.hands if any(line.figures.values())]
    absent = {
        column
        for column, name in game.seats.items()
        if not any(line.figures.get(column) for line in hands)
        and not attempt.choices.among("keep", about=name)
    }
    lines = [
        replace(line, figures={c: n for c, n in line.figures.items() if c not in absent})
        for line in game.lines
    ]
    without = replace(game, lines=lines)
    if not absent or len(hands) < 2 or not all(map(_has_zero, without.hands)):
        return game
    where = hands[0].row.location(min(absent))
    attempt.remarks.add("file-only-zeros", **where, name=game.seats[min(absent)])
    return without
