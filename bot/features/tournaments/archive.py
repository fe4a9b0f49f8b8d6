"""The group's tournaments, each with its standings and rounds."""

from bot.engine import Button, Context, Effects, Menu, Router, in_rows
from bot.engine.paging import paged
from bot.features.tournaments import actions
from bot.i18n import Refused
from bot.render import tournaments as render
from bot.render.blocks import Block, Bold
from bot.render.headlines import day

_PAGE = 8
_SHORT_ID = 8  # Characters.

router = Router()


@router.on(actions.ShowArchive, touches="nothing")
async def show_archive(context: Context, action: actions.ShowArchive) -> Effects:
    group, say = context.table.group, context.say
    if not (known := list(enumerate(await group.tournaments(), 1))[::-1]):
        raise Refused("no-tournament")
    shown, turning = paged(context, action, len(known), _PAGE)
    body: list[Block] = [Bold(say("archive-title", count=len(known)))]
    buttons = []
    for number, held in known[shown]:
        state = await group.tournament_state(held)
        date, title = day(say, state.started_at, context.zone), render.title(say, held.title)
        status = "playing" if not state.is_over else "finished" if state.winners else "abandoned"
        result = say(f"status-{status}", players=state.winners, count=len(state.winners))
        body.append(say("archive-line", number=number, date=date, title=title, result=result))
        buttons.append(Button(str(number), actions.ShowArchived(held.id[:_SHORT_ID]), "always"))
    return Menu([*body, "", say("archive-hint")], [*in_rows(buttons, 4), *turning])


@router.on(actions.ShowArchived, touches="nothing")
async def show_archived(context: Context, action: actions.ShowArchived) -> Effects:
    group, say, key, number = context.table.group, context.say, action.tournament, action.round
    held = next((held for held in await group.tournaments() if held.id.startswith(key)), None)
    if held is None or (number or 0) > len(held.rounds):
        raise Refused("out-of-date")
    state = await group.tournament_state(held)
    body = render.standings(say, state)
    if number:
        name = Bold(render.RoundName.of_round(state, number).worded(say))
        body = [name, *render.draw(say, state, number, context.zone)]
    around = [n for n in ((number or 0) - 1, (number or 0) + 1) if 0 < n <= len(held.rounds)]
    rounds = [context.button("round", actions.ShowArchived(key, n), "always", n=n) for n in around]
    back = context.button("archive", actions.ShowArchive(), "always")
    if number:
        back = context.button("tournament-standings", actions.ShowArchived(key), "always")
    return Menu(body, [*in_rows(rounds, 2), [back]])
