"""/import. Files are read in a thread, one at a time."""

import time
from collections.abc import AsyncIterator, Sequence
from functools import partial
from hashlib import blake2s

from bot.engine import (
    Action,
    Ask,
    Background,
    Choice,
    Context,
    Drop,
    Effects,
    Followup,
    OpenForm,
    Replace,
    Router,
    Save,
    Send,
    in_rows,
)
from bot.engine.buttons import Keyboard
from bot.engine.messages import File
from bot.engine.state import of_settings
from bot.features.history.leaderboard import ShowLeaderboard
from bot.features.history.past_games import ShowHistory
from bot.features.transfer import actions, importer, preview
from bot.files import pasted
from bot.files.export import template
from bot.files.sheets.choices import Answer, ImportQuestion
from bot.i18n import Refused
from bot.storage import uploads
from core import Scorekeeper, staging
from core.club.changes import Imported
from core.game.journal import Undone
from core.game.names import printable
from core.group import Group

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
_PROGRESS_SECONDS = 3

router = Router()


@router.on(actions.SendTemplate, touches="nothing")
async def send_template(context: Context, _: actions.SendTemplate) -> Effects:
    say = context.say
    return Send([say("template")], files=[File(say("template-name"), template(say))])


@router.command("import", takes_file=True, for_admins=True)
async def parse_import(_: Context, text: str) -> Action:
    importer.parse_words(text)
    return actions.Import(text)


@router.answer(actions.FileQuestion)
async def parse_file(
    context: Context, asked: actions.FileQuestion, answer: Sequence[str]
) -> Action | None:
    if context.upload:
        return actions.Import(asked.words)
    rows = "\n".join(answer)
    is_pasted = "\n" in rows and any(map(str.isdigit, rows))  # Anything else is talk.
    return actions.ImportRows(asked.words, rows) if is_pasted else None


@router.text
async def parse_private_file(context: Context, _: str) -> Action | None:
    return actions.Import("") if context.upload and context.private else None


@router.on(actions.Import, touches="group")
async def start_import(context: Context, action: actions.Import) -> Effects:
    upload, platform = context.upload, context.platform
    if upload is None:
        offer = [[context.button("template", actions.SendTemplate(), "always")]]
        if platform.forms and not action.words:  # A button could not carry the words.
            offer[0].append(context.button("paste", actions.PasteRows(), "always"))
        if platform.forms or platform.local:
            return Send([context.say("import-path" if platform.local else "import-attach")], offer)
        return Ask(context.say("prompt-import"), actions.FileQuestion(action.words), buttons=offer)
    if upload.size > MAX_BYTES:
        raise Refused("import-too-large", limit=MAX_MEGABYTES)

    async def download(keeper: Scorekeeper) -> AsyncIterator[Followup]:
        try:
            data = await upload.fetch()
        except OSError:
            raise Refused("import-download") from None
        if len(data) > MAX_BYTES:
            raise Refused("import-too-large", limit=MAX_MEGABYTES)
        file = File(printable(upload.name)[:80], data)
        async for followup in _preview(context, file, action.words, keeper):
            yield followup

    return Background(download, downloads=True)


@router.on(actions.PasteRows, touches="group")
async def paste_rows(context: Context, _: actions.PasteRows) -> Effects:
    title, field = context.say("button-paste"), context.say("import-rows")
    return OpenForm(title, [field], actions.RowsQuestion(), lasts="always", multiline=True)


@router.answer(actions.RowsQuestion)
async def parse_rows(_: Context, __: actions.RowsQuestion, answer: Sequence[str]) -> Action:
    return actions.ImportRows("", "\n".join(answer))


@router.on(actions.ImportRows, touches="group")
async def import_rows(context: Context, action: actions.ImportRows) -> Effects:
    file = File("pasted.csv", pasted.as_csv(action.rows))
    return Background(partial(_preview, context, file, action.words))


@router.on(actions.PreviewAgain, touches="group")
async def preview_again(context: Context, action: actions.PreviewAgain) -> Effects:
    file = await _waiting_file(context, action.digest)
    return Background(partial(_preview, context, file, action.words))


@router.on(actions.ConfirmImport, touches="group")
async def confirm_import(context: Context, action: actions.ConfirmImport) -> Effects:
    file = await _waiting_file(context, action.digest)
    stage_id = await staging.begin(context.table.group)

    async def store(keeper: Scorekeeper) -> AsyncIterator[Followup]:
        read = partial(importer.plan, file.data, action.words, context.zone)
        plan, told = await keeper.read(context.group_key, read), time.monotonic()
        async for done in importer.stage(keeper, context.chat_key, stage_id, plan):
            if time.monotonic() - told > _PROGRESS_SECONDS:
                told = time.monotonic()
                yield Replace([context.say("import-progress", done=done, count=len(plan.new))])
        yield partial(_finish, plan, stage_id)

    return Background(store)


@router.on(actions.DeclineImport, touches="table")
async def decline_import(context: Context, action: actions.DeclineImport) -> Effects:
    await _waiting_file(context, action.digest)
    await uploads.drop(context.table.group.sql, context.table.id)
    return Send([context.say("dismissed")])


async def _preview(
    context: Context, file: File, words: str, keeper: Scorekeeper
) -> AsyncIterator[Followup]:
    view = await keeper.read(context.group_key, partial(_ask, file, words, context))

    async def show(later: Context) -> Effects:
        if view.buttons:  # They need the file.
            await uploads.keep(later.table, file.name, file.data)
        return view

    yield show


async def _ask(file: File, words: str, context: Context, group: Group) -> Send:
    """Read the file, and ask whether to import it or how it should be read."""
    say = context.say
    try:
        plan = await importer.plan(file.data, words, context.zone, group)
    except ImportQuestion as asked:
        return Replace(preview.question(say, asked), _readings(context, file, words, asked.answers))
    body = preview.preview(say, plan)
    if plan.is_empty:
        return Send(body)
    yes = actions.ConfirmImport(words, _digest(file))
    no = actions.DeclineImport(_digest(file))
    others = _readings(context, file, words, preview.offers(plan))
    return Replace(
        body, [[Choice(say("button-import"), yes), Choice(say("button-no"), no)], *others]
    )


def _readings(context: Context, file: File, words: str, answers: Sequence[Answer]) -> Keyboard:
    """A button for each answer, which previews the file again with that answer's word."""
    choices = [
        Choice(
            preview.label(context.say, answer),
            actions.PreviewAgain(f"{preview.word(context.say, answer)} {words}", _digest(file)),
        )
        for answer in answers
    ]
    return in_rows(choices, 2)


async def _finish(plan: importer.Plan, stage_id: int, context: Context) -> Effects:
    if plan.is_empty:  # Another import has brought it all since the preview.
        raise Refused("import-nothing")
    await importer.publish(context.table, stage_id, plan)
    await uploads.drop(context.table.group.sql, context.table.id)
    onward = [
        context.button("history", ShowHistory(), "always"),
        context.button("leaderboard", ShowLeaderboard(), "always"),
    ]
    return Replace([preview.done(context.say, plan), context.say("import-undo")], [onward])


@router.after_step
def follow_settings(context: Context) -> Sequence[Save | Drop]:
    """The language and the locks come with an import, and go back when it is undone."""
    for news in context.table.changes:
        if isinstance(change := news.change, Imported):
            is_undone = isinstance(news.step.entries[0], Undone)
            kinds = of_settings(change.former if is_undone else change.data.settings)
            return [Save(value) if value else Drop(kind) for kind, value in kinds.items()]
    return []


async def _waiting_file(context: Context, digest: str) -> File:
    found = await uploads.find(context.table)
    file = File(*found) if found else None
    if file is None or digest not in ("", _digest(file)):
        raise Refused("out-of-date")
    return file


def _digest(file: File) -> str:
    return blake2s(file.data, digest_size=8).hexdigest()
