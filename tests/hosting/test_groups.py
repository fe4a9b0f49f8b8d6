"""A host's tools for groups: listing, erasing and shutting out."""

import asyncio
import os
import pty
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest

from core import Hand, Scorekeeper, moves
from tests.hosting.steps import ANNA, CHAT, heard, keep_a_game, on_discord, on_telegram, refusal

SUPERGROUP = -1_000_000_000_777


async def keep_a_club(path):
    """Three hands of which one is undone, the last at 23:30 UTC."""
    evening = datetime(2026, 7, 1, 23, 30, tzinfo=UTC)
    async with (
        Scorekeeper.open(path) as keeper,
        keeper.table("discord:7:8", group="discord:7", now=evening) as table,
    ):
        await table.group.set_title("Il\tcircolo")
        await table.start(["Ermenegildo", "Dino"])
        for points in (5, 6, 7):
            await table.play(moves.record(table.game, Hand.of({"Ermenegildo": 0, "Dino": points})))
        await table.undo()


async def rows(host, **settings):
    listed = await host.call("groups", **settings)
    assert (listed.status, listed.log) == (0, "")
    return [line.split("\t") for line in listed.output.splitlines()]


async def test_groups_adds_last_activity_and_hands_after_the_released_columns(host):
    assert await rows(host) == []
    await keep_a_club(host.database)
    async with Scorekeeper.open(host.database) as keeper, keeper.table("telegram:5"):
        pass
    club, idle = await rows(host, SCALA40_TIMEZONE="Europe/Rome")
    assert [club[0], *club[2:]] == ["discord:7", "1", "2026-07-02 01:30", "2"]
    assert idle == ["telegram:5", "", "0", "-", "0"]


async def test_an_import_is_activity_even_if_its_games_have_no_date(host):
    (host.folder / "sheet.csv").write_text("Anna;Bruno\n0;25\n12;0\n")
    await host.call("import", "sheet.csv")
    [[_, _, games, last, hands]] = await rows(host, SCALA40_TIMEZONE="UTC")
    assert (games, hands) == ("1", "2")
    assert datetime.now(UTC) - datetime.fromisoformat(f"{last}Z") < timedelta(minutes=5)


async def test_forget_erases_one_group_and_only_when_told_to(host):
    assert "no group discord:7" in refusal(await host.call("forget", "--group", "discord:7"))
    assert not host.database.exists()
    await keep_a_club(host.database)
    await keep_a_game(host.database)
    assert (await host.call("forget", "--yes")).status == 2
    asked = refusal(await host.call("forget", "--group", "discord:7", stdin=b"y\n"))
    assert asked.startswith("Nothing was erased. With --yes, this erases discord:7 (Il")
    assert len(await rows(host)) == 2

    done = await host.call("forget", "--group", "discord:7", "--yes")
    assert (done.status, "and 1 game." in done.output) == (0, True)
    assert [game["group"] for game in await host.games()] == ["terminal:local"]
    assert [row[0] for row in await rows(host)] == ["terminal:local"]
    assert not any(b"Ermenegildo" in file.read_bytes() for file in host.database.parent.iterdir())


@pytest.mark.parametrize(("answer", "left"), [(b"y\n", 0), (b"\n", 1), (b"\x04", 1)])
async def test_at_a_terminal_forget_asks(host, answer, left):
    await keep_a_game(host.database)
    keyboard, terminal = pty.openpty()
    os.write(keyboard, answer)
    command = sys.executable, "-m", "bot", "forget", "--group", "terminal:local"
    where = {"env": host.environment, "cwd": host.folder, "stdin": terminal}
    done = await asyncio.to_thread(subprocess.run, command, capture_output=True, **where)
    os.close(keyboard)
    os.close(terminal)
    assert b"cannot be undone" in done.stdout
    assert done.returncode == len(await host.games()) == left


async def test_forget_waits_for_the_bot_to_be_stopped(host):
    await keep_a_game(host.database)
    await host.serve()
    refused = await host.call("forget", "--group", "terminal:local", "--yes")
    assert "stop it" in refusal(refused)
    assert len(await host.games()) == 1


async def test_a_blocked_group_is_told_so_even_if_it_is_allowed_and_others_play_on(host):
    lists = {
        "SCALA40_ALLOWED_GROUPS": f"telegram:{CHAT},discord:700",
        "SCALA40_BLOCKED_GROUPS": "discord:700",
    }
    bot = await host.serve(discord=True, **lists)
    assert "turned it off for this chat" in await on_discord(host, bot, "new", "Carla Dino")
    await on_telegram(host, bot, "/new Anna Bruno", "New game")
    assert [row[0] for row in await rows(host)] == [f"telegram:{CHAT}"]


async def test_a_block_outlasts_a_change_of_id_an_erasure_and_a_restart(host):
    async def refusals_after_a_new_game(bot, chat):
        before = len(host.telegram.events)
        host.telegram.say(chat, ANNA, "/new Anna Bruno")
        await bot.until(lambda: len(host.telegram.events) > before)
        return heard(host).count("turned it off")

    blocked = {"SCALA40_BLOCKED_GROUPS": f"telegram:{CHAT}"}
    bot = await host.serve(**blocked)
    assert await refusals_after_a_new_game(bot, CHAT) == 1
    host.telegram.migrate(CHAT, SUPERGROUP, ANNA)
    assert await refusals_after_a_new_game(bot, SUPERGROUP) == 2
    await bot.stop()
    assert (await host.call("forget", "--group", f"telegram:{CHAT}", "--yes")).status == 0
    assert await refusals_after_a_new_game(await host.serve(**blocked), SUPERGROUP) == 3
    assert await host.games() == []
