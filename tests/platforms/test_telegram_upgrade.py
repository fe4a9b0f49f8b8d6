"""A group that becomes a supergroup gets a new id, and must lose nothing."""

import pytest

OLD, NEW = -5, -1_000_000_000_005
ORDERS = [("to",), ("from",), ("to", "from"), ("from", "to"), ("from", "to", "to", "from")]


@pytest.fixture
async def old(tg):
    """An Italian group with its own rules, a finished game and a running one."""
    tg.id = OLD
    await tg.say("/rules limit=151", "/new Anna Bruno", "/hand 0 151", "/language it")
    await tg.say("/new Anna Bruno", "/hand 0 25")
    return tg


async def upgrade(tg, signals):
    tg.id = NEW
    for signal in signals:
        await tg.after(tg.fake.migrate, OLD, NEW, tg.user("Admin"), [signal])


async def assert_nothing_is_lost(tg):
    told = len(tg.fake.events)
    await tg.restart()
    assert len(tg.fake.events) == told
    assert "Mano 2" in await tg.say("/hand 0 5")
    assert {event.chat_id for event in tg.events} == {NEW}
    assert (len(tg.games), tg.totals["Bruno"]) == (2, 30)
    assert "151" in await tg.say("/end", "/new Anna Bruno")


async def allow_only_the_old_id(tg):
    tg.options["allowed"] = [f"telegram:{OLD}"]
    await tg.restart()


@pytest.mark.parametrize("signals", ORDERS, ids="-".join)
async def test_the_signals_may_come_in_any_order(old, signals):
    await allow_only_the_old_id(old)
    button = old.keys[0]
    told = len(old.fake.events)
    await upgrade(old, signals)
    assert len(old.fake.events) == told  # No greeting.
    assert "Chi ha chiuso" in await old.press(button)
    await assert_nothing_is_lost(old)


async def test_a_refused_send_is_signal_enough(old):
    await allow_only_the_old_id(old)
    old.fake.migrate(OLD, NEW, old.user("Admin"), signals=())
    await old.say("/standings")
    assert [event.chat_id for event in old.events] == [NEW]
    old.id = NEW
    await assert_nothing_is_lost(old)


async def test_a_hand_that_overtakes_the_signal_in_one_batch_counts(old):
    old.fake.say(NEW, old.user("Anna"), "/hand 0 5")
    await upgrade(old, ["from"])
    assert old.totals["Bruno"] == 30


@pytest.mark.parametrize("listed", [True, False])
@pytest.mark.parametrize("first", ["/hand 0 99", "/standings"])
async def test_a_command_from_the_new_id_may_come_first(old, first, listed):
    if listed:
        await allow_only_the_old_id(old)
    old.id = NEW
    assert ("private" if listed else "no game") in await old.say(first)
    await upgrade(old, ["to", "from"])
    await assert_nothing_is_lost(old)


async def test_a_game_begun_before_the_signal_joins_the_others(old):
    await old.say("/lock")
    old.id = NEW
    await old.say("/new anna Carla", "/hand 0 7")
    undo, told = old.key("Undo"), len(old.fake.events)
    await upgrade(old, ["from", "to"])
    await old.restart()
    assert len(old.fake.events) == told
    assert (len(old.games), old.totals) == (3, {"Anna": 0, "Carla": 7})
    await old.say("/undo", by="Zeno")
    assert len(old.hands) == 1
    await old.press(undo)
    assert "Bruno" in await old.say("/undo")  # The board of the game that it had followed.
    assert [game["status"] for game in old.games][1:] == ["playing", "abandoned"]


async def test_a_group_first_met_under_its_new_id_keeps_its_settings(tg):
    tg.id = NEW
    await tg.say("/language it", "/new Anna Bruno")
    await upgrade(tg, ["from"])
    assert "Chi ha chiuso" in await tg.press(tg.keys[0])


async def test_forgetting_keeps_the_place_on_the_allow_list(old):
    await allow_only_the_old_id(old)
    await upgrade(old, ["to"])
    old.fake.admins[NEW] = [old.user("Admin")]
    await old.say("/forget group", by="Admin")
    await old.press(old.keys[0], by="Admin")
    assert "New game" in await old.say("/new Carla Zeno")
    assert len(old.games) == 1


async def test_an_upgrade_lets_no_stranger_in(tg):
    tg.options["allowed"] = ["telegram:-6"]
    await tg.restart()
    await upgrade(tg, ["to", "from"])
    assert "private" in await tg.say("/new Anna Bruno")
