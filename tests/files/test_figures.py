"""What the figures say, under headings that the reader does not know. A bar ends each row."""

import pytest

from bot.files import pasted
from bot.files.export import WRITERS
from bot.files.sheets.choices import Answer, Choices
from bot.i18n import translator_for
from core.club import stats
from tests.files.samples import (
    ROME,
    answered,
    days_of,
    found,
    ids_of,
    outcomes,
    refusal,
    totals_of,
    write,
    zipped,
)

ONE = [{"Anna": 19, "Bruno": 56, "Carla": 140}]
TWO = [*ONE, {"Anna": 62, "Bruno": 103, "Carla": 27}]
HANDS = "0,25,40|12,0,100|7,31,0"


def sheet(text):
    return text.replace("|", "\n")


def games(text, words=""):
    return [record.game for record in answered(sheet(text), words).records]


@pytest.mark.parametrize(
    "text",
    [
        "Runde,Anna,Bruno,Carla|1,Rommé,25,40|2,12,Rommé,100|3,7,31,Rommé|Summe,19,56,140",
        "Runde,Anna,Bruno,Carla|1,0,25,40|2,12,0,100|3,7,31,0|Übrig,82,45,-39",
        "Runde,Anna,Bruno,Carla|Summe,19,56,140|1,0,25,40|2,12,0,100|3,7,31,0",
        "Anna,Bruno,Carla,Posta|0,25,40,0.5|12,0,100,0.5|7,31,0,1",
        "Anna,Bruno,Carla,Jolly|0,25,40,1|12,0,100,0|7,31,0,2",
        "Anna,Bruno,Carla,Pott|0,25,40,65|12,0,100,112|7,31,0,38",
        "Anna,Bruno,Dino,Carla|0,25,0,40|12,0,0,100|7,31,0,0",
        "Jahr,Anna,Bruno,Carla|2025,0,25,40|2025,12,0,100|2025,7,31,0",
        "Punti Anna,Punti Bruno,Punti Carla|" + HANDS,
        "Score (Anna),Score (Bruno),Score (Carla)|" + HANDS,
        "Jugador,I,II,III|Anna,0,12,7|Bruno,25,0,31|Carla,40,100,0",
        "Anna,0,12,7,19|Bruno,25,0,31,56|Carla,40,100,0,140",
        "Wer,Eins,Zwei,Drei,Summe,Platz|Anna,0,12,7,19,1|Bruno,25,0,31,56,2|Carla,40,100,0,140,3",
        "Wer,Summe,R1,R2,R3,R4|Anna,19,-,12,7,|Bruno,56,25,-,31,|Carla,140,40,100,-,",
        "Wer,Nr,Pkt|Anna,1,0|Anna,2,12|Anna,3,7|Bruno,1,25|Bruno,2,0|Bruno,3,31"
        "|Carla,1,40|Carla,2,100|Carla,3,0",
        "Nr,Wer,Pkt|1,Anna.,0|1,Bruno,25|1,Carla,40|2,Anna,12|2,BRUNO,0|2,Carla,100"
        "|3,Anna,7|3,Bruno,31|3,Carla,0",
        "Tot,R3,R2,R1,Wer|19,7,12,0,Anna|56,31,0,25,Bruno|140,0,100,40,Carla",
        "Geber,Anna,Bruno,Carla|Anna,0,25,40|Bruno,12,0,100|Carla,7,31,0",
    ],
)
def test_one_game_of_three_hands(text):
    readings = outcomes(sheet(text))
    assert [(*ONE, 3)] in ([(r.game.totals, len(r.game.hands)) for r in rs] for rs in readings)


@pytest.mark.parametrize(
    "text",
    [
        "Partida,Total Anna,Total Bruno,Total Carla|1,19,56,140|2,62,103,27",
        "Tag,Rounds,Anna,Bruno,Carla,Sieg|1/3/25,7,19,56,140,Anna|1/3/25,9,62,103,27,Carla",
        "Wer,14/3/25,21/3/25|Anna,19,62|Bruno,56,103|Carla,140,27",
        "Spiel,Wer,Pkt|1,Anna,19|1,Bruno,56|1,Carla,140|2,Anna,62|2,Bruno,103|2,Carla,27",
        "Game,Anna,Bruno,Carla|1,19,56,140|2,62,103,27|Total,81,159,167",
    ],
)
def test_final_totals(text):
    readings = ([(r.game.totals, r.game.hands) for r in rs] for rs in outcomes(sheet(text)))
    assert [(each, ()) for each in TWO] in readings


@pytest.mark.parametrize("points", [(1, 2, 3), (2, 2, 3), (5, 5, 5), (0, 0, 0), (1, 0, 2)])
def test_a_column_that_may_be_no_player_is_asked_about_with_each_answers_game(points):
    text = "Anna,Bruno,Carla|{},0,30|{},14,0|{},0,9".format(*points)
    keep, skip, *_ = refusal(sheet(text)).answers
    assert (keep, skip) == (Answer("keep", ("Anna",)), Answer("skip", ("Anna",)))
    assert keep.first.game.totals == {"Anna": sum(points), "Bruno": 14, "Carla": 39}
    assert skip.first.game.totals == {"Bruno": 14, "Carla": 39}
    assert games(text, "keep=anna") == [keep.first.game]


@pytest.mark.parametrize(
    "text",
    [
        "Date,A,B,C,Spesa|1/2/24,45,120,103,15|8/2/24,130,60,110,22|9/2/24,105,140,33,18",
        "Date,A,B,C,Spesa|1/2/24,45,120,103,150|8/2/24,130,60,110,220|9/2/24,105,140,33,180",
        "Date,A,B,C,Spesa,Winner|1/2/24,45,120,103,30,A|8/2/24,130,60,110,80,B",
    ],
)
def test_among_final_totals_a_column_that_stands_apart_is_asked_about(text):
    keep, skip = refusal(sheet(text)).answers
    assert (keep.first.game.seats[-1], skip.first.game.winners) == ("Spesa", ("A",))
    assert games(text, "keep=spesa")[0] == keep.first.game


@pytest.mark.parametrize(
    "text",
    [
        "Date,A,B,C,Spesa|1/2/24,45,120,103,60|8/2/24,130,60,110,80",
        "A,B,C,Spesa|0,25,40,17|12,0,30,9|5,9,0,12|0,44,3,21",
    ],
)
def test_a_column_that_looks_like_anyones_points_can_be_skipped_from_the_preview(text):
    assert Answer("skip", ("Spesa",)) in found(sheet(text)).offers


def test_one_answer_settles_every_column_of_a_row_for_each_score():
    rows = ("1,1,A,0,0", "1,1,B,25,4", "1,2,A,12,3", "1,2,B,0,0", "2,1,C,30,5", "2,1,D,0,0")
    text = "|".join(["Sera,Giro,Chi,Quanto,Resto", *rows])
    assert Answer("column", ("Quanto",)) in refusal(sheet(text)).answers
    read = answered(sheet(text), "column=quanto")
    assert [r.game.totals for r in read.records] == [{"A": 12, "B": 25}, {"C": 30, "D": 0}]
    assert dict(read.remarks)["file-column-left-out"]["value"] == "Resto"


def test_a_very_wide_sheet_is_not_read_once_for_each_column():
    header, zeros = [a + b for a in "BFG" for b in "AEIOU"], ["0"] * 15
    points = [str(n) for n in range(5, 20)]
    rows = [["Player", *header], ["Al", *zeros], ["Cy", *points], ["Al", *points], ["Cy", *zeros]]
    assert len(refusal("\n".join(map(",".join, rows))).answers) == 6


def test_a_column_that_counts_separates_games_only_if_told_so():
    text = "Runde,A,B|1,0,25|2,12,0|1,3,0|2,0,9"
    assert [len(games(text, word)) for word in ("skip=runde", "numbers=runde")] == [1, 2]


def test_a_player_named_like_a_heading_is_asked_about():
    text = "Anna,Bruno,Media|0,25,4|12,3,0"
    assert refusal(sheet(text)).key == "file-maybe-player"
    assert games(text, "keep=media")[0].totals["Media"] == 4


def test_a_column_without_a_heading_is_skipped_by_its_letter():
    assert games("A,B|0,25,40|3,0,7", "skip=c")[0].totals == {"A": 3, "B": 25}


def test_a_player_who_matches_another_by_chance_stays_a_player():
    assert games("A,B,C,D|100,100,0,7|0,100,5,3|0,100,9,2", "keep=b")[0].totals["B"] == 300
    assert refusal(sheet("A,B,C,D|100,100,0,7|0,100,5,3|0,100,9,2")).key == "file-maybe-player"
    assert len(games("A,B,C,D|20,20,0,7|31,31,5,0|4,4,0,2")[0].seats) == 4


def test_final_totals_count_for_places_but_not_for_hands():
    [game] = games("Date,Anna,Bruno,Carla|1/3/25,62,1300,27")
    results = stats.outcome(game)
    assert {name: result.place for name, result in results.items()} == {
        "Carla": 1,
        "Anna": 2,
        "Bruno": 3,
    }
    assert {result[1:] for result in results.values()} == {(0,) * (len(results["Anna"]) - 1)}


@pytest.mark.parametrize("form", WRITERS)
def test_final_totals_survive_an_export(form):
    records = found(sheet("Date,Anna,Bruno|1/3/25,19,65|2/3/25,103,62")).records
    assert found(write(records, form, translator_for("it"), ROME)).records == records


def test_final_totals_that_repeat_a_game_are_not_another_game():
    summary = "||Game,Anna,Bruno,Carla|1,19,56,140|2,62,103,27"
    assert [game.totals for game in games(f"Anna,Bruno,Carla|{HANDS}{summary}")] == TWO


def test_games_keep_the_ids_that_they_had_as_single_hands_or_with_unused_rows():
    finals = sheet("Game,Anna,Bruno|1,19,65|2,103,62")
    assert ids_of(finals) == ids_of(finals, totals=False)
    # The id that the first release gave it, when it read the zeros as a hand.
    assert ids_of(sheet("Anna,Bruno|0,25|0,0")) == ["37ec43a4-b541-5c62-9c20-98219a6f2e14"]


@pytest.mark.parametrize(
    "text",
    [
        "A,B,C|0,25,110|0,25,25|5,25,32 totals",
        "A,B,C|0,25,110|,,25|5,25,32 totals",
        "A,B,C|0,25,110|5,25,32 totals",
        "A,T,B,T,C,T|0,0,25,25,110,110|5,5,0,25,7,32 points",
        "Hand,A,B,C|1,0,25,110|Rientro,,,25|2,5,0,7|Total,5,25,32 points",
    ],
)
def test_a_re_entry(text):
    text, word = text.split()
    [game] = games(text, f"{word} classic keep={'b' if word == 'totals' else 'a'}")
    assert (game.totals, len(game.hands), game.reentries("C")) == ({"A": 5, "B": 25, "C": 32}, 2, 1)


def test_an_export_without_its_marker_keeps_a_late_joiner():
    [game] = games("Hand,A,B,C|1,0,25,|Joins,,,25|2,5,0,7")
    assert (game.totals["C"], game.hands[0].points) == (32, {"A": 0, "B": 25})


@pytest.mark.parametrize(
    ("text", "words", "answer", "totals"),
    [
        ("A,B,C|0,125,210|0,130,130|5,130,137", "totals", Answer("limit", ("201",)), None),
        ("A,B|0,25|0,3|0,28", "", Answer("sums"), [{"A": 0, "B": 28}]),
        ("A,B|19,65|103,62", "", Answer("finals"), [{"A": 19, "B": 65}, {"A": 103, "B": 62}]),
        (",Uno,Due|A,0,12|B,25,0", "", Answer("down"), [{"A": 12, "B": 25}]),
        ("A,B" + "|0,5|5,0|" * 251, "", Answer("gaps"), [{"A": 5, "B": 5}] * 251),
    ],
    ids=["re-entry", "total", "finals", "down", "gaps"],
)
def test_two_readings_are_asked_about_in_words_that_settle_it(text, words, answer, totals):
    doubt = refusal(sheet(text), totals=True if words else None)
    word = "=".join([answer.word, *answer.about]).lower()
    assert doubt.answers[0] == answer
    expected = totals or [{"A": 5, "B": 130, "C": 137}]
    assert [game.totals for game in games(text, f"{words} {word}")] == expected


def test_other_readings_are_offered():
    aunts, pot = "Zia Anna,Zia Pina|0,25|12,0", "A,B,Pot|0,25,3|12,0,3|0,4,3"
    assert found(sheet(aunts)).offers == (Answer("short", ("Anna", "Zia Anna")),)
    assert games(aunts, "brevi")[0].seats == ("Anna", "Pina")
    assert found(sheet(pot)).offers == (Answer("keep", ("Pot",)),)
    assert games(pot, "keep=pot")[0].seats == ("A", "B", "Pot")
    assert (
        refusal(sheet(pot), choices=Choices.split("skip=piatto")[0]).key == "file-no-such-heading"
    )


def test_the_night_belongs_to_the_evening_before():
    rows = "Tag,Uhr,A,B|14/3/25,23.41.05,0,25|15/3/25,00.08.05,12,0|15/3/25,21.00.00,0,4"
    assert days_of(sheet(rows)) == ["2025-03-14", "2025-03-15"]
    assert totals_of(sheet(rows))[0] == {"A": 12, "B": 25}


@pytest.mark.parametrize("day", ["14. Mai 2025", "14 de mayo de 2025", "14/05/2025 10.05.05"])
def test_more_date_spellings(day):
    assert days_of(f"Fecha,A,B\n{day},0,25") == ["2025-05-14"]


@pytest.mark.parametrize(
    "text",
    [
        "Anna Bruno Carla\n0 25 40\n12 0 100\n7 31 0",
        "Anna\tBruno\tCarla\n1\t0\t25\t40\n2\t12\t0\t100\n3\t7\t31\t0",
        "Anna;Bruno;Carla\n0;25;40\n12;0;100\n7;31;0",
        "| Anna | Bruno | Carla |\n|---|---|---|\n| 0 | 25 | 40 |\n|12|0|100|\n|7|31|0|",
        "Anna 0 12 7 19\nBruno 25 0 31 56\nCarla 40 100 0 140",
    ],
)
def test_pasted_rows(text):
    assert totals_of(pasted.as_csv(text)) == ONE


def ods(rows):
    tags = 'xmlns:office="o" xmlns:table="t" xmlns:text="x"'
    table = f'<table:table table:name="Uno">{rows}</table:table>'
    body = f"<office:spreadsheet>{table}</office:spreadsheet>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {tags}>{body}</office:document-content>",
        }
    )


def row(*cells, times=1):
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )


def cell(text="", attributes="", times=1):
    attributes = attributes or ('office:value-type="string"' if text else "")
    repeated = f'table:number-columns-repeated="{times}"'
    return f"<table:table-cell {repeated} {attributes}><text:p>{text}</text:p></table:table-cell>"


def test_an_ods_file_with_repeats_dates_and_comments():
    comment = "<office:annotation><text:p>bara</text:p></office:annotation>"
    day = cell("venerdì", 'office:value-type="date" office:date-value="2025-03-14"')
    paid = cell("25,0 pt", 'office:value-type="float" office:value="25"', times=2)
    data = ods(
        row(
            cell(),
            cell("Anna"),
            cell(f"Zio<text:s/>Bruno{comment}"),
            cell("Carla"),
            cell(times=999),
        )
        + row(day, cell("0"), paid)
        + row(cell(), cell("9", times=2), cell("0"), times=2)
        + row(cell(times=1024), times=1_000_000)
    )
    assert totals_of(data) == [{"Anna": 18, "Zio Bruno": 43, "Carla": 25}]
    assert days_of(data) == ["2025-03-14"]


def test_an_ods_formula_without_a_saved_value_is_no_blank():
    formula = '<table:table-cell table:formula="of:=5*5"/>'
    data = ods(row(cell("A"), cell("B"), cell("C")) + row(cell("0"), cell("5"), formula))
    assert refusal(data).key == "file-unsaved-formula"


def test_an_ods_file_that_repeats_a_cell_endlessly():
    assert refusal(ods(row(cell("5", times=9000), times=10**6))).key == "file-damaged-workbook"
