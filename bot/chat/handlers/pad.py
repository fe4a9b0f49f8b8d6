"""The pad's keys and forms."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import draft, people
from bot.chat.entering import Entering, move_on
from bot.chat.messages import Button, Form, Reply
from bot.chat.turn import Turn
from bot.chat.views.keypad import tally
from bot.i18n import Refused
from bot.parsing import read_score
from core import Hand, Refusal, Score, moves
from core.errors import CountTooHigh
from core.hand import CLOSED, SAT_OUT, UNOPENED
from core.rules import MAX_COUNT

_SCORES = {"unopened": UNOPENED, "sat-out": SAT_OUT, "closed": CLOSED}
_FORM_FIELDS = 5
_MOST_KEYS = 60


async def tap(turn: Turn, text: str) -> Reply | None:
    serial, key, *rest = text.split()
    entering = Entering.current(turn)
    if not entering or int(serial) < entering.pad["opened"]:
        raise Refused("out-of-date")
    turn.replaces = True
    players = [people.player(turn, word, ()) for word in rest if word[0] == "#"]
    if turn.incoming.values:  # A form names its players, so it outlasts others' counts.
        return await _submit(entering, key, players)
    if int(serial) != entering.pad["serial"]:
        # The message may have missed an edit, so it is brought up to date.
        return replace(entering.shown(), toast=turn.say("pad-moved-on"))
    return await _press(entering, key, next(iter(players + rest), ""))


async def _press(entering: Entering, key: str, argument: str) -> Reply | None:
    turn, pad = entering.turn, entering.pad
    match key:
        case "reenter" | "decline":
            move = moves.reenter if key == "reenter" else moves.decline
            await turn.table.play(move(turn.game, argument))
            move_on(turn)
            return entering.shown() if turn.table.running else None
        case "closer" | "nobody" | "form":
            return await _close(entering, key, argument)
        case "set":
            return await entering.give(Score(int(argument)))
        case "unopened" | "sat-out" | "closed":
            return await entering.give(_SCORES[key])
        case "add" | "clear":
            return _add(entering, argument)
        case "done":
            total, arithmetic = tally(_keys(entering), turn.game.rules)
            if not _keys(entering) or total < 0:
                raise Refused("pad-nothing-counted")
            turn.sums = {entering.player: arithmetic}
            return await entering.give(Score(total))
        case "inhand" if entering.past:
            return await entering.enter(Hand(), in_hand=argument == "1")
        case "inhand":
            entering.hand = replace(entering.hand, in_hand=argument == "1")
            draft.keep(turn, entering.hand, draft.messages(turn))
        case "delete" if entering.past:
            await turn.table.play(moves.delete(turn.game, entering.past.number))
            del turn.pending["pad"]
            return None
        case "discard":
            draft.discard(turn)
            return Reply([turn.say("draft-discarded")], [[turn.button("next", "hand")]])
        case "player":
            entering.ask("low", argument)
        case "page" if argument in ("closer", "players"):
            entering.ask(argument)
        case "page":
            pad["page"] = argument
        case "opened":
            pad["unopened"] = False
        case "use-keys":
            pad["keys"] = True
    return entering.shown()


def _keys(entering: Entering) -> list[str]:
    return entering.pad["tallies"].setdefault(entering.turn.person.account, [])


def _add(entering: Entering, key: str) -> Reply:
    """Telegram counts edits against its flood limit, so there the sum goes in the toast."""
    turn, keys = entering.turn, _keys(entering)
    keys[:] = [*keys, key] if key else []
    total, arithmetic = tally(keys, turn.game.rules)
    if total > MAX_COUNT or len(keys) > _MOST_KEYS:
        raise CountTooHigh(MAX_COUNT)
    running = turn.say("pays", player=entering.player, sum=f"{arithmetic} = {total}".lstrip(" ="))
    return entering.shown(running) if turn.incoming.platform.forms else Reply(toast=running)


async def _close(entering: Entering, key: str, closer: str) -> Reply | None:
    """With forms, not even the closer is kept until the others' form comes back."""
    turn = entering.turn
    _settle_closer(entering, key, closer)
    asked = draft.missing(turn, entering.hand)[:_FORM_FIELDS]
    if not (asked and turn.incoming.platform.forms and (key == "form" or not entering.pad["keys"])):
        return await entering.enter(Hand())
    title = turn.say("hand-title", number=len(turn.game.hands) + 1)
    submit = Button(title, "pad", " ".join([*turn.sealed, *map(turn.token, asked)]), "hand")
    form = Form(submit, asked, turn.say("form-hint"))
    return Reply([turn.say("tap-again")], private=True, form=form)


def _settle_closer(entering: Entering, key: str, closer: str) -> None:
    if key != "form":
        hand = entering.hand
        scores = {p: score for p, score in hand.scores.items() if p not in hand.zeros}
        closed = {closer: CLOSED} if closer else {}
        entering.hand = Hand(scores | closed, closer or None, hand.in_hand and bool(closer))
        entering.pad["nobody_closed"] = not closer


async def _submit(entering: Entering, key: str, players: Sequence[str]) -> Reply | None:
    turn = entering.turn
    closer, asked = (players[0], players[1:]) if key == "closer" else ("", players)
    _settle_closer(entering, key, closer)
    scores = {}
    for player, value in zip(asked, turn.incoming.values, strict=False):
        try:
            if value.strip():
                scores[player] = read_score(value, turn.game.rules)
        except Refusal as refusal:
            raise Refused("form-refused", player=player, reason=turn.say.refusal(refusal)) from None
    return await entering.enter(draft.with_owed_counts(turn, entering.hand, Hand(scores)))
