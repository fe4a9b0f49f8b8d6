"""Presses every kind of button that a dialogue shows, and those that each one leads to."""

import getpass
import re
from collections import deque
from copy import copy
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from tests.chats import DiscordChat, Key, TelegramChat

LOCALES = Path(__file__).parents[2] / "bot" / "i18n" / "locales"

NEW, HAND = "/new Anna Bruno Carla", "/hand 0 25 40"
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
    "the same hand from two people": [NEW, ("Anna", HAND), HAND],
    "a near miss in a hand": [NEW, "/hand Anna 0 Brunno 5 Carla 6"],
    "a near miss in a correction": [NEW, HAND, "/fix 1 Brunno 5"],
    "a near miss in a name": [NEW, "/leave Brunno"],
    "a final game": [*WON, LATER, "/undo"],
    "a final game, for a stranger": [*WON, LATER, ("Zeno", "/undo")],
    "a second undo": [NEW, HAND, ("Anna", "/undo"), "/undo"],
    "an old draft": [NEW, "/hand Bruno 25", LATER, "/hand Carla 5"],
    "a past game": [*WON, "/rematch", "/sheet 1"],
    "an undone hand": [NEW, HAND, "/undo", "/hand 5 0 7", "/sheet 1"],
    "a void game": [*WON, "/cancel", "/sheet 1"],
    "other readings of the names": [*WON, "/new Anna brun Zio Dino"],
    "a namesake": ["/new Admin Bruno", "/hand 0 101", "/new me Bruno"],
    "a namesake at the terminal": [f"/new {USER} Bruno", "/hand 0 101", "/new me Bruno"],
    "a merge": [*WON, "/new Dino Bruno", "/rename Dino Anna"],
    "a merge of two accounts": [
        *WON,
        "/me Anna",
        "/new Dino Bruno",
        ("Zeno", "/me Dino"),
        "/rename Dino Anna",
    ],
    "the players": [*WON, "/me Anna", "/players"],
    "a retired player": [*WON, "/players Anna", "Retire", "/players Anna"],
    "a link to confirm": [*WON, LATER, ("Zeno", "/me Anna")],
    "erasing what is not one's own": [*WON, LATER, "/me Anna", "/forget me"],
    "an author who may be a player": [f"/new {USER} Rossi, Bruno", f"/forget {USER} Rossi"],
    "an admin who may be a player": ["/new Admin Rossi, Bruno", "/forget Admin Rossi"],
    "privacy": [NEW, "/me Anna", "/privacy"],
    "a nickname": [NEW, "/hand Anna 0 Peppe 5 Carla 6", "Bruno", "/stats Bruno"],
    "a pot": ["/new Anna Bruno stake=2", "/hand 0 101"],
    "a lobby of four": [f"{NEW} Dino", HAND + " 5", "/new", "Same players"],
    "a game replaced before its first hand": [NEW, "/new Dino Elena"],
    "two tables": [NEW, "/new Dino Elena table=2", "More…"],
    "the question of which table": [NEW, "/new Dino Elena table=2", "/hand"],
    "a lobby of six": [f"/new {many(6)}", "/new", "Same players"],
    "signing up": [f"/new {many(12)}", "/new", "Same players", "Tournament", "I'm playing"],
    "signing up for a knockout": ["/tournament knockout"],
    "signing up for a league": ["/tournament league"],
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
# These need forms or a second person, and the terminal has neither.
NOT_AT_THE_TERMINAL = {
    f"button-{key}" for key in ("use-keys", "form", "approve", "merge", "board", "paste")
}
NOT_AT_THE_TERMINAL |= {"button-undo-again"}
NOT_AT_THE_TERMINAL |= {"button-confirm-link", "button-erase-too"}  # Its one person is an admin.
# These need a lost answer, two forms open at once, or plain words. Their own tests press them.
PRESSED_ELSEWHERE = {"button-standings", "button-once-more", "button-keep-first", "button-use-new"}


def messages(language):
    """The first line of each message in a language's locale files, by its id."""
    text = "\n".join(file.read_text("utf-8") for file in (LOCALES / language).glob("*.ftl"))
    return dict(re.findall(r"^([\w-]+) =\s*(.+)", text, re.MULTILINE))


ENGLISH = messages("en")
FAILURES = [said[key] for said in (ENGLISH, messages("it")) for key in ("out-of-date", "sorry")]


def assert_answered(chat, what):
    """The last tap got an answer, and it was neither "out of date" nor an apology."""
    assert chat.heard.strip() or chat.files or open_form(chat), f"No answer to {what}"
    assert not any(failure in chat.heard for failure in FAILURES), f"{what}: {chat.heard}"


def open_form(chat):
    return chat.exchange.modal if isinstance(chat, DiscordChat) else None


def open_prompt(chat):
    last = chat.fake.messages[chat.id][-1] if isinstance(chat, TelegramChat) else None
    return last if last and last.force_reply else None


def kind_of(label):
    """The label without its player, number or card, which do not change what a button does."""
    label = re.sub(r"Anna|Bruno|Carla|Dino|Elena|Admin|Ospite", "<player>", label)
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


@dataclass
class Press:
    """A button to press, with the database and its message as they were when it was shown."""

    trail: list[str]
    key: Key
    database: bytes
    message: object
    ahead: timedelta


class Crawler:
    """Presses each kind of button once, or with `every_screen` once on each kind of screen."""

    def __init__(self, chat, *, every_screen):
        self.chat, self.every_screen = chat, every_screen
        self.waiting = deque()
        self.seen = set()

    async def crawl(self):
        """Returns the labels that were pressed."""
        chat, pressed = self.chat, set()
        await chat.stop()
        empty = chat.path.read_bytes()
        for name, steps in DIALOGUES.items():
            chat.ahead = timedelta()
            await self._start_from(empty)
            for step in steps:
                await self._do(step)
            await self._stop_and_collect([name])
        while self.waiting:
            press = self.waiting.popleft()
            chat.ahead = press.ahead
            await self._start_from(press.database)
            await self._press(press)
            pressed.add(press.key.label)
            await self._stop_and_collect(press.trail)
        return pressed

    async def _start_from(self, database):
        self.chat.path.write_bytes(database)
        await self.chat.start()
        self.chat.keys = []

    async def _do(self, step):
        chat = self.chat
        by, step = step if isinstance(step, tuple) else ("Admin", step)
        if isinstance(step, bytes):
            await chat.send_file("sheet.csv", step, by=by)
        elif isinstance(step, timedelta):
            chat.ahead += step
        elif step.startswith("/"):
            await chat.say(step, by=by)
        else:
            await chat.press(step, by=by)

    async def _press(self, press):
        chat, key, what = self.chat, press.key, " > ".join(press.trail)
        if key.message:  # An earlier press may have edited it.
            vars(key.message).update(vars(press.message))
        prompt = open_prompt(chat)
        await chat.press(key, by="Admin")
        assert_answered(chat, what)
        if form := open_form(chat):
            values = ["7" if kind_of(label) == "<player>" else "Ospite" for label in form.labels]
        elif open_prompt(chat) not in (None, prompt):
            values = ["Ospite"]
        else:
            values = []
        if values:
            await chat.answer(*values, by="Admin")
            assert_answered(chat, f"{what} > {values}")

    async def _stop_and_collect(self, trail):
        chat = self.chat
        await chat.stop()  # This leaves the whole database in its one file.
        database = chat.path.read_bytes()
        for key in chat.keys:
            # Telegram's limit, with room for the id of a table other than the chat's first.
            assert len(re.sub("#[0-9a-f]+$", "", key.data)) + len("#ffffff") <= 64, key
            identity = self._screen(trail, key), kind_of(key.label)
            if identity not in self.seen:
                self.seen.add(identity)
                self.waiting.append(
                    Press([*trail, key.label], key, database, copy(key.message), chat.ahead)
                )

    def _screen(self, trail, key):
        kinds = frozenset(kind_of(label.removeprefix("✓ ")) for label in self.chat.labels)
        # Lists of names and yes-or-no questions look alike, so they go by what led to them.
        screen = kinds, kind_of(trail[-1]) if len(kinds) <= 2 else ""
        bare = kind_of(key.label) in ("<player>", "<number>")
        return screen if self.every_screen or bare else None


async def test_every_button_works_at_the_terminal(terminal):
    pressed = await Crawler(terminal, every_screen=True).crawl()
    assert unpressed(pressed) <= NOT_AT_THE_TERMINAL, "Add a dialogue that shows these buttons"


async def test_every_button_works_on_telegram(tg):
    pressed = await Crawler(tg, every_screen=False).crawl()
    assert not unpressed(pressed) & {"button-page-high", "button-guests", "button-again"}


async def test_every_button_works_on_discord(dc):
    pressed = await Crawler(dc, every_screen=False).crawl()
    assert not unpressed(pressed) & NOT_AT_THE_TERMINAL
