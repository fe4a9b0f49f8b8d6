"""Starting a game, from typed names or as a rematch. Seats follow the order of the names."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from msgspec import structs

from bot.engine import (
    Action,
    Choice,
    Context,
    Drop,
    Effects,
    PlayerId,
    Replace,
    Router,
    RunAt,
    ShowBoard,
    Slots,
    State,
    offer_command,
    people,
)
from bot.engine.builtin import Dismiss
from bot.engine.people import may_claim
from bot.engine.suggestions import house_rules
from bot.features.games import actions, aside
from bot.features.games.details import played_at
from bot.features.games.new_names import first_board
from bot.features.rules import rematch_rules
from bot.features.scoring import draft
from bot.i18n import Refused
from bot.parsing.options import Options, only_options, split_options
from core import Game, Rules, moves
from core.club import changes
from core.game import journal
from core.game.pairs import seats_by_player

_JUST_BEGUN = timedelta(hours=1)
_ABANDONED_AFTER = timedelta(hours=6)

router = Router()


class Lobby(State, key="lobby"):
    players: list[PlayerId]
    options: str
    serial: int


async def _names_and_rules(context: Context, typed: str) -> Sequence[str]:
    return [*await context.roster.recent(25), *await house_rules(context, typed)]


@router.command("new", suggest=_names_and_rules)
async def parse_new(context: Context, text: str) -> Action:
    rest, options = split_options(text, dated=True)
    played_at(context, options)  # A refusal comes before any question.
    if not rest:
        return actions.OpenLobby(options)
    return actions.StartGame(await people.parse_newcomers(context, rest), options)


@router.on(actions.StartGame, touches=("start", may_claim))
async def start_game(context: Context, action: actions.StartGame) -> Effects:
    rules = action.options.applied_to(await context.table.group.rules())
    if who := await people.ask_before_seating(context, action):
        return who
    names = [await people.name_of(context, player, action.claim) for player in action.players]
    action = replace(action, claim=None)  # It is settled, whoever answers the next question.
    return await begin(context, action, action, names, rules)


@router.on(actions.StartElsewhere, touches="start")
async def start_elsewhere(context: Context, action: actions.StartElsewhere) -> Effects:
    return [Drop(Lobby), RunAt(await context.free_table(), action.start, action.replaces)]


@router.command("rematch")
async def parse_rematch(_: Context, text: str) -> Action:
    return actions.Rematch(only_options(text, dated=True))


@router.on(actions.Rematch, touches="start")
async def rematch(context: Context, action: actions.Rematch) -> Effects:
    if context.is_tournament_game:
        raise Refused("no-rematch-in-tournament")
    rules = action.options.applied_to(await rematch_rules(context))
    at = played_at(context, action.options)
    seats = [seat for seat in context.game.seats if seat not in context.game.left]
    start = _start_of(context, seats, {**rules.options(), **action.options.values})
    if question := await _ask_to_replace(context, action, start, seats):
        return question
    await context.table.rematch(rules, discard=action.discards, played_at=at)
    return [Drop(Lobby), ShowBoard()]


@router.request("new-game", change=True)
async def request_new_game(context: Context, slots: Slots) -> Action | None:
    if not slots.names:
        return offer_command(context, context.say("button-new"), "new")
    if len(people.split(context, slots.names, context.roster.names)) < 2:
        return None
    return _offer(context, context.say("offer-new", names=slots.names), "new", slots.names)


@router.request("rematch", change=True)
async def request_rematch(context: Context, slots: Slots) -> Action | None:
    if not context.table.latest:
        return await request_new_game(context, slots)
    return _offer(context, context.say("button-rematch"), "rematch")


def _offer(context: Context, label: str, command: str, text: str = "") -> Action:
    """Offer the command, unless it will itself ask before replacing a game in progress."""
    if context.table.running and context.game.hands:
        return context.command_line(command, text)
    return offer_command(context, label, command, text)


async def begin(
    context: Context,
    action: actions.StartGame | actions.StartFromLobby,
    start: actions.StartGame,
    names: Sequence[str],
    rules: Rules,
) -> Effects:
    """Start the game and show its first board, unless a running one is in the way."""
    moves.start(names, rules)  # A refusal comes before any question.
    if question := await _ask_to_replace(context, action, start, names):
        return question
    table, displaced = context.table, _displaced(context, names)
    # A false start leaves the history, if it would keep a name that never played.
    old = table.game_id if table.running and not journal.ever_scored(table.steps) else None
    regulars = await context.roster.recent(except_game=old) if old else ()
    strays = old and {*people.at_table(context)} - {*seats_by_player(names), *regulars}
    at = played_at(context, start.options)
    async with table.step():
        await table.start(names, rules, discard=action.discards, played_at=at)
        if old and strays:
            await table.change(changes.Withdrawn((old,)))
    typed = action.players if isinstance(action, actions.StartGame) else ()
    board = await first_board(context, start.options, typed)
    return [Drop(Lobby), _offering(context, board, displaced) if displaced else board]


def _start_of(context: Context, seats: Sequence[str], rules: dict[str, str]) -> actions.StartGame:
    return actions.StartGame(tuple(map(context.id_of, seats)), Options("classic", rules))


def _displaced(context: Context, names: Sequence[str]) -> Game | None:
    """The game that these players are about to replace unasked, if it was just begun for others."""
    table = context.table
    if context.is_tournament_game:  # It is never replaced unasked.
        return None
    if not table.running or table.game.hands or table.now - table.steps[0].at > _JUST_BEGUN:
        return None
    return table.game if _are_others(context, names) else None


def _offering(context: Context, board: ShowBoard, displaced: Game) -> ShowBoard:
    """The first board, with a way for the game that it displaced to start again elsewhere."""
    say, start = context.say, _start_of(context, displaced.seats, displaced.rules.options())
    keep = Choice(say("button-plays-too"), actions.StartElsewhere(start, replaces=False))
    below = [*board.below, "", say("replaced-unplayed", players=displaced.seats)]
    return structs.replace(board, below=below, buttons=[*board.buttons, [keep]])


def _are_others(context: Context, names: Sequence[str]) -> bool:
    """Whether none of these players is in the table's game."""
    return {*people.at_table(context)}.isdisjoint(map(context.roster.find, seats_by_player(names)))


def _is_other_peoples(context: Context, names: Sequence[str]) -> bool:
    """Whether the table's game is nothing to the sender, nor to these players."""
    started_it = context.table.steps[0].author.account == context.sender.account
    is_own = started_it or context.seat or context.platform.confined  # A screen is its table's own.
    return not is_own and _are_others(context, names)


async def _ask_to_replace(
    context: Context,
    action: actions.StartGame | actions.Rematch | actions.StartFromLobby,
    elsewhere: actions.StartGame,
    names: Sequence[str],
) -> Effects | None:
    """What to do instead of starting here at once. `elsewhere` starts the game of these `names`."""
    table, say = context.table, context.say
    if aside.is_aside(context):
        return [Drop(Lobby), await aside.start_beside(context, elsewhere)]
    if table.running and _is_other_peoples(context, names):
        return [Drop(Lobby), RunAt(await context.free_table(), elsewhere, replaces=True)]
    if action.confirmed or not table.running:
        return None
    game = table.game
    if not (game.hands or draft.load(context).scores or context.is_tournament_game):
        return None
    end = Choice(say("button-replace"), replace(action, confirmed=True), "danger")
    discarding = replace(action, confirmed=True, discards=True)
    discard = Choice(say("button-replace-discard"), discarding, "danger")
    # The first button is the default, and a game left days ago must crown nobody by default.
    first, other = (
        (discard, end) if table.now - table.steps[-1].at > _ABANDONED_AFTER else (end, discard)
    )
    question = say("confirm-new", count=len(game.hands))
    rows = [[first, Choice(say("button-no"), Dismiss())], [other]]
    if context.platform.confined:
        return Replace([question], rows)
    if not context.is_tournament_game:
        rows.append([Choice(say("button-aside-new"), actions.PutAside(elsewhere))])
    if context.is_tournament_game or _are_others(context, names):
        question += f" {say('or-another-table')}"
        rows.append([Choice(say("button-another-table"), actions.StartElsewhere(elsewhere))])
    return Replace([question], rows)
