"""A whole group moves by export and import, once or again and again."""

import json
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from bot.features.transfer import importer
from core import Scorekeeper, erasing, staging
from tests.conftest import open_chat
from tests.dialogues.test_tournaments import EIGHT, exported, play_round

VIEWS = (
    *("/leaderboard", "/leaderboard all", "/leaderboard Lega", "/stats", "/stats Anna", "/history"),
    *("/settle", "/settle all", "/tournament", "/tournament list"),
)
SHEET = b"Anna,Bruno\n" + b"\nAnna,Bruno\n".join(b"0,%d\n" % n for n in range(2, 40))


@pytest.fixture
async def other(tmp_path, caplog):
    async with open_chat("terminal", tmp_path / "other.db", caplog) as chat:
        yield chat


async def carry(source, target, *answers, form="json"):
    await source.say(f"/export {form}")
    target.ahead = source.ahead
    await target.send_file(*source.files[0])
    return await target.press(*answers, "Import", by="Admin")


async def everything(chat):
    """What people are shown, and all of the export but where each game was played."""
    shown = [(await chat.say(view)).partition("[#")[0] for view in VIEWS]
    players = sorted((await chat.say("/players")).partition("[#")[0].splitlines())
    export = await exported(chat) | {"players": players}
    for game in export["games"]:
        del game["group"], game["table"]
    return dict(zip(VIEWS, shown, strict=True)) | export


async def first_evening(chat):
    await chat.say("/rules limit=201 reentry=1", "/season Lega points=5,3,1", "/lock all")
    await chat.say("/new Ana Bruno Zeno stake=2", "0 25 25", "/penalty Zeno 10", "/end")
    await chat.say("/settle paid", "/new Ida+Luca Anna+Dino stake=1", "0 201")
    await chat.say("/rename Ana Anna", "/new Carla Mara", "0 9", "/cancel")
    async with chat.keeper.table(chat.group) as table:
        await table.group.roster.set_nickname("Nina", "Anna")
        await table.group.roster.retire("Zeno", chat.now())
    await chat.say(f"/tournament {EIGHT} rounds=2 hands=2 fee=5 prizes=60,40")
    await chat.press("Draw round 1")
    await chat.say("/tournament paid Anna", "/tournament penalty Dino 1 late")
    await play_round(chat)


async def second_evening(chat):
    chat.ahead += timedelta(minutes=30)
    await play_round(chat)
    await chat.say("/fix game=1 1 Bruno 60", "/tournament next", "/tournament paid all")
    await play_round(chat)
    await chat.say("/settle paid", "/season Lega points=9,4,2")


async def test_an_earlier_and_then_a_later_export_give_the_same_group(terminal, other):
    terminal.ahead = timedelta(hours=20 - terminal.now().hour)  # "Today" must not change midway.
    await first_evening(terminal)
    await carry(terminal, other, form="xlsx")
    old_file, earlier = terminal.files[0], await everything(terminal)
    assert await everything(other) == earlier
    assert {game["status"] for game in earlier["games"]} == {"finished", "abandoned", "playing"}
    assert earlier["settings"]["lock"] == "all"
    assert [trait["kind"] for trait in earlier["traits"]] == ["nickname", "retired"]

    await second_evening(terminal)
    assert "Imported 2 games, and updated 3" in await carry(terminal, other, form="csv")
    later = await everything(terminal)
    assert await everything(other) == later
    assert later["seasons"][0]["league"]["points"] == [9, 4, 2]
    assert len(later["settlements"]) > len(earlier["settlements"])
    assert "Nothing new" in await other.send_file(*old_file)

    await other.say("/undo")
    assert await everything(other) == earlier
    await other.say("/redo")
    assert await everything(other) == later
    await play_round(other)
    assert "Imported 0 games, and updated 2" in await carry(other, terminal)
    assert (await exported(terminal))["tournaments"][0]["winners"]
    assert await everything(terminal) == await everything(other)


async def test_undo_takes_back_the_settings_and_the_players_traits(terminal, other):
    await other.say("/new Anna Bruno", "0 101", "/rules limit=151")
    before = await exported(other)
    await first_evening(terminal)
    await terminal.say("/language it", "/export")
    asked = await other.send_file(*terminal.files[0])
    assert all(part in asked for part in ("of its own", "201", "Italian", "locked"))
    await other.press("Use the file’s", "Import")
    assert "partite" in await other.say("/history")
    await other.say("/undo")
    assert await exported(other) == before
    await carry(terminal, other, "Keep our settings")
    assert (await exported(other))["settings"] == before["settings"]


@pytest.mark.parametrize(("answer", "last"), [("Keep ours", 7), ("Replace", 30)])
async def test_where_both_have_changed_it_asks(terminal, other, answer, last):
    await terminal.say("/season Lega points=3,1", "/new Anna Bruno", "0 25")
    await carry(terminal, other)
    await other.say("7 0", "/season Lega points=7,1")
    await terminal.say("30 0", "/end", "/season Lega points=30,1", "/new Ugo Vera", "/export")
    assert "Game 1 differs. Seasons, tournaments or payments that differ: 1." in (
        await other.send_file(*terminal.files[0])
    )
    await other.press(answer, "Import")
    export = await exported(other)
    assert [game["hands"][-1:] for game in export["games"]] == [
        [{"points": {"Anna": last, "Bruno": 0}}],
        [],
    ]
    assert export["seasons"][0]["league"]["points"] == [last, 1]


async def test_a_redraw_and_what_was_undone_travel_too(terminal, other):
    await terminal.say("/new Anna Bruno stake=2", "0 101", f"/tournament {EIGHT}")
    await terminal.press("Draw round 1")
    await terminal.say("/settle paid")
    await carry(terminal, other)
    await terminal.say("/undo", "/tournament redraw")
    await carry(terminal, other)
    assert await everything(other) == await everything(terminal)
    assert "settlements" not in await exported(other)


async def test_a_later_export_brings_a_rename_and_an_earlier_one_does_not_undo_it(terminal, other):
    await terminal.say("/new Peppe Bruno", "0 101")
    await carry(terminal, other)
    earlier = terminal.files[0]
    await terminal.say("/rename Peppe Giuseppe", "/rematch", "0 101")
    await carry(terminal, other)
    assert [game["winners"] for game in other.games] == [["Giuseppe"], ["Giuseppe"]]
    assert "Who is “Peppe”" in await other.send_file(*earlier)
    await other.say("/undo")
    assert [game["winners"] for game in other.games] == [["Peppe"]]
    await other.say("/redo", "/forget Giuseppe")
    await other.press(other.keys[0])
    with closing(sqlite3.connect(other.path)) as database:
        assert "eppe" not in "".join(database.iterdump())


async def test_a_player_who_was_renamed_here_gets_no_twin(terminal, other):
    await terminal.say("/new Peppe Bruno", "0 101")
    await carry(terminal, other)
    await other.say("/rename Peppe Giuseppe")
    await terminal.say("/rematch", "0 101")
    await carry(terminal, other, "Peppe is Giuseppe")
    assert [game["winners"] for game in other.games] == [["Giuseppe"], ["Giuseppe"]]


async def test_someone_who_was_erased_stays_erased(terminal, other):
    await terminal.say("/season Coppa Vera", "/new Vera Bruno", "0 25", "/note Vera was lucky")
    async with terminal.keeper.table(terminal.group) as table:
        await table.group.roster.set_nickname("Verina", "Vera")
    await carry(terminal, other)
    await other.say("/forget Vera")
    await other.press(other.keys[0])
    await terminal.say("0 90", "/rematch", "0 101")
    assert "Imported 1 game, and updated 1" in await carry(terminal, other)
    with closing(sqlite3.connect(other.path)) as database:
        assert "Ver" not in "".join(database.iterdump())
    assert "was erased" in await other.send_file("old.csv", b"Vera,Bruno\n0,25\n")


async def test_a_chat_takes_no_links_from_a_file_and_gives_none(tg, terminal):
    await terminal.say("/new Anna Bruno", "0 101")
    owner = {"kind": "owner", "player": "Anna", "account": "telegram:4"}
    forged = json.dumps(await exported(terminal) | {"traits": [owner]}).encode()
    assert "links to accounts are left out" in await tg.send_file("x.json", forged)
    await tg.press("Import", by="Admin")
    await tg.say("/me Bruno", by="Bruno")
    async with tg.keeper.table(tg.group) as table:
        assert not table.group.roster.accounts_of("Anna")
        assert table.group.roster.accounts_of("Bruno")
    assert "traits" not in await exported(tg)


@pytest.mark.parametrize(
    "damage",
    [
        {"settings": {"rules": {"limit": "many"}}},
        {"settings": {"rules": {"limit": [1]}}},
        {"settings": {"lock": "some"}},
        {"traits": [{"kind": "nickname", "player": "Anna", "word": " x"}]},
    ],
)
async def test_damaged_settings_are_refused(terminal, damage):
    export = {"format": "scala40", "version": 3, "games": []} | damage
    assert "damaged at" in await terminal.send_file("x.json", json.dumps(export).encode())


async def test_an_import_that_stops_half_way_leaves_nothing(tmp_path):
    path = tmp_path / "scores.db"
    async with Scorekeeper.open(path) as keeper:
        async with keeper.table("kitchen") as table:
            await table.start(["Anna", "Carla"])
            stage_id, before = await staging.begin(table.group), await table.group.roster.careers()
            plan = await importer.plan(SHEET, "", None, table.group)
        assert 0 < await anext(importer.stage(keeper, "kitchen", stage_id, plan)) < len(plan.new)
        assert [(group.key, group.games) for group in await keeper.groups()] == [("kitchen", 1)]
        async with keeper.table("kitchen") as table:
            assert await table.group.roster.careers() == before
    async with Scorekeeper.open(path) as keeper, keeper.database.transaction() as sql:
        counts = [await sql.value(f"SELECT count(*) FROM {t}") for t in ("games", "players")]
        assert counts == [1, 2]


async def test_an_erased_scorekeeper_does_not_come_back_with_newer_hands(tg, terminal):
    await tg.say("/new Ugo Vera", "/hand 0 25", by="Zeno")
    await carry(tg, terminal)
    async with terminal.keeper.table(terminal.group) as table:
        await erasing.erase_person(table.group, None, "", ["Zeno"])
    await tg.say("/hand 7 0", by="Zeno")
    await carry(tg, terminal)
    assert [step["by"] for step in terminal.game["journal"]] == ["", "", ""]
