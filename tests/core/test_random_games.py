"""Properties of random games, played through the library's own front door."""

import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from bot.parsing.options import USUAL
from core import Hand, Refusal, Rules, Score, Scorekeeper, moves
from core.club import stats
from core.game.replay import replay
from core.records.journal_import import decode_journal
from core.records.record import encode_journal

NAMES = ["Anna", "Bruno", "Carla", "Dino", "Elena"]


def random_rules(dice, rules):
    keys = dice.sample(
        ["limit", "hands", "reentry", "lastchance", "unopened", "closer", "inhand"], 2
    )
    return rules.with_options({key: dice.choice(USUAL[key]) for key in keys})


def random_hand(dice, players):
    def score():
        count = dice.choice([dice.randint(1, 70)] * 8 + [0, 100, None])
        return Score(count, unopened=dice.random() < 0.1)

    scores = {player: score() for player in players}
    if players and dice.random() < 0.9:
        scores[dice.choice(players)] = Score(0)
    return Hand(scores, in_hand=dice.random() < 0.1)


async def random_step(dice, table):
    if not table.latest or dice.random() < (0.02 if table.running else 0.4):
        return await table.start(
            dice.sample(NAMES, dice.randint(2, 4)), random_rules(dice, Rules())
        )
    game, player = table.game, dice.choice(NAMES)
    number, offered = dice.randint(0, len(game.hands)), dice.choice([*game.offers, player])
    entries = [
        *[lambda: moves.record(game, random_hand(dice, game.playing))] * 12,
        *[lambda: moves.reenter(game, offered)] * 5,
        *[lambda: moves.correct(game, number, random_hand(dice, [player]))] * 3,
        lambda: moves.decline(game, offered),
        lambda: moves.delete(game, number),
        lambda: moves.join(game, player, dice.choice([None, 20])),
        lambda: moves.leave(game, player),
        lambda: moves.reseat(game, dice.sample(game.playing, len(game.playing))),
        lambda: moves.choose_dealer(game, player),
        lambda: moves.change_rules(game, random_rules(dice, game.rules)),
        lambda: dice.choice([moves.end, moves.cancel])(game),
    ]
    if dice.random() < 0.2:
        return await dice.choice([table.undo, table.undo, table.redo, table.rematch])()
    move = dice.choice(entries)()
    try:
        assert moves.recheck(game, move) == move
    except Refusal as refusal:
        pytest.fail(f"{move} was made from this very game, and refused: {refusal!r}")
    return await table.play(move)


async def play(keeper, seed, each=None):
    dice = random.Random(seed)
    for _ in range(120):
        with suppress(Refusal):
            async with keeper.table("kitchen") as table:
                await random_step(dice, table)
                if each and table.latest:
                    await each(table)


@pytest.mark.parametrize("seed", range(8))
async def test_every_state_is_sound_and_undo_then_redo_changes_nothing(keeper, seed):
    async def check(table):
        game = table.game
        assert bool(game.winners) == (game.status == "finished")
        assert not game.left & set(game.winners)
        assert all(game.places[winner] == 1 for winner in game.winners)
        if game.status == "playing":
            assert game.dealer in game.playing
            assert len(game.playing) + len(game.offers) >= 2
        if game.status == "abandoned":
            assert game.cancelled or not any(map(game.last_hand_of, game.playing))
        await table.undo()
        await table.redo()
        assert table.game == game

    await play(keeper, seed, check)
    assert await keeper.records("kitchen")


@pytest.mark.parametrize("seed", range(100, 108))
async def test_reopening_and_importing_give_the_same_games_and_statistics(tmp_path, seed):
    async with Scorekeeper.open(tmp_path / "scores.db") as keeper:
        await play(keeper, seed)
        records = await keeper.records("kitchen")
    games = [record.game for record in records]
    outcomes = [stats.outcome(game) for game in games if game.status == "finished"]
    for record in records:  # Replay never fails, wherever a journal is cut.
        assert replay(record.steps[:1])
        for end in range(len(record.steps)):
            replay(record.steps[:end])
    async with Scorekeeper.open(tmp_path / "other.db") as other, other.table("kitchen") as table:
        for record in records:
            text = json.dumps(encode_journal(record.steps, accounts=True))
            await table.group.file(
                replace(record, steps=decode_journal(json.loads(text))), table.id
            )
    for name in ("scores.db", "other.db"):
        async with Scorekeeper.open(tmp_path / name, read_only=True) as reopened:
            assert [record.game for record in await reopened.records("kitchen")] == games
            async with reopened.table("kitchen") as table:
                assert await table.group.outcomes() == outcomes


async def test_a_transaction_that_fails_leaves_nothing(keeper):
    with pytest.raises(Refusal):
        async with keeper.table("kitchen") as table:
            await table.start(["Anna", "Bruno"])
            await table.play(moves.record(table.game, Hand.of({"Anna": 0})))
    assert await keeper.groups() == []
