"""Reads and writes actions, questions and state, for buttons and for the database.

An action or a question is a list: its wire name, then its fields, less any trailing defaults.
In a button that is `join[12]`.
"""

import json
from collections.abc import Mapping
from dataclasses import fields
from typing import Any, TypeVar

import msgspec

from bot.engine.actions import Action, Question
from bot.i18n import Refused
from core import Pair

T = TypeVar("T")
Encoded = list[Any]
Kinds = Mapping[str, type[Action] | type[Question]]  # By wire name.


class Obsolete(Refused):
    """A button or a question that another release left in the chat, and this one does not know."""

    def __init__(self) -> None:
        super().__init__("obsolete")


def to_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=_pair_name))


def _pair_name(value: object) -> str:
    """A pair is stored by its name, as any seat is. msgspec writes no subclass of str itself."""
    if not isinstance(value, Pair):
        raise NotImplementedError(type(value))
    return str(value)


def from_json(data: Any, kind: type[T]) -> T:
    return msgspec.convert(data, kind, str_keys=True)


def encode(value: Action | Question) -> Encoded:
    given = list(fields(value))
    while given and getattr(value, given[-1].name) == given[-1].default:
        given.pop()
    return [value.wire, *to_json([getattr(value, field.name) for field in given])]


def decode(encoded: Encoded, kinds: Kinds) -> Action | Question:
    try:
        wire, *values = encoded
        kind = kinds[wire]
        named = {field.name: value for field, value in zip(fields(kind), values, strict=False)}
        decoded: Action | Question = msgspec.convert(named, kind, str_keys=True)
    except (KeyError, msgspec.ValidationError):
        raise Obsolete from None
    return decoded


def to_text(encoded: Encoded) -> str:
    """In ASCII, as a signed button must be."""
    wire, *values = encoded
    return f"{wire}{json.dumps(values, separators=(',', ':'))}"


def from_text(text: str) -> Encoded:
    wire, bracket, values = text.partition("[")
    if not bracket:
        raise Obsolete
    return [wire, *json.loads(bracket + values)]
