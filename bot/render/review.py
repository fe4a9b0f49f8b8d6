"""A year or a season in review, as a picture: the champion, the table, records and rivalries."""

from collections.abc import Mapping, Sequence

from bot.i18n import Translator
from bot.render.svg import FELT, INK, MUTED, RED, WHITE, WIDTH, Svg, fit_names
from core.club import stats
from core.club.ranking import Ranking
from core.club.stats import Outcome

_MARGIN, _ROW, _CARD, _GAP = 36, 62, 204, 20
_PLACES = 12  # How many players the table shows.
_NAMED = 3  # A record that more players share is no record.
_AWARDS = ("closed", "worst", "best_streak", "seconds", "in_hand", "unopened", "reentries", "games")
_SUITS = (("♥", RED), ("♠", INK), ("♣", INK), ("♦", RED))
_GOLD, _GOLD_TINT, _BAR = "#d9a520", "#f8e3a3", "#e3ecdd"
_CROWN = "M-70 40L-84-34L-40 2L0-56L40 2L84-34L70 40ZM-70 50H70V64H-70Z"


def draw(
    say: Translator, title: str, heading: str, ranking: Ranking, outcomes: Sequence[Outcome]
) -> Svg:
    """The `heading` introduces the ranking's leaders."""
    svg, careers = Svg(), stats.careers(outcomes)
    ranked = [row.player for row in ranking.table or ranking.rows]
    players = list(dict.fromkeys([*ranked, *careers]))
    names = dict(zip(players, fit_names(players), strict=True))

    def listed(people: Sequence[str]) -> str:
        return ", ".join([*(names[p] for p in people[:_NAMED]), *["…"] * (len(people) > _NAMED)])

    y = svg.banner(title, say("review-size", count=len(outcomes), players=len(players)))
    if leaders := ranking.leaders:
        svg.box((0, y), WIDTH, 300, FELT, radius=0)
        svg.add("path", d=_CROWN, fill=_GOLD, transform=f"translate({WIDTH / 2} {y + 56})")
        svg.text((WIDTH / 2, y + 160), heading, 34, _GOLD_TINT, "middle")
        svg.text((WIDTH / 2, y + 232), listed(leaders), 88, WHITE, "middle", bold=True, width=1000)
        y += 300
    y = _table(svg, say, ranking, names, y + 16)
    cards = [
        (say(f"award-{field}"), listed(holders), say(f"award-{field}-why", count=best))
        for field, (best, holders) in stats.records(careers, _AWARDS).items()
        if best > 1 and len(holders) <= _NAMED and len(holders) < len(players)
    ]
    for kind, (player, rival, ahead, behind) in stats.rivalries(outcomes).items():
        pair = say(f"award-{kind}-who", player=names[player], rival=names[rival])
        cards.append((say(f"award-{kind}"), pair, say("award-score", ahead=ahead, behind=behind)))
    return svg.ending_at(_cards(svg, cards, y + 24) + _MARGIN - _GAP)


def _table(
    svg: Svg, say: Translator, ranking: Ranking, names: Mapping[str, str], y: float
) -> float:
    """Draw the top of the ranking, with a bar for each player's wins or points."""
    heads = ("league-points", "results") if ranking.table else ("wins", "games")
    rows = [(row.place, row.player, row.points, row.results) for row in ranking.table]
    rows += [(row.place, row.player, row.career.wins, row.career.games) for row in ranking.rows]
    most, left, columns = max(1, *(row[2] for row in rows)), 110, (870, WIDTH - _MARGIN)
    for x, head in zip(columns, heads, strict=True):
        svg.text((x, y + 30), say(f"review-{head}"), 30, MUTED, "end")
    for place, player, figure, played in rows[:_PLACES]:
        y += _ROW
        svg.box((left, y), 640 * figure / most, _ROW - 8, _GOLD_TINT if place == 1 else _BAR)
        svg.text((left - 22, y + 27), str(place or "–"), 36, MUTED, "end")
        svg.text((left + 16, y + 27), names[player], 40, bold=place == 1, width=620)
        svg.text((columns[0], y + 27), str(figure), 40, INK, "end", bold=True)
        svg.text((columns[1], y + 27), str(played), 36, MUTED, "end")
    if len(rows) > _PLACES:
        y += _ROW
        svg.text((left + 16, y + 27), say("review-others", count=len(rows) - _PLACES), 32, MUTED)
    return y + _ROW


def _cards(svg: Svg, cards: list[tuple[str, str, str]], top: float) -> float:
    """Draw each award's name, holders and reason, two to a row. An odd last one fills its row."""
    for index, (award, holders, reason) in enumerate(cards):
        (row, column), (suit, colour) = divmod(index, 2), _SUITS[index % len(_SUITS)]
        width = WIDTH - 2 * _MARGIN
        width = width if not column and index == len(cards) - 1 else (width - _GAP) // 2
        x, y = _MARGIN + column * (width + _GAP), top + row * (_CARD + _GAP)
        svg.box((x, y), width, _CARD, WHITE, radius=22).set("stroke", "#ddd5bf")
        middle, room = x + width / 2, width - 32
        svg.text((middle, y + 38), f"{suit} {award}", 32, colour, "middle", width=room)
        svg.text((middle, y + 102), holders, 48, INK, "middle", bold=True, width=room)
        svg.text((middle, y + 168), reason, 30, MUTED, "middle", width=room)
    return top + (len(cards) + 1) // 2 * (_CARD + _GAP)
