"""The first board says who is new to the group, and offers other readings of their names."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.engine import Choice, Context, ShowBoard, in_rows, people
from bot.engine.buttons import Keyboard
from bot.engine.messages import Person
from bot.features.games.actions import StartGame
from bot.features.players.actions import LinkAccount
from bot.i18n import lexicon
from bot.parsing.options import Options
from bot.parsing.players import similar_names
from core.game.names import MAX_NAME, fold
from core.game.pairs import Pair, members, seats_by_player

_MOST = 4

Alternative = tuple[str, list[str]]  # A button's label, and the seats.


async def first_board(
    context: Context, options: Options, asked_for: Sequence[people.Newcomer]
) -> ShowBoard:
    """The board of the game just started. Nothing waits for an answer."""
    table, say = context.table, context.say
    seats = list(table.game.seats)
    regulars = await context.roster.recent(except_game=table.game_id)
    new = [name for name in people.at_table(context) if name not in regulars]
    typed = [name for name in new if not context.roster.accounts_of(name)]
    readings = [
        *(_joined(context, seats, typed, bool(regulars)) if asked_for else ()),  # Not from a lobby.
        *_known_instead(context, seats, typed, regulars),
        *_dropped(context, seats, typed),
    ]
    choices = [
        Choice(
            label, StartGame(tuple(s.members if isinstance(s, Pair) else s for s in names), options)
        )
        for label, names in readings[:_MOST]
    ]
    # In a group's first game everyone is new, which needs no saying.
    lines = [say("new-names", players=new)] if new and (regulars or choices) else []
    links = []
    for person in people.individuals(asked_for):
        if isinstance(person, Person) and (name := await people.namesake(context, person)):
            lines.append(say("are-you", player=name))
            links.append(context.button("i-am", LinkAccount(context.id_of(name)), player=name))
    buttons: Keyboard = [*in_rows(choices, 1), *in_rows(links, 3)]
    return ShowBoard(below=["", *lines] if lines else [], buttons=buttons)


def _joined(
    context: Context, seats: list[str], new: list[str], has_past: bool
) -> Iterator[Alternative]:
    for at, (first, second) in enumerate(pairwise(seats)):
        name = f"{first} {second}"
        if (
            isinstance(second, Pair)
            or len(seats) < 3
            or name.count(" ") > 1
            or len(name) > MAX_NAME
        ):
            continue
        first_halves = lexicon.words("names.titles") | lexicon.words("names.first-halves")
        begins_a_name = first in new and fold(first).rstrip(".") in first_halves
        only_two_new = has_past and new == [first, second] and second[0].isupper()
        if begins_a_name or only_two_new:
            label = context.say("button-one-person", player=name)
            yield label, [*seats[:at], name, *seats[at + 2 :]]


def _known_instead(
    context: Context, seats: list[str], new: list[str], regulars: list[str]
) -> Iterator[Alternative]:
    absent = [name for name in regulars if name not in seats_by_player(seats)]
    for name in new:
        for player in similar_names(name, absent)[:2]:
            label = context.say("button-same-person", typed=name, player=player)
            yield label, [_with_instead(seat, name, player) for seat in seats]


def _with_instead(seat: str, old: str, new: str) -> str:
    names = [new if name == old else name for name in members(seat)]
    return Pair.of(*names) if isinstance(seat, Pair) else names[0]


def _dropped(context: Context, seats: list[str], new: list[str]) -> Iterator[Alternative]:
    capitalised = sum(seat[0].isupper() for seat in seats) >= 2
    for name in new if len(seats) > 2 else ():
        lacks_capital = capitalised and name.isalpha() and name.islower()
        is_odd = lacks_capital or fold(name) in lexicon.words("names.not-names")
        if is_odd and name in seats:
            label = context.say("button-no-player", typed=name)
            yield label, [seat for seat in seats if seat != name]
