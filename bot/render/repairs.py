"""What a repair would do, in words."""

from bot.i18n import Translator, escape_name
from bot.render.blocks import Block
from bot.render.hands import points_line
from core.game.news import News

_MOST_HANDS = 6


def preview_lines(say: Translator, news: News) -> list[Block]:
    """The hands before and after, the new totals, and who would go out, come back or win."""
    before, after = news.before, news.after
    if not (before and after):
        return []
    old, new = ({hand.index: hand for hand in game.hands} for game in (before, after))
    lines: list[Block] = []
    changed = [i for i in old | new if i not in old or i not in new or old[i].hand != new[i].hand]
    for index in changed[:_MOST_HANDS]:
        for key, hands in (("repair-before", old), ("repair-after", new)):
            if scored := hands.get(index):
                lines.append(say(key, number=scored.number, points=points_line(scored)))
    moved = {player: f"{was} → {total}" for player, (was, total) in news.moved.items()}
    totals = (f"{escape_name(p)} {moved.get(p, after.totals[p])}" for p in after.seats)
    lines.append(say("repair-totals", totals=", ".join(totals)))
    consequences = {
        "repair-out": news.went_out,
        "repair-back": news.came_back,
        "repair-lost-win": news.lost_win,
        "repair-win": news.won,
    }
    return lines + [say(key, players=players) for key, players in consequences.items() if players]
