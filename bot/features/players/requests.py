"""Asking in plain words who deals, and saying who re-enters, joins or leaves."""

from bot.engine import Action, Context, Router, Send, Show, Slots, offer_command, people
from bot.features.players import actions
from core import moves

_LONGEST_NAME = 3  # In words.

router = Router()


@router.request("who-deals")
async def who_deals(context: Context, _: Slots) -> Action:
    moves.require_running(context.game)
    return Show(Send([context.say("deals", player=context.game.dealer)]))


@router.request("choose-dealer", change=True)
async def choose_dealer(context: Context, slots: Slots) -> Action | None:
    player = _player(context, slots)
    if player == context.game.dealer:
        return await who_deals(context, slots)
    return offer_command(context, context.say("offer-dealer", player=player), "dealer", player)


@router.request("reenter", change=True)
async def reenter(context: Context, slots: Slots) -> Action | None:
    if slots.player in context.game.left:
        return _offer_to_join(context, slots.player)
    return _offer_to_answer(context, slots, reenters=True)


@router.request("decline", change=True)
async def decline(context: Context, slots: Slots) -> Action | None:
    return _offer_to_answer(context, slots, reenters=False)


@router.request("join", change=True)
async def join(context: Context, slots: Slots) -> Action | None:
    game = context.game
    if slots.names in game.offers:
        return await reenter(context, Slots(slots.names))
    if slots.names in game.playing or len(slots.names.split()) > _LONGEST_NAME:
        return None
    return _offer_to_join(context, slots.names, slots.number)


@router.request("join-sender", change=True)
async def join_sender(context: Context, _: Slots) -> Action:
    return offer_command(context, context.say("button-playing"), "join")


@router.request("leave", change=True)
async def leave(context: Context, slots: Slots) -> Action:
    player = _player(context, slots)
    if context.table.would_end(moves.leave(context.game, player)):
        return actions.Leave(context.id_of(player))  # It asks first by itself.
    return offer_command(context, context.say("offer-leave", player=player), "leave", player)


def _player(context: Context, slots: Slots) -> str:
    return slots.player or people.player(context, "", context.game.seats)


def _offer_to_join(context: Context, name: str, total: int | None = None) -> Action:
    moves.require_running(context.game)
    text = name if total is None else f"{name} {total}"
    return offer_command(context, context.say("offer-join", player=text), "join", text)


def _offer_to_answer(context: Context, slots: Slots, *, reenters: bool) -> Action:
    """With no one clear offer to answer, the command changes nothing: it asks, or says why not."""
    game, command = context.game, "reenter" if reenters else "decline"
    unnamed = game.offers[0] if len(game.offers) == 1 else context.seat
    player = slots.player or unnamed
    if player is None or player not in game.offers:
        return context.command_line(command, slots.player)
    return offer_command(context, context.say(f"button-{command}", player=player), command, player)
