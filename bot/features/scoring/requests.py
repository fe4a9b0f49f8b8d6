"""Asking in plain words to repair the sheet, or to take something back."""

import re
from dataclasses import replace

from bot.engine import Action, Choice, Context, Router, Send, Show, Slots, offer, offer_command
from bot.engine.builtin import Dismiss
from bot.features.scoring import actions, draft, reading, repairs, undo
from bot.i18n import lexicon
from bot.parsing import Typed
from bot.parsing.corrections import Repair
from bot.parsing.requests import Request, match_requests
from bot.render.blocks import Block
from bot.render.hands import points_line
from bot.render.news import step_name
from bot.render.previews import preview_lines
from core import Game, Refusal, Score, moves
from core.game import journal
from core.game.names import fold
from core.game.state import ScoredHand

router = Router()
router.bare_request("keypad", actions.OpenKeypad())


@router.request("redo", change=True)
async def redo(context: Context, _: Slots) -> Action:
    return offer_command(context, context.say("command-redo"), "redo")


@router.before_requests
async def parse_repair(context: Context, text: str) -> Action | None:
    game = context.table.latest
    if not game or {*re.findall(r"[^\W\d_]+|[*>→]|(?<!\S)-\d", text)} <= {*game.seats}:
        return None  # The commonest hands have no words but names.
    half = draft.load(context)
    if half.scores and (change := _change_to_draft(context, text, game)):
        return change
    if (repair := reading.repair(context, text, game)) is None:
        return await propose_undo(context) if _names_a_step_to_undo(text) else None
    if half.scores and repair.as_next != "no":
        return None  # While a hand is being entered, a count is far likelier to be part of it.
    if repair.kind == "undo" or (repair.kind == "delete" and _is_next_to_undo(context, repair)):
        return await propose_undo(context)
    if repair.is_vague:
        return await _offer_to_correct(context, repair.number)
    if repair.kind == "set" and not game.hands:
        return None
    if repair.as_next != "no":
        try:
            repairs.move(game, repair)
        except Refusal:
            return None  # It cannot be a correction, so it is left to be read as the next hand.
    return actions.ProposeRepair(repair)


async def propose_undo(context: Context) -> Action:
    say, table = context.say, context.table
    lines: list[Block] = [say("repair-undo-draft")]
    if not await draft.is_latest(context):
        reversal = await table.next_undo(of_game=(await undo.meant_by_sender(context)).of_game)
        news = (await table.news_of(reversal))[-1]
        lines = [say("repair-undo", step=step_name(say, news))]
        lines += preview_lines(say, news) if reversal.games == [table.game_id] else []
    yes = Choice(say("button-undo"), context.command_line("undo", ""), "primary")
    no = Choice(say("button-no"), Dismiss())
    return Show(Send(lines, [[yes, no]], private=True, role="question"))


def _names_a_step_to_undo(text: str) -> bool:
    """Whether the text begins with "undo". "Undo Dino joining" is no request to join."""
    if not re.match(rf"{lexicon.pattern('commands.undo')}\b", fold(text)):
        return False
    # In Italian the same verb cancels a game.
    return not match_requests(text, [(Request("cancel-game"), None)], (), {}, addressed=False)


def _change_to_draft(context: Context, text: str, game: Game) -> Action | None:
    """Read the text as if the half-entered hand were the last, in case it corrects that."""
    half, number = draft.load(context), len(game.hands) + 1
    entered = ScoredHand(number, -1, half, {}, game.totals, ())
    so_far = replace(game, hands=(*game.hands, entered))
    repair = reading.repair(context, text, so_far)
    if not (repair and repair.number == number and repair.kind in ("set", "adjust")):
        return None
    if not repair.players or repair.names_hand or not half.scores.keys() >= {*repair.players}:
        return None
    if repair.kind == "adjust":
        counts = [(half.scores[player].count or 0) + repair.points for player in repair.players]
        repair = replace(repair, scores=tuple(map(Score, counts)))
    typed = Typed(repair.hand, repair.in_hand, {})
    question = context.say("repair-draft", reading=typed.label)
    return offer(question, ("✓", context.command_line("hand", str(typed))))


def _is_next_to_undo(context: Context, repair: Repair) -> bool:
    """Undo would take back whatever came after the hand, such as a re-entry."""
    scored = moves.hand_at(context.game, repair.number)
    if draft.load(context).scores:
        return scored == context.game.hands[-1]
    return journal.hand_steps(context.table.steps)[scored.index].id == context.table.last_step


async def _offer_to_correct(context: Context, number: int) -> Action:
    say, game = context.say, context.game
    if not game.hands:
        return await propose_undo(context)
    scored = moves.hand_at(game, number or len(game.hands))
    line = context.command_line("fix", str(scored.number))
    fix = say("offer-correct", number=scored.number), line
    take_back = [] if number else [(say("button-undo"), context.command_line("undo", ""))]
    return offer(
        say("repair-what", number=scored.number, points=points_line(scored)), *take_back, fix
    )
