"""Finds the columns that number the hands and the games."""

from collections.abc import Sequence
from itertools import pairwise

from bot.files.cells import is_number_sign, ordinal
from bot.files.dates import is_date
from bot.files.sheets.arithmetic import counts, is_numbering
from bot.files.sheets.columns import is_title
from bot.files.sheets.survey.cells import Survey


def choose_keys(survey: Survey) -> None:
    """Choose, among the columns that count, the one for the hands and the one for the games."""
    keys = survey.columns.keys
    for kind in ("hand", "date"):
        texts = survey.texts(keys[kind]) if kind in keys else []
        if len(texts) < 2 or is_date(texts[0]):
            continue
        if counts(texts) and (kind == "date" or {("1", "1"), ("2", "2")} <= {*pairwise(texts)}):
            survey.indexes.append(keys.pop(kind))  # "Day" or "Round", for a whole game.
        elif kind == "hand" and survey.is_unclosed and not is_numbering(texts):
            del keys[kind]  # How many hands each game had.
    numbers = {c: [ordinal(text) or 0 for text in survey.texts(c)] for c in sorted(survey.indexes)}
    for column, values in numbers.items():
        survey.columns.is_counted |= len(survey.hands) == len(set(values)) > 1
        if "hand" not in keys and _numbers_hands(survey, column, values):
            keys["hand"] = column
    games = [c for c in numbers if c != keys.get("hand") and _splits_games(survey, c, numbers[c])]
    if games and "game" not in keys:
        keys["game"] = max(games, key=lambda c: sum(a != b for a, b in pairwise(numbers[c])))


def _numbers_hands(survey: Survey, column: int, values: Sequence[int]) -> bool:
    """Whether a column counts each game's hands, rather than the rows or the dealers."""
    heading = survey.heading(column)
    if not is_numbering(survey.texts(column)):
        return False
    if not heading or is_title(heading):
        return True
    deals = (
        [index % len(survey.players) + 1 for index in range(len(values))] if survey.players else []
    )
    if len(values) < len(survey.hands) or (values == deals and column > min(survey.cells)):
        return False
    return values.count(1) > 1 or (len(survey.indexes) == 1 and not survey.columns.keys)


def _splits_games(survey: Survey, column: int, values: Sequence[int]) -> bool:
    """Whether a column holds one number for all the hands of a game, then the next."""
    rows = survey.cells[column]
    is_sparse = len(values) < len(survey.hands) and rows[0] is survey.hands[0]
    is_stepped = len(set(values)) > 1 and any(old == new for old, new in pairwise(values))
    if not (is_stepped or is_sparse):
        return False
    is_left = column < min(survey.players, default=0)
    if (hand := survey.columns.keys.get("hand")) is None:
        return is_left or (values[0] == 1 and not survey.columns.is_counted)
    starts = [new for old, new in pairwise(rows) if old.cells[column] != new.cells[column]]
    if all(ordinal(row.cells.get(hand, "")) == 1 for row in starts):
        return True
    # Numbers that never start again, under a heading such as "No.", only count the rows.
    return is_left and is_number_sign(survey.heading(hand)) and survey.texts(hand).count("1") < 2
