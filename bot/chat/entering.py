"""An open pad: what it asks next, and where an answer goes."""

from dataclasses import replace

from bot.chat import draft
from bot.chat.memory import Pad
from bot.chat.messages import Reply
from bot.chat.turn import Turn
from bot.chat.views.keypad import Keypad
from core import Hand, Score, moves
from core.game import ScoredHand
from core.hand import SAT_OUT


class Entering:
    def __init__(self, turn: Turn, pad: Pad) -> None:
        self.turn, self.pad = turn, pad
        self.past = next((h for h in turn.game.hands if h.index == pad["fixing"]), None)
        self.hand = self.past.hand if self.past else draft.load(turn)

    @classmethod
    def current(cls, turn: Turn) -> "Entering | None":
        pad = turn.pending.get("pad")
        return cls(turn, pad) if pad and pad["game"] == turn.table.game_id else None

    @classmethod
    def open(cls, turn: Turn, fixing: ScoredHand | None = None) -> "Entering":
        """A pad that is open for the same hand carries on where it is."""
        current = cls.current(turn)
        if current and current.past == fixing:
            return current
        turn.pending["pad"] = Pad(
            game=turn.table.game_id,
            fixing=fixing.index if fixing else None,
            opened=turn.memory.next_serial(),
            serial=0,
            page="",
            player=None,
            unopened=False,
            tallies={},
            nobody_closed=False,
            keys=False,
        )
        entering = cls(turn, turn.pending["pad"])
        entering.ask_next()
        return entering

    @property
    def player(self) -> str:
        """Whose points are being asked for, if anyone's."""
        return self.turn.roster.name(self.pad["player"]) if self.pad["player"] else ""

    def shown(self, running: str = "") -> Reply:
        game = self.turn.game
        number = self.past.number if self.past else len(game.hands) + 1
        players = self.past.totals if self.past else game.playing
        return Keypad(self.turn, self.pad, self.hand, number).reply(players, running)

    def ask(self, page: str, player: str = "") -> None:
        self.pad["serial"] = self.turn.memory.next_serial()
        self.pad["page"], self.pad["tallies"] = page, {}
        self.pad["player"] = self.turn.roster.id(player) if player else None
        unopened = self.hand.scores.get(player, SAT_OUT).unopened
        self.pad["unopened"] = unopened and isinstance(self.turn.game.rules.unopened, str)

    def ask_next(self) -> None:
        if self.past:
            self.ask("players")
        elif self.turn.game.offers:
            self.ask("offers")
        elif not self.hand.zeros and not self.pad["nobody_closed"]:
            self.ask("closer")
        elif missing := draft.missing(self.turn, self.hand):
            self.ask("low", missing[0])
        else:
            self.ask("players")

    async def give(self, score: Score) -> Reply | None:
        """Answers the pad's question."""
        if score.needs_count(self.turn.game.rules):
            self.pad["unopened"] = True
            return self.shown()
        if score.count and self.pad["unopened"]:
            score = replace(score, unopened=True)
        return await self.enter(Hand({self.player: score}))

    async def enter(self, part: Hand, in_hand: bool | None = None) -> Reply | None:
        """A past hand is corrected at once. The next one is recorded when it is whole."""
        turn = self.turn
        if self.past:
            await turn.table.play(moves.correct(turn.game, self.past.number, part, in_hand))
            del turn.pending["pad"]
            return None
        self.hand = self.hand.updated(part)
        moves.check_part(turn.game, self.hand)
        if not draft.missing(turn, self.hand):
            await draft.record(turn, self.hand, draft.messages(turn))
            return None
        draft.keep(turn, self.hand, draft.messages(turn))
        self.ask_next()
        return self.shown()


def move_on(turn: Turn) -> None:
    """After a change made some other way, whatever the pad was asking no longer holds."""
    entering = Entering.current(turn)
    if entering and entering.pad["fixing"] is None and turn.table.running:
        entering.ask_next()
    else:
        turn.pending.pop("pad", None)
