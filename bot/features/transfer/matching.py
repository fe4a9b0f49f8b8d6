"""Matches a file to what the group already has: its players, and games that were corrected."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, product

from bot.files.grid import truncate
from bot.files.importing import Found
from bot.files.sheets.choices import Answer, Choices, ImportQuestion, slug
from bot.i18n import Refused
from core.club.changes import Merged, Renamed
from core.erasing import without_names_in_titles
from core.game.journal import UNDATED, Author, Entry, Noted, Step, seated_in
from core.game.names import fold
from core.game.notes import without_names
from core.game.pairs import Pair, members, seats_by_player
from core.group import Group
from core.records.codec import decode_entry, encode_entry
from core.records.record import Record
from core.staging import Difference


async def shared_games(group: Group, found: Found) -> list[Difference]:
    """Pair the file's games with the group's own copies of them."""
    # A sheet's game is known by its content, so only an export can hold another version of one.
    by_id = {r.id: r for r in found.records if not (found.layouts and r.is_from_sheet)}
    known = await group.ids_of(list(by_id))
    numbers = {game: number for number, game in enumerate(await group.game_ids(), 1)}
    return [
        Difference(known[r.id], replace(r, number=numbers[known[r.id]]), by_id[r.id])
        async for r in group.stream(list(known.values()), 0)
    ]


async def renames(
    group: Group, found: Found, shared: Sequence[Difference], choices: Choices, erased: set[str]
) -> list[Renamed]:
    """The players to whom a later export gives a new name, in every game that they have here."""
    if not shared or (
        found.records[-1].id in (each.stored.id for each in shared)
        and all(len(each.incoming.steps) <= len(each.stored.steps) for each in shared)
    ):
        return []  # The file has nothing newer, so its name may be the older one.
    dropped = {c.old for _, c in await group.changes() if isinstance(c, Renamed | Merged)}
    theirs = {name for record in found.records for name in seats_by_player(record.game.seats)}
    return [
        Renamed(group.roster.id(old), old, new)
        for (new, old), games in _seats_taken(shared).items()
        if not (group.roster.match(new) or choices.among("same", "new", about=new))
        and new not in dropped
        and old not in theirs | erased
        and games == {*(await group.numbered(UNDATED, None, [old])).values()}
    ]


def with_known_names(
    found: Found, choices: Choices, group: Group, shared: list[Difference], erased: set[str]
) -> Found:
    """Give the file's players the group's names: as `same=` says, or by their nicknames.

    Whoever has an erased player's seat in a stored game is erased from the file too. A word of
    kinship is asked about, and so is a name that has another player's seat.
    """
    seats_taken = _seats_taken(shared)
    tables = [seats_by_player(record.game.seats) for record in found.records]
    theirs = {slug(name): name for seated in tables for name in seated}
    ours = {slug(name): name for name in group.roster.names}
    names = {}
    for pair in (value for word, value in reversed(choices.said) if word == "same"):
        old, _, new = pair.partition(":")
        if old not in theirs or new not in ours:
            raise Refused("import-no-such-names", word=truncate(pair))
        names[fold(theirs[old])] = ours[new]
    for name in theirs.values():
        if group.roster.find(name) or choices.among("new", about=name):
            continue
        rivals = {names.get(fold(p), p) for seated in tables if name in seated for p in seated}
        taken = set(map(fold, rivals - {name}))
        if (player := group.roster.match(name)) and fold(player) not in taken:
            names.setdefault(fold(name), player)
        meant = {each.player for each in group.roster.taught if fold(each.word) == fold(name)}
        meant |= {old for new, old in seats_taken if new == name and slug(old) not in theirs}
        if meant & erased:
            names[fold(name)] = min(meant & erased)
        answers = [Answer("same", (name, p)) for p in sorted(meant) if fold(p) not in taken]
        if answers and fold(name) not in names:
            someone_else = Answer("new", (name,))
            raise ImportQuestion("file-maybe-relative", {"name": name}, *answers, someone_else)
    steps = (pair for _, a, b in shared for pair in zip(a.steps, b.steps, strict=False))
    blanked = {b.author for a, b in steps if a.author == Author() != b.author and a.at == b.at}
    if not (names or blanked):
        return found
    gone = [name for name, player in names.items() if player in erased]
    return replace(
        found,
        records=tuple(_renamed(record, names, gone, blanked) for record in found.records),
        data=without_names_in_titles(found.data.renamed(partial(_renamed_seat, names)), gone),
    )


def _seats_taken(shared: Sequence[Difference]) -> dict[tuple[str, str], set[int]]:
    """Each name in the file with a player who has its seat here, and the ids of those games."""
    taken = defaultdict(set)
    for game_id, *copies in shared:
        ours, theirs = (seats_by_player(seated_in(copy.steps)) for copy in copies)
        only_theirs = (name for name in theirs if name not in ours)
        for name, player in zip(only_theirs, (p for p in ours if p not in theirs), strict=False):
            taken[name, player].add(game_id)
    return taken


async def corrected_games(
    group: Group, records: Sequence[Record], new: Sequence[Record], choices: Choices
) -> list[int]:
    """The ids of the stored games to replace, which the person must have said.

    They are those that the file no longer holds, and that one of a sheet's new games resembles.
    """
    by_id = {record.id: record for record in new if record.is_from_sheet}
    sharing: dict[Hashable, list[str]] = defaultdict(list)
    for record in by_id.values():
        for trait in _traits(record):
            sharing[trait].append(record.id)
    ids, in_file = await group.game_ids() if by_id else [], {record.id for record in records}
    found = []
    async for stored in group.stream(ids, 1):
        if stored.is_from_sheet and stored.id not in in_file:
            shared = Counter(chain.from_iterable(sharing[trait] for trait in _traits(stored)))
            best = next((by_id[key] for key, _ in shared.most_common() if key in by_id), None)
            if best and _is_correction(stored, best):
                found.append(Difference(ids[stored.number - 1], stored, by_id.pop(best.id)))
    said = choices.among("replace", "add")
    if found and not said:
        _, stored, incoming = found[0]
        facts = {"count": len(found), "number": stored.number}
        answers = Answer("replace", first=incoming), Answer("add", first=stored, count=2)
        raise ImportQuestion("file-maybe-corrected", facts, *answers)
    return [each.game_id for each in found if said == "replace"]


def _scores(record: Record) -> list[tuple[str, int]]:
    rows = [hand.points for hand in record.game.hands] or [record.game.totals]
    return [(fold(name), points) for row in rows for name, points in row.items()]


def _traits(record: Record) -> set[Hashable]:
    """Each score, with the game's day and again with its totals: one edit cannot change both."""
    totals = tuple(sorted(record.game.totals.values()))
    return set(product((record.started_at.date(), totals), _scores(record)))


def _is_correction(stored: Record, incoming: Record) -> bool:
    """Whether at most one of the stored game's scores is gone, or at least half of them remain."""
    paid = Counter(score for score in _scores(stored) if score[1])
    return (paid - Counter(_scores(incoming))).total() <= max(1, paid.total() // 2)


def _renamed_seat(names: Mapping[str, str], seat: str) -> str:
    renamed = [names.get(fold(name), name) for name in members(seat)]
    return Pair.of(*renamed) if isinstance(seat, Pair) else renamed[0]


def _renamed(
    record: Record, names: Mapping[str, str], erased: Sequence[str], blanked: set[Author]
) -> Record:
    """The game with its players renamed, and no trace of erased players or authors."""
    rename, players = partial(_renamed_seat, names), seats_by_player(record.game.seats)
    renamed = [fold(rename(name)) for name in players]
    if twice := [name for name in players if renamed.count(fold(rename(name))) > 1]:
        raise Refused("import-play-together", players=twice)

    def entry_of(entry: Entry) -> Entry:
        if isinstance(entry, Noted):
            return Noted(without_names(entry.text, erased))
        return decode_entry(encode_entry(entry, lambda seat: seat), rename)

    def step_of(step: Step) -> Step:
        is_erased = without_names(step.author.name, erased) != step.author.name
        author = Author() if is_erased or step.author in blanked else step.author
        return Step(step.id, step.at, author, tuple(map(entry_of, step.entries)))

    return replace(record, steps=tuple(map(step_of, record.steps)))
