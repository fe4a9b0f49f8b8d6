"""Asking who an unknown name is, and remembering the answer for the group."""

from bot.engine import Action, Choice, Context, Effects, Router, Send, in_rows
from bot.features.scoring import actions
from bot.parsing.understanding import Proposal, Reading
from bot.render.blocks import Block

router = Router()


def question(context: Context, proposal: Proposal) -> Action:
    """Ask about the unknown names of a proposal. Each answer enters its reading."""

    def answer(reading: Reading) -> actions.EnterScores:
        guessed = tuple((word, context.id_of(p)) for word, p in reading.nicknames.items())
        return actions.EnterScores(reading.typed, context.source, nicknames=guessed)

    answers = tuple((reading.label, answer(reading)) for reading in proposal.readings)
    return actions.AskWhoIs(context.say.refusal(proposal), answers)


@router.on(actions.AskWhoIs, touches="table")
async def ask_who_is(_: Context, action: actions.AskWhoIs) -> Effects:
    choices = [Choice(label, answer) for label, answer in action.answers]
    return Send([action.question], in_rows(choices, 3), private=True)


async def learn(context: Context, action: actions.EnterScores) -> list[Block]:
    """Remember the names that were asked about, and say so. Another player's name stays theirs."""
    lines: list[Block] = []
    for word, player_id in action.nicknames:
        if not context.roster.match(word):
            player = context.roster.name(player_id)
            await context.roster.set_nickname(word, player)
            lines.append(context.say("nickname-learned", nickname=word, player=player))
    return lines
