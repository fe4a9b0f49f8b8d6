"""Fine points of replay and statistics, with results worked out from the rules."""

from core import Rules, moves
from core.club import stats
from tests.core.steps import NAMES, score


async def test_a_player_who_leaves_and_returns_sheds_no_points(keeper):
    async with keeper.table("kitchen") as table:
        await table.start(NAMES)
        await score(table, 0, 10, 80)
        for total, expected in [(None, 80), (5, 80), (90, 90)]:
            await table.play(moves.leave(table.game, "Carla"))
            await table.play(moves.join(table.game, "Carla", total))
            assert table.game.totals["Carla"] == expected


async def test_a_reentry_stands_when_the_rules_later_forbid_it(keeper):
    async with keeper.table("kitchen") as table:
        await table.start(NAMES, Rules(reentry=0))
        await table.play(moves.change_rules(table.game, Rules(reentry=1)))
        await score(table, 0, 30, 120)
        await table.play(moves.reenter(table.game, "Carla"))
        await table.play(moves.change_rules(table.game, Rules(reentry=0)))
        assert table.game.totals["Carla"] == 30


async def test_a_streak_counts_back_from_the_latest_game(keeper):
    async with keeper.table("kitchen") as table:
        for winner in "AAABAA":
            await table.start(["Anna", "Bruno"])
            await score(table, *((0, 120) if winner == "A" else (120, 0)))
        careers = stats.careers(await table.group.outcomes())
    assert (careers["Anna"].streak, careers["Anna"].best_streak) == (2, 3)
    assert (careers["Bruno"].streak, careers["Bruno"].best_streak) == (0, 1)
