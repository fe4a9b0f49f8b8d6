from dataclasses import dataclass

from bot.engine import Action, Context, PlayerId
from bot.engine.messages import Person
from bot.engine.permissions import admin_only
from bot.i18n import Refused
from core import Refusal


@dataclass(frozen=True)
class ShowPrivacy(Action, wire="privacy", needs=[]): ...


@dataclass(frozen=True)
class Unlink(Action, wire="unlink", needs=[]):
    """Untie the sender's account from their player."""


async def _own_data(context: Context, action: "ForgetMe") -> Refusal | None:
    if action.person and action.person.account != context.sender.account:
        return Refused("not-your-question", player=action.person.name)
    return None


@dataclass(frozen=True)
class ForgetMe(Action, wire="forget-me", needs=[_own_data]):
    """Erase an account and its player. No lock stands in the way of this."""

    person: Person | None = None  # Set once they have been asked.


@dataclass(frozen=True)
class ForgetPerson(Action, wire="forget-person", needs=[admin_only]):
    player: PlayerId | None
    accounts: tuple[str, ...] = ()  # Of someone who was mentioned.
    confirmed: bool = False


@dataclass(frozen=True)
class ForgetGroup(Action, wire="forget", needs=[admin_only]):
    confirmed: bool = False


@dataclass(frozen=True)
class Keep(Action, wire="keep", needs=[]):
    """Say no to being erased."""
