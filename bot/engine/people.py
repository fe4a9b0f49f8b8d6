"""The one way from what was typed or mentioned to the players that it means."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from bot.engine.actions import Action, PlayerId
from bot.engine.context import Context
from bot.engine.effects import Choice, Send
from bot.engine.messages import Person
from bot.engine.permissions import locked_elsewhere
from bot.i18n import Refused
from bot.parsing import find_player
from bot.parsing.lists import split_names
from core import Refusal
from core.errors import BadName, NoGame
from core.names import MAX_NAME, fold, plain, printable, valid_name

# Someone taking a seat: a known player, a typed name, an account, or None for whoever taps.
Newcomer = PlayerId | str | Person | None

_ME = ("me", "io")


@dataclass(frozen=True)
class Claim:
    """A person's answer to "Are you Bruno?"."""

    person: Person
    player: PlayerId | None  # None for "No, I am someone else".


def player(context: Context, text: str, among: Sequence[str]) -> str:
    """One of these players, by name, nickname or mention. No text means the sender."""
    if not text or (fold(text) in _ME and fold(text) not in map(fold, among)):
        if context.me is None:
            raise Refused("who-are-you")
        return context.me
    text = with_names(context, text)
    name = context.roster.match(text)
    return name if name is not None and name in among else find_player(text, among)


async def known(context: Context, text: str) -> str:
    """Any player of the group. The start of a name is looked for first at the table."""
    names, game = await known_names(context), context.table.latest
    if (name := context.roster.match(with_names(context, text))) and (
        name in names or context.roster.accounts_of(name) or await context.roster.is_erased(name)
    ):
        return name
    if not names:
        raise NoGame
    seated = game and any(fold(seat).startswith(fold(text)) for seat in game.seats)
    return player(context, text, game.seats if game and seated else names)


async def known_names(context: Context) -> list[str]:
    """Those at the table and those who have played, but no name that was only ever typed."""
    seats = context.table.latest.seats if context.table.latest else ()
    return list(dict.fromkeys([*seats, *await context.roster.recent()]))


def split(context: Context, text: str, names: Sequence[str], *, guests: bool = False) -> list[str]:
    """Split a list of people, keeping these names, their nicknames and each mention whole."""
    nicknames = [nick for nick, name in context.roster.nicknames.items() if name in names]
    return split_names(text, [*names, *nicknames], context.mentions, guests=guests)


def nicknames(context: Context, players: Sequence[str]) -> dict[str, str]:
    """These players' nicknames, each with its player. One that is also a name is left out."""
    names = set(map(fold, players))
    known = context.roster.nicknames.items()
    return {nick: name for nick, name in known if name in players and fold(nick) not in names}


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


async def parse_newcomers(
    context: Context, text: str, *, guests: bool = False
) -> tuple[Newcomer, ...]:
    """Whom a list asks seats for."""
    names = await known_names(context)
    parts = split(context, text, names, guests=guests)
    alike = [plain(part) for part in parts]
    # "Anna 🦊, Anna 🐻" are two people, though each alone would be the group's Anna.
    return tuple(
        part
        if alike.count(plain(part)) > 1 and part not in context.mentions
        else _newcomer(context, part, names)
        for part in parts
    )


async def parse_newcomer(context: Context, text: str) -> Newcomer:
    """Whom this text asks a seat for. No text means the sender."""
    return _newcomer(context, text, await known_names(context))


def _newcomer(context: Context, text: str, names: Sequence[str]) -> Newcomer:
    if text in context.mentions:
        return context.mentions[text]
    if not text or (text in _ME and text not in map(fold, names)):
        return context.sender
    name = context.roster.match(text)
    return context.id_of(name) if name is not None and name in names else text


async def name_of(context: Context, newcomer: Newcomer, claim: Claim | None = None) -> str:
    """The newcomer's name. An account that is no player yet becomes one."""
    if isinstance(newcomer, int):
        return context.roster.name(newcomer)
    if isinstance(newcomer, str):
        return await _respelled(context, newcomer)
    person, roster = newcomer or context.sender, context.roster
    if person.anonymous:
        raise Refused("anonymous")
    if linked := roster.player_of(person.accounts):
        return linked
    answered = claim is not None and claim.person == person
    if claim and answered and claim.player:
        name = roster.name(claim.player)
    elif not answered and (existing := await namesake(context, person)):
        return existing  # As if the name had been typed. Only they can say that it is theirs.
    else:
        name = await roster.enrol(await _unused_name(context, person))
    await roster.link(name, person.accounts)
    return name


async def namesake(context: Context, person: Person) -> str | None:
    """The unlinked player who has this unlinked person's name, if any."""
    roster = context.roster
    name = roster.match(printable(person.name).removeprefix("@"))
    if (
        name is None
        or roster.accounts_of(name)
        or person.anonymous
        or roster.player_of(person.accounts)
    ):
        return None
    return name if name in await known_names(context) else None


def shown_name(person: Person) -> str:
    """An account's name as a player's."""
    try:
        return valid_name(printable(person.name)[:MAX_NAME])
    except BadName:
        raise Refused("name-needed") from None


async def ask_if_namesake(
    context: Context, newcomers: Sequence[Newcomer], answered: Callable[[Claim], Action]
) -> Send | None:
    """Ask "Are you Bruno?" if the sender wants a seat, and may be the group's Bruno."""
    sender, say = context.sender, context.say
    if not (None in newcomers or sender in newcomers) or not (
        name := await namesake(context, sender)
    ):
        return None
    yes = Choice(say("button-i-am", player=name), answered(Claim(sender, context.id_of(name))))
    no = Choice(say("button-someone-else"), answered(Claim(sender, None)))
    return Send([say("are-you", player=name)], [[yes, no]])


async def may_claim(context: Context, action: Any) -> Refusal | None:
    """Only the person asked may answer "Are you Bruno?", and never past a lock."""
    claim: Claim | None = action.claim
    if claim is None:
        return None
    if claim.person.account != context.sender.account:
        return Refused("not-your-question", player=claim.person.name)
    if claim.player is None:
        return None
    name = context.roster.name(claim.player)
    if context.roster.accounts_of(name):
        return Refused("seat-taken", player=name)
    return await locked_elsewhere(context, name)


async def _respelled(context: Context, name: str) -> str:
    """A spelling that was typed once and never played gives way to this one."""
    roster = context.roster
    old = roster.find(name)
    if (
        old
        and old != valid_name(name)
        and not roster.accounts_of(old)
        and old not in await known_names(context)
    ):
        await roster.rename(old, name)
    return name


async def _unused_name(context: Context, person: Person) -> str:
    roster, base, names = context.roster, shown_name(person), await known_names(context)

    def is_free(name: str) -> bool:
        return not roster.accounts_of(name) and roster.find(name) not in names

    numbered = (base if n == 1 else f"{base[: MAX_NAME - 4]} {n}" for n in count(1))
    return next(filter(is_free, numbered))
