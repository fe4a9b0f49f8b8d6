"""`scala40 import`: what it says about the group and about other readings."""

import json

GAPS = "Anna,Bruno\n0,25\n12,0\n\n3,0\n0,9\n"


async def imported(host, *words):
    (host.folder / "sheet.csv").write_text(GAPS)
    return (await host.call("import", "sheet.csv", *words)).output


async def test_a_new_group_is_announced_with_the_nearest_key(host):
    await imported(host, "--group", "discord:7")
    await imported(host, "--group", "telegram:-1001234")
    assert "creates" not in await imported(host, "--group", "discord:7")
    said = await imported(host, "--group", "telegram:-1001243", "--dry-run")
    assert "There is no group telegram:-1001243 yet, so this import creates it." in said
    assert "The nearest existing group is telegram:-1001234." in said


async def test_the_other_reading_is_named_by_its_word(host):
    assert "Blank rows separate games? Import with: gaps" in await imported(host, "--dry-run")
    assert "Imported 2 games" in await imported(host, "gaps")


async def test_a_question_stores_nothing_and_names_the_words_to_add(host):
    (host.folder / "sheet.csv").write_text("Anna,Bruno,Carla\n1,0,30\n2,14,0\n3,0,9\n")
    asked = await host.call("import", "sheet.csv")
    assert (asked.status, host.database.exists()) == (1, False)
    assert "Anna is a player: add keep=anna" in asked.log
    assert "Imported 1 game" in (await host.call("import", "sheet.csv", "keep=anna")).output


async def test_the_hosts_export_carries_links_and_settings(host):
    traits = [
        {"kind": "taught", "player": "Anna", "word": "mum", "account": "telegram:2"},
        {"kind": "owner", "player": "Anna", "account": "telegram:1"},
    ]
    settings = {"language": "it", "lock": "chat"}
    moved = {"format": "scala40", "version": 3, "games": [], "traits": traits, "settings": settings}
    (host.folder / "moved.json").write_text(json.dumps(moved))
    assert "Confirmed links" in (await host.call("import", "moved.json")).output
    export = json.loads((await host.call("export")).output)
    assert export["traits"] == traits
    assert settings.items() < export["settings"].items()
