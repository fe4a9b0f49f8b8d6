"""Plays sets of model-written messages as dialogues, and counts how many the bot understands.

`python -m tests.phrases FILE...` prints the figures, and the cases that take more than a tap.
"""

import asyncio
import json
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.chats import TerminalChat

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


async def play_all(cases):
    """Each case's outcome, in a fresh terminal."""
    outcomes = []
    with tempfile.TemporaryDirectory() as folder:
        for number, case in enumerate(cases):
            chat = TerminalChat(Path(folder) / f"{number}.db")
            await chat.start()
            try:
                outcomes.append(await play(chat, case))
            finally:
                await chat.stop()
    return outcomes


def tally(cases, outcomes):
    """For each kind of case, how many had each outcome."""
    kinds = {case["kind"]: Counter() for case in cases}
    for case, outcome in zip(cases, outcomes, strict=True):
        kinds[case["kind"]][outcome] += 1
    return kinds


if __name__ == "__main__":
    for file in sys.argv[1:]:
        cases = json.loads(Path(file).read_text("utf-8"))
        outcomes = asyncio.run(play_all(cases))
        for case, outcome in zip(cases, outcomes, strict=True):
            if outcome in (MISSED, WRONG):
                print(outcome, case["name"], case["say"][0], "|", case["say"][-1])
        for kind, counts in tally(cases, outcomes).items():
            print(f"{kind}: {counts.total()} cases, {dict(counts)}")
