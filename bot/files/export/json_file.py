"""Writes and reads the lossless JSON export. Of a game, only its id and journal are read back."""

import json
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import msgspec
from msgspec import structs

from bot.files.export.writer import Writer
from bot.i18n import LANGUAGES, Refused
from core import pot
from core.club.group_data import GroupData, Settings
from core.errors import BadJournal, Refusal
from core.game.pairs import Pair
from core.records.codec import Json, decode_rules, encode_rules
from core.records.journal_import import decode_journal
from core.records.record import Record, encode_journal, timestamp

FORMAT = "scala40"
VERSION = 3


@dataclass
class JsonWriter(Writer):
    """Writes one game per line, so that two exports can be compared with diff."""

    _tail = b"\n]}\n"

    def __post_init__(self) -> None:
        head = f'{{"format": "{FORMAT}", "version": {VERSION}, "games": ['.encode()
        self._size = self.out.write(head) + len(self._tail)

    def add(self, record: Record) -> bool:
        game = json.dumps(_game(record, self.accounts), ensure_ascii=False)
        line = f"{',' if self._items else ''}\n{game}".encode()
        if fits := self._fits(len(line)):
            self.out.write(line)
        return fits

    def add_data(self, data: GroupData) -> bool:
        fields = (
            json.dumps(msgspec.to_builtins(data), ensure_ascii=False).removeprefix("{").encode()
        )
        if (fits := self._fits(len(fields) + 1)) and data:
            self._tail = b"\n], " + fields + b"\n"
        return fits

    def close(self) -> None:
        self.out.write(self._tail)


def read(text: str) -> tuple[list[Record], GroupData]:
    """Read the games and the group's data in an export, and refuse any other JSON."""
    # Checked before parsing, so that unrelated JSON is never loaded into memory.
    if f'"{FORMAT}"' not in text:
        raise Refused("file-foreign-json")
    try:
        export = json.loads(text)
    except json.JSONDecodeError as error:
        raise Refused("file-broken-json", line=error.lineno) from None
    except (ValueError, RecursionError, MemoryError):
        raise Refused("file-foreign-json") from None
    match export:
        case {"format": "scala40", "version": int(version)} if version > VERSION:
            raise Refused("file-newer-version")
        case {"format": "scala40", "version": 1 | 2 | 3, "games": list(games)}:
            records = [_record(number, game) for number, game in enumerate(games, 1)]
            return records, read_data(export)
    raise Refused("file-foreign-json")


def _game(record: Record, accounts: bool) -> Json:
    game, places, balances = record.game, record.game.places, pot.balances(record.game)
    penalties = [
        {"player": each.player, "points": each.points, "after_hand": each.after_hand}
        for each in game.penalties
    ]
    return {
        "id": record.id,
        "group": record.group,
        "table": record.table,
        "number": record.number,
        "started_at": timestamp(record.started_at),
        "rules": encode_rules(game.rules),
        "status": game.status,
        "winners": game.winners,
        "players": [
            {
                "name": player,
                "total": game.totals[player],
                "out": player not in game.playing,
                "reentries": game.reentries(player),
                "place": places[player],
                **({"members": player.members} if isinstance(player, Pair) else {}),
                **({"balance": balances[player]} if game.rules.has_pot else {}),
            }
            for player in game.seats
        ],
        "hands": [{"points": hand.points} for hand in game.hands],
        **({"penalties": penalties} if penalties else {}),
        **({"notes": game.notes} if game.notes else {}),
        "journal": encode_journal(record.steps, accounts=accounts),
    }


def _record(number: int, game: Any) -> Record:
    try:
        return Record(str(UUID(game["id"])), decode_journal(game.get("journal")))
    except BadJournal as fault:
        raise Refused("file-bad-journal", game=number, step=fault.step) from None
    except (LookupError, TypeError, ValueError, AttributeError):
        raise Refused("file-bad-id", game=number) from None


def read_data(content: object) -> GroupData:
    """The group's data in an export of any format."""
    try:
        data = msgspec.convert(content, GroupData)
    except msgspec.ValidationError as error:
        raise Refused("file-bad-data", where=str(error).rpartition("$.")[2].strip("`")) from None
    settings = data.settings or Settings()
    try:
        rules = settings.rules and encode_rules(decode_rules(settings.rules))
    except (Refusal, LookupError, TypeError, AttributeError):
        raise Refused("file-bad-data", where="settings.rules") from None
    language = settings.language if settings.language in LANGUAGES else None  # Another host's.
    return structs.replace(
        data, settings=data.settings and Settings(rules, language, settings.lock)
    )
