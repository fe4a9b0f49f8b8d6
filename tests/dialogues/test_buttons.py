"""Presses every kind of button that a dialogue shows, and those that each one leads to.

The whole crawl runs at the terminal. Telegram and Discord get its largest messages, its prompts,
and the few dialogues that need a second person or a platform's own pad.
"""

import getpass
import re
import sqlite3
from collections import deque
from contextlib import ExitStack, closing
from copy import copy
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from bot.adapters.terminal import plain
from bot.engine.actions import PickChoice
from bot.engine.messages import Milestone
from bot.render import svg
from tests.chats import DiscordChat, Key, TerminalChat

LOCALES = Path(__file__).parents[2] / "bot" / "i18n" / "locales"

NEW, HAND = "/new Anna Bruno Carla", "/hand 0 25 40"
SIGNATURE = 13  # Characters at the end of a button's data.
LATER = timedelta(hours=4)
USER = getpass.getuser().title()
WON = ["/new Anna Bruno", "/hand 0 101"]
TOTALS = b"Anna,Bruno,Carla\n0,25,40\n10,25,47\n22,31,47\n22,50,60\n30,50,71\n"
TEN_GAMES = b"Game,Anna,Bruno\n" + b"".join(b"%d,0,%d\n%d,5,0\n" % (n, n, n) for n in range(1, 11))
MANY_PLAYERS = b"".join(b"Anna,Guest%c\n0,5\n\n" % letter for letter in b"abcdefghijklmnopqrstu")
TOURNAMENT = "/tournament Anna Bruno Carla Dino hands=1"


def many(count):
    return " ".join(f"P{number}" for number in range(count))


# A step is a command, a button's label, a file or a wait. An admin does it, unless it is
# (name, command).
DIALOGUES = {
    "a running game": ["/new Dino Elena", NEW, HAND],
    "a new game": [NEW],
    "a wish to cancel": [NEW, "/hand cancel the game"],
    "the greeting": ["/start"],
    "a lobby": [NEW, HAND, "/new", "Carla", "Bruno"],
    "an offer": [NEW, "/hand 0 25 101"],
    "two offers": ["/new Anna Bruno Carla Dino", "/hand 0 25 101 101", "/reenter"],
    "a first unopened player": [NEW, "/hand Anna 0 Bruno 25 Carla unopened"],
    "an unopened player's count": [
        f"{NEW} unopened=double",
        "/hand Anna 0 Bruno unopened",
        "/hand",
    ],
    "an odd hand": [NEW, "/hand 0 1 5"],
    "an odd hand in parts": [NEW, "/hand Bruno 400", "/hand Anna 0 Carla 5"],
    "a repeat": [NEW, HAND, HAND],
    "a draft": [NEW, "/hand Bruno 25"],
    "a draft made whole by a leaver": [NEW, "/hand Anna 0 Bruno 25", "/leave Carla"],
    "a finished game": WON,
    "a rule changed after the end": [*WON, "/rules limit=201"],
    "many hands": ["/new Anna Bruno", *(f"/hand 0 {n}" for n in range(2, 11)), "/fix"],
    "many games": [TEN_GAMES, "Import", "/history"],
    "debts": ["/new Anna Bruno Carla stake=2", "/hand 0 101 102", "/settle"],
    "the rules": ["/rules"],
    "the help": ["/help"],
    "the languages": ["/language"],
    "choosing a seat": [NEW, "/me"],
    "a player's record": [*WON, "/stats Anna"],
    "the leaderboard": [*WON, "/leaderboard"],
    "a long ranking": [MANY_PLAYERS, "Import", "/leaderboard"],
    "a season": ["/season Winter", *WON, "/season"],
    "a league": ["/season Winter points=3,1", *WON, "/leaderboard", "By wins"],
    "confirming a season": ["/season Winter", "/season Spring"],
    "an import with no file": ["/import"],
    "an import of running totals": [TOTALS],
    "confirming a new game": [NEW, HAND, "/new Dino Elena"],
    "confirming a rematch": [NEW, HAND, "/rematch"],
    "confirming a leaver": ["/new Anna Bruno", "/hand 0 5", "/leave Anna"],
    "confirming a rule": [NEW, HAND, "/rules hands=1"],
    "confirming a void": [*WON, "/cancel 1"],
    "confirming an erasure": [NEW, "/forget"],
    "a near miss in a hand": [NEW, "/hand Anna 0 Brunno 5 Carla 6"],
    "a near miss in a correction": [NEW, HAND, "/fix 1 Brunno 5"],
    "a near miss in a name": [NEW, "/leave Brunno"],
    "a final game": [*WON, LATER, "/undo"],
    "an old draft": [NEW, "/hand Bruno 25", LATER, "/hand Carla 5"],
    "a past game": [*WON, "/rematch", "/sheet 1"],
    "an undone hand": [NEW, HAND, "/undo", "/hand 5 0 7", "/sheet 1"],
    "a void game": [*WON, "/cancel", "/sheet 1"],
    "other readings of the names": [*WON, "/new Anna brun Zio Dino"],
    "a namesake": [f"/new {USER} Bruno", "/hand 0 101", "/new me Bruno"],
    "a merge": [*WON, "/new Dino Bruno", "/rename Dino Anna"],
    "the players": [*WON, "/me Anna", "/players"],
    "a retired player": [*WON, "/players Anna", "Retire", "/players Anna"],
    "an author who may be a player": [f"/new {USER} Rossi, Bruno", f"/forget {USER} Rossi"],
    "privacy": [NEW, "/me Anna", "/privacy"],
    "a nickname": [NEW, "/hand Anna 0 Peppe 5 Carla 6", "Bruno", "/stats Bruno"],
    "a game put aside": [NEW, HAND, "/new Anna Bruno", "Put it aside, new game", "/hand 0 101"],
    "a pot": ["/new Anna Bruno stake=2", "/hand 0 101"],
    "a lobby of four": [f"{NEW} Dino", HAND + " 5", "/new", "Same players"],
    "a game replaced before its first hand": [NEW, "/new Dino Elena"],
    "two tables": [NEW, "/new Dino Elena table=2", "More…", "Next page"],
    "the question of which table": [NEW, "/new Dino Elena table=2", "/hand"],
    "a lobby of six": [f"/new {many(6)}", "/new", "Same players"],
    "signing up": [f"/new {many(12)}", "/new", "Same players", "Tournament", "I'm playing"],
    "signing up for a knockout": ["/tournament knockout"],
    "signing up for a league": ["/tournament league"],
    "a sign-up called off": ["/tournament", "I'm playing", "/tournament end"],
    "a draw": [f"/tournament me {many(33)} seats=2"],
    "a tournament's screens": [TOURNAMENT, "/screen"],
    "a round that is over": [TOURNAMENT, HAND + " 5", "/tournament"],
    "a tournament that is over": [TOURNAMENT, "/tournament end", "Yes, end it"],
    "a draw undone": [TOURNAMENT, "/undo"],
    "an organiser's desk": [
        f"/tournament {many(8)} minutes=30 fee=5",
        "/tournament skip P1",
        "Organise…",
    ],
    "a tie": [f"{TOURNAMENT} rounds=1 fee=5 prizes=50,50", "/hand 0 5 5 9"],
    "no game": [HAND],
    "a hand after the end": [*WON, "/hand 0 5"],
    "a score for someone who is out": [NEW, "/hand 0 25 101", "/hand Anna 0 Bruno 5 Carla 6"],
    "one number too many": [NEW, "/hand 0 25 101", "/hand 0 5 6"],
}
# The terminal has one person, who is an admin, and its messages never change.
IN_A_GROUP = {
    "a final game, for a stranger": [*WON, LATER, ("Zeno", "/undo")],
    "a second undo": [NEW, HAND, ("Anna", "/undo"), "/undo"],
    "the same hand from two people": [NEW, ("Anna", HAND), HAND],
    "a link to confirm": [*WON, LATER, ("Zeno", "/me Anna")],
    "an admin who may be a player": ["/new Admin Rossi, Bruno", "/forget Admin Rossi"],
    "a merge of two accounts": [
        *WON,
        "/me Anna",
        "/new Dino Bruno",
        ("Zeno", "/me Dino"),
        "/rename Dino Anna",
    ],
    "erasing what is not one's own": [*WON, LATER, "/me Anna", "/forget me"],
    "a menu": [NEW, "More…"],
    "a sheet": [NEW, HAND, "/sheet"],
    "a pad": [NEW, "Next hand"],
    "a pad with its closer": [NEW, "/hand Anna closed", "/hand"],
    "an import with no file": ["/import"],
}
NOT_AT_THE_TERMINAL = {f"button-{key}" for key in ("approve", "board", "text", "undo-again")}
NOT_AT_THE_TERMINAL |= {"button-confirm-link", "button-erase-too"}
ON_DISCORD = {"button-use-keys", "button-form", "button-paste"}
# These need a lost answer, two forms open at once, or plain words. Their own tests press them.
PRESSED_ELSEWHERE = {"button-standings", "button-once-more", "button-keep-first", "button-use-new"}


def messages(language):
    """The first line of each message in a language's locale files, by its id."""
    text = "\n".join(file.read_text("utf-8") for file in (LOCALES / language).glob("*.ftl"))
    return dict(re.findall(r"^([\w-]+) =\s*(.+)", text, re.MULTILINE))


ENGLISH = messages("en")
FAILURES = [said[key] for said in (ENGLISH, messages("it")) for key in ("out-of-date", "sorry")]


def kind_of(label):
    """The label without its player, number or card, which do not change what a button does."""
    label = re.sub(r"Anna|Bruno|Carla|Dino|Elena|Admin|Ospite|P\d+|Guest\w", "<player>", label)
    return re.sub(r"[-+]?\d+|^[AJQK🃏]$", "<number>", label)


def unpressed(labels):
    """The ids of the `button-*` messages that match none of these labels."""
    patterns = {
        key: ".+".join(map(re.escape, re.split(r"\{.*?\}", text)))
        for key, text in ENGLISH.items()
        if key.startswith("button-") and key not in PRESSED_ELSEWHERE
    }
    assert patterns
    return {key for key, p in patterns.items() if not any(re.fullmatch(p, x) for x in labels)}


def kind_of_action(key):
    """The action's name on the wire, or for a stored choice the kind of its label."""
    wire = re.match("[a-z-]+", re.sub("#[0-9a-f]+$", "", key.data)[:-SIGNATURE])[0]
    return kind_of(key.label) if wire == PickChoice.wire else wire


@dataclass
class Press:
    """A button to press, with the database and its message as they were when it was shown."""

    steps: list  # Those that lead to it, and its label.
    key: Key
    database: sqlite3.Connection
    message: object
    ahead: timedelta


class Crawler:
    """Presses each action once under each of its labels, and once on each kind of screen."""

    def __init__(self, chat):
        self.chat = chat
        self.waiting = deque()
        self.seen = set()
        self.pressed = set()
        self.replies = []
        self.prompts = {}  # The steps that lead to each, by the kind of its question.

    async def crawl(self, dialogues, follow=lambda reply, is_first: True):
        """`follow` says whether to press a reply's buttons: a dialogue's own, or a later one's."""
        chat, handle = self.chat, self.chat.conversation.handle

        async def recorded(*arguments, **named):
            async for reply in handle(*arguments, **named):
                self.replies.append(reply)
                yield reply

        with ExitStack() as self.closing:
            self.closing.enter_context(patch.object(chat.conversation, "handle", recorded))
            self.file = self.closing.enter_context(closing(sqlite3.connect(chat.path)))
            self.file.execute("PRAGMA synchronous = OFF")
            empty = self._snapshot()
            for steps in dialogues:
                await self._restore(empty, timedelta())
                for step in steps:
                    await self._do(step)
                await self._answer(steps)
                if follow(self.replies[-1], True):
                    self._collect(steps)
            while self.waiting:
                press = self.waiting.popleft()
                await self._restore(press.database, press.ahead)
                if press.message:  # An earlier press may have edited it.
                    vars(press.key.message).update(vars(press.message))
                await chat._press(press.key, "Admin")  # Without reading the games back.
                self.pressed.add(press.key.label)
                await self._answer(press.steps)
                if follow(self.replies[-1], False):
                    self._collect(press.steps)

    def _snapshot(self):
        snapshot = self.closing.enter_context(closing(sqlite3.connect(":memory:")))
        self.file.backup(snapshot)
        return snapshot

    async def _restore(self, database, ahead):
        """Under the running bot, which is far quicker than a restart."""
        self.chat.keys, self.chat.ahead = [], ahead
        # The copy blocks the event loop, so it would wait for ever for a transaction of the bot's.
        async with self.chat.keeper.database._between_transactions():
            database.backup(self.file)

    async def _do(self, step):
        chat = self.chat
        by, step = step if isinstance(step, tuple) else ("Admin", step)
        if isinstance(step, bytes):
            await chat.send_file("sheet.csv", step, by=by)
        elif isinstance(step, timedelta):
            chat.ahead += step
        elif step.startswith("/"):
            await chat._say(step, by)
        else:
            await chat.press(step, by=by)

    async def _answer(self, steps):
        """Checks the bot's answer to the last step, and answers in turn if that is a question."""
        chat, reply = self.chat, self.replies[-1]
        self._assert_answered(steps)
        if reply.form:
            labels = chat.exchange.modal.labels
            await chat.answer(
                *("7" if kind_of(x) == "<player>" else "Ospite" for x in labels), by="Admin"
            )
        elif reply.prompt:
            self.prompts.setdefault(re.match("[a-z-]+", reply.question)[0], steps)
            await chat.answer("Ospite", by="Admin")
        self._assert_answered(steps)

    def _assert_answered(self, steps):
        """There was an answer, and it was neither "out of date" nor an apology."""
        chat = self.chat
        has_form = isinstance(chat, DiscordChat) and chat.exchange.modal
        assert chat.heard.strip() or chat.files or has_form, f"No answer to {steps}"
        assert not any(failure in chat.heard for failure in FAILURES), f"{steps}: {chat.heard}"

    def _collect(self, steps):
        chat, database = self.chat, None
        actions = frozenset(map(kind_of_action, chat.keys))
        # Lists of names and yes-or-no questions look alike, so they go by what led to them.
        is_plain = len({kind_of(label) for label in chat.labels}) <= 2
        screen = actions, kind_of(str(steps[-1])) if is_plain else ""
        if not isinstance(chat, TerminalChat):  # There, once for each kind of button is enough.
            screen = None
        for key in chat.keys:
            # Telegram's limit, with room for the id of a table other than the chat's first.
            assert len(re.sub("#[0-9a-f]+$", "", key.data)) + len("#ffffff") <= 64, key
            action = kind_of_action(key)
            if new := {(action, screen), (action, kind_of(key.label))} - self.seen:
                self.seen |= new
                database = database or self._snapshot()
                press = Press([*steps, key.label], key, database, copy(key.message), chat.ahead)
                self.waiting.append(press)


def largest(replies):
    """The replies that come closest to each kind of limit that a platform has."""

    # The pad is left out, as each platform has its own.
    replies = [
        r for r in replies if not any(row[0].data.startswith("k-") for row in r.buttons if row)
    ]

    def labels(reply):
        return [button.label for row in reply.buttons for button in row]

    measures = (
        lambda reply: len("\n".join(plain(reply.blocks))),
        lambda reply: len(reply.toast),
        lambda reply: len(labels(reply)),
        lambda reply: len(reply.buttons),
        lambda reply: max(map(len, reply.buttons), default=0),
        lambda reply: max(map(len, labels(reply)), default=0),
        lambda reply: len("\n".join(plain(reply.blocks))) * reply.is_caption,
    )
    return [max(replies, key=measure) for measure in measures]


async def assert_delivered(chat, reply):
    """The platform's fake takes a reply that was made at the terminal, with all of its buttons."""

    async def replay(*_, **__):
        yield replace(reply, table_id=1, announces=0, milestone=Milestone.NONE)

    chat.keys = []
    with patch.object(chat.conversation, "handle", replay):
        await chat.say("/standings")
    assert not chat.fake.violations
    assert len(chat.keys) == sum(not button.is_link for row in reply.buttons for button in row)


async def test_every_button_works_and_fits_each_platform(terminal, tg, dc):
    crawler = Crawler(terminal)
    with patch.object(svg, "to_png", lambda _: b""):  # Pictures are drawn, but not rasterised.
        await crawler.crawl(DIALOGUES.values())
    missed = unpressed(crawler.pressed) - NOT_AT_THE_TERMINAL - ON_DISCORD
    assert not missed, "Add a dialogue that shows these buttons"
    await Crawler(dc).crawl(crawler.prompts.values(), lambda *_: False)  # There they are forms.
    for chat in (tg, dc):
        await chat.say(NEW)
        for reply in largest(crawler.replies):
            await assert_delivered(chat, reply)


@pytest.mark.every_platform
async def test_the_buttons_of_a_group_work(group):
    crawler, is_discord = Crawler(group), isinstance(group, DiscordChat)
    await crawler.crawl(
        IN_A_GROUP.values(), lambda reply, is_first: is_first or reply.role == "draft"
    )
    expected = {"button-approve", *ON_DISCORD} if is_discord else NOT_AT_THE_TERMINAL
    assert unpressed(crawler.pressed) & expected == set()
