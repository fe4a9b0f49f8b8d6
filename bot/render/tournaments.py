"""A tournament's views as chat messages."""

from collections.abc import Sequence
from datetime import datetime, tzinfo
from fractions import Fraction

from babel.numbers import format_decimal

from bot.i18n import Translator
from bot.render.blocks import Block, Bold, Columns
from bot.render.columns import table
from bot.render.money import amount
from bot.render.rules import summary
from bot.render.tournament_views import DrawView, RoundName, SignUpView, StandingsView, TableView
from core.club.tournament import Fees, Format


def format_line(say: Translator, form: Format) -> str:
    system = "round-robin" if form.is_round_robin else form.system
    advance = min(form.advance, form.seats - 1)
    line = say(f"format-{system}", rounds=form.rounds, seats=form.seats, advance=advance)
    return f"{line} {say('ranked-by-points')}" if form.rank == "points" else line


def terms(say: Translator, view: SignUpView) -> list[Block]:
    """How a tournament will be played, and what it costs."""
    return [
        format_line(say, view.format),
        *(say(f"unused-{option}") for option in view.unused),
        summary(say, view.rules),
        *_fee_lines(say, view.fees, view.rules.currency),
    ]


def sign_up(say: Translator, view: SignUpView) -> list[Block]:
    return [
        Bold(say("sign-up-title", title=title(say, view.title))),
        *terms(say, view),
        "",
        say("sign-up-list", count=len(view.entrants), players=view.entrants),
        *([say("new-names", players=view.new), say("check-the-field")] if view.new else []),
    ]


def title(say: Translator, given: str) -> str:
    return given or say("untitled-tournament")


def round_title(say: Translator, name: RoundName) -> str:
    facts = {"title": title(say, name.title), "number": name.number, "of": name.of or 0}
    return say(f"tournament-{name.stage}", **facts)


def heading(say: Translator, view: StandingsView) -> str:
    """The round, or once it is over the champion."""
    if not view.is_over:
        return round_title(say, view.round)
    line = say("tournament-over", players=view.winners, count=len(view.winners))
    return say("titled", title=view.round.title, text=line) if view.round.title else line


def draw(say: Translator, view: DrawView, zone: tzinfo | None) -> list[Block]:
    return [*table_lines(say, view.tables, zone), *resting_lines(say, view)]


def table_lines(say: Translator, tables: Sequence[TableView], zone: tzinfo | None) -> list[str]:
    """A line for each table, then the clock, and that of each table which has been given more."""

    def clock(at: datetime) -> str:
        return f"{at.astimezone(zone):%H:%M}"

    lines = [
        say("void-table-of" if t.is_void else "table-of", number=t.number, players=t.players)
        for t in tables
    ]
    if times := {t.number: t.time_up for t in tables if t.time_up}:
        lines.append(say("time-up-at", time=clock(first := min(times.values()))))
        later = {n: clock(at) for n, at in times.items() if clock(at) != clock(first)}
        lines += [say("table-time-up-at", number=n, time=time) for n, time in later.items()]
    return lines


def resting_lines(say: Translator, view: DrawView) -> list[str]:
    byes = [say("has-bye", player=player) for player in view.byes]
    return [*byes, *(say("has-walkover", player=player) for player in view.walkovers)]


def standings(say: Translator, view: StandingsView) -> list[Block]:
    """The standings once a game has a result, then all that explains them, and the money."""
    lines: list[Block] = [Bold(heading(say, view))]
    if view.has_results:
        lines.append(_columns(say, view))
    return [*lines, *remarks(say, view), *money(say, view)]


def remarks(say: Translator, view: StandingsView) -> list[Block]:
    lines: list[Block] = []
    for given in view.adjustments:
        size = figure(say, Fraction(abs(given.bonus), 100))
        facts = {"player": given.player, "size": size, "reason": given.reason}
        kind = "bonus" if given.bonus > 0 else "penalty"
        lines.append(say(f"{kind}-{'points' if view.by_points else 'score'}", **facts))
    noted = {
        "have-missed": [f"{row.name} ({row.missed})" for row in view.rows if row.missed],
        "knocked-out": view.knocked_out,
        "are-skipping": view.skipping,
        "have-withdrawn": view.withdrawn,
    }
    lines += [say(key, players=names, count=len(names)) for key, names in noted.items() if names]
    return lines


def money(say: Translator, view: StandingsView) -> list[Block]:
    def sum_of(hundredths: int) -> str:
        return amount(say, hundredths, view.currency)

    lines = _fee_lines(say, view.fees, view.currency)
    if view.fees.fee:
        facts = {"total": sum_of(view.takings), "count": len(view.unpaid), "players": view.unpaid}
        lines.append(say("takings", **facts))
    lines += [say("prize-won", player=p, amount=sum_of(won)) for p, won in view.prizes.items()]
    if view.winners and (kept := view.takings - sum(view.prizes.values())):
        lines.append(say("club-keeps", amount=sum_of(kept)))
    return ["", *lines] if lines else []


def decimal(say: Translator, score: Fraction) -> str:
    return f"{float(score):.2f}".replace(".", say("decimal-point"))


def figure(say: Translator, points: Fraction) -> str:
    """Points, which have decimals only after a bye or a penalty."""
    return format_decimal(float(points), "0.##", say.locale)


def _fee_lines(say: Translator, fees: Fees, currency: str) -> list[Block]:
    lines: list[Block] = [say("fee-is", fee=amount(say, fees.fee, currency))] if fees.fee else []
    shares = [f"{percent}%" for percent in fees.prizes]
    return [*lines, say("prizes-are", shares=shares)] if shares else lines


def _columns(say: Translator, view: StandingsView) -> Columns:
    scored = not view.by_points
    top = ["", "", say("column-score") if scored else "", say("column-penalty")]
    cells = [
        [f"{r.place}.", r.name, decimal(say, r.score) if scored else "", figure(say, r.points)]
        for r in view.rows
    ]
    return table([top, *cells], name_at=1)
