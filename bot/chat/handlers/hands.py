"""A typed hand, whole or in parts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from bot.chat import draft, people
from bot.chat.handlers import pad
from bot.chat.messages import Reply, rows
from bot.chat.reading import Typed, WrongCount, looks_like_hand, read_hand
from bot.chat.turn import Turn
from bot.chat.views.board import offer_buttons
from bot.chat.views.hands import draft_lines, points_line
from bot.words import Refused
from core import Hand, journal, moves
from core.hand import CLOSED

_ECHO = timedelta(minutes=1)


async def hand(turn: Turn, text: str) -> Reply | None:
    game = turn.game
    moves.require_running(game)
    if not text:
        return pad.show(turn)
    if len(game.playing) < 2:
        return Reply([turn.say("answer-offer", players=game.offers)], offer_buttons(turn), True)
    try:
        typed = read(turn, text, game.playing)
    except WrongCount as wrong:
        if not len(game.playing) < wrong.given <= len(game.playing) + len(game.offers):
            raise
        body = [turn.say.refusal(wrong), turn.say("reenter-first", players=game.offers)]
        return Reply(list(body), offer_buttons(turn), private=True)
    message = turn.incoming.message
    typed_in = {message: draft.digest(turn.incoming.text)} if message else {}
    turn.sums = typed.sums
    if draft.missing(turn, typed.hand):
        return await add_part(turn, typed, typed_in)
    if not turn.confirmed and _is_echo(turn, typed.hand):
        last = game.hands[-1]
        question = turn.say("same-hand", number=last.number, points=points_line(last))
        return turn.confirm([question], "again", "hand", text)
    await draft.record(turn, typed.hand, typed_in)
    return None


def is_meant(turn: Turn, text: str) -> bool:
    """Whether plain text is a score. In a group, talk gets silence."""
    if turn.incoming.private or not text:
        return bool(text)
    names = turn.table.latest.seats if turn.table.latest else ()
    return looks_like_hand(people.with_names(turn, text), names)


def read(turn: Turn, text: str, seats: Sequence[str]) -> Typed:
    game = turn.game
    me = people.me(turn) or (pad.asked_about(turn) if text.isdigit() else None)
    return read_hand(
        people.with_names(turn, text),
        seats=seats,
        others=[player for player in game.seats if player not in seats],
        me=me if me in game.seats else None,
        rules=game.rules,
    )


async def add_part(turn: Turn, typed: Typed, typed_in: Mapping[str, str]) -> Reply | None:
    half, rules = draft.load(turn), turn.game.rules
    # A number for someone who is down as unopened is the count that was asked for.
    owed = {
        player: replace(score, unopened=True)
        for player, score in typed.hand.scores.items()
        if score.count and player in half.scores and half.scores[player].needs_count(rules)
    }
    whole = half.updated(replace(typed.hand, scores={**typed.hand.scores, **owed}))
    if typed.in_hand is False:
        whole = replace(whole, in_hand=False)
    moves.check_part(turn.game, whole)
    typed_in = {**draft.messages(turn), **typed_in}
    missing = draft.missing(turn, whole)
    if not missing:
        await draft.record(turn, whole, typed_in)
        return None
    draft.keep(turn, whole, typed_in)
    pad.move_on(turn)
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
    return await add_part(turn, Typed(Hand({player: CLOSED}, player), None, {}), {})


async def record_draft(turn: Turn, _: str) -> None:
    """For a draft that became whole because the last player missing left."""
    await draft.record(turn, draft.load(turn), draft.messages(turn))


def _is_echo(turn: Turn, hand: Hand) -> bool:
    """Two people logging one hand, or one person again because no answer came."""
    last = journal.in_force(turn.table.steps)[-1]
    entry = last.entries[0]
    if not isinstance(entry, journal.Played) or turn.table.now - last.at > _ECHO:
        return False
    unanswered = turn.incoming.platform.retells and turn.memory.announced < last.id
    if last.author.account == turn.table.author.account and not unanswered:
        return False
    rules = turn.game.rules
    return moves.record(turn.game, hand).hand.points(rules) == entry.hand.points(rules)
