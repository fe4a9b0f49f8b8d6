"""What a hand or a repair would do, in words."""

from collections.abc import Sequence

from bot.i18n import Translator, escape_name
from bot.render.blocks import Block
from bot.render.hands import points_line
from core.game.doubts import Doubt
from core.game.journal import Played
from core.game.news import News

_MOST_HANDS = 6
_MOST_DOUBTS = 12


def doubt_lines(say: Translator, doubts: Sequence[tuple[int, Doubt]]) -> list[Block]:
    """What is odd. Each doubt follows the number of its hand."""
    lines: list[Block] = []
    for number, odd in doubts[:_MOST_DOUBTS]:
        facts = {"player": odd.player, "count": odd.count, "limit": odd.limit, "card": odd.card}
        lines.append(say(f"doubt-{odd.kind}", previous=number - 1, **facts))
    return lines


def preview_lines(say: Translator, news: News) -> list[Block]:
    """The hands before and after, and what would come of the change."""
    if not (news.before and news.after):
        return []
    old, new = ({hand.index: hand for hand in game.hands} for game in (news.before, news.after))
    lines: list[Block] = []
    changed = [i for i in old | new if i not in old or i not in new or old[i].hand != new[i].hand]
    for index in changed[:_MOST_HANDS]:
        for key, hands in (("repair-before", old), ("repair-after", new)):
            if scored := hands.get(index):
                lines.append(say(key, number=scored.number, points=points_line(scored)))
    return lines + totals_lines(say, news)


def totals_lines(say: Translator, news: News) -> list[Block]:
    """The new totals, and who would go out, come back or win."""
    moved = {player: f"{was} → {total}" for player, (was, total) in news.moved.items()}
    if isinstance(news.step.entries[0], Played):  # Nearly all totals move, as is to be expected.
        moved = {}
    after = news.after.totals if news.after else {}
    totals = ", ".join(f"{escape_name(p)} {moved.get(p, total)}" for p, total in after.items())
    consequences = {
        "repair-out": news.went_out,
        "repair-back": news.came_back,
        "repair-lost-win": news.lost_win,
        "repair-win": news.won,
    }
    told = (say(key, players=players) for key, players in consequences.items() if players)
    return [say("totals-would-be", totals=totals), *told]
