"""`play`, `import` and `export` at the command line."""

import io

import openpyxl

from tests.hosting.steps import brunos, keep_a_game, refusal

SHEET = "Anna;Bruno\r\n0;25\r\n12;0\r\n"


async def test_piped_play_in_italian_from_windows(host):
    lines = "/nuova Nicolò Bruno\r\n\r\nNicolò chiude, Bruno venticinque\r\n0 5\r\n0 101\r\n"
    played = await host.call(stdin=lines.encode("utf-8-sig"), SCALA40_LANGUAGE="it")
    assert (played.status, played.log) == (0, "")
    assert "Mano 1" in played.output
    [game] = await host.games()
    assert (brunos(game), game["winners"]) == ([25, 5, 101], ["Nicolò"])
    assert host.database.with_name("scala40.png").stat().st_mode & 0o777 == 0o600


async def test_an_import_is_previewed_and_then_made_once(host):
    (host.folder / "sheet.csv").write_bytes(SHEET.encode("utf-8-sig"))
    dry = await host.call("import", "sheet.csv", "--dry-run")
    assert "terminal:local" in dry.output
    assert "Bruno" in dry.output
    assert not host.database.exists()

    command = "import", "sheet.csv", "--group", "telegram:-5", "classic", "limit=201"
    assert "Imported 1 game" in (await host.call(*command)).output
    assert "Nothing new" in (await host.call(*command)).output
    [game] = await host.games()
    assert (game["group"], game["rules"]["limit"], brunos(game)) == ("telegram:-5", 201, [25, 0])


async def test_what_cannot_be_imported_is_refused_in_a_sentence(host):
    with (host.folder / "huge.csv").open("wb") as huge:
        huge.truncate(200 * 2**20 + 1)
    assert "200 MB" in refusal(await host.call("import", "huge.csv"))
    missing = await host.call("import", "missing.csv")
    assert refusal(missing) == "Cannot use missing.csv: No such file or directory."
    assert "not a group's key" in refusal(await host.call("import", "huge.csv", "--group", "-5"))
    assert not host.database.exists()


async def test_each_format_of_export(host):
    await keep_a_game(host.database)
    assert [brunos(game) for game in await host.games()] == [[25]]
    table = await host.call("export", "--format", "csv", "--group", "terminal:local")
    assert "Bruno" in table.output
    assert "25" in table.output
    workbook = openpyxl.load_workbook(io.BytesIO((await host.call("export", "--format=xlsx")).data))
    assert {"Bruno", 25} <= {cell for tab in workbook for row in tab.values for cell in row}
    assert "no group telegram:9" in refusal(await host.call("export", "--group", "telegram:9"))
