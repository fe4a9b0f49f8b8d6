"""Who is who: linking an account to a player, and renaming."""

import re

from bot.engine import Action, Button, Context, Outcome, Router, Send, in_rows, people
from bot.engine.suggestions import recent_players
from bot.features.players import actions
from bot.i18n import Refused
from bot.parsing.lists import split_known
from core.names import fold

router = Router()


@router.command("me", it="sono", suggest=recent_players)
async def parse_me(context: Context, text: str) -> Action:
    _require_account(context)
    if not text:
        return actions.AskWhoYouAre()
    return actions.LinkAccount(context.id_of(people.known(context, text)))


@router.on(actions.LinkAccount)
async def link_account(context: Context, action: actions.LinkAccount) -> Outcome:
    _require_account(context)
    player = context.roster.name(action.player)
    await context.roster.link(player, context.sender.accounts)
    return Send([context.say("linked", player=player)])


@router.on(actions.AskWhoYouAre)
async def ask_who_you_are(context: Context, _: actions.AskWhoYouAre) -> Outcome:
    game, say = context.table.latest, context.say
    players = game.seats if game else await context.roster.recent(12)
    names = [Button(player, actions.LinkAccount(context.id_of(player))) for player in players]
    line = say("linked", player=context.me) if context.me else say("who-are-you")
    return Send([line], in_rows(names, 3))


def _require_account(context: Context) -> None:
    if context.sender.anonymous:
        raise Refused("anonymous")


@router.command("rename", it="rinomina", suggest=recent_players)
async def parse_rename(context: Context, text: str) -> Action:
    parts = split_known(re.sub(r"\s(?:->|=>|→)\s", ", ", text), context.roster.names)
    if len(parts) < 2:
        raise Refused("rename-usage")
    return actions.Rename(context.id_of(people.known(context, parts[0])), " ".join(parts[1:]))


@router.on(actions.Rename)
async def rename(context: Context, action: actions.Rename) -> Outcome:
    roster = context.roster
    old = roster.name(action.player)
    merges = fold(action.name) != fold(old) and roster.find(action.name)
    await roster.rename(old, action.name)
    new = roster.name(action.player)
    return Send([context.say("merged" if merges else "renamed", old=old, new=new)])
