"""Tournaments in a chat."""

import json
import re
from collections import Counter
from datetime import timedelta
from random import Random

import pytest

from tests.conftest import open_chat
from tests.dialogues.test_tables import tap_a_hand

TEN = ["Anna", "Bruno", "Carla", "Dino", "Elena", "Fabio", "Gina", "Ida", "Luca", "Mara"]
EIGHT = " ".join(TEN[:8])


async def exported(chat):
    await chat.say("/export", by="Admin")
    return json.loads(chat.files[0][1])


async def tournament(chat):
    return (await exported(chat))["tournaments"][-1]


def running(chat):
    """The players of each running game, by its table's number."""
    return {
        int(game["table"].partition("#")[2] or 1): [player["name"] for player in game["players"]]
        for game in chat.games
        if game["status"] == "playing"
    }


async def play_round(chat, count=TEN.index):
    """One hand at each table. By default the players finish in the order of the alphabet."""
    for number, players in running(chat).items():
        await chat.say(f"/hand {' '.join(str(count(p)) for p in players)} anyway table={number}")


@pytest.mark.every_platform
async def test_three_rounds_of_ten_by_taps_alone_across_restarts(chat):
    await chat.say(f"/new {' '.join(TEN)}", "/hand 0" + " 2" * 9, "/end")  # The club's regulars.
    await chat.say("/tournament")
    await chat.press(*TEN)
    await chat.restart()
    await chat.press("Draw round 1")
    wins = Counter()
    for number in (1, 2, 3):
        tables = running(chat)
        assert [len(players) for players in tables.values()] == [4, 3, 3]
        assert sorted(p for players in tables.values() for p in players) == TEN
        for table, players in tables.items():
            assert f"Table {table}" in await chat.press(f"Table {table}")
            await tap_a_hand(chat, min(players), len(players) - 1, "5")
            wins[min(players)] += 1
            await chat.press("More…", "End here")
            await chat.press(chat.keys[0], "Tournament standings")
            if table == 2:
                await chat.restart()
        if number < 3:
            await chat.press("Draw the next round")
    assert "Anna" in re.search("🏆.*", chat.heard)[0]
    held = await tournament(chat)
    assert (held["status"], len(held["games"])) == ("finished", 9)
    assert "Anna" in held["winners"]
    assert {row["name"]: row["points"] for row in held["standings"]} == {
        player: 5 * (3 - wins[player]) for player in TEN
    }


async def test_the_next_round_waits_for_every_table_and_seats_by_standing(chat):
    await chat.say(f"/tournament {EIGHT} hands=1 rounds=2")
    await chat.say("/hand 0 1 2 3 anyway table=1")
    assert "Table 2" in await chat.say("/tournament next")
    assert "Table 1" not in chat.heard
    assert "Table 2" in await chat.say("/tournament")
    await play_round(chat)
    order = [row["name"] for row in (await tournament(chat))["standings"]]
    await chat.say("/tournament next")
    assert running(chat) == {1: order[:4], 2: order[4:]}


@pytest.mark.every_platform
async def test_only_the_organiser_or_an_admin_runs_it(group):
    await group.say(f"/tournament {EIGHT} hands=1")
    assert "started the tournament" in await group.say("/undo table=2", by="Zeno")
    await play_round(group)
    for line in ("/tournament next", "/tournament end"):
        assert "Only whoever started" in await group.say(line, by="Zeno")
    assert "only yourself" in await group.say("/tournament withdraw Dino", by="Zeno")
    await group.say("/me Dino", by="Zeno")
    confirm = group.key("Confirm the link")
    assert "only yourself" in await group.say("/tournament withdraw", by="Zeno")
    await group.press(confirm, by="Admin")
    await group.say("/tournament withdraw", by="Zeno")
    await group.say("/tournament next", by="Admin")
    assert sorted(map(len, running(group).values())) == [3, 4]
    assert all("Dino" not in players for players in running(group).values())


async def test_each_step_can_be_undone_and_redone(chat):
    await chat.say(f"/tournament {EIGHT} hands=1")
    first = running(chat)
    assert "start of the tournament" in await chat.say("/undo")
    assert chat.games == []
    await chat.say("/redo")
    assert running(chat) == first
    await play_round(chat)
    before = await exported(chat)
    await chat.say("/tournament withdraw Ida", "/tournament next", "/tournament end")
    await chat.press("Yes, end it")
    assert running(chat) == {}
    await chat.say("/undo")
    assert len(running(chat)) == 2
    assert "draw" in await chat.say("/undo table=2")
    await chat.say("/undo")
    assert await exported(chat) | {"edits": before["edits"]} == before  # An undo is an edit too.


async def test_a_draw_stays_once_any_of_its_tables_has_played(terminal):
    await terminal.say(f"/tournament {EIGHT}", "/hand 0 1 2 3 anyway table=2")
    assert "another table" in await terminal.say("/undo table=1")
    assert len(running(terminal)) == 2


async def test_a_correction_changes_the_standings_but_not_who_sat_where(terminal):
    await terminal.say("/tournament Anna Bruno Carla Dino hands=1 rounds=2")
    await play_round(terminal)
    await terminal.say("/tournament next")
    before = await tournament(terminal)
    await terminal.say("/fix game=1 1 Anna 50 Bruno 0")
    after = await tournament(terminal)
    assert [row["name"] for row in after["standings"]] == ["Bruno", "Carla", "Dino", "Anna"]
    assert after["record"] == before["record"]


async def test_a_new_game_never_replaces_a_tournaments_unasked(terminal):
    await terminal.say("/tournament Anna Bruno Carla Dino", "/new Zeno Ugo")
    await terminal.press("Another table")
    assert list(map(len, running(terminal).values())) == [4, 2]


async def test_a_running_game_keeps_its_table(terminal):
    await terminal.say("/new Zeno Ugo", "/hand 0 5", f"/torneo {EIGHT} eliminazione passano=1")
    await terminal.press("Draw round 1")
    assert list(running(terminal)) == [1, 2, 3]
    assert running(terminal)[1] == ["Zeno", "Ugo"]


async def test_a_knockout_of_pairs_ends_at_one_table(terminal):
    pairs = [f"{a}+{b}" for a, b in zip(TEN[::2], TEN[1::2], strict=True)]
    assert "have a bye" in await terminal.say(
        f"/tournament {' '.join(pairs)} knockout seats=2 hands=1"
    )
    while running(terminal):
        await play_round(terminal, pairs.index)
        await terminal.say("/tournament next")
    assert "Anna+Bruno win the tournament" in terminal.heard


async def test_the_field_is_shown_first_if_a_name_is_new_to_the_group(terminal):
    await terminal.say("/new Anna Bruno Carla", "/hand 0 101 101", "/end")
    assert "New to the group: Dino and Ida." in await terminal.say(
        "/torneo anna Bruno Carla+Dino Ida"
    )
    assert running(terminal) == {}
    await terminal.press("✓ Ida")
    await terminal.say("/tournament title Coppa Natale", "/tournament add Zeno")
    assert "Coppa Natale, round 1" in await terminal.press("Draw round 1")
    assert sorted(running(terminal)[1]) == ["Anna", "Bruno", "Carla+Dino", "Zeno"]


async def test_a_rename_and_an_erasure_reach_the_tournament(group):
    await group.say(f"/tournament {EIGHT} hands=1")
    await play_round(group)
    await group.say("/rename Bruno Brunello")
    await group.say("/me Carla", by="Carla")
    await group.press("Confirm the link", by="Admin")
    await group.say("/forget me", by="Carla")
    await group.press(group.keys[0], by="Carla")
    text = json.dumps(await tournament(group))
    assert "Brunello" in text
    assert not re.search("Bruno|Carla", text)


@pytest.mark.every_platform
async def test_my_table_brings_the_senders_board(group):
    await group.say(f"/tournament {EIGHT.replace('Bruno', 'me')}", by="Bruno")
    number = next(number for number, players in running(group).items() if "Bruno" in players)
    assert f"Table {number}" in await group.press("My table", by="Bruno")


async def test_only_its_organiser_calls_off_a_sign_up(group):
    await group.say("/tournament league", by="Anna")
    await group.press("I'm playing", by="Bruno")
    playing = group.key("I'm playing")
    assert "Only whoever started" in await group.say("/tournament end", by="Bruno")
    assert "with Bruno, is deleted" in await group.say("/tournament end", by="Anna")
    assert "called off" in await group.press("Yes, call it off", by="Anna")
    assert "out of date" in await group.press(playing, by="Carla")
    assert "Nobody has signed up" in await group.say("/tournament", by="Carla")


@pytest.mark.every_platform
async def test_people_sign_up_for_themselves_over_days(group):
    await group.say("/tournament league rounds=2 hands=1")
    for name in ("Anna", "Bruno", "Carla"):
        await group.press("I'm playing", by=name)
    playing, start = group.key("I'm playing"), group.key("Draw round 1")
    assert "4 to 64" in await group.press(start)
    group.ahead += timedelta(days=2)
    await group.say("/new Ida Luca", "/hand 0 101")
    await group.press(playing, by="Zeno")
    await group.press(start)
    assert [sorted(p) for p in running(group).values()] == [["Anna", "Bruno", "Carla", "Zeno"]]
    assert (await tournament(group))["record"]["format"]["system"] == "league"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Anna Bruno Carla", "4 to 64"),
        (" ".join(f"P{n}" for n in range(65)), "4 to 64"),
        ("Anna Bruno Carla anna", "twice"),
        ("nxt", "“nxt”"),
        ("next", "no tournament"),
        (f"{EIGHT} swiss knockout", "one system"),
        (f"{EIGHT} seats=1", "from 2 to 12"),
        (f"{EIGHT} turni=tre", "from 1 to 20"),
        (f"{EIGHT} rank=wins", "rank=score"),
        (f"{EIGHT} knockout advance=4", "nobody is ever knocked out"),
        (f"{EIGHT} limt=151", "limt"),
        (f"{EIGHT} fee=five", "fee=five"),
        (f"{EIGHT} fee=¥1.50", "¥"),
        (f"{EIGHT} fee=5 prizes=60,50", "100 at most"),
        ("title " + "x" * 61, "1 to 60"),
    ],
)
async def test_bad_input_names_its_cause_and_changes_nothing(terminal, text, cause):
    assert cause in await terminal.say(f"/tournament {text}")
    assert terminal.games == []


def comparable(export):
    """An export without the keys of the chat that it came from."""
    games = [
        {k: v for k, v in game.items() if k not in ("group", "table")} for game in export["games"]
    ]
    return {**export, "games": games}


@pytest.mark.parametrize("seed", range(9))
async def test_export_and_import_lose_nothing(terminal, tmp_path, caplog, seed):
    chance, form = Random(seed), ("json", "csv", "xlsx")[seed % 3]
    names = [
        f"P{n}+Q{n}" if chance.random() < 0.2 else f"P{n}" for n in range(chance.randint(6, 11))
    ]
    system = ("swiss", "knockout", "league")[seed // 3]
    options = f"seats={chance.randint(2, 4)} rank={chance.choice(['score', 'points'])}"
    await terminal.say(f"/tournament {' '.join(names)} {system} {options} hands=1 stake=1,50")
    for words in ("title Coppa", "fee=2,50 prizes=60,30", f"paid {names[0]}", f"skip {names[1]}"):
        await terminal.say(f"/tournament {words}")
    await terminal.say(f"/tournament bonus {names[2]} 0.5 fair play", "/tournament add Zeno")
    for _ in range(chance.randint(0, 3)):
        await play_round(terminal, lambda _: chance.randrange(40))
        await terminal.say(f"/tournament withdraw {chance.choice(names)}", "/tournament next")
    before = await exported(terminal)
    assert before["version"] == 3
    await terminal.say(f"/export {form}")
    async with open_chat("terminal", tmp_path / "other.db", caplog) as other:
        await other.send_file(*terminal.files[0])
        assert "1 tournament to import" in other.heard
        await other.press("Import")
        assert comparable(await exported(other)) == comparable(before)
        assert "Nothing new" in await other.send_file(*terminal.files[0])
        while running(other):  # It can be played to its end there.
            await play_round(other, lambda _: chance.randrange(40))
            await other.say("/tournament next")
        assert (await tournament(other))["winners"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda record: record["players"].pop(),
        lambda record: record["rounds"].clear(),
        lambda record: record["rules"].update(limit="many"),
        lambda record: record["format"].update(seats=0),
        lambda record: record["fees"].update(prizes=[101]),
        lambda record: record["paid"].append("Nobody"),
        lambda record: record["rounds"][0]["tables"][0].update(game="7"),
    ],
)
async def test_a_damaged_tournament_is_refused(terminal, damage):
    await terminal.say(f"/tournament {EIGHT}")
    export = await exported(terminal)
    damage(export["tournaments"][0]["record"])
    assert "tournaments[0]" in await terminal.send_file("bad.json", json.dumps(export).encode())


@pytest.mark.parametrize(("rank", "worth"), [("score", "a win"), ("points", "the mean")])
async def test_a_draw_says_what_a_bye_is_worth(terminal, rank, worth):
    drawn = await terminal.say(f"/tournament Ida Ugo Eva Pia Leo seats=2 hands=2 rank={rank}")
    assert f"has a bye, worth {worth}" in drawn
