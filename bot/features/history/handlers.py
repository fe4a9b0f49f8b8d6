"""The board on request, and the routers of this feature's other files."""

from bot.engine import Action, Context, Effects, Router, Send, Show, ShowBoard, Slots
from bot.features.history import (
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


class ShowStandings(Action, wire="standings"): ...


router = Router(
    game_view.router,
    past_games.router,
    statistics.router,
    leaderboard.router,
    review.router,
    seasons.router,
    highlights.router,
    imports.router,
)
router.bare_command("standings", ShowStandings())
router.bare_request("standings", ShowStandings())


@router.on(ShowStandings, touches="nothing")
async def show_standings(context: Context, _: ShowStandings) -> Effects:
    game, say = context.game, context.say
    ending = [say("game-result", result=result(say, game))] if game.over else []
    return ShowBoard(above=[Bold(say("standings", count=len(game.hands)))], below=ending)


@router.request("total")
async def request_total(context: Context, slots: Slots) -> Action:
    if (player := slots.player or context.me) is None or player not in context.game.seats:
        return ShowStandings()
    game, say = context.game, context.say
    total, limit = game.totals[player], game.rules.limit
    if game.over or not limit or player not in game.playing:
        return Show(Send([say("total-of", player=player, total=total)]))
    return Show(Send([say("total-and-room", player=player, total=total, left=limit - total)]))
