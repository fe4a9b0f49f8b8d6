"""Playing for a pot, and settling up."""

import json
from datetime import timedelta

import pytest

NEW = "/new Anna Bruno Carla stake=2 rebuy=1,50"


def balances(chat):
    return {player["name"]: player["balance"] for player in chat.game["players"]}


async def test_the_board_shows_the_pot_the_price_and_who_pays_whom(chat):
    assert "Pot: €6.00" in await chat.say(NEW)
    await chat.say("/hand 0 25 101")
    assert "Pot: €7.50" in await chat.press("Carla re-enters · €1.50")
    assert "Pot: €9.50" in await chat.say("/join Dino")
    assert set(balances(chat).values()) == {0}
    await chat.restart()
    await chat.say("/end")
    assert balances(chat) == {"Anna": 750, "Bruno": -200, "Carla": -350, "Dino": -200}
    assert "Carla pays Anna €3.50." in chat.heard
    assert "Dino pays Anna €2.00." in await chat.press("Settle up")


@pytest.mark.every_platform
async def test_a_pot_by_taps_alone(chat):
    await chat.say("/new Anna Bruno")
    await chat.press("More…", "Rules", "Other rules", "Stake", "Stake of €0.50")
    assert "Pot: €1.00" in chat.heard
    await chat.say("/undo")
    assert "Pot" not in chat.heard
    assert "balance" not in chat.game["players"][0]


async def test_a_reentry_that_a_correction_gives_back_is_refunded(terminal):
    await terminal.say("/new Anna Bruno Carla stake=2", "0 25 101")
    assert "Pot: €8.00" in await terminal.press("Carla re-enters · €2.00")
    assert "Pot: €6.00" in await terminal.say("/fix 1 Carla 10")


async def test_an_abandoned_game_refunds_all(terminal):
    assert "The pot is refunded." in await terminal.say(NEW, "0 25 40", "/cancel")
    assert set(balances(terminal).values()) == {0}
    assert "No game with a pot" in await terminal.say("/settle")


@pytest.mark.parametrize(("stake", "coin"), [("0.05", 1), ("¥5", 100)])
async def test_odd_cents_go_round_the_winners(terminal, stake, coin):
    for anna, bruno in [(3, 2), (2, 3), (3, 2)]:
        await terminal.say(f"/new Anna Bruno Carla stake={stake}", "5 5 40 anyway", "/end")
        assert balances(terminal) == {
            "Anna": anna * coin,
            "Bruno": bruno * coin,
            "Carla": -5 * coin,
        }


async def test_a_leaver_who_comes_back_pays_one_stake(terminal):
    assert "Pot: €6.00" in await terminal.say(NEW, "/leave Carla", "/join Carla")


async def test_settling_nets_the_evening_and_takes_a_period(terminal):
    await terminal.say("/new Anna Bruno stake=5 date=yesterday", "0 101")
    await terminal.say("/new Anna Bruno stake=2", "0 101", "/new Bruno Carla stake=2", "0 101")
    heard = await terminal.say("/new Anna Dino stake=9", "/settle")
    assert heard.count(" pays ") == 1
    assert "Carla pays Anna €2.00." in heard
    assert "not counted yet" in heard
    assert "Bruno pays Anna €5.00." in await terminal.say("/settle yesterday")
    assert "+€7.00" in await terminal.press("Winnings", "All time")
    assert "Bruno pays Anna €5.00.\nCarla pays Anna €2.00." in terminal.heard
    assert "banana" in await terminal.say("/settle banana")
    terminal.ahead = timedelta(days=2)
    assert "No game with a pot" in await terminal.say("/settle")


async def test_currencies_are_settled_apart(terminal):
    await terminal.say("/new Anna Bruno stake=$2", "0 101", "/rematch currency=CHF", "101 0")
    heard = await terminal.say("/settle")
    assert "Bruno pays Anna $2.00." in heard
    assert "Anna pays Bruno 2.00 CHF." in heard


async def test_a_new_game_still_says_who_pays_for_the_one_it_ended(terminal):
    await terminal.say(NEW, "0 25 40", "/rematch")
    assert "Bruno pays Anna €2.00." in await terminal.press("End it, new game")


async def test_in_italian(terminal):
    await terminal.say("/lingua it", "/nuova Anna, Bruno, posta=1,50, prezzo_rientro=0,5")
    assert "Piatto: 3,00\xa0€" in terminal.heard
    assert (terminal.game["rules"]["stake"], terminal.game["rules"]["rebuy"]) == (150, 50)
    assert "Bruno paga Anna: 1,50\xa0€." in await terminal.say("0 101", "/conti")


@pytest.mark.parametrize(
    ("typed", "stake"),
    [("stake=2,5", 250), ("posta 2 euro", 200), ("stake=1,50€", 150), ("stake=2,limit=51", 200)],
)
async def test_ways_to_write_a_stake(terminal, typed, stake):
    await terminal.say(f"/new Anna Bruno {typed}")
    assert terminal.game["rules"]["stake"] == stake
    assert list(terminal.totals) == ["Anna", "Bruno"]


@pytest.mark.parametrize(
    "typed", ["stake=1.505", "stake=1,505", "stake=-2", "rebuy=lots", "stake=99999", "currency=<b>"]
)
async def test_a_bad_amount_is_refused(terminal, typed):
    key, value = typed.split("=")
    assert f'{key} cannot be "{value}"' in await terminal.say(f"/new Anna Bruno {typed}")
    assert not terminal.games


@pytest.mark.parametrize(
    ("typed", "heard"),
    [
        ("stake=¥100", "Pot: ¥200\n"),
        ("stake=100jpy", "Pot: 200 JPY"),
        ("stake=1,5chf", "Pot: 3.00 CHF"),
        ("stake=2 £", "Pot: £4.00"),
        ("stake=2 currency=euros", "Pot: €4.00"),
        ("stake=¥1.50", "Amounts in ¥ have no cents"),
        ("stake=1.000", "no separator"),
        ("stake=1.000,50€", "no separator"),
        ("stake=$1,000.50", "no separator"),
        ("stake=2k", 'cannot be "2k"'),
    ],
)
async def test_currencies_and_separators(terminal, typed, heard):
    assert heard in await terminal.say(f"/new Anna Bruno {typed}") + "\n"
    assert bool(terminal.games) == heard.startswith("Pot")


async def test_a_plain_game_shows_and_exports_none_of_it(terminal):
    said = [await terminal.say(line) for line in ("/new Anna Bruno", "/rules", "0 101")]
    said[0] = said[0].replace("Play for a stake…", "")  # The one way in.
    assert not any(word in " ".join(said).lower() for word in ("pot", "stake", "settle", "€"))
    await terminal.say("/export json")
    export = json.loads(terminal.files[0][1])
    assert not any(word in str(export) for word in ("stake", "balance", "until", "notes"))


async def test_asking_in_plain_words(terminal):
    assert "Bruno pays Anna €2.00." in await terminal.say(NEW, "0 5 9", "/end", "who owes what?")
