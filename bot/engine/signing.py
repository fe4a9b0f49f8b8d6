"""Signs a button's data with its table's secret, and the game, hand or step that it acts on.

So one check turns away a button that is out of date, from another chat, or made up, and a
handler can trust the action of any that passes. A button of any table but the chat's first ends
with `#` and its table's id.
"""

import hmac
import re
from hashlib import blake2s

from bot.engine import codec
from bot.engine.actions import Action, Question
from bot.engine.buttons import Lasts
from bot.engine.context import Context
from core.game import journal
from core.table import Table

_LENGTH = 12  # Of the signature, in hexadecimal digits.
_TABLE = re.compile("#([0-9a-f]{1,12})$")


def sign(context: Context, value: Action | Question, lasts: Lasts) -> str:
    """The value, the initial of `lasts` and the signature, for a button in the input's chat."""
    payload, table = codec.to_text(codec.encode(value)) + lasts[0], context.table
    suffix = "" if table.key == context.chat_key else f"#{table.id:x}"
    return payload + _signature(context, payload) + suffix


def table_of(data: str) -> int | None:
    """The id of the table that a button names, which is yet to be verified."""
    return int(found[1], 16) if (found := _TABLE.search(data)) else None


def game_table_of(data: str, first: int) -> int | None:
    """The id of the table whose game a button is about. One that lasts for ever may be of none."""
    return table_of(data) or (first if data[:-_LENGTH].endswith(("s", "h", "g")) else None)


def verify(context: Context, data: str) -> str | None:
    """The text that was signed, if the button is this table's and still in date."""
    data = _TABLE.sub("", data)
    payload, signature = data[:-_LENGTH], data[-_LENGTH:]
    if not data.isascii() or not payload:
        return None
    valid = hmac.compare_digest(signature, _signature(context, payload))
    return payload[:-1] if valid else None


def _signature(context: Context, payload: str) -> str:
    text = f"{payload}|{_moment(context.table, payload[-1])}".encode()
    return blake2s(text, key=context.secret.encode(), digest_size=_LENGTH // 2).hexdigest()


def _moment(table: Table, lasts: str) -> str:
    """Something that changes exactly when a button with this lifetime goes out of date."""
    if lasts == "h":
        hands = journal.hand_steps(table.steps)
        return f"{table.game_id}.{hands[-1].id if hands else 0}"
    return {"s": str(table.last_step), "g": str(table.game_id)}.get(lasts, "")
