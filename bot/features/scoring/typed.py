"""A typed hand, whole or in parts."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta

from bot.engine import (
    Action,
    Confirm,
    Context,
    Drop,
    Effect,
    Outcome,
    Replace,
    Router,
    Save,
    ShowBoard,
    State,
    in_rows,
    people,
)
from bot.engine.effects import Keyboard
from bot.engine.state import RefusedMessage
from bot.engine.suggestions import seated_players
from bot.features.players.actions import offer_buttons
from bot.features.scoring import actions, draft
from bot.features.scoring.keypad.state import Keypad
from bot.features.scoring.leftovers import ask_if_stale
from bot.i18n import Refused
from bot.parsing import Typed, WrongCount, looks_like_hand, read_hand
from bot.render.hands import draft_lines, points_line
from core import Game, Hand, Refusal, journal, moves
from core.game import ScoredHand
from core.hand import CLOSED

_REPEAT_WINDOW = timedelta(minutes=1)

router = Router()


@dataclass(frozen=True)
class PooledHand(State, key="pooled"):
    """The latest hand that was typed in parts."""

    step: int


class OfferOpen(Refused):
    """The scores cannot be taken until a re-entry offer is answered."""


@router.command("hand", it="mano", suggest=seated_players, clarifies=True)
async def parse_hand(context: Context, text: str) -> Action:
    game = context.game
    moves.require_running(game)
    if not text:
        return actions.OpenKeypad()
    if len(game.playing) < 2:
        raise OfferOpen("answer-offer", players=game.offers)
    text = re.sub(rf"(?i)^(hand|mano) {len(game.hands) + 1} *[:)]", "", text).strip()
    try:
        return actions.EnterScores(read(context, text, game.playing), context.source)
    except WrongCount as wrong:
        raise _explained(context, text, wrong) from None


@router.text
async def parse_plain_text(context: Context, text: str) -> Action | None:
    """In a private chat any text is taken for a hand. In a group, talk gets silence."""
    if not text or context.upload:
        return None
    names = context.table.latest.seats if context.table.latest else ()
    if context.private or looks_like_hand(people.with_names(context, text), names):
        return context.command_line("hand", text)
    return None


def read(context: Context, text: str, seats: Sequence[str], game: Game | None = None) -> Typed:
    """Read scores for these seats of a game, by default the table's latest."""
    game = game or context.game
    return read_hand(
        people.with_names(context, text),
        seats=seats,
        others=[player for player in game.seats if player not in seats],
        me=context.me if context.me in game.seats else None,
        rules=game.rules,
    )


@router.on(actions.EnterScores)
async def enter_scores(context: Context, action: actions.EnterScores) -> Outcome:
    typed, say = action.typed, context.say
    if not action.confirmed and (last := _repeated(context, typed.hand)):
        question = say("same-hand", number=last.number, points=points_line(last))
        return Confirm([question], say("button-again"), replace(action, confirmed=True))
    said = draft.said(context, action.source, typed.hand)
    if draft.missing(context.game, typed.hand):
        if action.keeps_draft is None and (stale := ask_if_stale(context, action)):
            return stale
        if action.keeps_draft is False:
            context = replace(context, state=context.state.dropping(draft.Draft))
        return await add_part(context, draft.load(context), typed, said)
    await draft.record(context, typed.hand, said)
    return ShowBoard(sums=typed.sums)


@router.on(actions.MarkClosed)
async def mark_closed(context: Context, action: actions.MarkClosed) -> Outcome:
    player, half = context.roster.name(action.player), draft.load(context)
    if not half.scores or half.zeros or player in half.scores:
        raise Refused("out-of-date")
    return ask_if_stale(context) or await add_part(
        context, half, Typed(Hand({player: CLOSED}, player), None, {}), {}
    )


@router.on(actions.RecordDraft)
async def record_draft(context: Context, _: actions.RecordDraft) -> Outcome:
    if stale := ask_if_stale(context):
        return stale
    await draft.record(context, draft.load(context), draft.messages(context))
    return ShowBoard()


async def add_part(
    context: Context, half: Hand, typed: Typed, said: Mapping[str, draft.Said]
) -> Outcome:
    """Add scores to a half-entered hand, and record it if that makes it whole."""
    game = context.game
    whole = half.updated(draft.with_owed_counts(game, half, typed.hand))
    if typed.in_hand is False:
        whole = replace(whole, in_hand=False)
    moves.check_part(game, whole)
    said = {**draft.messages(context), **said}
    missing = draft.missing(game, whole)
    if not missing:
        await draft.record(context, whole, said)
        return [Save(PooledHand(context.table.last_step)), ShowBoard(replace=True, sums=typed.sums)]
    whole = replace(whole, scores={p: whole.scores[p] for p in game.playing if p in whole.scores})
    # Whoever is missing may have closed, but that is theirs to say.
    absent = [] if whole.zeros else [player for player in missing if player not in whole.scores]
    closers = [
        context.button("player-closed", actions.MarkClosed(context.id_of(p)), "hand", player=p)
        for p in absent
    ]
    buttons = [*in_rows(closers, 3), [context.button("pad", actions.OpenKeypad(), "hand")]]
    effects: list[Effect] = [draft.save(context, whole, said), Drop(RefusedMessage)]
    if (keypad := Keypad.current(context)) and not keypad.past:
        effects.append(Save(replace(keypad, hand=whole).asking_next().state))
    else:
        effects.append(Drop(draft.KeypadState))
    return [*effects, Replace(draft_lines(context.say, game, whole, missing), buttons)]


@router.remedy
def offer_reentry(context: Context, refusal: Refusal) -> Keyboard:
    return offer_buttons(context) if isinstance(refusal, OfferOpen) else ()


def _explained(context: Context, text: str, wrong: WrongCount) -> Refusal:
    """Too many numbers often mean that someone has only just gone out."""
    game = context.game
    if last := _just_recorded(context):
        with suppress(Refusal):
            if read(context, text, list(last.hand.scores)).hand.scores == last.hand.scores:
                return Refused("already-recorded", number=last.number, points=points_line(last))
    if len(game.playing) < wrong.given <= len(game.playing) + len(game.offers):
        return OfferOpen("reenter-first", reason=context.say.refusal(wrong), players=game.offers)
    return wrong


def _repeated(context: Context, hand: Hand) -> ScoredHand | None:
    """The hand just recorded, if this is the same again, or a late part of it."""
    game, last = context.game, _just_recorded(context)
    if not last or not hand.scores:
        return None
    if draft.missing(game, hand):
        # Where each sends their own count, a repeat is just the same count in the next hand.
        step = journal.hand_steps(context.table.steps)[last.index]
        pooled = context.state.get(PooledHand) == PooledHand(step.id)
        late = (not pooled or _is_retry(context, step)) and not draft.load(context).scores
        same = late and hand.scores.items() <= last.hand.scores.items()
    else:
        same = moves.record(game, hand).hand.points(game.rules) == last.points
    return last if same else None


def _just_recorded(context: Context) -> ScoredHand | None:
    """The latest hand, if the sender may not know of it: another's, or never answered."""
    table, hands = context.table, context.game.hands
    if not hands:
        return None
    step = journal.hand_steps(table.steps)[hands[-1].index]
    unanswered = context.platform.retells and context.announced < step.id
    unknown = step.author.account != table.author.account or unanswered
    recent = abs(table.now - step.at) <= _REPEAT_WINDOW
    return hands[-1] if (unknown and recent) or _is_retry(context, step) else None


def _is_retry(context: Context, step: journal.Step) -> bool:
    own = step.author.account == context.sender.account
    return own and context.may_be_retry(step.id, step.at.timestamp())
