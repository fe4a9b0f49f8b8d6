"""Turns the games on a sheet into journals."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, time, tzinfo
from uuid import UUID, uuid5

from bot.files.grid import Remarks
from bot.files.sheets import Line, Paper
from core import errors, journal
from core.game import MAX_PLAYERS
from core.hand import Hand
from core.hand_validation import settled
from core.journal import UNDATED, Author, Entry, Step
from core.names import fold
from core.record import Record
from core.rules import MAX_COUNT, MAX_HANDS, Rules

# Games are known by ids made from this. Change it, or `_essence`, and old sheets import twice.
_NAMESPACE = UUID("5ca1a040-7c1e-4b6d-9d53-0f6a2e8b41c7")
_EVENING = time(20)


def records(
    papers: Sequence[Paper], rules: Rules, zone: tzinfo | None, remarks: Remarks
) -> list[Record]:
    check_limits(papers, rules)
    _remark_on(papers, remarks)
    seen: Counter[str] = Counter()
    scored = []
    for paper in papers:
        essence = _essence(paper)
        seen[essence] += 1
        game_id = str(uuid5(_NAMESPACE, f"{essence}{seen[essence]}"))
        scored.append(_record(game_id, paper, rules, zone))
    return scored


def check_limits(papers: Sequence[Paper], rules: Rules) -> None:
    for paper in papers:
        _check_limits(paper, rules)


def _seats(paper: Paper) -> dict[int, str]:
    """Someone whose column is empty for the whole game is not in it."""
    columns = {column for line in paper.lines for column in line.figures}
    return {column: paper.columns.players[column] for column in sorted(columns)}


def _check_limits(paper: Paper, rules: Rules) -> None:
    if len(_seats(paper)) > MAX_PLAYERS:
        raise paper.lines[0].row.refuse("file-too-many-players", limit=MAX_PLAYERS)
    if len(paper.lines) > (limit := rules.hands or MAX_HANDS):
        raise paper.lines[limit].row.refuse("file-too-many-hands", limit=limit)
    for line in paper.lines:
        if len(line.figures) < 2:
            raise line.row.refuse("file-lone-score", min(line.figures))
        for column, count in line.figures.items():
            if count > MAX_COUNT:
                raise line.row.refuse("file-high-score", column, limit=MAX_COUNT)
            if count < 0 and not rules.pays_closer:
                raise line.row.refuse("file-negative-score", column)


def _remark_on(papers: Sequence[Paper], remarks: Remarks) -> None:
    if len(papers) > 1 and all(len(paper.lines) == 1 for paper in papers):
        remarks.add("file-single-hands")
    for paper in papers:
        if paper.day is None:
            remarks.add("file-undated")
        seats = _seats(paper)
        for line in paper.lines:
            if len(line.figures) < len(seats) and min(line.figures.values()) > 0:
                remarks.add("file-no-closer", **line.row.place(min(seats.keys() - line.figures)))


def _essence(paper: Paper) -> str:
    """What makes a game the same game, however its sheet is saved or arranged."""
    counts = {
        fold(name): [line.figures.get(column) for line in paper.lines]
        for column, name in _seats(paper).items()
    }
    return json.dumps([str(paper.day), counts], sort_keys=True)


def _record(game_id: str, paper: Paper, rules: Rules, zone: tzinfo | None) -> Record:
    at = datetime.combine(paper.day, _EVENING, zone).astimezone(UTC) if paper.day else UNDATED
    seats, nobody = _seats(paper), Author()
    entries: list[Entry] = [journal.Started(tuple(seats.values()), rules)]
    entries += [journal.Played(_hand(line, seats, rules)) for line in paper.lines]
    entries.append(journal.Ended())
    steps = tuple(Step(number, at, nobody, (entry,)) for number, entry in enumerate(entries, 1))
    record = Record(game_id, steps)
    return Record(game_id, steps[:-1]) if replace(record.game, ended=False).over else record


def _hand(line: Line, seats: dict[int, str], rules: Rules) -> Hand:
    hand = Hand.of({name: line.figures.get(column) for column, name in seats.items()})
    try:
        return settled(hand, list(seats.values()), rules)
    except errors.TwoClosers:
        raise line.row.refuse("file-two-closers") from None
    except errors.WrongCloserScore as wrong:
        column = next(column for column, name in seats.items() if name == wrong.player)
        raise line.row.refuse("file-wrong-closer", column, expected=wrong.expected) from None
