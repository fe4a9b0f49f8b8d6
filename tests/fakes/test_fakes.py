"""The fakes accept what the real libraries send, and refuse what the platforms would."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp
import discord
import pytest
import telegram
import yarl
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, ChatMigrated, Conflict, Forbidden, RetryAfter

from tests.fakes.discord import FakeDiscord, Member
from tests.fakes.specs import HAVE_SPECS
from tests.fakes.telegram import FakeTelegram, User

GROUP, ANNA, BRUNO = -5, User(1, "Anna"), Member(2, "Bruno")
needs_specs = pytest.mark.skipif(not HAVE_SPECS, reason="../shared/specs is absent")


@pytest.fixture
async def tg():
    async with FakeTelegram(floods=True) as fake:
        yield fake


@pytest.fixture
async def bot(tg):
    async with telegram.Bot(tg.token, f"{tg.url}/bot", f"{tg.url}/file/bot") as bot:
        yield bot


def keyboard(*rows):
    buttons = [[InlineKeyboardButton("x", callback_data=data) for data in row] for row in rows]
    return {"reply_markup": InlineKeyboardMarkup(buttons)}


@pytest.mark.parametrize(
    ("message", "error"),
    [
        ({"text": "<b> </b>"}, "empty"),
        ({"text": "🃏" * 2049}, "too long"),
        ({"text": "<b>a"}, "end tag"),
        ({"text": "<b><i>a</b></i>"}, "end tag"),
        ({"text": "a<br>"}, "start tag"),
        ({"text": "a < b"}, "escaped"),
        (keyboard("123456789"), "markup is too long"),
        (keyboard(*["12345678"] * 13), "markup is too long"),
        (keyboard(["è" * 33]), "data_invalid"),
        ({"message_thread_id": 7}, "thread not found"),
        pytest.param({"api_kwargs": {"colour": 1}}, "unknown field", marks=needs_specs),
    ],
)
async def test_telegram_refuses_a_malformed_message(tg, bot, message, error):
    with pytest.raises(BadRequest, match=f"(?i){error}"):
        await bot.send_message(GROUP, **{"text": "x", "parse_mode": "HTML"} | message)
    assert len(tg.violations) == 1
    assert not tg.events


async def test_telegram_edits_and_taps(tg, bot):
    await bot.send_message(GROUP, "<b>1 &lt; 2</b>", "HTML", **keyboard("a"))
    [sent] = tg.messages[GROUP]
    assert (sent.text, sent.buttons) == ("1 < 2", [[("x", "a")]])
    await bot.edit_message_text("3", GROUP, sent.id)
    assert (sent.text, sent.buttons) == ("3", [])
    with pytest.raises(BadRequest, match="not modified"):
        await bot.edit_message_text("3", GROUP, sent.id)
    tg.delete(sent)
    with pytest.raises(BadRequest, match="not found"):
        await bot.edit_message_text("4", GROUP, sent.id)
    assert not tg.violations
    tap = tg.tap(sent, ANNA, "a")["callback_query"]["id"]
    await bot.answer_callback_query(tap)
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_callback_query(tap, "again")
    assert tg.toasts == {tap: ""}


async def test_telegram_repeats_updates_until_confirmed_and_allows_one_poller(tg, bot):
    tg.say(GROUP, ANNA, "just talk")
    tg.say(GROUP, ANNA, "/new 🃏 @bruno")
    [update] = await bot.get_updates()
    assert list(update.message.parse_entities().values()) == ["/new", "@bruno"]
    assert await bot.get_updates() == (update,)
    waiting = asyncio.create_task(bot.get_updates(update.update_id + 1, timeout=60))
    await tg.until(lambda: not tg.unconfirmed)
    async with telegram.Bot(tg.token, f"{tg.url}/bot") as rival:
        await rival.get_updates()
    with pytest.raises(Conflict):
        await waiting


@pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")
async def test_telegram_refuses_floods_and_chats_that_are_gone(tg, bot):
    for _ in range(20):
        await bot.send_message(GROUP, "x")
    tg.remove_bot(-6, ANNA)
    tg.migrate(-7, -(10**13), ANNA)
    for chat, error in ((GROUP, RetryAfter), (-6, Forbidden), (-7, ChatMigrated)):
        with pytest.raises(error):
            await bot.send_message(chat, "x")
    assert len(tg.events) == 20


@pytest.fixture
async def dc(monkeypatch):
    async with FakeDiscord() as fake:
        monkeypatch.setattr(discord.http.Route, "BASE", fake.api_url)
        gateway = yarl.URL(fake.gateway_url)
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        fake.commands = [{"name": "score"}]
        yield fake


@asynccontextmanager
async def running(dc, kind=discord.Client):
    """Gives the queue of interactions that a real client receives."""
    quiet = discord.AllowedMentions.none()
    client = kind(intents=discord.Intents(guilds=True), allowed_mentions=quiet)
    heard = asyncio.Queue()
    client.on_interaction = heard.put
    async with client:
        task = asyncio.create_task(client.start(dc.token))
        await dc.until(lambda: dc.connected)
        yield heard
    await task


async def post(dc, path, body):
    """Discord's error code for this request, or None."""
    async with aiohttp.request("POST", dc.api_url + path, json=body) as response:
        return (await response.json()).get("code")


async def answer(dc, exchange, kind, **data):
    path = f"/interactions/{exchange.id}/{exchange.payload['token']}/callback"
    return await post(dc, path, {"type": kind, "data": data})


def rows(*ids, label="x"):
    button = {"type": 2, "style": 1, "label": label}
    return [{"type": 1, "components": [button | {"custom_id": i} for i in row]} for row in ids]


def form(ids="a", label="x"):
    box = {"type": 4, "style": 1, "label": label}
    fields = [{"type": 1, "components": [box | {"custom_id": i}]} for i in ids]
    return {"title": "Hand", "custom_id": "form", "components": fields}


@pytest.mark.parametrize("strict", [True, False])
@pytest.mark.parametrize(
    ("kind", "data", "code"),
    [
        (4, {"content": "x" * 2001}, 50035),
        (4, {"content": " "}, 50006),
        (4, {"components": rows(*"abcdef")}, 50035),
        (4, {"components": rows("abcdef")}, 50035),
        (4, {"components": rows("a", "a")}, 50035),
        (4, {"components": rows(["a" * 101])}, 50035),
        (4, {"components": rows("a", label="x" * 81)}, 50035),
        (4, {"content": "@everyone"}, None),
        (7, {"content": "no message to update"}, 50035),
        (9, form("abcdef"), 50035),
        (9, form(label="x" * 46), 50035),
    ],
)
async def test_discord_objects_to_a_malformed_answer(dc, strict, kind, data, code):
    dc.strict = strict
    assert await answer(dc, await dc.slash(1, 2, BRUNO, "score"), kind, **data) == code
    assert len(dc.violations) == 1


async def test_discord_wants_one_timely_acknowledgement_first(dc):
    exchange = await dc.slash(1, 2, BRUNO, "score")
    webhook = "/webhooks/{application_id}/{token}".format(**exchange.payload)
    assert await post(dc, webhook, {"content": "x"}) == 10015
    assert await answer(dc, exchange, 9, **form()) is None
    assert await answer(dc, exchange, 5) == 40060
    submitted = await dc.submit(exchange, BRUNO, ["5"])
    assert await answer(dc, submitted, 9, **form()) == 50035
    dc.deadline = 0
    assert await answer(dc, submitted, 5) == 10062


@pytest.mark.parametrize("kind", [discord.Client, discord.AutoShardedClient])
async def test_discord_resumes_and_a_deferred_answer_stays_private(dc, kind):
    dc.deadline = 60
    async with running(dc, kind) as heard:
        await dc.drop()
        exchange = await dc.slash(1, 2, BRUNO, "score")
        interaction = await heard.get()
        await interaction.response.defer(ephemeral=True)
        assert exchange.deferred and not exchange.messages
        await interaction.edit_original_response(content="first")
        await interaction.followup.send("second")
    assert [(m.content, m.ephemeral) for m in dc.messages[2]] == [
        ("first", True),
        ("second", False),
    ]
    assert (len(dc.identifies), dc.resumes, dc.violations) == (1, 1, [])


async def test_discord_refuses_a_wrong_token_and_privileged_intents(dc):
    for token, error in (
        ("no", discord.LoginFailure),
        (dc.token, discord.PrivilegedIntentsRequired),
    ):
        async with discord.Client(intents=discord.Intents.all()) as client:
            with pytest.raises(error):
                await client.start(token)
