"""Showing and changing the house rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bot.engine import (
    Action,
    BoardPart,
    Button,
    Choice,
    Confirm,
    Context,
    Effects,
    Menu,
    Replace,
    Router,
    Save,
    ShowBoard,
    State,
    in_rows,
)
from bot.engine.buttons import Keyboard
from bot.engine.suggestions import house_rules
from bot.features.scoring.typed import OfferOpen
from bot.parsing import WrongCount
from bot.parsing.options import USUAL, Options, only_options
from bot.render.blocks import Block, Bold
from bot.render.rules import (
    MAIN_RULES,
    MELD_RULES,
    OTHER_RULES,
    all_rules,
    changed_rules,
    in_force,
    rule,
    unusual,
)
from core import Game, Refusal, Rules, group_changes, moves
from core.club import changes
from core.errors import PlayerOut
from core.game import journal
from core.game.rules import OPTIONS, PRESETS

_TOPICS = ("limit", "out", "unopened")
_MONEY = {"stake", "rebuy", "currency"}  # Setting these says nothing of how a group plays.


class ShowRules(Action, wire="show-rules"):
    page: Literal["main", "melds", "other"] = "main"


class ShowValues(Action, wire="values"):
    rule: str
    one_game: bool = False


class ChangeRules(Action, wire="rules"):
    """Change the rules of the next games, and of the running one."""

    options: Options
    confirmed: bool = False  # It may end the game.
    one_game: bool = False  # Only the table's latest game changes, and not the house rules.
    finished: bool = False  # The latest game changes too, although it has just finished.


async def rematch_rules(context: Context) -> Rules:
    """The rules that the latest game began with, its stake, and the house rules set here since."""
    table, rules = context.table, context.game.rules
    start = table.steps[0]
    if isinstance(started := start.entries[0], journal.Started):
        rules = Options(None, {key: rules.option(key) for key in _MONEY}).applied_to(started.rules)
    for step, change in await table.group.changes(table.id):
        if step.id > start.id and isinstance(change, changes.HouseRulesSet):
            rules = group_changes.applied(change, rules)
    return rules


router = Router()


class RulesAsked(State, key="rules_asked", scope="group"):
    """The topics that a board has asked about. All of them, once the group has set a rule."""

    topics: list[str]


@router.command("rules", suggest=house_rules)
async def parse_rules(context: Context, text: str) -> Action:
    return ChangeRules(only_options(text), one_game=context.names_table) if text else ShowRules()


@router.on(ShowRules, touches="nothing")
async def show_rules(context: Context, action: ShowRules) -> Effects:
    say, rules, button = context.say, await context.rules(), context.button
    if action.page != "main":
        keys = MELD_RULES if action.page == "melds" else OTHER_RULES
        body = [Bold(say(f"button-rules-{action.page}")), *all_rules(say, rules, keys)]
        back = button("rules", ShowRules(), "always")
        return Menu([*body, "", say("rules-hint")], [*_names(context, keys), [back]])
    lines = all_rules(say, rules, [*MAIN_RULES, *unusual(rules, OTHER_RULES)])
    pages = [
        button("rules-melds", ShowRules("melds"), "always"),
        button("rules-other", ShowRules("other"), "always"),
    ]
    presets = [button(f"preset-{p}", ChangeRules(Options(p, {}))) for p in PRESETS]
    body = [Bold(say("rules-title")), *lines, "", say("rules-hint"), "", say("presets")]
    return Menu(body, [*_names(context, MAIN_RULES), pages, presets])


def _names(context: Context, keys: Sequence[str]) -> list[list[Button]]:
    shown, say = [key for key in USUAL if key in keys], context.say
    return in_rows([Button(say(f"rule-name-{k}"), ShowValues(k), "always") for k in shown], 3)


@router.on(ShowValues, touches="nothing")
async def show_values(context: Context, action: ShowValues) -> Effects:
    say, key = context.say, action.rule
    rules = await context.rules()
    buttons = [
        Button(
            ("✓ " if value == rules.option(key) else "") + rule(say, key, value, rules.currency),
            ChangeRules(Options(None, {key: value}), one_game=action.one_game),
        )
        for value in USUAL[key]
    ]
    return Menu([Bold(say(f"rule-name-{key}"))], in_rows(buttons, 1 if len(buttons) < 6 else 2))


@router.on(ChangeRules, touches="settings")
async def change_rules(context: Context, action: ChangeRules) -> Effects:
    table, say, options = context.table, context.say, action.options
    if not action.confirmed and (question := _ask_if_it_ends(context, action)):
        return question
    is_about_play = options.preset or options.values.keys() - _MONEY
    if action.one_game:
        if not _just_finished(context):
            moves.require_running(context.game)
        await table.play(_change(context.game, options))
        return ShowBoard(above=[say("rules-one-game" if is_about_play else "stake-one-game")])
    house = await table.group.rules()
    next_games = [house, await rematch_rules(context)] if table.latest else [house]
    in_game = table.running or (action.finished and _just_finished(context))
    async with table.step():
        if in_game and _differs(context, options):
            await table.play(_change(table.game, options))
        if table.news or any(options.applied_to(rules) != rules for rules in next_games):
            setting = group_changes.setting_rules(house, options.preset, {**options.values})
            await table.change(setting)
    shown = ShowBoard() if any(n.after for n in table.news) else await _saved(context, options)
    return [Save(RulesAsked(list(_TOPICS))), shown] if is_about_play else shown


@router.board
def ask_where_it_arises(context: Context) -> BoardPart:
    """Until a group has set its rules, ask about each the first time that it matters."""
    if not context.table.news or not context.table.latest or context.is_tournament_game:
        return BoardPart()
    say, news, rules = context.say, context.table.news[-1], context.game.rules
    entry, unasked = news.step.entries[0], _unasked(context)
    is_new, is_hand = isinstance(entry, journal.Started), isinstance(entry, journal.Played)
    lines: list[Block] = []
    offers = {}
    if is_new and "limit" in unasked:
        lines, offers["limit"] = ["", say("ask-limit")], context.button("rules", ShowRules())
    if is_hand and news.went_out and context.game.over and "out" in unasked:
        offers["out"] = _play_on(context)
    scores = context.game.hands[-1].hand.scores.values() if is_hand else ()
    if "unopened" in unasked and any(score.unopened for score in scores):
        lines = ["", say("ask-unopened", rule=in_force(say, rules, "unopened"))]
        offers["unopened"] = context.button("other-rule", ShowValues("unopened"))
    row = list(offers.values())
    if is_new:
        stake = "change-stake" if rules.has_pot else "stake"
        row.append(context.button(stake, ShowValues("stake", one_game=True)))
    asked = RulesAsked([topic for topic in _TOPICS if topic in offers or topic not in unasked])
    return BoardPart(lines, in_rows(row, 2 if is_new else 1), [Save(asked)] if offers else [])


@router.remedy
def offer_to_play_on(context: Context, refusal: Refusal) -> Keyboard:
    """Whoever gives a score to a player who is out may not be playing to a limit."""
    if not context.table.running or not {*context.game.out} - {*context.game.left}:
        return ()
    is_extra = isinstance(refusal, WrongCount) and refusal.given > len(context.game.playing)
    helps = is_extra or isinstance(refusal, PlayerOut | OfferOpen)
    return [[_play_on(context)]] if helps and "out" in _unasked(context) else ()


def _unasked(context: Context) -> set[str]:
    if context.is_tournament_game or {*unusual(context.game.rules, list(OPTIONS))} - _MONEY:
        return set()
    return {*_TOPICS} - {*(context.state.get(RulesAsked) or RulesAsked([])).topics}


def _play_on(context: Context) -> Button:
    no_limit = ChangeRules(Options(None, {"limit": "off"}), one_game=True)
    return context.button("play-on", no_limit, "hand")


def _change(game: Game, options: Options) -> journal.RulesChanged:
    return moves.change_rules(game, options.applied_to(game.rules))


def _ask_if_it_ends(context: Context, action: ChangeRules) -> Confirm | None:
    table, say, options = context.table, context.say, action.options
    if not (table.running and _differs(context, options)):
        return None
    if not table.would_end(change := _change(table.game, options)):
        return None
    body = [*changed_rules(say, table.game.rules, change.rules), say("confirm-rules")]
    return Confirm(body, say("button-end"), replace(action, confirmed=True), style="danger")


async def _saved(context: Context, options: Options) -> Replace:
    """The answer to a change that touched no game."""
    say, house = context.say, await context.table.group.rules()
    shown = [f"• {in_force(say, house, key)}" for key in options.values]
    body = [Bold(say("rules-saved")), *(all_rules(say, house) if options.preset else shown)]
    if _differs(context, options) and _just_finished(context):
        apply = Choice(say("button-apply"), ChangeRules(options, finished=True))
        return Replace([*body, say("rules-not-applied")], [[apply]])
    return Replace(body)


def _differs(context: Context, options: Options) -> bool:
    game = context.table.latest
    return game is not None and options.applied_to(game.rules) != game.rules


def _just_finished(context: Context) -> bool:
    game = context.table.latest
    return game is not None and game.status == "finished" and not context.table.final


router.bare_request("rules", ShowRules())
