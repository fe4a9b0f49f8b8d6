"""A count typed in answer to the keypad."""

from collections.abc import Sequence

from bot.engine import Action, Choice, Context, Effects, Router, Send, in_rows
from bot.features.scoring import actions, draft
from bot.features.scoring.keypad.state import Keypad
from bot.i18n import Refused
from bot.parsing import Typed, bare_score
from core import Hand, Pair

router = Router()


@router.text
async def parse_in_private(context: Context, text: str) -> Action | None:
    """In a private chat, a bare count answers the keypad without being a reply."""
    keypad = Keypad.current(context) if context.private else None
    if keypad and keypad.player and (score := bare_score(text, context.game.rules)):
        return actions.GiveScore(keypad.state.serial, score.count, score.unopened, score.cards)
    return None


@router.answer(actions.CountQuestion)
async def parse_count(
    context: Context, asked: actions.CountQuestion, answer: Sequence[str]
) -> Action | None:
    """The count goes to the player asked about only if nobody else could be meant."""
    [text], table = answer, context.table
    if not table.latest or not (score := bare_score(text, context.game.rules)):
        return None
    if asked.game != table.game_id:
        raise Refused("question-expired")
    keypad, next_hand = Keypad.current(context), len(context.game.hands) + 1
    candidates = [(asked.number, context.roster.name(asked.player))]
    asking = (keypad.number, keypad.player) if keypad and keypad.player else None
    if asking:
        candidates.append(asking)
    if asking != candidates[0]:
        may_be_mine = table.running and context.seat in context.game.playing
    else:
        may_be_mine = bool(keypad and not keypad.past and _owes_a_count(keypad))
    if context.seat and may_be_mine and not context.private:
        candidates.append((next_hand, context.seat))
    if keypad and set(candidates) == {asking}:
        return actions.GiveScore(keypad.state.serial, score.count, score.unopened, score.cards)
    return actions.AskWhose(text, score, tuple(dict.fromkeys(candidates)), context.source)


def _owes_a_count(keypad: Keypad) -> bool:
    """Whether the sender's seat has no score yet, or is a pair's whose count someone else gave."""
    context, seat = keypad.context, keypad.context.seat
    if isinstance(seat, Pair) and (score := keypad.hand.scores.get(seat)) and score.count:
        return draft.authors(context).get(seat) != context.table.author.name
    return seat in keypad.missing


@router.on(actions.AskWhose, touches="table")
async def ask_whose(context: Context, action: actions.AskWhose) -> Effects:
    def choice(number: int, player: str) -> Choice:
        label, me = f"{player} {action.text}", context.me
        is_own_pair = player == context.seat and player != me
        partners = {player: me} if me and is_own_pair else {}
        typed = Typed(Hand({player: action.score}), None, {}, partners)
        if number > len(context.game.hands):
            return Choice(label, actions.EnterScores(typed, action.source))
        title = context.say("hand-title", number=number)
        return Choice(f"{title}: {label}", actions.CorrectHand(number, typed))

    choices = [choice(number, player) for number, player in action.candidates]
    return Send([context.say("whose-score")], in_rows(choices, 2), private=True)
