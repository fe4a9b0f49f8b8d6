"""Reads typed text as a hand, whole or in part, or proposes one. `entering` takes it from there."""

from contextlib import suppress
from dataclasses import replace

from bot.engine import Action, Choice, Context, Effects, Router, Send, in_rows
from bot.engine.builtin import Dismiss
from bot.engine.messages import Source
from bot.engine.suggestions import seated_players
from bot.features.scoring import actions, draft, entering, partners, reading
from bot.i18n import Refused
from bot.parsing import Proposal, Typed, WrongCount
from bot.parsing.corrections import Repair
from bot.parsing.unclear import Guess, labels
from bot.render.blocks import Block
from bot.render.hands import points_line
from bot.render.previews import preview_lines, totals_lines
from core import Refusal, moves

router = Router()


class OfferOpen(Refused):
    """The scores cannot be taken until a re-entry offer is answered."""


class Propose(Action, wire="propose"):
    """Ask which of these guesses at the next hand is right, if any."""

    guesses: tuple[Guess, ...]  # The likeliest first.
    source: Source | None


@router.command("hand", suggest=seated_players, clarifies=True, hears_requests=True)
async def parse_hand(context: Context, text: str) -> Action:
    if not text:
        moves.require_running(context.game)
        return actions.OpenKeypad()
    return _parse_scores(context, text)


@router.text
async def parse_plain_text(context: Context, text: str) -> Action | None:
    """Take the text for a hand if it reads as one, or looks like an attempt at one."""
    if not text or context.upload:
        return None
    game = context.table.latest
    if game and game.over and game.hands and reading.is_attempt(context, text):
        with suppress(Refusal):
            typed = reading.read_past(context, text, list(game.hands[-1].hand.scores))
            if correction := _as_late_count(context, typed):
                return correction
    try:
        action = _parse_scores(context, text)
    except Refusal:  # An attempt gets the refusal that /hand would, with any corrections to tap.
        return context.command_line("hand", text) if reading.is_attempt(context, text) else None
    if not isinstance(action, actions.EnterScores):
        return action
    is_whole = not draft.missing(context.game, action.typed.hand)
    if not (is_whole or context.private or reading.is_attempt(context, text)):
        return None
    played = context.game.hands[-1].points if context.game.hands else ()
    may_be_late = action.typed.hand.in_hand or (context.is_reply and context.seat in played)
    if may_be_late and not partners.ask_if_late(context, action):  # That would add the two up.
        return _as_late_count(context, action.typed) or action
    return action


@router.on(Propose, touches="table")
async def propose(context: Context, action: Propose) -> Effects:
    """Describe the likeliest guess. Each button enters one, as the grammar reads it spelt out."""
    say, game, best = context.say, context.game, action.guesses[0]
    setting = reading.setting(context, game.playing)

    def answer(guess: Guess) -> Action:
        names = tuple((word, context.id_of(p)) for word, p in guess.nicknames.items())
        return actions.EnterScores(setting.read(guess.text), action.source, nicknames=names)

    hand = setting.read(best.text).hand
    title = "proposal-part" if draft.missing(game, hand) else "proposal"
    lines: list[Block] = [say(title, number=len(game.hands) + 1), best.label]
    with suppress(Refusal):  # Part of a hand changes no total yet.
        news = context.table.preview(moves.record(game, hand))
        lines += preview_lines(say, news) if hand.in_hand else totals_lines(say, news)
    if best.skipped:
        lines.append(say("proposal-skipped", words=" … ".join(best.skipped)))
    if names := list(best.nicknames):
        lines.append(say("proposal-who-is", names=names, count=len(names)))
    choices = map(Choice, labels(action.guesses), map(answer, action.guesses))
    no = Choice(say("button-no"), Dismiss())
    return Send(lines, in_rows([*choices, no], 2), private=True, role="question")


def _parse_scores(context: Context, text: str) -> Action:
    game = context.game
    moves.require_running(game)
    if len(game.playing) < 2:
        raise OfferOpen("answer-offer", players=game.offers)
    try:
        return actions.EnterScores(reading.read_next(context, text), context.source)
    except WrongCount as wrong:
        raise _explained(context, text, wrong) from None
    except Proposal as proposal:
        return Propose(tuple(proposal.guesses), context.source)


def _explained(context: Context, text: str, wrong: WrongCount) -> Refusal:
    """Too many numbers often mean that someone has only just gone out."""
    game = context.game
    if last := entering.just_recorded(context):
        with suppress(Refusal):
            typed = reading.read_past(context, text, list(last.hand.scores))
            if typed.hand.scores == last.hand.scores:
                return Refused("already-recorded", number=last.number, points=points_line(last))
    if len(game.playing) < wrong.given <= len(game.playing) + len(game.offers):
        return OfferOpen("reenter-first", reason=context.say.refusal(wrong), players=game.offers)
    return wrong


def _as_late_count(context: Context, typed: Typed) -> Action | None:
    """A lone count or close in hand, just after a hand, may correct it or start the next."""
    part, last = typed.hand, draft.just_played(context)
    if not last or len(part.scores) != 1:
        return None
    [(player, score)] = part.scores.items()
    doubles = part.in_hand and player == last.hand.closer and not last.hand.in_hand
    recounts = score.count and last.hand.scores.get(player, score) != score
    if not (doubles or recounts):
        return None
    return actions.ProposeRepair(replace(Repair.of("set", last.number, typed), as_next="perhaps"))
