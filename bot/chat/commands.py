"""Every command, declared once. Dispatch, /help and both platforms' menus come from here.

A command's description is the message `command-<name>`; what follows it is `usage-<name>`.
"""

import re
from dataclasses import dataclass

from bot.chat.handlers import (
    editing,
    fixing,
    games,
    hands,
    history,
    house,
    keys,
    lobby,
    manual,
    pad,
    seating,
    statistics,
    transfer,
)
from bot.chat.turn import Handler


@dataclass(frozen=True, slots=True)
class Action:
    name: str
    handler: Handler
    italian: str = ""  # Buttons' own actions have none, and cannot be typed.
    changes: bool = True  # So a locked table guards it.
    rereads: bool = False  # Its whole text is what a clarifying button rewrites.
    private: bool = False  # Its answer is for the sender alone, where a platform can do that.
    takes_file: bool = False
    suggests: bool = False  # Names and rules are completed as they are typed.

    def name_in(self, language: str) -> str:
        return self.italian if language == "it" else self.name


COMMANDS = (
    Action("new", games.new, "nuova", suggests=True),
    Action("hand", hands.hand, "mano", rereads=True, suggests=True),
    Action("standings", history.standings, "classifica", changes=False),
    Action("undo", games.undo, "annulla"),
    Action("redo", games.redo, "ripristina"),
    Action("fix", fixing.fix, "correggi", rereads=True, suggests=True),
    Action("reenter", seating.reenter, "rientro", rereads=True, suggests=True),
    Action("decline", seating.decline, "rinuncia", rereads=True, suggests=True),
    Action("join", seating.join, "entra", suggests=True),
    Action("leave", seating.leave, "ritira", rereads=True, suggests=True),
    Action("me", seating.link, "sono", suggests=True),
    Action("rename", seating.rename, "rinomina", suggests=True),
    Action("seats", seating.seats, "posti", suggests=True),
    Action("dealer", seating.dealer, "mazziere", rereads=True, suggests=True),
    Action("end", games.end, "fine"),
    Action("cancel", games.cancel, "elimina_partita"),
    Action("rematch", games.rematch, "rivincita"),
    Action("rules", house.rules, "regole", changes=False, suggests=True),
    Action("count", manual.count, "conta", changes=False),
    Action("open", manual.check_opening, "apertura", changes=False, private=True),
    Action("sheet", history.sheet, "foglio", changes=False),
    Action("chart", history.chart, "grafico", changes=False),
    Action("history", history.history, "storico", changes=False),
    Action("stats", statistics.stats, "statistiche", changes=False, suggests=True),
    Action("leaderboard", statistics.leaderboard, "albo", changes=False),
    Action("export", transfer.export, "esporta", changes=False),
    Action("import", transfer.offer_import, "importa", takes_file=True),
    Action("language", keys.language, "lingua"),
    Action("lock", keys.lock, "blocca"),
    Action("unlock", keys.unlock, "sblocca"),
    Action("forget", keys.forget, "cancella_dati"),
    Action("help", manual.manual, "aiuto", changes=False),
    Action("start", manual.start, "start", changes=False),
)
_BUTTONS = (
    Action("lobby", lobby.tap),
    Action("guests", lobby.add_guests),
    Action("pad", pad.tap),
    Action("closed", hands.closed),
    Action("record", hands.record_draft),
    Action("edit", editing.edit, changes=False),  # It checks the lock once there is a change.
    Action("more", history.more, changes=False),
    Action("pick", seating.pick),
    Action("stop", games.ask_to_end),
    Action("choose", house.choose, changes=False),
    Action("apply", house.apply),
    Action("game", history.past_game, changes=False),
    Action("preview", transfer.preview),
    Action("bring", transfer.bring_in),
    Action("template", transfer.template, changes=False),
)
ACTIONS = {action.name: action for action in (*COMMANDS, *_BUTTONS)}
_ALIASES = {"punti": ACTIONS["standings"]}
_BY_NAME = {name: c for c in COMMANDS for name in (c.name, c.italian)} | _ALIASES


def find_command(name: str) -> Action | None:
    return _BY_NAME.get(name.lower())


def split_command(text: str) -> tuple[str, str, str]:
    """The command, the bot that it names, and the rest. Plain text has only the rest."""
    found = re.match(r"\s*/([^\W\d]\w*)(?:@(\w+))?[:,]?(.*)", text, re.DOTALL)
    return (found[1], found[2] or "", found[3]) if found else ("", "", text)
