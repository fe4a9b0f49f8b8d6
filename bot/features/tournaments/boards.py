"""What a table's board says of its tournament. It comes from state, so a hand needs no query."""

from dataclasses import dataclass

from bot.engine import BoardPart, Button, Context, Router, Save, State
from bot.engine.state import TournamentGames
from bot.features.tournaments import actions
from bot.render.tournament_views import RoundName, round_name
from bot.render.tournaments import round_title
from core.club.tournament_state import TournamentState

Rounds = list[tuple[RoundName, list[int]]]

router = Router()


@dataclass(frozen=True)
class RoundNames(State, key="round_names", scope="group"):
    """The latest rounds with the ids of their games, by the id of each chat's first table."""

    rounds: dict[int, Rounds]


async def link(context: Context, state: TournamentState | None) -> list[Save]:
    """Tell the tables of the last two rounds which they are in. A later round may use fewer."""
    rounds, chat = await _last_rounds(context, state) if state else [], context.first_table_id
    games = (context.state.get(TournamentGames) or TournamentGames({})).games
    names = (context.state.get(RoundNames) or RoundNames({})).rounds
    return [
        Save(TournamentGames(games | {chat: [game for _, ids in rounds for game in ids]})),
        Save(RoundNames(names | {chat: rounds})),
    ]


async def _last_rounds(context: Context, state: TournamentState) -> Rounds:
    rounds = []
    for number, drawn in list(enumerate(state.held.rounds, 1))[-2:]:
        ids = await context.table.group.ids_of([table.game for table in drawn.tables])
        rounds.append((round_name(state, number), list(ids.values())))
    return rounds


def standings_button(context: Context) -> Button:
    return context.button("tournament-standings", actions.ShowTournament(), "always")


@router.board
def round_and_standings(context: Context) -> BoardPart:
    if not context.is_tournament_game:
        return BoardPart()
    table, button = context.table, standings_button(context)
    rounds = (context.state.get(RoundNames) or RoundNames({})).rounds.get(
        context.first_table_id, []
    )
    lines = [round_title(context.say, name) for name, ids in rounds if table.game_id in ids]
    return BoardPart(lines, [[button if table.running else button.styled("primary")]])
