"""The one way from what was typed or mentioned to the players that it means."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from msgspec import Struct

from bot.engine.actions import PlayerId, Touch
from bot.engine.buttons import Choice
from bot.engine.context import Context
from bot.engine.effects import Send
from bot.engine.messages import Person
from bot.engine.policy import has_record
from bot.i18n import Refused, lexicon
from bot.parsing import find_player
from bot.parsing.lists import split_names, split_pair, split_seats
from core import Pair
from core.errors import BadName, IsAPair, NoGame
from core.game.names import MAX_NAME, fold, plain, printable, valid_name
from core.game.pairs import seats_by_player

MAX_NICKNAMES = 12  # That can be added to one player by hand.

# Someone taking a seat: a known player, a typed name, an account, or None for whoever taps.
Individual = PlayerId | str | Person | None
Newcomer = Individual | tuple[Individual, Individual]  # Or two of them, as a pair.


class Claim(Struct, frozen=True):
    """A person's answer to "Are you Bruno?"."""

    person: Person
    player: PlayerId | None  # None for "No, I am someone else".


def player(context: Context, text: str, among: Sequence[str]) -> str:
    """One of these players or pairs, by name, nickname or mention. No text means the sender.

    A member of one of the pairs stands for that pair.
    """
    seats = seats_by_player(among)
    if not text or (fold(text) in lexicon.words("names.me") and fold(text) not in map(fold, seats)):
        if context.me is None:
            raise Refused("who-are-you")
        return seats.get(context.me, context.me)
    text = with_names(context, text)
    if isinstance(pair := context.roster.find_seat(text), Pair):
        if pair in among:
            return pair
        if pair.members[0] in among:
            raise IsAPair(pair)
    name = context.roster.match(text)
    return seats[name if name is not None and name in seats else find_player(text, list(seats))]


async def known(context: Context, text: str) -> str:
    """Any player of the group. The start of a name is looked for first at the table."""
    names, seated = await known_names(context), at_table(context)
    if (name := context.roster.match(with_names(context, text))) and (
        name in names or context.roster.accounts_of(name) or await context.roster.is_erased(name)
    ):
        return name
    if not names:
        raise NoGame
    is_seated = any(fold(name).startswith(fold(text)) for name in seated)
    return player(context, text, seated if is_seated else names)


def at_table(context: Context) -> list[str]:
    """The players of the latest game, with each pair as its two members."""
    return list(seats_by_player(context.table.latest.seats)) if context.table.latest else []


async def known_names(context: Context) -> list[str]:
    """Those at the table and those who have played, but no name that was only ever typed."""
    return list(dict.fromkeys([*at_table(context), *await context.roster.recent()]))


def split(context: Context, text: str, names: Sequence[str]) -> list[str]:
    """Split a list of people, keeping these names, their nicknames and each mention whole."""
    return split_names(text, _spellings(context, names), context.mentions)


def _spellings(context: Context, names: Sequence[str]) -> list[str]:
    return [*names, *seats_by_player(names), *nicknames(context, names)]


def nicknames(context: Context, players: Sequence[str]) -> dict[str, str]:
    """These players' nicknames, each with its player. One that is also a name is left out."""
    players = list(seats_by_player(players))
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
    seats = split_seats(text, _spellings(context, names), context.mentions, guests=guests)
    alike = [plain(part) for seat in seats for part in seat]

    def one(part: str) -> Individual:
        # "Anna 🦊, Anna 🐻" are two people, though each alone would be the group's Anna.
        distinct = alike.count(plain(part)) > 1 and part not in context.mentions
        return part if distinct else _newcomer(context, part, names)

    return tuple((one(seat[0]), one(seat[1])) if seat[1:] else one(seat[0]) for seat in seats)


async def parse_guests(
    context: Context, answer: Sequence[str], *, wanted: bool
) -> tuple[Newcomer, ...]:
    """The people typed or picked for "who else plays?". Once none is `wanted`, a reply is talk."""
    if context.upload or not (wanted or context.platform.forms):
        return ()
    if not (guests := await parse_newcomers(context, ", ".join(answer), guests=True)):
        raise Refused("name-missing")
    return guests


async def parse_newcomer(context: Context, text: str) -> Newcomer:
    """Whom this text asks a seat for. No text means the sender."""
    names = await known_names(context)
    one, *partner = (
        _newcomer(context, part, names)
        for part in split_pair(text, _spellings(context, names), context.mentions)
    )
    return (one, partner[0]) if partner else one


def individuals(newcomers: Sequence[Newcomer]) -> list[Individual]:
    """The newcomers, with each pair as its two members."""
    return [one for seat in newcomers for one in (seat if isinstance(seat, tuple) else (seat,))]


def _newcomer(context: Context, text: str, names: Sequence[str]) -> Individual:
    if text in context.mentions:
        return context.mentions[text]
    if not text or (text in lexicon.words("names.me") and text not in map(fold, names)):
        return context.sender
    name = context.roster.match(text)
    return context.id_of(name) if name is not None and name in names else text


async def name_of(context: Context, newcomer: Newcomer, claim: Claim | None = None) -> str:
    """The newcomer's name. An account that is no player yet becomes one."""
    if isinstance(newcomer, tuple):
        first, second = [await name_of(context, member, claim) for member in newcomer]
        return Pair.of(first, second)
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
    await link(context, name, person)
    return name


async def link(context: Context, name: str, person: Person) -> None:
    """Link a person to a player. Saying so makes nobody the owner of results or of an entry."""
    roster = context.roster
    holders = roster.accounts_of(name)
    # Only an admin speaks in a private chat, or moves a link from one account to another.
    agreed = context.private or (bool(holders) and holders.isdisjoint(person.accounts))
    owner = agreed or roster.owns(person.accounts, name) or not await has_record(context, name)
    await roster.link(name, person.accounts, owner=owner)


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
    name = printable(person.name)[:MAX_NAME]
    try:
        return valid_name(name)
    except BadName:
        raise Refused("name-needed", name=name) from None


async def ask_if_namesake(context: Context, action: Any, *newcomers: Newcomer) -> Send | None:
    """Ask "Are you Bruno?" if the sender is a newcomer who may be the group's Bruno.

    Either button runs the action again, with the answer as its `claim`.
    """
    sender, say = context.sender, context.say
    is_open = not action.claim and sender in individuals(newcomers)
    if not (is_open and (name := await namesake(context, sender))):
        return None
    yes, no = (replace(action, claim=Claim(sender, who)) for who in (context.id_of(name), None))
    answers = [Choice(say("button-i-am", player=name), yes), Choice(say("button-someone-else"), no)]
    return Send([say("are-you", player=name)], [answers])


async def ask_before_seating(context: Context, action: Any) -> Send | None:
    """`ask_if_namesake` about an action's `players`."""
    players = tuple(player or context.sender for player in action.players)
    return await ask_if_namesake(context, replace(action, players=players), *players)


async def may_claim(context: Context, action: Any) -> Touch:
    """What an answer to "Are you Bruno?" touches. Only the person asked may give it."""
    claim: Claim | None = action.claim
    if claim and claim.person.account != context.sender.account:
        raise Refused("not-your-question", player=claim.person.name)
    return linking(context, claim.player) if claim and claim.player else Touch("nothing")


def linking(context: Context, player: PlayerId) -> Touch:
    """What linking the sender to this player touches."""
    name = context.roster.name(player)
    change = context.say("request-link", name=context.table.author.name, player=name)
    return Touch("link", name, change=change)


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
