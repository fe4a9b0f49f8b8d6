"""The lobby: choosing a game's players by tapping. Seats follow the order of the taps."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from bot.engine import (
    Action,
    Ask,
    Button,
    Context,
    Effects,
    OpenForm,
    PeoplePicker,
    PlayerId,
    Question,
    Replace,
    Router,
    Save,
    in_rows,
    people,
)
from bot.engine.people import Claim, Newcomer, may_claim
from bot.engine.state import TournamentGames
from bot.features.games import actions, aside
from bot.features.games.starting import Lobby, begin
from bot.i18n import Refused, escape_name
from bot.parsing.options import only_options
from bot.render.blocks import Block, Bold
from core import Pair
from core.errors import TooManyPlayers
from core.game.names import valid_names
from core.game.pairs import seats_by_player
from core.game.state import MAX_PLAYERS

_NAMES_SHOWN = 15
_TOURNAMENT_FROM = 6  # Players, in a group that has held one. Others must fill the table.

router = Router()


class TakeSeats(Action, wire="seat"):
    serial: int | None  # None for whichever lobby is open.
    players: tuple[Newcomer, ...] = ()  # Empty asks for their names.
    claim: Claim | None = None


class Reseat(Action, wire="unseat"):
    serial: int
    # A seat that is left, the last game's players, a pair of each two in turn, or no pairs.
    how: PlayerId | Literal["same", "pair-up", "split-pairs"]


class GuestNames(Question, wire="guests"):
    serial: int | None = None


@router.on(actions.OpenLobby, touches="start")
async def open_lobby(context: Context, action: actions.OpenLobby) -> Effects:
    lobby = context.state.get(Lobby)
    if lobby is None or action.options is not None:
        lobby = Lobby([], str(action.options or ""), context.serial)
    return await _seat(context, lobby, _seated(context, lobby))


@router.on(TakeSeats, touches=("start", may_claim))
async def take_seats(context: Context, action: TakeSeats) -> Effects:
    lobby = current_lobby(context, action.serial)
    if not action.players:
        return ask_for_guests(context, GuestNames())
    if who := await people.ask_before_seating(context, action):
        return who
    seats = _seated(context, lobby)
    for newcomer in action.players:
        name = await people.name_of(context, newcomer, action.claim)
        seats.append(await context.roster.enrol(name))
        if len(set(seats)) > MAX_PLAYERS:
            raise TooManyPlayers(MAX_PLAYERS)
    valid_names(list(dict.fromkeys(seats)))  # Nobody sits both alone and in a pair.
    return await _seat(context, lobby, seats)


@router.on(Reseat, touches="start")
async def reseat(context: Context, action: Reseat) -> Effects:
    lobby, roster = current_lobby(context, action.serial), context.roster
    seats = _seated(context, lobby)
    players = list(seats_by_player(seats))
    match action.how:
        case "same":
            seats = [seat for seat in context.game.seats if seat not in context.game.left]
        case "split-pairs":
            seats = players
        case "pair-up":
            if not _can_pair(players):
                raise Refused("out-of-date")
            seats = [await roster.enrol(pair) for pair in map(Pair.of, players[::2], players[1::2])]
        case leaver:
            seats = [seat for seat in seats if seat != roster.name(leaver)]
    return await _seat(context, lobby, seats)


def _can_pair(players: Sequence[str]) -> bool:
    return len(players) >= 4 and len(players) % 2 == 0


def ask_for_guests(context: Context, expects: Question) -> Ask:
    say = context.say
    form = OpenForm(say("button-guests"), [say("field-guests")], expects, lasts="always")
    return Ask(say("prompt-guests"), expects, form)


@router.answer(GuestNames)
async def parse_guests(context: Context, asked: GuestNames, answer: Sequence[str]) -> Action | None:
    guests = await people.parse_guests(context, answer, wanted=bool(context.state.get(Lobby)))
    return TakeSeats(asked.serial, guests) if guests else None


@router.on(actions.StartFromLobby, touches="start")
async def start_from_lobby(context: Context, action: actions.StartFromLobby) -> Effects:
    lobby = current_lobby(context, action.serial)
    options = only_options(lobby.options, dated=True)
    rules = options.applied_to(await context.table.group.rules())
    start = actions.StartGame(tuple(lobby.players), options)
    return await begin(context, action, start, _seated(context, lobby), rules)


def current_lobby(context: Context, serial: int | None) -> Lobby:
    """The open lobby, which must be the one with this serial, if one is given."""
    lobby = context.state.get(Lobby)
    if not lobby or serial not in (None, lobby.serial):
        raise Refused("out-of-date")
    return lobby


def _seated(context: Context, lobby: Lobby) -> list[str]:
    return list(dict.fromkeys(map(context.roster.name, lobby.players)))


async def _seat(context: Context, lobby: Lobby, seats: Iterable[str]) -> Effects:
    """Save the lobby with these seats, and show it."""
    say, seated, serial = context.say, list(dict.fromkeys(seats)), lobby.serial
    lobby = replace(lobby, players=list(map(context.id_of, seated)))
    seat_of = seats_by_player(seated)

    def name_button(player: str) -> Button:
        if player in seat_of:
            leave = Reseat(serial, context.id_of(seat_of[player]))
            return Button(f"✓ {player}", leave, "always")
        return Button(player, TakeSeats(serial, (context.id_of(player),)), "always")

    # Names keep their places as they are ticked, so that a finger finds the one it aimed at.
    known = await context.roster.recent(_NAMES_SHOWN)
    guests = [player for player in seat_of if player not in known][:_NAMES_SHOWN]
    names = [name_button(player) for player in known[: _NAMES_SHOWN - len(guests)] + guests]
    adding = [
        context.button("playing", TakeSeats(serial, (None,)), "always"),
        context.button("guests", TakeSeats(serial), "always"),
    ]
    last = [context.button("start", actions.StartFromLobby(serial), "always").styled("primary")]
    if context.table.latest:
        last.insert(0, context.button("same", Reseat(serial, "same"), "always"))
    if _can_pair(list(seat_of)) and not all(isinstance(seat, Pair) for seat in seated):
        last.append(context.button("pair-up", Reseat(serial, "pair-up"), "always"))
    elif len(seated) < len(seat_of) <= MAX_PLAYERS:
        last.append(context.button("split-pairs", Reseat(serial, "split-pairs"), "always"))
    if len(seat_of) >= (_TOURNAMENT_FROM if context.state.get(TournamentGames) else MAX_PLAYERS):
        last.append(context.button("tournament", actions.ToTournament(serial), "always"))
    lines = [f"{seat}. {escape_name(player)}" for seat, player in enumerate(seated, 1)]
    body: list[Block] = [Bold(say("lobby-title")), *(lines or [say("lobby-empty")])]
    picker = PeoplePicker(say("pick-players"), GuestNames(serial), MAX_PLAYERS)
    pickers = [[picker]] if context.platform.forms and not context.private else []
    rows = [*in_rows(names, 3), adding, last, *aside.pick_up_buttons(context)]
    return [Save(lobby), Replace(body, [*pickers, *rows], role="lobby")]
