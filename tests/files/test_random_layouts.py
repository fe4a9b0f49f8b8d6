"""Random games, written in random layouts under made-up headings, come back the same."""

import random

import pytest

from bot.features.transfer.preview import word
from bot.files.sheets.choices import Doubt
from bot.i18n import translator_for
from tests.files.random_sheets import LAYOUTS, Writer
from tests.files.samples import answered, as_csv

SHEETS_PER_LAYOUT = 40


def outcomes(data, words="", questions=0):
    """Yield the games that each way of answering leads to, and how many questions that took."""
    try:
        yield [record.game for record in answered(data, words).records], questions
    except Doubt as doubt:
        assert questions < 3
        for answer in doubt.answers:
            more = f"{word(translator_for('en'), answer)} {words}"
            yield from outcomes(data, more, questions + 1)


def questions_needed(layout, seed):
    writer = Writer(random.Random(f"{layout}{seed}"))
    data = as_csv(getattr(writer, layout)(), writer.dice.choice(",;\t"))
    totals = [dict(zip(writer.names, game.totals, strict=True)) for game in writer.games]
    hands = [0 if layout == "final_totals" else len(game.hands) for game in writer.games]
    for games, questions in outcomes(data):
        if [game.totals for game in games] == totals and [len(g.hands) for g in games] == hands:
            return questions
    pytest.fail(f"Misread {layout} {seed}:\n{data.decode()}")


def test_each_sheet_comes_back_or_is_asked_about_and_most_need_no_question():
    asked = [questions_needed(layout, n) for layout in LAYOUTS for n in range(SHEETS_PER_LAYOUT)]
    assert asked.count(0) >= 0.8 * len(asked)
