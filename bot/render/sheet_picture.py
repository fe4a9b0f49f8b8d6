"""The score sheet as a picture of ruled paper."""

from collections.abc import Sequence

from bot.i18n import Translator
from bot.render.sheet import Cell, Row, legend, points_text, rows, split_seats
from bot.render.svg import FELT, INK, MUTED, RED, WIDTH, Svg, fit_names, text_width, wrap
from core.game.state import Game

_ROWS = 24  # In all. Telegram shrinks a much taller picture until it is blurred.
_LEFT, _RIGHT, _ROW = 104, WIDTH - 16, 64
_SMALL_NAME, _POINTS_SIZE, _TOTAL_SIZE = 24, 32, 44
_PEN, _RULE, _GREEN_TINT, _RED_TINT = "#1c3b8a", "#c9d8ea", "#dcefdc", "#fadcd8"
_SIGNS = {"closed": "✔", "in-hand": "★", "reentry": "↻", "joined": "→", "penalty": "⚑", "out": "✘"}


def hands_a_page(game: Game) -> int:
    return _ROWS // len(_tables(game))


def _tables(game: Game) -> list[Sequence[str]]:
    """Four to six players fit across, by the length of their names. The rest go below."""
    widest = max(text_width(word, _SMALL_NAME) for seat in game.seats for word in _words(seat))
    return split_seats(game.seats, max(4, min(6, int((_RIGHT - _LEFT) / (widest + 12)))))


def _words(name: str) -> list[str]:
    return name.replace("+", " + ").split()


def _name_lines(name: str, size: float, width: float) -> list[str]:
    """A word that is too wide even in small type goes on in the next line."""
    lines = []
    for line in wrap(_words(name), size, width):
        *full, last = wrap(line, _SMALL_NAME, width - _SMALL_NAME / 2, joiner="")
        is_whole = text_width(line, _SMALL_NAME) <= width
        lines += [line] if is_whole else [*(f"{part}-" for part in full), last]
    return lines


def draw(say: Translator, game: Game, hands: range, title: str) -> Svg:
    svg, shown = Svg(), list(rows(game, hands))
    y = svg.banner(title, say("picture-game", count=len(game.hands), limit=game.rules.limit or 0))
    for players in _tables(game):
        y = _table(svg, say, game, players, shown, y) + 20
    for line in wrap(legend(say, shown, _SIGNS), 30, _RIGHT - _LEFT, " · "):
        svg.text((WIDTH / 2, y + 22), line, 30, MUTED, "middle")
        y += 52
    return svg.ending_at(y + 12)


def _table(
    svg: Svg, say: Translator, game: Game, players: Sequence[str], shown: Sequence[Row], top: float
) -> float:
    """Draw these players' columns from `top` down, and return where they end."""
    width = (_RIGHT - _LEFT) / len(players)
    middles = {player: _LEFT + (column + 0.5) * width for column, player in enumerate(players)}
    names = dict(zip(game.seats, fit_names(game.seats), strict=True))
    size = 40 if len(players) < 5 else 32
    heads = {player: _name_lines(names[player], size, width - 12) for player in players}
    y = top + 36 + size * max(map(len, heads.values()))
    for player, lines in heads.items():
        for place, line in enumerate(lines, -len(lines)):
            at = middles[player], y - 16 + (place + 0.5) * size
            svg.text(at, line, size, INK, "middle", bold=True, width=width - 12)
    svg.line([(0, y), (WIDTH, y)], _PEN, 4)
    y = _rows(svg, [r for r in shown if r.cells.keys() & middles.keys()], middles, width, y)
    svg.line([(0, y), (WIDTH, y)], _PEN, 4)
    svg.text((_LEFT / 2, y + 46), say("sheet-total"), 32, MUTED, "middle")
    for player, x in middles.items():
        status, colour = "", _PEN
        if player in game.winners:
            status, colour = say("sheet-winner"), FELT
        elif player in game.out:
            status, colour = say("cell-left" if player in game.left else "cell-out"), RED
        total = str(game.totals[player])
        svg.text((x, y + 46), total, 58, colour, "middle", bold=True, width=width - 12)
        svg.text((x, y + 98), status.upper(), 28, colour, "middle", bold=True, width=width - 12)
    bottom = y + (126 if game.winners or game.out else 92)
    for column in range(len(players)):
        x = _LEFT + column * width
        svg.line([(x, top + 14), (x, bottom)], _RULE if column else RED, 2)
    return bottom


def _points(cell: Cell) -> str:
    return _SIGNS["out"] * cell.out + points_text(cell, _SIGNS)


def _rows(
    svg: Svg, shown: Sequence[Row], middles: dict[str, float], width: float, y: float
) -> float:
    """Draw each cell's points and total, in the largest type at which all of them fit."""
    cells = [cell for row in shown for cell in row.cells.values()]
    points = max((text_width(_points(c), _POINTS_SIZE) for c in cells), default=0)
    totals = max((text_width(str(c.total), _TOTAL_SIZE) for c in cells), default=0)
    scale = min(1, (width - 20) / (points + 16 + totals))
    half = min(scale * (points + 40 + totals), width - 20) / 2
    for row in shown:
        middle, y = y + _ROW / 2, y + _ROW
        svg.line([(0, y), (WIDTH, y)], _RULE, 2)
        svg.text((_LEFT / 2, middle), str(row.hand) if row.is_hand else "", 32, MUTED, "middle")
        for player, x in middles.items():
            if not (cell := row.cells.get(player)):
                continue
            closed = cell.mark in ("closed", "in-hand")
            if cell.out or closed:
                tint = _RED_TINT if cell.out else _GREEN_TINT
                svg.box((x - width / 2 + 4, y - _ROW + 5), width - 8, _ROW - 10, tint)
            colour = RED if cell.out else FELT if closed else _PEN if cell.mark else MUTED
            svg.text((x - half, middle), _points(cell), _POINTS_SIZE * scale, colour)
            svg.text((x + half, middle), str(cell.total), _TOTAL_SIZE * scale, _PEN, "end")
    return y
