"""Works out what an export brings to a group that has its own copy, or its own settings.

A game has a journal, and a season, a tournament or a settlement has a list of edits. Whichever copy
continues the other's is the newer. If neither does, both have changed, and the person is asked.
"""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import structs

from bot.files.sheets.choices import Answer, Choices, ImportQuestion
from core.club import seasons
from core.club.debts import Settlement
from core.club.group_data import GroupData, Settings, Trait
from core.club.seasons import Season
from core.club.tournament_record import TournamentRecord
from core.game.journal import Noted
from core.game.names import fold
from core.game.pairs import members
from core.game.rules import Rules
from core.records.codec import encode_entry, encode_rules
from core.records.record import Record, renumbered
from core.staging import Difference, Update

Newer = Literal["ours", "theirs", "neither"]
_NAMED = 10


class SettingsQuestion(ImportQuestion):
    """Whether to make this update to what the group has chosen for itself."""

    def __init__(self, update: Update) -> None:
        super().__init__("file-own-settings", {}, Answer("nosettings"), Answer("settings"))
        self.update = update


def update(
    ours: GroupData, theirs: GroupData, shared: Sequence[Difference], choices: Choices
) -> Update:
    """The part of their data that is new or newer, and the games that they have taken further."""
    games = [(g, _newer(_history(g.stored), _history(g.incoming))) for g in shared]
    theirs = structs.replace(theirs, seasons=seasons.freely_named(ours.seasons, theirs.seasons))
    items, said = _newer_items(ours, theirs), choices.among("replace", "ours")
    numbers = [game.stored.number for game, newer in games if newer == "neither"]
    if (others := [*items.values()].count("neither")) + len(numbers) and not said:
        facts = {
            "games": [*map(str, sorted(numbers)[:_NAMED])],
            "count": len(numbers),
            "others": others,
        }
        raise ImportQuestion("file-both-changed", facts, Answer("ours"), Answer("replace"))
    wanted = ("theirs", "neither") if said == "replace" else ("theirs",)
    taken, edits = {key for key in items if items[key] in wanted}, dict(theirs.edits)
    settings, traits, displaced = _settings_and_traits(ours, theirs, choices)
    data = GroupData(
        tuple(each for each in theirs.seasons if str(each.id) in taken),
        tuple(each for each in theirs.tournaments if each.record.id in taken),
        tuple(each for each in theirs.settlements if each.id in taken),
        edits=tuple((key, edits.get(key, ())) for key in sorted(taken)),
        traits=tuple(traits),
        settings=Settings(**settings) if settings else None,
    )
    former = Settings(**{key: getattr(ours.settings, key) for key in settings})
    return Update(data, [game for game, newer in games if newer in wanted], (), displaced, former)


def _newer(ours: Sequence[object], theirs: Sequence[object]) -> Newer:
    if ours[: len(theirs)] == theirs:
        return "ours"
    return "theirs" if theirs[: len(ours)] == ours else "neither"


def _newer_items(ours: GroupData, theirs: GroupData) -> dict[str, Newer]:
    """By id, whose copy is newer where they differ. One that was undone has only its edits."""
    our_items, their_items = ours.by_id, theirs.by_id
    our_edits, their_edits = dict(ours.edits), dict(theirs.edits)
    found: dict[str, Newer] = {}
    for key in their_items.keys() | their_edits.keys():
        own, other = our_items.get(key), their_items.get(key)
        before, after = our_edits.get(key, ()), their_edits.get(key, ())
        if _content(own) == _content(other):
            continue
        if after and after != before:
            found[key] = _newer(before, after)
        elif other:  # The edits cannot tell: format 2 has none, and a merge of players is none.
            found[key] = "neither" if own else "theirs"
    return found


def _history(record: Record) -> list[object]:
    """A journal without what erasing changes: its authors and notes."""
    numbers = {step.id: number for number, step in enumerate(record.steps)}
    steps = ((step.at, renumbered(step, numbers.__getitem__)) for step in record.steps)
    return [
        (at, [encode_entry(entry, _who) for entry in entries if not isinstance(entry, Noted)])
        for at, entries in steps
    ]


def _content(item: Season | TournamentRecord | Settlement[str] | None) -> object:
    if isinstance(item, TournamentRecord):
        return item.tournament.relabelled(_who)
    return item.relabelled(_who) if isinstance(item, Settlement) else item


def _who(seat: str) -> list[str]:
    """A player or a pair, however each group spells them."""
    return sorted(map(fold, members(seat)))


def _settings_and_traits(
    ours: GroupData, theirs: GroupData, choices: Choices
) -> tuple[dict[str, Any], list[Trait[str]], list[Trait[str]]]:
    """The settings and traits to take, and our traits that give way. It asks about our own."""
    own, other = (structs.asdict(data.settings or Settings()) for data in (ours, theirs))
    settings = {key: value for key, value in other.items() if value not in (None, own[key])}
    unchosen = (None, "off", encode_rules(Rules()))
    chosen = [key for key in settings if own[key] not in unchosen]
    our_keys, their_keys = ({_key(t): t for t in data.traits} for data in (ours, theirs))
    traits = [trait for key, trait in their_keys.items() if key not in our_keys]
    rivals = [trait for key, trait in our_keys.items() if key not in their_keys]
    displaced = [rival for rival in rivals if any(_clash(rival, trait) for trait in traits)]
    said = choices.among("settings", "nosettings")
    if (chosen or displaced) and not said:
        raise SettingsQuestion(
            Update(GroupData(settings=Settings(**settings)), (), (), displaced, ours.settings)
        )
    if said == "nosettings":
        return {}, [t for t in traits if not any(_clash(t, rival) for rival in displaced)], []
    return settings, traits, displaced


def _key(trait: Trait[str]) -> Trait[str]:
    return Trait(trait.kind, fold(trait.player), fold(trait.word), trait.account)


def _clash(first: Trait[str], second: Trait[str]) -> bool:
    """Whether a group cannot have both: a word means one player, and a player is one person."""
    first, second = _key(first), _key(second)
    if {first.kind, second.kind} <= {"link", "owner"}:
        return first.account == second.account or first.player == second.player
    return bool(first.word) and (first.word, first.account) == (second.word, second.account)
