"""The greeting, the help and the referee."""

from bot.chat import referee
from bot.chat.handlers.house import in_force
from bot.chat.messages import Block, Bold, Reply, rows
from bot.chat.turn import Turn
from bot.chat.views.house_rules import all_rules, rule
from bot.i18n import Refused
from core import Rules
from core.names import fold

_TOPICS = {
    "game": ("game", "play", "how", "gioco", "giocare", "come", "rules", "regole"),
    "typing": ("typing", "hands", "scores", "scrivere", "mani"),
    "commands": ("commands", "comandi"),
}


async def start(turn: Turn, _: str) -> Reply:
    other = "it" if turn.memory.language == "en" else "en"
    buttons = [
        [turn.button("new", "new", lasts="always")],
        [
            turn.button("help", "help", lasts="always"),
            turn.button("other-language", "language", other, "always"),
        ],
    ]
    return Reply([turn.say("greeting")], buttons)


async def manual(turn: Turn, text: str) -> Reply:
    from bot.chat.commands import COMMANDS, find_command  # That table lists this handler too.

    say = turn.say
    word = fold(text).lstrip("/")
    topic = next((topic for topic, words in _TOPICS.items() if word in words), None)
    command = find_command(word)
    body: list[Block]
    if topic == "game":
        body = _how_to_play(turn, await in_force(turn))
    elif topic == "typing":
        body = [Bold(say("button-help-typing")), say("help-typing")]
    elif command:
        name = command.name_in(say.language)
        body = [f"/{name} {say(f'usage-{command.name}')}".strip(), say(f"command-{command.name}")]
    elif topic or not text:
        body = [say("help-intro"), ""] if not text else []
        body += [f"/{c.name_in(say.language)} – {say(f'command-{c.name}')}" for c in COMMANDS]
    else:
        raise Refused("help-unknown")
    others = [turn.button(f"help-{t}", "help", t, "always") for t in _TOPICS if t != topic]
    return Reply(body, rows(others if text else others[:2], 2))


def _how_to_play(turn: Turn, rules: Rules) -> list[Block]:
    say = turn.say
    facts = {key: rules.option(key) for key in ("opening", "minrun", "twins", "joker", "ace")}
    jokers = rule(say, "meldjokers", rules.option("meldjokers"))
    return [
        Bold(say("button-help-game")),
        say("help-game", jokers=jokers, **facts),
        "",
        Bold(say("rules-title")),
        *all_rules(say, rules),
    ]


async def count(turn: Turn, text: str) -> Reply:
    return Reply([*referee.count_cards(text, await in_force(turn), turn.say)])


async def check_opening(turn: Turn, text: str) -> Reply:
    return Reply([*referee.check_melds(text, await in_force(turn), turn.say)], private=True)
