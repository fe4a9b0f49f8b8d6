"""Settings, from the environment or `.env`. An error names the setting, never its value."""

import io
import os
import re
from collections.abc import Callable, Mapping
from configparser import ConfigParser
from dataclasses import dataclass, field
from datetime import tzinfo
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from dotenv.parser import parse_stream
from platformdirs import user_data_path

from bot.app import network
from bot.files.text import decode
from bot.i18n import DEFAULT_LANGUAGE, LANGUAGES

_LIBRARY_VARIABLES = ("HTTPS_PROXY", "NO_PROXY", "SSL_CERT_FILE")
# Quotes, which Docker's env_file keeps, and the invisible characters that come with a paste.
_AROUND_A_VALUE = "\"'“”‘’ \t\r\n\xa0\u200b\u200e\u200f\u2060\ufeff"


class BadSetting(Exception):
    """Its message tells whoever hosts the bot what to correct."""


@dataclass(frozen=True, slots=True)
class Settings:
    database: Path
    telegram_token: str = field(default="", repr=False)
    discord_token: str = field(default="", repr=False)
    language: str = DEFAULT_LANGUAGE
    zone: tzinfo | None = None  # The machine's.
    backups: int = 7
    allowed_groups: frozenset[str] = frozenset()
    telegram_url: str = "https://api.telegram.org"
    discord_url: str = ""
    discord_gateway: str = ""
    pacing: bool = True
    privacy_url: str = ""
    web: network.Address | None = None
    web_url: str = ""
    blocked_groups: frozenset[str] = frozenset()
    metrics: network.Address | None = None
    # What `.env` sets for libraries to read. A proxy's address may hold a password.
    environment: Mapping[str, str] = field(default_factory=dict, repr=False)

    @property
    def tokens(self) -> list[str]:
        return [token for token in (self.telegram_token, self.discord_token) if token]


def is_group_key(key: str) -> bool:
    return bool(re.fullmatch(r"telegram:-?[0-9]+|discord:[0-9]+|terminal:\w+", key))


def _matching(pattern: str) -> Callable[[str], str]:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text, re.ASCII):
            raise ValueError
        return text.rstrip("/")

    return check


def _language(text: str) -> str:
    return {code: code for code in LANGUAGES}[re.split("[-_.]", text.lower())[0]]


def _groups(text: str) -> frozenset[str]:
    keys = frozenset(text.lower().replace(",", " ").split())
    if not keys or not all(map(is_group_key, keys)):  # Commas alone must not let everyone in.
        raise ValueError
    return keys


def _address(text: str) -> network.Address:
    host, _, port = _matching(r"([\w.-]+|\[[0-9a-fA-F:.]+\]):[0-9]+")(text).rpartition(":")
    return network.Address(host.strip("[]"), network.port(port))


def _switch(text: str) -> bool:
    return ConfigParser.BOOLEAN_STATES[text.lower()]


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _count(text: str) -> int:
    return int(_matching(r"\d+")(text))


_HTTP = _matching(r"https?://[^\s/]+\S*")
_GROUP_KEYS = "group keys separated by commas, such as telegram:-100123,discord:456"
# For each variable: its field in `Settings`, its parser, and the end of "NAME must be …".
VARIABLES: Mapping[str, tuple[str, Callable[[str], Any], str]] = {
    "TELEGRAM_TOKEN": ("telegram_token", _matching(r"[\w:.-]+"), "BotFather's token, and no more"),
    "DISCORD_TOKEN": ("discord_token", _matching(r"[\w:.=-]+"), "the bot's token, and no more"),
    "SCALA40_DB": ("database", _path, "the path of a file"),
    "SCALA40_LANGUAGE": ("language", _language, " or ".join(LANGUAGES)),
    "SCALA40_TIMEZONE": ("zone", ZoneInfo, "a time zone such as Europe/Rome"),
    "SCALA40_BACKUPS": ("backups", _count, "a whole number, 0 or more"),
    "SCALA40_ALLOWED_GROUPS": ("allowed_groups", _groups, _GROUP_KEYS),
    "SCALA40_BLOCKED_GROUPS": ("blocked_groups", _groups, _GROUP_KEYS),
    "SCALA40_METRICS": ("metrics", _address, "a host and a port, such as 127.0.0.1:9140"),
    "SCALA40_PRIVACY_URL": ("privacy_url", _HTTP, "an address such as https://example.org/privacy"),
    "SCALA40_WEB": ("web", _address, "a host and a port, such as 127.0.0.1:8040"),
    "SCALA40_WEB_URL": (
        "web_url",
        _matching(r"https?://[^\s/?#]+[^\s?#]*"),
        "an address such as https://scala40.example.org",
    ),
    "TELEGRAM_API_URL": ("telegram_url", _HTTP, "an address such as http://127.0.0.1:8081"),
    "DISCORD_API_URL": ("discord_url", _HTTP, "an address such as http://127.0.0.1:8082/api/v10"),
    "DISCORD_GATEWAY_URL": (
        "discord_gateway",
        _matching(r"wss?://[^\s/]+\S*"),
        "an address such as ws://127.0.0.1:8082/gateway",
    ),
    "TELEGRAM_PACING": ("pacing", _switch, "on or off"),
}


def load(env_file: Path = Path(".env")) -> Settings:
    """The environment wins over the file. An empty value means the default."""
    # Notepad adds .txt to a name, and Windows then hides it.
    found = [file for file in (env_file, Path(f"{env_file}.txt")) if _is_file(file)]
    written = _read(found[0]) if found else {}
    values: dict[str, Any] = {"database": user_data_path("scala40", False) / "scala40.db"}
    for name, (attribute, parse, expected) in VARIABLES.items():
        if text := os.environ.get(name, written.get(name, "")).strip(_AROUND_A_VALUE):
            try:
                values[attribute] = parse(text)
            except (ValueError, LookupError, OSError, RuntimeError):
                raise BadSetting(f"{name} must be {expected}.") from None
    environment = {name: written[name] for name in _LIBRARY_VARIABLES if name in written}
    return Settings(**values, environment=environment)


def apply_environment(settings: Settings) -> None:
    """Pass `.env`'s proxy and certificates on to the libraries. The environment's own win."""
    for name, text in settings.environment.items():
        os.environ.setdefault(name, text)
    proxy = os.environ.get("https_proxy", os.environ.get("HTTPS_PROXY"))
    if proxy and not re.fullmatch(r"(?i)(https?://)?[^\s/]+/?", proxy):
        raise BadSetting("HTTPS_PROXY must be an HTTP proxy, such as http://127.0.0.1:3128.")


def _is_file(path: Path) -> bool:
    """After `sudo -u`, the current folder may be one that cannot even be looked into."""
    return os.access(path, os.F_OK) and path.is_file()


def _read(path: Path) -> dict[str, str]:
    """The file's non-empty values. A malformed line or a misspelt setting is an error."""
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise BadSetting(f"Cannot read {path}: {error.strerror}.") from None
    if text is None:
        raise BadSetting(f"{path} is not a text file.")
    # Between double quotes dotenv would take the \n of "C:\nina" for a line break.
    text = re.sub(r'(=[ \t]*)"([^"\'\r\n]*)"', r"\1'\2'", text)
    values = {}
    for line in parse_stream(io.StringIO(text, newline=None)):
        name = (line.key or "").upper().strip(_AROUND_A_VALUE)
        if line.error or (name and line.value is None):
            # The parser gives the number of the first blank line above this one.
            blanks = line.original.string.removesuffix(line.original.string.lstrip()).count("\n")
            raise BadSetting(f"Line {line.original.line + blanks} of {path} is not NAME=value.")
        if name not in VARIABLES and (close := get_close_matches(name, VARIABLES, 1, cutoff=0.85)):
            raise BadSetting(f"{name} in {path} is not a setting: did you mean {close[0]}?")
        # The example's empty line must not blank a token that was pasted above it.
        if value := (line.value or "").strip(_AROUND_A_VALUE):
            values[name] = value
    return values
