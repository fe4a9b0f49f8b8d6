"""Showing a guess at the next hand, and remembering the names that it was right about."""

from dataclasses import dataclass

from bot.engine import Action, Choice, Context, Effects, Router, Send, in_rows
from bot.engine.builtin import Dismiss
from bot.features.scoring import actions, reading
from bot.i18n import lexicon
from bot.parsing.guess import Guess, Proposal
from bot.render.blocks import Block
from core.game.names import fold

router = Router()


@dataclass(frozen=True)
class Propose(Action, wire="propose"):
    """Ask whether a guess is right."""

    lines: tuple[str, ...]
    answers: tuple[tuple[str, actions.EnterScores], ...]  # Each with its label, likeliest first.


def question(context: Context, proposal: Proposal) -> Action:
    """Describe the likeliest guess. Each button enters one, as the grammar reads it spelt out."""
    setting = reading.setting(context, context.game.playing)

    def answer(guess: Guess) -> actions.EnterScores:
        names = tuple((word, context.id_of(p)) for word, p in guess.nicknames.items())
        return actions.EnterScores(setting.read(str(guess)), context.source, nicknames=names)

    labels = (label for label, _ in proposal.choices)
    answers = tuple(zip(labels, map(answer, proposal.guesses), strict=False))
    return Propose(tuple(_lines(context, proposal.guesses[0])), answers)


def _lines(context: Context, guess: Guess) -> list[str]:
    say, game = context.say, context.game
    is_whole = guess.scores.keys() >= set(game.playing)
    lines = [say("proposal" if is_whole else "proposal-part", number=len(game.hands) + 1)]
    lines.append(guess.label)
    if is_whole:
        points = guess.points(game.rules).items()
        totals = (f"{p} {game.totals[p] + n}" + (f" ({n:+})" if n else "") for p, n in points)
        lines.append(say("proposal-totals", totals=" · ".join(totals)))
    if guess.skipped:
        lines.append(say("proposal-skipped", words=" … ".join(guess.skipped)))
    if names := list(guess.nicknames):
        lines.append(say("proposal-who-is", names=names, count=len(names)))
    return lines


@router.on(Propose, touches="table")
async def propose(context: Context, action: Propose) -> Effects:
    choices = [Choice(label, answer) for label, answer in action.answers]
    no = Choice(context.say("button-no"), Dismiss())
    return Send(action.lines, in_rows([*choices, no], 2), private=True, role="question")


async def learn(context: Context, action: actions.EnterScores) -> list[Block]:
    """Remember the names that were asked about, and say so. Another player's name stays theirs."""
    lines: list[Block] = []
    for word, player_id in action.nicknames:
        roster, player = context.roster, context.roster.name(player_id)
        if fold(word) in lexicon.words("names.kin"):
            await roster.teach(word, context.sender.account, player)
            lines.append(context.say("kin-learned", nickname=word, player=player))
        elif not roster.match(word):
            await roster.set_nickname(word, player)
            lines.append(context.say("nickname-learned", nickname=word, player=player))
    return lines
