"""Taking back the draft or the last step, and putting a step back."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.engine import (
    Confirm,
    Context,
    Effects,
    Router,
    Save,
    Send,
    ShowBoard,
    State,
    Touch,
)
from bot.features.scoring import draft
from bot.features.scoring.actions import Redo, Undo
from bot.i18n import Refused
from bot.render.board import standings
from bot.render.headlines import headline
from core import Hand
from core.errors import NothingToUndo
from core.table import Reversal

router = Router()


@dataclass(frozen=True)
class Discards(State, key="discards"):
    """How many drafts Undo has discarded at this table."""

    count: int


def discards(context: Context) -> int:
    return (context.state.get(Discards) or Discards(0)).count


@router.command("undo")
async def parse_undo(_: Context, text: str) -> Undo:
    if text:  # "/undo hand 1" must not take back hand 3.
        raise Refused("undo-usage")
    return Undo()


async def _undoing(context: Context, _: Undo) -> Touch:
    """Whoever cannot reopen a final game is not asked to confirm it first."""
    with suppress(NothingToUndo):
        if await _reopened_final(context, await context.table.next_undo()):
            return Touch("final")
    return Touch("table")


async def _reopened_final(context: Context, reversal: Reversal) -> int | None:
    table = context.table
    game = await table.reopened_by(reversal)
    return game if game and await table.group.any_final([game], table.now) else None


@router.on(Undo, touches=_undoing)
async def undo(context: Context, action: Undo) -> Effects:
    table, say = context.table, context.say
    if action.discards not in (None, discards(context)):
        raise Refused("out-of-date")
    if draft.load(context) != Hand() and await draft.is_latest(context):
        counted = Save(Discards(discards(context) + 1))
        return [*draft.DISCARD, counted, ShowBoard(above=[say("draft-discarded")])]
    reversal = await table.next_undo()
    if not action.confirmed and (reopened := await _reopened_final(context, reversal)):
        game = headline(say, await table.group.record(reopened), context.zone)
        yes = replace(action, confirmed=True)
        return Confirm([game, say("confirm-reopen")], say("button-reopen"), yes)
    await table.undo()
    return await _show(context, reversal)


router.bare_command("redo", Redo())


@router.on(Redo, touches="table")
async def redo(context: Context, _: Redo) -> Effects:
    reversal = await context.table.next_redo()
    await context.table.redo()
    return await _show(context, reversal)


async def _show(context: Context, reversal: Reversal) -> Effects:
    """The board, unless the step was in another game: its news must not seem to be this one's."""
    table = context.table
    match reversal.games:
        case [game] if game != table.game_id and table.news[-1].after:
            record = await table.group.record(game)
            title = headline(context.say, record, context.zone)
            return Send([title, standings(context.say, record.game)])
    return ShowBoard()
