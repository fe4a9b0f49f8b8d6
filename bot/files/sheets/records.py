"""Turns the games on a sheet into journals."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, time, tzinfo
from uuid import UUID, uuid5

from bot.files.sheets.choices import Answer, Attempt, ImportQuestion
from bot.files.sheets.games import Line, SheetGame
from core import errors
from core.game import journal
from core.game.hand import Hand
from core.game.hand_validation import settled
from core.game.journal import MAX_TOTAL, UNDATED, Author, Entry, Step
from core.game.names import fold
from core.game.rules import MAX_COUNT, MAX_HANDS, Rules
from core.game.state import MAX_PLAYERS, Game
from core.records.record import Record

# Game ids are derived from this and from `_fingerprint`. If either changes, a sheet that was
# already imported is no longer recognised, and its games are stored twice.
_NAMESPACE = UUID("5ca1a040-7c1e-4b6d-9d53-0f6a2e8b41c7")
_EVENING = time(20)  # A sheet gives a game's day, but not its time.


def to_records(games: Sequence[SheetGame], attempt: Attempt) -> list[Record]:
    """Turn each game into a record, whose id is the same whenever that game is imported."""
    if len(games) > 1 and all(len(game.lines) == 1 and not game.is_final for game in games):
        attempt.remarks.add("file-single-hands")
    for game in games:
        _check(game, attempt)
    seen: Counter[str] = Counter()
    records = []
    for game in games:
        fingerprint = _fingerprint(game)
        seen[fingerprint] += 1
        game_id = str(uuid5(_NAMESPACE, f"{fingerprint}{seen[fingerprint]}"))
        records.append(_record(game_id, game, attempt.rules, attempt.zone))
    return records


def _check(game: SheetGame, attempt: Attempt) -> None:
    """Refuse a game with too many players or hands, or with an impossible score."""
    rules, seats = attempt.rules, game.seats
    if len(seats) > MAX_PLAYERS:
        raise game.lines[0].row.refuse("file-too-many-players", limit=MAX_PLAYERS)
    hands = [line for line in game.played if line.kind is None]
    if len(hands) > (limit := rules.hands or MAX_HANDS):
        if Answer("gaps") in attempt.offers:
            facts = {**hands[limit].row.location(), "limit": limit}
            raise ImportQuestion("file-maybe-gaps", facts, Answer("gaps"))
        raise hands[limit].row.refuse("file-too-many-hands", limit=limit)
    highest = MAX_TOTAL if game.is_final else MAX_COUNT
    if game.day is None:
        attempt.remarks.add("file-undated")
    for line in game.played:
        if line.kind == "penalty":
            for column, points in line.figures.items():
                if column not in seats or abs(points) > MAX_COUNT:
                    raise line.row.refuse("file-bad-score", column)
    for line in hands:
        if len(line.figures) < 2:
            raise line.row.refuse("file-lone-score", min(line.figures, default=None))
        for column, count in line.figures.items():
            if abs(count) > highest:
                raise line.row.refuse("file-high-score", column, limit=highest)
            if count < 0 and not (rules.pays_closer or game.is_final):
                raise line.row.refuse("file-negative-score", column)
        if (blank := seats.keys() - line.figures) and min(line.figures.values()) > 0:
            attempt.remarks.add("file-no-closer", **line.row.location(min(blank)))


def _fingerprint(game: SheetGame) -> str:
    """A text that identifies a game, however its sheet is saved or its columns ordered."""
    # A penalty before the first hand is listed last, as it is in the ids already stored.
    first = next((i for i, line in enumerate(game.lines) if line.kind is None), 0)
    lines = [*game.lines[first:], *game.lines[:first]]
    counts = {
        fold(name): [line.figures.get(column) for line in lines]
        for column, name in game.seats.items()
    }
    return json.dumps([str(game.day), counts], sort_keys=True)


def _record(game_id: str, game: SheetGame, rules: Rules, zone: tzinfo | None) -> Record:
    """Build a game's journal. It gets an `Ended` entry only if the rules did not end it."""
    at = datetime.combine(game.day, _EVENING, zone).astimezone(UTC) if game.day else UNDATED
    nobody = Author()
    entries = [*_entries(game, rules), *([] if game.is_final else [journal.Ended()])]
    steps = tuple(Step(number, at, nobody, (entry,)) for number, entry in enumerate(entries, 1))
    record = Record(game_id, steps)
    if game.is_final:
        return record
    _check_restarts(game, record.game)
    return Record(game_id, steps[:-1]) if replace(record.game, ended=False).over else record


def _entries(game: SheetGame, rules: Rules) -> Iterator[Entry]:
    seats = game.seats
    # Whoever first appears in a row such as "Joins" was not there at the start.
    first = {column: line.kind for line in reversed(game.lines) for column in line.figures}
    seated = {column: name for column, name in seats.items() if first[column] != "restart"}
    yield journal.Started(tuple(seated.values()), rules)
    for line in game.played:
        if game.is_final:
            yield journal.Totalled({seats[column]: total for column, total in line.figures.items()})
        elif line.kind is None:
            yield journal.Played(_hand(line, seated, rules))
        else:
            for column, total in line.figures.items():
                if line.kind == "penalty":
                    yield journal.Penalised(game.columns.players[column], total)
                elif column in seated:
                    yield journal.Reentered(seats[column])
                else:
                    seated[column] = seats[column]
                    yield journal.Joined(seats[column], total, automatic=False)


def _check_restarts(written: SheetGame, game: Game) -> None:
    """Refuse a re-entry that the rules do not allow, or allow at another total."""
    restarts, hands = iter(game.restarts), 0
    for line in written.played:
        hands += line.kind is None
        for column, total in line.figures.items() if line.kind == "restart" else ():
            name, made = written.columns.players[column], next(restarts, None)
            if made is None or (made.player, made.after_hand) != (name, hands):
                raise line.row.refuse("file-no-reentry", column, name=name)
            if made.total != total:
                raise line.row.refuse("file-wrong-reentry", column, name=name, expected=made.total)


def _hand(line: Line, seats: dict[int, str], rules: Rules) -> Hand:
    hand = Hand.of({name: line.figures.get(column) for column, name in seats.items()})
    try:
        return settled(hand, list(seats.values()), rules)
    except errors.TwoClosers:
        raise line.row.refuse("file-two-closers") from None
    except errors.WrongCloserScore as wrong:
        column = next(column for column, name in seats.items() if name == wrong.player)
        raise line.row.refuse("file-wrong-closer", column, expected=wrong.expected) from None
