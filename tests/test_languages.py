"""A language is one folder of data, and nothing else."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from bot.app.wiring import features
from bot.i18n import LANGUAGES, LOCALES, lexicon
from core.game.rules import OPTIONS, PRESETS

BOT = LOCALES.parents[1]
FRENCH = {
    "language.toml": {'"en_GB"': '"fr_FR"', '"english"': '"french"', '","': '"|"'},
    "commands.toml": {'["new"]': '["nouvelle"]', '["hand"]': '["manche", "donne"]'},
    "names.toml": {'"and", "&"': '"et"'},
    "options.toml": {'["limit"]': '["plafond"]', '"off", "none"': '"désactivé"'},
    "arguments.toml": {'"delete", "remove"': '"enlève"'},
    "periods.toml": {'"today", "tonight", "day"': '"aujourd\'hui"'},
    "requests.toml": {"who-deals = [": 'who-deals = ["qui mélange",'},
    "admin.ftl": {"From now on I speak English here.": "Je parle français ici."},
}


def keys(table, path=""):
    for name, value in table.items():
        yield from keys(value, f"{path}{name}.") if isinstance(value, dict) else [path + name]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_lists(language):
    different = set(keys(lexicon.files(language))) ^ set(keys(lexicon.files("en")))
    assert {key for key in different if not key.startswith("plain_words.shorthand.")} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_request_and_rule_has_its_words_and_none_is_left_over(language):
    router, files = features(privacy_url="https://example.org"), lexicon.files(language)
    assert files["commands"].keys() == {"quit", *(command.name for command in router.commands)}
    assert all(re.fullmatch("[a-z0-9_]{1,32}", n) for n in lexicon.written("commands", language))
    assert files["requests"].keys() == {request.name for request, _ in router.requests}
    assert files["options"]["rules"].keys() == OPTIONS.keys()
    assert files["options"]["presets"].keys() == PRESETS.keys()


def test_every_list_named_in_the_source_exists():
    source = "\n".join(file.read_text("utf-8") for file in BOT.rglob("*.py"))
    for key in re.findall(r"""lexicon\.\w+\(\s*["']([\w.-]+)["']""", source):
        lexicon.entry(key, "en")


def test_a_third_language_is_a_folder_and_nothing_else(tmp_path):
    shutil.copytree(BOT, tmp_path / "bot")
    folder = shutil.copytree(LOCALES / "en", tmp_path / "bot" / "i18n" / "locales" / "fr")
    for name, changes in FRENCH.items():
        text = (folder / name).read_text("utf-8")
        for english, french in changes.items():
            assert english in text
            text = text.replace(english, french)
        (folder / name).write_text(text, "utf-8")
    dialogue = {
        "/language klingon": "English, French and Italian",
        "/lingua francese": "Je parle français ici.",
        "/nouvelle Anna, Bruno et Carla plafond=désactivé": "New game: Anna, Bruno et Carla",
        "/manche 0 12 34": "34",
        "/donne 56 0 7": "41",
        "/correggi 1 ENLÈVE": "Hand 1",
        "Qui mélange ?": "deals",
        "/rules plafond=x": "plafond=désactivé",
        "/help commands": "/nouvelle – ",
        "/stats aujourd'hui": "Today",
        "/export csv": ".csv",
    }
    played = subprocess.run(
        [sys.executable, "-m", "bot", "play"],
        input="\n".join(dialogue),
        cwd=tmp_path,
        env=os.environ
        | {"PYTHONPATH": str(BOT.parent), "PYTHONUTF8": "1", "SCALA40_DB": str(tmp_path / "a.db")},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    rest = played.stdout
    for said, expected in dialogue.items():
        assert expected in rest, said
        rest = rest.partition(expected)[2]
    [exported] = tmp_path.glob("*.csv")
    assert "|56|0|7" in exported.read_text("utf-8")
    assert "|34" not in exported.read_text("utf-8")
