"""Starting a tournament: from typed names, or from a list on which people sign up."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from msgspec import structs

from bot.engine import (
    Action,
    Button,
    Confirm,
    Context,
    Drop,
    Effects,
    PeoplePicker,
    PlayerId,
    Replace,
    Router,
    RunAt,
    Save,
    Send,
    State,
    Touch,
    in_rows,
    people,
)
from bot.engine.buttons import Keyboard
from bot.engine.people import may_claim
from bot.features.games.actions import ToTournament
from bot.features.games.lobby import ask_for_guests, current_lobby
from bot.features.games.starting import Lobby
from bot.features.tournaments import actions, current
from bot.features.tournaments.actions import Setup
from bot.i18n import Refused
from bot.parsing.options import check_payable, only_options
from bot.parsing.tournaments import SYSTEMS, Asked
from bot.render import tournaments as render
from bot.render.blocks import Bold
from core import organiser
from core.club.tournament import ENTRANTS, Tournament
from core.club.tournament_state import TournamentState
from core.errors import EntrantCount
from core.game.names import valid_names
from core.game.pairs import seats_by_player

_NAMES_SHOWN = 12
_REGULARS = 60
_PICKED_AT_ONCE = 25
_USUAL: dict[str, Sequence[object]] = {
    "system": list(SYSTEMS),
    "rounds": (3, 4, 5, 6, 7, 1, 2),
    "seats": (4, 5, 6, 2, 3),
    "advance": (1, 2, 3),
}

router = Router()


class SignUp(State, key="sign_up"):
    serial: int
    setup: Setup
    players: list[PlayerId]
    page: int = 0  # Of the names to tick.
    organiser: str = ""  # The account that opened it.
    drawn: str = ""  # The id of the tournament that it began. Undoing that opens the list again.
    paid: tuple[PlayerId, ...] = ()  # Those whose fees were ticked at the door.


async def open_list(context: Context) -> SignUp | None:
    form = context.state.get(SignUp)
    begun = await context.table.group.tournaments() if form and form.drawn else []
    return None if form is None or any(held.id == form.drawn for held in begun) else form


async def list_with(context: Context, serial: int) -> SignUp:
    form = await open_list(context)
    if not form or form.serial != serial:
        raise Refused("out-of-date")
    return form


async def with_fee(context: Context) -> SignUp | None:
    """The open list, if it has a fee. If not, it is the last tournament's fees that are ticked."""
    form = await open_list(context)
    return form if form and (form.setup.fees.fee or not await current.find(context)) else None


async def state_of(context: Context, form: SignUp | None) -> TournamentState:
    """The tournament that a list would start, or with none the chat's latest."""
    if form is None:
        return await current.latest(context)
    setup, name = form.setup, context.roster.name
    rules = setup.options.applied_to(await context.table.group.rules())
    check_payable(rules.currency, setup.fees.fee)
    players = tuple(dict.fromkeys(map(name, form.players)))
    planned = Tournament("", setup.asked.format, rules.options(), players, fees=setup.fees)
    paid = tuple(player for player in players if player in map(name, form.paid))
    title = setup.title and organiser.valid_text(setup.title)
    return TournamentState(structs.replace(planned, title=title, paid=paid), {})


async def of_list(context: Context, _: Action) -> Touch:
    """A list is its opener's, once there is anything on it."""
    form = await open_list(context)
    if form and form.organiser and (form.players or form.setup != Setup()):
        return Touch("tournament", organiser=form.organiser)
    return Touch("start")


@router.on(actions.StartTournament, touches=(of_list, may_claim))
async def start_tournament(context: Context, action: actions.StartTournament) -> Effects:
    if who := await people.ask_before_seating(context, action):
        return who
    names = [await people.name_of(context, player, action.claim) for player in action.players]
    ids = [context.id_of(await context.roster.enrol(name)) for name in valid_names(names)]
    form = _with_players(replace(await _new_list(context), setup=action.setup), ids)
    if await new_names(context, names):  # It may be a slip, or a title taken for two players.
        return await _show(context, form, Send)
    return await _start(context, form)


@router.on(ToTournament, touches="start")
async def to_tournament(context: Context, action: ToTournament) -> Effects:
    lobby = current_lobby(context, action.serial)
    setup = actions.Setup(options=only_options(lobby.options))
    sign_up = actions.OpenSignUp(setup, tuple(lobby.players))
    return [Drop(Lobby), RunAt(context.chat_key, sign_up, replaces=True)]


async def _opening(context: Context, action: actions.OpenSignUp) -> Touch:
    if await open_list(context) and action == actions.OpenSignUp():
        return Touch("nothing")
    return await of_list(context, action)


@router.on(actions.OpenSignUp, touches=_opening)
async def open_sign_up(context: Context, action: actions.OpenSignUp) -> Effects:
    form = await open_list(context)
    if form is None or (action != actions.OpenSignUp() and not form.players):
        form = await _new_list(context)
    form = _with_players(replace(form, setup=action.setup or form.setup), action.players)
    return await _show(context, form, Send)


async def _entering(context: Context, action: actions.Enter) -> Touch:
    """A lock stops nobody from signing up for themselves."""
    return Touch("nothing" if action.players in ((None,), (context.sender,)) else "start")


@router.on(actions.Enter, touches=(_entering, may_claim))
async def enter(context: Context, action: actions.Enter) -> Effects:
    form = await list_with(context, action.serial)
    if not action.players:
        return ask_for_guests(context, actions.EntrantNames(action.serial))
    if who := await people.ask_before_seating(context, action):
        return who
    names = [
        await context.roster.enrol(await people.name_of(context, newcomer, action.claim))
        for newcomer in action.players
    ]
    return await _show(context, _with_players(form, list(map(context.id_of, names))))


async def _striking_off(context: Context, action: actions.StrikeOff) -> Touch:
    touch = await of_list(context, action)
    player = context.roster.name(action.player)
    change = context.say("request-strike-off", player=player)
    return Touch("entry", player, touch.organiser, change) if touch.organiser else touch


@router.on(actions.StrikeOff, touches=_striking_off)
async def strike_off(context: Context, action: actions.StrikeOff) -> Effects:
    form = await list_with(context, action.serial)
    players = [player for player in form.players if player != action.player]
    return await _show(context, replace(form, players=players))


@router.on(actions.TurnNames, touches="nothing")
async def turn_names(context: Context, action: actions.TurnNames) -> Effects:
    form = await list_with(context, action.serial)
    return await _show(context, replace(form, page=form.page + 1))


@router.answer(actions.EntrantNames)
async def parse_entrants(
    context: Context, asked: actions.EntrantNames, answer: Sequence[str]
) -> Action | None:
    names = await people.parse_guests(context, answer, wanted=bool(await open_list(context)))
    return actions.Enter(asked.serial, names) if names else None


@router.on(actions.ChangeFormat, touches=of_list)
async def change_format(context: Context, action: actions.ChangeFormat) -> Effects:
    form, usual = await list_with(context, action.serial), _USUAL[action.setting]
    old = form.setup.asked.format
    now = getattr(old, action.setting)
    value = usual[(usual.index(now) + 1) % len(usual)] if now in usual else usual[0]
    asked = Asked(structs.replace(old, **{action.setting: value}))
    return await _show(context, replace(form, setup=replace(form.setup, asked=asked)))


@router.on(actions.CloseSignUp, touches=of_list)
async def close_sign_up(context: Context, action: actions.CloseSignUp) -> Effects:
    return await _start(context, await list_with(context, action.serial))


@router.on(actions.CancelSignUp, touches=of_list)
async def cancel_sign_up(context: Context, action: actions.CancelSignUp) -> Effects:
    form, say = await list_with(context, action.serial), context.say
    if not action.confirmed:
        question = say("confirm-cancel-list", players=list(map(context.roster.name, form.players)))
        yes = replace(action, confirmed=True)
        return Confirm([question], say("button-cancel-list"), yes, style="danger")
    return [Drop(SignUp), Send([say("sign-up-cancelled")])]


async def new_names(context: Context, seats: Sequence[str]) -> list[str]:
    """Those whom a group that has players does not know. A misspelt name shows up here."""
    roster, regulars = context.roster, await context.roster.recent()
    typed = (name for name in seats_by_player(seats) if not roster.accounts_of(name))
    return [name for name in typed if regulars and roster.find(name) not in regulars]


async def _new_list(context: Context) -> SignUp:
    if await current.is_running(context):
        raise Refused("tournament-running")
    return SignUp(context.serial, Setup(), [], organiser=context.sender.account)


async def _start(context: Context, form: SignUp) -> Effects:
    if await current.is_running(context):
        raise Refused("tournament-running")
    planned = await state_of(context, form)
    key = await organiser.start(context.table, planned.held, Random(), form.organiser)
    terms = render.terms(context.say, planned, form.setup.asked.unused)
    return [Save(replace(form, drawn=key)), await current.show_draw(context, [*terms, ""])]


def _with_players(form: SignUp, added: Sequence[PlayerId]) -> SignUp:
    players = list(dict.fromkeys([*form.players, *added]))
    if len(players) > ENTRANTS[-1]:
        raise EntrantCount(len(players), ENTRANTS[0], ENTRANTS[-1])
    return replace(form, players=players)


async def _show(context: Context, form: SignUp, message: type[Send] = Replace) -> Effects:
    """Save the list, and show it in the tapped message or as a new one."""
    say, planned = context.say, await state_of(context, form)
    entrants, new = planned.entrants, await new_names(context, planned.entrants)
    body = [
        Bold(say("sign-up-title", title=render.title(say, planned.held.title))),
        *render.terms(say, planned, form.setup.asked.unused),
        "",
        say("sign-up-list", count=len(entrants), players=entrants),
        *([say("new-names", players=new), say("check-the-field")] if new else []),
    ]
    buttons = await _buttons(context, form, entrants, [name for name in new if name in entrants])
    return [Save(form), message(body, buttons, role="sign-up")]


async def _buttons(
    context: Context, form: SignUp, entrants: Sequence[str], new: Sequence[str]
) -> Keyboard:
    serial, chosen = form.serial, form.setup.asked.format

    def button(key: str, action: Action, **facts: object) -> Button:
        return context.button(key, action, "always", **facts)

    def name_button(name: str) -> Button:
        if name in entrants:
            return Button(f"✓ {name}", actions.StrikeOff(serial, context.id_of(name)), "always")
        return Button(name, actions.Enter(serial, (context.id_of(name),)), "always")

    known = dict.fromkeys([*new, *await context.roster.recent(_REGULARS), *entrants])
    pages = in_rows(list(known), _NAMES_SHOWN) or [[]]
    names = in_rows(list(map(name_button, pages[form.page % len(pages)])), 3)
    adding = [
        button("playing", actions.Enter(serial, (None,))),
        button("guests", actions.Enter(serial)),
        *([button("other-names", actions.TurnNames(serial))] if len(pages) > 1 else []),
    ]
    settings = [button(f"system-{chosen.system}", actions.ChangeFormat(serial, "system"))]
    for setting in chosen.numbers:
        change = actions.ChangeFormat(serial, setting)
        settings.append(button(f"format-{setting}", change, count=getattr(chosen, setting)))
    event = [button("title", actions.Organise("title")), button("fees", actions.Organise("fees"))]
    if form.setup.fees.fee and entrants:
        event.append(button("who-paid", actions.Organise("paid")))
    start = button("draw-first", actions.CloseSignUp(serial)).styled("primary")
    picker = PeoplePicker(
        context.say("pick-players"), actions.EntrantNames(serial), _PICKED_AT_ONCE
    )
    pickers = [[picker]] if context.platform.forms and not context.private else []
    return [*pickers, *names, adding, settings, *in_rows([*event, start], 3)]
