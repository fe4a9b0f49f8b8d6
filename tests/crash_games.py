"""Games for the crash test: what is typed and what must come of it, without the product's code."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass, field

LIMIT = 101
# No name comes twice in a chat, so a line of news can belong to only one game.
NAMES = ["".join(p) for p in itertools.product("BFGKMPVZ", "aiou", "lmnv", "aiou", "kxz")]
_MOST_INPUTS = 600  # At one table, so that a chat's three do not run out of names.


@dataclass
class Game:
    """`table` is how an input names its table, if it needs to. Amounts are in hundredths."""

    totals: dict[str, int]
    table: str
    stake: int
    rebuy: int
    inputs: list[str] = field(default_factory=list)
    hands: list[dict[str, int]] = field(default_factory=list)
    news: list[str] = field(default_factory=list)
    returned: set[str] = field(default_factory=set)
    winner: str = ""

    def __post_init__(self):
        prices = f" stake={self.stake / 100:.2f} rebuy={self.rebuy / 100:.2f}" if self.stake else ""
        self.inputs.append(f"/new {' '.join(self.totals)}{prices}{self.table}")

    @property
    def balances(self) -> dict[str, int]:
        """Of a game that has been won."""
        paid = {name: self.stake + self.rebuy * (name in self.returned) for name in self.totals}
        pot = sum(paid.values())
        return {name: pot * (name == self.winner) - amount for name, amount in paid.items()}

    def play_hand(self, dice: random.Random) -> None:
        playing = self._playing()
        hand = {name: dice.randint(2, 45) for name in playing} | {dice.choice(playing): 0}
        totals = {name: self.totals[name] + points for name, points in hand.items()}
        out = {name: f"{name} is out with {n}." for name, n in totals.items() if n >= LIMIT}
        if any(line in self.news for line in out.values()):
            return  # A repeated line would hide a lost one.
        board = [{name: self.totals[name] for name in playing}, *self.hands[-1:]]
        if hand in board:
            return  # It would be asked about, as a copy of the totals or of the hand before.
        if dice.random() < 0.5:  # The names alone must find the table.
            self.inputs.append("/hand " + " ".join(f"{name} {n}" for name, n in hand.items()))
        else:
            self.inputs.append("/hand " + " ".join(map(str, hand.values())) + self.table)
        self.hands.append(hand)
        self.totals |= totals
        self.news += out.values()
        left = self._playing()
        if len(left) == 1:
            self._win(*left)
            return
        for name in [name for name in out if name not in self.returned]:
            if dice.random() < 0.7:
                self.returned.add(name)
                self.totals[name] = max(self.totals[other] for other in left)
                self.inputs.append(f"/reenter {name}")
            else:
                self.inputs.append(f"/decline {name}")

    def _playing(self) -> list[str]:
        return [name for name, total in self.totals.items() if total < LIMIT]

    def _win(self, winner: str) -> None:
        self.winner = winner
        self.news.append(f"{winner} wins with {self.totals[winner]}!")
        for name, balance in self.balances.items():
            if balance < 0:
                self.news.append(f"{name} pays {winner} €{-balance / 100:.2f}.")


def evening(dice: random.Random, names: Iterator[str], inputs: int, table: str, pot: bool):
    """One table's games, back to back. The last is left running, so that it needs its board."""

    def start() -> Game:
        totals = dict.fromkeys(itertools.islice(names, dice.randint(3, 5)), 0)
        prices = (dice.choice([50, 200]), dice.choice([25, 150, 300])) if pot else (0, 0)
        return Game(totals, table, *prices)

    games: list[Game] = []
    while not games or sum(len(game.inputs) for game in games) < min(inputs, _MOST_INPUTS):
        games.append(game := start())
        while not game.winner:
            game.play_hand(dice)
    last = start()
    last.play_hand(dice)
    last.play_hand(dice)
    return [*games, last]
