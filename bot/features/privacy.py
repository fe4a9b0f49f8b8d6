"""What is stored about people, and erasing it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.engine import (
    Action,
    Confirm,
    Context,
    Effects,
    EraseGroup,
    ErasePerson,
    PlayerId,
    Router,
    Send,
    Touch,
    people,
)
from bot.engine.messages import Person
from bot.engine.suggestions import recent_players
from bot.i18n import Refused, lexicon
from bot.render.blocks import Block, Bold
from core.game.names import fold


@dataclass(frozen=True)
class ShowPrivacy(Action, wire="privacy"): ...


@dataclass(frozen=True)
class Unlink(Action, wire="unlink"):
    """Untie the sender's account from their player."""


@dataclass(frozen=True)
class ForgetMe(Action, wire="forget-me"):
    """Erase an account and its player. No lock stands in the way of this."""

    person: Person | None = None  # Set once they have been asked.


@dataclass(frozen=True)
class ForgetPerson(Action, wire="forget-person"):
    player: PlayerId | None
    accounts: tuple[str, ...] = ()  # Of someone who was mentioned.
    confirmed: bool = False


@dataclass(frozen=True)
class ForgetGroup(Action, wire="forget"):
    confirmed: bool = False


@dataclass(frozen=True)
class Keep(Action, wire="keep"):
    """Say no to being erased."""


_router = Router()


def router(policy_url: str) -> Router:
    """The feature's declarations. `policy_url` is the host's own policy, if there is one."""
    with_policy = Router(_router)
    with_policy.bare_command("privacy", ShowPrivacy())

    @with_policy.on(ShowPrivacy, touches="nothing")
    async def show_privacy(context: Context, _: ShowPrivacy) -> Effects:
        say = context.say
        body: list[Block] = [Bold(say("privacy-title")), say("privacy")]
        if policy_url:
            body.append(say("privacy-policy", url=policy_url))
        buttons = [
            context.button("erase-me", ForgetMe(), "always").styled("danger"),
            context.button("unlink", Unlink(), "always"),
        ]
        return Send(body, [buttons])

    return with_policy


@_router.on(Unlink, touches="nothing")
async def unlink(context: Context, _: Unlink) -> Effects:
    if (player := context.me) is None:
        raise Refused("not-linked")
    await context.roster.link(player, ())
    return Send([context.say("unlinked", player=player)])


@_router.command("forget", suggest=recent_players, clarifies=True)
async def parse_forget(context: Context, text: str) -> Action:
    if not text:
        return ForgetGroup()
    if fold(text) in lexicon.words("arguments.forget.me"):
        return ForgetMe()
    if person := context.mentions.get(text):
        player = context.roster.player_of(person.accounts) or await people.namesake(context, person)
        if not set(person.accounts).isdisjoint(context.sender.accounts):
            return ForgetMe()
        return ForgetPerson(context.id_of(player) if player else None, tuple(person.accounts))
    # Even a name that never played is stored, and so can be erased.
    player = context.roster.find(text) or await people.known(context, text)
    return ForgetMe() if player == context.me else ForgetPerson(context.id_of(player))


async def _own_data(context: Context, action: ForgetMe) -> Touch:
    if action.person and action.person.account != context.sender.account:
        raise Refused("not-your-question", player=action.person.name)
    return Touch("identity", context.me) if context.me else Touch("nothing")


@_router.on(ForgetMe, touches=_own_data)
async def forget_me(context: Context, action: ForgetMe) -> Effects:
    say = context.say
    if action.person:
        accounts = action.person.accounts
        return await _erase(context, context.roster.player_of(accounts), accounts)
    if context.sender.anonymous:
        raise Refused("forget-anonymous")
    question = (
        say("confirm-forget-player", player=context.me)
        if context.me
        else say("confirm-forget-account")
    )
    return Confirm([question], say("button-erase"), ForgetMe(context.sender), Keep(), "danger")


@_router.on(ForgetPerson, touches="group")
async def forget_person(context: Context, action: ForgetPerson) -> Effects:
    say, player = context.say, context.roster.name(action.player) if action.player else None
    if action.confirmed:
        return await _erase(context, player, action.accounts)
    question = (
        say("confirm-forget-player", player=player) if player else say("confirm-forget-author")
    )
    return Confirm([question], say("button-erase"), replace(action, confirmed=True), style="danger")


@_router.on(Keep, touches="nothing")
async def keep(context: Context, _: Keep) -> Effects:
    return Send([context.say("dismissed")])


@_router.on(ForgetGroup, touches="group")
async def forget_group(context: Context, action: ForgetGroup) -> Effects:
    say = context.say
    if not action.confirmed:
        yes = ForgetGroup(confirmed=True)
        return Confirm([say("confirm-forget")], say("button-forget"), yes, style="danger")
    return [EraseGroup(), Send([say("forgotten")])]


async def _erase(context: Context, player: str | None, accounts: Sequence[str]) -> Effects:
    say, player_id = context.say, context.id_of(player) if player else None
    traces = await context.table.group.erase_person(player, say("erased-name"), accounts)
    done = (
        say("erased-player", player=context.roster.name(player_id))
        if player_id
        else say("erased-account")
    )
    return [ErasePerson(frozenset(traces)), Send([done])]
