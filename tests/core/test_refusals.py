"""What a program can get wrong. Each mistake raises, and changes nothing on disk or in memory."""

from contextlib import asynccontextmanager

import pytest

from core import Hand, Rules, Score, TransactionClosed, errors, moves
from core.game import journal
from core.game.rules import OPTIONS
from tests.core.steps import NAMES, hand, score, shown, stored


@pytest.fixture
def playing(keeper):
    @asynccontextmanager
    async def after_one_hand():
        async with keeper.table("kitchen") as table:
            await table.start(NAMES)
            await score(table, 0, 10, 20)
            yield table

    return after_one_hand


@asynccontextmanager
async def refused(keeper, table, error):
    before = await stored(keeper), shown(table)
    with pytest.raises(error):
        yield
    assert (await stored(keeper), shown(table)) == before


STARTED = journal.Started(("Anna", "Zeno"), Rules())


@pytest.mark.parametrize(
    "rules",
    [
        *(Rules(limit=limit) for limit in (20000, 1, 101.0, "201", "off", True)),
        *(Rules(**{key: 2.5}) for key in OPTIONS),
        Rules(hands=0),
        Rules(hands=5, usual_limit=20000),
        Rules(reentry=False),
        Rules(twins=1),
        Rules(joker=None),
        Rules(closer=10),
        Rules(unopened="triple"),
        Rules(inhand=[]),
        {},
    ],
)
async def test_rules_that_could_not_be_read_back(keeper, playing, rules):
    async with playing() as table:
        for route in (
            lambda: table.start(["Dino", "Elena"], rules),
            lambda: table.rematch(rules),
            lambda: table.play(moves.change_rules(table.game, rules)),
            lambda: table.play(journal.RulesChanged(rules)),
            lambda: table.group.set_rules(rules),
        ):
            async with refused(keeper, table, errors.BadRuleValue):
                await route()


async def test_the_extreme_values_of_every_rule_are_read_back(keeper):
    async with keeper.table("kitchen") as table:
        for key, option in OPTIONS.items():
            for value in (*option.numbers[:1], *option.numbers[-1:], *option.words.values()):
                await table.group.set_rules(rules := Rules(**{key: value}))
                assert await table.group.rules() == rules


@pytest.mark.parametrize("number", [2.5, 2.0, True, False, "25", float("nan")])
async def test_numbers_that_are_not_whole(keeper, playing, number):
    bad = Hand.of({"Anna": 0, "Bruno": number, "Carla": 5})
    flat = Hand({**bad.scores, "Bruno": Score(unopened=True, flat=number)})
    joined = journal.Joined("Dino", number, False)
    async with playing() as table:
        for error, route in (
            (errors.BadCount, lambda: table.play(moves.record(table.game, bad))),
            (errors.BadCount, lambda: table.play(moves.correct(table.game, 1, bad))),
            (errors.BadCount, lambda: table.play(journal.Played(bad))),
            (errors.BadCount, lambda: table.play(journal.Played(flat))),
            (errors.BadCount, lambda: table.play(journal.Corrected(0, bad))),
            (errors.NoSuchHand, lambda: table.play(moves.delete(table.game, number))),
            (errors.BadStartingTotal, lambda: table.play(moves.join(table.game, "Dino", number))),
            (errors.BadStartingTotal, lambda: table.play(joined)),
        ):
            async with refused(keeper, table, error):
                await route()


@pytest.mark.parametrize(
    ("entry", "error"),
    [
        (journal.Played(Hand.of({"Anna": 0, "Bruno": 5})), errors.MissingScore),
        (journal.Played(Hand({"Anna": 0, "Bruno": 5, "Carla": 5})), errors.BadCount),
        (journal.Corrected(1, None), errors.NoSuchHand),
        (journal.Corrected(0, Hand.of({"Anna": 0, "Zeno": 5})), errors.NotInThatHand),
        (journal.Corrected(0, Hand.of({"Anna": 0, "Bruno": 5000})), errors.CountTooHigh),
        (journal.Reentered("Anna"), errors.NoReentryOffer),
        (journal.Declined("Anna"), errors.NoReentryOffer),
        (journal.Joined("anna", 0, True), errors.AlreadyPlaying),
        (journal.Left("Zeno"), errors.UnknownPlayer),
        (journal.Reseated(("Bruno", "Anna")), errors.MissingSeat),
        (journal.DealerChosen("Zeno"), errors.UnknownPlayer),
        (STARTED, errors.BadJournal),
        (journal.Undone(1), errors.BadJournal),
    ],
)
async def test_entries_built_by_hand(keeper, playing, entry, error):
    async with playing() as table, refused(keeper, table, error):
        await table.play(entry)


async def test_a_move_from_before_the_end_cannot_change_the_winner(keeper, playing):
    async with playing() as table:
        earlier = table.game
        await table.play(moves.end(earlier))
        for move in (hand(earlier, 90, 0, 5), moves.join(earlier, "Dino"), moves.end(earlier)):
            async with refused(keeper, table, errors.GameOver):
                await table.play(move)
        assert table.game.winners == ("Anna",)


async def test_a_move_from_an_earlier_state_counts_if_it_is_still_allowed(playing):
    async with playing() as table:
        earlier = table.game
        await table.play(hand(earlier, 0, 1, 2))
        await table.play(hand(earlier, 0, 1, 2))
        await table.play(moves.join(earlier, "Dino"))
        assert table.game.totals == {"Anna": 0, "Bruno": 12, "Carla": 24, "Dino": 24}


async def test_a_refusal_late_in_a_call_takes_back_what_came_before(keeper, playing, monkeypatch):
    async with playing() as table:
        async with refused(keeper, table, errors.UnknownPlayer):
            await table.start(["Dino", "Elena"], dealer="Zeno")
        monkeypatch.setattr("core.table.MAX_STEPS", len(table.steps))
        async with refused(keeper, table, errors.TooManySteps):
            await table.play(moves.join(table.game, "Dino"))


async def test_use_after_the_block(keeper, playing):
    async with playing() as table:
        pass
    group, roster = table.group, table.group.roster
    for call in (
        lambda: score(table, 0, 1, 2),
        lambda: table.play(moves.join(table.game, "Dino")),
        lambda: table.start(NAMES, Rules()),
        lambda: table.void(table.game_id),
        table.rematch,
        table.undo,
        table.redo,
        group.rules,
        group.forget,
        lambda: group.set_rules(Rules()),
        lambda: group.set_title("Kitchen"),
        lambda: roster.enrol("Anna"),
        lambda: roster.rename("Anna", "Annina"),
        lambda: roster.link("Anna", ["anna"]),
    ):
        async with keeper.table("garden"), refused(keeper, table, TransactionClosed):
            await call()
    assert table.game.totals["Carla"] == 20
