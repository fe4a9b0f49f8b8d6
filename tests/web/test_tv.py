"""Pairing a TV by its code."""

from bot.adapters.web import tv
from tests.web.clients import next_event, site_of, step
from tests.web.servers import authorization


async def enter(site, link, code, **more):
    body = {"code": code, **more}
    async with site.session.post(
        f"{site.url}/tv/link", headers=authorization(link), json=body
    ) as response:
        return response.status


async def paired(site, link, **more):
    """The link that a TV gets from a phone which holds this one."""
    async with site.session.get(f"{site.url}/tv/code") as screen:
        code = (await next_event(screen))["code"]
        assert await enter(site, link, code, **more) == 204
        secret = (await next_event(screen))["secret"]
    assert await enter(site, link, code) == 404
    return f"#{secret}"


async def test_a_tv_only_watches_and_a_reset_blanks_it(chat):
    await chat.say("/new Anna Bruno")
    async with site_of(chat) as site:
        link = await paired(site, site.score)
        state = await site.state(link)
        assert (state["game"]["players"][0]["name"], state["scoring"]) == ("Anna", None)
        body = {"id": "0" * 24, "seen": state["step"], "change": step("undo")}
        assert (await site.post(link, json=body)).status == 403
        await chat.say("/screen reset")
        assert (await site.stream(link)).status == 401


async def test_a_tv_gets_the_tournament_only_from_a_link_that_sees_it(chat):
    await chat.say("/tournament Anna Bruno Carla Dino")
    async with site_of(chat) as site:
        assert await enter(site, site.watch, "123456", tournament=True) == 403
        link = await paired(site, site.score, tournament=True)
        assert len((await site.state(await paired(site, link)))["tournament"]["standings"]) == 4


async def test_a_code_expires_and_guessing_is_limited(chat, monkeypatch):
    async with site_of(chat) as site:
        with monkeypatch.context() as patch:
            patch.setattr(tv, "CODE_SECONDS", 0)
            async with site.session.get(f"{site.url}/tv/code") as screen:
                expired = (await next_event(screen))["code"]
                await screen.read()
        async with site.session.get(f"{site.url}/tv/code") as screen:
            code = (await next_event(screen))["code"]
            assert await enter(site, "#" + "0" * 32, code) == 401
            assert [await enter(site, site.watch, expired) for _ in range(6)] == [404] * 5 + [429]
            assert await enter(site, site.score, code) == 429
