"""A reply acts on the game that its message is about, which may not be the table's latest."""

from collections.abc import Sequence
from contextlib import suppress

from bot.engine import Action, Context, Router, codec, offer
from bot.engine.actions import AboutGame
from bot.features.scoring import actions, reading, requests

_KINDS: codec.Kinds = {AboutGame.wire: AboutGame, actions.Correction.wire: actions.Correction}

router = Router()


async def game_of(context: Context) -> int | None:
    """The id of the game that the replied-to message is about, unless it is the table's latest."""
    if not (context.replied_to and (linked := await context.store.question_of(context.replied_to))):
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
    if repair := requests.repair_of_other_game(context, text, record.game, about):
        return repair
    if not (about.hand and reading.is_attempt(context, text, record.game)):
        return None
    fix = context.command_line("fix", f"{say.game_option(record.number)}{about.hand} {text}")
    choices = [(say("offer-correct-other", game=record.number, number=about.hand), fix)]
    if context.table.running:
        choices.append((say("offer-running"), context.command_line("hand", text)))
    return offer(say("about-other-game", game=record.number), *choices)
