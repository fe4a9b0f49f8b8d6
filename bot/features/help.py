"""The greeting and the help."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal, get_args

from bot.engine import Action, BoardPart, Context, Effects, Menu, Router, Save, Send, State, in_rows
from bot.engine.builtin import offer
from bot.engine.commands import Command
from bot.engine.messages import ADDED
from bot.features.admin import SetLanguage
from bot.features.games.actions import OpenLobby
from bot.i18n import Refused, Translator, lexicon
from bot.parsing.requests import is_for_the_bot
from bot.render.blocks import Block, Bold
from bot.render.rules import all_rules, rule
from core import Rules
from core.game.names import fold

Topic = Literal["game", "typing", "commands", "mistakes"]


class Greet(Action, wire="start"):
    added: bool = False  # Nobody asked: the bot has been added to the chat.


class ShowHelp(Action, wire="help"):
    topic: Topic | None = None
    page: str = "evening"  # Of the commands.
    command: str = ""  # The one to explain, if there is no topic.


_TOPICS: tuple[Topic, ...] = get_args(Topic)
_PAGES = {  # A dozen commands each, at most.
    "evening": "new hand standings undo fix reenter join leave sheet end rematch rules",
    "game": "redo decline seats dealer swap note cancel count open settle screen",
    "results": "history leaderboard stats chart log export import",
    "group": "me players rename language lock unlock privacy forget help start",
    "club": "tables tournament season",
}
_ONE_GREETING = timedelta(hours=1)  # Telegram signals being added up to three times.

router = Router()


class Greeted(State, key="greeted", scope="group"):
    at: datetime


async def _topics_and_commands(context: Context, _: str) -> Sequence[str]:
    say = context.say
    return [*say("help-topics").split(), *(c.name_in(say.language) for c in context.commands)]


@router.command("help", suggest=_topics_and_commands, private=True)
async def parse_help(context: Context, text: str) -> Action:
    if not text:
        return ShowHelp()
    for topic in _TOPICS:  # Without its slash, "rules" is how to play, and not the command.
        if fold(text) in lexicon.words(f"arguments.help.{topic}"):
            return ShowHelp(topic)
    for command in context.commands:
        if command.is_called(fold(text).lstrip("/")):
            return ShowHelp(command=command.name)
    raise Refused("help-unknown")


@router.on(ShowHelp, touches="nothing")
async def show_help(context: Context, action: ShowHelp) -> Effects:
    say = context.say
    body: list[Block]
    match action.topic:
        case None if action.command:
            body = _explanation(say, Command(action.command))
        case None:
            body = [say("help-intro")]
            if _wants_replies(context):
                body.append(say("help-replies"))
        case "game":
            body = _how_to_play(say, await context.rules())
        case "typing" | "mistakes":
            body = [Bold(say(f"button-help-{action.topic}")), say(f"help-{action.topic}")]
        case "commands":
            return _commands(context, action.page)
    topics = [topic for topic in _TOPICS if topic != action.topic]
    others = [context.button(f"help-{topic}", ShowHelp(topic), "always") for topic in topics]
    return Menu(body, in_rows(others, 2))


def _commands(context: Context, page: str) -> Menu:
    say, names = context.say, _PAGES[page].split()
    lines = [f"/{Command(name).name_in(say.language)} – {say(f'command-{name}')}" for name in names]
    pages = [other for other in _PAGES if other != page]
    others = [context.button(f"commands-{p}", ShowHelp("commands", p), "always") for p in pages]
    body: list[Block] = [Bold(say(f"button-commands-{page}")), *lines, "", say("help-one-command")]
    return Menu(body, [*in_rows(others, 2), [context.button("help", ShowHelp(), "always")]])


def _explanation(say: Translator, command: Command) -> list[Block]:
    example = f"/{command.name_in(say.language)} {command.example(say)}".strip()
    takes = say("takes", command=command.name) if command.example(say) else ""
    return [Bold(say(f"command-{command.name}")), f"{takes} {say('example')} {example}".strip()]


@router.command("start")
async def parse_start(_context: Context, payload: str) -> Action:
    """Any text after it comes from a link that opened the chat, not from a person."""
    return Greet(added=payload == ADDED)


@router.on(Greet, touches="nothing")
async def greet(context: Context, action: Greet) -> Effects:
    now, last = context.table.now, context.state.get(Greeted)
    if action.added and (context.table.running or (last and now - last.at < _ONE_GREETING)):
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
    say = context.say
    if not context.private:
        return offer(say("answer-unknown")) if context.is_reply and is_for_the_bot(text) else None
    names = ("standings", "undo", "help") if context.table.latest else ("new", "help")
    basics = [(say(f"button-{name}"), context.command_line(name, "")) for name in names]
    key = "not-understood" if context.table.latest else "not-understood-no-game"
    return offer(say(key), *basics)
