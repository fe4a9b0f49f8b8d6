"""The board's main row of buttons, and the menu behind More…, which lead to other features."""

from bot.engine import Action, BoardPart, Context, Effects, Menu, Router, in_rows
from bot.engine.paging import paged
from bot.engine.state import TournamentGames
from bot.features.games import actions as games
from bot.features.games.aside import is_aside
from bot.features.games.details import SetDetail
from bot.features.history.game_view import ShowSheet
from bot.features.history.leaderboard import ShowLeaderboard
from bot.features.history.past_games import ShowHistory
from bot.features.players.actions import AskWhoDeals, AskWhoJoins, AskWhoLeaves
from bot.features.rules import ShowRules
from bot.features.scoring import actions as scoring
from bot.features.scoring import draft, undo
from bot.features.screen import ShowLinks
from bot.features.tables.handlers import ListTables
from bot.features.tournaments.actions import ShowTournament
from bot.render.hands import draft_lines

_CHOICES = 7  # With the way back to the board, eight.

router = Router()


class ShowMenu(Action, wire="more"):
    page: int = 0


@router.board
def main_buttons(context: Context) -> BoardPart:
    """The half-entered hand, if there is one, and the row with Next hand and Undo."""
    game = context.table.latest
    if game is None or is_aside(context):
        return BoardPart()
    row = [undo.board_button(context), context.button("more", ShowMenu())]
    if game.over:
        return BoardPart(buttons=[row])
    onward = context.button("next", scoring.OpenKeypad(), "hand").styled("primary")
    half = draft.load(context)
    if not half.scores:
        return BoardPart(buttons=[[onward, *row]])
    missing = draft.missing(game, half)
    if not missing:
        onward = context.button("record", scoring.RecordDraft(), "step").styled("primary")
    return BoardPart(["", *draft_lines(context.say, game, half, missing)], [[onward, *row]])


@router.on(ShowMenu, touches="nothing")
async def show_menu(context: Context, action: ShowMenu) -> Effects:
    button, table, running = context.button, context.table, context.table.running
    offered = [  # The likeliest first.
        button("sheet", ShowSheet()),
        button("fix", scoring.ListHands()),
        running and button("join", AskWhoJoins()),
        running and button("leave", AskWhoLeaves()),
        running and button("stop", games.AskToEnd()).styled("danger"),
        button("rules", ShowRules()),
        running and button("dealer", AskWhoDeals()),
        button("leaderboard", ShowLeaderboard(), "always"),
        button("history", ShowHistory(), "always"),
        button("note", SetDetail(table.game_id or 0)),
        button("screen", ShowLinks(), "always"),
    ]
    buttons = [choice for choice in offered if choice]
    if context.table_number:
        buttons.append(button("tables", ListTables(), "always"))
    elif running:
        buttons.append(button("new", games.OpenLobby()))
    if not running and context.state.get(TournamentGames):
        buttons.append(button("tournament", ShowTournament(), "always"))
    size = _CHOICES if len(buttons) <= _CHOICES else _CHOICES - 1
    page, paging = paged(context, action, len(buttons), size)
    return Menu([context.say("more")], [*in_rows(buttons[page], 2), *paging])
