"""A tournament in words: its format, its tables and its standings."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from bot.i18n import Translator
from bot.render.blocks import Block, Bold, Columns
from bot.render.columns import table
from core.club import tournament
from core.club.tournament import Format, Games, Round, Seating, Tournament


def format_line(say: Translator, form: Format) -> str:
    system = "round-robin" if form.is_round_robin else form.system
    advance = min(form.advance, form.seats - 1)
    line = say(f"format-{system}", rounds=form.rounds, seats=form.seats, advance=advance)
    return f"{line} {say('ranked-by-points')}" if form.rank == "points" else line


def title(say: Translator, held: Tournament[str], games: Games) -> Bold:
    if tournament.is_over(held, games):
        winners = tournament.winners(held, games)
        return Bold(say("tournament-over", players=winners, count=len(winners)))
    if tournament.is_at_final(held):
        return Bold(say("tournament-final"))
    return Bold(say("tournament-round", number=len(held.rounds), of=held.planned_rounds or 0))


def seating_lines(
    say: Translator, tables: Sequence[Seating[str]], numbers: Mapping[str, int]
) -> list[Block]:
    """A line for each table. `numbers` has each table's number, by its game's UUID."""
    return [say("table-of", number=numbers[t.game], players=t.players) for t in tables]


def resting_lines(say: Translator, drawn: Round[str]) -> list[Block]:
    byes = [say("has-bye", player=player) for player in drawn.byes]
    return [*byes, *(say("has-walkover", player=player) for player in drawn.walkovers)]


def standings(say: Translator, held: Tournament[str], games: Games) -> list[Block]:
    """The standings, or nothing while no game has a result."""
    rows = tournament.standings(held, games)
    if not any(row.games for row in rows):
        return []
    lines: list[Block] = [_columns(say, rows, scores=held.format.rank == "score")]
    if held.withdrawn:
        lines.append(say("have-withdrawn", players=held.withdrawn, count=len(held.withdrawn)))
    return lines


def _columns(say: Translator, rows: Sequence[tournament.Standing], *, scores: bool) -> Columns:
    heading = ["", "", say("column-score") if scores else "", say("column-penalty")]
    cells = [
        [f"{row.place}.", row.name, decimal(say, row.score) if scores else "", str(row.points)]
        for row in rows
    ]
    return table([heading, *cells], name_at=1)


def decimal(say: Translator, score: Fraction) -> str:
    return f"{float(score):.2f}".replace(".", say("decimal-point"))
