"""The board's main row of buttons, and the menu behind More…, which lead to other features."""

from dataclasses import dataclass

from bot.engine import Action, BoardPart, Context, Effects, Menu, Router, in_rows
from bot.features.games import actions as games
from bot.features.history.actions import ShowHistory, ShowLeaderboard, ShowSheet
from bot.features.players.actions import AskWhoDeals, AskWhoJoins, AskWhoLeaves
from bot.features.rules import ShowRules
from bot.features.scoring import actions as scoring
from bot.features.scoring import draft, undo
from bot.features.screen import ShowLinks
from bot.features.tables.actions import ListTables, OpenTable
from bot.features.tournaments.actions import ShowTournament
from bot.render.hands import draft_lines

router = Router()


@dataclass(frozen=True)
class ShowMenu(Action, wire="more"): ...


@router.board
def main_buttons(context: Context) -> BoardPart:
    """The half-entered hand, if there is one, and the row with Next hand and Undo."""
    game = context.table.latest
    if game is None:
        return BoardPart()
    row = [
        undo.board_button(context),
        context.button("more", ShowMenu()),
    ]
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
async def show_menu(context: Context, _: ShowMenu) -> Effects:
    button = context.button
    buttons = [
        button("sheet", ShowSheet()),
        button("fix", scoring.ListHands()),
        button("rules", ShowRules()),
    ]
    if context.table.running:
        buttons += [
            button("join", AskWhoJoins()),
            button("leave", AskWhoLeaves()),
            button("dealer", AskWhoDeals()),
            button("stop", games.AskToEnd()).styled("danger"),
        ]
    buttons += [
        button("history", ShowHistory(), "always"),
        button("leaderboard", ShowLeaderboard(), "always"),
        button("screen", ShowLinks(), "always"),
    ]
    if context.table.running:
        # Beside "End here", except that scripts pick the terminal's choices by number.
        beside_end = [b.action for b in buttons].index(games.AskToEnd()) + 1
        place = len(buttons) if context.platform.local else beside_end
        buttons.insert(place, button("last-round", games.EndWithRound()))
    if game := context.table.game_id:
        buttons.append(button("note", games.AskForNote(game)))
    if context.table_number:
        buttons.append(button("tables", ListTables(), "always"))
    elif context.table.running:
        buttons.append(button("another-table", OpenTable(), "always"))
    if not context.table.running:
        buttons.append(button("tournament", ShowTournament(), "always"))
    return Menu([context.say("more")], in_rows(buttons, 3))
