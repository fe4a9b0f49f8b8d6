"""A typed hand, whole or in parts."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from bot.chat import draft, people
from bot.chat.entering import Entering, move_on
from bot.chat.memory import Said
from bot.chat.messages import Reply, rows
from bot.chat.turn import Turn
from bot.chat.views.board import offer_buttons
from bot.chat.views.hands import draft_lines, points_line
from bot.i18n import Refused
from bot.parsing import Typed, Unclear, WrongCount, bare_score, looks_like_hand, read_hand
from core import Hand, Refusal, journal, moves
from core.game import ScoredHand
from core.hand import CLOSED

_ECHO = timedelta(minutes=1)


async def hand(turn: Turn, text: str) -> Reply | None:
    game = turn.game
    if (entering := _pad_answered(turn)) and (score := bare_score(text, game.rules)):
        me = people.me(turn)
        owes = not entering.past and me in draft.missing(turn, entering.hand)
        if owes and me != entering.player and not turn.incoming.private:
            either = [f"{player} {text}" for player in (entering.player, me)]
            raise Unclear("whose-score", zip(either, either, strict=True))
        return await entering.give(score)
    moves.require_running(game)
    if not text:
        return Entering.open(turn).shown()
    if len(game.playing) < 2:
        return Reply([turn.say("answer-offer", players=game.offers)], offer_buttons(turn), True)
    text = re.sub(rf"(?i)^(hand|mano) {len(game.hands) + 1} *[:)]", "", text).strip()
    try:
        typed = read(turn, text, game.playing)
    except WrongCount as wrong:
        return _explain(turn, text, wrong)
    if not turn.confirmed and (echoed := _echoed(turn, typed.hand)):
        question = turn.say("same-hand", number=echoed.number, points=points_line(echoed))
        return turn.confirm([question], "again", "hand", text)
    turn.sums = typed.sums
    if draft.missing(turn, typed.hand):
        return await add_part(turn, draft.load(turn), typed, draft.said(turn, typed.hand))
    await draft.record(turn, typed.hand, draft.said(turn, typed.hand))
    return None


def is_meant(turn: Turn, text: str) -> bool:
    """Whether plain text is a score. In a group, talk gets silence."""
    if turn.incoming.private or not text:
        return bool(text)
    names = turn.table.latest.seats if turn.table.latest else ()
    return looks_like_hand(people.with_names(turn, text), names)


def read(turn: Turn, text: str, seats: Sequence[str]) -> Typed:
    game, me = turn.game, people.me(turn)
    return read_hand(
        people.with_names(turn, text),
        seats=seats,
        others=[player for player in game.seats if player not in seats],
        me=me if me in game.seats else None,
        rules=game.rules,
    )


async def add_part(turn: Turn, half: Hand, typed: Typed, said: Mapping[str, Said]) -> Reply | None:
    whole = half.updated(draft.with_owed_counts(turn, half, typed.hand))
    if typed.in_hand is False:
        whole = replace(whole, in_hand=False)
    moves.check_part(turn.game, whole)
    said = {**draft.messages(turn), **said}
    missing = draft.missing(turn, whole)
    if not missing:
        await draft.record(turn, whole, said)
        turn.pending["pooled"] = turn.table.last_step
        return None
    draft.keep(turn, whole, said)
    move_on(turn)
    # Whoever is missing may have closed, but that is theirs to say.
    absent = [] if whole.zeros else [player for player in missing if player not in whole.scores]
    closers = [turn.player_button("player-closed", "closed", player) for player in absent]
    return Reply(
        draft_lines(turn.say, turn.game, draft.load(turn), missing),
        [*rows(closers, 3), [turn.button("pad", "hand", lasts="hand")]],
    )


async def closed(turn: Turn, text: str) -> Reply | None:
    player, half = people.player(turn, text, ()), draft.load(turn)
    if not half.scores or half.zeros or player in half.scores:
        raise Refused("out-of-date")
    turn.replaces = True
    return await add_part(turn, half, Typed(Hand({player: CLOSED}, player), None, {}), {})


async def record_draft(turn: Turn, _: str) -> None:
    """For a draft that became whole because the last player missing left."""
    await draft.record(turn, draft.load(turn), draft.messages(turn))


def _pad_answered(turn: Turn) -> Entering | None:
    """The pad, if this is plain text in answer to its question."""
    entering, incoming = Entering.current(turn), turn.incoming
    if not entering or not entering.player or incoming.command or incoming.tap:
        return None
    questions = (turn.say(key, player=entering.player) for key in ("pad-points", "pad-count"))
    return entering if incoming.private or any(q in incoming.quoted for q in questions) else None


def _explain(turn: Turn, text: str, wrong: WrongCount) -> Reply:
    """Too many numbers often mean that someone has only just gone out."""
    game = turn.game
    if last := _just_recorded(turn):
        with suppress(Refusal):
            if read(turn, text, list(last.hand.scores)).hand.scores == last.hand.scores:
                line = turn.say("already-recorded", number=last.number, points=points_line(last))
                return Reply([line], private=True)
    if not len(game.playing) < wrong.given <= len(game.playing) + len(game.offers):
        raise wrong
    body = [turn.say.refusal(wrong), turn.say("reenter-first", players=game.offers)]
    return Reply(list(body), offer_buttons(turn), private=True)


def _echoed(turn: Turn, hand: Hand) -> ScoredHand | None:
    """The hand just recorded, if this is the same again, or a late part of it."""
    last = _just_recorded(turn)
    if not last or not hand.scores:
        return None
    if draft.missing(turn, hand):
        # Where each sends their own count, a repeat is just the same count in the next hand.
        pooled = turn.pending.get("pooled") == journal.hand_steps(turn.table.steps)[last.index].id
        late = not pooled and not draft.load(turn).scores
        same = late and hand.scores.items() <= last.hand.scores.items()
    else:
        same = moves.record(turn.game, hand).hand.points(turn.game.rules) == last.points
    return last if same else None


def _just_recorded(turn: Turn) -> ScoredHand | None:
    """The latest hand, if the sender may not know of it: another's, or never answered."""
    table, hands = turn.table, turn.game.hands
    if not hands:
        return None
    step = journal.hand_steps(table.steps)[hands[-1].index]
    unanswered = turn.incoming.platform.retells and turn.memory.announced < step.id
    unknown = step.author.account != table.author.account or unanswered
    return hands[-1] if unknown and table.now - step.at <= _ECHO else None
