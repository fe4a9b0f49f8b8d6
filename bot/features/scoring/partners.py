"""Partners who send their counts in separate messages. The two add up to their pair's score."""

from dataclasses import replace

from bot.engine import Choice, Context, PlayerId, Save, Send, State
from bot.features.scoring import actions, draft
from bot.i18n import Refused
from bot.parsing import Typed
from core import Hand, Score
from core.game.pairs import members


class PartnerCounts(State, key="partners"):
    """The counts that single members of pairs gave for one hand."""

    game: int | None
    number: int
    counts: dict[PlayerId, int]


def add_up(context: Context, hand: Hand, typed: Typed, number: int) -> tuple[Typed, list[Save]]:
    """Add to each member's count the one that their partner gave for this hand."""
    if not typed.partners:
        return typed, []
    counts = _counts(context, hand, number)
    own = {
        member: count
        for seat, member in typed.partners.items()
        if (count := _count(typed.hand.scores[seat])) is not None
    }
    stored = {context.id_of(member): count for member, count in (counts | own).items()}
    saved = Save(PartnerCounts(context.table.game_id, number, stored))
    return _with_partners(context, hand, typed, counts), [saved]


def ask_if_late(context: Context, action: actions.EnterScores) -> Send | None:
    """One partner's count completes a hand, so the other's may arrive just after it is recorded."""
    typed, say = action.typed, context.say
    is_partners = len(typed.partners) == len(typed.hand.scores) > 0
    if not (is_partners and (last := draft.just_played(context))):
        return None
    counts = _counts(context, last.hand, last.number)
    added = _with_partners(context, last.hand, typed, counts)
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
        if old is None or old.needs_count(context.game.rules):
            continue
        counted = counts.keys() & set(_members(context, seat))
        if counted == {member} or (counted and _adds_up(seat, half, typed.hand)):
            continue
        scores = [old, new]
        if (theirs := _count(old)) and (own := _count(new)):
            scores.append(Score(theirs + own, unopened=old.unopened or new.unopened))
        answers = [_for_pair(typed, seat, score) for score in dict.fromkeys(scores)]
        if len(answers) > 1:
            choices = [Choice(each.label, replace(action, typed=each)) for each in answers]
            question = context.say("pair-score-differs", player=seat)
            return Send([question], [choices], role="question")
    return None


def shared_seats(context: Context, hand: Hand, edit: actions.EditHand, number: int) -> list[str]:
    """The pairs for which an edited message had given only one partner's count.

    The edit is refused unless it gives that count anew, since it would wipe out the partner's.
    """
    counts, typed = _counts(context, hand, number), edit.typed
    given_whole = typed.hand.scores.keys() - typed.partners.keys()
    seats = [
        seat
        for seat, said in edit.before.scores.items()
        if len(_members(context, seat)) > 1 and seat not in given_whole
        if hand.scores.get(seat, said).count != said.count
    ]
    for seat in seats:
        if typed.partners.get(seat) not in counts or not _adds_up(seat, hand, typed.hand):
            raise Refused("edit-shared", player=seat)
    return seats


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
        if member in counts and _count(score) == sum(counts.get(m, 0) for m in members(seat))
    }


def _with_partners(context: Context, hand: Hand, typed: Typed, counts: dict[str, int]) -> Typed:
    scores, sums = dict(typed.hand.scores), dict(typed.sums)
    for seat, member in typed.partners.items():
        theirs = sum(counts.get(other, 0) for other in _members(context, seat) if other != member)
        if theirs and _adds_up(seat, hand, typed.hand):
            own = scores[seat].count or 0
            scores[seat] = Score(theirs + own, scores[seat].unopened)
            sums[seat] = f"{theirs}+{sums.get(seat, own)}"
    return replace(typed, hand=replace(typed.hand, scores=scores), sums=sums)


def _adds_up(seat: str, hand: Hand, part: Hand) -> bool:
    """Whether the seat's two scores are counts of one kind, and neither is a close."""
    old, new = hand.scores[seat], part.scores[seat]
    closes = seat in (hand.named_closer, part.named_closer)
    return _count(new) is not None and old.unopened == new.unopened and not closes


def _members(context: Context, seat: str) -> tuple[str, ...]:
    return members(context.roster.find_seat(seat) or seat)  # A stored seat is only a name.


def _count(score: Score) -> int | None:
    """The count, unless it is the negative one of a closer who is paid."""
    return None if (score.count or 0) < 0 else score.count
