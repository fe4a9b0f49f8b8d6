"""Writes and reads the lossless JSON export. Only each game's id and journal are read back."""

import json
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from bot.files.csv_file import BOM
from bot.i18n import Refused
from core import pot
from core.codec import Json, encode_rules, format_of
from core.errors import BadJournal
from core.journal_import import decode_journal
from core.pairs import Pair
from core.record import Record, encode_journal, timestamp

FORMAT = "scala40"
VERSION = 2


def write(records: Sequence[Record], *, accounts: bool) -> bytes:
    """Write one game per line, so that two exports can be compared with diff."""
    games = ",\n".join(json.dumps(_game(r, accounts), ensure_ascii=False) for r in records)
    # As low as the games allow, so that an older release reads what it can and refuses the rest.
    version = max((format_of(e) for r in records for s in r.steps for e in s.entries), default=1)
    return f'{{"format": "{FORMAT}", "version": {version}, "games": [\n{games}\n]}}\n'.encode()


def read(data: bytes, encoding: str) -> list[Record]:
    """Read the games of an export, and refuse any other JSON."""
    # Checked before parsing, so that unrelated JSON is never loaded into memory.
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
        case {"format": "scala40", "version": 1 | 2, "games": list(games)}:
            return [_record(number, game) for number, game in enumerate(games, 1)]
    raise Refused("file-foreign-json")


def _game(record: Record, accounts: bool) -> Json:
    game, places, balances = record.game, record.game.places, pot.balances(record.game)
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
