"""What a win is announced with: a comeback, a record, and the evening's tally."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.engine import Context, Router
from bot.i18n import Translator, escape_name
from bot.render.blocks import Block
from core import Game
from core.club import stats
from core.club.days import day_of, start_of
from core.club.stats import FEW_GAMES, Outcome
from core.game.news import News
from core.game.pairs import seats_by_player

_COMEBACK = 40  # Points behind the leader.
_STREAK = 3
_TALLIED = 12  # Winners. A club's day can have more than fit in a message.
_COMPARED = 300  # Earlier games. Every table waits while they are read, so not the whole history.

router = Router()


@router.on_win
async def highlights(context: Context, news: News) -> list[Block]:
    say, group, game = context.say, context.table.group, news.after
    assert game is not None
    lines: list[Block] = [*_comebacks(say, game)]
    latest = await group.outcomes(latest=_COMPARED + 1)
    if latest[-1:] == [stats.outcome(game)]:  # A correction of an older game sets no record.
        records = list(_records(say, latest))
        partial = records and len(latest) > _COMPARED
        lines += [*records, say("record-within", count=_COMPARED)] if partial else records
    day = day_of(game.dated or news.steps[0].at, context.zone)
    if day == day_of(context.table.now, context.zone):
        tonight = await group.outcomes(start_of(day, context.zone))
        wins = Counter(p for outcome in tonight for p, result in outcome.items() if result.won)
        tally = [f"{escape_name(p)} {count}" for p, count in wins.most_common(_TALLIED)]
        more = ["…"] if len(wins) > _TALLIED else []
        lines += [say("tally", wins=" · ".join([*tally, *more]))] if wins else []
    return lines


def _comebacks(say: Translator, game: Game) -> Iterator[str]:
    """A winner who re-entered has a line in the news already."""
    for player in game.winners:
        played = (hand.totals for hand in game.hands if player in hand.totals)
        behind = max((totals[player] - min(totals.values()) for totals in played), default=0)
        if behind >= _COMEBACK and not game.reentries(player):
            yield say("highlight-caught-up", player=player, points=behind)


def _records(say: Translator, outcomes: Sequence[Outcome]) -> Iterator[str]:
    """The group's records that the last of these games has broken."""
    *earlier, last = outcomes
    before = stats.careers(earlier)
    longest = max((career.best_streak for career in before.values()), default=0)
    for player in seats_by_player(seat for seat, result in last.items() if result.won):
        streak = before[player].streak + 1 if player in before else 1
        if streak >= _STREAK and streak > longest:
            yield say("record-streak", player=player, count=streak)
    unlucky = max(last, key=lambda player: last[player].worst)
    heaviest = max((career.worst for career in before.values()), default=0)
    if len(earlier) >= FEW_GAMES and last[unlucky].worst > heaviest:
        yield say("record-heaviest", player=unlucky, points=last[unlucky].worst)
