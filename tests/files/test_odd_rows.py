"""Rows that are neither a hand nor a game."""

import pytest

from bot.features.transfer import preview
from bot.i18n import translator_for
from tests.files.samples import answered, ids_of, refusal, remarks_of, totals_of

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


def rows(text):
    return text.replace("|", "\n")


LONG = "Game,Hand,Player,Points,{}|1,1,Anna,0,|1,1,Bruno,10,25|1,2,Anna,20,|1,2,Bruno,0,"


def test_a_column_of_penalties_beside_each_score_is_read():
    assert totals_of(rows(LONG.format("Penalty"))) == [{"Anna": 20, "Bruno": 35}]


@pytest.mark.parametrize("heading", ["Jokers", "Re-entry", ""])
def test_any_other_sparse_column_of_numbers_is_reported(heading):
    assert remarks_of(rows(LONG.format(heading)))["file-column-left-out"]["column"] == "E"


@pytest.mark.parametrize(
    "text",
    [
        "Date,Hand,A,B|1/3/25,1,0,25|1/3/25,2,20,0|1/3/25,Penalty,25,"
        "|8/3/25,Penalty,,30|8/3/25,1,0,5|8/3/25,2,20,0",
        "Game,Hand,A,B|1,1,0,25|,2,20,0|,Penalty,25,|2,Penalty,,30|,1,0,5|,2,20,0",
        "Hand,A,B|1,0,25|2,20,0|Penalty,25,|Game 2|Penalty,,30|1,0,5|2,20,0",
        "Hand,A,B|1,0,25|2,20,0|Penalty,25,||Penalty,,30|1,0,5|2,20,0",
        "Hand,A,B|1,0,25|2,20,0||Penalty,25,||1,0,5|Penalty,,30|2,20,0",
        "Game,Hand,Player,Points|1,1,A,0|1,1,B,25|1,2,A,20|1,2,B,0|1,Penalty,A,25"
        "|2,Penalty,B,30|2,1,A,0|2,1,B,5|2,2,A,20|2,2,B,0",
    ],
)
def test_a_penalty_goes_to_its_own_game(text):
    assert totals_of(rows(text)) == [{"A": 45, "B": 25}, {"A": 20, "B": 35}]


def test_a_penalty_far_from_its_game_is_refused():
    text = "Game,Hand,A,B|1,1,0,25|1,2,20,0|2,1,0,5|1,Penalty,,30"
    assert refusal(rows(text)).key == "file-stray-row"


def test_a_penalty_before_the_first_hand_keeps_its_place_and_the_games_id():
    text = rows("Hand,Anna,Bruno|Penalty,,30|1,20,0|2,0,4")
    assert answered(text, "").records[0].game.between_hands[0].after_hand == 0
    assert ids_of(text) == ["7b98c2a4-4cca-5e3f-8e8c-cc3e6576faa8"]


@pytest.mark.parametrize(
    ("text", "totals", "after_hand"),
    [
        ("Player,1,Re-entry,2,3|A,0,,5,0|B,60,,0,50|C,105,60,7,50", [5, 110, 117], 1),
        ("Player,1,Re-entry,2,3|A,0,0,5,0|B,60,0,0,50|C,105,60,7,50", [5, 110, 117], 1),
        ("Player,1,2,Penalty,3|A,0,12,,0|B,70,0,35,|C,40,30,,40", [12, 105, 110], 2),
        ("Hand,A,B,C|1,0,25,110|Back,,,25|2,5,0,7", [5, 25, 32], 1),
    ],
)
def test_what_stands_between_hands_keeps_its_place(text, totals, after_hand):
    game = answered(rows(text), "classic").records[0].game
    assert [*game.totals.values()] == totals
    assert [each.after_hand for each in game.between_hands] == [after_hand]


BETWEEN = "Hand,Anna,Bruno,Carla\n1,0,25,40\n{}\n2,12,0,30"


@pytest.mark.parametrize("label", ["Penalty", "Penalties", "Penalty Bruno", "Penalità Bruno"])
@pytest.mark.parametrize("figures", [",25,", "0,25,0"])
def test_a_penalty_however_it_is_written(label, figures):
    text = BETWEEN.format(f"{label},{figures}")
    assert totals_of(text) == [{"Anna": 12, "Bruno": 50, "Carla": 70}]


@pytest.mark.parametrize(
    ("row", "key", "value"),
    [
        ("Bonus,,25,", "file-unknown-label", "Bonus"),
        ("Penalty Anna,,25,", "file-unknown-label", "Penalty Anna"),
        ("Penalty,,2O,", "file-bad-score", "2O"),
    ],
)
def test_what_cannot_be_read_between_hands_is_named(row, key, value):
    refused = refusal(BETWEEN.format(row))
    assert (refused.key, refused.facts["value"]) == (key, value)


def test_a_fall_in_the_total_beside_the_points_is_shown_in_that_column():
    text = "Hand,A,Total,B,Total,C,Total|1,0,0,60,60,105,105|2,5,5,0,60,7,67"
    said = translator_for("en").refusal(refusal(rows(text)))
    assert said.startswith("Row 3, column G: the running total falls from 105 to 67.")


@pytest.mark.parametrize(("language", "end"), [("en", "and 5 more."), ("it", "e altri 5.")])
def test_a_list_that_is_cut_says_how_many_more_there_are(language, end):
    say = translator_for(language)
    shown = preview._cut(say, [f"P{number}" for number in range(25)])
    assert say("import-new-names", players=shown, count=25).endswith(end)


GAME = "Hand,Anna,Bruno|1,0,25|2,12,0|"


@pytest.mark.parametrize(
    "standings",
    [
        "Player,Points|Anna,14|Bruno,30",
        "Rank,Player,Points|1,Anna,6|2,Bruno,0",
        "Giocatore,Partite,Vittorie,Punti|Anna,2,2,14|Bruno,2,0,30",
        "Standings,21/3/25|Player,Points|Anna,14|Bruno,30",
    ],
)
def test_standings_are_no_game(standings):
    text = rows(f"14/3/25|{GAME}|{standings}")
    assert totals_of(text) == [{"Anna": 12, "Bruno": 25}]
    assert "file-table-left-out" in remarks_of(text)


def test_a_list_with_no_other_game_beside_it_is_a_result():
    assert totals_of(rows("Player,Points|Anna,14|Bruno,130")) == [{"Anna": 14, "Bruno": 130}]


def test_a_list_under_its_own_date_is_a_result():
    text = rows(f"14/3/25|{GAME}|21/3/25|Player,Points|Anna,14|Bruno,130")
    assert totals_of(text)[1] == {"Anna": 14, "Bruno": 130}


@pytest.mark.parametrize(
    ("row", "column"),
    [
        ("Penalty,25 (misdeal),10,", "B"),
        ("Penalty Anna 25,,,", "A"),
        ("Penalità Anna 25,,,", "A"),
        ("Bruno penalty +10,,,", "A"),
        ("Penalty,,,,Anna +25", "E"),
    ],
)
def test_a_penalty_in_words_is_refused(row, column):
    refused = refusal(BETWEEN.format(row))
    assert (refused.key, refused.facts["column"]) == ("file-bad-penalty", column)


@pytest.mark.parametrize("row", ["Fine Anna 25,,,", "Multa a Bruno +10,,,"])
def test_a_row_with_a_name_and_a_figure_in_words_is_reported(row):
    assert "file-row-left-out" in remarks_of(BETWEEN.format(row))


def test_a_penalty_among_final_totals_is_refused():
    text = rows("Date,Player,Points,Penalty,Total|1/3/25,Anna,45,10,55|1/3/25,Bruno,50,,50")
    assert refusal(text).key == "file-final-penalty"
    assert answered(text, "column=Total").records[0].game.totals == {"Anna": 55, "Bruno": 50}


def test_totals_and_penalties_do_not_hide_games_side_by_side():
    text = "Hand,A,B,,Hand,A,B|1,0,25,,1,5,0|2,12,0,,Penalty,10,|Total,12,25,,2,0,7|,,,,Total,15,7"
    assert totals_of(rows(text)) == [{"A": 12, "B": 25}, {"A": 15, "B": 7}]


@pytest.mark.parametrize(
    ("after", "total", "is_reported"),
    [("", 60, True), ("3,19,35", 35, False), ("3,19,60", 60, False), ("3,12,46", 46, True)],
)
def test_a_penalty_among_running_totals_may_be_the_new_total(after, total, is_reported):
    text = rows(f"Hand,A,B|1,0,25|2,12,25|Penalty,,35|{after}")
    assert totals_of(text, totals=True)[0]["B"] == total
    assert ("file-penalty-or-total" in remarks_of(text, totals=True)) == is_reported


def test_a_grand_total_includes_penalties():
    text = rows(f"{GAME}Penalty,,10|1,0,5|2,3,0|Total,15,40")
    assert "file-total-differs" not in remarks_of(text)


def test_final_totals_with_a_penalty_are_still_offered_as_an_answer():
    text = rows(",A,B,C|,45,50,120|Penalty,10,,|,101,115,60|,30,120,130")
    assert "finals" in [answer.word for answer in refusal(text).answers]
