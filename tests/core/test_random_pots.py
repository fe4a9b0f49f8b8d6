"""Properties of random games with a pot, pairs, other endings, dates and notes."""

import json
import random
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest

from bot.files import export, importing
from bot.i18n import translator_for
from core import Hand, Pair, Refusal, Rules, Scorekeeper, moves, pot
from core.club import stats
from core.club.debts import winnings
from core.game.pairs import members, seats_by_player
from tests.files.samples import write

NAMES = ["Ida", "Luca", "Mara", "Nino", "Olga", "Piero", "=1+1", "Rita"]
START = datetime(2026, 12, 24, 20, tzinfo=UTC)
VALUES = {
    "stake": ["0", "2", "0,01", "1.33"],
    "rebuy": ["stake", "0", "1,50", "0.07"],
    "currency": ["€", "CHF", "¥"],
    "reentry": ["1", "unlimited"],
    "until": ["last", "last", "first"],
    "minutes": ["off", "off", "30"],
    "loneace": ["off", "1"],
}


def random_rules(dice):
    return Rules().with_options({key: dice.choice(values) for key, values in VALUES.items()})


def random_seats(dice, count):
    names = iter(dice.sample(NAMES, len(NAMES)))
    return [
        Pair.of(next(names), next(names)) if dice.random() < 0.4 else next(names)
        for _ in range(count)
    ]


async def random_step(dice, table):
    if not table.latest or dice.random() < (0.02 if table.running else 0.5):
        played_at = dice.choice([None, None, START - timedelta(days=dice.randint(1, 400))])
        seats = random_seats(dice, dice.randint(2, 4))
        return await table.start(seats, random_rules(dice), played_at=played_at)
    game = table.game
    seat, number = dice.choice([*game.offers, *game.seats[:1]]), dice.randint(0, len(game.hands))
    one, other = dice.sample(NAMES, 2)
    if dice.random() < 0.25:
        return await dice.choice(
            [
                *[table.undo, table.undo, table.redo, table.rematch],
                lambda: table.swap(one, other),
                lambda: table.rename(one, other),
            ]
        )()
    hand = Hand.of({player: dice.choice([0, 20, 40, 60]) for player in game.playing})
    entries = [
        *[lambda: moves.record(game, hand)] * 9,
        *[lambda: moves.reenter(game, seat)] * 6,
        *[lambda: moves.correct(game, number, Hand.of({seat: 5}))] * 2,
        lambda: moves.delete(game, number),
        lambda: moves.join(game, random_seats(dice, 1)[0]),
        lambda: moves.leave(game, seat),
        lambda: moves.change_rules(game, random_rules(dice)),
        lambda: moves.end_round(game),
        lambda: moves.note(game, f'{one} said "=SUM(A1)" <b>'),
        lambda: moves.backdate(game, START - timedelta(days=dice.randint(1, 400))),
        lambda: dice.choice([moves.end, moves.end, moves.cancel, moves.restore])(game),
    ]
    return await table.play(dice.choice(entries)())


async def play(keeper, seed, each=None):
    dice = random.Random(seed)
    for step in range(120):
        with suppress(Refusal):
            async with keeper.table("kitchen") as table:
                table.now = START + timedelta(minutes=5 * step)
                await random_step(dice, table)
                if each and table.latest:
                    await each(table)


def assert_settles(balances):
    left, payments = Counter(balances), pot.settle(balances)
    for payer, payee, amount in payments:
        assert amount > 0
        assert balances[payer] < 0 < balances[payee]
        left[payer] += amount
        left[payee] -= amount
    assert not any(left.values())
    assert len(payments) <= max(0, sum(map(bool, balances.values())) - 1)


def seats_of(records):
    return [[members(seat) for seat in record.game.seats] for record in records]


@pytest.mark.parametrize("seed", range(8))
async def test_balances_sum_to_zero_and_settle_exactly(keeper, seed):
    async def check(table):
        game = table.game
        assert sum(pot.balances(game).values()) == 0
        assert pot.player_balances(game).keys() == seats_by_player(game.seats).keys()
        assert_settles(pot.player_balances(game))
        await table.undo()
        await table.redo()
        assert table.game == game

    await play(keeper, seed, check)
    counted = {}
    for record in await keeper.records("kitchen"):
        if record.game.winners and record.game.rules.has_pot:
            balances = counted.setdefault(record.game.rules.currency, Counter())
            balances.update(pot.player_balances(record.game))
    assert counted
    async with keeper.table("kitchen") as table:
        stored = winnings(await table.group.payouts())
    assert stored == {currency: dict(balances) for currency, balances in counted.items()}
    for balances in stored.values():
        assert_settles(balances)


@pytest.mark.parametrize("seed", range(20))
def test_any_balances_settle_exactly(seed):
    dice = random.Random(seed)
    amounts = [dice.choice([0, 200, -200, dice.randint(-999, 999)]) for _ in range(seed + 1)]
    assert_settles({f"P{n}": amount for n, amount in enumerate([*amounts, -sum(amounts)])})


def test_equal_debts_and_claims_are_paid_directly():
    assert len(pot.settle({"A": -500, "B": -400, "C": 400, "D": 300, "E": 200})) == 3


@pytest.mark.parametrize("form", export.WRITERS)
@pytest.mark.parametrize("seed", range(100, 104))
async def test_export_and_import_lose_nothing(keeper, tmp_path, seed, form):
    await play(keeper, seed)
    records, say = await keeper.records("kitchen"), translator_for("en")
    data = write(records, form, say, UTC)
    found = importing.read(data, rules=Rules(), zone=UTC)
    async with Scorekeeper.open(tmp_path / "other.db") as other:
        async with other.table("kitchen") as table:
            for record in found.records:
                await table.group.file(record, table.id)
            imported = await table.group.outcomes(), await table.group.payouts()
        copies = await other.records("kitchen")
    assert [copy.game for copy in copies] == [record.game for record in records]
    assert seats_of(copies) == seats_of(records)
    before, after = (json.loads(write(r, "json", say, UTC)) for r in (records, copies))
    assert before == after
    assert before["version"] == 3
    finished = [stats.outcome(r.game) for r in records if r.game.winners]
    async with keeper.table("kitchen") as table:
        assert imported == (await table.group.outcomes(), await table.group.payouts())
        assert imported[0] == finished
