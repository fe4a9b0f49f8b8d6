"""With no lock set, a member spoils nothing that is not theirs, and an admin sees what is asked."""

from datetime import timedelta

import pytest

from bot.engine import Action, Router, ShowBoard

APPROVE = "Approve (admin)"
LATER = timedelta(hours=2)
TOURNAMENT = "/tournament Ada Ida Ugo Vera seats=2 rounds=1"


@pytest.fixture
async def closed_season(group):
    await group.say("/season Winter", by="Admin")
    await group.say("/new Anna Bruno stake=2", "/hand 0 101")
    await group.say("/season end", by="Admin")
    return group


async def test_a_request_shows_all_that_it_moves_and_credits_who_asked(closed_season):
    chat = closed_season
    chat.ahead = LATER
    assert (await chat.say("/fix 1 101 0", by="Zeno")).splitlines()[2:4] == [
        "Zeno asks for this:",
        "Hand 1 corrected, from Anna 0, Bruno 101 to Anna 101, Bruno 0",
    ]
    assert chat.heard.splitlines()[5:] == [
        "Anna's total: 0 → 101",
        "Bruno's total: 101 → 0",
        "Result: 🏆 Anna → 🏆 Bruno",
        "Pot, for Anna: €2.00 → -€2.00",
        "Pot, for Bruno: -€2.00 → €2.00",
        "Champion of Winter: Anna → Bruno",
    ]
    assert chat.game["winners"] == ["Anna"]
    assert "Asked by Zeno, approved by Admin" in await chat.press(APPROVE, by="Admin")
    assert (chat.game["winners"], chat.game["journal"][-1]["by"]) == (["Bruno"], "Zeno")


@pytest.mark.parametrize("meanwhile", ["/fix 1 0 102", "/rematch"])
async def test_an_approval_is_only_for_the_change_that_was_shown(closed_season, meanwhile):
    chat = closed_season
    await chat.say("/cancel", by="Zeno")
    approve = chat.key(APPROVE)
    await chat.say(meanwhile, by="Admin")
    before = chat.games
    assert "Things have changed" in await chat.press(approve, by="Admin")
    assert chat.games == before


@pytest.mark.parametrize(("days", "started"), [(1, True), (2, False)])
async def test_a_date_before_yesterday_is_an_admins(group, days, started):
    group.ahead = timedelta(hours=36 - group.now().hour)  # Noon, far from the change of day.
    await group.say(f"/new Anna Bruno date={group.now() - timedelta(days=days):%Y-%m-%d}")
    assert (bool(group.games), APPROVE in group.labels) == (started, not started)


async def test_no_game_is_dated_into_a_closed_season(group):
    group.ahead = timedelta(hours=32 - group.now().hour)
    await group.say("/season Winter", by="Admin")
    group.ahead += timedelta(days=1)
    await group.say("/season end", by="Admin")
    assert "Winter is closed" in await group.say("/new Zeno Anna date=yesterday", by="Zeno")
    assert not group.games


async def test_a_record_is_its_owners(group):
    await group.say("/new Anna Bruno", "/me Anna", "/hand 0 101")
    assert "is now" in await group.say("/rename Bruno Bru", by="Zeno")
    group.ahead = LATER
    await group.say("/me Bru", by="Zeno")
    for line in ("/rename Anna Zeno", "/rename Bru Zeno"):
        assert "results that stand" in await group.say(line, by="Zeno")
    assert "Anna is now Annina" in await group.say("/rename Anna Annina")


@pytest.mark.parametrize(
    "line", ["/end", "/cancel", "/leave {}", "/swap {} Zeno", "/join Zeno", "/rules limit=51"]
)
async def test_anyone_scores_a_tournaments_table_and_its_organiser_does_the_rest(group, line):
    await group.say(TOURNAMENT)
    await group.say("/hand 0 5 table=1", "/fix 1 0 6 table=1", by="Zeno")
    before = group.games
    assert list(before[0]["hands"][0]["points"].values()) == [0, 6]
    await group.say(f"{line.format(before[0]['players'][0]['name'])} table=1", by="Zeno")
    if APPROVE not in group.labels:  # It asked whether to end the game.
        await group.press(group.keys[0], by="Zeno")
    assert group.games == before
    await group.press(APPROVE, by="Anna")
    assert group.games != before


async def test_a_tournaments_champion_stands_as_soon_as_the_final_ends(group):
    await group.say(TOURNAMENT, "/hand 0 101 table=1", "/hand 0 102 table=2")
    await group.say("/hand 0 0 table=1")
    before = group.games
    assert "started the tournament" in await group.say("/fix 1 102 0 table=2", by="Zeno")
    assert "Champion of" in group.heard
    assert group.games == before


@pytest.mark.parametrize("where", ["", " table=5"])
async def test_under_lock_all_any_linked_player_starts_a_game_and_nobody_else(group, where):
    await group.say("/new Carla Dino", "/hand 0 101")
    await group.say("/me Carla", by="Carla")
    await group.say("/new Anna Bruno", "/hand 0 101")
    await group.say("/lock all", by="Admin")
    assert "locked" in await group.say(f"/new Zeno Ugo{where}", by="Zeno")
    assert "locked" in await group.say("/fix 1 101 0", by="Carla")
    assert "New game" in await group.say(f"/new Carla Dino{where}", by="Carla")


async def test_an_admin_is_told_to_retry_if_telegram_cannot_say_who_is_one(tg):
    tg.fake.fail("getChatAdministrators", 500)
    assert "try again" in await tg.say("/season Winter", by="Admin")
    assert "Winter" in await tg.say("/season Winter", by="Admin")


def test_an_action_that_declares_nothing_is_refused():
    class Undeclared(Action, wire="undeclared"): ...

    async def handle(*_):
        return ShowBoard()

    router = Router()
    with pytest.raises(ValueError, match="touches"):
        router.on(Undeclared, touches=())(handle)


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        (
            "withdraw Ugo",
            "Ugo, in the tournament: score 0.00, points 0 → ",
        ),
        ("title Mine", "Title: – → Mine"),
        ("fee=5", "Entry fee: €0.00 → €5.00"),
    ],
)
async def test_a_request_about_a_tournament_says_what_would_change(group, line, shown):
    await group.say(TOURNAMENT)
    assert shown in await group.say(f"/tournament {line}", by="Zeno")
    assert "approved by Admin" in await group.press(APPROVE, by="Admin")


async def test_a_refused_rename_names_the_player_as_they_are(closed_season):
    heard = await closed_season.say("/rename Anna Troll", by="Zeno")
    assert heard.startswith("Anna has results that stand")


@pytest.mark.parametrize(
    ("line", "shown", "done"),
    [
        ("/hand 0 25", "Bruno's total: 0 → 25", "Hand 1"),
        ("/rules limit=151", "Out at 151", "151"),
        ("/language it", "Speak Italian", "italiano"),
        ("/unlock", "Lift the lock", "nlocked"),
    ],
)
async def test_what_a_lock_refuses_can_be_approved(group, line, shown, done):
    await group.say("/new Anna Bruno", "/lock all", by="Admin")
    assert shown in await group.say(line, by="Zeno")
    approve = group.key(APPROVE)
    assert "Only an admin" in await group.press(approve, by="Zeno")
    assert done in await group.press(approve, by="Admin")


@pytest.mark.parametrize("name", ["Winter", "Zeno"])
async def test_erasing_a_made_up_player_blanks_no_title(group, name):
    """The second name is the sender's own, which is erased along with any player of theirs."""
    await group.say(f"/season {name} Cup", "/season end", by="Admin")
    await group.say("/new Winter Ugo", "/me Winter", "/forget Winter", by="Zeno")
    assert APPROVE in group.labels
    await group.say("/forget me", by="Zeno")
    await group.press("Yes, erase", by="Zeno")
    assert f"{name} Cup" in await group.say("/season")


async def test_undoing_an_import_takes_its_players_off_the_list(group):
    await group.say("/new Anna Bruno", "/hand 0 101")
    await group.send_file("sheet.csv", b"Anna,Quirino\n0,25\n9,0\n")
    await group.press("Import", by="Admin")
    assert "Quirino" in await group.say("/players")
    await group.say("/undo", by="Admin")
    assert "Quirino" not in await group.say("/players")


async def test_half_a_hand_under_a_lock_makes_no_request(group):
    await group.say("/new Anna Bruno Carla", "/hand 0 25 40", "/lock")
    assert "locked" in await group.say("Bruno 25", by="Zeno")
    assert APPROVE not in group.labels
