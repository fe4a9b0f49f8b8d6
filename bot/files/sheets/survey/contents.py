"""Finds the columns that hold running totals, dates, times and notes."""

import re
from collections.abc import Collection, Sequence

from bot.files.cells import is_closing_mark, is_score, label, number
from bot.files.dates import date_readings, is_date, is_time
from bot.files.sheets import arithmetic
from bot.files.sheets.arithmetic import counts
from bot.files.sheets.choices import slug
from bot.files.sheets.columns import is_title
from bot.files.sheets.names import is_word, mentions
from bot.files.sheets.survey.cells import Survey
from core.game.names import fold


def pair_totals(survey: Survey) -> None:
    """Take the running totals out of the players, and note whose each one is."""
    for points, total in arithmetic.running_totals(survey.figures).items():
        name = survey.players.pop(total, None)
        if name and points not in survey.players and not survey.heading(points):
            survey.players[points] = name
        if points in survey.players:
            survey.reading.found("beside")
            survey.columns.totals[points] = total
            del survey.cells[total], survey.figures[total]
    survey.players = survey.columns.players = dict(sorted(survey.players.items()))


def sort_by_content(survey: Survey, *, are_players_known: bool) -> None:
    """Find the dates, times and notes, refusing figures that are under no heading."""
    keys = survey.columns.keys
    words = {fold(t) for c in survey.figures.keys() & survey.players for t in survey.texts(c)}
    # A column such as 14.03.25 could be either, so the plainest dates are taken first.
    for column in sorted(survey.cells, key=lambda c: (is_time(survey.texts(c)[0]), c)):
        texts, heading = survey.texts(column), survey.heading(column)
        if column in keys.values() or (are_players_known and column in survey.players):
            continue
        if "date" not in keys and all(map(is_date, texts)) and not _are_times(texts):
            keys["date"] = column
            survey.players.pop(column, None)
        elif all(is_time(text) for text in texts) and column not in survey.figures:
            if survey.columns.time is None:
                survey.columns.time = column
            survey.players.pop(column, None)
        elif column in survey.players and _are_amounts(texts):
            survey.leave_out(column)
        elif column not in survey.figures and not _is_all_closes(survey, column, words):
            _sort_words(survey, column)
        elif column in survey.players or slug(heading) in survey.reading.choices.skip:
            continue
        elif label(heading) not in (None, "who") and not is_title(heading):
            if all(map(is_score, texts)):  # It reads as a label, but might be a nickname.
                survey.leave_out(column)
                if 0 in survey.figures[column].values() and label(heading) != "total":
                    survey.reading.offer("keep", heading)
        elif counts(texts) and (heading or column < min(survey.players, default=0) or texts[1:]):
            survey.indexes.append(column)
        elif are_players_known:
            continue
        else:
            row = next(row for row in survey.cells[column] if is_score(row.cells[column]))
            raise row.refuse("file-no-heading", column)


def _is_all_closes(survey: Survey, column: int, words: Collection[str]) -> bool:
    """Whether a column with no number is a player's, who closed every hand."""
    texts = survey.texts(column)
    if column not in survey.players or len(set(texts)) > 1:
        return False
    others = [c for c in survey.players if c in survey.figures and not counts(survey.texts(c))]
    has_closer = arithmetic.closing_rate(arithmetic.across(survey.cells[column], others)) > 0.5
    is_mark = is_closing_mark(texts[0]) or fold(texts[0]) in words
    is_alone = len(others) == 1 and is_word(texts[0]) and not _is_note(survey, texts[0])
    return (is_mark or is_alone) and not has_closer


def _sort_words(survey: Survey, column: int) -> None:
    """Decide about a column that has no number."""
    texts, heading = survey.texts(column), survey.heading(column)
    is_unheaded = not heading or is_title(heading) or bool(date_readings(heading))
    if "game" not in survey.columns.keys and is_unheaded and {*map(label, texts)} == {"game"}:
        survey.columns.keys["game"] = column
    elif counts(texts) and len(texts) > (not is_unheaded) and not any(map(is_date, texts)):
        survey.indexes.append(column)
        survey.players.pop(column, None)
    elif column not in survey.players:
        survey.notes.append(column)
    elif not any(map(_is_mistyped, texts)) and (
        len(survey.hands) > 1 or _is_note(survey, texts[0])
    ):
        survey.notes.append(column)
        survey.leave_out(column)


def _is_note(survey: Survey, text: str) -> bool:
    """Whether a word in a table's only row is a note, rather than a player's mistyped score."""
    is_named = any(mentions(heading, text) for heading in survey.players.values())
    return is_named or is_date(text) or (survey.is_unclosed and len(survey.figures) > 2)


def _are_amounts(texts: Sequence[str]) -> bool:
    """Whether a column is of money: it never has a zero, and often has cents."""
    cents = [t for t in texts if number(t) is None and re.fullmatch(r"\d+[.,]\d\d?", t)]
    return len(cents) > max(1, len(texts) // 3) and 0 not in map(number, texts)


def _are_times(texts: Sequence[str]) -> bool:
    """Whether cells such as `21.10.05` are times: read as dates, some would not exist."""
    return all(map(is_time, texts)) and not all((date_readings(t) or [None])[0] for t in texts)


def _is_mistyped(text: str) -> bool:
    """Whether a cell was probably meant as a score, and so must not be passed over."""
    return (is_score(text) and not is_closing_mark(text)) or (text[0].isdigit() and len(text) < 4)
