"""Scores Scala 40. It knows no chat platform and no human language.

async with Scorekeeper.open("scores.db") as keeper, keeper.table("kitchen") as table:
    await table.start(["Anna", "Bruno"])
    await table.play(moves.record(table.game, Hand.of({"Anna": 0, "Bruno": 25})))
"""

from core import errors, moves
from core.errors import Refusal
from core.game.doubts import Doubt, doubts
from core.game.hand import Hand, Score
from core.game.pairs import Pair
from core.game.rules import Rules
from core.game.state import Game
from core.records.record import Record
from core.scorekeeper import Scorekeeper
from core.store.errors import StoreError
from core.store.sql import TransactionClosed
from core.table import Table

__all__ = [
    "Doubt",
    "Game",
    "Hand",
    "Pair",
    "Record",
    "Refusal",
    "Rules",
    "Score",
    "Scorekeeper",
    "StoreError",
    "Table",
    "TransactionClosed",
    "doubts",
    "errors",
    "moves",
]
