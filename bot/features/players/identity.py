"""Who is who: linking an account to a player, renaming, merging and swapping."""

import re
from dataclasses import replace

from bot.engine import (
    Action,
    Button,
    Choice,
    Context,
    Effects,
    Router,
    Send,
    ShowBoard,
    Touch,
    in_rows,
    people,
)
from bot.engine.builtin import Dismiss
from bot.engine.buttons import Keyboard
from bot.engine.people import at_table
from bot.engine.policy import Denied
from bot.engine.suggestions import recent_players, seated_players
from bot.features.players import actions
from bot.features.scoring.actions import Undo
from bot.i18n import Refused, lexicon
from core import Refusal
from core.club import changes
from core.game.pairs import seats_by_player

router = Router()


@router.command("me", suggest=recent_players)
async def parse_me(context: Context, text: str) -> Action:
    _require_account(context)
    if not text:
        return actions.AskWhoYouAre()
    return actions.LinkAccount(context.id_of(await people.known(context, text)))


async def _linking(context: Context, action: actions.LinkAccount) -> Touch:
    return people.linking(context, action.player)


@router.on(actions.LinkAccount, touches=_linking)
async def link_account(context: Context, action: actions.LinkAccount) -> Effects:
    _require_account(context)
    player = context.roster.name(action.player)
    await people.link(context, player, context.sender)
    return Send([context.say("linked", player=player)])


@router.on(actions.AskWhoYouAre, touches="nothing")
async def ask_who_you_are(context: Context, _: actions.AskWhoYouAre) -> Effects:
    say = context.say
    players = people.at_table(context) or await context.roster.recent(12)
    names = [Button(player, actions.LinkAccount(context.id_of(player))) for player in players]
    line = say("linked", player=context.me) if context.me else say("who-are-you")
    return Send([line], in_rows(names, 3))


def _require_account(context: Context) -> None:
    if context.sender.anonymous:
        raise Refused("anonymous")


@router.command("rename", suggest=recent_players)
async def parse_rename(context: Context, text: str) -> Action:
    old, new = await _two_people(context, text, "rename-usage")
    player = await people.known(context, old)
    name = new
    if person := context.mentions.get(new):
        linked = context.roster.player_of(person.accounts)
        name = linked or await people.namesake(context, person) or people.shown_name(person)
    elif (other := context.roster.match(new)) and other != player:
        name = other if other in await people.known_names(context) else new
    return actions.Rename(context.id_of(player), name, offers_link=person is not None)


@router.remedy
def offer_a_swap(context: Context, refusal: Refusal) -> Keyboard:
    """A merge that needs an admin is often a wrong name in one game."""
    if isinstance(refusal, Denied) and isinstance(refusal.action, actions.Rename):
        return in_rows(_swap_instead(context, refusal.action), 1)
    return ()


def _swap_instead(context: Context, merge: actions.Rename) -> list[Choice]:
    """The choice "Only in this game", if the player to be merged has a seat here."""
    heir = merge.heir(context)
    if not (heir and context.roster.name(merge.player) in at_table(context)):
        return []
    return [
        Choice(context.say("button-only-here"), actions.Swap(merge.player, context.id_of(heir)))
    ]


@router.on(actions.Rename, touches="nothing")
async def rename(context: Context, action: actions.Rename) -> Effects:
    roster, say = context.roster, context.say
    old, heir = roster.name(action.player), action.heir(context)
    if heir and not action.confirmed and roster.accounts_of(old) and roster.accounts_of(heir):
        yes = Choice(say("button-merge"), replace(action, confirmed=True))
        buttons = [[yes, Choice(say("button-no"), Dismiss())]]
        here = _swap_instead(context, action)
        return Send([say("confirm-merge", old=old, new=heir)], [*buttons, *in_rows(here, 1)])
    is_a_swap_too = bool(_swap_instead(context, action))
    await context.table.rename(old, action.name)
    new, offers = roster.name(action.player), []
    if is_a_swap_too:
        offers.append(context.button("only-here", actions.NarrowMerge(), "step"))
    if action.offers_link and not roster.accounts_of(new):
        offers.append(context.button("i-am", actions.LinkAccount(action.player), player=new))
    if context.table.running:
        return ShowBoard(buttons=in_rows(offers, 1))
    return Send([], [[context.button("undo", Undo(), "step"), *offers]])


async def _last_merge(context: Context) -> changes.Merged:
    change = (await context.table.next_undo()).change
    if not isinstance(change, changes.Merged):
        raise Refused("out-of-date")
    return change


@router.on(actions.NarrowMerge, touches="table")
async def narrow_merge(context: Context, _: actions.NarrowMerge) -> Effects:
    merge = await _last_merge(context)
    await context.table.undo()
    await context.table.swap(merge.old, merge.new)
    return ShowBoard()


@router.command("swap", suggest=seated_players)
async def parse_swap(context: Context, text: str) -> Action:
    seats = list(seats_by_player(context.game.seats))
    old, new = await _two_people(context, text, "swap-usage")
    player = context.id_of(people.player(context, old, seats))
    return actions.Swap(player, await people.parse_newcomer(context, new))


@router.on(actions.Swap, touches="table")
async def swap(context: Context, action: actions.Swap) -> Effects:
    heir = await people.name_of(context, action.heir)
    await context.table.swap(context.roster.name(action.player), heir)
    return ShowBoard()


async def _two_people(context: Context, text: str, usage: str) -> tuple[str, str]:
    """The first person of the text, and the rest of it."""
    text = re.sub(r"\s(?:->|=>|→)\s", ", ", text)
    parts = people.split(context, text, await people.known_names(context))
    if len(parts) > 2 and parts[1] in lexicon.words("arguments.swap.with"):
        del parts[1]
    if len(parts) < 2:
        raise Refused(usage)
    return parts[0], " ".join(parts[1:])


@router.on(actions.DropNickname, touches="table")
async def drop_nickname(context: Context, action: actions.DropNickname) -> Effects:
    await context.roster.set_nickname(action.nickname, None)
    return Send([context.say("nickname-dropped", nickname=action.nickname)])
