"""A game or a tournament as named facts, so that two moments can be compared line by line."""

from collections.abc import Mapping
from datetime import tzinfo

from bot.i18n import Translator
from bot.render.headlines import day, result
from bot.render.money import amount
from bot.render.tournaments import decimal, figure, title
from core import pot
from core.club.tournament_state import TournamentState
from core.records.record import Record

Facts = Mapping[str, str]
_NONE = "–"


def differences(say: Translator, old: Facts, new: Facts) -> list[str]:
    both = {what: (old.get(what) or _NONE, new.get(what) or _NONE) for what in {**old, **new}}
    return [
        say("request-moved", what=what, old=a, new=b) for what, (a, b) in both.items() if a != b
    ]


def game_facts(say: Translator, record: Record, zone: tzinfo | None) -> Facts:
    game = record.game
    facts = {say("request-date"): day(say, record.started_at, zone)}
    facts |= {say("request-total", player=p): str(total) for p, total in game.totals.items()}
    facts[say("request-result")] = result(say, game)
    for player, balance in pot.player_balances(game).items() if game.rules.has_pot else ():
        facts[say("request-pot", player=player)] = amount(say, balance, game.rules.currency)
    return facts


def tournament_facts(say: Translator, state: TournamentState) -> Facts:
    held = state.held
    facts = {
        say("request-champion", title=title(say, held.title)): say.listing(state.winners),
        say("request-title"): held.title,
        say("request-fee"): amount(say, held.fees.fee, held.house_rules.currency),
        say("request-prizes"): ", ".join(f"{share}%" for share in held.fees.prizes),
    }
    marked = {"withdrawn": held.withdrawn, "skipping": state.skipping, "paid": held.paid}
    for row in state.standings:
        merit = say("request-merit", score=decimal(say, row.score), points=figure(say, row.points))
        marks = [say(f"request-{mark}") for mark, who in marked.items() if row.name in who]
        facts[say("request-entrant", player=row.name)] = ", ".join([merit, *marks])
    return facts
