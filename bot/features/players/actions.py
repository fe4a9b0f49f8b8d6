from dataclasses import dataclass

from bot.engine import Action, Button, Context, PlayerId, Question
from bot.engine.people import Newcomer
from bot.engine.permissions import can_edit
from bot.i18n import Refused
from core import Refusal


@dataclass(frozen=True)
class AnswerOffer(Action, wire="offer", needs=[can_edit]):
    player: PlayerId
    reenters: bool


@dataclass(frozen=True)
class AskWhoseOffer(Action, wire="which-offer", needs=[can_edit]): ...


@dataclass(frozen=True)
class Join(Action, wire="join", needs=[can_edit]):
    player: Newcomer
    total: int | None = None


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
class AskWhoDeals(Action, wire="who-deals", needs=[can_edit]): ...


async def _not_locked_elsewhere(context: Context, action: "LinkAccount | Rename") -> Refusal | None:
    """Players are the group's, so another table must not be a way round this one's lock."""
    players = [context.roster.name(action.player)]
    if isinstance(action, Rename) and (namesake := context.roster.find(action.name)):
        players.append(namesake)
    for player in players:
        if await context.store.is_locked_elsewhere(player):
            return Refused("locked-elsewhere", player=player)
    return None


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


@dataclass(frozen=True)
class Rename(Action, wire="rename", needs=[can_edit, _not_locked_elsewhere]):
    player: PlayerId
    name: str


def offer_buttons(context: Context) -> list[list[Button]]:
    """Yes and no for each player who may re-enter."""
    return [
        [
            context.button("reenter", AnswerOffer(context.id_of(p), True), "hand", player=p),
            context.button("decline", AnswerOffer(context.id_of(p), False), "hand", player=p),
        ]
        for p in context.game.offers
    ]
