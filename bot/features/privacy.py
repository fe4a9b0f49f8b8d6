"""What is stored about people, and erasing it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine import (
    Action,
    Choice,
    Confirm,
    Context,
    Effects,
    EraseGroup,
    ErasePerson,
    Link,
    PlayerId,
    Replace,
    Router,
    Send,
    Show,
    Touch,
    in_rows,
    people,
    policy,
)
from bot.engine.messages import Person
from bot.i18n import Refused, lexicon
from bot.render.blocks import Block, Bold
from core import erasing
from core.game.names import fold


class ShowPrivacy(Action, wire="privacy"): ...


class Unlink(Action, wire="unlink"):
    """Untie the sender's account from their player."""


class ForgetMe(Action, wire="forget-me"):
    """Erase an account, and the player that it owns. No lock stands in the way of this."""

    person: Person | None = None  # Set once they have been asked.


class ForgetPerson(Action, wire="forget-person"):
    player: PlayerId | None
    authors: tuple[str, ...] = ()  # A mentioned person's accounts, and any that an admin picks.
    confirmed: bool = False
    picked_all: bool = False  # No other author is this person.


class ForgetGroup(Action, wire="forget"):
    confirmed: bool = False


class Keep(Action, wire="keep"):
    """Say no to being erased."""


_AUTHORS_SHOWN = 12

_router = Router()


def router(policy_url: str) -> Router:
    """The feature's declarations. `policy_url` is the host's own policy, if there is one."""
    with_policy = Router(_router)
    with_policy.bare_command("privacy", ShowPrivacy())

    @with_policy.on(ShowPrivacy, touches="nothing")
    async def show_privacy(context: Context, _: ShowPrivacy) -> Effects:
        say = context.say
        body: list[Block] = [Bold(say("privacy-title")), say("privacy")]
        buttons = [
            context.button("erase-me", ForgetMe(), "always").styled("danger"),
            context.button("unlink", Unlink(), "always"),
        ]
        if not policy_url:
            return Send(body, [buttons])
        link = Link(say("go-to-policy"), policy_url)
        return Send([*body, say("privacy-policy", url=policy_url)], [[link], buttons])

    return with_policy


@_router.on(Unlink, touches="nothing")
async def unlink(context: Context, _: Unlink) -> Effects:
    if (player := context.me) is None:
        raise Refused("not-linked")
    await context.roster.link(player, ())
    return Send([context.say("unlinked", player=player)])


@_router.command("forget", clarifies=True)
async def parse_forget(context: Context, text: str) -> Action:
    if not text:
        buttons = [
            context.button("erase-me", ForgetMe(), "always"),
            context.button("erase-group", ForgetGroup(), "always"),
        ]
        return Show(Send([context.say("forget-what")], [buttons], private=True))
    if fold(text) in lexicon.words("arguments.forget.group"):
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
    return ForgetPerson(context.id_of(player))


@_router.on(ForgetMe, touches="nothing")
async def forget_me(context: Context, action: ForgetMe) -> Effects:
    say, sender, me = context.say, context.sender, context.me
    owned = me if me and await policy.may_erase(context, me) else None
    if action.person and action.person.account != sender.account:
        raise Refused("not-your-question", player=action.person.name)
    if action.person:
        return await _erase(context, owned, sender.accounts)
    if sender.anonymous:
        raise Refused("forget-anonymous")
    if me and not owned:
        answers = [
            Choice(say("button-erase"), ForgetMe(sender), "danger"),
            Choice(say("button-erase-too", player=me), ForgetPerson(context.id_of(me)), "danger"),
            Choice(say("button-no"), Keep()),
        ]
        return Replace([say("confirm-forget-link", player=me)], in_rows(answers, 2))
    question = say("confirm-forget-player", player=me) if me else say("confirm-forget-account")
    return Confirm([question], say("button-erase"), ForgetMe(sender), Keep(), "danger")


async def _forgetting(context: Context, action: ForgetPerson) -> Touch:
    if not action.player:
        return Touch("group")
    player = context.roster.name(action.player)
    if await policy.may_erase(context, player):
        return Touch("nothing")
    return Touch("group", change=context.say("request-erase", player=player))


@_router.on(ForgetPerson, touches=_forgetting)
async def forget_person(context: Context, action: ForgetPerson) -> Effects:
    say, player = context.say, context.roster.name(action.player) if action.player else None
    if player and not context.private and await policy.may_erase(context, player):
        return await forget_me(context, ForgetMe())
    if action.confirmed:
        return await _erase(context, player, action.authors)
    if player and not action.picked_all and (who := await _ask_who(context, action, player)):
        return who
    question = (
        say("confirm-forget-player", player=player) if player else say("confirm-forget-author")
    )
    return Confirm([question], say("button-erase"), replace(action, confirmed=True), style="danger")


async def _ask_who(context: Context, action: ForgetPerson, player: str) -> Replace | None:
    """Ask whether an unlinked "Vera Rossi" who kept score is the player Vera."""
    possible = await erasing.possible_authors(context.table.group, player)
    names = [
        Choice(name, replace(action, authors=(*action.authors, author)))
        for author, name in possible.items()
        if author not in action.authors
    ][:_AUTHORS_SHOWN]
    if not names:
        return None
    nobody = Choice(context.say("button-other-people"), replace(action, picked_all=True))
    question = context.say("forget-which-author", player=player, names=[n.label for n in names])
    return Replace([question], [*in_rows(names, 3), [nobody]])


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
    traces = await erasing.erase_person(context.table.group, player, say("erased-name"), accounts)
    done = (
        say("erased-player", player=context.roster.name(player_id))
        if player_id
        else say("erased-account")
    )
    return [ErasePerson(frozenset(traces)), Send([done])]
