"""Organising: menus of what can be done now and of whom it is for, and then doing it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from bot.engine import (
    Action,
    Ask,
    Button,
    Context,
    Effects,
    Menu,
    OpenForm,
    Replace,
    Router,
    Save,
    Touch,
    in_rows,
    people,
)
from bot.engine.paging import paged
from bot.features.tournaments import actions, current, signing_up
from bot.features.tournaments.actions import MarkPaid, Organise
from bot.i18n import Refused
from bot.parsing.options import check_payable
from bot.parsing.tournaments import read_adjustment, split_fees
from bot.render import tournaments as render
from bot.render.blocks import Bold
from core import organiser
from core.club import changes
from core.club.tournament_state import TournamentState
from core.errors import NoClock, NoFee
from core.game.names import fold

_NAMES_SHOWN = 18
_TABLES_SHOWN = 16
_EXTENSIONS = (5, 10, 15)  # Minutes.

router = Router()


def offers(state: TournamentState) -> list[tuple[str, Action]]:
    """What the organiser can do now, each with the key of its button."""
    held, running = state.held, not state.is_over
    open_field = state.has_next_round and not state.is_knockout
    possible: list[tuple[object, str, Action]] = [
        (open_field or state.can_redraw, "add-entrant", Organise("add")),
        (open_field, "skip", Organise("skip")),
        (running and (held.withdrawn or state.skipping), "rejoin", Organise("rejoin")),
        (state.can_redraw, "redraw", actions.DrawRound(len(held.rounds), "again")),
        (state.can_redraw, "trade-seats", Organise("move")),
        (any(map(state.time_up, state.playing)), "extend", actions.Extend()),
        (True, "give-penalty", Organise("penalty")),
        (True, "give-bonus", Organise("bonus")),
        (True, "title", Organise("title")),
        (True, "fees", Organise("fees")),
        (held.fees.fee, "who-paid", Organise("paid")),
        (True, "archive", actions.ShowArchive()),
        (running, "end-tournament", actions.EndTournament()),
    ]
    return [(key, action) for shown, key, action in possible if shown]


@router.on(actions.ShowDesk, touches="nothing")
async def show_desk(context: Context, _: actions.ShowDesk) -> Effects:
    state, say = await current.latest(context), context.say
    buttons = [context.button(key, action, "always") for key, action in offers(state)]
    rows = [*in_rows(buttons, 3), [current.standings_button(context)]]
    return Menu([Bold(render.heading(say, state)), say("desk-hint")], rows)


@router.on(Organise, touches="nothing")  # Any step that it takes is judged afterwards.
async def organise(context: Context, action: Organise) -> Effects:
    table, say, text = context.table, context.say, action.text
    match action.verb, list(map(context.roster.name, action.players)):
        case "skip", [player]:
            await organiser.skip(table, state := await current.running(context), player)
            skips = say("will-skip", player=player, number=len(state.held.rounds) + 1)
            return await current.show_standings(context, [skips])
        case "withdraw", [player]:
            return await _withdraw(context, player)
        case "rejoin", [_]:
            return await add_entrants(context, actions.AddEntrants(action.players))
        case "move", [first, second]:
            await organiser.trade_seats(table, await current.running(context), first, second)
            return await current.show_draw(context, [say("traded-seats", players=[first, second])])
        case "penalty" | "bonus", [player] if text:
            size, reason = read_adjustment(text)
            bonus = size if action.verb == "bonus" else -size
            await organiser.adjust(table, await current.latest(context), player, bonus, reason)
        case "title", _ if text:
            held = (await current.latest(context)).held
            await table.change(changes.TournamentTitled(held.id, organiser.valid_text(text)))
        case "fees", _ if text:
            await _set_fees(context, text)
        case ("penalty" | "bonus" as purpose, [_]) | ("add" | "title" | "fees" as purpose, _):
            return await _ask(context, actions.OrganiserAnswer(purpose, *action.players[:1]))
        case "paid", _:
            return await _ticks(context, await signing_up.with_fee(context), action.page)
        case _:
            return await _pick(context, action)
    return await current.show_standings(context)


async def _pick(context: Context, action: Organise) -> Menu:
    """Ask whom the verb is for, or with whom the first player trades seats."""
    state, chosen = await current.latest(context), list(map(context.roster.name, action.players))
    names = {
        "withdraw": state.active,
        "skip": state.contenders,
        "rejoin": [*state.held.withdrawn, *state.skipping],
        "move": list(state.present(state.held.rounds[-1]).difference(chosen)),
    }.get(action.verb, state.entrants)

    def button(name: str) -> Button:
        return Button(name, Organise(action.verb, (*action.players, context.id_of(name))))

    say = context.say
    question = say("pick-other-seat", player=chosen[0]) if chosen else say(f"pick-{action.verb}")
    rows = _page_of_names(context, action, names, button)
    return Menu([question], [*rows, [current.standings_button(context)]])


def _page_of_names(
    context: Context, action: Organise, names: Iterable[str], button: Callable[[str], Button]
) -> list[list[Button]]:
    buttons = list(map(button, sorted(names, key=fold)))
    shown, turning = paged(context, action, len(buttons), _NAMES_SHOWN)
    return [*in_rows(buttons[shown], 3), *turning]


async def _ask(context: Context, question: actions.OrganiserAnswer) -> Ask:
    say, facts = context.say, {}
    if question.player:
        rank = (await current.latest(context)).held.format.rank
        facts = {"player": context.roster.name(question.player), "rank": rank}
    field = say(f"field-tournament-{question.purpose}")
    prompt = say(f"prompt-tournament-{question.purpose}", **facts)
    return Ask(prompt, question, OpenForm(field, [field], question, hint=prompt[:100]))


@router.on(actions.AddEntrants, touches="tournament")
async def add_entrants(context: Context, action: actions.AddEntrants) -> Effects:
    state, say = await current.latest(context), context.say
    names = [await people.name_of(context, player) for player in action.players]
    await organiser.enter(context.table, state, names)
    after = await current.latest(context)
    # Only someone who comes back can reopen one that stopped for want of players.
    if after.is_over or (state.is_over and after.entrants != state.entrants):
        raise Refused("tournament-is-over")
    above = [say("entered", player=name) for name in names]
    if new := await signing_up.new_names(context, names):
        above.append(say("new-names", players=new))
    unseated = set(after.active) - after.present(after.held.rounds[-1])
    again = current.redraw(context, after) if unseated else []
    if again:
        above.append(say("redraw-to-seat"))
    elif not after.has_next_round and unseated.intersection(names):
        above.append(say("join-to-play"))
    return await current.show_standings(context, above, again)


async def _withdraw(context: Context, player: str) -> Effects:
    state, say = await current.running(context), context.say
    await organiser.withdraw(context.table, state, player)
    seated = [table for table in state.playing if player in state.games[table.game].playing]
    above = [say("withdrew-mid-game", number=state.number_of(table)) for table in seated]
    again = current.redraw(context, state) if seated else []
    return await current.show_standings(context, [say("withdrew", player=player), *above], again)


@router.on(actions.Extend, touches="nothing")  # As above.
async def extend(context: Context, action: actions.Extend) -> Effects:
    state, say, number = await current.running(context), context.say, action.table or 0
    if action.minutes:
        await organiser.extend(context.table, state, action.minutes, action.table)
        extended = say("extended", minutes=action.minutes, number=number)
        return await current.show_standings(context, [extended])
    if not (timed := [state.number_of(table) for table in state.playing if state.time_up(table)]):
        raise NoClock
    sizes = [
        context.button("more-minutes", replace(action, minutes=n), count=n) for n in _EXTENSIONS
    ]
    others = timed[:_TABLES_SHOWN] if timed[1:] and not number else []
    tables = [Button(say("table-heading", number=n), actions.Extend(table=n)) for n in others]
    return Menu([say("pick-extension", number=number)], [sizes, *in_rows(tables, 4)])


async def _set_fees(context: Context, text: str) -> None:
    held = (await current.latest(context)).held
    rest, fees, currency = split_fees(text, held.fees)
    if rest:  # The other options are fixed at the first draw.
        raise Refused("tournament-running")
    check_payable(currency := currency or held.house_rules.currency, fees.fee)
    await context.table.change(changes.FeesSet(held.id, fees, {"currency": currency}))


async def _ticking(context: Context, action: MarkPaid) -> Touch:
    return (
        Touch("tournament") if action.serial is None else await signing_up.of_list(context, action)
    )


@router.on(MarkPaid, touches=_ticking)
async def mark_paid(context: Context, action: MarkPaid) -> Effects:
    form = None if action.serial is None else await signing_up.list_with(context, action.serial)
    state, saved = await signing_up.state_of(context, form), []
    players = list(map(context.roster.name, action.players)) or state.entrants
    changed = organiser.fees_to_mark(state, players, paid=action.paid)
    if form:
        form = replace(form, paid=tuple(map(context.id_of, changed ^ set(state.held.paid))))
        saved = [Save(form)]
    else:
        ids = tuple(sorted(map(context.id_of, changed)))
        await context.table.change(changes.FeeMarked(state.held.id, ids, action.paid))
    ticks = await _ticks(context, form, action.page)
    return [*saved, Replace(ticks.body, ticks.buttons)]


async def _ticks(context: Context, form: signing_up.SignUp | None, page: int) -> Menu:
    """A button to tick each fee of this sign-up list, or else of the latest tournament."""
    state, serial = await signing_up.state_of(context, form), form.serial if form else None
    if not state.held.fees.fee:
        raise NoFee

    def button(name: str) -> Button:
        mark = MarkPaid((context.id_of(name),), name not in state.held.paid, page, serial)
        return Button(name if mark.paid else f"✓ {name}", mark, "always")

    rows = _page_of_names(context, Organise("paid", page=page), state.entrants, button)
    everyone = context.button("all-fees-paid", MarkPaid((), serial=serial), "always")
    back = "sign-up" if form else "tournament-standings"
    rows += [[everyone], [context.button(back, actions.ShowTournament(), "always")]]
    return Menu([context.say("pick-paid"), *render.money(context.say, state)], rows)
