"""Two players in one seat."""

import pytest

from core import Pair

NEW = "/new Ida+Luca Mara+Nino"


def seats(chat):
    return [player.get("members", player["name"]) for player in chat.game["players"]]


async def test_a_pair_is_one_seat_and_both_are_credited(chat):
    await chat.say(f"{NEW} stake=3", "/hand Luca 0 Mara 60 Nino 45")
    assert chat.hands == [{"Ida+Luca": 0, "Mara+Nino": 105}]
    assert seats(chat) == [["Ida", "Luca"], ["Mara", "Nino"]]
    assert [player["balance"] for player in chat.game["players"]] == [300, -300]
    assert "Nino pays Luca €1.50." in chat.heard
    await chat.restart()
    for player in ("Ida", "Luca"):
        assert "2 players: 1 of 1" in await chat.say(f"/stats {player}")
    assert "+" not in await chat.say("/leaderboard")
    await chat.say("/rematch")
    assert seats(chat) == [["Ida", "Luca"], ["Mara", "Nino"]]


@pytest.mark.every_platform
async def test_pairs_from_the_lobby(chat):
    await chat.say("/new Ida Luca Mara Nino", "/hand 0 4 2 3", "/end", "/new")
    await chat.press("Ida", "Mara", "Luca")
    assert "In pairs (1+2, 3+4)" not in chat.labels
    await chat.press("Nino", "In pairs (1+2, 3+4)", "Not in pairs", "In pairs (1+2, 3+4)", "Start")
    assert seats(chat) == [["Ida", "Mara"], ["Luca", "Nino"]]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Ida + Luca Mara +Nino", [["Ida", "Luca"], ["Mara", "Nino"]]),
        ("Nonna Ida+Luca, Mara + Zio Nino", [["Nonna Ida", "Luca"], ["Mara", "Zio Nino"]]),
        ("Ida+Luca e Mara", [["Ida", "Luca"], "Mara"]),
        ("=1+1 C++ Ida+1 =A1+B1", ["=1+1", "C++", "Ida+1", "=A1+B1"]),
    ],
)
async def test_ways_to_name_the_seats(terminal, typed, expected):
    await terminal.say(f"/new {typed}")
    assert seats(terminal) == expected


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("Ida+Luca+Mara Nino", "two names"),
        ("Ida+Luca Ida", "Ida"),
        ("Ida+ida Mara", "ida"),
        ("Mara Ida +", "two names"),
    ],
)
async def test_seats_that_cannot_be(terminal, typed, named):
    assert named in await terminal.say(f"/new {typed}")
    assert not terminal.games


async def test_a_name_with_a_plus_that_the_group_has_stays_one_name(terminal):
    async with terminal.keeper.table(terminal.group) as table:
        await table.start(["Ida+Luca", "Mara"])
    await terminal.say("0 101", "/new Ida+Luca Mara")
    assert seats(terminal) == ["Ida+Luca", "Mara"]
    async with terminal.keeper.table(terminal.group) as table:
        await table.start([Pair.of("Ida", "Luca"), "Mara"])
    await terminal.say("Ida 0 Mara 101")
    assert seats(terminal) == [["Ida", "Luca"], "Mara"]
    assert "Games: 1" in await terminal.say("/stats Ida+Luca")


@pytest.mark.parametrize(
    ("lines", "points"),
    [
        (["0 25"], 25),
        (["Ida+Luca 0 Mara+Nino 25"], 25),
        (["Ida 0 Luca 0 Mara 10 Nino 10"], 20),
        (["Luca closed, Mara K Q, Nino 5"], 25),
        (["Ida closed, Mara and Nino 25"], 25),
        (["Ida closed, Nino+Mara 25"], 25),
        (["Ida closed, Mara and Nino 10 each"], 20),
        (["Ida closed, Mara unopened, Nino unopened"], 100),
        (["Mara 10", "Nino 15", "Ida closed"], 25),
        (["Mara 10", "Nino 15", "Mara 12", "Ida closed"], 27),
        (["Mara 10", "Mara 12", "Ida closed"], 12),
        (["Mara 10", "Mara+Nino 30", "Ida closed"], 30),
        (["/me Mara", "Ida closed, me 10, Nino 15"], 25),
    ],
)
async def test_counts_for_a_pair(terminal, lines, points):
    await terminal.say(NEW, *lines)
    assert terminal.hands == [{"Ida+Luca": 0, "Mara+Nino": points}]


async def test_a_partner_who_is_late_with_a_count_is_asked(terminal):
    await terminal.say(NEW, "Ida closed", "Mara 10", "Nino 15")
    assert terminal.totals["Mara+Nino"] == 10
    await terminal.press(terminal.labels[0])
    assert terminal.hands == [{"Ida+Luca": 0, "Mara+Nino": 25}]


async def test_a_partner_is_asked_after_a_whole_hand_too(terminal):
    await terminal.say(NEW, "Ida closed, Mara 10", "Nino 15")
    await terminal.press("Correct hand 1")
    assert terminal.hands == [{"Ida+Luca": 0, "Mara+Nino": 25}]


@pytest.mark.parametrize(
    ("lines", "earlier", "later"),
    [
        (["Mara 10, Nino 15", "Mara 12"], 25, 12),
        (["Mara+Nino 30", "Nino 12"], 30, 12),
        (["Mara unopened", "Nino 15"], 100, 15),
        (["Nino 15", "Mara unopened"], 15, 100),
    ],
)
@pytest.mark.parametrize("keeps", [True, False])
async def test_one_partner_replaces_the_pairs_score_only_by_a_tap(
    terminal, lines, earlier, later, keeps
):
    assert "Which stands for the pair?" in await terminal.say(NEW, *lines)
    await terminal.press(terminal.labels[0 if keeps else 1])
    await terminal.say("Ida closed")
    assert terminal.hands == [{"Ida+Luca": 0, "Mara+Nino": earlier if keeps else later}]


@pytest.mark.parametrize("lines", [["Luca 8", "Ida closed"], ["Ida closed", "Luca 8"]])
async def test_a_close_and_a_count_in_two_messages_are_asked_about(terminal, lines):
    assert "Which stands for the pair?" in await terminal.say(NEW, *lines)
    await terminal.press("Ida+Luca 0")
    await terminal.say("Mara 5")
    assert terminal.hands == [{"Ida+Luca": 0, "Mara+Nino": 5}]


async def test_a_close_and_a_count_for_one_pair_are_not_guessed(terminal):
    assert "I skipped: “5”" in await terminal.say(NEW, "Ida closed, Luca 5, Mara 9")
    assert not terminal.hands


async def test_a_member_stands_for_the_pair_in_commands(terminal):
    await terminal.say(f"{NEW} Olga", "0 101 5", "/reenter Nino", "/fix 1 Mara 102")
    assert terminal.totals["Mara+Nino"] == 5
    assert "Ida+Luca deal." in await terminal.say("/dealer Luca")
    assert "Ida+Luca leave " in await terminal.say("/leave Ida")
    assert "Ida+Luca join " in await terminal.say("/join Luca")
    await terminal.say("/join Pia+Rino", "/seats Olga Rino Ida Mara")
    assert seats(terminal) == ["Olga", ["Pia", "Rino"], ["Ida", "Luca"], ["Mara", "Nino"]]
    assert "Olga" in await terminal.say("/join Zeno+Olga")
    assert len(terminal.totals) == 4


async def test_a_member_may_keep_score_at_a_locked_table(group):
    await group.say(NEW)
    await group.say("/me Nino", by="Bruno")
    await group.say("/lock")
    await group.say("/hand Ida 0 me 9", by="Bruno")
    assert group.totals == {"Ida+Luca": 0, "Mara+Nino": 9}


async def test_a_member_is_renamed_merged_and_swapped_like_anyone(terminal):
    await terminal.say(
        "/new Idda+Luca Mara+Nino stake=2", "0 101", NEW, "0 101", "/rename Idda Ida"
    )
    assert [game["winners"] for game in terminal.games] == [["Ida+Luca"]] * 2
    assert "Games: 2" in await terminal.say("/stats Ida")
    await terminal.say("/undo")
    assert [game["winners"] for game in terminal.games] == [["Idda+Luca"], ["Ida+Luca"]]
    assert "pays Idda" in await terminal.say("/settle")
    await terminal.say("/rematch", "Mara 7", "/swap Nino Olga", "/rename Luca Luchino", "Ida 0")
    assert terminal.hands == [{"Ida+Luchino": 0, "Mara+Olga": 7}]
    assert "is a pair" in await terminal.say("/rename Ida+Luchino Team")
    assert "is a pair" in await terminal.say("/swap Olga Pia+Rino")


async def test_an_erased_member_leaves_no_name_behind(terminal):
    await terminal.say(NEW, "/note LUCA's lucky night, said Ida", "0 101", "/forget Luca")
    await terminal.press("Yes, erase")
    assert terminal.game["winners"] == ["Ida+Anonymous 1"]
    assert terminal.game["notes"] == ["…'s lucky night, said Ida"]
    await terminal.stop()
    assert b"luca" not in terminal.path.read_bytes().lower()
    await terminal.start()


async def test_a_nickname_is_learned_for_the_member(terminal):
    await terminal.say(NEW, "Ida 0 Mara 4 Ninuzzo 5")
    await terminal.press(terminal.labels[0])
    await terminal.say("Luca 0 Ninuzzo 7 Mara 1")
    assert [hand["Mara+Nino"] for hand in terminal.hands] == [9, 8]


async def test_pairs_and_their_pot_move_to_another_group(terminal, tg):
    await terminal.say(f"{NEW} stake=2", "0 101", "/export csv")
    await tg.say("/new Idda Mara", "/hand 0 101")
    await tg.send_file(*terminal.files[0])
    await tg.press(next(label for label in tg.labels if "Idda" in label), by="Admin")
    await tg.press("Import", by="Admin")
    assert ["Idda", "Luca"] in [p.get("members") for game in tg.games for p in game["players"]]
    assert "Mara pays Idda €1.00." in await tg.say("/settle")


async def test_a_pair_is_the_same_in_either_order(terminal):
    await terminal.say("/new Ida+Luca Mara", "0 101", "/new Mara Luca+Ida", "Mara 101 Luca+Ida 0")
    assert [game["winners"] for game in terminal.games] == [["Ida+Luca"]] * 2
    assert "Ida+Luca 2" in terminal.heard
    await terminal.say("/new Mara Nino Luca+Ida", "/leave Luca+Ida")
    assert [player["out"] for player in terminal.game["players"]] == [False, False, True]


async def test_a_pair_takes_a_plural_verb_in_italian(terminal):
    assert "Danno le carte Ida+Luca." in await terminal.say(
        "/lingua it", "/nuova Ida+Luca Mara Ugo"
    )
    heard = await terminal.say("Ida 101, Mara 0, Ugo 5")
    assert "chiude Mara" in heard
    assert "Ida+Luca sono fuori con 101." in heard
    assert "Ida+Luca rientrano a 5." in await terminal.press("Ida+Luca rientrano")
    assert "Vincono Ida+Luca con 5!" in await terminal.say("Ida 0, Mara 110, Ugo 120")


@pytest.fixture
async def linked(tg):
    await tg.say("/new Anna+Zeno Bruno+Carla Ida+Luca limit=900 unopened=count")
    for name in ("Bruno", "Carla"):
        await tg.say(f"/me {name}", by=name)
    return tg


def pairs_points(chat):
    return [hand["Bruno+Carla"] for hand in chat.hands]


async def test_an_edited_count_changes_only_its_own_share(linked):
    await linked.say("10", by="Bruno")
    brunos = linked.update
    await linked.say("15", by="Carla")
    carlas = linked.update
    await linked.after(linked.fake.edit, brunos, "12")
    await linked.say("Anna closed, Ida+Luca 5")
    assert pairs_points(linked) == [27]
    await linked.after(linked.fake.edit, carlas, "17")
    assert pairs_points(linked) == [29]
    assert "only part of it" in await linked.after(linked.fake.edit, brunos, "unopened")
    assert pairs_points(linked) == [29]


async def test_a_partners_count_does_not_go_to_the_pair_that_the_keypad_asks_about(linked):
    await linked.press("Next hand", "Anna+Zeno")
    await linked.say("10", by="Bruno")
    assert "Whose score" in await linked.say("15", by="Carla")
    await linked.press("Bruno+Carla 15", "Bruno+Carla 25", by="Carla")
    await linked.say("Ida+Luca 5")
    assert pairs_points(linked) == [25]


async def test_two_unopened_counts_add_up_even_if_they_are_equal(linked):
    await linked.say("Bruno unopened 20", "Carla unopened 20", "Anna closed, Ida+Luca 5")
    assert pairs_points(linked) == [40]


async def test_two_partners_counts_are_no_old_count_and_new(linked):
    await linked.say("0 10 14", "/hand Bruno 10, Carla 15", "Anna closed, Ida+Luca 5")
    assert pairs_points(linked) == [10, 25]


async def test_a_partner_corrects_their_own_share_in_words(linked):
    await linked.say("0 28 12")
    await linked.say("I had 14 not 12", by="Bruno")
    await linked.press("Correct hand 1")
    assert linked.hands == [{"Anna+Zeno": 0, "Bruno+Carla": 30, "Ida+Luca": 12}]


async def test_a_bare_count_that_comes_late_is_offered_as_the_partners(linked):
    await linked.say("Anna closed, Ida+Luca 5")
    await linked.say("10", by="Bruno")
    await linked.say("15", by="Carla")
    await linked.press("Correct hand 1")
    assert pairs_points(linked) == [25]
