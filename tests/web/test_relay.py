"""What is done on a screen reaches the table's chat, and the other way round."""

import pytest

from tests.web.clients import managed, next_event, shown, site_of, step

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


@pytest.mark.every_platform
async def test_a_hand_in_the_chat_reaches_the_screen_which_can_take_it_back(group):
    await group.say(NEW)
    async with site_of(group) as site, site.stream(site.watch) as stream:
        await next_event(stream)
        await group.say("/hand 0 25 40")
        assert [p["total"] for p in (await next_event(stream))["game"]["players"]] == [0, 25, 40]
        await site.send(step("undo"))
        boards, _ = await shown(group)
        assert "Undone" in boards[-1]
    await group.refresh()
    assert group.hands == []


@pytest.mark.every_platform
async def test_the_desks_list_and_draw_reach_the_chat_but_not_each_fee(group):
    await group.say("/tournament fee=5")
    async with managed(group) as site:
        await site.manage("organiser-answer", "add", text="Anna, Bruno, Carla, Dino")
        [listed] = [text for text in (await shown(group))[0] if "Entry fee" in text]
        assert "Anna, Bruno, Carla and Dino" in listed
        await site.manage("close-sign-up", (await site.view("desk"))["serial"])
        posted = await shown(group)
        assert any("Table 1: " in text for text in posted[0])
        assert (await site.manage("fee-paid", []))["outcome"] == "done"
        assert await shown(group) == posted
    assert "Everyone has paid" in await group.say("/tournament")
