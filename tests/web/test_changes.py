"""What a scoring link can and cannot do, through the engine that the chats use."""

import asyncio
from datetime import timedelta

import pytest

from tests.web.clients import next_event, shown, site_of, step
from tests.web.servers import links_in

NEW = "/new Anna Bruno Carla"
IDENT = "0123456789abcdef"


async def test_a_hand_sent_many_times_at_once_is_recorded_once(terminal):
    await terminal.say(NEW)
    async with site_of(terminal) as site:
        hand, seen = await site.hand(0, 25, 40), (await site.state())["step"]
        answers = await asyncio.gather(*(site.send(hand, seen=seen, ident=IDENT) for _ in range(5)))
    assert {answer["outcome"] for answer in answers} == {"done"}
    await terminal.say("/standings")
    assert terminal.hands == [{"Anna": 0, "Bruno": 25, "Carla": 40}]
    assert "Anna closed" not in terminal.heard  # The page has told that already.


async def test_of_several_screens_sending_one_hand_the_slower_are_shown_it(terminal):
    await terminal.say(NEW)
    async with site_of(terminal) as site:
        hand, seen = await site.hand(0, 25, 40), (await site.state())["step"]
        answers = await asyncio.gather(*(site.send(hand, seen=seen) for _ in range(3)))
    done, *stale = sorted(answers, key=lambda answer: answer["outcome"])
    assert done["outcome"] == "done"
    assert {answer["outcome"] for answer in stale} == {"recorded"}
    assert all("Anna 0, Bruno 25, Carla 40" in answer["lines"] for answer in stale)
    await terminal.refresh()
    assert len(terminal.hands) == 1


async def test_an_odd_hand_is_asked_about_with_the_harmless_choice_first(terminal):
    await terminal.say(NEW, "0 25 40")
    async with site_of(terminal) as site:
        jokers = await site.hand(0, 125, 4)
        jokers["counts"][1]["cards"] = [0] * 5
        for odd in (jokers, await site.hand(3, 4, 5), await site.hand(0, 400, 4) | {"index": 0}):
            assert (await site.send(odd))["outcome"] == "question"
        drop, _ = (await site.send(await site.hand(0, 25, 40)))["choices"]
        assert drop["style"] == "primary"
        assert (await site.send({"do": "choose", "data": drop["data"]}))["outcome"] == "done"
        unclosed = await site.hand(3, 4, 5) | {"nobody_closed": True}
        assert (await site.send(unclosed))["outcome"] == "done"
    await terminal.refresh()
    assert terminal.totals == {"Anna": 3, "Bruno": 29, "Carla": 45}


async def test_a_refusal_whose_answer_was_lost_is_not_taken_for_done(terminal):
    await terminal.say(NEW)
    async with site_of(terminal) as site:
        for _ in range(2):
            answer = await site.send(await site.hand(0, 1000, 5), ident=IDENT)
            assert answer["outcome"] == "refused" and "999" in answer["lines"][0]
        assert (await site.send(await site.hand(0, 10, 5), ident=IDENT))["outcome"] == "done"
    await terminal.refresh()
    assert terminal.totals == {"Anna": 0, "Bruno": 10, "Carla": 5}


async def test_a_correction_finds_its_hand_after_an_earlier_one_is_deleted(terminal):
    await terminal.say(NEW, "0 7 2", "0 3 4", "0 5 6")
    async with site_of(terminal) as site:
        assert (await site.send({"do": "delete", "index": 0}))["outcome"] == "done"
        assert (await site.send(await site.hand(9, 0, 4) | {"index": 1}))["outcome"] == "done"
        assert (await site.send({"do": "delete", "index": 0}))["outcome"] == "refused"
    await terminal.refresh()
    assert [hand["Anna"] for hand in terminal.hands] == [9, 0]


async def test_the_engines_questions_are_asked_on_the_page(terminal):
    await terminal.say("/new Anna Bruno", "0 5")
    async with site_of(terminal) as site:
        leave = step("leave", (await site.state())["game"]["players"][0]["id"])
        for pick, outcome, over in ((1, "unchanged", False), (0, "done", True)):
            question = await site.send(leave)
            answer = await site.send({"do": "choose", "data": question["choices"][pick]["data"]})
            assert (answer["outcome"], (await site.state())["game"]["over"]) == (outcome, over)


@pytest.mark.parametrize("lock", ["/lock", "/lock all"])
async def test_a_lock_stops_a_screen_even_in_a_game_that_it_started(tg, lock):
    async with site_of(tg) as site:
        await site.send({"do": "start", "names": ["Mara", "Nino"]})
        await tg.settle()
        await tg.say(lock, by="Admin")
        start = {"do": "start", "names": ["Ida", "Luca"]}
        for change in (await site.hand(0, 5), step("undo"), step("end"), step("cancel"), start):
            answer = await site.send(change)
            assert answer["outcome"] == "refused" and "locked" in answer["lines"][0]
    await tg.refresh()
    assert (len(tg.games), tg.game["status"], tg.hands) == (1, "playing", [])


async def test_a_final_result_is_beyond_a_screen_even_at_the_hosts_own_table(terminal):
    await terminal.say("/new Anna Bruno", "0 101")
    before = terminal.games
    terminal.ahead = timedelta(hours=2)
    async with site_of(terminal) as site:
        fix = await site.hand(5) | {"index": 0, "nobody_closed": True}
        for change in (step("undo"), step("cancel"), fix, {"do": "delete", "index": 0}):
            answer = await site.send(change)
            assert (answer["outcome"], answer["choices"]) == ("refused", [])
            assert "final" in answer["lines"][0]
        await terminal.refresh()
        assert terminal.games == before
        assert (await site.send(step("rematch")))["outcome"] == "done"


async def test_a_link_reaches_nothing_beyond_its_table(tg):
    await tg.say("/new Mara Nino")
    async with site_of(tg) as site:
        mara = (await site.state())["game"]["players"][0]["id"]
    tg.topic = 7
    await tg.say(NEW)
    more = tg.key("More…").data
    async with site_of(tg) as site:
        foreign = {"do": "record", "counts": [{"player": mara, "count": 0}]}
        for change in (foreign, step("leave", mara), {"do": "language", "code": "it"}):
            assert (await site.send(change))["outcome"] == "refused"
        assert (await site.send({"do": "choose", "data": more}))["outcome"] == "refused"
        assert "Mara" not in str(await site.state(site.watch))


async def test_screens_follow_what_is_no_hand_and_end_with_their_group(tg):
    await tg.say(NEW)
    async with site_of(tg) as site, site.stream(site.watch) as stream:
        await next_event(stream)
        await tg.say("/rename Bruno Beppe")
        assert (await next_event(stream))["game"]["players"][1]["name"] == "Beppe"
        await tg.say("/hand Carla 7")
        assert "Carla: 7" in (await next_event(stream))["remarks"]
        await tg.say("/language it")
        assert (await next_event(stream))["language"] == "it"
        await tg.say("/forget group", by="Admin")
        await tg.press(tg.keys[0], by="Admin")
        assert [await next_event(stream), await next_event(stream)] == [{}, None]


async def test_a_group_that_the_host_no_longer_serves_loses_its_screens(tg):
    async with site_of(tg) as site:
        link = site.score
    tg.options["allowed"] = ["telegram:-5"]
    await tg.restart()
    tg.id = -5
    async with site_of(tg) as site, site.stream(link) as response:
        assert response.status == 401


@pytest.mark.every_platform
async def test_one_of_several_tables_has_its_own_links_and_board(group):
    await group.say(NEW, "/hand 0 3 2", "/new Mara Nino Ida table=2")
    async with site_of(group, "/screen table=2") as site:
        assert "table 2" in group.heard
        assert (await site.send(await site.hand(0, 25, 101)))["outcome"] == "done"
        _, announcements = await shown(group)
        assert any("Table 2" in text and "Ida is out" in text for text in announcements)

        # The chat is offered another table for a new game, but a screen cannot open one.
        start = {"do": "start", "names": ["Dino", "Elena"]}
        assert "Another table" not in str(await site.send(start))
        await group.say("/new Dino Elena table=2")
        answer = await site.send({"do": "choose", "data": group.key("Another table").data})
        assert "its own table only" in answer["lines"][0]
    await group.refresh()
    assert [len(game["hands"]) for game in group.games] == [1, 1]


async def test_a_screen_cannot_take_back_a_tournaments_draw(tg):
    await tg.say("/tournament Anna Bruno Carla Dino Elena Fede Gigi Hana")
    async with site_of(tg, "/screen table=2") as site:
        [tv] = links_in(await tg.press("Tournament on a TV"))
        assert (await site.send(step("undo")))["outcome"] == "refused"
        assert len((await site.state(tv))["tournament"]["tables"]) == 2
        async with site.post(tv, json={"id": IDENT, "seen": 0, "change": step("end")}) as response:
            assert response.status == 403


async def test_a_false_start_is_no_news_on_the_page(terminal):
    await terminal.say("/new Anna Bruno Carla", "/new Anna Dino")
    async with site_of(terminal) as site:
        assert (await site.state())["news"]["lines"][0] == "New game: Anna and Dino"
        await terminal.say("/undo")
        assert (await site.state())["news"]["lines"][0] == "Undone: the new game"
