"""Taking back the draft or the last step, and putting a step back."""

from dataclasses import dataclass

from bot.engine import Context, Outcome, Router, Save, ShowBoard, State
from bot.features.scoring import draft
from bot.features.scoring.actions import Redo, Undo
from bot.i18n import Refused
from core import Hand

router = Router()


@dataclass(frozen=True)
class Discards(State, key="discards"):
    """How many drafts Undo has discarded at this table."""

    count: int


def discards(context: Context) -> int:
    return (context.state.get(Discards) or Discards(0)).count


@router.command("undo", it="annulla")
async def parse_undo(_: Context, text: str) -> Undo:
    if text:  # "/undo hand 1" must not take back hand 3.
        raise Refused("undo-usage")
    return Undo()


@router.on(Undo)
async def undo(context: Context, action: Undo) -> Outcome:
    if action.discards not in (None, discards(context)):
        raise Refused("out-of-date")
    if draft.load(context) != Hand():
        counted = Save(Discards(discards(context) + 1))
        return [*draft.DISCARD, counted, ShowBoard(above=[context.say("draft-discarded")])]
    await context.table.undo()
    return ShowBoard()


router.bare_command("redo", Redo(), it="ripristina")


@router.on(Redo)
async def redo(context: Context, _: Redo) -> Outcome:
    await context.table.redo()
    return ShowBoard()
