"""The group's language, and who may change its scores."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine import (
    Action,
    Button,
    Context,
    Drop,
    Effects,
    Router,
    Save,
    Send,
)
from bot.engine.state import GroupLock, Language, Lock
from bot.i18n import LANGUAGES, Refused, lexicon, translator_for
from core.game.names import fold


@dataclass(frozen=True)
class AskLanguage(Action, wire="which-language"): ...


@dataclass(frozen=True)
class SetLanguage(Action, wire="language"):
    code: str


@dataclass(frozen=True)
class SetLock(Action, wire="lock"):
    locked: bool


@dataclass(frozen=True)
class LockAll(Action, wire="lock-all"): ...


router = Router()


async def _languages(_context: Context, _typed: str) -> Sequence[str]:
    return LANGUAGES


@router.command("language", suggest=_languages)
async def parse_language(context: Context, text: str) -> Action:
    if not text:
        return AskLanguage()
    for code in LANGUAGES:
        names = [translator_for(language).name_of(code) for language in LANGUAGES]
        if fold(text) in map(fold, [code, *names, *lexicon.written("language.aliases", code)]):
            return SetLanguage(code)
    raise Refused("language-unknown", names=[context.say.name_of(code) for code in LANGUAGES])


@router.on(AskLanguage, touches="table")
async def ask_language(context: Context, _: AskLanguage) -> Effects:
    buttons = [
        Button(translator_for(code)("language-name"), SetLanguage(code), "always")
        for code in LANGUAGES
    ]
    return Send([context.say("language-which")], [buttons])


@router.on(SetLanguage, touches="settings")
async def set_language(_: Context, action: SetLanguage) -> Effects:
    return [Save(Language(action.code)), Send([translator_for(action.code)("language-set")])]


@router.command("lock")
async def parse_lock(_: Context, text: str) -> Action:
    return LockAll() if _says_all(text) else SetLock(locked=True)


@router.command("unlock")
async def parse_unlock(_: Context, text: str) -> Action:
    _says_all(text)  # With the word or without, it lifts whichever lock holds here.
    return SetLock(locked=False)


@router.on(SetLock, touches="lock")
async def set_lock(context: Context, action: SetLock) -> Effects:
    if action.locked:
        return [Save(Lock()), Send([context.say("lock-on")])]
    return [Drop(Lock), Drop(GroupLock), Send([context.say("lock-off")])]


@router.on(LockAll, touches="group")
async def lock_all(context: Context, _: LockAll) -> Effects:
    return [Save(GroupLock()), Send([context.say("lock-all-on")])]


def _says_all(text: str) -> bool:
    if text and fold(text) not in lexicon.words("arguments.lock.all"):
        raise Refused("lock-usage", word=text[:32])
    return bool(text)
