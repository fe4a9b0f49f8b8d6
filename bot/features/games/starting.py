"""Starting a game: from typed names, from the lobby, or as a rematch. Seats follow that order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.engine import (
    Action,
    Ask,
    Button,
    Choice,
    Context,
    Drop,
    OpenForm,
    Outcome,
    PeoplePicker,
    PlayerId,
    Replace,
    Router,
    RunAt,
    Save,
    ShowBoard,
    State,
    in_rows,
    people,
)
from bot.engine.builtin import Dismiss
from bot.engine.suggestions import house_rules
from bot.features.games import actions
from bot.features.games.new_names import first_board
from bot.features.games.timing import played_at
from bot.features.rules.actions import rematch_rules
from bot.features.tournaments.actions import OpenSignUp, Setup, is_tournament_game
from bot.i18n import Refused, escape_name
from bot.parsing.options import Options, only_options, split_options
from bot.render.blocks import Block, Bold
from core import Game, Pair, Rules, changes, moves
from core.errors import TooManyPlayers
from core.game import MAX_PLAYERS
from core.names import valid_names
from core.pairs import seats_by_player

_NAMES_SHOWN = 15
_JUST_BEGUN = timedelta(hours=1)
_TOURNAMENT_FROM = 6  # Players in the lobby.
_ABANDONED_AFTER = timedelta(hours=6)

router = Router()


@dataclass(frozen=True)
class Lobby(State, key="lobby"):
    players: list[PlayerId]
    options: str
    serial: int


async def _names_and_rules(context: Context, typed: str) -> Sequence[str]:
    return [*await context.roster.recent(25), *await house_rules(context, typed)]


@router.command("new", it="nuova", suggest=_names_and_rules)
async def parse_new(context: Context, text: str) -> Action:
    rest, options = split_options(text, dated=True)
    played_at(context, options)  # A refusal comes before any question.
    if not rest:
        return actions.OpenLobby(options)
    return actions.StartGame(await people.parse_newcomers(context, rest), options)


@router.on(actions.StartGame)
async def start_game(context: Context, action: actions.StartGame) -> Outcome:
    rules = action.options.applied_to(await context.table.group.rules())
    players = tuple(player or context.sender for player in action.players)
    if not action.claim and (
        who := await people.ask_if_namesake(context, players, lambda c: replace(action, claim=c))
    ):
        return who
    names = [await people.name_of(context, player, action.claim) for player in players]
    action = replace(action, claim=None)  # It is settled, whoever answers the next question.
    moves.start(names, rules)  # A refusal comes before any question.
    if question := _ask_to_replace(context, action, action):
        return question
    displaced = _displaced(context, names)
    await _start(context, names, rules, played_at(context, action.options), discard=action.discards)
    return [
        Drop(Lobby),
        _offering(context, await first_board(context, action.options, players), displaced),
    ]


@router.on(actions.StartElsewhere)
async def start_elsewhere(context: Context, action: actions.StartElsewhere) -> Outcome:
    return [Drop(Lobby), RunAt(await context.free_table(), action.start, action.replaces)]


@router.command("rematch", it="rivincita")
async def parse_rematch(_: Context, text: str) -> Action:
    return actions.Rematch(only_options(text, dated=True))


@router.on(actions.Rematch)
async def rematch(context: Context, action: actions.Rematch) -> Outcome:
    rules = action.options.applied_to(await rematch_rules(context))
    at = played_at(context, action.options)
    if question := _ask_to_replace(context, action):
        return question
    await context.table.rematch(rules, discard=action.discards, played_at=at)
    return [Drop(Lobby), ShowBoard()]


@router.on(actions.OpenLobby)
async def open_lobby(context: Context, action: actions.OpenLobby) -> Outcome:
    lobby = context.state.get(Lobby)
    if lobby is None or action.options is not None:
        lobby = Lobby([], str(action.options or ""), context.serial)
    return [Save(lobby), await _view(context, lobby)]


@router.on(actions.TakeSeats)
async def take_seats(context: Context, action: actions.TakeSeats) -> Outcome:
    lobby = _lobby(context, action.serial)
    newcomers = tuple(player or context.sender for player in action.players)
    if not action.claim and (
        who := await people.ask_if_namesake(
            context, newcomers, lambda claim: actions.TakeSeats(action.serial, newcomers, claim)
        )
    ):
        return who
    players = list(lobby.players)
    for newcomer in newcomers:
        name = await context.roster.enrol(await people.name_of(context, newcomer, action.claim))
        if context.id_of(name) not in players:
            players.append(context.id_of(name))
        if len(players) > MAX_PLAYERS:
            raise TooManyPlayers(MAX_PLAYERS)
    lobby = replace(lobby, players=players)
    valid_names(_seated(context, lobby))  # Nobody sits both alone and in a pair.
    return await _show(context, lobby)


@router.on(actions.PairUp)
async def pair_up(context: Context, action: actions.PairUp) -> Outcome:
    lobby = _lobby(context, action.serial)
    names = list(seats_by_player(_seated(context, lobby)))
    if not _can_pair(names):
        raise Refused("out-of-date")
    pairs = [await context.roster.enrol(pair) for pair in map(Pair.of, names[::2], names[1::2])]
    return await _show(context, replace(lobby, players=list(map(context.id_of, pairs))))


@router.on(actions.SplitPairs)
async def split_pairs(context: Context, action: actions.SplitPairs) -> Outcome:
    lobby = _lobby(context, action.serial)
    names = seats_by_player(_seated(context, lobby))
    return await _show(context, replace(lobby, players=list(map(context.id_of, names))))


def _can_pair(players: Sequence[str]) -> bool:
    return len(players) >= 4 and len(players) % 2 == 0


@router.on(actions.LeaveSeat)
async def leave_seat(context: Context, action: actions.LeaveSeat) -> Outcome:
    lobby = _lobby(context, action.serial)
    players = [player for player in lobby.players if player != action.player]
    return await _show(context, replace(lobby, players=players))


@router.on(actions.ToTournament)
async def to_tournament(context: Context, action: actions.ToTournament) -> Outcome:
    lobby = _lobby(context, action.serial)
    setup = Setup(options=only_options(lobby.options))
    return [
        Drop(Lobby),
        RunAt(context.chat_key, OpenSignUp(setup, tuple(lobby.players)), replaces=True),
    ]


@router.on(actions.SamePlayers)
async def same_players(context: Context, action: actions.SamePlayers) -> Outcome:
    lobby, game = _lobby(context, action.serial), context.game
    players = [context.id_of(player) for player in game.seats if player not in game.left]
    return await _show(context, replace(lobby, players=players))


@router.on(actions.AskForGuests)
async def ask_for_guests(context: Context, action: actions.AskForGuests) -> Outcome:
    _lobby(context, action.serial)
    say, expects = context.say, actions.GuestNames()
    form = OpenForm(say("button-guests"), [say("field-guests")], expects)
    return Ask(say("prompt-guests"), expects, form)


@router.answer(actions.GuestNames)
async def parse_guests(
    context: Context, _: actions.GuestNames, answer: Sequence[str]
) -> Action | None:
    if context.upload or not (context.state.get(Lobby) or context.platform.forms):
        return None
    if not (guests := await people.parse_newcomers(context, answer[0], guests=True)):
        raise Refused("name-missing")
    return actions.TakeSeats(None, guests)


@router.answer(actions.PickedPeople)
async def parse_picked(
    context: Context, asked: actions.PickedPeople, mentions: Sequence[str]
) -> Action:
    return actions.TakeSeats(asked.serial, tuple(context.mentions[token] for token in mentions))


@router.on(actions.StartFromLobby)
async def start_from_lobby(context: Context, action: actions.StartFromLobby) -> Outcome:
    lobby = _lobby(context, action.serial)
    options = only_options(lobby.options, dated=True)
    rules = options.applied_to(await context.table.group.rules())
    started = moves.start(_seated(context, lobby), rules)
    start = actions.StartGame(tuple(lobby.players), options)
    if question := _ask_to_replace(context, action, start):
        return question
    displaced = _displaced(context, started.players)
    await _start(
        context, started.players, rules, played_at(context, options), discard=action.discards
    )
    return [Drop(Lobby), _offering(context, await first_board(context, options), displaced)]


async def _start(
    context: Context, names: Sequence[str], rules: Rules, at: datetime | None, *, discard: bool
) -> None:
    """Start the game. A false start before it goes, if it would keep a name that never played."""
    table = context.table
    old = table.game_id if table.running and not table.game.hands else None
    kept = (
        {*seats_by_player(names), *await context.roster.recent(except_game=old)} if old else set()
    )
    strays = old and not kept.issuperset(people.at_table(context))
    async with table.step():
        await table.start(names, rules, discard=discard, played_at=at)
        if old and strays:
            await table.change(changes.Withdrawn((old,)))
            del table.news[:-1]  # Only the new game is news: the other has left the history.


def _displaced(context: Context, names: Sequence[str]) -> Game | None:
    """The game that these players are about to replace unasked, if other people just began it."""
    table = context.table
    if is_tournament_game(context):  # It is never replaced unasked.
        return None
    if not table.running or table.game.hands or table.now - table.steps[0].at > _JUST_BEGUN:
        return None
    return table.game if set(people.at_table(context)).isdisjoint(seats_by_player(names)) else None


def _offering(context: Context, board: ShowBoard, displaced: Game | None) -> ShowBoard:
    """The first board, with a way for the game that it displaced to start again elsewhere."""
    if displaced is None:
        return board
    say, rules = context.say, displaced.rules
    options = Options("classic", rules.options())
    start = actions.StartGame(tuple(map(context.id_of, displaced.seats)), options)
    keep = Choice(say("button-plays-too"), actions.StartElsewhere(start, replaces=False))
    below = [*board.below, "", say("replaced-unplayed", players=displaced.seats)]
    return replace(board, below=below, buttons=[*board.buttons, [keep]])


def _ask_to_replace(
    context: Context,
    action: actions.StartGame | actions.Rematch | actions.StartFromLobby,
    elsewhere: actions.StartGame | None = None,
) -> Replace | None:
    table, say = context.table, context.say
    matters = table.running and (table.game.hands or is_tournament_game(context))
    if action.confirmed or not matters:
        return None
    game = table.game
    end = Choice(say("button-replace"), replace(action, confirmed=True), "danger")
    discarding = replace(action, confirmed=True, discards=True)
    discard = Choice(say("button-replace-discard"), discarding, "danger")
    # The first button is the default, and a game left days ago must crown nobody by default.
    first, other = (
        (discard, end) if table.now - table.steps[-1].at > _ABANDONED_AFTER else (end, discard)
    )
    question = say("confirm-new", count=len(game.hands))
    rows = [[first, Choice(say("button-no"), Dismiss())], [other]]
    if elsewhere and not context.platform.confined:
        question += f" {say('or-another-table')}"
        rows.append([Choice(say("button-another-table"), actions.StartElsewhere(elsewhere))])
    return Replace([question], rows)


def _lobby(context: Context, serial: int | None) -> Lobby:
    lobby = context.state.get(Lobby)
    if not lobby or serial not in (None, lobby.serial):
        raise Refused("out-of-date")
    return lobby


def _seated(context: Context, lobby: Lobby) -> list[str]:
    return list(dict.fromkeys(map(context.roster.name, lobby.players)))


async def _show(context: Context, lobby: Lobby) -> Outcome:
    return [Save(lobby), await _view(context, lobby)]


async def _view(context: Context, lobby: Lobby) -> Replace:
    say, seated, serial = context.say, _seated(context, lobby), lobby.serial

    seat_of = seats_by_player(seated)

    def name_button(player: str) -> Button:
        if player in seat_of:
            leave = actions.LeaveSeat(serial, context.id_of(seat_of[player]))
            return Button(f"✓ {player}", leave, "always")
        return Button(player, actions.TakeSeats(serial, (context.id_of(player),)), "always")

    # Names keep their places as they are ticked, so that a finger finds the one it aimed at.
    known = await context.roster.recent(_NAMES_SHOWN)
    guests = [player for player in seat_of if player not in known][:_NAMES_SHOWN]
    names = [name_button(player) for player in known[: _NAMES_SHOWN - len(guests)] + guests]
    adding = [
        context.button("playing", actions.TakeSeats(serial, (None,)), "always"),
        context.button("guests", actions.AskForGuests(serial), "always"),
    ]
    last = [context.button("start", actions.StartFromLobby(serial), "always").styled("primary")]
    if context.table.latest:
        last.insert(0, context.button("same", actions.SamePlayers(serial), "always"))
    if _can_pair(list(seat_of)) and not all(isinstance(seat, Pair) for seat in seated):
        last.append(context.button("pair-up", actions.PairUp(serial), "always"))
    elif len(seated) < len(seat_of) <= MAX_PLAYERS:
        last.append(context.button("split-pairs", actions.SplitPairs(serial), "always"))
    if len(seat_of) >= _TOURNAMENT_FROM:
        last.append(context.button("tournament", actions.ToTournament(serial), "always"))
    lines = [f"{seat}. {escape_name(player)}" for seat, player in enumerate(seated, 1)]
    body: list[Block] = [Bold(say("lobby-title")), *(lines or [say("lobby-empty")])]
    picker = PeoplePicker(say("pick-players"), actions.PickedPeople(serial), MAX_PLAYERS)
    pickers = [[picker]] if context.platform.forms and not context.private else []
    return Replace(body, [*pickers, *in_rows(names, 3), adding, last], role="lobby")
