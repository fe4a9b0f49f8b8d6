"""A change made on a screen reaches the table's chat."""

import pytest

from tests.web.clients import shown, site_of, step

NEW = "/new Anna Bruno Carla reentry=0"


@pytest.mark.every_platform
async def test_a_hand_edits_the_live_board_and_only_milestones_are_posted(group):
    async with site_of(group) as site:
        await group.say(NEW)
        before = list(await group.tidied())
        await site.send(await site.hand(0, 25, 40))
        boards, _ = await shown(group)
        assert "Hand 1" in boards[-1]
        assert await group.tidied() == before

        await site.send(await site.hand(0, 5, 70))
        await shown(group)
        await site.send(await site.hand(0, 90))
        boards, others = await shown(group)
        assert ["Carla is out" in text for text in others].count(True) == 1
        assert ["Anna wins" in text for text in others].count(True) == 1

        await site.send(step("rematch"))
        boards, _ = await shown(group)
        assert "New game" in boards[-1]
    assert "Anna wins" not in await group.say("/standings")


async def test_where_discord_forbids_posting_the_news_joins_the_next_reply(dc):
    async with site_of(dc) as site:
        await dc.say(NEW)
        dc.fake.fail("/channels/", 403, times=None)
        await site.send(await site.hand(0, 25, 101))
        assert "Carla is out" not in str(await shown(dc))
    assert "Carla is out" in await dc.say("/hand 0 5")
    assert "Carla is out" not in await dc.say("/hand 0 6")
