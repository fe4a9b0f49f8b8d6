"""How Discord reads a request, and the limits that it sets with or without its OpenAPI file."""

import json
import re

from aiohttp import web

from tests.fakes.discord_types import (
    AUTOCOMPLETE,
    COMMAND,
    COMPONENT,
    MAX_UPLOAD,
    MODAL_SUBMIT,
    Exchange,
    Modal,
    Posted,
)
from tests.fakes.server import Violation, is_public_url

Files = list[tuple[str, bytes]]
_ANSWERS = {
    COMMAND: {4, 5, 9},
    COMPONENT: {4, 5, 6, 7, 9},
    AUTOCOMPLETE: {8},
    MODAL_SUBMIT: {4, 5, 6, 7},
}


def invalid(problem: str) -> Violation:
    return Violation(400, f"Invalid Form Body: {problem}", code=50035)


async def read_body(request: web.BaseRequest) -> tuple[object, Files]:
    files = []
    if request.content_type == "multipart/form-data":
        form = await request.post()
        body = json.loads(form.get("payload_json", "{}"))
        for value in form.values():
            if isinstance(value, web.FileField):
                with value.file:
                    files.append((value.filename, value.file.read()))
    else:
        body = json.loads(await request.read() or "{}")
    if isinstance(body, dict):
        # The service takes discord.py's integer ids, though its specification does not.
        for attachment in (body.get("data") or body).get("attachments") or ():
            attachment["id"] = str(attachment["id"])
    return body, files


def check_answer(exchange: Exchange, kind: object) -> None:
    allowed = _ANSWERS[exchange.payload["type"]] - (set() if exchange.source else {6, 7})
    if kind not in allowed:
        raise invalid(f"type: Value must be one of {sorted(allowed)}.")


def check_message(message: Posted) -> None:
    _length("content", message.content, 2000, least=0)
    _length("components", message.components, 5, least=0)
    for row in message.components:
        _length("components.components", row.get("components"), 5)
        if len(row["components"]) > 1 and any(part["type"] != 2 for part in row["components"]):
            raise invalid("components: A select menu must be alone in its row.")
    for embed in message.embeds:
        _length("embeds.description", embed.get("description"), 4096)
    parts = message.parts
    for button in (part for part in parts if part["type"] == 2):
        _length("label", button.get("label"), 80, least=0 if button.get("emoji") else 1)
        if "url" in button and not is_public_url(button["url"]):
            raise invalid("url: Not a well formed URL.")
    _check_ids([part for part in parts if not part.get("url")])
    if len(message.files) > 10 or any(len(data) > MAX_UPLOAD for _, data in message.files):
        raise Violation(413, "Request entity too large", code=40005)
    if not (message.content.strip() or message.files or message.embeds or message.components):
        raise Violation(400, "Cannot send an empty message", code=50006)


def may_ping(body: dict) -> bool:
    """Whether a mention in this content, were there one, would notify somebody."""
    allowed = body.get("allowed_mentions")
    pings = allowed is None or any(allowed.get(key) for key in ("parse", "users", "roles"))
    return bool(body.get("content")) and pings


def read_modal(data: dict) -> Modal:
    _length("title", data.get("title"), 45)
    _length("custom_id", data.get("custom_id"), 100)
    _length("components", data.get("components"), 5)
    labels, inputs = [], []
    for wrapper in data["components"]:
        if wrapper["type"] == 1:
            _length("components.components", wrapper["components"], 1)
            inputs.append(wrapper["components"][0])
            labels.append(inputs[-1].get("label"))
        elif wrapper["type"] == 18:
            inputs.append(wrapper["component"])
            labels.append(wrapper.get("label"))
            _length("description", wrapper.get("description"), 100, least=0)
            if inputs[-1].get("label"):
                raise invalid("label: Cannot be set on a text input inside a Label component.")
    for label, box in zip(labels, inputs, strict=True):
        _length("label", label, 45)
        _length("placeholder", box.get("placeholder"), 100, least=0)
        _length("value", box.get("value"), box.get("max_length") or 4000, least=0)
    _check_ids(inputs)
    return Modal(data["title"], data["custom_id"], labels, inputs, data["components"])


def read_choices(data: dict) -> list[tuple[str, object]]:
    choices = data.get("choices") or []
    _length("choices", choices, 25, least=0)
    for choice in choices:
        _length("choices.name", choice["name"], 100)
        _length("choices.value", str(choice["value"]), 100, least=0)
    return [(choice["name"], choice["value"]) for choice in choices]


def check_commands(commands: list[dict], most: int = 100) -> None:
    """Options follow the same rules as commands."""
    _length("commands", commands, most, least=0)
    locales = {locale for c in commands for locale in c.get("name_localizations") or ()}
    for locale in (None, *locales):
        names = [(c.get("name_localizations") or {}).get(locale, c["name"]) for c in commands]
        for name in names:
            if not re.fullmatch(r"[-_'\w]{1,32}", name) or name != name.lower():
                raise invalid(f"name: Command name is invalid: {name!r}")
            if names.count(name) > 1:
                raise invalid(f"name: Application command names must be unique: {name!r}")
    for command in commands:
        translations = (command.get("description_localizations") or {}).values()
        for description in (command.get("description"), *translations):
            _length(f"{command['name']}.description", description, 100)
        options = command.get("options") or []
        required = [bool(option.get("required")) for option in options]
        if required != sorted(required, reverse=True):
            raise invalid("options: Required options must be placed before non-required options")
        read_choices(command)
        check_commands(options, most=25)


def _check_ids(parts: list[dict]) -> None:
    ids = [part.get("custom_id") for part in parts]
    for custom_id in ids:
        _length("custom_id", custom_id, 100)
        if ids.count(custom_id) > 1:
            raise invalid(f"custom_id: Component custom id cannot be duplicated: {custom_id!r}")


def _length(name: str, value: str | list | None, most: int, least: int = 1) -> None:
    if not least <= len(value or "") <= most:
        raise invalid(f"{name}: Must be between {least} and {most} in length.")
