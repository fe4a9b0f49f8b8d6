"""Who is who: renaming, merging, swapping, nicknames and retiring."""

import re
from dataclasses import replace

from bot.engine import (
    Action,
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
from bot.engine.policy import Denied
from bot.engine.suggestions import recent_players, seated_players
from bot.features.players import actions
from bot.features.scoring.actions import Undo
from bot.i18n import Refused, lexicon
from core import Refusal
from core.club import changes
from core.game.names import fold, valid_name
from core.game.pairs import seats_by_player

router = Router()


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
        return _swap_instead(context, refusal.action)
    return ()


def _swap_instead(context: Context, merge: actions.Rename) -> Keyboard:
    """The choice "Only in this game", if the player to be merged has a seat here."""
    heir = merge.heir(context)
    if not (heir and context.roster.name(merge.player) in people.at_table(context)):
        return ()
    swap = actions.Swap(merge.player, context.id_of(heir))
    return [[Choice(context.say("button-only-here"), swap)]]


@router.on(actions.Rename, touches="nothing")
async def rename(context: Context, action: actions.Rename) -> Effects:
    roster, say = context.roster, context.say
    old, heir = roster.name(action.player), action.heir(context)
    only_here = _swap_instead(context, action)
    if heir and not action.confirmed and roster.accounts_of(old) and roster.accounts_of(heir):
        yes = Choice(say("button-merge"), replace(action, confirmed=True))
        answers = [yes, Choice(say("button-no"), Dismiss())]
        return Send([say("confirm-merge", old=old, new=heir)], [answers, *only_here])
    await context.table.rename(old, action.name)
    new, offers = roster.name(action.player), []
    if only_here:
        offers.append(context.button("only-here", actions.NarrowMerge(), "step"))
    if action.offers_link and not roster.accounts_of(new):
        offers.append(context.button("i-am", actions.LinkAccount(action.player), player=new))
    if context.table.running:
        return ShowBoard(buttons=in_rows(offers, 1))
    return Send([], [[context.button("undo", Undo(), "step"), *offers]])


@router.on(actions.NarrowMerge, touches="table")
async def narrow_merge(context: Context, _: actions.NarrowMerge) -> Effects:
    merge = (await context.table.next_undo()).change
    if not isinstance(merge, changes.Merged):
        raise Refused("out-of-date")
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
    roster, word = context.roster, action.nickname
    player = roster.name(action.player) if action.player else roster.nicknames.get(word)
    if roster.nicknames.get(word) == player:
        await roster.set_nickname(word, None)
    for taught in roster.taught:
        if fold(taught.word) == fold(word) and player in (None, taught.player):
            await roster.teach(word, taught.account, None)
    return Send([context.say("nickname-dropped", nickname=word)])


@router.on(actions.AddNickname, touches="table")
async def add_nickname(context: Context, action: actions.AddNickname) -> Effects:
    roster, nickname = context.roster, valid_name(action.nickname)
    player = roster.name(action.player)
    if taken := roster.match(nickname):
        raise Refused("nickname-taken", nickname=nickname, player=taken)
    if len(people.nicknames(context, [player])) >= people.MAX_NICKNAMES:
        raise Refused("too-many-nicknames", limit=people.MAX_NICKNAMES)
    if fold(nickname) in lexicon.words("names.kin"):
        await roster.teach(nickname, context.sender.account, player)
        return Send([context.say("kin-learned", nickname=nickname, player=player)])
    await roster.set_nickname(nickname, player)
    return Send([context.say("nickname-learned", nickname=nickname, player=player)])


async def _retiring(context: Context, action: actions.Retire) -> Touch:
    player = context.roster.name(action.player)
    key = "request-retire" if action.retired else "request-bring-back"
    return Touch("identity", player, change=context.say(key, player=player))


@router.on(actions.Retire, touches=_retiring)
async def retire(context: Context, action: actions.Retire) -> Effects:
    player = context.roster.name(action.player)
    await context.roster.retire(player, context.table.now if action.retired else None)
    return Send([context.say("retired" if action.retired else "brought-back", player=player)])
