"""Rows that are neither a hand nor a game."""

import pytest

from tests.files.samples import answered, refusal, remarks_of, totals_of

RESULTS = "Date,Anna,Bruno,Carla\n1/3/24,10,120,130\n8/3/24,{}\n15/3/24,110,140,20"


@pytest.mark.parametrize("unused", ["0,0,0", "0,0,-", "0,-,-"])
def test_a_row_of_final_totals_with_only_zeros_and_dashes_is_no_game(unused):
    records = answered(RESULTS.format(unused), "finals").records
    assert [record.game.totals["Anna"] for record in records] == [10, 110]


def test_a_word_beside_such_zeros_is_refused():
    assert refusal(RESULTS.format("0,0,boh")).key == "file-bad-score"


BESIDE = "Hand,Anna,Anna total,Bruno,Bruno total\n1,0,0,25,25\nPenalty,,,10,35\n2,5,5,0,{}"


def test_a_penalty_counts_towards_the_totals_beside_the_points():
    assert totals_of(BESIDE.format(35)) == [{"Anna": 5, "Bruno": 35}]
    assert "file-total-differs" not in remarks_of(BESIDE.format(35))
    assert remarks_of(BESIDE.format(25))["file-total-differs"]["sum"] == 35
