"""/export and /import. Files are made and read in a thread, outside any transaction."""

import asyncio
import time
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial

from bot import importer
from bot.chat.messages import File, Reply, Upload, rows
from bot.chat.turn import Turn
from bot.files import export as exporting
from bot.files.importing import Found, MaybeTotals
from bot.i18n import Refused
from bot.parsing.options import only_options
from core.errors import NoGame
from core.names import fold, printable

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
_PROGRESS_SECONDS = 3


async def export(turn: Turn, text: str) -> None:
    form = {"": "json", "excel": "xlsx"}.get(fold(text), fold(text).lstrip("."))
    if form not in exporting.FORMATS:
        raise Refused("export-usage")

    async def send() -> AsyncIterator[Reply]:
        records = await turn.keeper.records(turn.incoming.group)
        if not records:
            raise NoGame
        if turn.incoming.private and not turn.incoming.platform.local:
            platform = turn.incoming.group.partition(":")[0]  # The rest is the person's account.
            records = [replace(record, group=platform, table=platform) for record in records]
        parts = await asyncio.to_thread(
            exporting.write_parts, records, form, turn.say, turn.zone, max_bytes=5_000_000
        )
        for number, data in enumerate(parts, 1):
            name = f"scala40-{number}.{form}" if len(parts) > 1 else f"scala40.{form}"
            line = turn.say("exported", count=len(records), part=number, parts=len(parts))
            yield Reply([line], files=[File(name, data)])

    turn.later = send


async def template(turn: Turn, _: str) -> Reply:
    file = File(turn.say("template-name"), exporting.template(turn.say))
    return Reply([turn.say("template")], files=[file])


async def offer_import(turn: Turn, text: str) -> Reply | None:
    turn.require_admin()
    only_options(importer.options_in(text))
    if upload := turn.incoming.upload:
        if upload.size > MAX_BYTES:
            raise Refused("import-too-large", limit=MAX_MEGABYTES)
        turn.later = partial(_download, turn, upload, text)
        return None
    offer = [[turn.button("template", "template", lasts="always")]]
    if turn.incoming.platform.forms or turn.incoming.platform.local:
        key = "import-path" if turn.incoming.platform.local else "import-attach"
        return Reply([turn.say(key)], offer)
    return Reply(turn.prompt("import", "import", text).body, offer)


async def _download(turn: Turn, upload: Upload, words: str) -> AsyncIterator[Reply | None]:
    try:
        data = await upload.fetch()
    except OSError:
        raise Refused("import-download") from None
    if len(data) > MAX_BYTES:
        raise Refused("import-too-large", limit=MAX_MEGABYTES)
    async for reply in _preview(turn, File(printable(upload.name)[:80], data), words):
        yield reply


async def preview(turn: Turn, words: str) -> None:
    """The same file again, now that its numbers are known to be points or totals."""
    turn.later = partial(_preview, turn, await _waiting_file(turn), words)


async def _preview(turn: Turn, file: File, words: str) -> AsyncIterator[Reply | None]:
    try:
        found = await asyncio.to_thread(importer.read, file.data, words, turn.zone)
    except MaybeTotals as doubt:
        yield await turn.again(partial(_ask_if_totals, file, words, doubt))
    else:
        yield await turn.again(partial(_ask_to_import, file, words, found))


async def _ask_if_totals(file: File, words: str, doubt: MaybeTotals, turn: Turn) -> Reply:
    await _keep(turn, file)
    answers = [(turn.say(f"button-{kind}"), f"{kind} {words}") for kind in ("totals", "points")]
    return Reply([turn.say.refusal(doubt)], rows(turn.choices("preview", answers), 2))


async def _ask_to_import(file: File, words: str, found: Found, turn: Turn) -> Reply:
    new = await turn.table.group.unknown(found.records)
    body = importer.preview(turn.say, found, new, turn.roster.names)
    if not new:
        return Reply(body)
    await _keep(turn, file)
    return turn.confirm(body, "import", "bring", words)


async def bring_in(turn: Turn, words: str) -> None:
    file = await _waiting_file(turn)
    say, incoming = turn.say, turn.incoming

    async def store() -> AsyncIterator[Reply | None]:
        found = await asyncio.to_thread(importer.read, file.data, words, turn.zone)
        told, stored = time.monotonic(), 0
        async for stored in importer.store(
            turn.keeper, incoming.table, incoming.group, found.records
        ):
            if time.monotonic() - told > _PROGRESS_SECONDS:
                told = time.monotonic()
                progress = say("import-progress", done=stored, count=len(found.records))
                yield Reply([progress], replaces=True)

        async def finish(turn: Turn) -> Reply:
            await drop_file(turn)
            onward = [
                turn.button(name, name, lasts="always") for name in ("history", "leaderboard")
            ]
            return Reply([say("imported", count=stored)], [onward], replaces=True)

        yield await turn.again(finish)

    turn.later = store


async def _keep(turn: Turn, file: File) -> None:
    """One file waits at a table, so questions about an earlier one are withdrawn."""
    questions = turn.pending.get("questions", {}).items()
    turn.pending["questions"] = {
        serial: q for serial, q in questions if q["action"] not in ("preview", "bring")
    }
    await turn.table.group.sql.run(
        "REPLACE INTO uploads VALUES (?, ?, ?, ?)",
        *(turn.table.id, int(turn.table.now.timestamp()), file.name, file.data),
    )


async def drop_file(turn: Turn) -> None:
    await turn.table.group.sql.run("DELETE FROM uploads WHERE table_id = ?", turn.table.id)


async def _waiting_file(turn: Turn) -> File:
    turn.require_admin()
    sql = turn.table.group.sql
    row = await sql.row("SELECT name, data FROM uploads WHERE table_id = ?", turn.table.id)
    if row is None:
        raise Refused("out-of-date")
    return File(*row)
