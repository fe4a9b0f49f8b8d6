"""What the keypad's keys and forms do."""

from dataclasses import replace

from msgspec import structs

from bot.engine import Context, Drop, Effect, Effects, Router, Save, ShowBoard, Toast, codec
from bot.engine.builtin import Dismiss
from bot.engine.state import RefusedMessage
from bot.features.scoring import actions, draft
from bot.features.scoring.actions import Page
from bot.features.scoring.draft import KeypadState, Tap
from bot.features.scoring.keypad import forms
from bot.features.scoring.keypad.state import CARDS, Keypad, tally
from bot.features.scoring.keypad.view import ask_if_stale, progress, running_sum, view
from bot.i18n import Refused
from bot.parsing import Typed
from bot.render.hands import points_line
from core import Hand, Score, moves
from core.errors import CountTooHigh
from core.game.rules import MAX_COUNT

_MOST_TERMS = 60
_DOUBLE_TAP_SECONDS = 0.5
_TOAST_SECONDS = 30  # After that, people go by the message again rather than by its last toast.

router = Router()


async def press_key(context: Context, key: actions.Key) -> Effects:
    """Obey any of the keys, but only if the sender knows what the keypad is asking.

    They know if the key was shown with the current question, or if a toast has just told them.
    """
    keypad = _keypad_of(context, key.serial)
    if not keypad.past and (stale := ask_if_stale(context)):
        return stale
    text, now = codec.to_text(codec.encode(key)), context.table.now.timestamp()
    tap, told = Tap(context.sender.account, key.serial, text, now), keypad.state.told
    if context.platform.edits_are_scarce:
        keypad = replace(keypad, tap=tap)
    if key.serial != keypad.state.serial:
        if not (told and _follows(tap, told)):
            return _refuse_old_key(keypad)
        if tap.key == told.key and tap.at - told.at < _DOUBLE_TAP_SECONDS:
            return Toast(progress(keypad))
    return await _obey(keypad, key)


for kind in actions.Key.__subclasses__():
    router.on(kind, touches="table")(press_key)


async def _obey(keypad: Keypad, key: actions.Key) -> Effects:
    """What each key does."""
    context = keypad.context
    match key:
        case actions.AnswerOfferKey():
            return await _answer_offer(keypad, key)
        case actions.ChooseCloser(serial, closer):
            keypad = keypad.with_closer(context.roster.name(closer) if closer else None)
            if keypad.missing and context.platform.forms and not keypad.state.keys:
                return forms.open_form(keypad, actions.CountsForm(serial, (), True, closer))
            return await _enter(keypad, Hand())
        case actions.UseForm(serial) if keypad.missing:
            return forms.open_form(keypad, actions.CountsForm(serial, ()))
        case actions.UseForm():
            return await _enter(keypad, Hand())
        case actions.UseKeys():
            return _show(keypad.with_state(keys=True))
        case actions.ChoosePlayer():
            return _show(keypad.asking(Page.LOW, context.roster.name(key.player)))
        case actions.TurnPage(page=Page.CLOSER | Page.PLAYERS):
            return _show(keypad.asking(key.page))
        case actions.TurnPage():  # The same question, with other keys.
            return _show(keypad.with_state(page=key.page))
        case actions.GiveScore():
            return await _give(keypad, Score(key.count, key.unopened, cards=key.cards))
        case actions.MarkOpened():
            return _show(keypad.with_state(unopened=False))
        case actions.AddToTally():
            return _show_tally(keypad, [*keypad.terms, key.term] if key.term else [])
        case actions.FinishTally():
            return await _finish_tally(keypad)
        case actions.TakeBack():
            return _take_back(keypad)
        case actions.SetInHand() if keypad.past:
            entry = moves.correct(context.game, keypad.number, Hand(), key.in_hand)
            await context.table.play(entry)
            return ShowBoard()
        case actions.SetInHand():
            return _show_draft(replace(keypad, hand=replace(keypad.hand, in_hand=key.in_hand)))
        case actions.Discard() if keypad.past:
            await context.table.play(moves.delete(context.game, keypad.number))
            return ShowBoard()
        case actions.Discard():
            return [*draft.DISCARD, ShowBoard(above=[context.say("draft-discarded")])]
    raise NotImplementedError(key)


def _follows(tap: Tap, told: Tap) -> bool:
    """Whether the sender of an old key has just seen the toast that names the next player.

    If that toast refused a key, only the same key counts: another may be meant for a later player.
    """
    same_keys = tap.key == told.key if told.refused else tap.serial == told.serial
    return same_keys and tap.account == told.account and tap.at - told.at < _TOAST_SECONDS


def _refuse_old_key(keypad: Keypad) -> Effects:
    say = keypad.context.say
    if keypad.tap and keypad.player:
        state = replace(keypad.state, told=replace(keypad.tap, refused=True))
        return [Save(state), Toast(say("pad-tap-again", player=keypad.player))]
    # The message may have missed an edit, so it is brought up to date.
    return structs.replace(view(keypad), toast=say("pad-moved-on"))


@router.on(actions.OpenKeypad, touches="table")
async def open_keypad(context: Context, action: actions.OpenKeypad) -> Effects:
    if action.fixing is not None:
        return _show(Keypad.open(context, moves.hand_at(context.game, action.fixing)))
    moves.require_running(context.game)
    return ask_if_stale(context) or _show(Keypad.open(context, None))


@router.on(actions.ResumeDraft, touches="table")
async def resume_draft(context: Context, action: actions.ResumeDraft) -> Effects:
    if not action.keep:
        return [*draft.DISCARD, ShowBoard(above=[context.say("draft-discarded")])]
    renewed = draft.save(
        context, draft.load(context), draft.messages(context), draft.nobody_closed(context)
    )
    keypad = Keypad.open(context, None)
    return [renewed, *_show(keypad)] if keypad.missing else [renewed, ShowBoard()]


async def _answer_offer(keypad: Keypad, key: actions.AnswerOfferKey) -> Effects:
    context, move = keypad.context, moves.reenter if key.reenters else moves.decline
    await context.table.play(move(context.game, context.roster.name(key.player)))
    if not context.table.running:
        return ShowBoard()
    return _show(replace(keypad, hand=draft.load(context)).asking_next())


def _show_tally(keypad: Keypad, terms: list[str]) -> Effects:
    context = keypad.context
    if tally(terms, context.game.rules)[0] > MAX_COUNT or len(terms) > _MOST_TERMS:
        raise CountTooHigh(MAX_COUNT)
    keypad = keypad.with_terms(terms)
    if context.platform.forms:
        return _show(keypad)
    return [Save(keypad.state), Toast(running_sum(keypad))]


async def _finish_tally(keypad: Keypad) -> Effects:
    total, arithmetic = tally(keypad.terms, keypad.context.game.rules)
    if not keypad.terms or total < 0:
        raise Refused("pad-nothing-counted")
    cards = tuple(CARDS[int(term[1:])] for term in keypad.terms if term[0] == "c")
    return await _give(keypad, Score(total, cards=cards), arithmetic)


def _take_back(keypad: Keypad) -> Effects:
    if keypad.terms:
        return _show_tally(keypad, keypad.terms[:-1])
    if keypad.past:
        if keypad.player:
            return _show(keypad.asking(Page.PLAYERS))
        return [Drop(KeypadState), ShowBoard()]
    if keypad.state.unopened and keypad.player not in keypad.hand.scores:
        return _show(keypad.asking(Page.LOW, keypad.player))
    if earlier := keypad.without_last_answer():
        return _show_draft(earlier)
    return ShowBoard() if keypad.hand.scores else [*draft.DISCARD, ShowBoard()]


router.answer(actions.CountsForm)(forms.parse_counts)


@router.on(actions.SubmitCounts, touches="table")
async def submit_counts(context: Context, action: actions.SubmitCounts) -> Effects:
    form, theirs = action.form, forms.submitted(context, action)
    if 0 < form.number <= len(context.game.hands):  # Someone else was quicker.
        recorded = moves.hand_at(context.game, form.number)
        if not forms.disagreements(context, recorded.hand, theirs):
            raise Refused("already-recorded", number=form.number, points=points_line(recorded))
        correct = actions.CorrectHand(form.number, Typed(theirs, None, {}))
        return forms.ask_which(context, form.number, recorded.hand, theirs, Dismiss(), correct)
    keypad = _keypad_of(context, form.serial)
    if not action.overrules and (disputed := forms.disagreements(context, keypad.hand, theirs)):
        rest = {player: score for player, score in action.scores.items() if player not in disputed}
        keep = actions.SubmitCounts(actions.CountsForm(form.serial, (), number=form.number), rest)
        change = replace(action, overrules=True)
        return forms.ask_which(context, keypad.number, keypad.hand, theirs, keep, change)
    if form.sets_closer:
        keypad = keypad.with_closer(theirs.named_closer)
    part = draft.with_owed_counts(context.game, keypad.hand, Hand(action.scores))
    return await _enter(keypad, part)


def _keypad_of(context: Context, serial: int) -> Keypad:
    keypad = Keypad.current(context)
    if not keypad or serial < keypad.state.opened:
        raise Refused("out-of-date")
    return keypad


async def _give(keypad: Keypad, score: Score, arithmetic: str = "") -> Effects:
    if score.needs_count(keypad.context.game.rules):
        return _show(keypad.with_state(unopened=True))
    if score.count and keypad.state.unopened:
        score = replace(score, unopened=True)
    return await _enter(keypad, Hand({keypad.player: score}), arithmetic)


async def _enter(keypad: Keypad, part: Hand, arithmetic: str = "") -> Effects:
    """A past hand is corrected at once. The next one is recorded when it is whole."""
    context = keypad.context
    number = keypad.number
    if keypad.past:
        await context.table.play(moves.correct(context.game, number, part))
    else:
        keypad = keypad.with_scores(part)
        moves.check_part(context.game, keypad.hand)
        said = draft.said(context, context.source, part)  # A typed answer can be edited.
        if keypad.missing:
            return _show_draft(keypad.asking_next(), said)
        await draft.record(context, keypad.hand, draft.messages(context) | said)
    correct = context.button("fix-this", actions.OpenKeypad(number), "step", number=number)
    return ShowBoard(buttons=[[correct]], sums={keypad.player: arithmetic})


def _show(keypad: Keypad) -> list[Effect]:
    return [Save(keypad.state), view(keypad)]


def _show_draft(keypad: Keypad, said: dict[str, draft.Said] | None = None) -> list[Effect]:
    context = keypad.context
    typed_in = draft.messages(context) | (said or {})
    saved = draft.save(context, keypad.hand, typed_in, keypad.state.nobody_closed)
    shown: Effect = view(keypad)
    if keypad.tap and keypad.player:
        keypad, before = keypad.with_state(told=keypad.tap), Keypad.current(context)
        same_keys = before and before.has_usual_keys and keypad.has_usual_keys
        toast = progress(keypad)
        shown = Toast(toast) if same_keys else structs.replace(view(keypad), toast=toast)
    return [saved, Drop(RefusedMessage), Save(keypad.state), shown]
