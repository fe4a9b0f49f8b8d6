from dataclasses import dataclass

from bot.engine import Action
from bot.engine.permissions import admin_only, can_edit, group_unlocked, starter_only


@dataclass(frozen=True)
class AskLanguage(Action, wire="which-language", needs=[can_edit]): ...


@dataclass(frozen=True)
class SetLanguage(Action, wire="language", needs=[can_edit, group_unlocked]):
    code: str


@dataclass(frozen=True)
class SetLock(Action, wire="lock", needs=[can_edit, starter_only, group_unlocked]):
    locked: bool


@dataclass(frozen=True)
class LockAll(Action, wire="lock-all", needs=[admin_only]): ...
