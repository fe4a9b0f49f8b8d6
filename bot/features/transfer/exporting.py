"""/export. A large group's comes in several files, each sent as soon as it is written."""

import io
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from bot.engine import Action, Background, Context, Effects, Followup, Router, Send
from bot.engine.group_data import whole_data
from bot.engine.messages import File
from bot.features.transfer import actions
from bot.files.export import WRITERS
from bot.i18n import Refused
from core import Scorekeeper
from core.errors import NoGame
from core.game.names import fold
from core.group import Group
from core.scorekeeper import LARGE_GROUP

MAX_BYTES = 5_000_000  # A little under what an import takes.

router = Router()


@dataclass(frozen=True, slots=True)
class _Part:
    """One file of an export."""

    data: bytes
    end: int  # How many of the group's games this file and the earlier ones cover.
    last: bool


async def _formats(_context: Context, _typed: str) -> Sequence[str]:
    return ("xlsx", "csv", "json")


@router.command("export", suggest=_formats)
async def parse_export(_: Context, text: str) -> Action:
    form = {"": "json", "excel": "xlsx"}.get(fold(text), fold(text).lstrip("."))
    if form not in WRITERS:
        raise Refused("export-usage")
    return actions.Export(form)


@router.on(actions.Export, touches="nothing")
async def export(context: Context, action: actions.Export) -> Effects:
    say, form, key = context.say, action.format, context.group_key

    async def send(keeper: Scorekeeper) -> AsyncIterator[Followup]:
        ids = await keeper.read(key, Group.game_ids)
        if not ids and not await keeper.read(key, Group.data):
            raise NoGame
        if len(ids) > LARGE_GROUP:
            yield Send([say("export-started", count=len(ids))])
        done = 0
        for number in count(1):
            part = await keeper.read(key, partial(_write_part, context, form, ids, done))
            if part.last and number == 1:
                name, line = "scala40", say("exported", count=len(ids))
            else:
                name = f"scala40-{number}"
                facts = {"part": number, "done": part.end, "count": len(ids)}
                line = say("exported-last" if part.last else "exported-part", **facts)
            yield Send([line], files=[File(f"{name}.{form}", part.data)])
            if part.last:
                return
            done = part.end

    return Background(send, reads_history=True)


async def _write_part(
    context: Context, form: str, ids: Sequence[int], start: int, group: Group
) -> _Part:
    """As many games from `start` on as fit one file, with no account id in them."""
    out = io.BytesIO()
    file = WRITERS[form](out, context.say, context.zone, accounts=False, max_bytes=MAX_BYTES)
    # A screen cannot tell whether its group is a private chat.
    hides_key = context.platform.confined or (context.private and not context.platform.local)
    platform = context.group_key.partition(":")[0]  # The rest is the person's account.
    async for record in group.stream(ids[start:], start + 1):
        if not file.add(replace(record, group=platform, table=platform) if hides_key else record):
            end, last = record.number - 1, False
            break
    else:
        end, last = len(ids), file.add_data(await whole_data(group, accounts=False))
    file.close()
    return _Part(out.getvalue(), end, last)
