"""The board on request, and the routers of this feature's other files."""

from bot.engine import Action, Context, Effects, Router, Send, ShowBoard, Slots
from bot.features.history import (
    actions,
    game_view,
    highlights,
    imports,
    leaderboard,
    past_games,
    review,
    seasons,
    statistics,
)
from bot.render.blocks import Bold
from bot.render.headlines import result

_games = Router()
_games.bare_command("standings", actions.ShowStandings())
_games.bare_request("standings", actions.ShowStandings())


@_games.on(actions.ShowStandings, touches="nothing")
async def show_standings(context: Context, _: actions.ShowStandings) -> Effects:
    game, say = context.game, context.say
    ending = [say("game-result", result=result(say, game))] if game.over else []
    return ShowBoard(above=[Bold(say("standings", count=len(game.hands)))], below=ending)


@_games.request("total")
async def request_total(context: Context, slots: Slots) -> Action:
    player = slots.player or context.me
    if player is None or player not in context.game.seats:
        return actions.ShowStandings()
    return actions.ShowTotal(context.id_of(player))


@_games.on(actions.ShowTotal, touches="nothing")
async def show_total(context: Context, action: actions.ShowTotal) -> Effects:
    game, player = context.game, context.roster.name(action.player)
    total, limit = game.totals[player], game.rules.limit
    if game.over or not limit or player not in game.playing:
        return Send([context.say("total-of", player=player, total=total)])
    return Send([context.say("total-and-room", player=player, total=total, left=limit - total)])


router = Router(
    _games,
    game_view.router,
    past_games.router,
    statistics.router,
    leaderboard.router,
    review.router,
    seasons.router,
    highlights.router,
    imports.router,
)
