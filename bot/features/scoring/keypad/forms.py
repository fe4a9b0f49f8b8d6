"""The form that takes several counts at once. Two people may fill one in for the same hand."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine import Action, Choice, Context, OpenForm, Send
from bot.features.scoring import actions
from bot.features.scoring.keypad.state import Keypad
from bot.i18n import Refused
from bot.parsing import read_score
from bot.render.hands import score_text
from core import Hand, Refusal
from core.game.hand import CLOSED

_FIELDS = 5


def open_form(keypad: Keypad, form: actions.CountsForm) -> OpenForm:
    """A form for the first few players who are missing. Nothing is saved until it comes back."""
    context, asked, number = keypad.context, keypad.missing[:_FIELDS], keypad.number
    form = replace(form, players=tuple(map(context.id_of, asked)), number=number)
    closer = keypad.hand.closer
    title = context.say("hand-closed" if closer else "hand-title", number=number, player=closer)
    return OpenForm(title, asked, form, context.say("form-hint"))


async def parse_counts(
    context: Context, form: actions.CountsForm, fields: Sequence[str]
) -> actions.SubmitCounts:
    scores = {}
    for player, text in zip(map(context.roster.name, form.players), fields, strict=False):
        try:
            if text.strip():
                scores[player] = read_score(text, context.game.rules)
        except Refusal as refusal:
            reason = context.say.refusal(refusal)
            raise Refused("form-refused", player=player, reason=reason) from None
    return actions.SubmitCounts(form, scores)


def submitted(context: Context, action: actions.SubmitCounts) -> Hand:
    """All that the form says, its closer included."""
    closer = context.roster.name(action.form.closer) if action.form.closer else None
    return Hand({closer: CLOSED, **action.scores}, closer) if closer else Hand(action.scores)


def disagreements(context: Context, first: Hand, second: Hand) -> list[str]:
    """The players to whom the two give different scores."""
    return [
        player
        for player, score in second.scores.items()
        if first.scores.get(player, score) != score
        and not first.scores[player].needs_count(context.game.rules)
    ]


def ask_which(
    context: Context, number: int, first: Hand, second: Hand, keep: Action, change: Action
) -> Send:
    say = context.say
    lines = [
        say(
            "form-disagreement",
            player=player,
            first=score_text(say, first.scores[player]),
            second=score_text(say, second.scores[player]),
        )
        for player in disagreements(context, first, second)
    ]
    choices = [Choice(say("button-keep-first"), keep), Choice(say("button-use-new"), change)]
    return Send([say("forms-disagree", number=number), *lines], [choices])
