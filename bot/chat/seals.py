"""A button's data is sealed with its table's secret and the game, hand or step that it acts on.

So one check turns away a button that is out of date, from another chat, or made up, and a
handler can trust the argument of any that passes.
"""

import hmac
from hashlib import blake2s

from bot.chat.messages import Reply
from core import journal
from core.table import Table

_LENGTH = 12


def seal(reply: Reply, table: Table, secret: str) -> None:
    buttons = [button for row in reply.buttons for button in row]
    states = {lasts: _state(table, lasts) for lasts in "shga"}
    for button in [*buttons, reply.form.submit] if reply.form else buttons:
        payload = f"{button.action}|{button.argument}|{button.lasts[0]}"
        button.data = payload + _digest(payload, states[payload[-1]], secret)


def unseal(data: str, table: Table, secret: str) -> tuple[str, str] | None:
    """The action and its argument, if the button is this table's and still in date."""
    payload, digest = data[:-_LENGTH], data[-_LENGTH:]
    if not data.isascii() or not payload:
        return None
    if not hmac.compare_digest(digest, _digest(payload, _state(table, payload[-1]), secret)):
        return None
    action, argument, _ = payload.split("|")
    return action, argument


def _state(table: Table, lasts: str) -> str:
    if lasts == "h":
        hands = journal.hand_steps(table.steps)
        return f"{table.game_id}.{hands[-1].id if hands else 0}"
    return {"s": str(table.last_step), "g": str(table.game_id)}.get(lasts, "")


def _digest(payload: str, state: str, secret: str) -> str:
    text = f"{payload}|{state}".encode()
    return blake2s(text, key=secret.encode(), digest_size=_LENGTH // 2).hexdigest()
