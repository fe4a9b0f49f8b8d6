from dataclasses import dataclass

from bot.engine import Action, Button, Choice, Context, PlayerId, Question
from bot.engine.people import Claim, Newcomer, at_table, may_claim
from bot.engine.permissions import (
    NeedsApproval,
    can_edit,
    group_unlocked,
    locked_elsewhere,
    not_final,
)
from bot.i18n import Refused
from bot.render.money import reentry_label
from core import Refusal, group_changes
from core.club import changes


@dataclass(frozen=True)
class AnswerOffer(Action, wire="offer", needs=[can_edit]):
    player: PlayerId
    reenters: bool


@dataclass(frozen=True)
class AskWhoseOffer(Action, wire="which-offer", needs=[can_edit]): ...


@dataclass(frozen=True)
class Join(Action, wire="join", needs=[can_edit, may_claim]):
    player: Newcomer
    total: int | None = None
    claim: Claim | None = None


@dataclass(frozen=True)
class AskWhoJoins(Action, wire="who-joins", needs=[can_edit]): ...


@dataclass(frozen=True)
class AskForGuest(Action, wire="ask-guest", needs=[can_edit]): ...


@dataclass(frozen=True)
class GuestName(Question, wire="guest"): ...


@dataclass(frozen=True)
class Leave(Action, wire="leave", needs=[can_edit]):
    player: PlayerId
    confirmed: bool = False  # It may end the game.


@dataclass(frozen=True)
class AskWhoLeaves(Action, wire="who-leaves", needs=[can_edit]): ...


@dataclass(frozen=True)
class Reseat(Action, wire="seats", needs=[can_edit]):
    players: tuple[PlayerId, ...]


@dataclass(frozen=True)
class ShowSeats(Action, wire="show-seats", needs=[can_edit]): ...


@dataclass(frozen=True)
class ChooseDealer(Action, wire="dealer", needs=[can_edit]):
    player: PlayerId


@dataclass(frozen=True)
class ShowDealer(Action, wire="show-dealer", needs=[]): ...


@dataclass(frozen=True)
class DrawDealer(Action, wire="draw-dealer", needs=[can_edit]): ...


@dataclass(frozen=True)
class AskWhoDeals(Action, wire="who-deals", needs=[can_edit]): ...


async def _not_locked_elsewhere(context: Context, action: "LinkAccount") -> Refusal | None:
    return await locked_elsewhere(context, context.roster.name(action.player))


async def _seat_is_free(context: Context, action: "LinkAccount") -> Refusal | None:
    player = context.roster.name(action.player)
    holders = context.roster.accounts_of(player)
    if holders and holders.isdisjoint(context.sender.accounts):
        return Refused("seat-taken", player=player)
    return None


@dataclass(frozen=True)
class LinkAccount(Action, wire="me", needs=[can_edit, _seat_is_free, _not_locked_elsewhere]):
    player: PlayerId


@dataclass(frozen=True)
class AskWhoYouAre(Action, wire="who-am-i", needs=[can_edit]): ...


async def _may_rename(context: Context, action: "Rename") -> Refusal | None:
    """A merge that would move a final result is an admin's, as is any name under `/lock all`."""
    old, heir, table = context.roster.name(action.player), action.heir(context), context.table
    if (heir or old != context.me) and (refusal := await group_unlocked(context, action)):
        return refusal
    for player in filter(None, (old, heir)) if heir or old != context.me else ():
        if refusal := await locked_elsewhere(context, player):
            return refusal
    if heir is None:
        return None
    merge = await group_changes.renaming(table.group, old, heir)
    if await table.group.any_final(changes.games_of(merge), table.now):
        instead = swap_instead(context, action)
        return NeedsApproval("merge-needs-admin", action, "step", instead, old=old, new=heir)
    return None


@dataclass(frozen=True)
class Rename(Action, wire="rename", needs=[can_edit, _may_rename]):
    """Change a player's name in every game. If the name is another's, the two become one."""

    player: PlayerId
    name: str
    confirmed: bool = False  # They may be merged although each has an account.
    offers_link: bool = False  # The name is that of a mentioned account.

    def heir(self, context: Context) -> str | None:
        """The other player who already has the name, if any."""
        other = context.roster.find(self.name)
        return other if other != context.roster.name(self.player) else None


@dataclass(frozen=True)
class Swap(Action, wire="swap", needs=[can_edit, not_final]):
    """Give a seat in the latest game to someone else."""

    player: PlayerId
    heir: Newcomer


async def _may_narrow(context: Context, action: "NarrowMerge") -> Refusal | None:
    table = context.table
    final = await table.group.any_final((await last_merge(context)).games, table.now)
    return Refused("admins-only") if final else await group_unlocked(context, action)


@dataclass(frozen=True)
class NarrowMerge(Action, wire="narrow", needs=[can_edit, _may_narrow]):
    """Take back the merge just made, and swap the two in the latest game alone."""


async def last_merge(context: Context) -> changes.Merged:
    change = (await context.table.next_undo()).change
    if not isinstance(change, changes.Merged):
        raise Refused("out-of-date")
    return change


def swap_instead(context: Context, merge: Rename) -> list[Choice]:
    """The choice "Only in this game", if the player to be merged has a seat here."""
    heir = merge.heir(context)
    if not (heir and context.roster.name(merge.player) in at_table(context)):
        return []
    return [Choice(context.say("button-only-here"), Swap(merge.player, context.id_of(heir)))]


@dataclass(frozen=True)
class DropNickname(Action, wire="drop-nickname", needs=[can_edit]):
    nickname: str


def offer_buttons(context: Context) -> list[list[Button]]:
    """Yes and no for each player who may re-enter."""
    return [
        [
            Button(
                reentry_label(context.say, context.game.rules, p),
                AnswerOffer(context.id_of(p), True),
                "hand",
            ),
            context.button("decline", AnswerOffer(context.id_of(p), False), "hand", player=p),
        ]
        for p in context.game.offers
    ]
