"""What `/players` shows of each player, apart from any layout."""

from dataclasses import dataclass

from bot.engine import Context, PlayerId
from bot.engine.messages import Person
from core.club.stats import Attendance


@dataclass(frozen=True, slots=True)
class Profile:
    id: PlayerId
    career: Attendance
    nicknames: tuple[str, ...]  # Also the words, such as "mum", that only one speaker uses.
    linked: bool
    owned: bool


async def profiles(context: Context) -> list[Profile]:
    """Those who have played or are linked, in the order in which a new game offers them."""
    careers = await context.roster.careers()
    return [_profile(context, c) for c in careers if c.games or context.roster.accounts_of(c.name)]


async def profile(context: Context, player: PlayerId) -> Profile:
    name = context.roster.name(player)
    careers = (career for career in await context.roster.careers() if career.name == name)
    return _profile(context, next(careers, Attendance(name, 0, None, retired=False)))


async def scorekeepers(context: Context) -> list[Person]:
    """Each account that has taken a step in the group, under its latest name, the latest first."""
    people: dict[str, Person] = {}
    for author in reversed(await context.roster.authors()):
        if author.account:
            people.setdefault(author.account, Person(author.name, author.account))
    return list(people.values())


def _profile(context: Context, career: Attendance) -> Profile:
    roster, name = context.roster, career.name
    nicknames = [nickname for nickname, player in roster.nicknames.items() if player == name]
    nicknames += [taught.word for taught in roster.taught if taught.player == name]
    accounts = roster.accounts_of(name)
    owned = roster.owns(accounts, name)
    return Profile(
        context.id_of(name), career, tuple(dict.fromkeys(nicknames)), bool(accounts), owned
    )
