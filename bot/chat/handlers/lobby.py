"""Gathering the players for a game by taps. Seats follow the order of tapping."""

from bot.chat import draft, people
from bot.chat.memory import Lobby
from bot.chat.messages import Block, Bold, Button, Reply, rows
from bot.chat.turn import Turn
from bot.i18n import Refused, escape_name
from bot.parsing.options import only_options
from core import moves
from core.errors import TooManyPlayers
from core.game import MAX_PLAYERS

_KNOWN = 15


async def show(turn: Turn, options: str) -> Reply:
    lobby = Lobby(players=[], options=options, serial=turn.memory.next_serial())
    # A second tap on "New game" must not clear what the first has gathered.
    if turn.incoming.tap:
        lobby = turn.pending.get("lobby", lobby)
    turn.pending["lobby"] = lobby
    return await _shown(turn, lobby)


def close(turn: Turn) -> None:
    draft.discard(turn)
    turn.pending.pop("lobby", None)


def ask_to_replace(turn: Turn, action: str, text: str) -> Reply | None:
    if turn.confirmed or not (turn.table.running and turn.game.hands):
        return None
    question = turn.say("confirm-new", count=len(turn.game.hands))
    return turn.confirm([question], "replace", action, text)


async def tap(turn: Turn, text: str) -> Reply | None:
    serial, key, *rest = text.split()
    lobby = turn.pending.get("lobby")
    if not lobby or lobby["serial"] != int(serial):
        raise Refused("out-of-date")
    turn.replaces = True
    match key:
        case "seat":
            await _seat(turn, lobby, await people.newcomer(turn, rest[0] if rest else ""))
        case "unseat":
            lobby["players"] = [p for p in lobby["players"] if f"#{p}" != rest[0]]
        case "same":
            lobby["players"] = [
                turn.roster.id(p) for p in turn.game.seats if p not in turn.game.left
            ]
        case "guests":
            return turn.prompt("guests", "guests")
        case "start":
            rules = only_options(lobby["options"]).applied_to(await turn.table.group.rules())
            started = moves.start(_seated(turn, lobby), rules)
            if question := ask_to_replace(turn, "lobby", text):
                return question
            await turn.table.start(started.players, rules)
            close(turn)
            return None
    return await _shown(turn, lobby)


async def add_guests(turn: Turn, text: str) -> Reply:
    lobby = turn.pending.get("lobby")
    if not lobby:
        raise Refused("out-of-date")
    for name in people.split_new(text):
        await _seat(turn, lobby, await people.newcomer(turn, name))
    turn.replaces = bool(turn.incoming.tap)
    return await _shown(turn, lobby)


async def _seat(turn: Turn, lobby: Lobby, name: str) -> None:
    player = turn.roster.id(await turn.roster.enrol(name))
    if player not in lobby["players"]:
        lobby["players"].append(player)
    if len(lobby["players"]) > MAX_PLAYERS:
        raise TooManyPlayers(MAX_PLAYERS)


def _seated(turn: Turn, lobby: Lobby) -> list[str]:
    return list(dict.fromkeys(map(turn.roster.name, lobby["players"])))


async def _shown(turn: Turn, lobby: Lobby) -> Reply:
    say, seated = turn.say, _seated(turn, lobby)

    def key(label: str, argument: str) -> Button:
        return Button(label, "lobby", f"{lobby['serial']} {argument}", "always")

    # Names keep their places as they are ticked, so that a finger finds the one it aimed at.
    known = await turn.roster.recent(_KNOWN)
    guests = [player for player in seated if player not in known]
    names = [
        key(f"✓ {p}", f"unseat {turn.token(p)}") if p in seated else key(p, f"seat {turn.token(p)}")
        for p in known[: _KNOWN - len(guests)] + guests
    ]
    adding = [key(say("button-playing"), "seat"), key(say("button-guests"), "guests")]
    ending = [key(say("button-same"), "same")] if turn.table.latest else []
    body: list[Block] = [Bold(say("lobby-title"))]
    body += [f"{n}. {escape_name(player)}" for n, player in enumerate(seated, 1)] or [
        say("lobby-empty")
    ]
    return Reply(body, [*rows(names, 3), adding, [*ending, key(say("button-start"), "start")]])
