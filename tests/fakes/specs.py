"""Checks requests against the platforms' published specifications, where those are at hand."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from jsonschema_rs import Draft202012Validator

SHARED = Path(__file__).parents[3] / "shared"
_TELEGRAM = SHARED / "specs" / "telegram-bot-api.json"
_DISCORD = SHARED / "specs" / "discord-openapi.json"
HAVE_SPECS = _TELEGRAM.is_file() and _DISCORD.is_file()

_PLAIN = {
    "Integer": (int,),
    "Float": (int, float),
    "Boolean": (bool,),
    "String": (str,),
    "InputFile": (tuple,),  # An upload is (name, bytes).
}


def telegram_problem(method: str, params: dict) -> str | None:
    """What the Bot API reference finds wrong with this call, if anything."""
    if not HAVE_SPECS:
        return None
    attached = params.get("media", {}).get("media")  # It names an upload that is no field.
    fields = {name: value for name, value in params.items() if f"attach://{name}" != attached}
    return next(_field_problems(_load(_TELEGRAM)["methods"][method], fields), None)


def discord_problem(schema: str, body: object) -> str | None:
    """What the named schema of Discord's OpenAPI file finds wrong with this body, if anything."""
    if not HAVE_SPECS or _validator(schema).is_valid(body):
        return None
    error = next(_validator(schema).iter_errors(body))
    return f"{error.instance_path}: {error.message[-200:]}"


@cache
def _load(path: Path) -> dict:
    return json.loads(path.read_bytes())


def _field_problems(shape: dict, value: dict) -> Iterator[str]:
    fields = {field["name"]: field for field in shape.get("fields", ())}
    for name in sorted(value.keys() - fields.keys()):
        yield f'unknown field "{name}" in {shape["name"]}'
    for name, field in fields.items():
        if name in value:
            if problem := _union_problem(field["types"], value[name]):
                yield f'field "{name}": {problem}'
        elif field["required"]:
            yield f'can\'t find field "{name}" in {shape["name"]}'


def _union_problem(kinds: list[str], value: object) -> str | None:
    problems = []
    for kind in kinds:
        if not (problem := _type_problem(kind, value)):
            return None
        problems.append(problem)
    return "; or ".join(problems)


def _type_problem(kind: str, value: object) -> str | None:
    if kind in _PLAIN:
        return None if type(value) in _PLAIN[kind] else f"expected {kind}"
    if kind.startswith("Array of "):
        if not isinstance(value, list):
            return f"expected {kind}"
        problems = (_type_problem(kind.removeprefix("Array of "), item) for item in value)
        return next(filter(None, problems), None)
    shape = _load(_TELEGRAM)["types"][kind]
    if "subtypes" in shape:
        return _union_problem(shape["subtypes"], value)
    if not isinstance(value, dict):
        return f"expected {kind}"
    return next(_field_problems(shape, value), None)


@cache
def _validator(schema: str) -> Draft202012Validator:
    components = _load(_DISCORD)["components"]
    return Draft202012Validator(
        {"$ref": f"#/components/schemas/{schema}", "components": components}
    )
