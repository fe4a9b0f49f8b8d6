"""What the organiser's desk shows: the sign-up list, or else the chat's latest tournament."""

from msgspec import structs

from bot.adapters.web.snapshot import Json, lines, rule_choices
from bot.engine import Context, codec
from bot.features.tournaments import current, desk, signing_up
from bot.render import tournaments as render
from core.club.tournament import Seating
from core.club.tournament_state import TournamentState

_SHOWN = ("is_over", "winners", "by_points", "has_results", "skipping", "knocked_out", "unpaid")


async def view(context: Context) -> Json:
    say = context.say
    if form := await signing_up.open_list(context):
        planned = await signing_up.state_of(context, form)
        held, new = planned.held, await signing_up.new_names(context, planned.entrants)
        return {
            "serial": form.serial,
            "signUp": {**structs.asdict(held), "new": new},
            "terms": lines(render.terms(say, planned, form.setup.asked.unused)),
            "rules": rule_choices(say, held.house_rules, ("limit", "hands", "minutes", "reentry")),
            "ids": [(name, context.id_of(name)) for name in planned.entrants],
        }
    if not (state := await current.find(context)):
        return {}
    held, drawn = state.held, state.held.rounds[-1]
    tables = [_table(state, table) for table in drawn.tables if table.game in state.games]
    time_up = min(filter(None, map(state.time_up, drawn.tables)), default=None)
    name = render.RoundName.of_round(state)
    return {
        "heading": render.heading(say, state),
        "terms": [render.format_line(say, held.format)],
        "standings": {
            **{field: getattr(state, field) for field in _SHOWN},
            "round": name,
            "rows": state.standings,
            "withdrawn": held.withdrawn,
            "fees": held.fees,
            "playing": [_table(state, table) for table in state.playing],
        },
        "draw": {"round": name, "tables": tables, "byes": drawn.byes, "time_up": time_up},
        "totals": {t["game"]: list(state.games[t["game"]].totals.items()) for t in tables},
        "resting": render.resting_lines(say, drawn),
        "remarks": lines(render.remarks(say, state)),
        "money": lines(render.money(say, state)),
        "ids": [(name, context.id_of(name)) for name in state.entrants],
        "offers": [key for key, _ in desk.offers(state)],
        "onward": [
            (each.label, codec.encode(each.action)) for each in current.onward(context, state)
        ],
    }


def _table(state: TournamentState, table: Seating[str]) -> Json:
    number, players = state.number_of(table), list(state.seats(table))
    return {
        "number": number,
        "game": table.game,
        "players": players,
        "time_up": state.time_up(table),
    }
