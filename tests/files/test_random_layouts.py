"""Random games, written in random layouts under made-up headings, come back the same."""

import random

import pytest

from tests.files.random_sheets import LAYOUTS, Writer
from tests.files.samples import as_csv, outcomes


@pytest.mark.parametrize("layout", LAYOUTS)
def test_some_way_of_answering_gives_the_games(layout):
    for seed in range(4):
        writer = Writer(random.Random(f"{layout}{seed}"))
        data = as_csv(getattr(writer, layout)(), writer.dice.choice(",;\t"))
        written = [game.totals for game in writer.games]
        readings = outcomes(data, questions=2 if layout == "row_for_each_score" else 4)
        assert written in ([[*r.game.totals.values()] for r in records] for records in readings)
