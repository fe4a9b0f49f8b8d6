"""The group's own keys: its language, who may change scores, and erasing it all."""

from collections.abc import AsyncIterator

from bot.chat.messages import Button, Reply
from bot.chat.turn import Turn
from bot.i18n import LANGUAGES, Refused, translator_for
from core.names import fold
from core.store import directory

_SPOKEN = {"en": ("en", "english", "inglese"), "it": ("it", "italian", "italiano", "ita")}


async def language(turn: Turn, text: str) -> Reply:
    if not text:
        buttons = [
            Button(translator_for(c)("language-name"), "language", c, "always") for c in LANGUAGES
        ]
        return Reply([turn.say("language-which")], [buttons])
    chosen = next((code for code, names in _SPOKEN.items() if fold(text) in names), None)
    if chosen is None:
        raise Refused("language-unknown")
    turn.memory.language = chosen
    return Reply([turn.say("language-set")])


async def lock(turn: Turn, _: str) -> Reply:
    return _set_lock(turn, locked=True)


async def unlock(turn: Turn, _: str) -> Reply:
    return _set_lock(turn, locked=False)


def _set_lock(turn: Turn, *, locked: bool) -> Reply:
    if not turn.is_starter() and not turn.is_admin():
        raise Refused("starter-or-admin")
    turn.memory.locked = locked
    return Reply([turn.say("lock-on" if locked else "lock-off")])


async def forget(turn: Turn, _: str) -> Reply:
    turn.require_admin()
    if not turn.confirmed:
        return turn.confirm([turn.say("confirm-forget")], "forget", "forget")
    sql, key = turn.table.group.sql, turn.incoming.group
    former = await directory.aliases(sql, key) - {key}
    await turn.table.group.forget()
    for alias in former:  # Only the chat's former ids stay, or it would drop off an allow-list.
        await directory.move(sql, alias, key)
    turn.forgotten = True

    async def scrub() -> AsyncIterator[None]:
        await turn.keeper.database.scrub()
        yield None

    turn.later = scrub
    return Reply([turn.say("forgotten")])
