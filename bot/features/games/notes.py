"""Keeping a line of text with a game. Its sheet shows it."""

from collections.abc import Sequence

from bot.engine import Action, Ask, Context, Effects, OpenForm, Router, Send, ShowBoard, people
from bot.features.games import actions
from bot.features.scoring import replied
from bot.features.scoring.actions import Undo
from core import errors, moves

router = Router()


@router.command("note")
async def parse_note(context: Context, text: str) -> Action:
    if (game := await replied.game_of(context) or context.table.game_id) is None:
        raise errors.NoGame
    return _note(context, game, text) if text else actions.AskForNote(game)


@router.on(actions.AskForNote, touches="table")
async def ask_for_note(context: Context, action: actions.AskForNote) -> Effects:
    say, expects = context.say, actions.NoteText(action.game)
    form = OpenForm(say("button-note"), [say("field-note")], expects, lasts="always")
    return Ask(say("prompt-note"), expects, form)


@router.answer(actions.NoteText)
async def parse_answer(context: Context, asked: actions.NoteText, answer: Sequence[str]) -> Action:
    return _note(context, asked.game, answer[0])


def _note(context: Context, game: int, text: str) -> Action:
    """A mention is kept as a name, so that it pings nobody and `/forget` can find it."""
    return actions.AddNote(game, people.with_names(context, text))


@router.on(actions.AddNote, touches="table")
async def add_note(context: Context, action: actions.AddNote) -> Effects:
    record = await context.table.group.record(action.game)
    await context.table.amend(action.game, moves.note(record.game, action.text))
    if action.game == context.table.game_id:
        return ShowBoard()
    return Send([], [[context.button("undo", Undo(), "step")]])
