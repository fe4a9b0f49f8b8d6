"""Buttons, drafts, pads, questions and prompts that format 1 left in a chat still work.

The released commit d7afb70 made `frozen/v1-chats.sqlite`, talking to the fakes in one chat for
each scene; only the receipts of handled inputs were then removed. `frozen/v1-chats.json` holds
the last messages of each chat. Never regenerate these files: migrate what they hold.
"""

import json
import logging
import shutil
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkdtemp

import pytest
import pytest_asyncio

from core import Scorekeeper
from tests.chats import DiscordChat, Key, TelegramChat
from tests.dialogues.test_buttons import ENGLISH, assert_answered
from tests.fakes.discord import Exchange, FakeDiscord, Modal, Posted
from tests.fakes.telegram import FakeTelegram, Sent
from tests.process import hosting

pytestmark = pytest.mark.asyncio(loop_scope="module")

DATABASE = Path(__file__).with_name("frozen") / "v1-chats.sqlite"
STORED = json.loads(DATABASE.with_suffix(".json").read_text("utf-8"))
PLATFORMS = ("telegram", "discord")


class FrozenBot:
    """One running bot, which restarts on a fresh copy only when a scene is wanted a second time."""

    def __init__(self, chat, scenes):
        self.chat, self.scenes = chat, scenes
        self.folder = chat.path.parent
        self.used = set()

    async def start(self):
        self.chat.path = Path(shutil.copyfile(DATABASE, Path(mkdtemp(dir=self.folder), "old.db")))
        self.chat.ahead = datetime.fromisoformat(STORED["made_at"]) - datetime.now(UTC)
        self.used.clear()
        await self.chat.start()

    async def enter(self, name):
        """Returns the chat as the release left it, with its latest buttons as `keys`."""
        chat = self.chat
        if name in self.used:
            await chat.stop()
            await self.start()
        self.used.add(name)
        chat.locale = "en"
        self.scene = self.scenes[name]
        messages = self._on_telegram() if isinstance(chat, TelegramChat) else self._on_discord()
        self.keyboards = [
            [Key(label, data, message) for row in message.buttons for label, data in row]
            for message in messages
            if message.buttons
        ]
        chat.keys = self.keyboards[-1] if self.keyboards else []
        await chat.refresh()
        return chat

    async def do(self, step):
        chat = self.chat
        by, step = step if isinstance(step, tuple) else (self.scene["by"], step)
        kind, _, text = step.partition(": ")
        if step == "Italiano":  # Discord names commands in the language of the reader's app.
            chat.locale = "it"
        if kind == "answer":
            await chat.answer(*text.split("|"), by=by)
        elif kind == "edit":
            await chat.after(
                chat.fake.edit, {"message": self.scene["typed"]}, text, date=chat.now()
            )
        elif kind == "file":
            file = chat.id, chat.user(by), "sheet.csv", text.encode()
            prompt = chat.fake.messages[chat.id][-1]
            await chat.after(chat.fake.send_file, *file, reply_to=prompt, date=chat.now())
        elif step.startswith("/"):
            await chat.say(step, by=by)
        else:
            stored = [key for keys in self.keyboards for key in keys if key.label == step]
            await chat.press(stored[-1] if stored else step, by=by)

    def _on_telegram(self):
        chat, fake = self.chat, self.chat.fake
        chat.id = self.scene["chat"]
        fake.admins[chat.id] = [chat.user("Admin")]
        fake._last_message[chat.id] = self.scene["last_id"]
        fake.messages[chat.id] = []
        for stored in self.scene["messages"]:
            text, buttons = stored["text"], [list(map(tuple, row)) for row in stored["buttons"]]
            sent = Sent(stored["id"], chat.id, None, text, text, buttons, "force_reply" in stored)
            fake.messages[chat.id].append(sent)
            fake._sent[chat.id, sent.id] = sent
        return fake.messages[chat.id]

    def _on_discord(self):
        chat, fake = self.chat, self.chat.fake
        place = chat.guild, chat.channel = self.scene["guild"], self.scene["channel"]
        fake.messages[chat.channel] = []
        for stored in self.scene["messages"]:
            rows = [
                [{"type": 2, "style": 2, "label": label, "custom_id": data} for label, data in row]
                for row in stored["buttons"]
            ]
            components = [{"type": 1, "components": row} for row in rows]
            posted = Posted(stored["id"], *place, "ephemeral" in stored, stored["text"], components)
            fake.messages[chat.channel].append(posted)
            fake._posted[str(posted.id)] = posted
        form = Modal(**self.scene["form"]) if "form" in self.scene else None
        chat.exchange = Exchange(0, *place, {}, posted, modal=form)
        return fake.messages[chat.channel]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bots(tmp_path_factory):
    path = tmp_path_factory.mktemp("format1") / "old.db"
    async with FakeTelegram() as telegram, FakeDiscord() as discord:
        chats = {"telegram": TelegramChat(path, telegram), "discord": DiscordChat(path, discord)}
        bots = {platform: FrozenBot(chat, STORED[platform]) for platform, chat in chats.items()}
        # Discord keeps the commands that a bot once synced, and a new fake has none yet.
        await chats["discord"].start()
        await chats["discord"].stop()
        for bot in bots.values():
            await bot.start()
        yield bots
        for chat in chats.values():
            await chat.stop()


@pytest.fixture
def bot(bots, platform, caplog):
    """Whatever the test asserts, the bot must also break no platform rule and log no traceback."""
    violations = bots[platform].chat.fake.violations
    violations.clear()
    yield bots[platform]
    assert not violations
    faults = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]
    assert not faults, faults[0].exc_text


def case(scene, *steps, only=PLATFORMS, **expected):
    """What is done in a scene, and what must then be true.

    A step is a button's label, a command, "answer: " and a reply or a form's values between bars,
    "edit: " and a new text for the last message typed, or "file: " and a sheet sent as a reply.
    Whoever acted last in the scene does it, unless it is (name, step).

    `hands` and `totals` are in seat order. `says` and `shows` look for a word in the last answer
    and in its buttons' labels.
    """
    platforms = [platform for platform in only if scene in STORED[platform]]
    assert platforms, f"No scene is called {scene!r}"
    return [((platform, scene), steps, expected) for platform in platforms]


TELEGRAM, DISCORD = ["telegram"], ["discord"]
FIRST, SECOND = [0, 25, 40], [5, 0, 6]  # The hands already played, in scenes that have any.
DOUBLED = [0, 10, 12]
REPLACED = ["finished", "playing"]
THREE = ["Anna", "Bruno", "Carla"]
SHEET = "file: Anna,Bruno\n0,25\n12,0\n"
CARDS = ["A", *map(str, range(2, 11)), "J", "Q", "K", "🃏"]

BOARDS = [
    case("greeting", "New game", shows="Start"),
    case("greeting", "Help", says="/hand"),
    case("greeting", "Italiano", "/help", says="/mano"),
    case("no game", "New game", shows="Start"),
    case("first board", "Out at 201", rules={"limit": 201}),
    case("first board", "No limit", rules={"limit": "off"}),
    case("first board", "A number of hands", "5 hands", rules={"hands": 5}),
    case("board", "Next hand", shows="Carla", hands=[FIRST]),
    case("board", "Undo", hands=[]),
    case("board", "More…", shows="Sheet"),
    case("board", "edit: /hand 0 25 41", hands=[[0, 25, 41]], only=TELEGRAM),
    case("italian", "Annulla", hands=[], shows="Prossima"),
    case("offer", "Carla re-enters", totals=[0, 25, 25]),
    case("offer", "Carla stays out", "/reenter Carla", totals=[0, 25, 101]),
    case("offer", "Play on without a limit", rules={"limit": "off"}),
    case("unopened question", "Unopened pays 50", totals=[0, 25, 50]),
    case("finished", "Rematch", statuses=REPLACED),
    case("finished", "New game", shows="Start"),
    case("finished", "Undo", statuses=["playing"]),
    case("finished", "Play on without a limit", statuses=["playing"], totals=[0, 101]),
    case("game over", "Rematch", statuses=REPLACED),
    case("locked", ("Zeno", "Undo"), hands=[FIRST]),
    case("locked", ("Zeno", "/hand 5 0 6"), hands=[FIRST]),
    case("locked", ("Bruno", "Undo"), hands=[]),
    case("locked", "Undo", hands=[]),
]
MENUS = [
    case("more", "Sheet", says="40"),
    case("more", "Chart", file=".png"),
    case("more", "Fix a hand", shows="1"),
    case("more", "Rules", says="101"),
    case("more", "Join", shows="guest"),
    case("more", "Leave", "Carla", "/hand 0 7", totals=[0, 32, 40]),
    case("more", "Dealer", "Carla", dealer="Carla", seats=THREE),
    case("more", "End here", shows="Yes", statuses=["playing"]),
    case("more", "History", shows="1"),
    case("more", "Leaderboard", shows="Today"),
    case("join", "Elena", seats=[*THREE, "Elena"]),
    case("join", ("Zeno", "I'm playing"), seats=[*THREE, "Zeno"]),
    case("join", "A guest", "answer: Mario", seats=[*THREE, "Mario"]),
    case("leave", "Bruno", "/hand 0 7", totals=[0, 25, 47]),
    case("dealer", "Carla", dealer="Carla"),
    case("me", "Bruno", "/hand Anna 0 me 5 Carla 6", hands=[[0, 5, 6]]),
    case("fix list", "Earlier", "2", "Delete the hand", totals=[0, 53]),
    case("fix list", "9", "Delete the hand", totals=[0, 46]),
    case("history", "7", says="37", file=".png"),
    case("history", "Earlier", "1", says="31"),
    case("history", "Later", "10", says="40"),
    case("imported", "History", shows="1"),
    case("imported", "Leaderboard", says="Bruno"),
    case("rules", "Joker", shows="50"),
    case("limit choices", "Out at 151", rules={"limit": 151}),
    case("in hand choices", "Closing in hand: others pay 25 more", rules={"inhand": 25}),
    case("in hand choices", "Closing in hand: 20 off for the closer", rules={"inhand": -20}),
    case("help", "How to play", says="40"),
    case("help", "Typing a hand", says="Bruno"),
    case("help topic", "Commands", says="/leaderboard"),
    case("language", "Italiano", "/help", says="/mano"),
    case("language", "/language it", "English", "/help", says="/hand"),
    case("import prompt", "Get a template", file=".csv"),
    case("stats", "Group records", says="Bruno"),
    case("leaderboard", "Today", says="Today"),
    case("leaderboard", "This month", says="month"),
    case("leaderboard", "This year", says="year"),
    case("leaderboard today", "All time", says="All time"),
]
LOBBIES = [
    case("lobby", "Start", seats=["Bruno", "Carla"], rules={"limit": 201}),
    case("lobby", "Anna", "✓ Bruno", "Start", seats=["Carla", "Anna"]),
    case("lobby", ("Zeno", "I'm playing"), "Start", seats=["Bruno", "Carla", "Zeno"]),
    case("lobby", "Same players", "Start", seats=THREE, rules={"limit": 201}),
    case("lobby", "Add guests", "answer: Pia", "Start", seats=["Bruno", "Carla", "Pia"]),
]
DRAFTS = [
    case("draft", "/hand Anna 0 Carla 40", hands=[FIRST]),
    case("draft", "Carla closed", "/hand Anna 7", hands=[[7, 25, 0]]),
    case("draft", "Use the pad", says="25", shows="Carla"),
    case("draft", "edit: /hand Bruno 26", "/hand Anna 0 Carla 4", totals=[0, 26, 4], only=TELEGRAM),
    case("whole draft", "Record the hand", hands=[[0, 25]]),
    case("discarded draft", "Undo", hands=[]),
    case("refused", "edit: /hand 0 25 40", hands=[FIRST]),
]
PADS = [
    case("pad closer", "Bruno", "5", "6", hands=[SECOND], only=TELEGRAM),
    case("pad closer", "Bruno", "answer: 5|6", hands=[SECOND], only=DISCORD),
    case("pad closer", "Nobody", "2", "3", "4", hands=[[2, 3, 4]], only=TELEGRAM),
    case("pad closer", "Nobody", "answer: 2|3|4", hands=[[2, 3, 4]], only=DISCORD),
    case("pad closer", "Keys, not a form", "Bruno", shows="Done", only=DISCORD),
    case("pad closer", "Closed in hand", "/hand Anna 0", "/hand Bruno 5 Carla 6", totals=DOUBLED),
    case("pad in hand", "Anna", "/hand Bruno 5 Carla 6", totals=DOUBLED),
    case("pad in hand", "✓ Closed in hand", "Anna", "/hand Bruno 5 Carla 6", totals=[0, 5, 6]),
    case("pad offers", "Carla re-enters", totals=[0, 25, 25]),
    case("pad offers", "Carla stays out", "/reenter Carla", totals=[0, 25, 101]),
    case("pad numbers", "25", "/hand Carla 40", hands=[FIRST], only=TELEGRAM),
    case("pad numbers", "answer: 25", "/hand Carla 40", hands=[FIRST], only=TELEGRAM),
    case("pad numbers", ("Carla", "answer: 9"), shows="Bruno 9", hands=[], only=TELEGRAM),
    case("pad numbers", "41+", "57", "/hand Carla 6", totals=[0, 57, 6], only=TELEGRAM),
    case("pad numbers", "More…", "+10", "Done", "/hand Carla 6", totals=[0, 10, 6], only=TELEGRAM),
    case("pad numbers", "Unopened", "/hand Carla 6", totals=[0, 100, 6]),
    case("pad numbers", "Cards", shows="K"),
    case("pad numbers", "2", "0", "Done", "/hand Carla 6", totals=[0, 20, 6], only=DISCORD),
    case("pad numbers", "Form", "answer: 25|40", hands=[FIRST], only=DISCORD),
    case("pad nobody", "/hand Bruno 7", hands=[[100, 7]]),
    case("pad high", "57", "/hand Carla 6", totals=[0, 57, 6]),
    case("pad high", "Numbers", "25", "/hand Carla 40", hands=[FIRST]),
    case("pad cards", *CARDS, "Done", totals=[0, 120]),
    case("pad digits", "2", "Done", "/hand Carla 6", totals=[0, 42, 6]),
    # Anna has tapped K, 7, +5 and -1, and Bruno an ace.
    case("pad tally", "Done", "/hand Carla 6", totals=[0, 21, 6]),
    case("pad tally", ("Bruno", "Done"), "/hand Carla 6", totals=[0, 11, 6]),
    case("pad tally", "+25", "+10", "+5", "+1", "Done", "/hand Carla 6", totals=[0, 62, 6]),
    case("pad tally", "Clear", "+10", "-1", "Done", "/hand Carla 6", totals=[0, 9, 6]),
    case("pad tally", "Sat out", "/hand Carla 6", hands=[[0, 6]]),
    case("pad tally", "Closed", "/hand Carla 6", hands=[[0, 0, 6]]),
    case("pad tally", "Closed in hand", "Done", "/hand Carla 6", totals=[0, 42, 12]),
    case("pad tally", "Change a player", shows="Carla"),
    case("pad unopened", "33", totals=[0, 66], only=TELEGRAM),
    case("pad unopened", "answer: 33", totals=[0, 66], only=TELEGRAM),
    case("pad unopened", "Did open", "33", totals=[0, 33], only=TELEGRAM),
    case("pad unopened", "3", "3", "Done", totals=[0, 66], only=DISCORD),
    case("pad unopened", "Did open", "3", "3", "Done", totals=[0, 33], only=DISCORD),
    case("pad players", "Carla", "Unopened", totals=[0, 100, 100]),
    case("pad players", "Who closed", shows="Nobody"),
    case("pad players", "Discard", "/hand Carla 6", hands=[]),
    case("pad discarded", "Next hand", shows="Nobody"),
    case("correction", "Carla", "Unopened", hands=[[0, 25, 100], SECOND]),
    case("correction", "Closed in hand", hands=[[0, 50, 80], SECOND]),
    case("correction", "Delete the hand", hands=[SECOND]),
    case("correction count", "30", hands=[[0, 30, 40], SECOND], only=TELEGRAM),
    case("correction count", "answer: 30", hands=[[0, 30, 40], SECOND], only=TELEGRAM),
    case("correction count", "3", "0", "Done", hands=[[0, 30, 40], SECOND], only=DISCORD),
]
QUESTIONS = [
    case("confirm new", "Yes, new game", seats=["Dino", "Elena"], rules={"limit": 201}),
    case("confirm new", "No", "Yes, new game", statuses=["playing"]),
    case("confirm rematch", "Yes, new game", statuses=REPLACED, rules={"limit": 201}),
    case("confirm start", "Yes, new game", statuses=REPLACED, seats=["Carla", "Bruno"]),
    case("confirm end", "Yes, end the game", statuses=["finished"]),
    case("confirm end", "No", "Yes, end the game", statuses=["playing"]),
    case("confirm leave", "Yes, end the game", winners=["Bruno"]),
    case("confirm rules", "Yes, end the game", statuses=["finished"], rules={"hands": 1}),
    case("confirm void", "Yes, void it", statuses=["abandoned", "playing"]),
    case("confirm void", ("Zeno", "Yes, void it"), statuses=["finished", "playing"]),
    case("confirm forget", "Yes, erase everything", statuses=[]),
    case("confirm forget", ("Zeno", "Yes, erase everything"), hands=[FIRST]),
    case("confirm forget", "No", "Yes, erase everything", hands=[FIRST]),
    case("same hand", "Yes, record it", hands=[FIRST, FIRST]),
    case("same hand", "No", hands=[FIRST]),
    case("near hand", "Bruno", hands=[[0, 5, 6]]),
    case("near hand", "Bruno", "edit: /hand 0 7 6", hands=[[0, 7, 6]], only=TELEGRAM),
    case("near me", ("Anna", "Carla"), hands=[[0, 5, 9]]),  # Bruno typed "me 5".
    case("near mention", "Carla", hands=[[0, 5, 9]]),  # It mentions Zeno, who sits as Bruno.
    case("near fix", "Bruno", hands=[[0, 30, 40], SECOND]),
    case("near leave", "Bruno", "/hand 0 7", totals=[0, 25, 47]),
    case("near reenter", "Carla", totals=[0, 25, 25]),
    case("near decline", "Carla", "/reenter Carla", totals=[0, 25, 101]),
    case("near dealer", "Carla", dealer="Carla"),
    case("whose score", "Bruno 9", "/hand Carla 6", hands=[[0, 9, 6]]),
    case("whose score", "Carla 9", "/hand Bruno 6", hands=[[0, 6, 9]]),
    case("rule after the end", "Apply to that game", statuses=["playing"], rules={"limit": 201}),
    case("rule after the end", "/rematch", statuses=REPLACED, rules={"limit": 201}),
    case("totals or points", "Running totals", "Import", totals=[30, 50, 71]),
    case("totals or points", "Points of each hand", "Import", totals=[84, 181, 265]),
    case("confirm import", "Import", totals=[12, 25], rules={"joker": 30}),
    case("confirm import", "No", "Import", statuses=[]),
]
PROMPTS = [
    case("guests prompt", "answer: Pia, Ugo", "Start", seats=["Bruno", "Carla", "Pia", "Ugo"]),
    case("guest prompt", "answer: Mario", seats=[*THREE, "Mario"]),
    case("import prompt", SHEET, "Import", totals=[12, 25], rules={"joker": 30}, only=TELEGRAM),
    case("closer form", "answer: 5|6", hands=[SECOND]),
    case("nobody form", "answer: 2|K Q|unopened", hands=[[2, 20, 100]]),
    case("pad form", "answer: 25|40", hands=[FIRST]),
]


def in_rounds(cases):
    """Every scene's first case, then every scene's second, and so on: a round needs one restart."""
    uses, ranked = Counter(), []
    for each in cases:
        uses[each[0]] += 1
        ranked.append((uses[each[0]], each))
    return [each for _, each in sorted(ranked, key=lambda pair: pair[0])]


def _named(place, steps, expected):
    platform, scene = place
    first = steps[0] if isinstance(steps[0], str) else ", ".join(steps[0])
    return pytest.param(platform, scene, steps, expected, id=f"{platform}: {scene}: {first}")


GROUPS = BOARDS + MENUS + LOBBIES + DRAFTS + PADS + QUESTIONS + PROMPTS
CASES = [_named(*each) for each in in_rounds(each for group in GROUPS for each in group)]


async def observe(chat, fact, wanted):
    """What the chat has for one of a case's expectations."""
    match fact:
        case "hands":
            return [[hand[p] for p in chat.totals if p in hand] for hand in chat.hands]
        case "totals":
            return list(chat.totals.values())
        case "seats":
            return list(chat.totals)
        case "statuses":
            return [game["status"] for game in chat.games]
        case "winners":
            return chat.game["winners"]
        case "rules":
            return {rule: chat.game["rules"][rule] for rule in wanted}
        case "dealer":
            async with Scorekeeper.open(chat.path, read_only=True) as keeper:
                return (await keeper.records(chat.group))[-1].game.dealer
        case "says":
            return wanted if wanted in chat.heard else chat.heard
        case "shows":
            return wanted if any(wanted in label for label in chat.labels) else chat.labels
        case "file":
            return "".join(Path(name).suffix for name, _ in chat.files)


@pytest.mark.parametrize(("platform", "scene", "steps", "expected"), CASES)
async def test_a_stored_scene_carries_on(bot, scene, steps, expected):
    chat = await bot.enter(scene)
    chat.keys = []  # So that `shows` sees only new buttons.
    for step in steps:
        await bot.do(step)
    assert {fact: await observe(chat, fact, expected[fact]) for fact in expected} == expected


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_every_stored_button_is_still_in_date(bot):
    buttons = []
    for name, scene in bot.scenes.items():
        rows = scene["messages"][-1]["buttons"]
        buttons += [(name, place) for place in range(sum(map(len, rows)))]
    for name, place in in_rounds(buttons):
        chat = await bot.enter(name)
        key = chat.keys[place]
        await chat.press(key, by=bot.scene["by"])
        assert_answered(chat, f"{name} > {key.label}")


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_an_undo_that_discarded_a_draft_takes_no_hand_too(bot):
    chat = await bot.enter("discarded draft")
    [spent] = [key for key in bot.keyboards[0] if key.label == "Undo"]
    assert ENGLISH["out-of-date"] in await chat.press(spent)
    assert len(chat.hands) == 1


async def test_the_terminal_keeps_its_numbered_choices(tmp_path):
    """The last line typed was "/hand Anna 0 Brunno 5 Carla 6", and #1 was Bruno."""
    async with hosting(tmp_path) as host:
        host.database.parent.mkdir()
        shutil.copyfile(DATABASE, host.database)
        assert (await host.call("play", stdin=b"#1\n")).status == 0
    async with Scorekeeper.open(host.database) as keeper:
        [record] = await keeper.records("terminal:local")
    assert record.game.totals == {"Anna": 0, "Bruno": 5, "Carla": 6}
