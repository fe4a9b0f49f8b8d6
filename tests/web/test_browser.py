"""The page in real Chromium. Tests with `host` run the real program, which is slow to start."""

import shutil

import pytest
from playwright.async_api import expect

from tests.hosting.steps import CHAT, brunos, heard
from tests.process import free_port
from tests.web.firefox import firefox
from tests.web.screens import SMALL_PHONE, TV, Screen
from tests.web.servers import at_home, authorization, links_in, tell, with_telegram

SEND = "Record the hand"
NEW = "/new Anna Bruno Carla"
CUT_NAMES = """[...document.querySelectorAll("h3, .slot .name, .player, th, #sheet")]
    .filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)"""
SMALL_KEYS = """[...document.querySelectorAll("dialog button, .dock button")]
    .filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 44).map(e => e.textContent)"""
# A headless browser hides no tab by itself.
SET_HIDDEN = """value => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


async def test_a_family_plays_an_evening_on_a_phone(host, screens):
    bot, score, _ = await at_home(host)
    phone = await screens.open(score)
    await phone.tap("New game")
    await phone.type_name("Anna, Bruno")
    await phone.type_name("Nonna Pina")
    await phone.type_name("Dino")
    await phone.tap("Start")
    await phone.shows(0, 0, 0, 0)

    await phone.tap("Anna", 25, 12, 87, SEND)  # Four players, five taps.
    await phone.shows(0, 25, 12, 87)
    await expect(phone.card("Anna")).to_contain_text("leads")
    await expect(phone.card("Bruno")).to_contain_text("deals")

    await phone.tap("Bruno", "Cards", "K", "A", "🃏", "Take back the last key", "Done")
    await phone.tap("Add up", "+5", "+5", "−1", "Done", "Numbers", 13)
    await phone.has_entered(21, 0, 9, 13)
    await phone.tap("Dino 13", 14, SEND)  # Any entry can be changed until it is sent.
    await expect(phone.page.locator("#alert")).to_have_text("Dino is out with 101.")
    await phone.tap("Dino re-enters")
    await phone.shows(21, 25, 21, 25)

    await phone.tap("Correct hand 1, Nonna Pina: 12", 2, "Save")
    await phone.shows(21, 25, 11, 25)
    await phone.tap("More…", "Join")
    await phone.type_name("Elena")
    await phone.shows(21, 25, 11, 25, 25)
    await phone.double_tap("Undo")  # It must take back one step, not two.
    await phone.shows(21, 25, 11, 25)

    await phone.tap("Nonna Pina", "Closed in hand", 40, "Unopened", "Sat out", SEND)
    await phone.shows(101, 225, 11, 25)
    await phone.tap("Anna stays out")
    await phone.says("Bruno may re-enter")
    await phone.tap("Bruno stays out")
    await phone.says("Who closed?")
    await phone.tap("More…", "End here", "Yes, end the game")
    await expect(phone.page.locator("#alert")).to_contain_text("Nonna Pina wins with 11")
    await phone.tap("Rematch")
    await phone.shows(0, 0, 0, 0)

    assert await bot.stop() == 0
    first, rematch = await host.games()
    assert (first["winners"], brunos(first)) == (["Nonna Pina"], [25, 0, 200])
    assert rematch["status"] == "playing"


async def test_pairs_play_for_a_pot(links, screens):
    score, _ = await links("/rules loneace=1")
    phone = await screens.open(score)
    await phone.tap("New game")
    await phone.type_name("Ida+Luca, Mara+Nino, Zeno")
    await phone.page.get_by_text("House rules").click()
    await phone.page.get_by_role("combobox", name="Stake").first.select_option("2")
    await phone.tap("Start", "Zeno", 101, "Cards", "A", "Done", SEND)
    await phone.shows(101, 1, 0)
    await phone.says("Pot: €6.00")
    await phone.tap("Ida+Luca re-enter · €2.00")
    await phone.says("Pot: €8.00")
    await phone.tap("More…", "End here", "Yes, end the game")
    await phone.says("Ida pays Zeno €2.00")


async def test_two_browsers_and_a_chat_stay_in_step(host, screens):
    bot = await with_telegram(host)
    await tell(host, bot, NEW)
    score, _ = links_in(await tell(host, bot, "/screen"))
    one, other = await screens.open(score), await screens.open(score)
    await one.shows(0, 0, 0)
    await tell(host, bot, "/hand 0 25 40")
    await one.shows(0, 25, 40)
    await other.shows(0, 25, 40)

    # Both enter the same hand. The slower is shown the other's, and gives up.
    await other.tap("Bruno", 7, 70)
    await one.tap("Bruno", 7, 70, SEND)
    await one.shows(7, 25, 110)
    await bot.until(lambda: "Carla is out with 110" in heard(host))
    await other.says("Meanwhile the game has changed")
    await other.tap(SEND)
    await other.says("Anna 7, Bruno 0, Carla 70")
    await other.says("This hand is already recorded")
    await expect(other.button("Forget it")).to_have_class("primary")
    await other.tap("Forget it")
    await other.shows(7, 25, 110)

    # This time it really is another hand.
    await other.tap("Carla stays out", "Anna", 80)
    await tell(host, bot, "/hand 3 0")
    await other.tap(SEND)
    await other.says("Anna 3, Bruno 0")
    await other.tap("Yes, go ahead")
    await one.shows(10, 105, 110)
    await bot.until(lambda: "Anna wins with 10" in heard(host))
    assert heard(host).count("Carla is out with 110") == 1
    assert "Screen" in await tell(host, bot, "/log")


async def test_join_reads_names_as_every_field_does(links, screens):
    score, _ = await links(NEW, "/lingua it")
    phone = await screens.open(score)
    for typed, seats in (("Ida, Ugo", 5), ("Luca e Mara", 7)):
        await phone.tap("Altro…", "Arriva qualcuno")
        await phone.type_name(typed, "Nome")
        await phone.shows(*[0] * seats)
    await phone.tap("Altro…")
    await expect(phone.button("Ripristina")).to_have_count(0)  # Nothing was undone.
    await phone.tap("Arriva qualcuno")
    await phone.type_name("Zeno, luca", "Nome")
    await phone.says("Luca c'è due volte")
    await phone.tap("Va bene", "Indietro", "Annulla mossa")
    await phone.shows(*[0] * 6)
    await phone.tap("Altro…", "Ripristina")
    await phone.shows(*[0] * 7)


async def test_the_page_asks_about_an_odd_hand(links, screens):
    score, _ = await links(NEW, "0 25 40")
    phone = await screens.open(score)
    await phone.tap("Anna", 25, 40, SEND)
    await phone.says("Totals would be: Anna 0, Bruno 50, Carla 80")
    await expect(phone.button("No, drop it")).to_have_class("primary")
    await phone.tap("No, drop it", "Anna", 1, 5, SEND, "Yes, and a lone ace always costs 1")
    await phone.shows(0, 26, 45)
    await phone.tap("More…", "A hand that nobody closed", 2, 3, 4, SEND)
    await phone.shows(2, 29, 49)


async def test_a_hand_outlasts_a_crash_a_reload_and_a_lost_answer(host, screens):
    port = free_port()
    bot, score, watch = await at_home(host, NEW, port=port)
    phone, tv = await screens.open(score), await screens.open(watch, TV)
    await tv.shows(0, 0, 0)
    await phone.tap("Anna", 25)
    await phone.page.reload()
    await phone.has_entered(0, 25, "")

    await bot.kill()
    await tv.says("No connection")
    await phone.says("No connection")
    await phone.tap(40, SEND)
    await phone.says("What you entered is safe")
    await at_home(host, port=port)
    await phone.shows(0, 25, 40)
    await tv.shows(0, 25, 40)
    await expect(tv.front).not_to_contain_text("No connection")

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await phone.page.route("**/changes", lose_the_answer, times=1)
    await phone.tap("Carla", 5, 6, SEND)
    await phone.shows(5, 31, 40)
    assert brunos((await host.games())[0]) == [25, 6]


async def test_a_slip_of_the_finger_stores_nothing(links, screens):
    score, _ = await links(NEW, "0 25 40")
    phone = await screens.open(score, SMALL_PHONE)
    await phone.double_tap("Bruno")
    await phone.double_tap(7)
    await phone.has_entered(7, 0, "")

    await phone.tap("Cards")
    await phone.double_tap("K")  # Two kings are meant.
    await phone.tap(5, "Done", "Anna 7", "Carla 25", 4)
    await expect(phone.button("Done")).to_be_in_viewport(ratio=1)
    await phone.says("Carla: K + K + 5 + 4 = 29")
    await phone.tap("Closed in hand")
    await phone.double_tap("Back")
    await phone.shows(0, 25, 40)

    await phone.tap("Correct hand 1, Bruno: 25", "Delete the hand", "No")
    await phone.page.go_back()
    await phone.shows(0, 25, 40)
    await phone.tap("More…", "Dealer", "Carla")
    await expect(phone.card("Carla")).to_contain_text("deals")
    await phone.tap("Bruno")
    await expect(phone.button("Closed in hand")).to_have_attribute("aria-pressed", "true")

    tab = await phone.page.context.new_page()
    await phone.page.close()
    await tab.goto(score)
    phone = Screen(tab)
    await phone.says("Carla: K + K + 5 + 4 = 29")
    await phone.tap("Anna 7", "Closed", "Numbers", 9, SEND)  # "In hand" goes with Bruno.
    await phone.shows(0, 34, 69)

    await phone.tap("More…", "New game")
    await tab.get_by_label("Name", exact=True).fill("Luca and Mara")
    await tab.mouse.click(160, 5)
    await expect(tab.get_by_label("Name", exact=True)).to_have_value("Luca and Mara")


async def test_a_small_phone_cuts_no_name_and_hides_no_news(links, screens):
    names = "Francesco, Francesca, Massimiliano+Massimiliana, Giovanni, Giovanna, Ugo"
    score, _ = await links(f"/new {names} stake=2", "0 5 6 7 8 9", "25 penalty for Ugo", "#1")
    phone = await screens.open(score, SMALL_PHONE)
    await expect(phone.page.get_by_role("row", name="penalty")).to_contain_text("+25")
    await phone.tap("Ugo", "Cards")
    await expect(phone.button("Done")).to_be_in_viewport(ratio=1)
    await phone.tap("Numbers")
    assert await phone.page.evaluate(CUT_NAMES) == []
    assert await phone.page.evaluate(SMALL_KEYS) == []
    await phone.tap("Back", "More…", "New game")
    await phone.type_name("Ugo and Giovanna")
    await phone.tap("Start", "End it, new game")
    await phone.shows(0, 0)
    for news in ("Francesco wins with 0", "Ugo pays Francesco", "New game: Ugo and Giovanna"):
        await expect(phone.page.locator("#news").get_by_text(news)).to_be_in_viewport(ratio=1)


async def test_a_tv_is_paired_by_its_code_and_only_watches(links, screens):
    score, _ = await links(NEW, "0 25 40")
    phone, tv = await screens.open(score), await screens.open(score.partition("#")[0] + "tv", TV)
    code = await tv.page.locator("#code").inner_text()
    await tv.is_accessible()
    await phone.tap("More…", "Show on a TV")
    for typed, answer in (("12", "No TV shows that code"), (code, "It is on the TV")):
        await phone.page.get_by_label("Code").fill(typed)
        await phone.page.keyboard.press("Enter")
        await phone.says(answer)
    await tv.shows(0, 25, 40)
    await expect(tv.page.get_by_role("button")).to_have_accessible_name("Full screen")


async def test_a_first_visit_is_light_and_follows_the_phones_language(host, screens):
    _, score, _ = await at_home(host)
    phone = await screens.open(score, locale="it-IT")
    await phone.says("Il tavolo è pronto")
    sizes = await phone.page.evaluate("performance.getEntries().map(e => e.transferSize || 0)")
    assert 20_000 < sum(sizes) < 60_000, "The first load, with its headers"
    await (await screens.open(score, locale="en-GB")).says("Il tavolo è pronto")

    await phone.page.add_init_script("delete window.AbortController")
    await phone.page.route("**/main.js", lambda route: route.abort())
    await phone.page.reload()
    await phone.says("Questo browser è troppo vecchio")


async def test_hidden_tabs_leave_the_connections_to_the_one_in_use(links, screens):
    score, _ = await links(NEW)
    tabs = [await screens.open(score)]
    for _ in range(6):
        await tabs[-1].shows(0, 0, 0)
        await tabs[-1].page.evaluate(SET_HIDDEN, True)
        tabs.append(Screen(await tabs[0].page.context.new_page()))
        await tabs[-1].page.goto(score)
    await tabs[-1].tap("Anna", 25, 40, SEND)
    await tabs[0].page.evaluate(SET_HIDDEN, False)
    await tabs[0].shows(0, 25, 40)


async def test_a_game_in_firefox(links, terminal, tmp_path_factory):
    program = shutil.which("firefox-esr") or pytest.skip("There is no firefox-esr on PATH")
    score, _ = await links(NEW)
    async with firefox(program, tmp_path_factory.mktemp("profile")) as phone:
        await phone.open(score)
        await phone.tap("Anna", 25, "Cards", "K", 4, "Done", SEND)
        await phone.tap("More…", "End here", "Yes, end the game")
        await phone.says("Anna wins with 0")
    await terminal.refresh()
    assert brunos(terminal.game) == [25]


async def test_markup_in_a_name_stays_text(links, screens):
    names = ["<img src=x onerror=f()>", "<td><b>&amp;{player}", "$& \"x' `y`"]
    score, _ = await links("/help")
    phone = await screens.open(score, SMALL_PHONE)
    await phone.tap("New game")
    for name in names:
        await phone.type_name(name)
    await phone.tap("Start", names[0])
    await phone.says(f"How many for {names[1]}?")
    await phone.tap(101, 5, SEND)
    await expect(phone.page.locator(".card h3")).to_have_text(names)
    await expect(phone.page.locator("#news")).to_contain_text(f"{names[1]} is out")
    await expect(phone.button(f"{names[1]} re-enters")).to_be_visible()
    await expect(phone.page.locator("b, img:not([src='icon.svg'])")).to_have_count(0)
    await phone.is_accessible()


async def test_no_name_is_lost_on_a_slow_connection(links, screens):
    score, _ = await links("/help")
    phone, held = await screens.open(score), []
    await phone.tap("New game")
    await expect(phone.button("Start")).to_be_visible()
    await phone.page.route("**/views/names", lambda route: held.append(route), times=1)
    await phone.type_name("Anna")
    await phone.type_name("Bruno")
    await phone.page.get_by_label("Name", exact=True).fill("Carla")
    await held[0].continue_()
    await expect(phone.page.locator(".seated bdi")).to_have_text(["Anna", "Bruno"])
    await phone.tap("Start")
    await expect(phone.page.locator(".card h3")).to_have_text(["Anna", "Bruno", "Carla"])


def sent_with(link):
    return lambda route: route.continue_(headers=authorization(link))


async def test_a_link_opens_only_what_it_should(host, screens):
    bot = await with_telegram(host)
    await tell(host, bot, NEW)
    await tell(host, bot, "/new Mara Nino", CHAT - 1)
    score, watch = links_in(await tell(host, bot, "/screen"))
    elsewhere, _ = links_in(await tell(host, bot, "/screen", CHAT - 1))
    await tell(host, bot, "/hand 0 25 40")

    tv, neighbour = await screens.open(watch, TV), await screens.open(elsewhere)
    await tv.shows(0, 25, 40)
    await expect(tv.page.locator("button:not(#tools *)")).to_have_count(0)
    await neighbour.shows(0, 0)
    await expect(neighbour.front).not_to_contain_text("Anna")

    # A watch link, and another table's link, each send the very hand that the right link would.
    phone = await screens.open(score)
    await phone.tap("Anna", 5, 6)
    for link, refusal in ((watch, "only for watching"), (elsewhere, "Meanwhile")):
        await phone.page.route("**/changes", sent_with(link), times=1)
        await phone.tap(SEND)
        await phone.says(refusal)
        await phone.tap("Back")
    assert [len(game["hands"]) for game in await host.games()] == [1, 0]

    await tell(host, bot, "/screen reset")
    for screen in (tv, phone, await screens.open(score.partition("#")[0])):
        await screen.says("This link does not work")
        await expect(screen.front).not_to_contain_text("Anna")
    await neighbour.shows(0, 0)
    assert not any(link[-32:] in bot.log + bot.output for link in (score, watch, elsewhere))


async def test_it_works_by_keyboard_and_passes_axe_in_italian_light_and_dark(links, screens):
    game = [
        "/new Anna Bruno Carla Dino",
        "0 25 90 40",
        "5 80 0 1 anyway",
        "/reenter",
        "0 1 2 60 anyway",
    ]
    score, watch = await links(*game, "/language it")
    for scheme in ("light", "dark"):
        tv = await screens.open(watch, TV, color_scheme=scheme)
        await tv.says("Dino è fuori")
        await tv.is_accessible()
    phone = await screens.open(score, SMALL_PHONE)
    await expect(phone.page.locator("html")).to_have_attribute("lang", "it")
    await phone.tap("Dino resta fuori")
    await phone.button("Bruno").focus()
    await phone.is_accessible()

    for key in ["Enter", "1", "3", "Backspace", "2", "Enter", "7", "Enter"]:
        await phone.page.keyboard.press(key)
    await phone.has_entered(12, 0, 7)
    for scheme in ("light", "dark"):
        await phone.page.emulate_media(color_scheme=scheme)
        await phone.is_accessible()
    await phone.page.keyboard.press("Enter")
    await phone.shows(17, 91, 99, 101)

    await phone.tap("Altro…", "Nuova partita", "Anna")
    await phone.is_accessible()
    await phone.tap("Indietro", "Altro…", "English")
    await tv.says("Bruno closed")


async def test_a_tv_follows_a_tournament(host, screens):
    bot = await with_telegram(host)
    names = ", ".join(f"Player {a}{b}" for a in "ABCDEFGH" for b in "abcdefgh")
    await tell(host, bot, f"/tournament {names} hands=1 minutes=45")
    [link] = links_in(await tell(host, bot, "/screen tournament"))
    tv = await screens.open(link, TV)
    await tv.says("round 1 of 3")
    await expect(tv.page.get_by_role("timer")).to_contain_text("44:")
    await expect(tv.page.get_by_role("rowheader")).to_have_count(64)

    await tell(host, bot, "/hand 0 11 22 33 table=16")
    last = tv.page.locator("section", has=tv.page.get_by_role("heading", name="Table 16"))
    await expect(last.locator("b")).to_have_text(["0", "11", "22", "33"])
    await expect(tv.page.get_by_role("row").nth(1)).to_contain_text("1.00")
    for part in (last, tv.page.get_by_role("row").last):  # Nobody scrolls a TV.
        await expect(part).to_be_in_viewport(ratio=1)
    assert await tv.page.locator(".standings").evaluate("e => e.scrollWidth <= e.clientWidth")
    await tv.is_accessible()

    await tell(host, bot, "/screen reset table=3")
    await tv.says("This link does not work")
