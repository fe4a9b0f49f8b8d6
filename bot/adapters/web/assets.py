"""What anyone may load: the page's own files, and its words in each language."""

import gzip
from hashlib import blake2s
from pathlib import Path

import msgspec
from aiohttp import web

from bot.i18n import LANGUAGES, Translator, lexicon, translator_for

STATIC = Path(__file__).with_name("static")
# Not from `mimetypes`: some Windows registries call JavaScript plain text, and browsers refuse it.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
# The page has its own `page-*` messages, and shares these with the chats.
_SHARED = """
    ask-repeat button-again
    button-chart button-closed button-dealer button-delete button-end button-in-hand
    button-join button-leave button-more button-new button-no button-other-language
    button-page-cards button-page-low button-rematch button-rules button-sat-out
    button-sheet button-start button-stop button-unopened button-done button-last-round
    column-penalty column-score
    chart-limit chart-reentry confirm-end hand-title lobby-title pad-count pad-fixing pad-points
    pad-who-closed rules-title score-closed score-sat-out score-unopened who-deals who-joins
    who-leaves
"""
_FACTS = ("count", "name", "number", "place", "player", "points")


class Asset:
    """A response that never changes while the bot runs."""

    def __init__(self, content_type: str, body: bytes) -> None:
        self.content_type = content_type
        self.body = body
        self.compressed = gzip.compress(body)
        self.etag = f'W/"{blake2s(body).hexdigest()[:16]}"'

    async def respond(self, request: web.Request) -> web.Response:
        headers = {"ETag": self.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == self.etag:
            return web.Response(status=304, headers=headers)
        body = self.body
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = self.compressed, "gzip"
        return web.Response(
            body=body, headers=headers, content_type=self.content_type, charset="utf-8"
        )


def load() -> dict[str, Asset]:
    """Every asset, by its path. No request ever reaches the file system."""
    assets = {
        f"/{file.relative_to(STATIC).as_posix()}": Asset(_TYPES[file.suffix], file.read_bytes())
        for file in STATIC.rglob("*")
        if file.suffix in _TYPES
    }
    for folder, prefix in (("/", "page-"), ("/club/", "site-")):
        assets[folder] = assets.pop(f"{folder}index.html")
        for language in LANGUAGES:
            body = msgspec.json.encode(words(translator_for(language), prefix))
            assets[f"{folder}words/{language}.json"] = Asset("application/json", body)
    return assets | {"/tv": assets["/"]}


def words(say: Translator, prefix: str = "page-") -> dict[str, str]:
    """A page's own messages and the shared ones, with `{player}` and the like for their facts."""
    blanks = {fact: f"{{{fact}}}" for fact in _FACTS}
    keys = [*say.keys_from("page-"), *say.keys_from(prefix), *_SHARED.split()]
    other = {"other-language": lexicon.entry("language.other", say.language)}
    return {key: say(key, **blanks) for key in keys} | other
