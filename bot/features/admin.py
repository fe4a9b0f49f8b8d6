"""The group's language, and who may change its scores."""

from collections.abc import Sequence

from bot.engine import Action, Button, Context, Drop, Effects, Router, Save, Send, Show, Touch
from bot.engine.state import GroupLock, Language, Lock
from bot.i18n import LANGUAGES, Refused, lexicon, translator_for
from core.game.names import fold


class SetLanguage(Action, wire="language"):
    code: str


class SetLock(Action, wire="lock"):
    locked: bool
    everywhere: bool = False  # It is for all the group's chats, and its settings too.


router = Router()


async def _languages(_context: Context, _typed: str) -> Sequence[str]:
    return LANGUAGES


@router.command("language", suggest=_languages)
async def parse_language(context: Context, text: str) -> Action:
    if not text:
        buttons = [
            Button(translator_for(code)("language-name"), SetLanguage(code), "always")
            for code in LANGUAGES
        ]
        return Show(Send([context.say("language-which")], [buttons]))
    for code in LANGUAGES:
        names = [translator_for(language).name_of(code) for language in LANGUAGES]
        if fold(text) in map(fold, [code, *names, *lexicon.written("language.aliases", code)]):
            return SetLanguage(code)
    raise Refused("language-unknown", names=[context.say.name_of(code) for code in LANGUAGES])


async def _translating(context: Context, action: SetLanguage) -> Touch:
    say = context.say
    return Touch("settings", change=say("request-language", language=say.name_of(action.code)))


@router.on(SetLanguage, touches=_translating)
async def set_language(_: Context, action: SetLanguage) -> Effects:
    return [Save(Language(action.code)), Send([translator_for(action.code)("language-set")])]


@router.command("lock")
async def parse_lock(_: Context, text: str) -> Action:
    return SetLock(locked=True, everywhere=_says_all(text))


@router.command("unlock")
async def parse_unlock(_: Context, text: str) -> Action:
    _says_all(text)  # With the word or without, it lifts whichever lock holds here.
    return SetLock(locked=False)


async def _locking(context: Context, action: SetLock) -> Touch:
    if action.everywhere:
        return Touch("group", change=context.say("request-lock-all"))
    return Touch("lock", change=context.say("request-lock" if action.locked else "request-unlock"))


@router.on(SetLock, touches=_locking)
async def set_lock(context: Context, action: SetLock) -> Effects:
    if action.everywhere:
        return [Save(GroupLock()), Send([context.say("lock-all-on")])]
    if action.locked:
        return [Save(Lock()), Send([context.say("lock-on")])]
    return [Drop(Lock), Drop(GroupLock), Send([context.say("lock-off")])]


def _says_all(text: str) -> bool:
    if text and fold(text) not in lexicon.words("arguments.lock.all"):
        raise Refused("lock-usage", word=text[:32])
    return bool(text)
