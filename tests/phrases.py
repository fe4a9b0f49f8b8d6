"""Judges how well the bot understands sets of model-written messages.

A case is a short dialogue whose last line is the message. The judge sees only what a person would:
the answer, its buttons and the stored game. So it holds for any reader.

`python -m tests.phrases [--terminal] FILE...` sends the messages as replies in a Telegram group.
It prints the cases that take more than a tap, and each set's figures. A case's `kind` is `hand`,
`correction`, `request` or `nothing` (talk), and a hand may say `"terse": true`. A request that
must change the scores counts as a correction.
"""

import argparse
import asyncio
import json
import tempfile
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from pathlib import Path

from tests.chats import TelegramChat, TerminalChat
from tests.fakes.telegram import FakeTelegram

AT_ONCE, ONE_TAP, MISSED, WRONG = "at once", "one tap", "missed", "wrong"
OFFERED = "offered"  # Talk that stored nothing, but got buttons.


async def play(chat, case):
    """What sort of message ends the case, and how it fares. The tap is on the first button."""
    assert case.keys().isdisjoint(("reply_has", "same_as")), "It belongs in `expect`"
    *opening, line = case["say"]
    await chat.say(f"/language {case['lang']}", *opening)
    expect = case["expect"]
    changes = (chat.totals, len(chat.hands)) != (expect["totals"], expect["hands"])
    kind = "correction" if case["kind"] == "request" and changes else case["kind"]
    return kind, await _outcome(chat, line, case)


async def _outcome(chat, line, case):
    before, chat.keys = _result(chat), []
    await chat.say(line)
    if _is_right(chat, case["expect"]):
        is_talk = case["kind"] == "nothing"
        return OFFERED if is_talk and chat.keys and "No" in chat.labels else AT_ONCE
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
    """Each case's sort and outcome. They share the chat's database, each in a group of its own."""
    played = []
    for case in cases:
        with chat.in_a_new_group():
            played.append(await play(chat, case))
    return played


def summary(cases, played):
    """A line for each sort of message, and one for the wrong stores."""
    names = {"hand": "all hands", "correction": "corrections", "nothing": "talk"}
    sorts = defaultdict(Counter)
    for case, (kind, outcome) in zip(cases, played, strict=True):
        if case.get("terse"):
            sorts["terse hands"][outcome] += 1
        sorts[names.get(kind, kind)][outcome] += 1
    for name, counts in sorts.items():
        total, at_once = counts.total(), counts[AT_ONCE]
        if name == "talk":
            yield f"talk: {total}, {counts[OFFERED]} got a proposal or a question"
        else:
            tapped = at_once + counts[ONE_TAP]
            yield (
                f"{name}: {total}, {at_once} at once ({at_once / total:.1%}),"
                f" {tapped} within one tap ({tapped / total:.1%})"
            )
    yield f"wrong stores: {sum(outcome == WRONG for _, outcome in played)}"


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
            played = await play_all(chat, cases)
            for case, (_, outcome) in zip(cases, played, strict=True):
                if outcome not in (AT_ONCE, ONE_TAP) or (case.get("terse") and outcome == ONE_TAP):
                    print(outcome, case["name"], case["say"][0], "|", case["say"][-1])
            print(file.name, *summary(cases, played), sep="\n  ")


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tests.phrases")
    parser.add_argument("--terminal", action="store_true")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    asyncio.run(_report(arguments.files, on_telegram=not arguments.terminal))
