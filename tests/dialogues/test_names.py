"""Finding people by name, and taking back what was done to names."""

from datetime import timedelta

import pytest

from tests.chats import DiscordChat
from tests.dialogues.test_final_results import elsewhere


async def played(chat, *lineups):
    for names in lineups:
        await chat.say(f"/new {names}", "/hand 0" + " 101" * names.count(","))


def winners(chat):
    return [game["winners"] for game in chat.games]


async def mentioning(group, line, by="Anna"):
    """Says a line in which @Bruno and @Zeno are mentions."""
    users = {f"@{name}": group.user(name) for name in ("Bruno", "Zeno") if f"@{name}" in line}
    if not isinstance(group, DiscordChat):
        named = {token[1:]: user for token, user in users.items()}
        line = line.replace("@", "")
        return await group.after(group.fake.say, group.id, group.user(by), line, mentions=named)
    command, text = line[1:].split(" ", 1)
    for token, user in users.items():
        text = text.replace(token, f"<@{user.id}>")
    where = group.guild, group.channel, group.user(by)
    return await group.after(group.fake.slash(*where, command, text, mentioned=[*users.values()]))


async def test_undo_takes_back_a_merge_and_not_a_hand(chat):
    await played(chat, "Dino, Bruno")
    await chat.say("/new Carla Bruno", "/hand 0 5", "/rename Carla Dino", by="Admin")
    assert list(chat.totals) == ["Dino", "Bruno"]
    await chat.say("/hand 0 101", "/undo", "/undo", by="Admin")
    assert chat.totals == {"Carla": 0, "Bruno": 5}
    await chat.say("/redo", "/redo", by="Admin")
    assert winners(chat) == [["Dino"], ["Dino"]]


async def test_a_merge_is_taken_back_after_another_table_played_on(group):
    await played(group, "Dino, Bruno")
    await group.say("/new Carla Bruno", "/me Carla")
    elsewhere(group)
    await group.say("/rename Carla Dino", by="Admin")
    elsewhere(group, 0)
    await group.say("/hand 7 0")
    elsewhere(group)
    await group.say("/undo", by="Admin")
    assert group.totals == {"Carla": 7, "Bruno": 0}
    assert "You are Carla" in await group.say("/me")


async def test_a_merge_offers_to_be_for_this_game_only(chat):
    await played(chat, "Dino, Bruno", "Carla, Bruno", "Carla, Bruno")
    await chat.say("/rename Carla Dino", by="Admin")
    assert chat.labels == ["Undo", "Only in this game"]
    await chat.press("Only in this game", by="Admin")
    assert winners(chat) == [["Dino"], ["Carla"], ["Dino"]]


async def test_merging_final_results_takes_an_admin(group):
    await played(group, "Dino, Bruno", "Carla, Bruno")
    group.ahead = timedelta(days=1)
    assert "Only an admin" in await group.say("/rematch", "/rename Carla Dino")
    await group.press("Only in this game")
    assert (winners(group)[1], list(group.totals)) == (["Carla"], ["Dino", "Bruno"])


async def test_two_linked_people_are_asked_about(group):
    await played(group, "Dino, Bruno", "Carla, Bruno")
    await group.say("/me Dino", by="Zeno")
    await group.say("/me Carla", by="Carla")
    assert "different accounts" in await group.say("/rename Carla Dino", by="Admin")
    assert winners(group) == [["Dino"], ["Carla"]]
    await group.press("Yes, one person", by="Admin")
    assert winners(group) == [["Dino"], ["Dino"]]


@pytest.mark.parametrize("before", [[], ["/new Anna Bruno"], ["/new Anna Bruno", "/hand 0 101"]])
async def test_undo_takes_back_house_rules(chat, before):
    await chat.say(*before, "/rules limit=301", "/undo")
    await chat.say("/rematch" if before else "/new Anna Bruno", "/new Carla Dino")
    assert {game["rules"]["limit"] for game in chat.games} == {101}


async def test_a_swap_gives_seat_total_and_result_away_in_one_game(chat):
    await played(chat, "Carla, Bruno")
    await chat.say("/rematch", "/hand 5 0", "/hand Carla 0", "/sostituisci Carla Dino")
    await chat.say("/hand Bruno 101")
    assert (chat.totals, winners(chat)) == ({"Dino": 5, "Bruno": 101}, [["Carla"], ["Dino"]])
    await chat.say("/undo", "/undo")
    assert chat.totals == {"Carla": 5, "Bruno": 0}
    assert "already playing" in await chat.say("/swap Carla Bruno")


async def test_undo_goes_by_what_came_last_a_draft_or_a_step(chat):
    await chat.say("/new Anna Bruno", "/hand Bruno 9", "/rename Anna Ada")
    assert "renaming" in await chat.say("/undo")
    assert "half-entered" in await chat.say("/undo")


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("Anna Nonna Pina", ["Anna", "Nonna Pina"]),
        ("nonna pina NICCOLO anna maria", ["Nonna Pina", "Niccolò", "Anna Maria"]),
        ("Francesca Anna", ["Francesca 🌸", "Anna"]),
        ("Anna 🌻 Niccolò", ["Anna", "Niccolò"]),
        ("Anna 🦊, Anna 🐻", ["Anna 🦊", "Anna 🐻"]),
    ],
)
async def test_known_names_match_first(chat, text, seats):
    await played(chat, "Anna, Nonna Pina, Francesca 🌸, Niccolò, Anna Maria")
    await chat.say(f"/new {text}")
    assert list(chat.totals) == seats


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("Nonna Pina e zio Gino", ["Nonna Pina", "zio Gino"]),
        ("Maria Grazia and Luca, Uncle Bob", ["Maria Grazia", "Luca", "Uncle Bob"]),
        ("Mario Nonna Pina Luigi", ["Mario", "Nonna Pina", "Luigi"]),
    ],
)
@pytest.mark.every_platform
async def test_the_guests_prompt(chat, text, seats):
    await chat.say("/new")
    await chat.press("Add guests")
    await chat.answer(text)
    await chat.press("Start")
    assert list(chat.totals) == seats


@pytest.mark.every_platform
async def test_mentions_mix_with_names(group):
    await mentioning(group, "/new @Bruno @Zeno, Grandma Rose")
    assert list(group.totals) == ["Bruno", "Zeno", "Grandma Rose"]
    await group.say("/hand 0 101 101")
    await played(group, "Zenno, Anna")
    await mentioning(group, "/rename Zenno @Zeno")
    assert winners(group) == [["Bruno"], ["Zeno"]]


@pytest.mark.parametrize(
    ("text", "label", "seats"),
    [
        ("Anna fra", "fra is Francesca", ["Anna", "Francesca"]),
        ("Anna Nonna Pina", "Nonna Pina is one person", ["Anna", "Nonna Pina"]),
        ("Anna Francesca ieri", "ieri is not a player", ["Anna", "Francesca"]),
    ],
)
async def test_the_first_board_offers_the_other_reading(chat, text, label, seats):
    await played(chat, "Anna, Francesca")
    assert "New to the group" in await chat.say(f"/new {text} limit=201")
    await chat.press(label)
    assert (list(chat.totals), len(chat.games), chat.game["rules"]["limit"]) == (seats, 2, 201)
    await chat.say("/new")
    assert not {"fra", "Nonna", "Pina", "ieri"} & set(chat.labels)


async def test_a_name_that_never_played_leaves_no_trace(chat):
    await played(chat, "Anna, Bruno")
    await chat.say("/new Anna CARLA", "/undo")
    assert "Nobody here" in await chat.say("/stats Carla")
    await chat.say("/new Anna Carla")
    assert list(chat.totals) == ["Anna", "Carla"]


@pytest.mark.parametrize(
    ("answer", "seat"), [("Yes, I'm Bruno", "Bruno"), ("No, someone else", "Bruno 2")]
)
@pytest.mark.every_platform
async def test_a_namesake_is_asked(group, answer, seat):
    await played(group, "Anna, Bruno")
    await group.say("/new")
    assert "Are you Bruno" in await group.press("I'm playing", by="Bruno")
    key = group.key(answer)
    assert "for Bruno" in await group.press(key, by="Zeno")
    assert f"1. {seat}" in await group.press(key, by="Bruno")
    assert f"You are {seat}." in await group.say("/me", by="Bruno")


@pytest.mark.parametrize("lock", ["/lock", "/lock all"])
async def test_a_namesake_does_not_get_past_a_lock(group, lock):
    await group.say("/new Anna Bruno", lock, by="Admin")
    elsewhere(group)
    await group.say("/new", by="Bruno")
    assert "locked" in await group.press("I'm playing", "Yes, I'm Bruno", by="Bruno")
    assert "Link Bruno to the player Bruno" in group.heard
    elsewhere(group, 0)
    assert "locked" in await group.say("/hand 0 5", by="Bruno")


async def test_a_command_that_takes_nothing_ignores_no_word(terminal):
    await terminal.say("/new Anna Bruno", "/hand 0 5", "/undo")
    assert '"twice"' in await terminal.say("/redo twice")
    assert '"everyone"' in await terminal.say("/lock everyone")
    assert terminal.hands == []
