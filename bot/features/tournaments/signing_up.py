"""Starting a tournament: from typed names, or from a list on which people sign up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from msgspec import structs

from bot.engine import (
    Action,
    Ask,
    Button,
    Context,
    Drop,
    Effects,
    OpenForm,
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
from bot.engine.people import may_claim
from bot.engine.permissions import can_edit
from bot.features.games.actions import ToTournament
from bot.features.games.lobby import current_lobby
from bot.features.games.starting import Lobby
from bot.features.tournaments import actions, current
from bot.features.tournaments.actions import Setup
from bot.i18n import Refused
from bot.parsing.options import only_options
from bot.parsing.tournaments import SYSTEMS, Asked
from bot.render.blocks import Block, Bold
from bot.render.rules import summary
from bot.render.tournaments import format_line
from core import organiser
from core.club.tournament import ENTRANTS
from core.errors import EntrantCount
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


@dataclass(frozen=True)
class SignUp(State, key="sign_up"):
    serial: int
    setup: Setup
    players: list[PlayerId]
    page: int = 0  # Of the names to tick.


@router.on(actions.StartTournament, needs=[can_edit, may_claim])
async def start_tournament(context: Context, action: actions.StartTournament) -> Effects:
    players = tuple(player or context.sender for player in action.players)
    if not action.claim and (
        who := await people.ask_if_namesake(context, players, lambda c: replace(action, claim=c))
    ):
        return who
    names = [await people.name_of(context, player, action.claim) for player in players]
    return await _start(context, names, action.setup)


@router.on(ToTournament, needs=[can_edit])
async def to_tournament(context: Context, action: ToTournament) -> Effects:
    lobby = current_lobby(context, action.serial)
    setup = actions.Setup(options=only_options(lobby.options))
    return [
        Drop(Lobby),
        RunAt(context.chat_key, actions.OpenSignUp(setup, tuple(lobby.players)), replaces=True),
    ]


@router.on(actions.OpenSignUp, needs=[can_edit])
async def open_sign_up(context: Context, action: actions.OpenSignUp) -> Effects:
    await current.require_none_running(context)
    form = context.state.get(SignUp) or SignUp(context.serial, Setup(), [])
    form = _with_players(replace(form, setup=action.setup or form.setup), action.players)
    view = await _view(context, form)
    return [Save(form), Send(view.body, view.buttons, role=view.role)]


async def _may_enter(context: Context, action: actions.Enter) -> Touch | None:
    """A lock stops nobody from signing up for themselves."""
    return (
        None if action.players in ((None,), (context.sender,)) else await can_edit(context, action)
    )


@router.on(actions.Enter, needs=[_may_enter, may_claim])
async def enter(context: Context, action: actions.Enter) -> Effects:
    form = _form(context, action.serial)
    newcomers = tuple(player or context.sender for player in action.players)
    if not action.claim and (
        who := await people.ask_if_namesake(
            context, newcomers, lambda claim: actions.Enter(action.serial, newcomers, claim)
        )
    ):
        return who
    names = [
        await context.roster.enrol(await people.name_of(context, newcomer, action.claim))
        for newcomer in newcomers
    ]
    return await _show(context, _with_players(form, list(map(context.id_of, names))))


@router.on(actions.StrikeOff, needs=[can_edit])
async def strike_off(context: Context, action: actions.StrikeOff) -> Effects:
    form = _form(context, action.serial)
    players = [player for player in form.players if player != action.player]
    return await _show(context, replace(form, players=players))


@router.on(actions.TurnNames, needs=[])
async def turn_names(context: Context, action: actions.TurnNames) -> Effects:
    form = _form(context, action.serial)
    return await _show(context, replace(form, page=form.page + 1))


@router.on(actions.AskForEntrants, needs=[can_edit])
async def ask_for_entrants(context: Context, action: actions.AskForEntrants) -> Effects:
    _form(context, action.serial)
    say, expects = context.say, actions.EntrantNames(action.serial)
    form = OpenForm(say("button-guests"), [say("field-guests")], expects, lasts="always")
    return Ask(say("prompt-guests"), expects, form)


@router.answer(actions.EntrantNames)
async def parse_entrants(
    context: Context, asked: actions.EntrantNames, answer: Sequence[str]
) -> Action | None:
    names = await people.parse_guests(context, answer[0], wanted=bool(context.state.get(SignUp)))
    return actions.Enter(asked.serial, names) if names else None


@router.answer(actions.PickedEntrants)
async def parse_picked(
    context: Context, asked: actions.PickedEntrants, mentions: Sequence[str]
) -> Action:
    return actions.Enter(asked.serial, tuple(context.mentions[token] for token in mentions))


@router.on(actions.ChangeFormat, needs=[can_edit])
async def change_format(context: Context, action: actions.ChangeFormat) -> Effects:
    form, usual = _form(context, action.serial), _USUAL[action.setting]
    old = form.setup.asked.format
    now = getattr(old, action.setting)
    value = usual[(usual.index(now) + 1) % len(usual)] if now in usual else usual[0]
    asked = Asked(structs.replace(old, **{action.setting: value}))
    return await _show(context, replace(form, setup=replace(form.setup, asked=asked)))


@router.on(actions.CloseSignUp, needs=[can_edit])
async def close_sign_up(context: Context, action: actions.CloseSignUp) -> Effects:
    form = _form(context, action.serial)
    return await _start(context, _entrants(context, form), form.setup)


async def _start(context: Context, names: Sequence[str], setup: Setup) -> Effects:
    await current.require_none_running(context)
    say, form = context.say, setup.asked.format
    rules = setup.options.applied_to(await context.table.group.rules())
    regulars = await context.roster.recent()
    await organiser.start(context.table, names, form, rules, Random())
    above = [format_line(say, form), *_unused(context, setup), summary(say, rules)]
    new = [name for name in seats_by_player(names) if context.roster.find(name) not in regulars]
    if new and regulars:  # A misspelt name shows up here.
        above.append(say("new-names", players=new))
    return [Drop(SignUp), *await current.show_draw(context, [*above, ""])]


def _unused(context: Context, setup: Setup) -> list[str]:
    return [context.say(f"unused-{option}") for option in setup.asked.unused]


def _form(context: Context, serial: int) -> SignUp:
    form = context.state.get(SignUp)
    if not form or form.serial != serial:
        raise Refused("out-of-date")
    return form


def _with_players(form: SignUp, added: Sequence[PlayerId]) -> SignUp:
    players = list(dict.fromkeys([*form.players, *added]))
    if len(players) > ENTRANTS[-1]:
        raise EntrantCount(len(players), ENTRANTS[0], ENTRANTS[-1])
    return replace(form, players=players)


def _entrants(context: Context, form: SignUp) -> list[str]:
    return list(dict.fromkeys(map(context.roster.name, form.players)))


async def _show(context: Context, form: SignUp) -> Effects:
    return [Save(form), await _view(context, form)]


async def _view(context: Context, form: SignUp) -> Replace:
    say, serial, entrants = context.say, form.serial, _entrants(context, form)
    setup, chosen = form.setup, form.setup.asked.format

    def button(key: str, action: Action, **facts: object) -> Button:
        return context.button(key, action, "always", **facts)

    def name_button(name: str) -> Button:
        if name in entrants:
            return Button(f"✓ {name}", actions.StrikeOff(serial, context.id_of(name)), "always")
        return Button(name, actions.Enter(serial, (context.id_of(name),)), "always")

    known = dict.fromkeys([*await context.roster.recent(_REGULARS), *entrants])
    pages = in_rows(list(known), _NAMES_SHOWN) or [[]]
    names = in_rows(list(map(name_button, pages[form.page % len(pages)])), 3)
    adding = [
        button("playing", actions.Enter(serial, (None,))),
        button("guests", actions.AskForEntrants(serial)),
        *([button("other-names", actions.TurnNames(serial))] if len(pages) > 1 else []),
    ]
    settings = [
        button(f"system-{chosen.system}", actions.ChangeFormat(serial, "system")),
        button("format-seats", actions.ChangeFormat(serial, "seats"), count=chosen.seats),
    ]
    if chosen.system == "knockout":
        advance = actions.ChangeFormat(serial, "advance")
        settings.append(button("format-advance", advance, count=chosen.advance))
    elif not chosen.is_round_robin:
        rounds = actions.ChangeFormat(serial, "rounds")
        settings.append(button("format-rounds", rounds, count=chosen.rounds))
    start = button("draw-first", actions.CloseSignUp(serial)).styled("primary")
    picker = PeoplePicker(say("pick-players"), actions.PickedEntrants(serial), _PICKED_AT_ONCE)
    pickers = [[picker]] if context.platform.forms and not context.private else []
    body: list[Block] = [
        Bold(say("sign-up-title")),
        format_line(say, chosen),
        *_unused(context, setup),
        "",
        say("sign-up-list", count=len(entrants), players=entrants),
    ]
    return Replace(body, [*pickers, *names, adding, settings, [start]], role="sign-up")
