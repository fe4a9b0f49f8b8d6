"""Finds what an input asks for, checks that the sender may, and runs it."""

from bot.chat.commands import ACTIONS, find_command
from bot.chat.entering import move_on
from bot.chat.handlers import hands, transfer
from bot.chat.memory import Prompt
from bot.chat.messages import Person, Reply, rows
from bot.chat.seals import unseal
from bot.chat.turn import Turn
from bot.i18n import Refused
from bot.parsing import Unclear

MAX_INPUT = 2000


async def dispatch(turn: Turn) -> Reply | None:
    incoming = turn.incoming
    text = incoming.text.strip()
    if max(map(len, [text, *incoming.values])) > MAX_INPUT:
        if not (incoming.command or incoming.private or incoming.tap):
            return None
        raise Refused("too-long", limit=MAX_INPUT)
    if incoming.tap:
        return await _tap(turn)
    command = find_command(incoming.command)
    if incoming.edited:
        is_hand = not incoming.command or command is ACTIONS["hand"]
        return await _run(turn, "edit", text) if is_hand else None
    prompt = _take_prompt(turn)
    if prompt and command is ACTIONS["cancel"] and not text:  # Telegram's usual way out.
        return Reply([turn.say("dismissed")])
    if command:
        return await _run(turn, command.name, text)
    if incoming.command:
        raise Refused("unknown-command", command=incoming.command[:32])
    if prompt and (prompt["action"] == "import") == bool(incoming.upload):
        return await _run(turn, prompt["action"], prompt["argument"] if incoming.upload else text)
    # These two prompts can be answered again: with a mended file, or with more guests.
    if incoming.upload:
        wanted = incoming.private or incoming.quoted == turn.say("prompt-import")
        return await _run(turn, "import", "") if wanted else None
    if incoming.quoted == turn.say("prompt-guests") and "lobby" in turn.pending:
        return await _run(turn, "guests", text)
    return await _run(turn, "hand", text) if hands.is_meant(turn, text) else None


def _take_prompt(turn: Turn) -> Prompt | None:
    """A prompt lasts until a reply to it, or its owner's next input of any kind."""
    prompt, incoming = turn.pending.get("prompt"), turn.incoming
    if prompt and (prompt["account"] == turn.person.account or prompt["text"] == incoming.quoted):
        return turn.pending.pop("prompt")
    return None


async def _tap(turn: Turn) -> Reply | None:
    opened = unseal(turn.incoming.tap, turn.table, turn.memory.secret)
    if opened is None:
        raise Refused("out-of-date")
    action, argument = opened
    _take_prompt(turn)
    if action in ("answer", "dismiss"):
        return await _answer(turn, argument, accepted=action == "answer")
    turn.sealed = argument.split()
    return await _run(turn, action, argument or " ".join(turn.incoming.values).strip())


async def _answer(turn: Turn, argument: str, *, accepted: bool) -> Reply | None:
    serial, choice = argument.split()
    question = turn.pending.get("questions", {}).pop(serial, None)
    if question is None:
        raise Refused("out-of-date")
    turn.replaces = True
    if not accepted:
        turn.require_key()
        if question["action"] == "bring":
            await transfer.drop_file(turn)
        return Reply([turn.say("dismissed")])
    turn.confirmed = question["confirms"]
    turn.source = question["source"][0], question["source"][1]
    turn.person = Person(*question["person"])
    turn.mentions = {token: Person(*fields) for token, fields in question["mentions"].items()}
    reply = await _run(turn, question["action"], question["answers"][int(choice)])
    if turn.later:  # After a crash the tap is handled again, and must still be in date.
        turn.pending["questions"][serial] = question
    return reply


async def _run(turn: Turn, name: str, text: str) -> Reply | None:
    action = ACTIONS[name]
    if action.changes:
        turn.require_key()
    try:
        reply = await action.handler(turn, text)
    except Unclear as unclear:
        if not action.rereads or not unclear.choices:
            raise
        buttons = turn.choices(name, unclear.choices)
        return Reply([turn.say.refusal(unclear)], rows(buttons, 2), private=True)
    if turn.table.news:
        turn.pending.pop("questions", None)  # They have lapsed, and hold what people typed.
        turn.pending.pop("prompt", None)
        turn.pending.pop("refused", None)
        if name != "pad":
            move_on(turn)
    return reply
