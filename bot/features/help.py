"""The greeting and the help."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, get_args

from bot.engine import (
    Action,
    BoardPart,
    Button,
    Context,
    Effects,
    Menu,
    Router,
    Save,
    Send,
    State,
    in_rows,
)
from bot.engine.buttons import Choice
from bot.engine.messages import ADDED
from bot.features.admin import SetLanguage
from bot.features.games.actions import OpenLobby
from bot.features.history.actions import ShowStandings
from bot.i18n import Refused, Translator, lexicon
from bot.parsing.requests import is_for_the_bot
from bot.render.blocks import Block, Bold
from bot.render.rules import all_rules, rule
from core import Rules
from core.game.names import fold

Topic = Literal["game", "typing", "commands", "mistakes"]


@dataclass(frozen=True)
class Greet(Action, wire="start"):
    added: bool = False  # Nobody asked: the bot has been added to the chat.


@dataclass(frozen=True)
class ShowHelp(Action, wire="help"):
    topic: Topic | None = None


@dataclass(frozen=True)
class OfferBasics(Action, wire="basics"):
    """Answer words that meant nothing to the bot."""


@dataclass(frozen=True)
class PointToHelp(Action, wire="unanswered"):
    """Answer a question that the bot cannot read."""


@dataclass(frozen=True)
class ExplainCommand(Action, wire="explain"):
    name: str


_TOPICS: tuple[Topic, ...] = get_args(Topic)
_ONE_GREETING = timedelta(hours=1)  # Telegram signals being added up to three times.

router = Router()


@dataclass(frozen=True)
class Greeted(State, key="greeted", scope="group"):
    at: datetime


async def _topics_and_commands(context: Context, _: str) -> Sequence[str]:
    say = context.say
    return [*say("help-topics").split(), *(c.name_in(say.language) for c in context.commands)]


@router.command("help", suggest=_topics_and_commands, private=True)
async def parse_help(context: Context, text: str) -> Action:
    if not text:
        return ShowHelp()
    word = fold(text).lstrip("/")
    for topic in _TOPICS:
        # With its slash, "/rules" is the command. Without, "rules" is how to play.
        if fold(text) in lexicon.words(f"arguments.help.{topic}"):
            return ShowHelp(topic)
    for command in context.commands:
        if command.is_called(word):
            return ExplainCommand(command.name)
    raise Refused("help-unknown")


@router.on(ShowHelp, touches="nothing")
async def show_help(context: Context, action: ShowHelp) -> Effects:
    say = context.say
    body: list[Block]
    match action.topic:
        case None:
            body = [say("help-intro")]
            if _wants_replies(context):
                body.append(say("help-replies"))
        case "game":
            body = _how_to_play(say, await context.rules())
        case "typing" | "mistakes":
            body = [Bold(say(f"button-help-{action.topic}")), say(f"help-{action.topic}")]
        case "commands":
            body = [
                f"/{c.name_in(say.language)} – {say(f'command-{c.name}')}" for c in context.commands
            ]
            body += ["", say("help-one-command")]
    return Menu(body, _other_topics(context, action.topic))


@router.on(ExplainCommand, touches="nothing")
async def explain_command(context: Context, action: ExplainCommand) -> Effects:
    say = context.say
    command = next(command for command in context.commands if command.name == action.name)
    example = f"/{command.name_in(say.language)} {command.example(say)}".strip()
    takes = say("takes", command=command.name) if command.example(say) else ""
    usage = f"{takes} {say('example')} {example}".strip()
    body: list[Block] = [Bold(say(f"command-{command.name}")), usage]
    return Menu(body, _other_topics(context, None))


@router.command("start")
async def parse_start(_context: Context, payload: str) -> Action:
    """Any text after it comes from a link that opened the chat, not from a person."""
    return Greet(added=payload == ADDED)


@router.on(Greet, touches="nothing")
async def greet(context: Context, action: Greet) -> Effects:
    now, last = context.table.now, context.state.get(Greeted)
    if action.added and last and now - last.at < _ONE_GREETING:
        return ()
    other = lexicon.entry("language.other", context.say.language)
    buttons = [
        [context.button("new", OpenLobby(), "always").styled("primary")],
        [
            context.button("help", ShowHelp(), "always"),
            context.button("other-language", SetLanguage(other), "always"),
        ],
    ]
    return [Save(Greeted(now)), Send([context.say("greeting")], buttons)]


@router.board
def teach_replying(context: Context) -> BoardPart:
    """Until the first hand. A bare command is lost once another bot has posted; a reply never."""
    if _wants_replies(context) and context.table.running and not context.game.hands:
        return BoardPart(["", context.say("reply-to-board")])
    return BoardPart()


def _wants_replies(context: Context) -> bool:
    return context.platform.hears_replies and not context.private


def _other_topics(context: Context, shown: Topic | None) -> list[list[Button]]:
    topics = [topic for topic in _TOPICS if topic != shown]
    return in_rows([context.button(f"help-{t}", ShowHelp(t), "always") for t in topics], 2)


def _how_to_play(say: Translator, rules: Rules) -> list[Block]:
    facts = {key: rules.option(key) for key in ("opening", "minrun", "twins", "joker", "ace")}
    jokers = rule(say, "meldjokers", rules.option("meldjokers"))
    return [
        Bold(say("button-help-game")),
        say("help-game", jokers=jokers, **facts),
        "",
        Bold(say("rules-title")),
        *all_rules(say, rules),
    ]


router.bare_request("help", ShowHelp())
router.bare_request("help-typing", ShowHelp("typing"))
router.bare_request("help-game", ShowHelp("game"))


@router.text
async def parse_anything(context: Context, text: str) -> Action | None:
    """The last parser to be asked. In a group, talk gets silence, unless it asks the bot."""
    if not text or context.upload:
        return None
    if context.private:
        return OfferBasics()
    return PointToHelp() if context.is_reply and is_for_the_bot(text) else None


@router.on(PointToHelp, touches="nothing")
async def point_to_help(context: Context, _: PointToHelp) -> Effects:
    return Send([context.say("answer-unknown")], private=True)


@router.on(OfferBasics, touches="nothing")
async def offer_basics(context: Context, _: OfferBasics) -> Effects:
    say, help_ = context.say, context.button("help", ShowHelp(), "always")
    if not context.table.latest:
        new = context.button("new", OpenLobby(), "always")
        return Send([say("not-understood-no-game")], [[new, help_]], private=True)
    undo = Choice(say("button-undo"), context.command_line("undo", ""))
    standings = context.button("standings", ShowStandings())
    return Send([say("not-understood")], [[standings, undo, help_]], private=True)
