"""Partners who send their counts in separate messages. The two add up to their pair's score."""

from dataclasses import replace

from bot.engine import Choice, Context, PlayerId, Save, Send, State
from bot.features.scoring import actions, draft
from bot.parsing import Typed
from core import Hand, Score
from core.game.pairs import members


class PartnerCounts(State, key="partners"):
    """The counts that single members of pairs gave for one hand."""

    game: int | None
    number: int
    counts: dict[PlayerId, int]


def add_up(context: Context, half: Hand, typed: Typed) -> tuple[Typed, list[Save]]:
    """Add to each member's count the one that their partner gave for the half-entered hand."""
    if not typed.partners:
        return typed, []
    number = len(context.game.hands) + 1
    counts = _counts(context, half, number)
    own = {
        member: count
        for seat, member in typed.partners.items()
        if (count := _plain_count(typed.hand.scores[seat])) is not None
    }
    stored = {context.id_of(member): count for member, count in (counts | own).items()}
    saved = Save(PartnerCounts(context.table.game_id, number, stored))
    return _with_partners(context, typed, counts), [saved]


def ask_if_late(context: Context, action: actions.EnterScores) -> Send | None:
    """One partner's count completes a hand, so the other's may arrive just after it is recorded."""
    typed, say = action.typed, context.say
    is_partners = len(typed.partners) == len(typed.hand.scores) > 0
    if not (is_partners and (last := draft.just_played(context))):
        return None
    counts = _counts(context, last.hand, last.number)
    added = _with_partners(context, typed, counts)
    if added.hand == typed.hand or not counts.keys().isdisjoint(typed.partners.values()):
        return None
    choices = [
        Choice(say("offer-correct", number=last.number), actions.CorrectHand(last.number, added)),
        Choice(say("offer-next", number=last.number + 1), replace(action, confirmed=True)),
    ]
    return Send([say("late-partner", number=last.number, reading=added.label)], [choices])


def ask_if_replacing(context: Context, half: Hand, action: actions.EnterScores) -> Send | None:
    """One member's score must not wipe out a score that their partner may have had a share in."""
    typed = action.typed
    counts = _counts(context, half, len(context.game.hands) + 1)
    for seat, member in typed.partners.items():
        old, new = half.scores.get(seat), typed.hand.scores[seat]
        if old is None or old == new or old.needs_count(context.game.rules):
            continue
        counted = counts.keys() & set(members(context.roster.find_seat(seat) or seat))
        closes = seat in (half.named_closer, typed.hand.named_closer)
        if counted == {member} or (counted and not closes and _plain_count(new) is not None):
            continue
        answers = [_for_pair(typed, seat, score) for score in (old, new)]
        choices = [Choice(each.label, replace(action, typed=each)) for each in answers]
        return Send([context.say("pair-score-differs", player=seat)], [choices], role="question")
    return None


def _for_pair(typed: Typed, seat: str, score: Score) -> Typed:
    """What was typed, with this score for the whole pair."""
    others = {pair: member for pair, member in typed.partners.items() if pair != seat}
    if score == typed.hand.scores[seat]:
        return replace(typed, partners=others)
    hand = typed.hand.updated(Hand({seat: score}))
    sums = {player: written for player, written in typed.sums.items() if player != seat}
    return replace(typed, hand=hand, sums=sums, partners=others)


def _counts(context: Context, hand: Hand, number: int) -> dict[str, int]:
    """The members' counts for a hand, where they still make up their pair's score in it."""
    stored = context.state.get(PartnerCounts)
    if not stored or (stored.game, stored.number) != (context.table.game_id, number):
        return {}
    counts = {context.roster.name(member): count for member, count in stored.counts.items()}
    return {
        member: counts[member]
        for seat, score in hand.scores.items()
        for member in members(seat)
        if member in counts and _plain_count(score) == sum(counts.get(m, 0) for m in members(seat))
    }


def _with_partners(context: Context, typed: Typed, counts: dict[str, int]) -> Typed:
    scores, sums = dict(typed.hand.scores), dict(typed.sums)
    for seat, member in typed.partners.items():
        pair = context.roster.find_seat(seat) or seat
        theirs = sum(counts.get(partner, 0) for partner in members(pair) if partner != member)
        own = _plain_count(scores[seat])
        if theirs and own is not None and seat != typed.hand.named_closer:
            scores[seat], sums[seat] = Score(theirs + own), f"{theirs}+{sums.get(seat, own)}"
    return replace(typed, hand=replace(typed.hand, scores=scores), sums=sums)


def _plain_count(score: Score) -> int | None:
    return None if score.unopened or (score.count or 0) < 0 else score.count
