"""Erases a person from a group for good: as a player, as the author of steps, and from its texts.

An author goes by their account. One who has none, such as an imported game's, goes by their name.
"""

import re
from collections.abc import Collection, Iterable
from itertools import count
from typing import Any, Literal, get_origin

from msgspec import Struct, structs

from core.club.changes import (
    Erased,
    HouseRulesSet,
    Imported,
    Merged,
    Renamed,
    TournamentStarted,
    players_of,
)
from core.club.group_data import GroupData, Trait
from core.game.journal import Author, Change, Entry, GroupChanged, Noted
from core.game.names import fold
from core.game.notes import without_names, words_of
from core.group import Group
from core.store import erasures, games, groups, players

_UUID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){4}[0-9a-f]{8}", re.IGNORECASE)
# Fields whose strings only the program chooses, and traits and renames, which are erased whole.
_NOT_TEXT = ("rules", "currency", "language", "lock", "traits", "displaced", "renamed")


async def erase_person(
    group: Group, player: str | None, placeholder: str, authors: Iterable[str] = ()
) -> set[str]:
    """Erase a player, these authors, or both. Returns the names, words and accounts that went.

    The player's seats stay, under `placeholder` and a number. Their own accounts and the authors
    who are certainly them need not be given.
    """
    sql, roster = group.sql, group.roster
    async with sql.savepoint():
        names, keys = set(), set(authors)
        player_id = roster.id(player) if player else None
        if player:
            names = await _names_of(group, player)
            keys |= await _certain_authors(group, player, names)
        signed = {a for a in await group.roster.authors() if key_of(a) in keys}
        names |= {author.name for author in signed}
        await groups.drop_stages(sql, group.id)
        await players.erase_authors(sql, group.id, signed)
        await _erase_accounts(group, keys)
        await _erase_from_journals(group, player, names, keys)
        if player_id:
            numbered = (f"{placeholder} {number}" for number in count(1))
            await players.erase(sql, player_id, next(n for n in numbered if not roster.find(n)))
        await erasures.record(
            sql, group.id, "person", player=player_id, placeholder=placeholder, authors=list(keys)
        )
        await sql.reload_caches()
    return (names | words_of(names) | keys) - {""}


async def words_of_player(group: Group, player: str) -> set[str]:
    """The words that erasing this player would blank in the group's texts."""
    names = await _names_of(group, player)
    keys = await _certain_authors(group, player, names)
    return words_of(names | {a.name for a in await group.roster.authors() if key_of(a) in keys})


async def possible_authors(group: Group, player: str) -> dict[str, str]:
    """The unlinked authors who share a word of this player's names, but may be someone else."""
    names = await _names_of(group, player)
    words, certain = words_of(names), await _certain_authors(group, player, names)
    return {
        key_of(author): author.name
        for author in await _unlinked_authors(group)
        if key_of(author) not in certain and words & words_of([author.name])
    }


async def repeat(group: Group, erasure: erasures.Erasure) -> set[str]:
    """Erase the same person from an older copy of the group. Returns as `erase_person` does."""
    roster = group.roster
    known = {
        *map(key_of, await group.roster.authors()),
        *(account for name in roster.names for account in roster.accounts_of(name)),
        *(taught.account for taught in roster.taught),
    }
    authors = {key for key in known if erasure.digest(key) in erasure.authors}
    traces: set[str] = set()
    for name in await erasures.players_of(group.sql, group.id, erasure):
        traces |= await erase_person(group, name, erasure.placeholder, authors)
    return traces | await erase_person(group, None, "", authors)


def without_names_in_titles(data: GroupData, names: Collection[str]) -> GroupData:
    """A file's data without these names in its titles and reasons. Its players keep theirs."""
    held = []
    for each in data.tournaments:
        players = each.record.players
        numbered = _without_names(each.record.relabelled(players.index), set(names))
        held.append(structs.replace(each, record=numbered.relabelled(players.__getitem__)))
    seasons = _without_names(data.seasons, set(names))
    return structs.replace(data, seasons=seasons, tournaments=tuple(held))


def key_of(author: Author) -> str:
    return author.account or author.name


async def _names_of(group: Group, player: str) -> set[str]:
    """The player's name and nicknames, and each former name that is not now another player's."""
    roster = group.roster
    names = {player, *(nick for nick, owner in roster.nicknames.items() if owner == player)}
    former: list[str] = []
    for step in await group.journals.of_group():
        match step.change:
            case Renamed(id_, old, new) | Merged(id_, _, old, new) if roster.name(id_) == player:
                former += old, new
            case Imported(renamed=renamed):
                former += [each.old for each in renamed if roster.name(each.player) == player]
    return names | {name for name in former if not roster.find(name)}


async def _certain_authors(group: Group, player: str, names: set[str]) -> set[str]:
    """The player's linked accounts or, with none, the one account that has just such a name."""
    folded = set(map(fold, names))
    namesakes = [author for author in await _unlinked_authors(group) if fold(author.name) in folded]
    accounts = {author.account for author in namesakes if author.account}
    own = group.roster.accounts_of(player) or (accounts if len(accounts) == 1 else set())
    return own | {author.name for author in namesakes if not author.account}


async def _unlinked_authors(group: Group) -> list[Author]:
    authors = await group.roster.authors()
    return [author for author in authors if not group.roster.player_of([author.account])]


async def _erase_accounts(group: Group, accounts: Collection[str]) -> None:
    roster = group.roster
    for account in accounts:
        if linked := roster.player_of([account]):
            await roster.link(linked, ())
    for taught in roster.taught:
        if taught.account in accounts:
            await roster.teach(taught.word, taught.account, None)


async def _erase_from_journals(
    group: Group, player: str | None, names: set[str], accounts: set[str]
) -> None:
    # Anyone can choose a display name, so that alone must not blank a word of the group's titles.
    in_titles = names if player else set()

    def of_others(traits: Iterable[Trait[int]]) -> tuple[Trait[int], ...]:
        name = group.roster.name
        return tuple(t for t in traits if name(t.player) != player and t.account not in accounts)

    def erased_change(change: Change) -> Change:
        if player in [group.roster.name(named) for named in players_of(change)]:
            return Erased()
        if isinstance(change, Merged):
            kept = tuple(account for account in change.accounts if account not in accounts)
            return structs.replace(change, accounts=kept)
        if isinstance(change, Imported):
            traits, displaced = of_others(change.traits), of_others(change.displaced)
            renamed = tuple(r for r in change.renamed if group.roster.name(r.player) != player)
            change = structs.replace(change, traits=traits, displaced=displaced, renamed=renamed)
        if isinstance(change, TournamentStarted):
            organiser = "" if change.organiser in accounts else change.organiser
            return TournamentStarted(_without_names(change.tournament, in_titles), organiser)
        # The names in a rename or a swap are other players' own.
        return change if players_of(change) else _without_names(change, in_titles)

    def erased_note(entry: Entry) -> Entry:
        return Noted(without_names(entry.text, names)) if isinstance(entry, Noted) else entry

    journals = group.journals
    for step in await journals.of_group():
        if step.change and (erased := erased_change(step.change)) != step.change:
            await journals.overwrite_change(structs.replace(step, entries=(GroupChanged(erased),)))
    for game_id in await games.with_notes(group.sql, group.id):
        for step in await journals.of_game(game_id):
            if (entries := tuple(map(erased_note, step.entries))) != step.entries:
                await journals.overwrite(game_id, [structs.replace(step, entries=entries)])


def _without_names(value: Any, names: set[str]) -> Any:
    """A change, or any part of one, without these names.

    So that a new field cannot be missed, every string counts as users' text except a UUID, a
    `Literal`, house rules and the fields in `_NOT_TEXT`.
    """
    match value:
        case str() if not _UUID.fullmatch(value):
            return without_names(value, names)
        case tuple() | list():
            return type(value)(_without_names(item, names) for item in value)
        case dict():
            return {key: _without_names(item, names) for key, item in value.items()}
        case Struct() if not isinstance(value, HouseRulesSet):
            texts = {
                field.name: _without_names(getattr(value, field.name), names)
                for field in structs.fields(value)
                if field.name not in _NOT_TEXT and get_origin(field.type) is not Literal
            }
            return structs.replace(value, **texts)
    return value
