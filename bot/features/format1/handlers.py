"""Format 1 named an action by a word, and gave it one string. Each becomes today's action here.

In that string `#12` is a player's id. The stored questions and prompts get here by way of
`002_second.sql`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from bot.engine import Action, CommandLine, Context, PlayerId, Question, Router
from bot.engine.actions import PickChoice
from bot.engine.builtin import Dismiss
from bot.engine.messages import Person, Source
from bot.features.games import actions as games
from bot.features.history import actions as history
from bot.features.players import actions as players
from bot.features.privacy import actions as privacy
from bot.features.rules import actions as rules
from bot.features.scoring import actions as scoring
from bot.features.transfer import actions as transfer
from bot.parsing.options import only_options

router = Router()


@dataclass(frozen=True)
class OldButton(Question, wire="format1"):
    """A button, or a form."""

    name: str
    argument: str


@dataclass(frozen=True)
class OldReply(Question, wire="format1-reply"):
    """A message that is replied to, known by its first button."""

    name: str
    argument: str


@dataclass(frozen=True)
class OldPrompt(Question, wire="format1-prompt"):
    name: str
    argument: str


@dataclass(frozen=True)
class OldAnswer(Question, wire="format1-answer"):
    question: dict[str, Any]
    index: int | None  # None for its No button.


@router.answer(OldButton)
async def parse_button(
    context: Context, button: OldButton, fields: Sequence[str]
) -> Action | Question | None:
    words = button.argument.split()
    match button.name, *words:
        case "answer", serial, index:
            return PickChoice(int(serial), int(index))
        case "dismiss", serial, _:
            return PickChoice(int(serial), -1)
        case "pad", serial, *key:
            return _form(int(serial), key) if fields else _key(int(serial), key)
        case "lobby", serial, *key:
            return _lobby_key(int(serial), key)
        case ("guests",):
            return games.GuestNames()
        case ("join",):
            return players.GuestName() if fields else players.Join(None)
        case "pick", what:
            return {
                "join": players.AskWhoJoins(),
                "leave": players.AskWhoLeaves(),
                "guest": players.AskForGuest(),
            }[what]
        case name, player if player.startswith("#"):
            return _about_player(name, _id(player))
        case "undo", discards:
            return scoring.Undo(int(discards))
        case "fix", "from", last:
            return scoring.ListHands(int(last))
        case "game", game_id:
            return history.ShowGame(int(game_id))
        case "stats", "group":
            return history.ShowStats()
        case "choose", rule:
            return rules.ShowValues(rule)
        case "apply", option:
            return rules.ApplyRules(only_options(option))
    no_command: dict[str, Action] = {
        "new": games.OpenLobby(),
        "more": games.ShowMenu(),
        "stop": games.AskToEnd(),
        "record": scoring.RecordDraft(),
        "template": transfer.SendTemplate(),
    }
    return no_command.get(button.name) or context.command_line(button.name, button.argument)


@router.answer(OldReply)
async def parse_reply(context: Context, reply: OldReply, _: Sequence[str]) -> Question | None:
    """A pad's keys carry its serial, and its stored state says whom it asks about."""
    if reply.name == "template":
        return transfer.FileQuestion("")
    pad = context.state.table.get("pad")
    if reply.name != "pad" or not pad or not pad["player"]:
        return None
    serial, key = reply.argument.split()[:2]
    if key not in ("set", "add"):
        return None
    hands = context.game.hands
    number = next((hand.number for hand in hands if hand.index == pad["fixing"]), len(hands) + 1)
    return scoring.CountQuestion(pad["game"], number, pad["player"], int(serial) != pad["serial"])


@router.answer(OldPrompt)
async def parse_prompt(_context: Context, prompt: OldPrompt, _: Sequence[str]) -> Question:
    questions: dict[str, Question] = {"guests": games.GuestNames(), "join": players.GuestName()}
    return questions.get(prompt.name) or transfer.FileQuestion(prompt.argument)


@router.answer(OldAnswer)
async def parse_answer(context: Context, answer: OldAnswer, _: Sequence[str]) -> Action | None:
    question = answer.question
    name = question["action"]
    if answer.index is None:
        return transfer.DeclineImport() if name == "bring" else Dismiss()
    text = question["answers"][answer.index]
    match name:
        case "bring":
            return transfer.ConfirmImport(text)
        case "preview":
            return transfer.PreviewAgain(text)
        case "apply":
            return rules.ApplyRules(only_options(text))
        case "lobby":
            return games.StartFromLobby(int(text.split()[0]), confirmed=True)
        case "cancel":
            return games.VoidGame(int(text), confirmed=True)
        case "forget":
            return privacy.ForgetGroup(confirmed=True)
        case "end":
            return games.EndGame()
    sender = Person(*question["person"])
    mentions = {token: Person(*fields) for token, fields in question["mentions"].items()}
    source = Source(*question["source"]) if question["source"][0] else None
    if not question["confirms"]:
        return CommandLine(name, text, sender, mentions, source)
    command = next(command for command in context.commands if command.name == name)
    as_asked = replace(context, sender=sender, mentions=mentions, source=source)
    # What is left is /new, /rematch, /hand, /leave and /rules, whose actions all have this field.
    return cast(Action, replace(cast(Any, await command.parse(as_asked, text)), confirmed=True))


def _id(token: str) -> PlayerId:
    return PlayerId(int(token.removeprefix("#")))


def _about_player(name: str, player: PlayerId) -> Action:
    return {
        "reenter": players.AnswerOffer(player, reenters=True),
        "decline": players.AnswerOffer(player, reenters=False),
        "join": players.Join(player),
        "leave": players.Leave(player),
        "dealer": players.ChooseDealer(player),
        "me": players.LinkAccount(player),
        "closed": scoring.MarkClosed(player),
    }[name]


def _lobby_key(serial: int, key: list[str]) -> Action:
    match key:
        case ["seat", *player]:
            return games.TakeSeats(serial, (_id(player[0]) if player else None,))
        case ["unseat", token]:
            return games.LeaveSeat(serial, _id(token))
    return {
        "same": games.SamePlayers(serial),
        "guests": games.AskForGuests(serial),
        "start": games.StartFromLobby(serial),
    }[key[0]]


def _key(serial: int, key: list[str]) -> Action:
    match key:
        case ["reenter" | "decline" as answer, player]:
            return scoring.AnswerOffer(serial, _id(player), answer == "reenter")
        case ["closer", player]:
            return scoring.ChooseCloser(serial, _id(player))
        case ["player", player]:
            return scoring.ChoosePlayer(serial, _id(player))
        case ["set", count]:
            return scoring.GiveScore(serial, int(count))
        case ["add", term]:
            return scoring.AddToTally(serial, term)
        case ["inhand", on]:
            return scoring.SetInHand(serial, on == "1")
        case ["page", page]:
            return scoring.TurnPage(serial, scoring.Page(page))
    return {
        "nobody": scoring.ChooseCloser(serial, None),
        "unopened": scoring.GiveScore(serial, None, unopened=True),
        "sat-out": scoring.GiveScore(serial, None),
        "closed": scoring.GiveScore(serial, 0),
        "clear": scoring.AddToTally(serial, None),
        "done": scoring.FinishTally(serial),
        "opened": scoring.MarkOpened(serial),
        "use-keys": scoring.UseKeys(serial),
        "form": scoring.UseForm(serial),
        "delete": scoring.Discard(serial),
        "discard": scoring.Discard(serial),
    }[key[0]]


def _form(serial: int, key: list[str]) -> Question:
    """The key that opened the form, and then the players of its fields."""
    opened_by, ids = key[0], tuple(map(_id, key[1:]))
    if opened_by == "closer":
        return scoring.CountsForm(serial, ids[1:], sets_closer=True, closer=ids[0])
    return scoring.CountsForm(serial, ids, sets_closer=opened_by == "nobody")
