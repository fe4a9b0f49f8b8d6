"""Marking debts as paid, and what stays open."""

import json
import random
import re
from collections import Counter
from datetime import UTC, date, datetime, timedelta

import pytest

from core.club import debts
from core.club.debts import Payout, Settlement

GAME = ("/new Anna Bruno Carla stake=2", "0 101 102")
WEEK = timedelta(days=7)


def owed(chat):
    return re.findall(r"(\w[\w ]*) pays (\w[\w ]*) (\S+)\.$", chat.heard, re.MULTILINE)


async def settle(chat, period=""):
    await chat.say(f"/settle {period}")
    return owed(chat)


@pytest.mark.every_platform
async def test_a_debt_is_marked_by_its_button_once_and_that_can_be_undone(chat):
    await chat.say(*GAME, "/settle")
    tick = chat.key("✓ Bruno → Anna €2.00")
    assert "Bruno paid Anna €2.00." in await chat.press(tick, by="Bruno")
    assert owed(chat) == [("Carla", "Anna", "€2.00")]
    undo = chat.key("Undo: not paid")
    assert "already paid" in await chat.press(tick)
    assert "Undone: marking debts as paid" in await chat.press(undo)
    assert len(await settle(chat)) == 2
    assert "Nobody owes anything" in await chat.say("/settle paid")
    assert "no debt is open" in await chat.say("/conti pagato")
    await chat.restart()
    assert await settle(chat) == []
    assert "+€4.00" in await chat.press("Winnings")
    await chat.say("/undo")
    assert len(await settle(chat)) == 2


async def test_an_old_mistaken_payment_is_taken_back_by_itself(terminal):
    await terminal.say(*GAME, "/settle paid")
    terminal.ahead = WEEK
    await terminal.say("/new Anna Bruno stake=5", "0 101", "/settle paid")
    assert re.search(r"3\. .* Carla paid Anna", await terminal.press("Already paid…"))
    await terminal.press(mistake := terminal.key("✕ 3"))
    assert await settle(terminal) == [("Carla", "Anna", "€2.00")]
    assert "out of date" in await terminal.press(mistake)
    await terminal.say("/conti non pagato")
    await terminal.press("✕ 1")
    await terminal.say("/export")
    [(name, data)] = terminal.files
    await terminal.say("/undo", "/undo")
    assert await settle(terminal) == []
    with terminal.in_a_new_group():
        await terminal.send_file(name, data)
        await terminal.press("Import")
        assert await settle(terminal) == [("Bruno", "Anna", "€5.00"), ("Carla", "Anna", "€2.00")]


async def test_all_paid_marks_only_what_was_shown(terminal):
    await terminal.say(*GAME, "/settle")
    all_paid = terminal.key("All paid")
    await terminal.say(*GAME)
    assert "sums have changed" in await terminal.press(all_paid)


async def test_a_game_is_settled_on_the_evening_that_it_ended(terminal):
    await terminal.say(*GAME, "/new Anna Bruno stake=5", "0 10")
    terminal.ahead = WEEK
    await terminal.say("0 101")
    await terminal.press("Settle up")
    assert owed(terminal) == await settle(terminal) == [("Bruno", "Anna", "€5.00")]
    assert "Still open from" in await terminal.say("/settle paid")
    assert owed(terminal) == [("Bruno", "Anna", "€2.00"), ("Carla", "Anna", "€2.00")]
    await terminal.say("/settle paid")
    assert await settle(terminal, "all") == []


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (["/fix 1 Anna 101 Bruno 0"], [("Anna", "Bruno", "€6.00")]),
        (["/fix 1 Bruno 110"], []),
        (["/rename Bruno Bru"], []),
        (["/swap Bruno Dino"], [("Dino", "Bruno", "€2.00")]),
        (["/history", "1", "Date", "yesterday"], []),
        (["/history", "1", "Void", 0], [("Anna", "Bruno", "€2.00"), ("Anna", "Carla", "€2.00")]),
        (["/new Dino Elena stake=2", "101 0", "/rename Bruno Dino"], [("Dino", "Elena", "€2.00")]),
        (["/forget Bruno", 0], []),
    ],
)
async def test_a_change_to_a_paid_game_opens_only_the_difference(terminal, change, left):
    await terminal.say(*GAME, "/settle paid")
    for step in change:
        if step == 0 or step in terminal.labels:
            await terminal.press(step or terminal.keys[0])
        else:
            await terminal.say(step)
    if "/rename Bruno Dino" in change:
        await terminal.press(terminal.keys[0])
    assert await settle(terminal) == await settle(terminal, "all") == left
    assert "Bruno" not in await terminal.say("/settle all") or "/forget Bruno" not in change


async def test_spellings_of_a_currency_are_one(terminal):
    for currency in ("EUR", "€", "eur"):
        await terminal.say(f"/new Anna Bruno stake=2 currency={currency}", "0 101")
    assert "Bruno pays Anna 6.00 EUR." in await terminal.say("/settle")


@pytest.mark.parametrize("form", ["json", "csv", "xlsx"])
async def test_debts_and_ties_are_the_same_after_an_export(terminal, form):
    await terminal.say("/new Zeno Dino stake=2", "0 101", "/new Mara Carla stake=2", "0 101")
    await terminal.say("/new Anna Bruno stake=2", "0 101", "/settle")
    await terminal.press(terminal.keys[1])
    views = ("/settle", "/settle all", "/leaderboard", "/stats")
    before = [await terminal.say(view) for view in views]
    await terminal.say(f"/export {form}")
    [(name, data)] = terminal.files
    with terminal.in_a_new_group():
        await terminal.say("/new Mara Dino Anna Carla Bruno Zeno", "/undo")  # They get other ids.
        assert "Paid debts to import: 1." in await terminal.send_file(name, data)
        await terminal.press("Import")
        assert [await terminal.say(view) for view in views] == before
        assert "Nothing new" in await terminal.send_file(name, data)
        await terminal.say("/history")
        await terminal.press("Imports")
        await terminal.press(terminal.keys[0])
        await terminal.press(terminal.keys[0])
        assert await settle(terminal, "all") == []  # The payment goes with its games.


async def test_release_2_keeps_its_amounts_and_only_its_last_evening_is_open(terminal):
    for ahead in (-WEEK, timedelta()):
        terminal.ahead = ahead
        await terminal.say("/new Anna Bruno Carla stake=¥5", "5 5 40 anyway", "/end")
    await terminal.say("/export")
    export = json.loads(terminal.files[0][1]) | {"version": 2}
    for game in export["games"]:
        del game["journal"][0]["entries"][0]["turn"]
    tonight = [("Carla", "Anna", "¥2.50"), ("Carla", "Bruno", "¥2.50")]
    with terminal.in_a_new_group():
        await terminal.send_file("old.json", json.dumps(export).encode())
        await terminal.press("Import")
        assert await settle(terminal, "all") == tonight
        assert "-¥10\n" in terminal.heard
        await terminal.say("/export")
        assert len(json.loads(terminal.files[0][1])["upgraded"]) == 1


@pytest.mark.parametrize("seed", range(20))
def test_whatever_is_paid_in_any_order_the_money_sums_to_zero(seed):
    dice, day, ended = random.Random(seed), date(2026, 1, 6), datetime(2026, 1, 6, 21, tzinfo=UTC)
    payouts, paid = {}, []

    def still_open():
        return debts.evenings([*payouts.values()], paid, UTC, day)[0].debts

    for step in range(40):
        if not payouts or dice.random() < 0.3 or not still_open():  # A game, or its correction.
            game, amounts = dice.choice("abcd"), [dice.choice([-200, 350, -5]) for _ in range(5)]
            balances = dict(zip(dice.sample("ABCDEFGH", 6), [*amounts, -sum(amounts)], strict=True))
            payouts[game] = Payout(game, ended, None, "€", balances)
        else:
            debt = dice.choice(before := still_open())
            paid.append(Settlement(str(step), day, tuple(payouts), (debt,)))
            assert still_open() == tuple(other for other in before if other != debt)
        left = Counter()
        for payout in payouts.values():
            left.update(payout.balances)
        for debt in [*(each.payments[0] for each in paid), *still_open()]:
            left[debt.payer] += debt.amount
            left[debt.payee] -= debt.amount
        assert not any(left.values())
