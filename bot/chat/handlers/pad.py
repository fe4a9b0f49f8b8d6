"""Entering or correcting a hand by taps."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import draft, people
from bot.chat.memory import Pad
from bot.chat.messages import Button, Form, Reply
from bot.chat.reading import read_score
from bot.chat.turn import Turn
from bot.chat.views.keypad import Keypad, tally
from bot.words import Refused
from core import Hand, Refusal, Score, moves
from core.errors import CountTooHigh
from core.game import ScoredHand
from core.hand import CLOSED, SAT_OUT, UNOPENED
from core.rules import MAX_COUNT

_FORM_FIELDS = 5
_MOST_KEYS = 60


def show(turn: Turn, fixing: ScoredHand | None = None) -> Reply:
    """Opens the pad. One that is open for the same hand carries on where it is."""
    index = fixing.index if fixing else None
    pad = turn.pending.get("pad")
    if not pad or (pad["game"], pad["fixing"]) != (turn.table.game_id, index):
        pad = turn.pending["pad"] = Pad(
            game=turn.table.game_id,
            fixing=index,
            opened=turn.memory.next_serial(),
            serial=0,
            page="",
            player=None,
            tallies={},
            nobody_closed=False,
            keys=False,
        )
        _Entering(turn, pad).ask_next()
    return _Entering(turn, pad).shown()


def move_on(turn: Turn) -> None:
    """After a change made some other way, whatever the pad was asking no longer holds."""
    pad = turn.pending.get("pad")
    if pad and pad["fixing"] is None and pad["game"] == turn.table.game_id and turn.table.running:
        _Entering(turn, pad).ask_next()
    else:
        turn.pending.pop("pad", None)


def asked_about(turn: Turn) -> str | None:
    """The player whose points the pad has just asked for, if this input answers the pad."""
    pad, incoming = turn.pending.get("pad"), turn.incoming
    if not pad or not pad["player"] or pad["fixing"] is not None or incoming.command:
        return None
    player = turn.roster.name(pad["player"])
    answers = incoming.private or turn.say("pad-points", player=player) in incoming.quoted
    return player if answers and not incoming.edited else None


async def tap(turn: Turn, text: str) -> Reply | None:
    serial, key, *rest = text.split()
    pad = turn.pending.get("pad")
    if not pad or pad["game"] != turn.table.game_id or int(serial) < pad["opened"]:
        raise Refused("out-of-date")
    turn.replaces = True
    entering = _Entering(turn, pad)
    if int(serial) != pad["serial"]:
        # The message may have missed an edit, so it is brought up to date.
        return replace(entering.shown(), toast=turn.say("pad-moved-on"))
    return await entering.press(key, rest[0] if rest else "")


class _Entering:
    def __init__(self, turn: Turn, pad: Pad) -> None:
        self.turn, self.pad = turn, pad
        self.past = next((h for h in turn.game.hands if h.index == pad["fixing"]), None)
        self.hand = self.past.hand if self.past else draft.load(turn)

    @property
    def player(self) -> str:
        return self.turn.roster.name(self.pad["player"] or 0)

    @property
    def keys(self) -> list[str]:
        return self.pad["tallies"].setdefault(self.turn.person.account, [])

    def shown(self, running: str = "") -> Reply:
        game = self.turn.game
        number = self.past.number if self.past else len(game.hands) + 1
        players = self.past.totals if self.past else game.playing
        return Keypad(self.turn, self.pad, self.hand, number).reply(players, running)

    def ask(self, page: str, player: str | None = None) -> None:
        self.pad["serial"] = self.turn.memory.next_serial()
        self.pad["page"], self.pad["tallies"] = page, {}
        self.pad["player"] = self.turn.roster.id(player) if player else None

    def ask_next(self) -> None:
        missing = [] if self.past else draft.missing(self.turn, self.hand)
        if not self.past and self.turn.game.offers:
            self.ask("offers")
        elif not self.past and not self.hand.zeros and not self.pad["nobody_closed"]:
            self.ask("closer")
        elif missing:
            self.ask("low", missing[0])
        else:
            self.ask("players")

    async def press(self, key: str, argument: str) -> Reply | None:
        turn = self.turn
        named = people.player(turn, argument, ()) if argument[:1] == "#" else ""
        match key:
            case "reenter" | "decline":
                move = moves.reenter if key == "reenter" else moves.decline
                await turn.table.play(move(turn.game, named))
                move_on(turn)
                return self.shown() if turn.table.running else None
            case "closer" | "nobody" | "form":
                return await self.close(key, named)
            case "set":
                return await self.count(int(argument))
            case "unopened" | "sat-out" | "closed":
                score = {"unopened": UNOPENED, "sat-out": SAT_OUT, "closed": CLOSED}[key]
                return await self.enter(Hand({self.player: score}))
            case "add" | "clear":
                return self.add(argument)
            case "done":
                total, arithmetic = tally(self.keys, turn.game.rules)
                if not self.keys or total < 0:
                    raise Refused("pad-nothing-counted")
                turn.sums = {self.player: arithmetic}
                return await self.count(total)
            case "inhand" if self.past:
                await self.correct(Hand(), in_hand=argument == "1")
                return None
            case "inhand":
                self.hand = replace(self.hand, in_hand=argument == "1")
                draft.keep(turn, self.hand, draft.messages(turn))
            case "delete" if self.past:
                await turn.table.play(moves.delete(turn.game, self.past.number))
                del turn.pending["pad"]
                return None
            case "discard":
                draft.discard(turn)
                return Reply([turn.say("draft-discarded")], [[turn.button("next", "hand")]])
            case "player":
                self.ask("low", named)
            case "page" if argument in ("closer", "players"):
                self.ask(argument)
            case "page":
                self.pad["page"] = argument
            case "use-keys":
                self.pad["keys"] = True
        return self.shown()

    def add(self, key: str) -> Reply:
        """Telegram counts edits against its flood limit, so there the sum goes in the toast."""
        turn = self.turn
        self.keys[:] = [*self.keys, key] if key else []
        total, arithmetic = tally(self.keys, turn.game.rules)
        if total > MAX_COUNT or len(self.keys) > _MOST_KEYS:
            raise CountTooHigh(MAX_COUNT)
        running = turn.say("pays", player=self.player, sum=f"{arithmetic} = {total}".lstrip(" ="))
        return self.shown(running) if turn.incoming.platform.forms else Reply(toast=running)

    async def count(self, count: int) -> Reply | None:
        old = self.hand.scores.get(self.player, SAT_OUT)
        return await self.enter(
            Hand({self.player: Score(count, old.needs_count(self.turn.game.rules))})
        )

    async def close(self, key: str, closer: str) -> Reply | None:
        """Settles who closed. With forms, nothing is kept until the others' form comes back."""
        turn, values = self.turn, self.turn.incoming.values
        if key != "form":
            scores = {p: s for p, s in self.hand.scores.items() if p not in self.hand.zeros}
            self.hand = Hand(scores | ({closer: CLOSED} if closer else {}), None, self.hand.in_hand)
        if key == "nobody":
            self.hand = replace(self.hand, in_hand=False)
        asked = draft.missing(turn, self.hand)[:_FORM_FIELDS]
        wants_form = turn.incoming.platform.forms and (key == "form" or not self.pad["keys"])
        if wants_form and asked and not values:
            return self.form(asked)
        self.pad["nobody_closed"] |= key == "nobody"
        return await self.enter(Hand(self.filled(asked, values)))

    def form(self, players: Sequence[str]) -> Reply:
        say = self.turn.say
        title = say("hand-title", number=len(self.turn.game.hands) + 1)
        submit = Button(title, "pad", " ".join(self.turn.sealed), "hand")
        return Reply([say("tap-again")], private=True, form=Form(submit, players, say("form-hint")))

    def filled(self, players: Sequence[str], values: Sequence[str]) -> dict[str, Score]:
        scores, rules = {}, self.turn.game.rules
        for player, value in zip(players, values, strict=False):
            if value.strip():
                try:
                    score = read_score(value, rules)
                except Refusal as refusal:
                    reason = self.turn.say.refusal(refusal)
                    raise Refused("form-refused", player=player, reason=reason) from None
                owed = player in self.hand.scores and score.count  # Unopened, and now counted.
                scores[player] = replace(score, unopened=True) if owed else score
        return scores

    async def enter(self, part: Hand) -> Reply | None:
        turn = self.turn
        uncounted = [p for p, score in part.scores.items() if score.needs_count(turn.game.rules)]
        if self.past and uncounted:
            raise Refused("fix-needs-count", number=self.past.number, player=uncounted[0])
        if self.past:
            await self.correct(part)
            return None
        self.hand = self.hand.updated(part)
        moves.check_part(turn.game, self.hand)
        if not draft.missing(turn, self.hand):
            await draft.record(turn, self.hand, draft.messages(turn))
            return None
        draft.keep(turn, self.hand, draft.messages(turn))
        if uncounted:
            self.ask("low", uncounted[0])
        else:
            self.ask_next()
        return self.shown()

    async def correct(self, part: Hand, in_hand: bool | None = None) -> None:
        assert self.past
        await self.turn.table.play(moves.correct(self.turn.game, self.past.number, part, in_hand))
        del self.turn.pending["pad"]
