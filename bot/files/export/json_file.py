"""Writes and reads the lossless JSON export. Of a game, only its id and journal are read back."""

import json
from typing import IO, Any
from uuid import UUID

import msgspec

from bot.files.export.budget import SizeBudget
from bot.i18n import Refused
from core import pot
from core.club.group_data import GroupData
from core.errors import BadJournal
from core.game.pairs import Pair
from core.records.codec import Json, encode_rules
from core.records.journal_import import decode_journal
from core.records.record import Record, encode_journal, timestamp

FORMAT = "scala40"
VERSION = 3


class JsonWriter:
    """Writes one game per line, so that two exports can be compared with diff."""

    def __init__(self, out: IO[bytes], budget: SizeBudget, *, accounts: bool) -> None:
        self._out, self._budget, self._accounts = out, budget, accounts
        self._separator, self._data = "", ""
        head = f'{{"format": "{FORMAT}", "version": {VERSION}, "games": [\n'.encode()
        budget.reserve(out.write(head) + len(self._tail()))

    def add(self, record: Record) -> bool:
        game = json.dumps(_game(record, self._accounts), ensure_ascii=False)
        line = f"{self._separator}{game}".encode()
        if fits := self._budget.spend(len(line)):
            self._out.write(line)
            self._separator = ",\n"
        return fits

    def add_data(self, data: GroupData) -> bool:
        fields = msgspec.to_builtins(data).items()
        text = "".join(f', "{k}": {json.dumps(v, ensure_ascii=False)}' for k, v in fields)
        if (fits := self._budget.spend(len(text.encode()))) and data:
            self._data = text
        return fits

    def close(self) -> None:
        self._out.write(self._tail())

    def _tail(self) -> bytes:
        return f"\n]{self._data}}}\n".encode()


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
            return [_record(number, game) for number, game in enumerate(games, 1)], _data(export)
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


def _data(export: Json) -> GroupData:
    try:
        return msgspec.convert(export, GroupData)
    except msgspec.ValidationError as error:
        raise Refused("file-bad-data", where=str(error).rpartition("$.")[2].strip("`")) from None
