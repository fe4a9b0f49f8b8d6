"""The organiser's menus: only what can be done now, then whom it is for."""

from dataclasses import replace

from bot.engine import Action, Ask, Button, Context, Effects, Menu, OpenForm, Router, in_rows
from bot.engine.paging import paged
from bot.features.tournaments import actions, boards, current, signing_up
from bot.features.tournaments.actions import AskOrganiser, PickEntrant
from bot.render import tournaments as render
from bot.render.blocks import Block, Bold
from bot.render.tournament_views import standings_view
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
    is_timed = any(state.games[table.game].time_up for table in state.playing)
    possible: list[tuple[object, str, Action]] = [
        (open_field or state.can_redraw, "add-entrant", AskOrganiser("add")),
        (open_field, "skip", PickEntrant("skip")),
        (running and (held.withdrawn or state.skipping), "rejoin", PickEntrant("rejoin")),
        (state.can_redraw, "redraw", actions.Redraw(len(held.rounds))),
        (state.can_redraw, "trade-seats", PickEntrant("move")),
        (is_timed, "extend", actions.PickExtension()),
        (True, "give-penalty", PickEntrant("penalty")),
        (True, "give-bonus", PickEntrant("bonus")),
        (True, "title", AskOrganiser("title")),
        (True, "fees", AskOrganiser("fees")),
        (held.fees.fee, "who-paid", PickEntrant("paid")),
        (True, "archive", actions.ShowArchive()),
        (running, "end-tournament", actions.EndTournament()),
    ]
    return [(key, action) for shown, key, action in possible if shown]


@router.on(actions.ShowDesk, touches="nothing")
async def show_desk(context: Context, _: actions.ShowDesk) -> Effects:
    state = await current.latest(context)
    buttons = [context.button(key, action, "always") for key, action in offers(state)]
    title = Bold(render.heading(context.say, standings_view(state)))
    rows = [*in_rows(buttons, 3), [boards.standings_button(context)]]
    return Menu([title, context.say("desk-hint")], rows)


@router.on(PickEntrant, touches="nothing")
async def pick_entrant(context: Context, action: PickEntrant) -> Menu:
    state, say, purpose = await current.latest(context), context.say, action.purpose
    held = state.held
    if purpose == "paid" and not held.fees.fee:
        raise NoFee
    names = {
        "withdraw": state.active,
        "skip": state.contenders,
        "rejoin": [*held.withdrawn, *state.skipping],
        "move": [p for p in state.present(held.rounds[-1]) if context.id_of(p) != action.first],
    }.get(purpose, state.entrants)

    def button(name: str) -> Button:
        player, paid = context.id_of(name), purpose == "paid" and name in held.paid
        then: Action
        match purpose:
            case "withdraw":
                then = actions.Withdraw(player)
            case "skip":
                then = actions.Skip(player)
            case "rejoin":
                then = actions.AddEntrants((player,))
            case "move" if action.first:
                then = actions.TradeSeats(action.first, player)
            case "move":
                then = PickEntrant(purpose, first=player)
            case "paid":
                then = actions.MarkPaid((player,), not paid, action.page)
            case _:
                then = AskOrganiser(purpose, player)
        return Button(
            f"✓ {name}" if paid else name, then, "always" if purpose == "paid" else "game"
        )

    shown, turning = paged(
        context, action.page, len(names), _NAMES_SHOWN, lambda page: replace(action, page=page)
    )
    rows = [*in_rows(list(map(button, sorted(names, key=fold)[shown])), 3), *turning]
    body: list[Block] = [say(f"pick-{purpose}")]
    if action.first:
        body = [say("pick-other-seat", player=context.roster.name(action.first))]
    if purpose == "paid":
        body += render.money(say, standings_view(state))
        rows.append([context.button("all-fees-paid", actions.MarkPaid(()), "always")])
    return Menu(body, [*rows, [boards.standings_button(context)]])


@router.on(actions.PickExtension, touches="nothing")
async def pick_extension(context: Context, action: actions.PickExtension) -> Effects:
    say, view = context.say, standings_view(await current.running(context))
    if not (timed := [table.number for table in view.playing if table.time_up]):
        raise NoClock
    sizes = [
        context.button("more-minutes", actions.Extend(minutes, action.table), count=minutes)
        for minutes in _EXTENSIONS
    ]
    tables = [
        Button(say("table-heading", number=number), actions.PickExtension(number))
        for number in (timed[:_TABLES_SHOWN] if timed[1:] and not action.table else ())
    ]
    return Menu([say("pick-extension", number=action.table or 0)], [sizes, *in_rows(tables, 4)])


@router.on(AskOrganiser, touches=signing_up.of_organiser)
async def ask_organiser(context: Context, action: AskOrganiser) -> Effects:
    say, expects = context.say, actions.OrganiserAnswer(action.purpose, action.player)
    facts = {}
    if action.player:
        rank = (await current.latest(context)).held.format.rank
        facts = {"player": context.roster.name(action.player), "rank": rank}
    field = say(f"field-tournament-{action.purpose}")
    prompt = say(f"prompt-tournament-{action.purpose}", **facts)
    return Ask(prompt, expects, OpenForm(field, [field], expects, hint=prompt[:100]))
