from dataclasses import dataclass

from bot.engine import Action
from bot.engine.permissions import admin_only, can_edit, starter_only


@dataclass(frozen=True)
class AskLanguage(Action, wire="which-language", needs=[can_edit]): ...


@dataclass(frozen=True)
class SetLanguage(Action, wire="language", needs=[can_edit]):
    code: str


@dataclass(frozen=True)
class SetLock(Action, wire="lock", needs=[can_edit, starter_only]):
    locked: bool


@dataclass(frozen=True)
class ForgetGroup(Action, wire="forget", needs=[admin_only]):
    confirmed: bool = False
