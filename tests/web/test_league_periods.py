"""The page reads a period as a chat does."""

import pytest

from tests.web.clients import site_of


@pytest.mark.parametrize("period", ["Winter Cup", "this season", "winter"])
async def test_a_league_is_ranked_by_points_however_its_season_is_named(terminal, period):
    await terminal.say("/season Winter Cup points=3,1", "/new Anna Bruno", "0 101")
    async with site_of(terminal) as site:
        table = (await site.view("leaderboard", period=period))["ranking"]["table"]
    assert [(row["player"], row["points"]) for row in table] == [("Anna", 3), ("Bruno", 1)]
