"""Files to import, random games to export, and short ways to look at what was read."""

import csv
import io
import random
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile
from zoneinfo import ZoneInfo

import openpyxl
import pytest

from bot.features.transfer import preview
from bot.files.export import WRITERS
from bot.files.importing import read
from bot.files.sheets.choices import NO_CHOICES, Choices, ImportQuestion
from bot.i18n import LANGUAGES, Refused, translator_for
from bot.parsing.options import only_options
from core import Hand, Refusal, Score, moves
from core.game import journal
from core.game.journal import Author, Step
from core.game.replay import replay
from core.game.rules import PRESETS, Rules
from core.records.record import Record

ROME = ZoneInfo("Europe/Rome")
FREE = PRESETS["free"]
NAMES = (
    "Anna", "Niccolò", "=1+1", "+Bo", "-Cy", "@dino", "'=x", "'Ntoni", "李明", "Zoë 🎲", "Total",
    "Data", "scala40", 'a;b,"c"', "#N/A", "_x0041_",
)  # fmt: skip
RULES = (Rules(), FREE, PRESETS["collect"], Rules(limit=201, reentry=None, unopened="double"))


def found(data, *, rules=FREE, totals=None, zone=ROME, choices=NO_CHOICES):
    """What a file holds. Every remark must make a sentence in both languages."""
    data = data.encode() if isinstance(data, str) else data
    if totals is not None:
        choices = Choices.split("totals" if totals else "points")[0]
    result = read(data, rules=rules, zone=zone, choices=choices)
    for key, facts in result.remarks:
        assert all(translator_for(language)(key, **facts) for language in LANGUAGES)
    return result


def answered(data, words):
    """What a file holds, when imported with these words."""
    choices, options = Choices.split(words)
    return found(data, rules=only_options(options).applied_to(FREE), choices=choices)


def outcomes(data, words="", questions=2):
    """Yield the games that each way of answering leads to, within so many questions."""
    try:
        yield answered(data, words).records
    except ImportQuestion as asked:
        assert all(preview.question(translator_for(language), asked) for language in LANGUAGES)
        for answer in asked.answers if questions else ():
            word = preview.word(translator_for("it"), answer)
            yield from outcomes(data, f"{word} {words}", questions - 1)
    except Refused:
        assert words  # Only a wrong answer may lead nowhere.


def refusal(data, **options):
    with pytest.raises(Refused) as raised:
        found(data, **options)
    assert all(translator_for(language).refusal(raised.value) for language in LANGUAGES)
    return raised.value


def totals_of(data, **options):
    return [dict(record.game.totals) for record in found(data, **options).records]


def days_of(data):
    return [str(record.started_at.date()) for record in found(data).records]


def ids_of(data, **options):
    return [record.id for record in found(data, **options).records]


def remarks_of(data, **options):
    return dict(found(data, **options).remarks)


def as_csv(rows, separator=",", encoding="utf-8"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue().encode(encoding, "replace")


def as_workbook(tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    return saved(book)


def saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def zipped(parts, method=ZIP_DEFLATED):
    out = io.BytesIO()
    with ZipFile(out, "w", method, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def unzipped(data):
    archive = ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def recorded(entries, number=1):
    start = datetime(2026, 1, 6, 23, 15, tzinfo=UTC) + timedelta(days=number - 1)
    steps = tuple(
        Step(i, start + timedelta(minutes=i), Author("Zoë", "telegram:4242"), (entry,))
        for i, entry in enumerate(entries, 1)
    )
    return Record(str(UUID(int=number, version=4)), steps, "telegram:-1", "telegram:-1:7", number)


def random_games(seed, count):
    dice = random.Random(seed)
    return [_random_game(dice, number) for number in range(1, count + 1)]


def _random_game(dice, number):
    entries = [moves.start(dice.sample(NAMES, dice.randint(2, 6)), dice.choice(RULES))]
    for _ in range(dice.randint(0, 25)):
        with suppress(Refusal):
            entries.append(_random_move(dice, replay(recorded(entries).steps)))
            if dice.random() < 0.15:
                step = len(entries)
                entries += [journal.Undone(step), journal.Redone(step)][: dice.randint(1, 2)]
    return recorded(entries, number)


def _random_move(dice, game):
    roll, player = dice.random(), dice.choice(game.seats)
    if game.offers and roll < 0.8:
        return (moves.reenter if roll < 0.7 else moves.decline)(game, game.offers[0])
    if roll < 0.7:
        moves.require_running(game)
        scores = {p: Score(dice.randint(2, 60), dice.random() < 0.1) for p in game.playing}
        scores[dice.choice(game.playing)] = Score(0)
        return moves.record(game, Hand(scores, in_hand=dice.random() < 0.1))
    return dice.choice(
        [
            lambda: moves.correct(game, dice.randint(1, 3), Hand.of({player: dice.randint(2, 90)})),
            lambda: moves.delete(game, dice.randint(1, 6)),
            lambda: moves.join(game, dice.choice(NAMES)),
            lambda: moves.leave(game, player),
            lambda: moves.reseat(game, game.playing[::-1]),
            lambda: moves.change_rules(game, dice.choice(RULES)),
            lambda: moves.end(game),
        ]
    )()


def write(records, form, say, zone):
    """A whole export of these games."""
    file = WRITERS[form](io.BytesIO(), say, zone)
    for record in records:
        file.add(record)
    file.close()
    return file.out.getvalue()
