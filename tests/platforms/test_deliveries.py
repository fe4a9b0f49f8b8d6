"""Deliveries share their commits."""

import asyncio

from bot.adapters.deliveries import Deliveries
from bot.app.wiring import features
from bot.engine.conversation import Conversation
from bot.engine.messages import Reply
from core import Scorekeeper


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
