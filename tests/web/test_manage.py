"""The link to manage, and what each kind of link may read and is offered."""

import base64
import json
import re
from datetime import timedelta

import pytest

from bot.adapters.web import assets
from bot.adapters.web.snapshot import lines
from bot.i18n import LANGUAGES, translator_for
from tests.platforms.test_telegram_hearing import STAND_IN
from tests.test_translations import messages
from tests.web.clients import managed, site_of, step
from tests.web.servers import links_in

HISTORY = ("home", "games", "game", "leaderboard", "players", "debts")
MANAGING = ("tables", "link", "desk")


async def test_on_telegram_only_an_admin_gets_it_and_never_in_the_group(tg):
    admin = tg.user("Admin")
    assert "Only an admin" in await tg.say("/screen manage")
    assert "in a private chat" in await tg.say("/screen manage", by="Admin")
    assert len(links_in(tg.fake.messages[admin.id][-1].text)) == 1

    await tg.after(tg.fake.remove_bot, admin.id, admin)
    assert "cannot write to you" in await tg.say("/screen manage", by="Admin")
    as_group = {"id": tg.id, "type": "supergroup", "title": "Family"}
    await tg.after(tg.fake.say, tg.id, STAND_IN, "/screen manage", sender_chat=as_group)
    assert "under your own name" in tg.heard
    assert not any(links_in(message.text) for message in tg.fake.messages[tg.id])


async def test_on_discord_only_an_admin_gets_it_and_nobody_else_sees_it(dc):
    await dc.say("/screen")
    button = dc.key("Link to manage (admins)")
    assert not links_in(await dc.press(button))
    assert links_in(await dc.press(button, by="Admin")) and dc.private


async def test_each_link_reads_and_does_only_what_its_role_allows(tg):
    await tg.say("/new Anna Bruno", "/me Anna", "/hand 0 101")
    async with managed(tg) as site:
        score, old = [links_in(await tg.say("/screen"))[0] for _ in range(2)]
        async with tg.keeper.database.transaction() as sql:
            latest = "SELECT max(id) FROM screen_links WHERE role = 'score'"
            await sql.run(f"UPDATE screen_links SET reads_history = 0 WHERE id = ({latest})")
        every = ("names", *HISTORY, *MANAGING)
        roles = {site.watch: (), old: ("names",), score: ("names", *HISTORY), site.score: every}
        for link, allowed in roles.items():
            read = {name: await site.view(name, link, id=1) for name in every}
            assert tuple(name for name, data in read.items() if data != 403) == allowed
            assert not re.search("telegram|anna_tg", json.dumps(read))

        [file] = (await site.manage("export", "json"))["files"]
        assert b"telegram:" not in base64.b64decode(file["data"])
        for unlisted in (["screen-manage"], ["me", 1], ["retire", "x"], [7]):
            assert (await site.manage(*unlisted))["outcome"] == "refused", unlisted

        assert "Links to manage still work" in await tg.say("/screen reset")
        assert "admin" in await tg.say("/screen reset all")
        assert await site.view("home", score) == 401 != await site.view("home")
        assert "at any table" in await tg.say("/screen reset all", by="Admin")
        assert await site.view("home") == 401


async def test_an_unknown_player_or_game_is_refused(terminal, caplog):
    await terminal.say("/tournament Anna Bruno Carla Dino fee=5")
    async with managed(terminal) as site:
        for change in (
            *(step("retire", 99, True), step("ask-same", 99, 98), step("leave", 99)),
            *(step("new-name", 99) | {"text": "Ida"}, step("organise", "skip", [99])),
            *(step("fee-paid", [99]), step("organiser-answer", "penalty", 99) | {"text": "1 a"}),
            *(step("void", 99), step("restore", 99), {"do": "delete", "index": 0, "game": 99}),
        ):
            assert (await site.send(change))["outcome"] == "refused", change
    assert "Traceback" not in caplog.text


async def test_only_a_link_to_manage_names_the_game_to_correct(terminal):
    await terminal.say("/new Anna Bruno", "0 5", "0 101", "/rematch")
    change = {"do": "delete", "index": 0, "game": 1}
    async with site_of(terminal) as site, managed(terminal) as admin:
        assert (await site.send(change))["outcome"] == "refused"
        assert (await admin.send(change))["outcome"] == "done"
    await terminal.refresh()
    assert len(terminal.games[0]["hands"]) == 1


async def test_a_link_reads_nothing_of_another_group(tg):
    await tg.say("/new Mara Nino")
    with tg.in_a_new_group():
        async with managed(tg) as site:
            assert (await site.view("game", id=1))["refused"]
            link = await site.view("link", id=1, site=site.url)
            assert (await site.state(link["url"]))["game"] is None


@pytest.mark.parametrize(
    ("said", "hours", "barred"),
    [
        (["/new Anna Bruno", "0 101"], 0, ""),
        (["/new Anna Bruno", "0 101"], 2, "fix end undo"),
        (["/new Anna Bruno", "0 5", "/lock"], 0, "fix end undo"),
        (["/tournament Anna Bruno Carla Dino", "0 5 6 7"], 0, "end"),
    ],
)
async def test_a_link_is_offered_just_what_the_policy_allows_it(terminal, said, hours, barred):
    await terminal.say(*said)
    terminal.ahead = timedelta(hours=hours)
    changes = {"fix": {"do": "delete", "index": 0}, "end": step("cancel"), "undo": step("undo")}
    async with site_of(terminal) as site, managed(terminal) as admin:
        assert all((await admin.state())["scoring"]["may"].values())
        may = (await site.state())["scoring"]["may"]
        for kind, change in changes.items():
            answer = await site.send(change)
            if answer["outcome"] == "question":
                answer = await site.send({"do": "choose", "data": answer["choices"][0]["data"]})
            assert may[kind] == (answer["outcome"] == "done") == (kind not in barred), kind
            assert may[kind] or "link" in answer["lines"][0]
            if may[kind]:
                await admin.send(step("undo"))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_leaderboard_is_read_for_each_period_and_season_offered(terminal, language):
    await terminal.say("/new Anna Bruno", "0 101")
    terminal.ahead = timedelta(minutes=1)
    await terminal.say("/season Cup points=3,1", "/rematch", "102 0", f"/language {language}")
    async with site_of(terminal) as site:
        home = await site.view("home")
        read = {key: (await site.view("leaderboard", period=key)) for key, _ in home["periods"]}
    league = read.pop(home["season"])["ranking"]["table"]
    assert [(row["player"], row["points"]) for row in league] == [("Bruno", 3), ("Anna", 1)]
    counts = [each["ranking"]["count"] for each in read.values()]
    assert len(counts) >= 5 and counts[0] == 2


async def test_typed_names_are_read_as_in_a_chat_with_those_they_are_close_to(terminal):
    await terminal.say("/new Anna Bruno", "0 5")
    async with site_of(terminal) as site:
        seats = (await site.view("names", text="Ana and Maria Rosa, Ida+bruno"))["seats"]
    assert [[(one["name"], *one["similar"]) for one in seat] for seat in seats] == [
        [("Ana", "Anna")],
        [("Maria Rosa",)],
        [("Ida",), ("Bruno",)],
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_names_a_chat_command_on_the_page(language):
    say, sources = translator_for(language), messages(language)
    facts = dict.fromkeys(re.findall(r"\$(\w+)", "".join(sources.values())), "Anna")
    shown = {key: " ".join(lines([say(key, **facts)])) for key in sources}
    assert [key for key, text in shown.items() if re.search(r"(?<![^\s(])/[a-z]", text)] == []
    for key in ("too-few-players", "game-over", "bad-name", "file-way-out", "adjustment-usage"):
        assert shown[key].endswith(".")
    assert lines([say("noted", text="See /help")]) == [say("noted", text="See /help")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_groups_pages_are_sent_the_words_that_they_use(language):
    source = "".join(file.read_text("utf-8") for file in assets.STATIC.glob("club/*.js"))
    used = set(re.findall(r'"((?:site|page|button|column)-[a-z-]+)"', source))
    say = translator_for(language)
    assert set(say.keys_from("site-")) <= used <= assets.words(say, "site-").keys()
