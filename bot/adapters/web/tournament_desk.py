"""What the organiser's desk shows: the sign-up list, or else the chat's latest tournament."""

from bot.adapters.web.snapshot import Json, lines, rule_choices
from bot.engine import Context, codec
from bot.features.tournaments import current, desk, signing_up
from bot.render import tournaments as render

_RESULTS = ("is_over", "winners", "by_points", "has_results", "skipping", "knocked_out", "unpaid")


async def view(context: Context, _: object) -> Json:
    say, form = context.say, await signing_up.open_list(context)
    state = await (signing_up.state_of(context, form) if form else current.find(context))
    if state is None:
        return {}
    held, ids = state.held, [(name, context.id_of(name)) for name in state.entrants]
    shown = {"held": held, "ids": ids}
    if form:
        return shown | {
            "serial": form.serial,
            "new": await signing_up.new_names(context, state.entrants),
            "terms": lines(render.terms(say, state, form.setup.asked.unused)),
            "rules": rule_choices(say, held.house_rules, ("limit", "hands", "minutes", "reentry")),
        }
    tables = [
        (state.number_of(table), [*game.totals.items()], not game.over, state.time_up(table))
        for table in held.rounds[-1].tables
        if (game := state.games.get(table.game))
    ]
    return shown | {
        **{field: getattr(state, field) for field in _RESULTS},
        "standings": state.standings,
        "heading": render.heading(say, state),
        "terms": [render.format_line(say, held.format)],
        "tables": tables,
        "resting": render.resting_lines(say, state, held.rounds[-1]),
        "remarks": lines(render.remarks(say, state)),
        "money": lines(render.money(say, state)),
        "offers": [key for key, _ in desk.offers(state)],
        "onward": [(b.label, codec.encode(b.action)) for b in current.onward(context, state)],
    }
