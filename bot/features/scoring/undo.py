"""Taking back the draft or the last step, and putting a step back."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from bot.engine import (
    Action,
    Button,
    Choice,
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
from bot.engine.builtin import BackToBoard
from bot.engine.buttons import Keyboard
from bot.features.scoring import draft, past_games
from bot.features.scoring.actions import Redo, Undo
from bot.i18n import Refused
from bot.render.headlines import headline
from bot.render.news import step_name
from core import Hand, moves
from core.errors import GameOver, NothingToRedo, NothingToUndo
from core.game import abandoned
from core.game.journal import Undone
from core.game.news import News
from core.reversals import Reversal

_SAME_MISTAKE = timedelta(minutes=2)  # Two people who undo within this time mean the same step.
_UNDONE_SHOWN = 20

router = Router()


class ListUndoneHands(Action, wire="undone-hands"):
    game: int


class PutBack(Action, wire="put-back"):
    """Put an undone hand back in its place, whatever has been played since."""

    game: int
    step: int


class Discards(State, key="discards"):
    """How many drafts Undo has discarded at this table, and the last of them, for Redo."""

    count: int
    last: draft.Draft | None = None
    after_step: int = 0


def _discards(context: Context) -> Discards:
    return context.state.get(Discards) or Discards(0)


def board_button(context: Context) -> Button:
    """It outlasts the next step, so that a second tap can be told what the first did."""
    action = Undo(_discards(context).count, of_game=True, seen=context.table.last_step)
    last = context.table.steps[-1]
    is_next = last.id == context.table.last_step and draft.load(context) == Hand()
    kind = type(last.entries[0]).__name__.lower() if is_next else "other"
    return context.button("undo-step", action, kind=kind)


@router.command("undo")
async def parse_undo(context: Context, text: str) -> Action:
    if text:  # "/undo hand 1" must not take back hand 3.
        raise Refused("undo-usage")
    return await meant_by_sender(context)


async def meant_by_sender(context: Context) -> Undo:
    """An undo of the sender's own step if that is the latest, or else one in the table's game."""
    with suppress(NothingToUndo):
        latest = await context.table.next_undo()
        if latest.author.account == context.sender.account and not context.names_table:
            return Undo()
    return Undo(of_game=True)


async def _undoing(context: Context, action: Undo) -> Touch:
    """Whoever cannot reopen a final game is not asked to confirm it first."""
    with suppress(NothingToUndo):
        if await _reopened_final(context, await context.table.next_undo(of_game=action.of_game)):
            return Touch("final")
    return Touch("table")


async def _reopened_final(context: Context, reversal: Reversal) -> int | None:
    table = context.table
    for game, news in zip(reversal.games, await table.news_of(reversal), strict=False):
        if news.after and not news.after.over and await table.group.is_final(game, table.now):
            return game
    return None


@router.on(Undo, touches=_undoing)
async def undo(context: Context, action: Undo) -> Effects:
    table, say, discards = context.table, context.say, _discards(context)
    first = await _undone_by_another(context)
    is_stale = action.seen not in (None, table.last_step)
    if action.discards not in (None, discards.count) or (is_stale and not first):
        raise Refused("out-of-date")
    if not is_stale and await draft.is_latest(context):
        kept = Discards(discards.count + 1, context.state.get(draft.Draft), table.last_step)
        board = ShowBoard(above=[say("draft-discarded")], buttons=_redo_button(context))
        return [*draft.DISCARD, Save(kept), board]
    reversal = await table.next_undo(of_game=action.of_game)
    yes = replace(action, confirmed=True, seen=table.last_step)
    if not action.confirmed and (reopened := await _reopened_final(context, reversal)):
        game = headline(say, await table.group.record(reopened), context.zone)
        return Confirm([game, say("confirm-reopen")], say("button-reopen"), yes)
    if not action.confirmed and first:
        did = say("undone-just-now", author=first.step.author.name, step=step_name(say, first))
        again = say("confirm-undo-again", step=step_name(say, (await table.news_of(reversal))[-1]))
        return Confirm([did, again], say("button-undo-again"), yes, BackToBoard())
    await table.undo(of_game=action.of_game)
    return await _show(context, reversal, _redo_button(context))


async def _undone_by_another(context: Context) -> News | None:
    """The table's last step, if it is an undo that someone else has only just made."""
    table = context.table
    for news in await table.group.news_between(table.id, table.last_step - 1, table.last_step):
        step = news.step
        is_theirs = step.author.account != context.sender.account
        is_recent = table.now - step.at < _SAME_MISTAKE
        if is_theirs and is_recent and isinstance(step.entries[0], Undone):
            return news
    return None


def _redo_button(context: Context) -> Keyboard:
    return [[context.button("redo", Redo(), "step")]]


router.bare_command("redo", Redo())


@router.on(Redo, touches="table")
async def redo(context: Context, _: Redo) -> Effects:
    table, discards = context.table, _discards(context)
    if discards.last and discards.after_step == table.last_step and draft.load(context) == Hand():
        return [Save(discards.last), Save(Discards(discards.count)), ShowBoard()]
    try:
        reversal = await table.next_redo()
    except NothingToRedo:
        if table.game_id is None:
            raise
        return await list_undone_hands(context, ListUndoneHands(table.game_id))
    await table.redo()
    return await _show(context, reversal)


@router.on(ListUndoneHands, touches="nothing")
async def list_undone_hands(context: Context, action: ListUndoneHands) -> Effects:
    say, record = context.say, await context.table.group.record(action.game)
    if not (undone := abandoned.undone_hands(record.game, record.steps)):
        raise NothingToRedo
    choices = []
    for step, (number, hand) in list(undone.items())[-_UNDONE_SHOWN:]:
        points = ", ".join(
            f"{seat} {paid}" for seat, paid in hand.points(record.game.rules).items()
        )
        label = say("button-put-back", number=number, points=points)
        choices.append([Choice(label, PutBack(action.game, step))])
    return Send([say("undone-hands")], choices)


@router.on(PutBack, touches="table")
async def put_back(context: Context, action: PutBack) -> Effects:
    table, record = context.table, await context.table.group.record(action.game)
    if not (found := abandoned.undone_hands(record.game, record.steps).get(action.step)):
        raise Refused("out-of-date")
    number, hand = found
    if number <= len(record.game.hands):
        await table.amend(action.game, moves.insert(record.game, number, hand))
    elif action.game == table.game_id:
        await table.play(moves.record(record.game, hand))
    else:
        raise GameOver
    return await past_games.show(context, action.game)


async def _show(context: Context, reversal: Reversal, buttons: Keyboard = ()) -> Effects:
    match reversal.games:
        case [game] if context.table.news[-1].after:
            return await past_games.show(context, game, buttons)
    return ShowBoard(buttons=buttons)
