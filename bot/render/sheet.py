"""The score sheet: a row for each hand, as on paper."""

from bot.i18n import Translator, escape_name
from bot.render.blocks import Block
from bot.render.columns import WIDTH, has_fixed_width, table
from core.game.state import Game, Penalty


def sheet(say: Translator, game: Game) -> list[Block]:
    """The sheet as text, split into several tables if the players do not fit across a phone."""
    rows = _rows(say, game)
    margin = max(len(label) for label, _ in rows)
    widest = max(3, *(len(cell) for _, cells in rows for cell in cells.values()))
    tables = -(-len(game.seats) // ((WIDTH - margin) // (widest + 1)))
    per_table = -(-len(game.seats) // tables)
    column_width = (WIDTH - margin) // per_table - 1
    blocks: list[Block] = []
    for start in range(0, len(game.seats), per_table):
        players = game.seats[start : start + per_table]
        heads = [player[:column_width] for player in players]
        alike = len({seat[:column_width] for seat in game.seats}) < len(game.seats)  # In any table.
        if alike or not all(map(has_fixed_width, heads)):
            heads = [chr(ord("A") + start + n) for n in range(len(players))]
            blocks.append(
                ", ".join(f"{h} {escape_name(p)}" for h, p in zip(heads, players, strict=True))
            )
        lines = [[label, *(cells.get(p, "") for p in players)] for label, cells in rows]
        blocks.append(table([["", *heads], *lines], name_at=None))
    if game.restarts:
        blocks.append(say("sheet-restarts"))
    if game.penalties:
        blocks.append(say("sheet-penalties"))
    return blocks


def _rows(say: Translator, game: Game) -> list[tuple[str, dict[str, str]]]:
    rows = []
    for number in range(len(game.hands) + 1):
        if number:
            scored = game.hands[number - 1]
            rows.append((str(number), {p: str(scored.points.get(p, "-")) for p in scored.totals}))
        for each in (each for each in game.between_hands if each.after_hand == number):
            if isinstance(each, Penalty):
                rows.append(("!", {each.player: f"{each.points:+}"}))
            else:
                rows.append(("↻" if each.reentry else "+", {each.player: f"={each.total}"}))
    return [*rows, (say("sheet-total"), {p: str(total) for p, total in game.totals.items()})]
