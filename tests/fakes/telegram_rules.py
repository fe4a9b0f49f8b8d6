"""How Telegram reads a request, and what it refuses whatever the state of the chat."""

import html
import json
import re
from urllib.parse import unquote

from aiohttp import web

from tests.fakes.server import Violation, is_public_url

# A form carries no types, so these must not be read as JSON.
_STRINGS = {"text", "caption", "callback_query_id", "file_id", "inline_message_id"}
_TAGS = {
    *("b", "strong", "i", "em", "u", "ins", "s", "strike", "del", "span", "tg-spoiler"),
    *("a", "code", "pre", "blockquote", "tg-emoji", "tg-time"),
}
_TAG = re.compile(r"<(/?)([^\s<>]*)([^<>]*)>")
_ATTRIBUTES = re.compile(r"""(\s+[\w-]+(=("[^"]*"|'[^']*'|[\w.-]+))?)*\s*""")
_UNESCAPED = re.compile(r"[<>]|&(?!(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);)")


def bad(description: str) -> Violation:
    return Violation(400, f"Bad Request: {description}")


def units(text: str) -> int:
    """Length as Telegram counts it, in UTF-16 units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


async def read_params(request: web.BaseRequest) -> dict:
    """The call's parameters with their proper types. An upload is (name, bytes)."""
    if request.content_type == "application/json":
        return await request.json()
    params = {}
    for name, value in (*request.query.items(), *(await request.post()).items()):
        if isinstance(value, web.FileField):
            with value.file:
                params[name] = (unquote(value.filename), value.file.read())
        else:
            params[name] = _decoded(name, value if isinstance(value, str) else value.decode())
    for name, value in list(params.items()):
        if name not in _STRINGS and isinstance(value, str) and value.startswith("attach://"):
            params[name] = params.pop(value.removeprefix("attach://"), None)
    return params


def _decoded(name: str, value: str) -> object:
    if name in _STRINGS:
        return value
    try:
        return json.loads(value)
    except ValueError:
        return {"True": True, "False": False}.get(value, value)


def read_text(params: dict, field: str, *, strict: bool) -> tuple[str, str]:
    """The text or caption as HTML, and as people see it."""
    source = params.get(field, "")
    mode = params.get("parse_mode", "").lower()
    if mode == "html":
        if strict:
            _check_html(source)
        markup, text = source, html.unescape(_TAG.sub("", source)).strip()
    elif mode:
        raise bad("unsupported parse_mode")
    else:
        markup, text = html.escape(source, quote=False), source.strip()
    if field == "text" and not text:
        raise bad("message text is empty")
    if field == "text" and units(text) > 4096:
        raise bad("message is too long")
    if field == "caption" and units(text) > 1024:
        raise bad("message caption is too long")
    return markup, text


def _check_html(source: str) -> None:
    """Follows the reference, which wants every <, > and & escaped. The server forgives some."""

    def error(what: str) -> Violation:
        return bad(f"can't parse entities: {what}")

    opened = []
    for tag in _TAG.finditer(source):
        closing, name, attributes = tag[1], tag[2].lower(), tag[3]
        at = f"at byte offset {len(source[: tag.start()].encode())}"
        if closing and not opened:
            raise error(f"Unexpected end tag {at}")
        if closing:
            if (expected := opened.pop()) != name:
                raise error(f'Unmatched end tag {at}, expected "</{expected}>", found "</{name}>"')
        elif name not in _TAGS:
            raise error(f'Unsupported start tag "{name}" {at}')
        elif not _ATTRIBUTES.fullmatch(attributes):
            raise error(f'Empty attribute name in the tag "{name}" {at}')
        elif name == "span" and "tg-spoiler" not in attributes:
            raise error(f'Tag "span" must have class "tg-spoiler" {at}')
        else:
            opened.append(name)
    if opened:
        raise error(f'Can\'t find end tag corresponding to start tag "{opened[-1]}"')
    if stray := _UNESCAPED.search(_TAG.sub(" ", source)):
        raise error(f"Character '{stray[0]}' is reserved and must be escaped")


def read_buttons(params: dict) -> list[list[tuple[str, str | None]]]:
    markup = params.get("reply_markup", {})
    if not isinstance(markup, dict):
        raise bad("can't parse reply keyboard markup JSON object")
    if units(markup.get("input_field_placeholder", "")) > 64:
        raise bad("REPLY_MARKUP_INVALID")
    rows = markup.get("inline_keyboard", [])
    if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
        raise bad("reply markup is too long")
    buttons = [[_button(button) for button in row] for row in rows]
    return [keys for row in buttons if (keys := [button for button in row if button[1]])]


def read_links(params: dict) -> dict[str, str]:
    rows = params.get("reply_markup", {}).get("inline_keyboard", [])
    return {b["text"]: b["url"] for row in rows for b in row if "url" in b}


def read_styles(params: dict) -> dict[str, str]:
    rows = params.get("reply_markup", {}).get("inline_keyboard", [])
    styles = {b["text"]: b["style"] for row in rows for b in row if "style" in b}
    if not set(styles.values()) <= {"primary", "success", "danger"}:
        raise bad("can't parse inline keyboard button: invalid button style specified")
    return styles


def _button(button: dict) -> tuple[str, str | None]:
    if not button.get("text"):
        raise bad("can't parse inline keyboard button: Text must be non-empty")
    if not button.keys() - {"text", "style"}:
        raise bad("text buttons are unallowed in the inline keyboard")
    if "url" in button and not is_public_url(button["url"]):
        raise bad(f"inline keyboard button URL '{button['url']}' is invalid: Wrong HTTP URL")
    data = button.get("callback_data")
    if data is not None and not 1 <= len(data.encode()) <= 64:
        raise bad("BUTTON_DATA_INVALID")
    return button["text"], data


def read_upload(params: dict, field: str) -> tuple[str, bytes]:
    upload = params.get(field)
    if not isinstance(upload, tuple):
        raise bad(f"there is no {field} in the request")
    if not upload[1]:
        raise bad("file must be non-empty")
    if len(upload[1]) > (10 if field == "photo" else 50) * 2**20:
        raise Violation(413, "Request Entity Too Large")
    if field == "photo" and not upload[1].startswith((b"\x89PNG", b"\xff\xd8")):
        raise bad("IMAGE_PROCESS_FAILED")
    return upload


def check_menu(commands: list[dict], language: str) -> None:
    if not re.fullmatch("([a-z]{2})?", language):
        raise bad("invalid language code specified")
    if len(commands) > 100:
        raise bad("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not re.fullmatch("[a-z0-9_]{1,32}", command["command"]):
            raise bad("BOT_COMMAND_INVALID")
        if not 1 <= len(command["description"].strip()) <= 256:
            raise bad("BOT_COMMAND_DESCRIPTION_INVALID")
