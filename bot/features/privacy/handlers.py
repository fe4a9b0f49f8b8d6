from collections.abc import Sequence
from dataclasses import replace

from bot.engine import (
    Action,
    Confirm,
    Context,
    Effects,
    EraseGroup,
    ErasePerson,
    Router,
    Send,
    people,
)
from bot.engine.suggestions import recent_players
from bot.features.privacy import actions
from bot.i18n import Refused
from bot.render.blocks import Block, Bold
from core.game.names import fold

_router = Router()


def router(policy_url: str) -> Router:
    """The feature's declarations. `policy_url` is the host's own policy, if there is one."""
    with_policy = Router(_router)
    with_policy.bare_command("privacy", actions.ShowPrivacy(), it="privacy")

    @with_policy.on(actions.ShowPrivacy)
    async def show_privacy(context: Context, _: actions.ShowPrivacy) -> Effects:
        say = context.say
        body: list[Block] = [Bold(say("privacy-title")), say("privacy")]
        if policy_url:
            body.append(say("privacy-policy", url=policy_url))
        buttons = [
            context.button("erase-me", actions.ForgetMe(), "always").styled("danger"),
            context.button("unlink", actions.Unlink(), "always"),
        ]
        return Send(body, [buttons])

    return with_policy


@_router.on(actions.Unlink)
async def unlink(context: Context, _: actions.Unlink) -> Effects:
    if (player := context.me) is None:
        raise Refused("not-linked")
    await context.roster.link(player, ())
    return Send([context.say("unlinked", player=player)])


@_router.command("forget", it="cancella_dati", suggest=recent_players, clarifies=True)
async def parse_forget(context: Context, text: str) -> Action:
    if not text:
        return actions.ForgetGroup()
    if fold(text) in ("me", "io", "myself", "miei", "i miei"):
        return actions.ForgetMe()
    if person := context.mentions.get(text):
        player = context.roster.player_of(person.accounts) or await people.namesake(context, person)
        if not set(person.accounts).isdisjoint(context.sender.accounts):
            return actions.ForgetMe()
        return actions.ForgetPerson(
            context.id_of(player) if player else None, tuple(person.accounts)
        )
    # Even a name that never played is stored, and so can be erased.
    player = context.roster.find(text) or await people.known(context, text)
    return (
        actions.ForgetMe() if player == context.me else actions.ForgetPerson(context.id_of(player))
    )


@_router.on(actions.ForgetMe)
async def forget_me(context: Context, action: actions.ForgetMe) -> Effects:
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
    return Confirm(
        [question], say("button-erase"), actions.ForgetMe(context.sender), actions.Keep(), "danger"
    )


@_router.on(actions.ForgetPerson)
async def forget_person(context: Context, action: actions.ForgetPerson) -> Effects:
    say, player = context.say, context.roster.name(action.player) if action.player else None
    if action.confirmed:
        return await _erase(context, player, action.accounts)
    question = (
        say("confirm-forget-player", player=player) if player else say("confirm-forget-author")
    )
    return Confirm([question], say("button-erase"), replace(action, confirmed=True), style="danger")


@_router.on(actions.Keep)
async def keep(context: Context, _: actions.Keep) -> Effects:
    return Send([context.say("dismissed")])


@_router.on(actions.ForgetGroup)
async def forget_group(context: Context, action: actions.ForgetGroup) -> Effects:
    say = context.say
    if not action.confirmed:
        yes = actions.ForgetGroup(confirmed=True)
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
