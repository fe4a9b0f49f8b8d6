"""/export. Files are made in a thread, outside any transaction."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace

from bot.engine import (
    Action,
    Background,
    Context,
    Followup,
    Outcome,
    Router,
    Send,
)
from bot.engine.messages import File
from bot.features.transfer import actions
from bot.files.export import FORMATS, write_parts
from bot.i18n import Refused
from core import Scorekeeper
from core.errors import NoGame
from core.names import fold

router = Router()


async def _formats(_context: Context, _typed: str) -> Sequence[str]:
    return ("xlsx", "csv", "json")


@router.command("export", it="esporta", suggest=_formats)
async def parse_export(_: Context, text: str) -> Action:
    form = {"": "json", "excel": "xlsx"}.get(fold(text), fold(text).lstrip("."))
    if form not in FORMATS:
        raise Refused("export-usage")
    return actions.Export(form)


@router.on(actions.Export)
async def export(context: Context, action: actions.Export) -> Outcome:
    say, form = context.say, action.format

    async def send(keeper: Scorekeeper) -> AsyncIterator[Followup]:
        records = await keeper.records(context.group_key)
        if not records:
            raise NoGame
        if context.private and not context.platform.local:
            platform = context.group_key.partition(":")[0]  # The rest is the person's account.
            records = [replace(record, group=platform, table=platform) for record in records]
        parts = await asyncio.to_thread(
            write_parts, records, form, say, context.zone, max_bytes=5_000_000
        )
        for number, data in enumerate(parts, 1):
            name = f"scala40-{number}.{form}" if len(parts) > 1 else f"scala40.{form}"
            line = say("exported", count=len(records), part=number, parts=len(parts))
            yield Send([line], files=[File(name, data)])

    return Background(send)
