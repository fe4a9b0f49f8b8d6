"""How long the bot takes over the most awkward texts that it accepts."""

import random
import time

from bot.engine.dispatch import MAX_INPUT
from tests.chats import TerminalChat
from tests.test_proposer import WORDS

PLAYERS = "Anna, Bruno, Carla, Otto, Re, Sei, Anna Maria, Mario2, Will, Zio Pino, Dino, Elena"


def texts():
    """Runs of one word or a few, and jumbles of them. Short texts get the widest search."""
    dice = random.Random(0)
    runs = [" ".join(dice.sample(WORDS, size)) + " " for size in (1, 2, 3, 5) for _ in range(10)]
    jumbles = [" ".join(dice.choices(WORDS, k=MAX_INPUT // 2)) for _ in range(15)]
    noise = ["".join(chr(dice.randrange(32, 0x3000)) for _ in range(MAX_INPUT)) for _ in range(5)]
    for text in (*runs, *jumbles, *noise):
        for length in (60, 200, 500, MAX_INPUT):
            yield (text * MAX_INPUT)[:length]


async def milliseconds(folder):
    """The processor time from each text to its answer, at a table of twelve with a hand played."""
    chat, times = TerminalChat(folder / "reading.db"), []
    await chat.start()
    try:
        await chat.say(f"/new {PLAYERS} limit=off", "0" + " 5" * 11, "who deals?")
        for text in texts():
            started = time.process_time()
            answer = await chat.terminal.answer(text)
            times.append((time.process_time() - started) * 1000)
            assert "went wrong" not in answer, text
    finally:
        await chat.stop()
    return times
