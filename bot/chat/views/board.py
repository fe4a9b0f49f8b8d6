"""The board: the totals, and the buttons for whatever comes next."""

from bot.chat import draft
from bot.chat.messages import Block, Button, Columns, Reply
from bot.chat.turn import Turn
from bot.chat.views.columns import table
from bot.chat.views.hands import draft_lines
from bot.i18n import Translator
from core import Game


def board(turn: Turn) -> Reply:
    say, game = turn.say, turn.table.latest
    if game is None:
        buttons = [[turn.button("new", "new", lasts="always")]]
        return Reply([say("no-game")], buttons, board=True)
    undo = turn.button("undo", "undo", turn.pending.get("discards", 0), "step")
    more = turn.button("more", "more")
    body: list[Block] = [totals(say, game)] if game.hands or not game.over else []
    if game.over:
        buttons = [[turn.button("rematch", "rematch"), turn.button("new", "new")], [undo, more]]
        return Reply(body, buttons, board=True)
    for player in game.offers:
        body.append(say("may-reenter", player=player, total=game.highest_in))
    if game.rules.hands:
        body.append(say("hands-to-go", count=game.rules.hands - len(game.hands)))
    if len(game.playing) > 1:
        body.append(say("deals", player=game.dealer))
    onward = turn.button("next", "hand", lasts="hand")
    if (half := draft.load(turn)).scores:
        missing = draft.missing(turn, half)
        body += ["", *draft_lines(say, game, half, missing)]
        onward = onward if missing else turn.button("record", "record", lasts="step")
    buttons = [*offer_buttons(turn), [onward, undo, more]]
    return Reply(body, buttons, board=True)


def offer_buttons(turn: Turn) -> list[list[Button]]:
    return [
        [turn.player_button(action, action, player) for action in ("reenter", "decline")]
        for player in turn.game.offers
    ]


def totals(say: Translator, game: Game) -> Columns:
    """In seat order while the game runs, because that is the order for typing; then by place."""
    last = game.hands[-1].points if game.hands else {}
    places = game.places if game.status == "finished" else {}
    limit = None if game.over else game.rules.limit
    head = ["", "", say("column-hand") if last else "", say("column-total")]
    rows = [[*head, say("column-room") if limit else "", ""]]
    for player in places or game.seats:
        total, reentries = game.totals[player], game.reentries(player)
        if player in game.playing:
            room = str(limit - total) if limit else ""
        else:
            room = say("cell-left" if player in game.left else "cell-out")
        place = f"{places[player]}." if places else ""
        points = f"{last[player]:+}" if player in last else ""
        rows.append([place, player, points, str(total), room, f"↻{reentries}" if reentries else ""])
    return table(rows, name_at=1) if places else table([row[1:] for row in rows])
