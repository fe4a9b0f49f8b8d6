"""The JSON export, which loses nothing. Only each game's id and journal are read back."""

import json
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from bot.files.text import BOM
from bot.i18n import Refused
from core.codec import Json, encode_rules
from core.errors import BadJournal
from core.journal_import import decode_journal
from core.record import Record, encode_journal, timestamp

FORMAT = "scala40"
VERSION = 1


def write(records: Sequence[Record], *, accounts: bool) -> bytes:
    """A line a game, so that two exports can be compared."""
    games = ",\n".join(json.dumps(_game(r, accounts), ensure_ascii=False) for r in records)
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "games": [\n{games}\n]}}\n'.encode()


def read(data: bytes, encoding: str) -> list[Record]:
    # Looked for first, so that other people's JSON is never built in memory.
    if f'"{FORMAT}"'.encode(encoding) not in data:
        raise Refused("file-foreign-json")
    try:
        export = json.loads(data.decode(encoding).lstrip(BOM))
    except json.JSONDecodeError as error:
        raise Refused("file-broken-json", line=error.lineno) from None
    except (ValueError, RecursionError, MemoryError):
        raise Refused("file-foreign-json") from None
    match export:
        case {"format": "scala40", "version": int(version)} if version > VERSION:
            raise Refused("file-newer-version")
        case {"format": "scala40", "version": 1, "games": list(games)}:
            return [_record(number, game) for number, game in enumerate(games, 1)]
    raise Refused("file-foreign-json")


def _game(record: Record, accounts: bool) -> Json:
    game, places = record.game, record.game.places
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
            }
            for player in game.seats
        ],
        "hands": [{"points": hand.points} for hand in game.hands],
        "journal": encode_journal(record.steps, accounts=accounts),
    }


def _record(number: int, game: Any) -> Record:
    try:
        return Record(str(UUID(game["id"])), decode_journal(game.get("journal")))
    except BadJournal as fault:
        raise Refused("file-bad-journal", game=number, step=fault.step) from None
    except (LookupError, TypeError, ValueError, AttributeError):
        raise Refused("file-bad-id", game=number) from None
