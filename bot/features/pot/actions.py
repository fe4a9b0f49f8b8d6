from dataclasses import dataclass

from bot.engine import Action
from core.club.periods import Period


@dataclass(frozen=True)
class Settle(Action, wire="settle", needs=[]):
    period: Period = "today"
    page: int = 0
