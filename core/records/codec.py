"""Journal entries as JSON. This is a stored format: add to it, but never change what is here.

Players are numbers in the database and names in an export, so each side passes its own mapping.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from typing import Any

import msgspec

from core.club.changes import AnyChange
from core.game import journal
from core.game.hand import Hand, Score
from core.game.journal import Entry
from core.game.pairs import Pair
from core.game.rules import OPTIONS, Amount, Rules

VERSION = 1
Json = dict[str, Any]
ToJson = Callable[[str], Any]
ToName = Callable[[Any], str]

_TYPES: Mapping[str, type[Entry]] = {
    "started": journal.Started,
    "hand": journal.Played,
    "corrected": journal.Corrected,
    "reentered": journal.Reentered,
    "declined": journal.Declined,
    "joined": journal.Joined,
    "left": journal.Left,
    "seats": journal.Reseated,
    "dealer": journal.DealerChosen,
    "rules": journal.RulesChanged,
    "ended": journal.Ended,
    "cancelled": journal.Cancelled,
    "undone": journal.Undone,
    "redone": journal.Redone,
    "restored": journal.Restored,
    "rewound": journal.Rewound,
    "totals": journal.Totalled,
    "group": journal.GroupChanged,
    "round": journal.LastRound,
    "dated": journal.Dated,
    "note": journal.Noted,
    "inserted": journal.Inserted,
    "penalty": journal.Penalised,
    "reentered_late": journal.ReenteredLate,
}
_TAGS = {kind: tag for tag, kind in _TYPES.items()}


def encode_seat(seat: str) -> str | list[str]:
    """A seat as an export's journal holds it: a player's name, or the two names of a pair."""
    return list(seat.members) if isinstance(seat, Pair) else seat


def encode_entry(entry: Entry, player: ToJson) -> Json:
    """An entry as JSON data. `player` turns a name into what is stored for it."""
    data: Json = {"v": VERSION, "type": _TAGS[type(entry)]}
    for field in entry.__struct_fields__:
        value = getattr(entry, field)
        match field:
            case "player":
                value = player(value)
            case "players":
                value = [player(name) for name in value]
            case "totals":
                value = [[player(name), total] for name, total in value.items()]
            case "rules":
                value = encode_rules(value)
            case "hand" if value is not None:
                value = encode_hand(value, player)
            case "corrected":
                value = [[index, encode_hand(hand, player)] for index, hand in value.items()]
            case "change":
                value = msgspec.to_builtins(value)
            case "at":
                value = value.isoformat()
        data[field] = value
    return data


def decode_entry(data: Json, name: ToName) -> Entry:
    """The entry that `encode_entry` wrote. `name` turns a stored player back into a name."""
    if data["v"] != VERSION:
        raise ValueError(f"unknown entry version {data['v']!r}")
    kind = _TYPES[data["type"]]
    values: list[Any] = []
    for field in kind.__struct_fields__:
        value: Any = data.get(field) if field == "turn" else data[field]
        match field:
            case "turn":
                value = msgspec.convert(value, int | None)
            case "player":
                value = name(value)
            case "players":
                value = tuple(map(name, value))
            case "totals":
                value = {name(player): total for player, total in value}
            case "rules":
                value = decode_rules(value)
            case "hand" if value is not None:
                value = decode_hand(value, name)
            case "corrected":
                value = {index: decode_hand(hand, name) for index, hand in value}
            case "change":
                value = msgspec.convert(value, AnyChange)
            case "at":
                value = datetime.fromisoformat(value)
        values.append(value)
    return kind(*values)


def encode_hand(hand: Hand, player: ToJson) -> Json:
    data: Json = {"scores": [[player(p), _encode_score(s)] for p, s in hand.scores.items()]}
    if hand.named_closer is not None:
        data["closer"] = player(hand.named_closer)
    if hand.in_hand:
        data["in_hand"] = True
    return data


def decode_hand(data: Json, name: ToName) -> Hand:
    scores = {name(player): _decode_score(score) for player, score in data["scores"]}
    closer = name(data["closer"]) if "closer" in data else None
    return Hand(scores, closer, data.get("in_hand") is True)


def _encode_score(score: Score) -> Any:
    return {"unopened": score.count, "flat": score.flat} if score.unopened else score.count


def _decode_score(data: Any) -> Score:
    return Score(data["unopened"], True, data["flat"]) if isinstance(data, dict) else Score(data)


def encode_rules(rules: Rules) -> Json:
    """Every rule but the unused extras, as a number where it is one and otherwise as its word."""
    data: Json = {}
    for key, word in rules.options().items():
        data[key] = word if word in OPTIONS[key].words else getattr(rules, key)
    if rules.hands and rules.usual_limit != rules.limit:
        data["usual_limit"] = rules.usual_limit or "off"
    return data


def decode_rules(data: Json) -> Rules:
    return _rules(tuple(data.items()))


@lru_cache(maxsize=256)  # Most games share their rules, and every input reads them.
def _rules(items: tuple[tuple[str, Any], ...]) -> Rules:
    options = {key: _typed(key, value) for key, value in items}
    usual = options.pop("usual_limit", options["limit"])
    rules = Rules().with_options(options)
    return replace(rules, usual_limit=Rules().with_options({"limit": usual}).limit)


def _typed(key: str, value: Any) -> Any:
    if not isinstance(value, int):
        return value
    option = OPTIONS.get(key)
    return option.spell(value) if isinstance(option, Amount) else f"{value:+}"
