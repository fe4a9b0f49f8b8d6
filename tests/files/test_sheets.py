"""Sheets as people keep them. Rows are written here with a bar between them."""

import io
import json
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from core import Rules
from core.game import journal
from core.game.rules import PRESETS
from core.records.journal_import import decode_journal
from core.records.record import encode_journal
from tests.files.samples import (
    as_csv,
    as_workbook,
    days_of,
    found,
    ids_of,
    refusal,
    remarks_of,
    saved,
    totals_of,
    unzipped,
    zipped,
)

CASES = Path(__file__).parents[3] / "shared" / "cases" / "sheets.json"
ONE = [{"Anna": 12, "Bruno": 25}]
TWO = [*ONE, {"Anna": 3, "Bruno": 9}]


def sheet(text):
    return text.replace("|", "\n")


@pytest.mark.parametrize(
    "text",
    [
        "Anna,Bruno|0,25|12,0",
        "Anna;Bruno|0,00;25,00|12,00;0,00|",
        "Anna\tBruno\r0.0\t25.0\r1.2E+01\t0\r",
        'sep=;|"Anna";"Bruno"|"0";"25"|"12";"0"',
        "Anna , Bruno | 0, ２５|10+2, 0",
        "Anna,Bruno|0,=20+5|12,0",
        "Scala 40, da noi||Anna,Bruno|0,25|12,0",
        "Torneo;Natale||Anna;Bruno|0;25|12;0",
        "Club,Roma|Year,2024|Hand,Anna,Bruno|1,0,25|2,12,0",
        "Players,|Anna,Bruno|pt,pt|0,25|12,0",
        "Anna,Bruno|kg,kg|0,25|12,0",
        "```|Anna,Bruno|0,25|12,0|```",
        ",,,|,Anna,,Bruno,|,0,,25,|,,,| |,12,,0,|,,,",
        "MANO,Anna,Bruno|1ª,0,25|2ª,12,0|3ª,,|4ª,-,-",
        "N,Anna,Bruno|1,0,25|2,12,0",
        "Player,First,Second|Anna,0,12|Bruno,25,0",
        "N. mano,Anna,Bruno|1,0,25|2,12,0",
        ",Anna,Bruno|1,0,25|2,12,0",
        ",Anna,Bruno|Hand 1,0,25|Hand 2,12,0",
        "Partita 1,Anna,Bruno|1,0,25|2,12,0",
        "Bruno,Anna,#|25,0,1|0,12,2",
        "Anna,Bruno,Note,Vincitore|0,25,totale disastro,|12,0,3,Anna",
        "Anna,Bruno,Meteo|0,25,sole|12,0,pioggia",
        "Anna,Bruno|0,25,che fortuna|12,0",
        "Anna,Tot,Bruno,Tot|0,0,25,25|12,12,0,25",
        "Anna,Bruno,Carla|0,25,|12,0,-",
        "Anna,Bruno|0,25|pausa|12,0|Winner,Anna",
        ",Anna,Bruno|,0,25|,12,0|TOTALE:,12,25|Media,6,12.5",
        "Anna,Bruno|0,25|12,0|12,25,Total",
        "Anna,Bruno|0,25|12,0|12,25",
        "Anna,Bruno|0,25|12,0|=SUM(A2:A3),=B2+B3",
        "Hand,Anna,Bruno|Total,12,25|1,0,25|2,12,0",
        "Hand,Anna,Bruno|1,0,25|Total,0,25|2,12,0|Total,12,25",
        ",Anna,Bruno|,0,25|Parziale,0,25|,12,0",
        "Game,Hand,Date,Anna,Bruno|1,1,2024-03-15,0,25||1,2,2024-03-16,12,0",
        "Date,Hand,Anna,Bruno|2024-03-15,1,0,25||2024-03-15,2,12,0",
        "Date,Anna,Bruno|2024-03-15,0,25||,12,0",
        "Date,Anna,Bruno|2024-03-15,0,25||2024-03-15,12,0",
        ",Anna,Bruno|0,0,25|1,12,0",
        "Hand,Anna,Bruno|1,0,20|Penalty,,5|2,12,0|Total,12,25",
    ],
)
def test_one_game_however_it_is_written(text):
    assert totals_of(sheet(text)) == ONE
    assert "file-total-differs" not in remarks_of(sheet(text))


@pytest.mark.parametrize(
    "text",
    [
        "Anna,Bruno|0,25|12,0|Anna,Bruno|3,0|0,9",
        "Anna,Bruno|0,25|12,0||Rivincita|Bruno,Anna|0,3|9,0",
        "Anna,Bruno,,Anna,Bruno|0,25,,3,0|12,0,,0,9",
        "Game,Anna,Bruno|1,0,25|1.0,12,0|2,3,0|2,0,9",
        "Partita,Anna,Bruno|Natale,0,25|,12,0|Pasqua,3,0|,0,9",
        "Game,Anna,Bruno|1,0,25|1,12,0|2,3,0|2,0,9|Total,15,34",
        "Data,Anna,Bruno|1/3/24,0,25|2024-03-01,12,0|2/3/24,3,0|2/3/24,0,9",
        "Data,Anna,Bruno|1/3/24,0,25|,12,0|1/3/24,3,0|,0,9",
        ",Anna,Bruno|1/3/24,0,25|,12,0|2/3/24,3,0|,0,9",
        "Anna,Bruno|1 marzo 2024|0,25|12,0||1 marzo 2024|3,0|0,9",
        "Anna,Bruno|0,25|12,0||Sabato 2 marzo|3,0|0,9",
        "Anna,Bruno|Game 1|0,25|12,0|Game 2: revenge|3,0|0,9",
        "Anna,Bruno|Partita,1|0,25|12,0|Partita,2|3,0|0,9",
        "Anna,Bruno|0,25|12,0|Seconda partita|3,0|0,9",
        "Game,Anna,Bruno|1,,|,0,25|,12,0|2,,|,3,0|,0,9",
        "Hand,Anna,Bruno|1,0,25|2,12,0|1,3,0|2,0,9",
        ",Anna,Bruno|1,0,25|2,12,0|1,3,0|2,0,9",
        ",Anna,Bruno|,0,25|,12,0|Total,12,25|,3,0|,0,9|Total,3,9",
        "Anna,Bruno|0,25|12,0|12,25||3,0|0,9|3,9",
    ],
)
def test_two_games_are_told_apart(text):
    assert totals_of(sheet(text)) == TWO
    assert "file-total-differs" not in remarks_of(sheet(text))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings(encoding):
    data = sheet("Niccolò;D’Arco|0;25").encode(encoding)
    assert totals_of(data) == [{"Niccolò": 0, "D’Arco": 25}]


@pytest.mark.parametrize(
    "spelling",
    [
        "2024-03-05", "2024/3/5", "20240305", "2024-03-05T21:30:00", "5/3/24", "05.03.2024",
        "5-3-2024 21:30", "5 marzo 2024", "martedì 5 Marzo 2024", "mar 5 mar 2024", "05-mar-24",
        "5th of March 2024", "March 5, 2024", "Tue, Mar 5th 2024", "45356", "45356,875",
    ],
)  # fmt: skip
def test_date_spellings(spelling):
    [record] = found(sheet(f"Data;Anna;Bruno|{spelling};0;25")).records
    assert record.started_at.isoformat() == "2024-03-05T19:00:00+00:00"


@pytest.mark.parametrize(
    "text",
    [
        "Torneo del 5 marzo 2024||Anna,Bruno|0,25",
        "Date:,5/3/2024|Exported on,2025-01-01|Anna,Bruno|0,25",
        "5/3/2024,Anna,Bruno|1,0,25|2,3,0",
        "Date,Anna,Bruno|5/3/2024,,|,0,25",
    ],
)
def test_a_date_above_the_hands(text):
    assert days_of(sheet(text)) == ["2024-03-05"]


def test_dates_are_day_first_unless_the_file_shows_otherwise():
    text = sheet("Date,Anna,Bruno|3/5/2024,0,25|")
    assert days_of(text) == ["2024-05-03"]
    assert "file-day-first" in remarks_of(text)
    assert days_of(text + "1/31/2024,4,0") == ["2024-01-31", "2024-03-05"]
    assert remarks_of(text + "1/31/2024,4,0")["file-month-first"]["value"] == "1/31/2024"


def test_a_game_has_a_journal_that_could_be_exported():
    [record] = found(sheet("Anna,Bruno,Carla|0,25,-|12,,0")).records
    assert [hand.points for hand in record.game.hands] == [
        {"Anna": 0, "Bruno": 25},
        {"Anna": 12, "Carla": 0},
    ]
    assert (record.started_at, record.game.winners) == (journal.UNDATED, ("Carla",))
    assert decode_journal(encode_journal(record.steps, accounts=True)) == record.steps


@pytest.mark.parametrize(
    ("text", "key", "facts"),
    [
        (
            "Hand,Anna,Bruno|1,0,25|2,12,0|Total,12,26",
            "file-total-differs",
            {"row": 4, "column": "C", "name": "Bruno", "value": "26", "sum": 25},
        ),
        ("Anna,Bruno|0,25|12,0|12,25", "file-bare-total", {"row": 4}),
        ("Anna,Bruno|0,25|annullata|12,0", "file-row-left-out", {"row": 3}),
        ("Anna,Bruno|0,25|12,0||,,,1", "file-column-left-out", {"column": "D", "row": 5}),
        ("Anna,Bruno,Media|0,25,4|12,0,9", "file-column-left-out", {"column": "C"}),
        ("Anna,Bruno,Carla|-,25,9|12,0,4|0,7,8", "file-no-closer", {"column": "A", "times": 1}),
        ("Partita,Anna,Bruno|1,0,25|2,12,0", "file-single-hands", {}),
        ("Anna,Bruno|0,25|Anna,Bruno|0,25", "file-undated", {"times": 2}),
        ("Anna,Bruno|0,25||Player,Up,Down|Anna,1,0|Bruno,0,1", "file-only-places", {"row": 5}),
    ],
)
def test_remarks(text, key, facts):
    assert facts.items() <= remarks_of(sheet(text))[key].items()


def test_running_totals():
    text = sheet(
        ",Anna,Bruno,Carla|,0,0,0|,0,25,40|,12,25,47|,15,-,47|,15,1024,52|Total,15,1024,52"
    )
    assert totals_of(text, totals=True) == [{"Anna": 15, "Bruno": 1024, "Carla": 52}]
    assert list(remarks_of(text, totals=True)) == ["file-undated"]
    assert totals_of(sheet("Anna,Bruno|0,25|12,25"), totals=False) == [{"Anna": 12, "Bruno": 50}]
    points = ids_of(sheet("Anna,Bruno|0,25|12,0"))
    assert ids_of(sheet("Anna,Bruno|0,25|12,25"), totals=True) == points


def test_the_closer_may_be_negative_where_the_rules_say_so():
    rules, expected = PRESETS["collect"], [{"Anna": -60, "Bruno": 13, "Carla": 47}]
    assert totals_of(sheet("Anna,Bruno,Carla|-65,25,40|5,−12,7"), rules=rules) == expected
    running = sheet("Anna,Bruno,Carla|-65,25,40|-60,13,47")
    assert totals_of(running, rules=rules, totals=True) == expected


def test_under_a_limit_every_score_counts_and_the_rules_may_end_the_game():
    [record] = found(sheet("Anna,Bruno|0,101|5,0|0,7"), rules=Rules()).records
    assert (record.game.totals, record.game.winners) == ({"Anna": 5, "Bruno": 108}, ("Anna",))
    assert not record.game.ended


def test_ids_follow_the_game_and_not_its_spelling():
    text = sheet("Date,Anna,Niccolò|2024-03-05,0,25|")
    [first] = ids_of(text)
    assert first == "8a9157ba-7680-5eb8-ab35-a22cc6c5bcc0"  # Stored databases depend on it.
    assert ids_of(sheet("NICCOLO;anna;Data|25,00;0;5/3/24"), rules=Rules(), zone=None) == [first]
    grown = ids_of(text + text + sheet("2024-03-06,0,25"))
    assert grown[0] == first
    assert len(set(grown)) == 3


def test_a_long_sheet_is_read_to_its_end():
    games = (f"{n},1,0,25|{n},2,12,0|{n},Total,12,25|" for n in range(1000))
    assert totals_of(sheet("Game,Hand,Anna,Bruno|" + "".join(games))) == ONE * 1000


def test_a_workbook_with_a_tab_for_each_game():
    data = as_workbook(
        {
            "Leggimi": [["Le nostre partite"]],
            "2 marzo 2024": [["Anna", "Bruno"], [3.0, "0"], [0, 9]],
            "Foglio3": [[None, "Anna", "Bruno"], [date(2024, 3, 1), 0, 25], [None, 12, 0]],
        }
    )
    assert (totals_of(data), days_of(data)) == (TWO, ["2024-03-01", "2024-03-02"])
    assert remarks_of(data)["file-tab-left-out"]["tab"] == "Leggimi"


def test_a_workbook_with_the_old_mac_calendar():
    rows = [["Date", "Anna", "Bruno"], [date(2024, 3, 1), 0, 25]]
    book = openpyxl.load_workbook(io.BytesIO(as_workbook({"One": rows})))
    book.epoch = CALENDAR_MAC_1904
    assert days_of(saved(book)) == ["2024-03-01"]


def test_formulas_are_read_by_their_saved_values():
    rows = [["Anna", "Bruno"], [0, "=5*5"], [12, 0], ["=SUM(A2:A3)", "=SUM(B2:B3)"]]
    parts = unzipped(as_workbook({"One": rows}))
    xml = parts["xl/worksheets/sheet1.xml"].replace(b"<v />", b"<v>25</v>", 1)
    parts["xl/worksheets/sheet1.xml"] = xml.replace(b'ref="A1:B4"', b'ref="A1:A1"')
    assert totals_of(zipped(parts)) == ONE


def test_a_formula_without_a_saved_value_is_no_blank():
    rows = [[], [None, "Anna", "Bruno", "Carla"], [None, 0, "=5*5", 7], [None, 12, 0, 3]]
    refused = refusal(as_workbook({"Empty": [], "One": rows}))
    assert refused.key == "file-unsaved-formula"
    assert (refused.facts["tab"], refused.facts["column"], refused.facts["row"]) == ("One", "C", 3)


@pytest.mark.skipif(not CASES.exists(), reason="shared/cases/sheets.json is not beside the project")
@pytest.mark.parametrize("layout", ["csv", "csv with a game column", "workbook"])
def test_a_households_paper_sheets(layout):
    cases = [c for c in json.loads(CASES.read_text("utf-8")) if c["say"][0].endswith(" free")]
    tables = [
        [case["say"][0].split()[1:-1]]
        + [[int(w) if w != "-" else w for w in line.split()[1:]] for line in case["say"][1:-1]]
        for case in cases
    ]
    if layout == "workbook":
        data = as_workbook({f"Foglio{n}": table for n, table in enumerate(tables, 1)})
    elif layout == "csv":
        data = as_csv(row for table in tables for row in table)
    else:
        hands = ([n, *row] for n, table in enumerate(tables, 1) for row in table[1:])
        data = as_csv([["Game", *max((table[0] for table in tables), key=len)], *hands])
    games = [record.game for record in found(data).records]
    assert [(g.totals, list(g.winners), len(g.hands)) for g in games] == [
        (c["expect"]["totals"], c["expect"]["winners"], c["expect"]["hands"]) for c in cases
    ]
