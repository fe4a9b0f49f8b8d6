"""What a rush must not hold on to. The figures themselves are the benchmark's."""

import asyncio
import gc
from datetime import UTC, datetime

from bot.adapters.deliveries import Deliveries
from bot.app.wiring import features
from bot.engine.conversation import Conversation
from bot.engine.messages import Incoming, Person, Platform, Reply
from core import Game, Scorekeeper


async def test_a_reply_that_waits_to_be_sent_holds_no_game(tmp_path):
    new = Incoming(
        platform=Platform(local=True),
        group="terminal:local",
        table="terminal:local",
        person=Person("Anna", "anna"),
        sent_at=datetime.now(UTC),
        command="new",
        text="Primo Secondo",
    )
    held = []
    async with Scorekeeper.open(tmp_path / "scores.db") as keeper:
        async for _ in Conversation(keeper, features()).handle(new):
            gc.collect()
            held.append([g for g in gc.get_objects() if type(g) is Game and "Primo" in g.seats])
    assert held == [[]]


async def test_deliveries_that_wait_together_are_saved_together(tmp_path, monkeypatch):
    async with Scorekeeper.open(tmp_path / "scores.db") as keeper:
        conversation = Conversation(keeper, features())
        deliveries, saves, announced = Deliveries(conversation), [], conversation.announced

        async def counted(steps):
            saves.append(set(steps))
            await announced(steps)

        async def deliver(table):
            deliveries.note(Reply(table_id=table, announces=1))
            await deliveries.save()
            assert any(table in saved for saved in saves)

        monkeypatch.setattr(conversation, "announced", counted)
        await asyncio.gather(*map(deliver, range(1, 51)))
    assert len(saves) == 2  # The first alone, then all that came meanwhile.
