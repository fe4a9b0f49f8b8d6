"""/export. A large group's comes in several files, each sent as soon as it is written."""

import io
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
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
            data, done, is_last = await keeper.read(key, partial(_write, context, form, ids, done))
            if is_last and number == 1:
                name, line = "scala40", say("exported", count=len(ids))
            else:
                name, said = f"scala40-{number}", "exported-last" if is_last else "exported-part"
                line = say(said, part=number, done=done, count=len(ids))
            yield Send([line], files=[File(f"{name}.{form}", data)])
            if is_last:
                return

    return Background(send, reads_history=True)


async def _write(
    context: Context, form: str, ids: Sequence[int], start: int, group: Group
) -> tuple[bytes, int, bool]:
    """Write as many games from `start` on as fit one file, with no account id in them.

    Returns the file, where the next one starts, and whether this is the last.
    """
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
    return out.getvalue(), end, last
