"""Starting and ending games, and taking steps back."""

from bot.chat import draft, people
from bot.chat.handlers import house, lobby
from bot.chat.handlers.history import game_number
from bot.chat.messages import Reply
from bot.chat.turn import Turn
from bot.chat.views import board
from bot.chat.views.past import headline
from bot.i18n import Refused
from bot.parsing.options import only_options, split_options
from core import Hand, moves


async def new(turn: Turn, text: str) -> Reply | None:
    rest, options = split_options(text)
    if not rest:
        return await lobby.show(turn, str(options))
    rules = options.applied_to(await turn.table.group.rules())
    names = [await people.newcomer(turn, name) for name in people.split_new(rest)]
    moves.start(names, rules)  # A refusal comes before any question.
    if question := lobby.ask_to_replace(turn, "new", text):
        return question
    await turn.table.start(names, rules)
    lobby.close(turn)
    return None


async def rematch(turn: Turn, text: str) -> Reply | None:
    rules = only_options(text).applied_to(house.for_rematch(turn))
    if question := lobby.ask_to_replace(turn, "rematch", text):
        return question
    await turn.table.rematch(rules)
    lobby.close(turn)
    return None


async def end(turn: Turn, _: str) -> None:
    await turn.table.play(moves.end(turn.game))
    draft.discard(turn)


async def ask_to_end(turn: Turn, _: str) -> Reply:
    moves.require_running(turn.game)
    turn.replaces = True
    return turn.confirm([turn.say("confirm-end")], "end", "end")


async def cancel(turn: Turn, text: str) -> Reply | None:
    table = turn.table
    if not text:
        await table.play(moves.cancel(turn.game))
        draft.discard(turn)
        return None
    # The number is settled now: an import could shift it before the question is answered.
    game_id = int(text) if turn.confirmed else await table.group.game_id(game_number(text))
    if game_id == table.game_id and table.running:
        return await cancel(turn, "")
    turn.require_admin()
    record = await table.group.record(game_id)
    if record.game.status != "finished":
        raise Refused("cannot-void", number=record.number)
    if not turn.confirmed:
        body = [headline(turn, record), turn.say("confirm-void")]
        return turn.confirm(body, "void", "cancel", str(game_id))
    await table.void(game_id)
    return Reply([turn.say("voided", number=record.number)])


async def undo(turn: Turn, text: str) -> Reply | None:
    if text and not turn.incoming.tap:  # "/undo hand 1" must not take back hand 3.
        raise Refused("undo-usage")
    # Discarding a draft is no step, so the seal alone would let a double tap take a hand too.
    if turn.incoming.tap and turn.sealed != [str(turn.pending.get("discards", 0))]:
        raise Refused("out-of-date")
    if draft.load(turn) != Hand():
        draft.discard(turn)
        turn.pending["discards"] = turn.pending.get("discards", 0) + 1
        reply = board.board(turn)
        reply.body.insert(0, turn.say("draft-discarded"))
        return reply
    await turn.table.undo()
    return None


async def redo(turn: Turn, _: str) -> None:
    await turn.table.redo()
