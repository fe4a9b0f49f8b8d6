"""Tables in one Telegram group that each tap a hand at once, with the flood limit on."""

import asyncio
import time
from itertools import product

from core import Scorekeeper
from tests.bench.rig import OURS, running
from tests.fakes.telegram import User

GROUP = -1_000_000_000_001
SECONDS, BETWEEN_TAPS = 30, 1.0
MINUTE = 62  # For the messages that began the games to leave the allowance.


async def tapping():
    """Each case has a group of its own. They start a few seconds apart, to share the waiting."""
    cases = list(product((False, True), (5, 6, 7)))
    async with running(OURS, floods=True) as rig:
        runs = []
        for number, (spread, size) in enumerate(cases):
            runs.append(asyncio.create_task(_group(rig, GROUP - number, size, spread)))
            await asyncio.sleep(8)
        for (spread, size), run in zip(cases, runs, strict=True):
            how = "one after another" if spread else "all at once"
            yield f"{size} tables tap a hand within {SECONDS} s, {how}", await run


async def _group(rig, chat, size, spread):
    for table in range(1, size + 1):
        names = " ".join(f"{name}{'abcdefgh'[table]}" for name in ("Ad", "Be", "Ci", "Do"))
        rig.tg.say(chat, User(table, "Anna"), f"/new {names} table={table}")
    await rig.tg.until(lambda: len(rig.tg.messages[chat]) == size)
    await asyncio.sleep(MINUTE)
    boards, gap = list(rig.tg.messages[chat]), (SECONDS - 5 * BETWEEN_TAPS) / (size - 1)
    hands = [_hand(rig.tg, board, n, n * gap * spread) for n, board in enumerate(boards)]
    waits = await asyncio.gather(*hands)
    edits = sum(event.chat_id == chat for event in rig.tg.events) - size
    async with Scorekeeper.open(rig.database, read_only=True) as keeper:
        records = await keeper.records(f"telegram:{chat}")
    stored = [[list(hand.points.values()) for hand in record.game.hands] for record in records]
    assert stored == [[[0, 10 + n, 25, 25]] for n in range(size)], stored
    return f"all stored; {edits} edits; longest wait {max(waits):.2f} s"


async def _hand(tg, board, number, delay):
    """Gives the longest wait for an answer: a toast for a count, or else the message's change."""
    await asyncio.sleep(delay)
    waits = []
    for label in ("Next hand", None, str(10 + number), "25", "25"):
        keys, started = board.buttons, time.perf_counter()
        data = dict(key for row in keys for key in row)[label] if label else keys[0][0][1]
        query = tg.tap(board, User(number + 1, "Anna"), data)["callback_query"]["id"]
        may_toast = len(waits) in (2, 3)
        await tg.until(
            lambda: board.buttons != keys or (may_toast and tg.toasts.get(query)),  # noqa: B023
            2 * MINUTE,
        )
        waits.append(time.perf_counter() - started)
        await asyncio.sleep(BETWEEN_TAPS)
    return max(waits)
