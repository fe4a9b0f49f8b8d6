"""What the organiser's desk shows: the sign-up list, or else the chat's latest tournament."""

from bot.adapters.web.snapshot import Json, lines, rule_choices
from bot.engine import Context, codec
from bot.features.tournaments import current, desk, signing_up
from bot.render import tournaments as render
from bot.render.tournament_views import draw_view, standings_view


async def view(context: Context) -> Json:
    say = context.say
    if form := await signing_up.open_list(context):
        listed = await signing_up.list_view(context, form)
        return {
            "serial": form.serial,
            "signUp": listed,
            "terms": lines(render.terms(say, listed)),
            "rules": rule_choices(say, listed.rules, ("limit", "hands", "minutes", "reentry")),
            "ids": [(name, context.id_of(name)) for name in listed.entrants],
        }
    if not (state := await current.find(context)):
        return {}
    ranking, drawn = standings_view(state), draw_view(state)
    return {
        "heading": render.heading(say, ranking),
        "terms": [render.format_line(say, state.held.format)],
        "standings": ranking,
        "draw": drawn,
        "totals": {t.game: list(state.games[t.game].totals.items()) for t in drawn.tables},
        "resting": render.resting_lines(say, drawn),
        "remarks": lines(render.remarks(say, ranking)),
        "money": lines(render.money(say, ranking)),
        "ids": [(name, context.id_of(name)) for name in state.entrants],
        "offers": [key for key, _ in desk.offers(state)],
        "onward": [
            (each.label, codec.encode(each.action)) for each in current.onward(context, state)
        ],
    }
