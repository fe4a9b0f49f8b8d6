"""Showing and changing the house rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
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
from bot.engine.suggestions import house_rules
from bot.i18n import Refused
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
from core import Rules, group_changes, moves
from core.club import changes
from core.game import journal
from core.game.rules import PRESETS


@dataclass(frozen=True)
class ShowRules(Action, wire="show-rules"):
    page: Literal["main", "melds", "other"] = "main"


@dataclass(frozen=True)
class ShowValues(Action, wire="values"):
    rule: str


@dataclass(frozen=True)
class ChangeRules(Action, wire="rules"):
    """Change the rules of the next games, and of the running one."""

    options: Options
    confirmed: bool = False  # It may end the game.
    one_game: bool = False  # Only the table's latest game changes, and not the house rules.


@dataclass(frozen=True)
class ApplyRules(Action, wire="apply"):
    """Change the rules of the next games, and of the latest even if it has just finished."""

    options: Options


async def rematch_rules(context: Context) -> Rules:
    """The rules that the latest game began with, and the house rules set at this table since."""
    table, rules = context.table, context.game.rules
    start = table.steps[0]
    if isinstance(started := start.entries[0], journal.Started):
        rules = started.rules
    for step, change in await table.group.changes(table.id):
        if step.id > start.id and isinstance(change, changes.HouseRulesSet):
            rules = group_changes.applied(change, rules)
    return rules


router = Router()


@dataclass(frozen=True)
class RulesAsked(State, key="rules_asked", scope="group"):
    """The rules that a board has asked about, or that the group has set: limit, out, unopened."""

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
    # Scripts pick the terminal's choices by number, so there the first release's keep their places.
    keys = (*MAIN_RULES, "lastchance", *MELD_RULES) if context.platform.local else MAIN_RULES
    pages = [
        button("rules-melds", ShowRules("melds"), "always"),
        button("rules-other", ShowRules("other"), "always"),
    ]
    presets = [button(f"preset-{p}", ChangeRules(Options(p, {}))) for p in PRESETS]
    body = [Bold(say("rules-title")), *lines, "", say("rules-hint"), "", say("presets")]
    return Menu(body, [*_names(context, keys), pages, presets])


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
            ChangeRules(Options(None, {key: value})),
        )
        for value in USUAL[key]
    ]
    return Menu([Bold(say(f"rule-name-{key}"))], in_rows(buttons, 1 if len(buttons) < 6 else 2))


@router.on(ChangeRules, touches="settings")
async def change_rules(context: Context, action: ChangeRules) -> Effects:
    if not action.confirmed and (question := _ask_if_it_ends(context, action)):
        return question
    if action.one_game:
        game = context.game
        if not _just_finished(context):
            moves.require_running(game)
        await context.table.play(moves.change_rules(game, action.options.applied_to(game.rules)))
        return ShowBoard(above=[context.say("rules-one-game")])
    asked = await _change(context, action.options, in_game=context.table.running)
    if any(news.after for news in context.table.news):
        return [asked, ShowBoard()]
    return [asked, await _saved(context, action.options)]


@router.on(ApplyRules, touches="settings")
async def apply_rules(context: Context, action: ApplyRules) -> Effects:
    if not context.table.running and not _just_finished(context):
        raise Refused("out-of-date")
    if question := _ask_if_it_ends(context, ChangeRules(action.options)):
        return question
    asked = await _change(context, action.options, in_game=True)
    if any(news.after for news in context.table.news):
        return [asked, ShowBoard()]
    return [asked, await _saved(context, action.options)]


@router.board
def ask_where_it_arises(context: Context) -> BoardPart:
    """Ask about a rule the first time that it matters to the group. Nobody has to answer."""
    if not context.table.news or not context.table.latest:
        return BoardPart()
    say, news, rules = context.say, context.table.news[-1], context.game.rules
    entry, asked = news.step.entries[0], _asked(context)

    def offer(key: str, value: str) -> Button:
        return Button(rule(say, key, value), ApplyRules(Options(None, {key: value})))

    if isinstance(entry, journal.Started) and _ends_as_usual(rules) and "limit" not in asked:
        limits = [offer("limit", value) for value in ("101", "201", "off")]
        limits.append(context.button("fixed-hands", ShowValues("hands")))
        return BoardPart(["", say("ask-limit")], in_rows(limits, 2), [_mark(context, {"limit"})])
    if not isinstance(entry, journal.Played):
        return BoardPart()
    lines: list[Block] = []
    buttons, topics = [], set()
    if news.went_out and "out" not in asked:
        topics.add("out")
        no_limit = ChangeRules(Options(None, {"limit": "off"}), one_game=True)
        buttons.append(context.button("play-on", no_limit, "hand"))
    if "unopened" not in asked and any(score.unopened for score in entry.hand.scores.values()):
        topics.add("unopened")
        current = rules.option("unopened")
        lines = ["", say("ask-unopened", rule=rule(say, "unopened", current))]
        buttons += [offer("unopened", v) for v in USUAL["unopened"] if v != current]
    return BoardPart(lines, in_rows(buttons, 1), [_mark(context, topics)] if topics else [])


def _ends_as_usual(rules: Rules) -> bool:
    return rules.limit == Rules().limit and not (rules.hands or rules.minutes)


def _ask_if_it_ends(context: Context, action: ChangeRules) -> Confirm | None:
    options = action.options
    if not context.table.running or not _differs(context, options):
        return None
    say, game = context.say, context.game
    new = options.applied_to(game.rules)
    if not context.table.would_end(moves.change_rules(game, new)):
        return None
    body = [*changed_rules(say, game.rules, new), say("confirm-rules")]
    return Confirm(body, say("button-end"), replace(action, confirmed=True), style="danger")


async def _change(context: Context, options: Options, *, in_game: bool) -> Save:
    """Change the group's rules and, if `in_game`, the latest game's, as one step."""
    table = context.table
    house = await table.group.rules()
    next_games = [house, await rematch_rules(context)] if table.latest else [house]
    async with table.step():
        if in_game and _differs(context, options):
            await table.play(moves.change_rules(table.game, options.applied_to(table.game.rules)))
        if table.news or any(options.applied_to(rules) != rules for rules in next_games):
            await table.change(
                group_changes.setting_rules(house, options.preset, {**options.values})
            )
    topics = {"unopened"} & options.values.keys()
    if options.preset or {"limit", "hands"} & options.values.keys():
        topics |= {"limit", "out"}
    return _mark(context, topics)


async def _saved(context: Context, options: Options) -> Replace:
    """The answer to a change that touched no game."""
    say, house = context.say, await context.table.group.rules()
    shown = [f"• {in_force(say, house, key)}" for key in options.values]
    body = [Bold(say("rules-saved")), *(all_rules(say, house) if options.preset else shown)]
    if _differs(context, options) and _just_finished(context):
        apply = Choice(say("button-apply"), ApplyRules(options))
        return Replace([*body, say("rules-not-applied")], [[apply]])
    return Replace(body)


def _differs(context: Context, options: Options) -> bool:
    game = context.table.latest
    return game is not None and options.applied_to(game.rules) != game.rules


def _asked(context: Context) -> list[str]:
    return (context.state.get(RulesAsked) or RulesAsked([])).topics


def _mark(context: Context, topics: set[str]) -> Save:
    return Save(RulesAsked(sorted({*_asked(context), *topics})))


def _just_finished(context: Context) -> bool:
    game = context.table.latest
    return game is not None and game.status == "finished" and not context.table.final


router.bare_request("rules", ShowRules())
