"""Judges how well the bot understands sets of model-written messages.

A case is a short dialogue whose last line is the message. The judge sees only what a person would:
the answer, its buttons and the stored game. So it holds for any reader.

`python -m tests.phrases [--telegram] FILE...` prints each set's figures, and the cases that take
more than a tap. `--telegram` sends the messages as replies in a group, and is slower.
"""

import argparse
import asyncio
import json
import tempfile
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path

from tests.chats import TelegramChat, TerminalChat
from tests.fakes.telegram import FakeTelegram

AT_ONCE, ONE_TAP, MISSED, WRONG = "at once", "one tap", "missed", "wrong"


async def play(chat, case):
    """How the last line of a case fares. The one tap is always on the first button."""
    assert case.keys().isdisjoint(("reply_has", "same_as")), "It belongs in `expect`"
    *opening, line = case["say"]
    await chat.say(f"/language {case['lang']}", *opening)
    before, chat.keys = _result(chat), []
    await chat.say(line)
    if _is_right(chat, case["expect"]):
        return AT_ONCE
    if _result(chat) != before:
        return WRONG
    if chat.keys:
        await chat.press(chat.keys[0])
    return ONE_TAP if _is_right(chat, case["expect"]) else MISSED


def _result(chat):
    return len(chat.games), chat.totals, chat.hands


def _is_right(chat, expect):
    wanted = expect.get("reply_has", [])
    return (
        (chat.totals, len(chat.hands)) == (expect["totals"], expect["hands"])
        and all(words in chat.heard for words in ([wanted] if isinstance(wanted, str) else wanted))
        and not any(words in chat.heard for words in expect.get("reply_lacks", ()))
        and _has_taken_effect(chat, expect.get("same_as", ""))
    )


def _has_taken_effect(chat, line):
    """Leaving and declining change no total, so the journal has to show them."""
    command, _, player = line.partition(" ")
    kind = {"/leave": "left", "/decline": "declined"}.get(command)
    last = chat.game["journal"][-1]["entries"][0]
    return kind is None or (last["type"], last.get("player")) == (kind, player)


async def play_all(chat, cases):
    """Each case's outcome. They share the chat's database, and each has a group of its own."""
    outcomes = []
    for case in cases:
        with chat.in_a_new_group():
            outcomes.append(await play(chat, case))
    return outcomes


def tally(cases, outcomes):
    """For each kind of case, how many had each outcome."""
    kinds = {case["kind"]: Counter() for case in cases}
    for case, outcome in zip(cases, outcomes, strict=True):
        kinds[case["kind"]][outcome] += 1
    return kinds


async def _report(files, *, on_telegram):
    async with AsyncExitStack() as stack:
        path = Path(stack.enter_context(tempfile.TemporaryDirectory()), "phrases.db")
        if on_telegram:
            chat = TelegramChat(path, await stack.enter_async_context(FakeTelegram()))
        else:
            chat = TerminalChat(path)
        await chat.start()
        stack.push_async_callback(chat.stop)
        for file in files:
            cases = json.loads(file.read_text("utf-8"))
            outcomes = await play_all(chat, cases)
            for case, outcome in zip(cases, outcomes, strict=True):
                if outcome in (MISSED, WRONG):
                    print(outcome, case["name"], case["say"][0], "|", case["say"][-1])
            for kind, counts in tally(cases, outcomes).items():
                print(f"{file.name}, {kind}: {counts.total()} cases, {dict(counts)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tests.phrases")
    parser.add_argument("--telegram", action="store_true")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    asyncio.run(_report(arguments.files, on_telegram=arguments.telegram))
