"""Takes an earlier import back, whatever has been played since."""

from bot.engine import Action, Button, Confirm, Context, Effects, Router, Send, in_rows
from bot.engine.paging import paged
from bot.i18n import Refused
from bot.render.blocks import Bold
from bot.render.headlines import day
from core.club.changes import Withdrawn
from core.game.journal import Step

_PAGE = 8

router = Router()


class ListImports(Action, wire="imports"):
    page: int = 0


class RemoveImport(Action, wire="remove-import"):
    step: int
    confirmed: bool = False


@router.on(ListImports, touches="nothing")
async def list_imports(context: Context, action: ListImports) -> Effects:
    say, imports = context.say, (await context.table.group.imports())[::-1]
    if not imports:
        raise Refused("out-of-date")
    page, paging = paged(context, action, len(imports), _PAGE)
    lines, buttons = [], []
    for number, (step, games) in enumerate(imports[page], page.start + 1):
        lines.append(f"{number}. {_described(context, step, len(games))}")
        label = say("button-remove-import", number=number)
        buttons.append(Button(label, RemoveImport(step.id), "always"))
    return Send([Bold(say("imports-title")), *lines], [*in_rows(buttons, 2), *paging])


@router.on(RemoveImport, touches="group")
async def remove_import(context: Context, action: RemoveImport) -> Effects:
    say, imports = context.say, await context.table.group.imports()
    step, games = next((each for each in imports if each[0].id == action.step), (None, ()))
    if step is None:
        raise Refused("out-of-date")
    if not action.confirmed:
        body = [_described(context, step, len(games)), say("confirm-remove-import")]
        return Confirm(body, say("button-remove-games"), RemoveImport(step.id, confirmed=True))
    await context.table.change(Withdrawn(games))
    return Send([say("import-removed", count=len(games))])


def _described(context: Context, step: Step, count: int) -> str:
    say = context.say
    when, author = day(say, step.at, context.zone), step.author.name or say("someone")
    return say("imports-line", date=when, author=author, count=count)
