import csv
import io
import json
from dataclasses import replace
from datetime import datetime
from itertools import dropwhile

import openpyxl
import pytest

from bot.files.export import WRITERS, template
from bot.i18n import LANGUAGES, translator_for
from core import Hand, Rules
from core.game import journal
from core.game.rules import PRESETS
from core.records.codec import encode_rules
from core.records.record import encode_journal
from tests.files.samples import (
    FREE,
    ROME,
    as_csv,
    as_workbook,
    found,
    random_games,
    recorded,
    refusal,
    saved,
    totals_of,
    write,
)

EN, IT = translator_for("en"), translator_for("it")
GAME = recorded(
    [
        journal.Started(("Anna", "Bruno", "Carla"), Rules()),
        journal.Played(Hand.of({"Anna": 0, "Bruno": 60, "Carla": 101})),
        journal.Reentered("Carla"),
        journal.Joined("Dino", 60, automatic=True),
        journal.Played(Hand.of({"Anna": 5, "Bruno": 0, "Carla": 7, "Dino": None})),
        journal.Left("Bruno"),
    ]
)


def essence(records):
    return [(r.id, encode_journal(r.steps, accounts=True), r.game) for r in records]


def rows_of(records):
    return list(csv.reader(io.StringIO(write(records, "csv", EN, ROME).decode("utf-8-sig"))))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("form", WRITERS)
def test_random_games_come_back_whole(form, language):
    games = random_games(f"{form} {language}", 60)
    kinds = {type(entry) for game in games for step in game.steps for entry in step.entries}
    assert {journal.Reentered, journal.Corrected, journal.Undone, journal.Joined} <= kinds
    back = found(write(games, form, translator_for(language), ROME), zone=None)
    assert essence(back.records) == essence(games)
    assert back.remarks == ()


@pytest.mark.parametrize("form", WRITERS)
def test_the_longest_game_comes_back_whole(form):
    names = tuple(f"Giocatore numero {seat}" for seat in range(12))
    hand = journal.Played(Hand.of(dict(zip(names, range(12), strict=True))))
    games = [recorded([journal.Started(names, FREE), *[hand] * 500])]
    assert essence(found(write(games, form, IT, ROME)).records) == essence(games)
    assert max(len(cell) for row in rows_of(games) for cell in row) <= 30_000


@pytest.mark.parametrize("form", WRITERS)
def test_an_undated_sheet_comes_back_whole(form):
    games = found("Anna,Bruno\n0,5").records
    assert essence(found(write(games, form, EN, None)).records) == essence(games)


def test_json_has_the_documented_fields():
    assert json.loads(write([GAME], "json", EN, ROME)) == {
        "format": "scala40",
        "version": 3,
        "games": [
            {
                "id": GAME.id,
                "group": "telegram:-1",
                "table": "telegram:-1:7",
                "number": 1,
                "started_at": "2026-01-06T23:16:00Z",
                "rules": encode_rules(Rules()),
                "status": "playing",
                "winners": [],
                "players": [
                    {"name": "Anna", "total": 5, "out": False, "reentries": 0, "place": 1},
                    {"name": "Bruno", "total": 60, "out": True, "reentries": 0, "place": 4},
                    {"name": "Carla", "total": 67, "out": False, "reentries": 1, "place": 3},
                    {"name": "Dino", "total": 60, "out": False, "reentries": 0, "place": 2},
                ],
                "hands": [
                    {"points": {"Anna": 0, "Bruno": 60, "Carla": 101}},
                    {"points": {"Anna": 5, "Bruno": 0, "Carla": 7}},
                ],
                "journal": encode_journal(GAME.steps, accounts=True),
            }
        ],
    }


def test_json_import_trusts_only_the_journal_and_sorts_by_date():
    games = random_games(1, 3)
    data = json.loads(write(games, "json", EN, ROME))
    data["games"] = [{**game, "players": 7, "hands": []} for game in data["games"][::-1] * 2]
    back = found(json.dumps(data).encode("utf-16"))
    assert essence(back.records) == essence(games)
    assert dict(back.remarks)["file-repeated-game"]["times"] == 3


def test_an_export_of_nothing_holds_nothing():
    assert found(write([], "json", EN, ROME)).records == ()
    assert refusal(write([], "xlsx", EN, ROME)).key == "file-no-games"
    assert refusal(write([], "csv", EN, ROME)).key == "file-is-empty"


def test_csv_is_laid_out_for_people():
    assert write([GAME], "csv", IT, ROME).decode().split("\r\n")[:6] == [
        "\ufeffPartita;Data;Mano;Anna;Bruno;Carla;Dino",
        "1;2026-01-06;1;0;60;101;",
        "1;2026-01-06;Rientro;;;60;",
        "1;2026-01-06;Ingresso;;;;60",
        "1;2026-01-06;2;5;0;7;",
        "1;in corso;Totale;5;60;67;60",
    ]


def test_names_stay_text_and_negative_points_stay_numbers():
    names = ("=1+1", "+A", "-B", "@C")
    hand = Hand.of(dict(zip(names, (0, 2, 3, 4), strict=True)))
    games = [recorded([journal.Started(names, PRESETS["collect"]), journal.Played(hand)])]
    header, first, *_ = rows = rows_of(games)
    assert header[3:] == [f"'{name}" for name in names]
    assert first[3] == "-9"
    assert found(as_csv(rows[:3]), rules=PRESETS["collect"]).records[0].game.seats == names
    tab = openpyxl.load_workbook(io.BytesIO(write(games, "xlsx", EN, ROME))).active
    assert [(cell.value, cell.data_type) for cell in tab[1][3:]] == [(name, "s") for name in names]
    assert (tab["B2"].value.date(), tab["D2"].value) == (
        datetime.fromisoformat(first[1]).date(),
        -9,
    )


def test_the_workbook_hides_exactly_its_marker_rows():
    tab = openpyxl.load_workbook(io.BytesIO(write(random_games(2, 5), "xlsx", EN, ROME))).active
    hidden = [number for number, row in tab.row_dimensions.items() if row.hidden]
    assert hidden == [cell.row for cell in tab["A"] if cell.value == "scala40"]
    assert len(hidden) == 5


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
def test_an_export_survives_being_saved_again(separator, encoding):
    games = random_games(3, 20)
    rows = [row + [""] * (16 - len(row)) for row in rows_of(games)]
    for row in rows:
        if row[1].startswith("2026-"):
            row[1] = datetime.fromisoformat(row[1]).strftime("%m/%d/%y")
            row[3] += ",00" if row[3] else ""
    assert essence(found(as_csv(rows, separator, encoding)).records) == essence(games)


@pytest.mark.parametrize(
    ("row", "column", "text"),
    [
        (1, "E", "Bruna"),
        (2, "E", "61"),
        (2, "D", ""),
        (2, "B", "2025-01-07"),
        (3, "F", "59"),
        (5, "G", "0"),
        (5, "G", "closed"),
        (5, "H", "12"),
        (6, "D", "6"),
    ],
)
def test_an_edited_cell_is_named(row, column, text):
    rows = [[*cells, ""] for cells in rows_of([GAME])]
    rows[row - 1][ord(column) - ord("A")] = text
    refused = refusal(as_csv(rows))
    assert refused.key == "file-edited"
    assert (refused.facts["row"], refused.facts["column"]) == (row, column)


def test_an_edited_workbook_is_refused():
    book = openpyxl.load_workbook(io.BytesIO(write([GAME], "xlsx", EN, ROME)))
    assert essence(found(saved(book)).records) == essence([GAME])
    book.active["E2"] = 6
    assert EN.refusal(refusal(saved(book))).startswith("Tab “Scala 40”, row 2, column E: it says")


def test_a_block_that_lost_a_part_is_refused():
    rows = rows_of([GAME])
    assert refusal(as_csv(rows[:1] + rows[2:])).key == "file-edited-rows"
    assert refusal(as_csv(rows[1:])).key == "file-marker-alone"
    assert refusal(as_csv(rows[:6])).key == "file-no-reentry"
    assert refusal(as_csv([*rows, [2, "", 1, 0, 5]])).key == "file-no-names-above"
    rows[6][2] = rows[6][2][:255]
    assert refusal(as_csv(rows)).key == "file-marker-damaged"


@pytest.mark.parametrize("order", ["1023456", "0123546", "6543210", "3456012", "0213456"])
def test_an_export_whose_columns_were_moved_says_so(order):
    rows = [[[*row, *[""] * 7][int(column)] for column in order] for row in rows_of([GAME])]
    assert refusal(as_csv(rows)).key == "file-columns-moved"


def test_a_game_typed_among_exported_ones_is_a_plain_sheet():
    rows = [["Eva", "Ugo"], [0, 9], *rows_of([GAME]), ["Eva", "Ugo"], [4, 0]]
    expected = [{"Eva": 0, "Ugo": 9}, {"Eva": 4, "Ugo": 0}, GAME.game.totals]
    assert totals_of(as_csv(rows)) == totals_of(as_workbook({"One": rows})) == expected


def test_two_games_cannot_share_an_id():
    other = replace(GAME, steps=GAME.steps[:2])
    assert refusal(write([GAME, other], "json", EN, ROME)).key == "file-same-id"


def write_parts(games, form, max_bytes):
    """Files for a chat, each with as many games as it has room for."""
    parts = []
    while games:
        out = io.BytesIO()
        file = WRITERS[form](out, EN, ROME, accounts=False, max_bytes=max_bytes)
        games = list(dropwhile(file.add, games))
        file.close()
        parts.append(out.getvalue())
    return parts


@pytest.mark.parametrize("form", WRITERS)
def test_parts_fit_and_hold_no_account_ids(form):
    games = random_games(4, 40)
    parts = write_parts(games, form, 12_000)
    assert len(parts) > 1
    assert max(map(len, parts)) <= 12_000
    back = [record for part in parts for record in found(part).records]
    assert [(r.id, r.game) for r in back] == [(r.id, r.game) for r in games]
    assert {step.author for r in back for step in r.steps} == {journal.Author("Zoë")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_imports(language):
    data = template(translator_for(language))
    assert totals_of(data) == [{"Anna": 19, "Bruno": 56, "Carla": 140}, {"Anna": 18, "Bruno": 9}]
    assert found(data).remarks == ()
