"""News in words: what a step was, and what came of it."""

from collections.abc import Mapping

from msgspec import Struct

from bot.i18n import Translator
from bot.render import hands
from bot.render.blocks import Block, Bold
from bot.render.rules import changed_rules, summary
from core.club import changes, stats
from core.game import journal
from core.game.journal import Entry
from core.game.news import News
from core.game.state import Game, ScoredHand

_REPAIRS = journal.Corrected | journal.Inserted | journal.ReenteredLate  # They rewrite the past.


class Story(Struct, frozen=True):
    """One step in words."""

    lines: list[Block]  # To stand above the board.
    recap: list[Block]  # The same with the hand's points, for when a later board is shown.


def tell(say: Translator, news: News, sums: Mapping[str, str], *, alone: bool = False) -> Story:
    """Word a step and its consequences. `sums` is how counts were added up, such as K+Q+5."""
    first, game = news.step.entries[0], news.after
    lines: list[Block] = []
    if isinstance(first, journal.Undone | journal.Redone):
        lines = [Bold(_reversal(say, news))]
    elif isinstance(first, journal.GroupChanged):
        lines = _changed(say, first.change)
    elif game:
        lines = _happened(say, news, game, sums)
    revises = journal.Undone | journal.Redone | journal.Penalised | _REPAIRS
    if isinstance(first, revises) and news.step.author.name and not alone:
        lines.append(say("by-author", author=news.step.author.name))
    if game is None:
        return Story(lines, lines)
    lines += _consequences(say, first, news, game)
    if news.won:
        lines += ["", *_win(say, game)] if lines else _win(say, game)
    points = [hands.points_line(game.hands[-1])] if isinstance(first, journal.Played) else []
    return Story(lines, [*lines[:1], *points, *lines[1:]])


def log_entry(say: Translator, news: News) -> str:
    """A step in one line."""
    first, game = news.step.entries[0], news.after
    match first:
        case journal.Undone() | journal.Redone():
            return _reversal(say, news, "log-")
        case journal.Started(players):
            return say("started", players=players)
        case journal.Corrected(index, hand) if hand and game and news.before:
            old, new = _scored(news.before, index), _scored(game, index)
            facts = {"old": hands.points_line(old), "new": hands.points_line(new)}
            return say("log-corrected", number=new.number, **facts)
    if game and isinstance(first, _REPAIRS | journal.Penalised | journal.Noted):
        return " · ".join(map(str, _happened(say, news, game, {})))
    if game and isinstance(first, journal.RulesChanged):
        return " ".join(map(str, _happened(say, news, game, {})))
    return _name(say, first, game)


def _reversal(say: Translator, news: News, prefix: str = "") -> str:
    """An undo or a redo. The log has its own wording, which follows the author's name."""
    undone = isinstance(news.step.entries[0], journal.Undone)
    return say(prefix + ("undone" if undone else "redone"), step=step_name(say, news))


def step_name(say: Translator, news: News) -> str:
    """What the step is called that an undo takes back, or that a redo restores."""
    undone = isinstance(news.step.entries[0], journal.Undone)
    return _name(say, news.subject.entries[0], news.before if undone else news.after)


def _changed(say: Translator, change: journal.Change) -> list[Block]:
    """The news of a change to the group, unless its handler has more to say than that."""
    if isinstance(change, changes.Renamed | changes.Merged | changes.Swapped):
        return [Bold(say(type(change).__name__.lower(), old=change.old, new=change.new))]
    if isinstance(change, changes.TournamentStarted):
        return [Bold(say("tournament-started"))]
    if isinstance(change, changes.RoundDrawn):
        return [Bold(say("round-drawn", number=change.number))]
    if isinstance(change, changes.SeasonStarted | changes.SeasonEnded):
        return [
            Bold(say("season-ended" if season.ended_at else "season-started", season=season.name))
            for season in changes.seasons_of(change)
        ]
    return []


def _happened(say: Translator, news: News, game: Game, sums: Mapping[str, str]) -> list[Block]:
    match news.step.entries[0]:
        case journal.Started():
            rules, title = game.rules, Bold(say("started", players=game.seats))
            reenters = rules.limit and rules.reentry != 0 and rules.until == "last"
            is_duel = len(game.seats) == 2 and reenters and not rules.lastchance
            return [title, summary(say, rules), *([say("two-players")] if is_duel else [])]
        case journal.Played():
            last = game.hands[-1]
            return [Bold(hands.title(say, last)), *hands.explanation(say, last, game.rules, sums)]
        case journal.Corrected(index, None):
            number = _scored(news.before, index).number if news.before else index + 1
            return [Bold(say("hand-deleted", number=number))]
        case journal.Corrected(index):
            scored = _scored(game, index)
            title = Bold(say("hand-corrected", number=scored.number))
            explained = hands.explanation(say, scored, game.rules, sums)
            return [title, hands.points_line(scored), *explained]
        case journal.Inserted():
            scored = max(game.hands, key=lambda hand: hand.index)
            return [Bold(say("hand-inserted", number=scored.number)), hands.points_line(scored)]
        case journal.Penalised(player, points):
            key = "penalised" if points > 0 else "penalty-lifted"
            return [Bold(say(key, player=player, points=abs(points)))]
        case journal.ReenteredLate(player, corrected):
            missed = [_scored(game, index) for index in corrected]
            at = missed[0].totals[player] - missed[0].points.get(player, 0)
            heading = say("reentered-late", player=player, total=at, number=missed[0].number)
            return [Bold(heading), *(f"{h.number}) {hands.points_line(h)}" for h in missed[:10])]
        case journal.Reentered(player):
            return [Bold(say("reentered", player=player, total=game.totals[player]))]
        case journal.Declined(player):
            return [say("declined", player=player)]
        case journal.Joined(player):
            joined = say("joined", player=player, total=game.totals[player])
            return [Bold(joined), say("seated", players=game.playing)]
        case journal.Left(player):
            return [Bold(say("left", player=player))]
        case journal.Reseated():
            return [say("seated", players=game.playing)]
        case journal.DealerChosen():
            return [say("dealer-chosen")]
        case journal.RulesChanged(rules) if news.before:
            return [Bold(say("rules-changed")), *changed_rules(say, news.before.rules, rules)]
        case journal.LastRound(number):
            return [Bold(say("last-round", number=number))]
        case journal.Dated():
            return [say("date-changed")]
        case journal.Noted(text):
            return [say("noted", text=text)]
        case journal.Cancelled():
            return [Bold(say("cancelled", players=game.seats))]
        case journal.Restored() | journal.Rewound():
            return [Bold(say("restored", players=game.seats))]
        case _:
            return []


def _consequences(say: Translator, entry: Entry, news: News, game: Game) -> list[Block]:
    lines: list[Block] = []
    if isinstance(entry, _REPAIRS | journal.Penalised | journal.RulesChanged):
        for player, (old, new) in news.moved.items():
            lines.append(say("total-moved", player=player, old=old, new=new))
    for player in news.went_out:
        lines.append(Bold(say("went-out", player=player, total=game.totals[player])))
    if not isinstance(entry, journal.Reentered | journal.ReenteredLate | journal.Joined):
        for player in news.came_back:
            lines.append(say("came-back", player=player))
            if missed := [str(hand.number) for hand in game.hands if player in hand.missed]:
                facts = {"hands": missed[:10], "count": len(missed), "first": missed[0]}
                lines.append(say("missed-hands", player=player, **facts))
    if news.lost_win and not game.cancelled:
        lines.append(say("lost-win", players=news.lost_win))
    was_over = news.before is not None and news.before.status == "abandoned"
    if game.status == "abandoned" and not game.cancelled and not was_over:
        lines.append(say("abandoned", players=game.seats))
    return lines


def _win(say: Translator, game: Game) -> list[Block]:
    winners = game.winners
    facts = {"players": winners, "count": len(winners), "total": game.totals[winners[0]]}
    results = stats.outcome(game)
    highlights: list[Block] = [
        say("highlight-comeback", player=player) for player in winners if game.reentries(player)
    ]
    most = max(result.closed for result in results.values())
    if most > 1 and len(best := [p for p, r in results.items() if r.closed == most]) == 1:
        highlights.append(say("highlight-closer", player=best[0], count=most, of=len(game.hands)))
    unlucky = max(results, key=lambda player: results[player].worst)
    if results[unlucky].worst > 0:
        highlights.append(say("highlight-worst", player=unlucky, points=results[unlucky].worst))
    return [Bold(say("won", **facts)), *highlights[:2]]


def _name(say: Translator, entry: Entry, game: Game | None) -> str:
    """What a step is called when it is undone or redone. `game` has it in force."""
    match entry:
        case journal.Played() if game and game.hands:
            last = game.hands[-1]
            return say("step-played", number=last.number, points=hands.points_line(last))
        case journal.Corrected(hand=None):
            return say("step-deleted")
        case journal.GroupChanged(changes.SeasonStarted(season)):
            return say("step-seasonstarted", season=season.name)
        case journal.GroupChanged(changes.SeasonEnded(season)):
            return say("step-seasonended", season=season.name)
        case journal.GroupChanged(change):
            names = {side: getattr(change, side, "") for side in ("old", "new")}
            return say(f"step-{type(change).__name__.lower()}", **names)
        case _:
            return say(f"step-{type(entry).__name__.lower()}", player=getattr(entry, "player", ""))


def _scored(game: Game, index: int) -> ScoredHand:
    return next(hand for hand in game.hands if hand.index == index)
