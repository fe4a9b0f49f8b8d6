from dataclasses import dataclass

from bot.engine import Action
from core.game.cards import Card


@dataclass(frozen=True)
class CountCards(Action, wire="count-cards", needs=[]):
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class CheckMelds(Action, wire="melds", needs=[]):
    groups: tuple[tuple[Card, ...], ...]  # As the commas parted them.
