"""/import. Files are read in a thread, outside any transaction."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from datetime import tzinfo
from functools import partial
from hashlib import blake2s

from bot.engine import (
    Action,
    Ask,
    Background,
    Choice,
    Confirm,
    Context,
    Followup,
    Outcome,
    Replace,
    Router,
    Send,
)
from bot.engine.messages import File
from bot.features.history.actions import ShowHistory, ShowLeaderboard
from bot.features.transfer import actions, importer
from bot.files.export import template
from bot.files.importing import Found, MaybeTotals
from bot.i18n import Refused
from bot.parsing.options import only_options
from core import Scorekeeper
from core.names import printable

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
_PROGRESS_SECONDS = 3

router = Router()


@router.on(actions.SendTemplate)
async def send_template(context: Context, _: actions.SendTemplate) -> Outcome:
    say = context.say
    return Send([say("template")], files=[File(say("template-name"), template(say))])


@router.command("import", it="importa", takes_file=True)
async def parse_import(_: Context, text: str) -> Action:
    only_options(importer.options_in(text))
    return actions.Import(text)


@router.answer(actions.FileQuestion)
async def parse_file(
    context: Context, asked: actions.FileQuestion, _: Sequence[str]
) -> Action | None:
    return actions.Import(asked.words) if context.upload else None


@router.text
async def parse_private_file(context: Context, _: str) -> Action | None:
    return actions.Import("") if context.upload and context.private else None


@router.on(actions.Import)
async def start_import(context: Context, action: actions.Import) -> Outcome:
    upload, platform = context.upload, context.platform
    if upload is None:
        offer = [[context.button("template", actions.SendTemplate(), "always")]]
        if platform.forms or platform.local:
            return Send([context.say("import-path" if platform.local else "import-attach")], offer)
        return Ask(context.say("prompt-import"), actions.FileQuestion(action.words), buttons=offer)
    if upload.size > MAX_BYTES:
        raise Refused("import-too-large", limit=MAX_MEGABYTES)

    async def download(_: Scorekeeper) -> AsyncIterator[Followup]:
        try:
            data = await upload.fetch()
        except OSError:
            raise Refused("import-download") from None
        if len(data) > MAX_BYTES:
            raise Refused("import-too-large", limit=MAX_MEGABYTES)
        yield await _preview(File(printable(upload.name)[:80], data), action.words, context.zone)

    return Background(download)


@router.on(actions.PreviewAgain)
async def preview_again(context: Context, action: actions.PreviewAgain) -> Outcome:
    file = await _waiting_file(context, action.digest)

    async def read(_: Scorekeeper) -> AsyncIterator[Followup]:
        yield await _preview(file, action.words, context.zone)

    return Background(read)


@router.on(actions.ConfirmImport)
async def confirm_import(context: Context, action: actions.ConfirmImport) -> Outcome:
    file = await _waiting_file(context, action.digest)

    async def store(keeper: Scorekeeper) -> AsyncIterator[Followup]:
        found = await asyncio.to_thread(importer.read, file.data, action.words, context.zone)
        told, stored, records = time.monotonic(), 0, found.records
        async for stored in importer.store(keeper, context.table_key, context.group_key, records):
            if time.monotonic() - told > _PROGRESS_SECONDS:
                told = time.monotonic()
                yield Replace([context.say("import-progress", done=stored, count=len(records))])
        yield partial(_finish, stored)

    return Background(store)


@router.on(actions.DeclineImport)
async def decline_import(context: Context, action: actions.DeclineImport) -> Outcome:
    await _waiting_file(context, action.digest)
    await context.store.drop_upload()
    return Send([context.say("dismissed")])


async def _preview(file: File, words: str, zone: tzinfo | None) -> Followup:
    try:
        found = await asyncio.to_thread(importer.read, file.data, words, zone)
    except MaybeTotals as doubt:
        return partial(_ask_if_totals, file, words, doubt)
    return partial(_ask_to_import, file, words, found)


async def _ask_if_totals(file: File, words: str, doubt: MaybeTotals, context: Context) -> Outcome:
    await context.store.keep_upload(file)
    choices = [
        Choice(
            context.say(f"button-{kind}"), actions.PreviewAgain(f"{kind} {words}", _digest(file))
        )
        for kind in ("totals", "points")
    ]
    return Send([context.say.refusal(doubt)], [choices])


async def _ask_to_import(file: File, words: str, found: Found, context: Context) -> Outcome:
    new = await context.table.group.unknown(found.records)
    body = importer.preview(context.say, found, new, context.roster.names)
    if not new:
        return Send(body)
    await context.store.keep_upload(file)
    yes, no = actions.ConfirmImport(words, _digest(file)), actions.DeclineImport(_digest(file))
    return Confirm(body, context.say("button-import"), yes, no)


async def _finish(stored: int, context: Context) -> Outcome:
    await context.store.drop_upload()
    onward = [
        context.button("history", ShowHistory(), "always"),
        context.button("leaderboard", ShowLeaderboard(), "always"),
    ]
    return Replace([context.say("imported", count=stored)], [onward])


async def _waiting_file(context: Context, digest: str) -> File:
    file = await context.store.upload()
    if file is None or digest not in ("", _digest(file)):
        raise Refused("out-of-date")
    return file


def _digest(file: File) -> str:
    return blake2s(file.data, digest_size=8).hexdigest()
