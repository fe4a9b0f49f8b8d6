"""The board: everyone's total, and what comes next."""

from collections.abc import Iterable

from bot.i18n import Translator
from bot.render.blocks import Block, Columns, Standing, Standings, TextBlock
from bot.render.columns import WIDTH, table
from bot.render.money import amount, payout
from core import pot
from core.game.state import Game


def board(say: Translator, game: Game | None) -> list[Block]:
    if game is None:
        return [say("no-game")]
    if game.over:
        return [*([standings(say, game)] if game.hands else []), *payout(say, game)]
    lines: list[Block] = [standings(say, game)]
    if leaders := game.leaders:
        lines.append(say("leads", players=leaders))
    lines += [say("may-reenter", player=player, total=game.highest_in) for player in game.offers]
    if game.hands_to_go:
        lines.append(say("hands-to-go", count=game.hands_to_go))
    if len(game.playing) > 1:
        lines.append(say("deals", player=game.dealer))
    return lines


def standings(say: Translator, game: Game) -> Standings:
    """The totals: in seat order, as scores are typed, and by place once the game is finished."""
    last = game.hands[-1].points if game.hands else {}
    places = game.places if game.status == "finished" else {}
    limit = None if game.over else game.rules.limit
    in_pot = pot.size(game) if game.rules.has_pot else 0

    def row(player: str) -> Standing:
        total, out = game.totals[player], player not in game.playing
        return Standing(
            player,
            total,
            left=limit - total if limit and not out else None,
            out=out,
            status=say("cell-left" if player in game.left else "cell-out") if out else "",
            points=last.get(player),
            reentries=game.reentries(player),
            place=places.get(player),
        )

    return Standings(
        tuple(map(row, places or game.seats)),
        points_heading=say("column-hand") if last else "",
        total_heading=say("column-total"),
        left_heading=say("column-room") if limit else "",
        pot=say("pot", amount=amount(say, in_pot, game.rules.currency)) if in_pot else "",
    )


def as_text(blocks: Iterable[Block], width: int = WIDTH) -> list[TextBlock]:
    """The blocks with each board laid out as a fixed-width table."""
    laid_out: list[TextBlock] = []
    for block in blocks:
        if isinstance(block, Standings):
            laid_out += [_columns(block, width), *filter(None, [block.pot])]
        else:
            laid_out.append(block)
    return laid_out


def _columns(board: Standings, width: int) -> Columns:
    rows = [["", "", board.points_heading, board.total_heading, board.left_heading, ""]]
    for row in board.rows:
        place = f"{row.place}." if row.place else ""
        points = "" if row.points is None else f"{row.points:+}"
        left = row.status if row.left is None else str(row.left)
        reentries = f"↻{row.reentries}" if row.reentries else ""
        rows.append([place, row.name, points, str(row.total), left, reentries])
    if board.rows[0].place:
        return table(rows, name_at=1, width=width)
    return table([row[1:] for row in rows], width=width)
