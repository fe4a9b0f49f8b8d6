"""What a rush must not hold on to. The figures themselves are the benchmark's."""

import gc
from datetime import UTC, datetime

from bot.app.wiring import features
from bot.engine.conversation import Conversation
from bot.engine.messages import Incoming, Person, Platform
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
