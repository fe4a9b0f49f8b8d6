"""What anyone may load: the page's own files, and its words in each language."""

import gzip
from dataclasses import dataclass
from hashlib import blake2s
from pathlib import Path
from typing import Self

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
    button-sheet button-start button-stop button-undo button-unopened button-done button-last-round
    column-penalty column-score
    chart-limit chart-reentry confirm-end hand-title lobby-title pad-count pad-fixing pad-points
    pad-who-closed rules-title score-closed score-sat-out score-unopened who-deals who-joins
    who-leaves
"""
_FACTS = ("count", "number", "place", "player", "points")


@dataclass(frozen=True, slots=True)
class Asset:
    """A response that never changes while the bot runs."""

    content_type: str
    body: bytes
    compressed: bytes
    etag: str

    @classmethod
    def of(cls, content_type: str, body: bytes) -> Self:
        return cls(content_type, body, gzip.compress(body), f'W/"{blake2s(body).hexdigest()[:16]}"')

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
        f"/{file.name}": Asset.of(_TYPES[file.suffix], file.read_bytes())
        for file in STATIC.iterdir()
        if file.suffix in _TYPES
    }
    assets["/"] = assets.pop("/index.html")
    for language in LANGUAGES:
        body = msgspec.json.encode(words(translator_for(language)))
        assets[f"/words/{language}.json"] = Asset.of("application/json", body)
    return assets


def words(say: Translator) -> dict[str, str]:
    """The page's messages, with `{player}` and the like where it fills in a fact."""
    blanks = {fact: f"{{{fact}}}" for fact in _FACTS}
    keys = [*say.keys_from("page-"), *_SHARED.split()]
    other = {"other-language": lexicon.entry("language.other", say.language)}
    return {key: say(key, **blanks) for key in keys} | other
