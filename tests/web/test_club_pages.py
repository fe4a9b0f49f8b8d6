"""The group's pages in a browser: history, players, files and the organiser's desk."""

from playwright.async_api import expect

from tests.web.clients import managed, site_of
from tests.web.screens import SMALL_PHONE, TV


async def follow(screen, *names):
    for name in names:
        await screen.page.get_by_role("link", name=name).first.click()


async def fill(screen, **fields):
    for label, text in fields.items():
        await screen.front.get_by_label(label.replace("_", " ")).fill(text)
    await screen.page.keyboard.press("Enter")


async def test_a_scoring_link_reads_the_history_and_changes_none_of_it(terminal, screens):
    await terminal.say("/new Anna <i>Bea stake=2", "0 25", "0 90")
    async with site_of(terminal) as site:
        phone = await screens.open(site.score, SMALL_PHONE, color_scheme="dark")
        await follow(phone, "History", "Game 1")
        await expect(phone.page.locator("#sheet tfoot td")).to_have_text(["0", "115"])
        await expect(phone.page.locator("#chart svg")).to_be_visible()
        await follow(phone, "Leaderboard")
        await expect(phone.page.get_by_role("rowheader")).to_have_text(["Anna", "<i>Bea"])
        await follow(phone, "<i>Bea")
        await phone.says("Worst hand90")
        await phone.is_accessible()
        await follow(phone, "Debts")
        await phone.says("<i>Bea owes Anna€2.00")
        await expect(phone.page.get_by_role("button")).to_have_count(0)
        sections = phone.page.get_by_role("navigation").get_by_role("link")
        await expect(sections).to_have_text(["Games", "Leaderboard", "Players", "Debts"])


async def test_a_host_mends_names_marks_a_debt_and_moves_files(terminal, screens):
    await terminal.say("/new Anna Bruno stake=2", "0 101", "/new Ana Carla", "0 102")
    async with managed(terminal) as site:
        laptop = await screens.open(site.score, TV)
        await follow(laptop, "Manage", "Debts")
        await laptop.tap("Paid: Bruno owes Anna, €2.00")
        await laptop.says("Nobody owes anything")
        await laptop.tap("Undo")
        await laptop.tap("Paid: Bruno owes Anna, €2.00")
        await laptop.page.get_by_role("button", name="Take back").click()
        await laptop.says("Bruno owes Anna")

        await follow(laptop, "Games", "Game 1")
        await laptop.tap("Correct hand 1, Bruno: 101")
        await fill(laptop, Bruno="110")
        await expect(laptop.page.locator("#sheet tfoot td")).to_have_text(["0", "110"])

        await follow(laptop, "Players")
        await laptop.tap("Edit Ana", "Rename")
        await fill(laptop, New_name="Annna")
        await laptop.tap("Yes, it's Anna", "Yes, one person")
        await expect(laptop.page.get_by_role("row", name="Anna 2")).to_be_visible()
        await laptop.tap("Edit Carla", "Retire")
        await laptop.says("Carlaretired")

        await follow(laptop, "Files")
        sheet = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"Ida,Ugo\n0,60\n9,0\n0,50"}
        await laptop.page.get_by_label("Choose a file").set_input_files(sheet)
        await laptop.tap("Import")
        await laptop.says("Imported.")
        async with laptop.page.expect_download() as download:
            await laptop.tap("CSV table")
        assert "Ugo" in (await (await download.value).path()).read_text("utf-8")


async def test_an_organiser_runs_a_tournament_with_no_chat(terminal, screens):
    async with managed(terminal) as site:
        desk = await screens.open(site.score)
        await follow(desk, "Manage", "Tournament")
        await desk.tap("New tournament")
        await fill(desk, Names="Anna, Bruno, Carla and Dino")
        await desk.says("Signed up: 4")
        await fill(desk, Names="Anna")
        await desk.says("Anna is there twice")
        await desk.tap("OK", "Format")
        await desk.front.get_by_label("Re-entries").select_option("0")
        await fill(desk, Seats="2", Rounds="2")
        await desk.tap("Fee and prizes")
        await fill(desk, Entry_fee="2,50", percentage="70 30")
        await desk.tap("Bruno has paid")
        await desk.says("Fees in all: €10.00")
        await desk.tap("Draw round 1")
        await desk.page.get_by_role("checkbox", name="Anna has paid").check()
        await expect(desk.page.get_by_role("checkbox", name="Bruno has paid")).to_be_checked()
        await desk.is_accessible()

        await desk.tap("Link and QR code: Table 2")
        second = await desk.front.get_by_role("textbox").input_value()
        await desk.tap("Back")
        manage = site.score
        for site.score in (second, manage):
            await site.send(await site.hand(0, 101))
        await desk.page.reload()
        await desk.tap("Dino", "Penalty")
        await fill(desk, How_much="0.5", Reason="late")
        await desk.tap("Draw the next round")
        await desk.says("round 2 of 2")

        await desk.page.emulate_media(media="print")
        await expect(desk.page.get_by_role("heading", level=3)).to_have_text(
            ["Table 1", "Table 2", "Standings"]
        )
        await expect(desk.page.get_by_role("button")).to_have_count(0)
        await desk.page.emulate_media(media="screen")
        tv = await screens.open(f"{site.url}/tv", TV)
        await desk.tap("More…", "Show on a TV")
        await fill(desk, Code=await tv.page.locator("#code").inner_text())
        await tv.says("round 2 of 2")
        await desk.tap("OK")
        await desk.tap("More…", "End the tournament", "Yes, end it")
        await desk.says("wins €")
