"""Requests in plain words, and mistyped commands."""

from collections.abc import Sequence

from bot.engine import people
from bot.engine.actions import Action
from bot.engine.builtin import offer
from bot.engine.context import Context
from bot.engine.router import Router
from bot.i18n import Refused
from bot.parsing.requests import match_requests


async def parse_request(router: Router, context: Context, text: str) -> Action | None:
    """The action of the likeliest request that the text matches, and that fits the table now."""
    if context.upload or not text:
        return None
    for parse in router.early_parsers:
        if action := await parse(context, text):
            return action
    players: Sequence[str] = context.table.latest.seats if context.table.latest else ()
    matches = match_requests(
        people.with_names(context, text),
        router.requests,
        players,
        people.nicknames(context, players),
        addressed=context.private,
    )
    for parse_slots, slots in matches:
        if action := await parse_slots(context, slots):
            return action
    return None


async def parse_unknown_command(router: Router, context: Context, name: str, text: str) -> Action:
    """Offer the command that was probably meant. Failing that, take its name as plain words."""
    say = context.say
    offered = [
        (f"/{spelling} {text}".strip(), context.command_line(spelling, text))
        for spelling in router.near(name)
    ]
    if offered:
        return offer(say("near-command", command=name[:32]), *offered)
    if action := await parse_request(router, context, f"{name} {text}"):
        return action
    raise Refused("unknown-command", command=name[:32])
