"""Putting a game aside for later. It stays at its table, and the chat plays on at another."""

from collections.abc import Sequence

from bot.engine import (
    Action,
    Button,
    Confirm,
    Context,
    Effects,
    Router,
    RunAt,
    Save,
    Show,
    ShowBoard,
    Slots,
    people,
)
from bot.engine.state import Aside
from bot.features.games.actions import PickUp, PutAside, StartGame

_MOST_OFFERED = 3

router = Router()


@router.request("stop-for-now", change=True)
async def request_put_aside(context: Context, _: Slots) -> Action | None:
    if not context.table.running or context.is_tournament_game:
        return None
    return Show(Confirm([context.say("offer")], context.say("button-aside"), PutAside()))


@router.on(PutAside, touches="table")
async def put_aside(context: Context, action: PutAside) -> Effects:
    saved = Save(Aside(context.aside | {context.table.game_id or 0}))
    return [saved, await start_beside(context, action.then) if action.then else ShowBoard()]


@router.on(PickUp, touches="start")
async def pick_up(context: Context, action: PickUp) -> Effects:
    if table := next((t for t in context.tables if t.id == action.table != context.table.id), None):
        return RunAt(table.key, action)
    # Games finished meanwhile give way, so that this is the only one. While others are being
    # played, the chat is a club's, and only those of these players do.
    players = {*people.at_table(context)}
    is_club = any(t.running and t.game_id not in context.aside for t in context.tables)
    finished = [t for t in context.tables if not t.running]
    over = {t.game_id or 0 for t in finished if not is_club or players & {*t.players}}
    return [Save(Aside((context.aside | over) - {context.table.game_id})), ShowBoard()]


@router.after_step
def pick_up_by_playing(context: Context) -> Sequence[Save]:
    played = context.aside.intersection(news.game_id for news in context.table.news)
    return [Save(Aside(context.aside - played))] if played else []


def is_aside(context: Context) -> bool:
    return context.table.running and context.table.game_id in context.aside


async def start_beside(context: Context, start: StartGame) -> RunAt:
    """Start where the last game ended, which would otherwise count as a second one in use."""
    idle = [t for t in context.tables if not t.running]
    key = max(idle, key=lambda table: table.last_step).key if idle else await context.free_table()
    return RunAt(key, start, replaces=True)


def pick_up_buttons(context: Context) -> list[list[Button]]:
    shown = [t for t in context.tables if t.running and t.game_id in context.aside][-_MOST_OFFERED:]
    return [[context.button("pick-up-of", PickUp(t.id), players=t.players)] for t in shown]
