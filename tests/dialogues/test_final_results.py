"""An hour after a game ends, only an admin changes it."""

import random
from datetime import timedelta

import pytest

from tests.chats import TelegramChat

WEEK = timedelta(days=7)


def results(chat):
    return [(g["status"], g["winners"], g["players"], g["hands"]) for g in chat.games]


def elsewhere(chat, number=1):
    """Moves to another table of the same group; 0 is the first."""
    if isinstance(chat, TelegramChat):
        chat.topic = number or None
    else:
        chat.channel = 701 + number


@pytest.fixture
async def last_week(group):
    await group.say("/new Anna Bruno", "/hand 0 101", "/rematch", "/hand 5 0", "/hand 101 0")
    group.ahead = WEEK
    return group


@pytest.mark.parametrize(
    "line",
    ["/undo", "/fix 1 0 101", "/fix 2 delete", "/cancel", "/cancel 1", "/swap Anna Zeno",
     "/fix game=1 1 101 0"],
)  # fmt: skip
async def test_anyone_else_is_told_and_an_admin_can_tap(last_week, line):
    before = results(last_week)
    assert "admin" in await last_week.say(line, by="Zeno")
    approve = last_week.key("Approve (admin)")
    assert "admin" in await last_week.press(approve, by="Zeno")
    assert results(last_week) == before
    await last_week.press(approve, by="Admin")
    assert results(last_week) != before
    assert "out of date" in await last_week.press(approve, by="Admin")


async def test_undo_and_new_by_a_stranger_lose_nothing(last_week):
    before = results(last_week)
    await last_week.say("/undo", "/undo", "/undo", "/new Ugo Zeno", "/undo", "/undo", by="Zeno")
    assert results(last_week) == before


@pytest.mark.every_platform
async def test_old_buttons_and_keypads_do_not_reach_a_final_game(group):
    await group.say("/new Anna Bruno", "/hand 0 101")
    old = [group.key("Undo"), group.key("Play on without a limit")]
    await group.say("/fix 1")
    old.append(group.key("Delete the hand"))
    group.ahead, before = WEEK, results(group)
    await group.press(*old, by="Zeno")
    assert results(group) == before


async def test_an_edited_message_does_not_reach_a_final_game(tg):
    await tg.say("/new Anna Bruno", "/hand 0 101")
    tg.ahead = WEEK
    assert "final" in await tg.after(tg.fake.edit, tg.update, "/hand 101 0", date=tg.now())
    assert tg.game["winners"] == ["Anna"]


async def test_within_the_hour_anyone_corrects_and_that_does_not_extend_it(group):
    await group.say("/new Anna Bruno", "/hand 0 101")
    group.ahead = timedelta(minutes=55)
    assert "By Zeno" in await group.say("/fix 1 Bruno 102", by="Zeno")
    group.ahead = timedelta(minutes=65)
    assert "final" in await group.say("/fix 1 Bruno 103", by="Zeno")


async def test_even_an_admin_is_asked_before_reopening(chat):
    await chat.say("/new Anna Bruno", "/hand 0 101")
    chat.ahead = WEEK
    assert "Reopen it?" in await chat.say("/undo", by="Admin")
    assert chat.game["status"] == "finished"
    await chat.press("Yes, reopen it", by="Admin")
    assert chat.game["status"] == "playing"


async def test_any_game_is_corrected_after_the_rematch_began(chat):
    await chat.say("/new Anna Bruno", "/hand 0 5", "/hand 0 101", "/rematch", "/hand 0 7")
    chat.ahead = WEEK
    await chat.say("/correggi partita=1 2 Anna 40 Bruno 0", by="Admin")
    assert [(g["status"], g["winners"]) for g in chat.games] == [
        ("finished", ["Bruno"]),
        ("playing", []),
    ]
    assert "\n1) " in await chat.say("/undo", by="Admin")
    assert (chat.games[0]["winners"], chat.totals["Bruno"]) == (["Anna"], 7)


async def test_an_approval_for_a_past_game_outlasts_the_next_hand(last_week):
    await last_week.say("/rematch", "/fix game=1 1 101 0")
    approve = last_week.key("Approve (admin)")
    await last_week.say("/hand 0 5")
    await last_week.press(approve, by="Admin")
    assert last_week.games[0]["winners"] == ["Bruno"]


@pytest.mark.every_platform
async def test_a_past_games_page_fixes_voids_and_restores(chat, terminal):
    await chat.say("/new Anna Bruno", "/hand 0 101", "/rematch", "/history")
    await chat.press("1", "Fix a hand", "1", by="Admin")
    await chat.answer("101 0", by="Admin")
    assert chat.games[0]["winners"] == ["Bruno"]
    await chat.say("/sheet 1")
    await chat.press("Void", "Yes, void it", by="Admin")
    assert chat.games[0]["status"] == "abandoned"
    await chat.say("/sheet 1")
    await chat.press("Restore", by="Admin")
    assert "Wins: 1" in await chat.say("/stats Bruno")
    await chat.say("/export")
    assert b'"version": 3' in chat.files[0][1]
    await terminal.send_file("moved.json", chat.files[0][1])
    await terminal.press("Import")
    assert results(terminal) == results(chat)


@pytest.mark.every_platform
async def test_an_admin_voids_a_running_game_from_another_table(group):
    await group.say("/new Anna Bruno", "/hand 0 5")
    elsewhere(group)
    await group.say("/cancel 1", by="Admin")
    await group.press("Yes, void it", by="Admin")
    assert "admin" in await group.say("/undo")
    assert group.game["status"] == "abandoned"


@pytest.mark.every_platform
async def test_a_step_under_another_tables_correction_is_not_undone(group):
    await group.say("/new Anna Bruno", "/hand 0 5")
    elsewhere(group)
    await group.say("/fix game=1 1 0 6", by="Admin")
    elsewhere(group, 0)
    assert "another table" in await group.say("/undo")
    assert group.totals["Bruno"] == 6


@pytest.mark.parametrize(
    "line", ["/rules limit=201", "/language it", "/rename Anna Ada", "/unlock", "/undo"]
)
async def test_lock_all_keeps_the_groups_settings_for_admins(group, line):
    await group.say("/new Anna Bruno", "/rules joker=30", "/me Bruno")
    assert "admin" in await group.say("/lock all")
    await group.say("/blocca tutto", by="Admin")
    assert "locked the group" in await group.say(line)
    assert "Bruno is now Bru" in await group.say("/rename Bruno Bru")


async def test_lock_all_locks_every_table_until_an_admin_unlocks(group):
    await group.say("/lock all", by="Admin")
    elsewhere(group)
    await group.say("/new Anna Bruno", "/hand 0 3")
    assert "locked" in await group.say("/hand 0 2", by="Zeno")
    await group.say("/unlock", by="Admin")
    await group.say("/hand 0 4", by="Zeno")
    assert group.totals["Bruno"] == 7


@pytest.mark.parametrize(("days", "status"), [(0, "finished"), (7, "abandoned")])
async def test_the_first_button_crowns_nobody_for_a_game_left_days_ago(chat, days, status):
    await chat.say("/new Anna Bruno", "/hand 0 25")
    chat.ahead = timedelta(days=days)
    await chat.say("/new Anna Bruno")
    assert {"End it, new game", "Discard it, new game"} < set(chat.labels)
    await chat.press(chat.keys[0])
    assert [game["status"] for game in chat.games] == [status, "playing"]


async def test_whoever_leaves_before_a_hand_counts_nowhere(chat):
    await chat.say("/new Anna Bruno Carla", "/leave Carla", "/hand 0 101")
    assert "Carla" not in await chat.say("/leaderboard")
    assert "2 players: 1 of 1" in await chat.say("/stats Anna")


@pytest.mark.every_platform
async def test_the_log_says_who_did_what_and_when(group):
    await group.say("/new Anna Bruno", "/hand 0 25")
    await group.say("/fix 1 Bruno 26", "/rename Bruno Bru", by="Carla")
    assert "By Zeno" in await group.say("/undo", by="Zeno")
    lines = (await group.say("/registro 1")).splitlines()[1:]
    assert all(line[2] == ":" for line in lines)
    assert [line[6:] for line in lines] == [
        "Anna: New game: Anna and Bruno",
        "Anna: hand 1 (Anna 0, Bruno 25)",
        "Carla: hand 1 corrected, from Anna 0, Bruno 25 to Anna 0, Bruno 26",
        "Carla: renaming Bruno to Bru",
        "Zeno: Undone: renaming Bruno to Bru",
    ]


async def test_a_wrong_clock_misdates_one_game_only(chat):
    chat.ahead = timedelta(days=3650)
    await chat.say("/new Carla Dino", "/hand 0 101")
    chat.ahead = timedelta()
    await chat.say("/new Anna Bruno", "/hand 0 101")
    assert [int(game["started_at"][:4]) > chat.now().year for game in chat.games] == [False, True]
    assert "Carla" not in await chat.say("/leaderboard today")


async def test_every_view_gives_a_game_after_midnight_to_the_evening_before(chat):
    night = chat.now().replace(year=2031, month=1, day=1, hour=1)
    chat.ahead = night - chat.now()
    await chat.say("/new Anna Bruno", "/hand 0 101")
    assert "31 Dec 2030" in await chat.say("/history")
    assert "1 game" in await chat.say("/leaderboard today")
    await chat.say("/export csv")
    assert b"2030-12-31" in chat.files[0][1]


NAMES = ["Anna", "Bruno", "Carla", "Dino", "Elena"]


def random_line(dice, games):
    one, other = dice.sample(NAMES, 2)
    game = dice.randint(1, max(1, games))
    hands = ["/hand 0 101", "/hand 60 0", "/hand 0 101 101", "/hand 5 0 60"]
    return dice.choice([
        *hands * 3, *["/undo"] * 3, "/redo", "/end", "/cancel", f"/cancel {game}", "/rematch",
        f"/new {one} {other}", f"/new {' '.join(dice.sample(NAMES, 3))}", f"/sheet {game}",
        f"/fix 1 {one} {dice.randint(1, 120)}", "/fix 1 delete", f"/fix game={game} 1 101 0",
        f"/rename {one} {other}", f"/swap {one} {other}", f"/rules limit={dice.choice([51, 201])}",
        f"/leave {one}", f"/join {one}", "/reenter", f"/me {one}",
    ])  # fmt: skip


async def state(chat):
    """The export without its journals, the statistics and the house rules."""
    games = [{key: v for key, v in game.items() if key != "journal"} for game in chat.games]
    async with chat.keeper.table(chat.group) as table:
        return games, await table.group.outcomes(), await table.group.rules()


async def last_step(chat):
    async with chat.keeper.table(f"{chat.group}:{chat.topic}", group=chat.group) as table:
        return table.last_step


@pytest.mark.parametrize("seed", range(2))
async def test_only_admins_change_final_results_and_undo_restores_everything(tg, seed):
    dice, final, undone = random.Random(seed), {}, 0
    for _ in range(130):
        if dice.random() < 0.12:
            tg.ahead += timedelta(hours=2)
            final = {g["id"]: r for g, r in zip(tg.games, results(tg), strict=True)}
            final = {key: result for key, result in final.items() if result[0] != "playing"}
        elsewhere(tg, dice.choice([1, 1, 1, 2]))
        by, line = dice.choice(["Anna", "Bruno", "Zeno", "Admin"]), random_line(dice, len(tg.games))
        before, step, final_before = await state(tg), await last_step(tg), final
        tg.keys = []
        await tg.say(line, by=by)
        if tg.keys and await last_step(tg) == step:  # It asked something.
            await tg.press(dice.choice(tg.keys), by=by)
        now = {g["id"]: r for g, r in zip(tg.games, results(tg), strict=True)}
        if by == "Admin":
            final = {key: now[key] for key in final if now.get(key, ["playing"])[0] != "playing"}
        # Giving a player an unused name moves no result, so that one change is let through.
        elif " is now " in tg.heard or "renaming" in tg.heard:
            final = {key: now[key] for key in final}
        assert {key: now.get(key) for key in final} == final, line
        if await last_step(tg) != step and line not in ("/undo", "/redo") and dice.random() < 0.5:
            await tg.say("/undo", by="Admin")
            if "Reopen it?" in tg.heard:
                await tg.press("Yes, reopen it", by="Admin")
            assert await state(tg) == before, line
            final, undone = final_before, undone + 1
    assert undone > 10
