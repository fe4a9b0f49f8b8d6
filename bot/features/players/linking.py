"""Which account is which player."""

from bot.engine import (
    Action,
    Button,
    Choice,
    Context,
    Effects,
    Router,
    Send,
    Show,
    Touch,
    in_rows,
    people,
)
from bot.engine.suggestions import recent_players
from bot.features.players import actions
from bot.i18n import Refused

router = Router()


@router.command("me", suggest=recent_players)
async def parse_me(context: Context, text: str) -> Action:
    _require_account(context)
    if text:
        return actions.LinkAccount(context.id_of(await people.known(context, text)))
    players = people.at_table(context) or await context.roster.recent(12)
    names = [Button(player, actions.LinkAccount(context.id_of(player))) for player in players]
    line = context.say("linked", player=context.me) if context.me else context.say("who-are-you")
    return Show(Send([line], in_rows(names, 3)))


async def _linking(context: Context, action: actions.LinkAccount) -> Touch:
    return people.linking(context, action.player)


@router.on(actions.LinkAccount, touches=_linking)
async def link_account(context: Context, action: actions.LinkAccount) -> Effects:
    _require_account(context)
    player = context.roster.name(action.player)
    await people.link(context, player, context.sender)
    say, sender = context.say, context.sender
    if context.roster.owns(sender.accounts, player):
        return Send([say("linked", player=player)])
    confirm = Choice(say("button-confirm-link"), actions.GrantLink(action.player, sender))
    return Send([say("linked", player=player), say("link-unconfirmed", player=player)], [[confirm]])


def _require_account(context: Context) -> None:
    if context.sender.anonymous:
        raise Refused("anonymous")


async def _granting(context: Context, action: actions.GrantLink) -> Touch:
    player = context.roster.name(action.player)
    change = context.say("request-owner", name=action.person.name, player=player)
    return Touch("group", change=change)


@router.on(actions.GrantLink, touches=_granting)
async def grant_link(context: Context, action: actions.GrantLink) -> Effects:
    roster, person = context.roster, action.person
    player, accounts = roster.name(action.player), set(person.accounts)
    if not accounts:
        raise Refused("anonymous")
    if former := roster.player_of(person.accounts):  # It may be linked by both its id and @name.
        accounts |= roster.accounts_of(former)
    await roster.link(player, accounts, owner=True)
    return Send([context.say("link-granted", name=person.name, player=player)])


async def _unlinking(context: Context, action: actions.UnlinkPlayer) -> Touch:
    player = context.roster.name(action.player)
    return Touch("link", player, change=context.say("request-unlink", player=player))


@router.on(actions.UnlinkPlayer, touches=_unlinking)
async def unlink_player(context: Context, action: actions.UnlinkPlayer) -> Effects:
    player = context.roster.name(action.player)
    await context.roster.link(player, ())
    return Send([context.say("player-unlinked", player=player)])
