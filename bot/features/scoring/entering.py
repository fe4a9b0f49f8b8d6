"""Enters a hand that has been read, whole or in parts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from msgspec import structs

from bot.engine import (
    Confirm,
    Context,
    Drop,
    Effect,
    Effects,
    Replace,
    Router,
    Save,
    ShowBoard,
    State,
    in_rows,
)
from bot.engine.state import RefusedMessage
from bot.features.scoring import actions, draft, partners
from bot.features.scoring.keypad.state import Keypad
from bot.features.scoring.keypad.view import ask_if_stale
from bot.i18n import Refused, lexicon
from bot.parsing import Typed
from bot.render.blocks import Block
from bot.render.hands import draft_lines, points_line
from core import Hand, moves
from core.game import journal
from core.game.hand import CLOSED
from core.game.names import fold
from core.game.state import ScoredHand

_REPEAT_WINDOW = timedelta(minutes=1)

router = Router()


class PooledHand(State, key="pooled"):
    """The latest hand that was typed in parts."""

    step: int


@router.on(actions.EnterScores, touches="table")
async def enter_scores(context: Context, action: actions.EnterScores) -> Effects:
    typed = action.typed
    if not (action.confirmed or typed.anyway) and (
        late := _ask_if_late_part(context, action) or partners.ask_if_late(context, action)
    ):
        return late
    said = draft.said(context, action.source, typed.hand)
    notes = await _learn_names(context, action)
    half = draft.load(context)
    # A whole hand replaces the draft, but not its word that the same closer closed in hand.
    keeps_doubling = half.in_hand and half.closer == typed.hand.closer
    if keeps_doubling or draft.missing(context.game, typed.hand):
        if action.keeps_draft is None and (stale := ask_if_stale(context, action)):
            return stale
        if action.keeps_draft is False:
            context = structs.replace(context, state=context.state.dropping(draft.Draft))
            half = Hand()
        question = partners.ask_if_replacing(context, half, action)
        return question or await add_part(context, half, typed, said, notes)
    # A partner's count may still follow.
    _, counts = partners.add_up(context, Hand(), typed, len(context.game.hands) + 1)
    await draft.record(context, typed.hand, said)
    return [*counts, ShowBoard(notes, sums=typed.sums)]


async def _learn_names(context: Context, action: actions.EnterScores) -> list[Block]:
    """Remember the names that were asked about, and say so. Another player's name stays theirs."""
    lines: list[Block] = []
    for word, player_id in action.nicknames:
        roster, player = context.roster, context.roster.name(player_id)
        if fold(word) in lexicon.words("names.kin"):
            await roster.teach(word, context.sender.account, player)
            lines.append(context.say("kin-learned", nickname=word, player=player))
        elif not roster.match(word):
            await roster.set_nickname(word, player)
            lines.append(context.say("nickname-learned", nickname=word, player=player))
    return lines


@router.on(actions.MarkClosed, touches="table")
async def mark_closed(context: Context, action: actions.MarkClosed) -> Effects:
    player, half = context.roster.name(action.player), draft.load(context)
    if not half.scores or half.zeros or player in half.scores:
        raise Refused("out-of-date")
    closed = Typed(Hand({player: CLOSED}, player), None, {})
    return ask_if_stale(context) or await add_part(context, half, closed, {})


@router.on(actions.RecordDraft, touches="table")
async def record_draft(context: Context, _: actions.RecordDraft) -> Effects:
    if stale := ask_if_stale(context):
        return stale
    await draft.record(context, draft.load(context), draft.messages(context))
    return ShowBoard()


async def add_part(
    context: Context,
    half: Hand,
    typed: Typed,
    said: Mapping[str, draft.Said],
    notes: Sequence[Block] = (),
) -> Effects:
    """Add scores to a half-entered hand, and record it if that makes it whole.

    The `notes` go above what is shown.
    """
    game = context.game
    typed, counts = partners.add_up(context, half, typed, len(game.hands) + 1)
    whole = half.updated(draft.with_owed_counts(game, half, typed.hand))
    if typed.in_hand is False:
        whole = replace(whole, in_hand=False)
    moves.check_part(game, whole)
    said = {**draft.messages(context), **said}
    missing = draft.missing(game, whole)
    # A draft that is already whole was never confirmed, and this may be the next hand's first part.
    waits = typed.hand.scores and not draft.missing(game, half) and draft.missing(game, typed.hand)
    if not (missing or waits):
        await draft.record(context, whole, said)
        pooled = Save(PooledHand(context.table.last_step))
        return [*counts, pooled, ShowBoard(notes, sums=typed.sums)]
    whole = replace(whole, scores={p: whole.scores[p] for p in game.playing if p in whole.scores})
    nobody_closed = typed.nobody_closed or draft.nobody_closed(context)
    # Whoever is missing may have closed, but that is theirs to say.
    closers = [
        context.button("player-closed", actions.MarkClosed(context.id_of(p)), "hand", player=p)
        for p in missing
        if not (p in whole.scores or whole.zeros or nobody_closed)
    ]
    buttons = [*in_rows(closers, 3), [context.button("pad", actions.OpenKeypad(), "hand")]]
    if waits:
        record = context.button("record", actions.RecordDraft(), "step")
        buttons.insert(0, [record.styled("primary")])
    saved = draft.save(context, whole, said, nobody_closed)
    effects: list[Effect] = [*counts, saved, Drop(RefusedMessage)]
    if (keypad := Keypad.current(context)) and not keypad.past:
        keypad = replace(keypad, hand=whole).with_state(nobody_closed=nobody_closed)
        effects.append(Save(keypad.taking(typed.hand).asking_next().state))
    else:
        effects.append(Drop(draft.KeypadState))
    so_far = [*notes, *draft_lines(context.say, game, whole, missing)]
    return [*effects, Replace(so_far, buttons, role="draft")]


def _ask_if_late_part(context: Context, action: actions.EnterScores) -> Confirm | None:
    """A part of the hand just recorded must not begin the next one."""
    part, last, say = action.typed.hand, just_recorded(context), context.say
    if not (last and part.scores and part.scores.items() <= last.hand.scores.items()):
        return None
    if draft.load(context).scores or not draft.missing(context.game, part):
        return None
    step = journal.hand_steps(context.table.steps)[last.index]
    # Where each sends their own count, this is just the same count in the next hand.
    if context.state.get(PooledHand) == PooledHand(step.id) and not _is_retry(context, step):
        return None
    question = say("same-part", number=last.number, points=points_line(last))
    return Confirm([question], say("button-again"), replace(action, confirmed=True))


def just_recorded(context: Context) -> ScoredHand | None:
    """The latest hand, if the sender may not know of it: another's, or never answered."""
    table, hands = context.table, context.game.hands
    if not hands:
        return None
    step = journal.hand_steps(table.steps)[hands[-1].index]
    unanswered = context.platform.tells_missed_news and context.announced < step.id
    unknown = step.author.account != table.author.account or unanswered
    recent = abs(table.now - step.at) <= _REPEAT_WINDOW
    return hands[-1] if (unknown and recent) or _is_retry(context, step) else None


def _is_retry(context: Context, step: journal.Step) -> bool:
    own = step.author.account == context.sender.account
    return own and context.may_be_retry(step.id, step.at.timestamp())
