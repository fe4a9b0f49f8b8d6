from bot.engine import (
    Action,
    Button,
    Confirm,
    Context,
    Drop,
    EraseGroup,
    Outcome,
    Router,
    Save,
    Send,
)
from bot.engine.state import Language, Lock
from bot.features.admin.actions import AskLanguage, ForgetGroup, SetLanguage, SetLock
from bot.i18n import LANGUAGES, Refused, translator_for
from core.names import fold

_LANGUAGE_NAMES = {"en": ("en", "english", "inglese"), "it": ("it", "italian", "italiano", "ita")}

router = Router()


@router.command("language", it="lingua")
async def parse_language(_: Context, text: str) -> Action:
    if not text:
        return AskLanguage()
    for code, names in _LANGUAGE_NAMES.items():
        if fold(text) in names:
            return SetLanguage(code)
    raise Refused("language-unknown")


@router.on(AskLanguage)
async def ask_language(context: Context, _: AskLanguage) -> Outcome:
    buttons = [
        Button(translator_for(code)("language-name"), SetLanguage(code), "always")
        for code in LANGUAGES
    ]
    return Send([context.say("language-which")], [buttons])


@router.on(SetLanguage)
async def set_language(_: Context, action: SetLanguage) -> Outcome:
    return [Save(Language(action.code)), Send([translator_for(action.code)("language-set")])]


router.bare_command("lock", SetLock(locked=True), it="blocca")
router.bare_command("unlock", SetLock(locked=False), it="sblocca")


@router.on(SetLock)
async def set_lock(context: Context, action: SetLock) -> Outcome:
    if action.locked:
        return [Save(Lock()), Send([context.say("lock-on")])]
    return [Drop(Lock), Send([context.say("lock-off")])]


router.bare_command("forget", ForgetGroup(), it="cancella_dati")


@router.on(ForgetGroup)
async def forget_group(context: Context, action: ForgetGroup) -> Outcome:
    say = context.say
    if not action.confirmed:
        return Confirm([say("confirm-forget")], say("button-forget"), ForgetGroup(confirmed=True))
    return [EraseGroup(), Send([say("forgotten")])]
