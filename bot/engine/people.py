"""From what was typed or mentioned to the players that it means."""

import re
from collections.abc import Sequence
from itertools import count

from bot.engine.actions import PlayerId
from bot.engine.context import Context
from bot.engine.messages import Person
from bot.i18n import Refused
from bot.parsing import find_player
from core.errors import BadName, NoGame
from core.names import MAX_NAME, fold, printable, valid_name

# Someone taking a seat: a known player, a typed name, an account, or None for whoever taps.
Newcomer = PlayerId | str | Person | None

_ME = ("me", "io")


def player(context: Context, text: str, among: Sequence[str]) -> str:
    """One of these players, by name or mention. No text means the sender."""
    if not text or (fold(text) in _ME and fold(text) not in map(fold, among)):
        if context.me is None:
            raise Refused("who-are-you")
        return context.me
    return find_player(with_names(context, text), among)


def known(context: Context, text: str) -> str:
    """Any player of the group. The start of a name is looked for first at the table."""
    if name := context.roster.find(text):
        return name
    seats = context.table.latest.seats if context.table.latest else ()
    seated = any(fold(seat).startswith(fold(text)) for seat in seats)
    if not context.roster.names:
        raise NoGame
    return player(context, text, seats if seated else context.roster.names)


def with_names(context: Context, text: str) -> str:
    """The text with each mention replaced by its player's name."""
    names = {
        token: context.roster.player_of(person.accounts) or person.name or token
        for token, person in context.mentions.items()
    }
    if not names:
        return text
    tokens = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(tokens, lambda found: names[found[0]], text)


def parse_newcomer(context: Context, text: str) -> Newcomer:
    """Whom this text asks a seat for. No text means the sender."""
    if text in context.mentions:
        return context.mentions[text]
    if not text or (text in _ME and not context.roster.find(text)):
        return context.sender
    return text


async def name_of(context: Context, newcomer: Newcomer) -> str:
    """The newcomer's name. An account that is no player yet becomes one."""
    if isinstance(newcomer, str):
        return newcomer
    if isinstance(newcomer, int):
        return context.roster.name(newcomer)
    return await _player_of(context, newcomer or context.sender)


async def _player_of(context: Context, person: Person) -> str:
    roster = context.roster
    if person.anonymous:
        raise Refused("anonymous")
    if linked := roster.player_of(person.accounts):
        return linked
    shown = printable(person.name)
    try:
        base = roster.find(shown.removeprefix("@")) or valid_name(shown[:MAX_NAME])
    except BadName:
        raise Refused("name-needed") from None
    numbered = (base if n == 1 else f"{base[: MAX_NAME - 4]} {n}" for n in count(1))
    name = await roster.enrol(next(name for name in numbered if not roster.accounts_of(name)))
    await roster.link(name, person.accounts)
    return name
