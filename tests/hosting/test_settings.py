"""Settings as people save them, and keeping tokens out of what is printed."""

import logging
import os
from pathlib import Path
from urllib.parse import quote

import pytest

from bot.adapters import cause
from bot.app import settings
from bot.app.logs import Redacting
from tests.hosting.steps import on_telegram, refusal
from tests.process import ROOT

TOKEN = "123456:TEST-token_x"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path)})

    def load(text, encoding="utf-8", name=".env"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return settings.load(tmp_path / ".env")

    return load


async def test_a_file_saved_on_windows_starts_the_bot(host):
    text = f' TELEGRAM_TOKEN = "{host.telegram.token}" \r\n\r\nSCALA40_DB="my scores.db"\r\n'
    (host.folder / ".env").write_bytes(text.encode("utf-8-sig"))
    bot = await host.serve(TELEGRAM_TOKEN=None, SCALA40_DB=None)
    await on_telegram(host, bot, "/new Anna Bruno", "New game")
    assert (host.folder / "my scores.db").exists()


async def test_a_wrong_setting_is_exit_2(host):
    ended = await host.call("run", TELEGRAM_TOKEN=f"Use this token: {host.telegram.token}")
    assert refusal(ended, 2).startswith("TELEGRAM_TOKEN must be")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_line_ends_and_windows_paths(load, encoding, end):
    found = load(f'TELEGRAM_TOKEN={TOKEN}{end}SCALA40_DB="C:\\nicolò\\table.db"{end}', encoding)
    assert (found.tokens, found.database) == ([TOKEN], Path("C:\\nicolò\\table.db"))


@pytest.mark.parametrize(
    "text",
    [
        f"export telegram_token='{TOKEN}' # mine",
        f"TELEGRAM_TOKEN=\xa0“{TOKEN}”",
        f"TELEGRAM_TOKEN=\u200e{TOKEN}\u200b",
        f"TELEGRAM_TOKEN={TOKEN}\nTELEGRAM_TOKEN=",
        f"TELEGRAM_TOKEN={TOKEN}\nDISCORD_TOKEN= # not yet",
    ],
)
def test_a_token_however_it_was_pasted(load, text):
    assert load(text).tokens == [TOKEN]


def test_the_name_that_notepad_gives(load):
    assert load(f"TELEGRAM_TOKEN={TOKEN}", name=".env.txt").tokens == [TOKEN]


def test_the_environment_wins(load):
    os.environ["SCALA40_LANGUAGE"] = '"it_IT.UTF-8"'
    assert load("SCALA40_LANGUAGE=en").language == "it"


def test_the_example_works_as_it_is_and_with_every_line_switched_on(load):
    example = (ROOT / ".env.example").read_text()
    assert load(example) == load("")
    everything = load(example.replace("\n#S", "\nS").replace("\n#T", "\nT").replace("\n#D", "\nD"))
    assert everything.allowed_groups == {"telegram:-100123", "discord:456"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        *[
            (f"{name}=oops {TOKEN}", f"{name} must be")
            for name in settings.VARIABLES
            if name != "SCALA40_DB"
        ],
        ("SCALA40_BACKUPS=-1", "SCALA40_BACKUPS must be"),
        ("SCALA40_TIMEZONE=Europe", "SCALA40_TIMEZONE must be"),
        ("SCALA40_BLOCKED_GROUPS=-100123", "SCALA40_BLOCKED_GROUPS must be"),
        ("SCALA40_METRICS=9140", "SCALA40_METRICS must be"),
        ("SCALA40_METRICS=localhost:70000", "SCALA40_METRICS must be"),
        ("SCALA40_BLOCKED_GROUP=telegram:-1", "did you mean SCALA40_BLOCKED_GROUPS?"),
        ("SCALA40_ALLOWED_GROUPS=,", "SCALA40_ALLOWED_GROUPS must be"),
        (f"TELEGRAM_TOKN={TOKEN}", "did you mean TELEGRAM_TOKEN?"),
        (f"TELEGRAM_TOKEN=\r\n\r\n\r\n{TOKEN}\r\n", "Line 4 of"),
        (f'TELEGRAM_TOKEN="{TOKEN}', "Line 1 of"),
    ],
)
def test_a_wrong_setting_is_named_and_not_echoed(load, text, words):
    with pytest.raises(settings.BadSetting) as refused:
        load(text)
    assert words in str(refused.value)
    assert "TEST" not in str(refused.value)


@pytest.mark.parametrize(
    "secret",
    [
        TOKEN,
        quote(TOKEN),
        quote(quote(TOKEN)),
        TOKEN.replace(":", "%3a"),
        "discord.TEST.token",
        "/webhooks/42/TEST.answer",
    ],
)
def test_no_token_survives_in_a_message_or_a_traceback(secret):
    try:
        raise OSError(f"Cannot fetch /bot{secret}/file")
    except OSError as error:
        facts = {
            "msg": "At %s",
            "args": (secret,),
            "exc_info": (OSError, error, error.__traceback__),
        }
    line = Redacting([TOKEN, "discord.TEST.token"]).format(logging.makeLogRecord(facts))
    assert "Traceback" in line
    assert "TEST" not in line


def test_a_long_error_is_never_cut_inside_a_token():
    for padding in range(260, 300):
        line = cause(OSError(f"{'x' * padding} /bot{TOKEN}/getMe"))
        assert TOKEN in line or "123456" not in line
