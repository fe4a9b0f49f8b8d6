import json
import random
import re
import struct

import pytest

from bot.files import grid
from bot.files.importing import Found
from bot.files.sheets.choices import ImportQuestion
from bot.i18n import LOCALES, Refused, translator_for
from core import Rules
from core.game.rules import PRESETS
from tests.files.samples import (
    ROME,
    as_workbook,
    found,
    random_games,
    refusal,
    unzipped,
    write,
    zipped,
)

SHEET = "xl/worksheets/sheet1.xml"
THIRTEEN = ",".join(f"Player {seat}" for seat in range(13)) + "|0" + ",5" * 12


def workbook(**changes):
    return unzipped(as_workbook({"One": [["Anna", "Bruno"], [0, 25]]})) | changes


def with_sheet(xml):
    return zipped(workbook(**{SHEET: xml}))


@pytest.mark.parametrize(
    ("text", "key", "cell"),
    [
        ("Anna,Bruno|0,25|12,boh", "bad-score", "B3"),
        ("Anna;Bruno|0;25|12,5;0", "bad-score", "A3"),
        ("Anna,Bruno|0,25|chiude,non aperto|4,0", "bad-score", "B3"),
        ("Anna,Bruno,Carla|0,25,#REF!|4,0,#REF!", "bad-score", "C2"),
        ("Anna,Bruno|0,=5*5", "unsaved-formula", "B2"),
        ("Anna,Bruno|0,25|,12", "lone-score", "B3"),
        ("Anna,Bruno|0,1000", "high-score", "B2"),
        ("Anna,Bruno|0,1.234", "high-score", "B2"),
        ("Anna,Bruno|-25,25", "negative-score", "A2"),
        ("Anna,Bruno|0,25,40|3,0,7", "unknown-column", "C2"),
        ("0,25|Anna,Bruno|3,0", "no-names-above", "A1"),
        ("1/3/24,0,25|Date,Anna,Bruno|,3,0", "no-names-above", "A1"),
        ("Anna,Bruno|Rossi,Verdi|0,25", "two-headers", "A2"),
        ("Anna,Bruno,ANNA|0,25,3", "named-twice", "C1"),
        ("Anna,Bruno,...|0,25,3", "bad-name", "C1"),
        (f"Anna,{'B' * 33}|0,25", "long-name", "B1"),
        ("Date,Anna,Bruno|31/02/2024,0,25", "bad-date", "A2"),
        ("Date,Anna,Bruno|15 marzo,0,25", "bad-date", "A2"),
        ("Date,Anna,Bruno|1969-12-31,0,25", "bad-date", "A2"),
        ("Game,Anna,Bruno|#N/A,0,25", "bad-game", "A2"),
        ("Hand,Anna,Bruno|1,0,25|bonus,5,5", "maybe-total", "A3"),
        ("Hand,Anna,Bruno|3,0,25|2,4,0", "hands-out-of-order", "A3"),
        ("Game,Hand,Anna,Bruno|1,1,0,5|1,2,4,0|2,2,0,7", "hands-out-of-order", "B4"),
        ("Hand,Anna,Bruno|1,0,125|Rientro,,50", "no-reentry", "C3"),
        ("A,B,C|,25,40|12,,|7,31,", "which-closer", "B3"),
        ("Who,R1,R2|Anna,0,12|Bruno,2O,0", "bad-score", "B3"),
        ("Hand,Who,Pt|1,Al,0|1,Bo,25|2,Al,1200|2,Bo,0", "high-score", "C4"),
        ("Anna,Bruno|0,25|0,3|0,28", "maybe-total", "A4"),
        ("Anna,Bruno|0,25|12,0|12,26", "maybe-total", "A4"),
        ("A,B,C|0,25,40|12,0,30|5,9,0|17,35,71", "maybe-total", "A5"),
        (",Anna,Bruno|,0,25|Total,0,25|,4,0", "after-total", "B4"),
        ('Anna,Bruno,Notes|0,25,"oops|4,0,', "bad-quotes", "A2"),
        ("Anna,Bruno|0,25|12,25|12,31", "maybe-finals", "A2"),
        ("Anna,Bruno|0,25|0,31|0,40", "maybe-totals", "A2"),
        ("Anna,Bruno|0,25|7,0|Anna,Bruno|0,25|12,25", "maybe-finals", "A5"),
        (THIRTEEN, "too-many-players", "A2"),
        pytest.param("Anna,Bruno" + "|0,5|5,0" * 251, "too-many-hands", "A502", id="hands"),
        pytest.param("Anna,Bruno|" + "1," * 201, "too-wide", "A2", id="wide"),
    ],
)
def test_a_refusal_names_the_cell(text, key, cell):
    refused = refusal(text.replace("|", "\n"))
    assert refused.key == f"file-{key}"
    assert f"{refused.facts['column']}{refused.facts['row']}" == cell
    assert isinstance(refused, ImportQuestion) == key.startswith(("maybe-", "unknown-"))


@pytest.mark.parametrize(
    ("text", "options", "key"),
    [
        ("A,B,C|-60,25,40", {"rules": PRESETS["collect"]}, "wrong-closer"),
        ("A,B,C|-20,-20,40", {"rules": PRESETS["collect"]}, "two-closers"),
        ("A,B|0,5|4,0", {"rules": Rules(hands=1)}, "too-many-hands"),
        ("A,B|0,25|12,20", {"totals": True}, "total-falls"),
        ("Date,A,B|13/1/24,0,5|1/14/24,0,5|2/3/24,0,5", {}, "mixed-dates"),
        ("Anna,Bruno", {}, "no-games"),
        ("Datum,Anna,Bruno,Carla|1/3/24,1,3,2|2/3/24,2,1,3", {}, "only-winners"),
        ("A,B,C|0,25,110|5,28,40", {"totals": True, "rules": Rules(reentry=0)}, "no-reentry"),
        ("Hand,A,B,C|1,0,25,110|Rientro,,,30", {"rules": Rules()}, "wrong-reentry"),
        ("Dear Anna, how are you?|We played 3 games, and I lost them all.", {}, "no-games"),
    ],
)
def test_other_sheets_that_are_refused(text, options, key):
    assert refusal(text.replace("|", "\n"), **options).key == f"file-{key}"


def test_a_refusal_in_a_workbook_names_the_tab():
    refused = refusal(as_workbook({"Natale": [["Anna", "Bruno"], [0, 25], [True, 0]]}))
    assert (
        translator_for("it")
        .refusal(refused)
        .startswith("Foglio «Natale», riga 3, colonna A: «True»")
    )


def understated_bomb():
    data = bytearray(with_sheet(b"<a> </a>" * 7_000_000))
    entry = data.index(SHEET.encode(), data.index(b"PK\x01\x02")) - 46
    struct.pack_into("<I", data, entry + 24, 1000)
    return bytes(data)


def stray_cell(place):
    parts = workbook()
    row = f'<row r="{place.lstrip("ABCDEFVX")}"><c r="{place}"><v>1</v></c></row></sheetData>'
    return with_sheet(parts[SHEET].replace(b"</sheetData>", row.encode()))


FILES = {
    "nothing": ("is-empty", lambda: b""),
    "blank lines": ("is-empty", lambda: b"\xef\xbb\xbf \r\n"),
    "pdf": ("is-pdf", lambda: b"%PDF-1.7\n"),
    "png": ("is-picture", lambda: b"\x89PNG\r\n\x1a\n"),
    "jpeg": ("is-picture", lambda: b"\xff\xd8\xff\xe0"),
    "xls": ("damaged-workbook", lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
    "backup": ("is-database", lambda: b"SQLite format 3\x00"),
    "html": ("is-web-page", lambda: b"\n<!DOCTYPE html><table>"),
    "junk": ("is-binary", lambda: random.Random(1).randbytes(5000)),
    "zeros": ("is-binary", lambda: bytes(5000)),
    "docx": ("unknown-zip", lambda: zipped({"word/document.xml": "<a/>"})),
    "half a workbook": ("damaged-workbook", lambda: zipped(workbook())[:2000]),
    "understated bomb": ("damaged-workbook", understated_bomb),
    "bomb": ("unpacks-too-large", lambda: with_sheet(b" " * 50_000_001)),
    "cell far below": ("too-many-rows", lambda: stray_cell("A100001")),
    "cell far away": ("far-cell", lambda: stray_cell("CV900000")),
    "last cell": ("far-cell", lambda: stray_cell("XFD1048576")),
    "endless game": ("too-many-hands", lambda: b"Anna,Bruno\n" + b"0,5\n5,0\n" * 1100),
    "csv rows": ("too-many-rows", lambda: b"Anna,Bruno\n" + b"\n" * 100_000 + b"0,5"),
    "staircase": ("too-wide", lambda: b"".join(b"," * n + b"0,5\n" for n in range(300))),
    "side by side": ("too-many-rows", lambda: b"A,B," * 99 + (b"\n" + b"0,5," * 99) * 1100),
    "endless line": ("too-wide", lambda: b"," * 1_000_000),
    "deep json": ("foreign-json", lambda: b'{"format": "scala40", "games": ' + b"[" * 100_000),
    "lists": ("foreign-json", lambda: b"[" + b"[]," * 1_600_000 + b"[]]"),
    "huge number": ("foreign-json", lambda: b'{"format": "scala40", "version": ' + b"9" * 99_999),
    "other json": ("foreign-json", lambda: b'{"name": "scala40"}'),
    "cut json": ("broken-json", lambda: b'{"format": "scala40", "version": 1, "games": [{'),
    "newer json": ("newer-version", lambda: b'{"format": "scala40", "version": 4}'),
    "no id": ("bad-id", lambda: b'{"format": "scala40", "version": 1, "games": [[]]}'),
}


@pytest.mark.parametrize("name", FILES)
def test_files_of_the_wrong_kind_or_past_a_limit(name):
    key, make = FILES[name]
    assert refusal(make()).key == f"file-{key}"


def test_too_many_cells(monkeypatch):
    monkeypatch.setattr(grid, "MAX_CELLS", 5)
    assert refusal("Anna,Bruno\n0,5\n5,0").key == "file-too-many-cells"


def test_a_bad_journal_is_named_by_game_and_step():
    export = json.loads(write(random_games(6, 3), "json", translator_for("en"), ROME))
    export["games"][1]["journal"][2]["entries"] = [{"v": 1, "type": "left", "player": "Nobody"}]
    refused = refusal(json.dumps(export))
    assert (refused.key, refused.facts) == ("file-bad-journal", {"game": 2, "step": 3})


def test_a_jumbled_sheet_is_read_or_refused_but_never_crashes():
    dice = random.Random(7)
    cells = ["", "", "0", "0", "1", "2", "25", "-5", "-", "Anna", "Bruno", "Eva", "Hand", "Game",
             "Date", "Total", "1/2/2024", "Game 2", "=A1+A2", "x", "Player", "²"]  # fmt: skip
    outcomes = set()
    for _ in range(500):
        rows = [dice.choices(cells, k=dice.randint(1, 4)) for _ in range(dice.randint(1, 5))]
        rows.insert(0, dice.sample(["Anna", "Bruno", "Hand", "Game", "Date", ""], 4))
        try:
            result = found("\n".join(map(",".join, rows)), totals=dice.choice([None, True, False]))
        except Refused as refused:
            result = refused
            assert translator_for("it").refusal(refused)
        outcomes.add(type(result))
    assert {Found, Refused} <= outcomes


def test_both_languages_have_the_same_messages():
    def keys(language):
        return re.findall(
            r"^[\w-]+(?= =)", (LOCALES / language / "files.ftl").read_text("utf-8"), re.M
        )

    assert keys("en") == keys("it")
