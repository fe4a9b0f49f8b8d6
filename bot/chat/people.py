"""From what was typed, mentioned or tapped to the players that it means."""

import re
from collections.abc import Sequence
from itertools import count

from bot.chat.messages import Person
from bot.chat.turn import Turn
from bot.i18n import Refused
from bot.parsing import find_player
from core.errors import BadName, NoGame
from core.names import MAX_NAME, fold, printable, valid_name

_ME = ("me", "io")
_AND = ("e", "ed", "and", "&")
_SEPARATOR = re.compile("[,\n]")


def me(turn: Turn) -> str | None:
    return turn.roster.player_of(turn.person.accounts)


def player(turn: Turn, text: str, among: Sequence[str]) -> str:
    """One of these players, by name, mention or button. No text means the sender."""
    if name := _tapped(turn, text):
        return name
    if not text or (fold(text) in _ME and fold(text) not in map(fold, among)):
        if name := me(turn):
            return name
        raise Refused("who-are-you")
    return find_player(with_names(turn, text), among)


def known(turn: Turn, text: str) -> str:
    """Any player of the group. A prefix looks first among those at the table."""
    if name := _tapped(turn, text) or turn.roster.find(text):
        return name
    seats = turn.table.latest.seats if turn.table.latest else ()
    seated = any(fold(seat).startswith(fold(text)) for seat in seats)
    if not turn.roster.names:
        raise NoGame
    return player(turn, text, seats if seated else turn.roster.names)


def players(turn: Turn, text: str, among: Sequence[str]) -> list[str]:
    return [player(turn, part, among) for part in split_known(text, among)]


def with_names(turn: Turn, text: str) -> str:
    """The text with each mention replaced by its player's name."""
    names = {}
    for token, person in turn.mentions.items():
        names[token] = turn.roster.player_of(person.accounts) or person.name or token
    if not names:
        return text
    tokens = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(tokens, lambda found: names[found[0]], text)


async def newcomer(turn: Turn, text: str) -> str:
    """The name of someone taking a seat, who may be new to the group."""
    if name := _tapped(turn, text):
        return name
    if text in turn.mentions:
        return await seat_of(turn, turn.mentions[text])
    if not text or (text in _ME and not turn.roster.find(text)):
        return await seat_of(turn, turn.person)
    return text


async def seat_of(turn: Turn, person: Person) -> str:
    """The player that this person is. The first time, one is made from their account's name."""
    if person.anonymous:
        raise Refused("anonymous")
    if linked := turn.roster.player_of(person.accounts):
        return linked
    shown = printable(person.name)
    try:
        base = turn.roster.find(shown.removeprefix("@")) or valid_name(shown[:MAX_NAME])
    except BadName:
        raise Refused("name-needed") from None
    for number in count(1):
        name = base if number == 1 else f"{base[: MAX_NAME - 4]} {number}"
        if not turn.roster.accounts_of(name):
            break
    name = await turn.roster.enrol(name)
    await turn.roster.link(name, person.accounts)
    return name


def split_new(text: str) -> list[str]:
    """Names apart: at commas if there are any, otherwise at spaces."""
    text = re.sub(r"^((game|partita|with|con) +)+", "", text.strip())
    text = text.strip().removesuffix(".") if len(text.split()) > 1 else text.strip()
    if re.fullmatch(r"\w[\w ]*(;[\w ]*)+", text):
        text = text.replace(";", ",")
    if not _SEPARATOR.search(text):
        words = text.split()
        return [w for n, w in enumerate(words) if w not in _AND or n in (0, len(words) - 1)]
    *names, last = [part.strip() for part in _SEPARATOR.split(text) if part.strip()] or [""]
    closing = re.split(rf"(?:^|\s)(?:{'|'.join(_AND)})\s", last, maxsplit=1) if names else [last]
    return [name.strip() for name in (*names, *closing) if name.strip()]


def split_known(text: str, names: Sequence[str]) -> list[str]:
    """Names apart, where a known name of several words needs no commas."""
    whole = set(map(fold, names))
    if _SEPARATOR.search(text) and fold(text) not in whole:
        return split_new(text)
    words, parts = text.split(), []
    while words:
        sizes = range(min(len(words), MAX_NAME // 2), 0, -1)
        size = next((n for n in sizes if fold(" ".join(words[:n])) in whole), 0)
        if size or words[0] not in _AND:
            parts.append(" ".join(words[: size or 1]))
        words = words[size or 1 :]
    return parts


def _tapped(turn: Turn, text: str) -> str | None:
    """A token counts only as the argument of a sealed button. A typed "#1" is just a name."""
    return turn.roster.name(int(text[1:])) if text[:1] == "#" and text in turn.sealed else None
