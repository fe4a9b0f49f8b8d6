"""Taking back the draft or the last step, and putting a step back."""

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
)
from bot.engine.permissions import (
    NeedsApproval,
    can_edit,
)
from bot.engine.state import GroupLock
from bot.features.scoring import draft
from bot.features.scoring.actions import Redo, Undo
from bot.i18n import Refused
from bot.render.board import standings
from bot.render.headlines import headline
from core import Hand, Refusal
from core.club import changes
from core.game import journal
from core.game.finality import GRACE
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


async def _may_reverse(context: Context, action: Undo | Redo) -> Refusal | None:
    """Undoing or redoing a step takes the same rights as taking it now would."""
    table = context.table
    try:
        reversal = await (table.next_undo() if isinstance(action, Undo) else table.next_redo())
    except Refusal:
        return None  # There is no step, though there may be a draft to discard.
    change = reversal.change
    of_tournament = reversal.elsewhere or isinstance(change, changes.TournamentChange)
    own = reversal.author.account == context.sender.account != ""
    if of_tournament and not own:
        return NeedsApproval("undo-needs-organiser", action)
    if change and _is_for_admins_when_locked(context, change) and context.state.get(GroupLock):
        return Refused("locked-all")
    games = {*reversal.games, *(changes.games_of(change) if change else ())}
    elsewhere = [game for game in reversal.games if await table.group.table_of(game) != table.id]
    seasons = change and changes.seasons_of(change)
    if (
        seasons
        or elsewhere
        or _is_old_import(context, reversal)
        or await table.group.any_final(games, table.now)
    ):
        approved = replace(action, confirmed=True) if isinstance(action, Undo) else action
        return NeedsApproval("undo-needs-admin", approved)
    return None


def _is_old_import(context: Context, reversal: Reversal) -> bool:
    """An import becomes final an hour after it was made, however old its games are."""
    if not (reversal.changed and isinstance(reversal.change, changes.Imported)):
        return False
    return abs(context.table.now - reversal.changed.at) > GRACE


def _is_for_admins_when_locked(context: Context, change: journal.Change) -> bool:
    if isinstance(change, changes.Renamed):
        return context.roster.name(change.player) != context.me
    return isinstance(change, changes.Merged | changes.Imported | changes.HouseRulesSet)


@router.on(Undo, needs=[can_edit, _may_reverse])
async def undo(context: Context, action: Undo) -> Effects:
    table, say = context.table, context.say
    if action.discards not in (None, discards(context)):
        raise Refused("out-of-date")
    if draft.load(context) != Hand() and await draft.is_latest(context):
        counted = Save(Discards(discards(context) + 1))
        return [*draft.DISCARD, counted, ShowBoard(above=[say("draft-discarded")])]
    reversal = await table.next_undo()
    reopened = await table.reopened_by(reversal)
    if reopened and not action.confirmed and await table.group.any_final([reopened], table.now):
        game = headline(say, await table.group.record(reopened), context.zone)
        yes = replace(action, confirmed=True)
        return Confirm([game, say("confirm-reopen")], say("button-reopen"), yes)
    await table.undo()
    return await _show(context, reversal)


router.bare_command("redo", Redo())


@router.on(Redo, needs=[can_edit, _may_reverse])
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
