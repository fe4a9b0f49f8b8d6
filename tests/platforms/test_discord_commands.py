"""How the bot shows itself on Discord."""

import re

import discord
import pytest
import simcord

from bot.adapters import Status
from bot.adapters.discord.service import Client
from bot.app.wiring import features
from bot.engine.conversation import Conversation
from core import Scorekeeper
from tests.fakes.discord import Member


async def suggested(dc, command, text):
    await dc.after(dc.fake.autocomplete(dc.guild, dc.channel, dc.user("Anna"), command, text))
    return [value for _, value in dc.exchange.choices]


async def test_commands_are_localised_and_take_text_first(dc):
    synced = {c["name"]: c for c in dc.fake.commands}
    for command in features().commands:
        assert synced[command.name]["name_localizations"] == {"it": command.name_in("it")}
        assert synced[command.name]["description_localizations"]["it"]
        assert synced[command.name]["contexts"] == [0, 1]
        for text in synced[command.name]["options"][:1]:
            assert text["type"] == discord.AppCommandOptionType.string.value
            assert text.get("autocomplete", False) == command.suggests
            assert "Example: " in text["description"]
            assert "Esempio: " in text["description_localizations"]["it"]
    assert not any(synced[name]["options"] for name in ("tables", "privacy", "start"))
    assert not synced["end"]["options"][0]["required"]
    assert int(synced["import"]["default_member_permissions"]) == 1 << 5
    assert synced["hand"]["default_member_permissions"] is None
    assert dc.fake.identifies[0]["intents"] == discord.Intents(guilds=True).value


async def test_commands_are_synced_only_when_they_change(dc, monkeypatch):
    await dc.restart()
    assert dc.fake.syncs == 1
    fewer = features()
    fewer.commands.pop()
    monkeypatch.setattr("tests.chats.features", lambda **_: fewer)
    await dc.restart()
    assert dc.fake.syncs == 2


@pytest.mark.parametrize(
    ("line", "private"), [("/hand 0 25", True), ("/open K♥ K♠ K♦", True), ("/count K Q", False)]
)
async def test_errors_and_melds_are_private(dc, line, private):
    assert await dc.say(line)
    assert dc.private == private


async def test_names_and_rules_are_completed(dc):
    await dc.say("/new Ann Anna Bruno")
    assert await suggested(dc, "hand", "") == ["Ann", "Anna", "Bruno"]
    assert await suggested(dc, "hand", "anna 0 a") == ["anna 0 a", "anna 0 Ann"]
    assert await suggested(dc, "new", "Anna,br") == ["Anna,br", "Anna,Bruno"]
    assert "limit=201" in await suggested(dc, "rules", "lim")


async def test_a_name_of_two_words_is_completed_and_kept_apart(dc):
    await dc.say("/new Nonna Pia, Zio Beppe, Tom")
    assert await suggested(dc, "hand", "Nonna ") == ["Nonna", "Nonna Pia"]
    assert await suggested(dc, "hand", "Tom 0 Zio B") == ["Tom 0 Zio B", "Tom 0 Zio Beppe"]
    assert (await suggested(dc, "new", "Nonna Pia, Tom "))[1] == "Nonna Pia, Tom, Zio Beppe"


async def test_enter_cannot_send_an_example_that_destroys(dc):
    options = {command["name"]: command["options"] for command in dc.fake.commands}
    for name in ("screen", "lock", "cancel", "fix", "end"):
        assert not options[name][0].get("autocomplete") or not await suggested(dc, name, "")
    assert not options["forget"][0].get("autocomplete")


async def test_a_table_can_be_named_after_any_command_about_a_game(dc):
    await dc.say("/new Anna Bruno", "/new Mara Nino table=2", "/hand 0 7 table=2")
    for command in ("undo", "redo", "standings"):
        await dc.after(dc.fake.slash(dc.guild, dc.channel, dc.user("Anna"), command, "table=2"))
        assert "Table 2" in dc.heard
    assert dc.totals == {"Mara": 0, "Nino": 7}


async def test_a_long_label_keeps_its_price(dc):
    await dc.say(f"/new {'A' * 32}+{'B' * 32} Ida+Ugo Pia+Eva rebuy=10000", "/hand 150 0 5")
    label = dc.labels[0]
    assert label.upper().startswith("AAAA")
    assert label.endswith(" · €10,000.00")


async def test_the_invitation_lets_the_bot_post_in_a_thread(dc, capsys):
    dc.status = Status()
    await dc.restart()
    dc.fake.granted = int(re.findall(r"permissions=(\d+)", capsys.readouterr().out)[-1])
    dc.fake.threads.add(801)
    await dc.fake.join_guild(800, 801)
    await dc.fake.until(lambda: dc.fake.messages[801] or dc.fake.refusals)
    assert not dc.fake.refusals


async def test_nothing_is_suggested_while_the_database_is_locked(dc, locked):
    with locked(dc):
        assert await suggested(dc, "new", "") == []


async def test_threads_and_private_chats_have_their_own_games(dc):
    for dc.guild, dc.channel in ((700, 701), (700, 702), (None, 703), (None, 704)):
        assert "no game" in await dc.say("/standings")
        await dc.say("/new Anna Bruno", "/hand 0 25")
    assert len(dc.games) == 1
    assert len(await dc.keeper.records("discord:700")) == 2


async def test_a_mention_seats_and_links_the_person(dc):
    mentioned = [Member(2, "Bruno"), Member(3, "Carla")]
    await dc.after(
        dc.fake.slash(700, 701, dc.user("Anna"), "new", "<@2> <@!3>", mentioned=mentioned)
    )
    await dc.say("/hand <@3> 0")
    await dc.say("/hand 25", by="Bruno")
    assert dc.totals == {"Bruno": 25, "Carla": 0}


async def test_joining_a_server_is_greeted_in_its_language(dc):
    dc.fake.guild_locale = "it"
    await dc.fake.join_guild(800, 801)
    [greeting] = await dc.fake.until(lambda: dc.fake.messages[801])
    assert "Ciao" in greeting.content
    assert greeting.buttons


async def test_a_greeting_that_is_refused_is_no_fault(dc, caplog):
    dc.fake.fail("POST /channels", 403)
    await dc.fake.join_guild(800, 801)
    await dc.fake.until(lambda: "Could not greet" in caplog.text)
    assert "New game" in await dc.say("/new Anna Bruno")


async def test_names_show_literally(dc):
    names = ["a_i*", "||x||", "~~y~~", "# z", "[a](b)", "<b>", ":cat:", "w\\", "q```"]
    await dc.say(f"/new {', '.join(names)}, @everyone")
    title, _, table = dc.markdown.partition("\n```\n")
    escaped = r"a\_i\*, \|\|x\|\|, \~\~y\~\~, # z, \[a](b), \<b>, \:cat:, w\\, q\`\`\`"
    assert escaped in title
    assert "@everyone" not in title
    assert table.count("```") == 1
    assert all(name in table.replace("\u200b", "") for name in names)


async def test_a_whole_game_on_simcord(tmp_path):
    async with Scorekeeper.open(tmp_path / "games.db") as keeper:
        client = Client(Conversation(keeper, features()), Status())
        async with simcord.run(client) as env:
            channel = env.create_guild().create_text_channel("cards")
            anna = env.guild.add_member(env.create_user("anna"))
            board = await anna.slash(channel, "new", text="Anna Bruno Carla reentry=0")
            pad = await anna.click(board.response.message, label="Next hand")
            form = await anna.click(pad.response.message, label="Anna")
            await anna.submit_modal(form, {"0": "K Q 5", "1": "101"})
            assert "Carla is out" in channel.last_message.content
            assert (await anna.slash(channel, "hand", text="what?")).ephemeral
            await anna.slash(channel, "hand", text="0 5")
            won = await anna.slash(channel, "hand", text="0 80")
            assert "Anna wins" in won.response.content
            assert won.followups[-1].attachments[0].filename == "scala40.png"
