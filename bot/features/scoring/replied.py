"""A reply acts on the game that its message is about, which may not be the table's latest."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bot.engine import Action, Context, Router, codec, offer
from bot.engine.actions import AboutGame
from bot.features.scoring import actions, reading, requests
from bot.storage import message_links
from core import Game

_KINDS: codec.Kinds = {AboutGame.wire: AboutGame, actions.Correction.wire: actions.Correction}

router = Router()


async def game_of(context: Context) -> int | None:
    """The id of the game that the replied-to message is about, unless it is the table's latest."""
    message = context.replied_to
    if not (message and (linked := await message_links.question_of(context.table, message))):
        return None
    with suppress(codec.Obsolete):  # The message asks something else.
        asked = codec.decode(codec.from_text(linked), _KINDS)
        assert isinstance(asked, AboutGame | actions.Correction)
        return None if asked.game == context.table.game_id else asked.game
    return None


@router.answer(AboutGame)
async def parse_reply(context: Context, about: AboutGame, answer: Sequence[str]) -> Action | None:
    """A repair is for that game. Scores in reply to its correction may be for the running one."""
    [text], say = answer, context.say
    if about.game == context.table.game_id or context.upload or not text:
        return None
    record = await context.table.group.record(about.game)
    if repair := await _repair(context, text, record.game, about):
        return repair
    number, change = about.hand, text
    # A list of hands is answered with a hand's number first, as in "2 Bruno 40".
    if not number and (numbered := re.fullmatch(r"([1-9]\d?):? ([^\W\d]\D*\d+)", text)):
        number, change = int(numbered[1]), numbered[2]
    if not (number and reading.is_attempt(context, change, record.game)):
        return None
    fix = context.command_line("fix", f"{say.game_option(record.number)}{number} {change}")
    choices = [(say("offer-correct-other", game=record.number, number=number), fix)]
    if context.table.running:
        choices.append((say("offer-running"), context.command_line("hand", text)))
    return offer(say("about-other-game", game=record.number), *choices)


async def _repair(context: Context, text: str, game: Game, about: AboutGame) -> Action | None:
    repair = reading.repair(context, text, game)
    if not repair or repair.as_next == "probably":
        return None
    if repair.kind in ("undo", "delete") and not repair.names_hand:
        return await requests.propose_undo(context)  # It takes back the message's own change.
    if about.hand and not repair.names_hand:
        repair = reading.repair(context, text, game, about.hand) or repair
    if repair.is_vague:
        return actions.ListHands(game=about.game)
    return actions.ProposeRepair(repair, about.game)
