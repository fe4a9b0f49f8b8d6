"""A hand in words: what was understood, and the arithmetic behind it."""

from collections.abc import Mapping, Sequence

from bot.i18n import Translator, escape_name
from bot.render.blocks import Block, Bold
from core.game.hand import Hand, Score
from core.game.rules import Rules
from core.game.state import Game, ScoredHand


def title(say: Translator, scored: ScoredHand) -> str:
    hand = scored.hand
    if hand.closer is None:
        return say("hand-title", number=scored.number)
    key = "hand-closed-in-hand" if hand.in_hand else "hand-closed"
    return say(key, number=scored.number, player=hand.closer)


def points_line(scored: ScoredHand) -> str:
    return by_player(scored.points)


def by_player(figures: Mapping[str, int]) -> str:
    return ", ".join(f"{escape_name(player)} {figure}" for player, figure in figures.items())


def explanation(
    say: Translator, scored: ScoredHand, rules: Rules, sums: Mapping[str, str]
) -> list[Block]:
    """Explain each score that differs from the count given."""
    hand = scored.hand
    lines: list[Block] = []
    for player, score in hand.scores.items():
        if not score.played:
            lines.append(say("sits-out", player=player))
        elif player == hand.closer:
            if scored.points[player]:
                lines.append(say("closer-gets", player=player, points=scored.points[player]))
        elif sum_text := _arithmetic(score, scored.points[player], rules, sums.get(player)):
            key = "pays-unopened" if score.unopened else "pays"
            lines.append(say(key, player=player, sum=sum_text))
    return lines


def _arithmetic(score: Score, points: int, rules: Rules, cards: str | None) -> str:
    flat = score.flat_penalty(rules)
    start = (score.count or 0) if flat is None else flat
    base = score.base(rules)
    steps = " ×2" if base != start else ""
    if points != base:
        steps += f" +{rules.inhand}" if isinstance(rules.inhand, int) else " ×2"
    text = f"{start}{steps} = {points}" if steps else ""
    if cards and flat is None:
        return f"{cards} = {start}" + (f", {text}" if text else "")
    return text or (str(points) if score.unopened else "")


def score_text(say: Translator, score: Score) -> str:
    if score.unopened:
        return f"{say('score-unopened')} {score.count or ''}".strip()
    if score.count is None:
        return say("score-sat-out")
    return str(score.count) if score.count else say("score-closed")


def scores_lines(
    say: Translator, hand: Hand, authors: Mapping[str, str] | None = None
) -> list[Block]:
    lines: list[Block] = []
    for player, score in hand.scores.items():
        text = score_text(say, score)
        if authors and player in authors:
            text = say("score-from", score=text, author=authors[player])
        lines.append(f"{escape_name(player)}: {text}")
    return [*lines, say("closed-in-hand")] if hand.in_hand else lines


def draft_lines(say: Translator, game: Game, hand: Hand, missing: Sequence[str]) -> list[Block]:
    lines = [Bold(say("draft-title", number=len(game.hands) + 1)), *scores_lines(say, hand)]
    for player in missing:
        if player in hand.scores:
            lines.append(say("unopened-needs-count", player=player))
    absent = [player for player in missing if player not in hand.scores]
    return [*lines, say("draft-missing", players=absent)] if absent else lines
