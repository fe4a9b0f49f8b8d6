"""Saying what is stored, and erasing one person."""

import pytest

from tests.chats import PEOPLE
from tests.dialogues.test_final_results import elsewhere
from tests.fakes.telegram import User


def stored(chat):
    return b"".join(file.read_bytes() for file in chat.path.parent.glob(f"{chat.path.name}*"))


@pytest.fixture
async def hana(group):
    """Zeno's account is the player Hana, who has a former name, a nickname and open questions."""
    await group.say("/new Hanka Bruno", "/me Hanka", "/rename Hanka Hana", by="Zeno")
    await group.say("/hand 0 101", "/rematch", "/hand 0 5", by="Zeno")
    async with group.keeper.table(group.group) as table:
        await table.group.roster.set_nickname("Hanuccia", "Hana")
    elsewhere(group)
    await group.say("/new Hana Ugo", "/hand 0 2", "/new hanuccia Ugo", by="Zeno")
    elsewhere(group, 0)
    return group


@pytest.mark.parametrize(("line", "by"), [("/forget me", "Zeno"), ("/forget Hana", "Admin")])
async def test_a_person_is_erased_and_the_games_stay_whole(hana, line, by):
    await hana.say("/lock", by="Admin")
    assert "Erase the name, nicknames and account of Hana" in await hana.say(line, by=by)
    yes = hana.key("Yes, erase")
    await hana.press(yes, by="Bruno")
    assert "Hana" in hana.totals
    await hana.press(yes, by=by)
    assert [[p["total"] for p in g["players"]] for g in hana.games] == [[0, 101], [0, 5], [0, 2]]
    assert hana.games[0]["winners"] == ["Anonymous 1"]
    account = f"{hana.group.partition(':')[0]}:{PEOPLE['Zeno']}"
    for trace in ("hana", "hanka", "hanuccia", "zeno", account):
        assert trace.encode() not in stored(hana).lower()
    await hana.say("/undo", "/undo", "/undo", "/undo", by="Admin")
    assert "Hank" not in hana.heard + await hana.say("/log 1")


async def test_only_an_admin_erases_someone_else(hana):
    assert "admin" in await hana.say("/forget Hana")
    assert "Nobody here" in await hana.say("/forget Hxyz", by="Admin")


@pytest.mark.every_platform
async def test_an_author_with_no_seat_is_erased(chat):
    await chat.say("/new Ugo Bruno", "/hand 0 5", "/privacy", by="Zeno")
    await chat.press("Erase me", "Yes, erase", by="Zeno")
    assert [(step["by"], step.get("account")) for step in chat.game["journal"]] == [("", None)] * 2
    assert list(chat.totals) == ["Ugo", "Bruno"]


@pytest.mark.every_platform
async def test_privacy_says_what_is_stored_and_unlinks(chat):
    assert "account's id" in await chat.say("/new Anna Bruno", "/me Anna", "/privacy")
    assert "no longer linked to Anna" in await chat.press("Unlink my account")
    assert "which player" in await chat.say("/leave")


@pytest.mark.every_platform
async def test_former_names_go_from_notes_too(group):
    await group.say("/new Anna Carlotta", "/note Carlotta burnt the cake", "/hand 0 5")
    await group.say("/rename Carlotta Lotti", "/me Lotti", "/forget me", by="Carla")
    await group.press(group.keys[0], by="Carla")
    assert "… burnt the cake" in str(group.games)
    assert "Carlotta" not in str(group.games)


async def test_a_bare_forget_only_lists_the_choices(terminal):
    await terminal.say("/new Anna Bruno", "0 5")
    assert "/forget group" in await terminal.say("/forget")
    assert terminal.labels == ["Erase me", "Erase the group"]
    assert terminal.games
    await terminal.say("/lingua it", "/cancella_dati gruppo", "#1")
    assert terminal.games == []


async def test_an_admin_is_asked_which_unlinked_author_is_the_player(tg):
    for user, line in [
        (User(21, "Vera Rossi"), "/new Vera Ugo"),
        (User(22, "Vera Neri"), "/hand 0 5"),
    ]:
        await tg.after(tg.fake.say, tg.id, user, line)
    assert "Vera Rossi and Vera Neri" in await tg.say("/forget Vera", by="Admin")
    await tg.press("Vera Rossi", "No, other people", "Yes, erase", by="Admin")
    assert [step["by"] for step in tg.game["journal"]] == ["", "Vera Neri"]
    assert b"Rossi" not in stored(tg)
    assert b"telegram:21" not in stored(tg)


async def test_titles_and_taught_words_are_erased_but_not_a_format(group):
    await group.say("/season Memorial Score", "/tournament Score Ugo Ida Leo", by="Admin")
    await group.say("/tournament title Score Cup", by="Admin")
    await group.say("/tournament penalty Ugo 1 rude to Score", by="Admin")
    assert b"Score Cup" in stored(group)
    assert b"rude to Score" in stored(group)
    await group.say("/me Score", by="Zeno")
    await group.press("Confirm the link", by="Admin")
    async with group.keeper.table(group.group) as table:
        await table.group.roster.teach("babbo", "telegram:4", "Ugo")
        await table.group.roster.teach("nonna", "telegram:2", "Score")
    await group.say("/forget me", by="Zeno")
    await group.press("Yes, erase", by="Zeno")
    for trace in (b"Score", b"babbo", b"nonna", b"telegram:4"):
        assert trace not in stored(group)
    assert "Memorial …" in await group.say("/season list")
    assert "Anonymous 1" in await group.say("/tournament")


async def test_a_display_name_blanks_no_title(tg):
    await tg.say("/season Zeno Cup", by="Admin")
    await tg.say("/new Ugo Ida", "/forget me", by="Zeno")
    await tg.press("Yes, erase", by="Zeno")
    assert "Zeno Cup" in await tg.say("/season list")


async def test_a_paid_debt_stays_paid_when_a_name_is_also_its_currency(terminal):
    await terminal.say("/new Eur Ugo stake=2", "0 101", "/settle", "#1")
    assert "Erased" in await terminal.say("/forget Eur", "#1")
    assert "Nobody owes" in await terminal.say("/settle")
