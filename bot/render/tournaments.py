"""A tournament as chat messages, whose lines the web page shows too."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo
from fractions import Fraction
from typing import Literal

from babel.numbers import format_decimal

from bot.i18n import Translator
from bot.render.blocks import Block, Bold, Columns
from bot.render.columns import table
from bot.render.money import amount
from bot.render.rules import summary
from core.club.tournament import Format, Round, Seating
from core.club.tournament_state import TournamentState


@dataclass(frozen=True, slots=True)
class RoundName:
    title: str  # The tournament's, if it has one.
    stage: Literal["round", "final", "playoff"]
    number: int
    of: int | None  # A knockout does not know.

    @classmethod
    def of_round(cls, state: TournamentState, number: int | None = None) -> "RoundName":
        """The name of the round with this number, or of the latest."""
        held, number = state.held, number or len(state.held.rounds)
        if held.rounds[number - 1].playoff:
            return cls(held.title, "playoff", number, None)
        is_final = state.is_at_final and all(drawn.playoff for drawn in held.rounds[number:])
        return cls(held.title, "final" if is_final else "round", number, state.planned_rounds)

    def worded(self, say: Translator) -> str:
        facts = {"title": title(say, self.title), "number": self.number, "of": self.of or 0}
        return say(f"tournament-{self.stage}", **facts)


def title(say: Translator, given: str) -> str:
    return given or say("untitled-tournament")


def format_line(say: Translator, form: Format) -> str:
    system = "round-robin" if form.is_round_robin else form.system
    advance = min(form.advance, form.seats - 1)
    line = say(f"format-{system}", rounds=form.rounds, seats=form.seats, advance=advance)
    return f"{line} {say('ranked-by-points')}" if form.rank == "points" else line


def terms(say: Translator, planned: TournamentState, unused: Sequence[str]) -> list[Block]:
    """How a tournament will be played, which options it has no use for, and what it costs."""
    return [
        format_line(say, planned.held.format),
        *(say(f"unused-{option}") for option in unused),
        summary(say, planned.held.house_rules),
        *money(say, planned),
    ]


def heading(say: Translator, state: TournamentState) -> str:
    """The round, or once it is over the champion."""
    if not state.is_over:
        return RoundName.of_round(state).worded(say)
    line = say("tournament-over", players=state.winners, count=len(state.winners))
    return say("titled", title=state.held.title, text=line) if state.held.title else line


def table_lines(
    say: Translator, state: TournamentState, tables: Sequence[Seating[str]], zone: tzinfo | None
) -> list[str]:
    """A line for each table, then the clock, and that of each table which has been given more."""
    lines, deadlines = [], {}
    for seating in (seating for seating in tables if seating.game in state.games):
        number, share = state.number_of(seating), state.shares(seating)
        players = sorted(share, key=lambda player: -share[player])
        is_void = seating not in state.playing and not any(share.values())
        lines.append(
            say("void-table-of" if is_void else "table-of", number=number, players=players)
        )
        if time_up := state.time_up(seating):
            deadlines[number] = time_up.astimezone(zone)
    if deadlines:
        lines.append(say("time-up-at", time=(first := f"{min(deadlines.values()):%H:%M}")))
        later = {n: time for n, at in deadlines.items() if (time := f"{at:%H:%M}") != first}
        lines += [say("table-time-up-at", number=n, time=time) for n, time in later.items()]
    return lines


def resting_lines(say: Translator, state: TournamentState, drawn: Round[str]) -> list[str]:
    resting = {"has-bye": drawn.byes, "has-walkover": drawn.walkovers}
    worth = say("worth-lowest-totals" if state.by_points else "worth-a-win")
    return [say(key, player=p, worth=worth) for key, players in resting.items() for p in players]


def draw(say: Translator, state: TournamentState, number: int, zone: tzinfo | None) -> list[Block]:
    drawn = state.held.rounds[number - 1]
    return [*table_lines(say, state, drawn.tables, zone), *resting_lines(say, state, drawn)]


def standings(say: Translator, state: TournamentState) -> list[Block]:
    """The standings once a game has a result, then all that explains them, and the money."""
    columns = [_columns(say, state)] if state.has_results else []
    return [Bold(heading(say, state)), *columns, *remarks(say, state), *money(say, state)]


def remarks(say: Translator, state: TournamentState) -> list[Block]:
    lines: list[Block] = []
    for given in state.held.adjustments:
        key = f"{'bonus' if given.bonus > 0 else 'penalty'}-{state.held.format.rank}"
        size = figure(say, Fraction(abs(given.bonus), 100))
        lines.append(say(key, player=given.player, size=size, reason=given.reason))
    noted = {
        "have-missed": [f"{row.name} ({row.missed})" for row in state.standings if row.missed],
        "knocked-out": state.knocked_out,
        "are-skipping": state.skipping,
        "have-withdrawn": state.held.withdrawn,
    }
    lines += [say(key, players=names, count=len(names)) for key, names in noted.items() if names]
    return lines


def money(say: Translator, state: TournamentState) -> list[Block]:
    def sum_of(hundredths: int) -> str:
        return amount(say, hundredths, state.held.house_rules.currency)

    fees, unpaid = state.held.fees, state.unpaid
    lines = [say("fee-is", fee=sum_of(fees.fee))] if fees.fee else []
    if fees.prizes:
        lines.append(say("prizes-are", shares=[f"{percent}%" for percent in fees.prizes]))
    if fees.fee and (state.held.rounds or state.held.paid):
        lines.append(say("takings", total=sum_of(state.takings), count=len(unpaid), players=unpaid))
    lines += [say("prize-won", player=p, amount=sum_of(won)) for p, won in state.prizes.items()]
    if state.winners and (kept := state.takings - sum(state.prizes.values())):
        lines.append(say("club-keeps", amount=sum_of(kept)))
    return ["", *lines] if lines else []


def decimal(say: Translator, score: Fraction) -> str:
    return f"{float(score):.2f}".replace(".", say("decimal-point"))


def figure(say: Translator, points: Fraction) -> str:
    """Points, which have decimals only after a bye or a penalty."""
    return format_decimal(float(points), "0.##", say.locale)


def _columns(say: Translator, state: TournamentState) -> Columns:
    scored = not state.by_points
    top = ["", "", say("column-score") if scored else "", say("column-penalty")]
    cells = [
        [f"{r.place}.", r.name, decimal(say, r.score) if scored else "", figure(say, r.points)]
        for r in state.standings
    ]
    return table([top, *cells], name_at=1)
