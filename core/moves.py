"""The moves of a game. Each returns an entry for `Table.play`, or raises a `Refusal`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from core import errors
from core.game import journal
from core.game.hand import Hand, Score
from core.game.hand_validation import check_counts, check_types, settled
from core.game.names import fold, valid_name, valid_names
from core.game.notes import MAX_NOTES, valid_note
from core.game.rules import MAX_COUNT, MAX_HANDS, Rules, check_rules, is_whole
from core.game.state import MAX_PLAYERS, Game, ScoredHand


def start(players: Iterable[str], rules: Rules) -> journal.Started:
    """Seat these players for a new game. `Table.start` calls this itself."""
    check_rules(rules)
    names = valid_names(players)
    if len(names) < 2:
        raise errors.TooFewPlayers
    if len(names) > MAX_PLAYERS:
        raise errors.TooManyPlayers(MAX_PLAYERS)
    return journal.Started(names, rules)


def record(game: Game, hand: Hand) -> journal.Played:
    """Add a hand. It needs a score for everyone who is in."""
    check_part(game, hand)
    return journal.Played(_new_hand(game, hand, game.playing, game.playing))


def check_part(game: Game, part: Hand) -> None:
    """Refuse part of a hand that no further scores could make right."""
    require_running(game)
    check_types(part)
    for player, score in part.scores.items():
        if score.played or player not in game.seats:
            _require_in(game, player)
    check_counts(part, game.rules)


def correct(game: Game, number: int, part: Hand, in_hand: bool | None = None) -> journal.Corrected:
    """Change the given scores of hand `number`. `in_hand` overrules what was recorded."""
    scored = hand_at(game, number)
    _check_correction(scored, part)
    old = scored.hand
    hand = old.updated(part)
    if in_hand is not None:
        hand = replace(hand, in_hand=in_hand)
    elif part.scores.keys() >= old.scores.keys() and hand.closer != old.closer:
        hand = replace(hand, in_hand=part.in_hand)
    hand = settled(hand, list(scored.totals), game.rules)
    if (in_hand or part.in_hand) and not hand.closer:
        raise errors.InHandNeedsCloser
    return _replacement(scored, hand)


def adjust(game: Game, number: int, player: str, points: int) -> journal.Corrected:
    """Add to what a player held in hand `number`, or with negative `points` take from it."""
    score = _score_in(hand_at(game, number), player)
    if not is_whole(points):
        raise errors.BadCount(player, repr(points))
    if score.flat_penalty(game.rules) is not None:  # The cards held do not count, only the figure.
        score = Score(score.base(game.rules))
    count = (score.count or 0) + points
    if count < 0:
        raise errors.CountTooLow(player, score.count or 0)
    return correct(game, number, Hand({player: Score(count, score.unopened)}))


def swap_counts(game: Game, number: int, player: str, other: str) -> journal.Corrected:
    """Give each of two players the other's score in hand `number`, and with it any close."""
    scored = hand_at(game, number)
    scores = {player: _score_in(scored, other), other: _score_in(scored, player)}
    hand, closer = scored.hand, scored.hand.named_closer
    closer = other if closer == player else player if closer == other else closer
    return _replacement(
        scored, replace(hand, scores={**hand.scores, **scores}, named_closer=closer)
    )


def insert(game: Game, number: int, hand: Hand) -> journal.Inserted:
    """Add a forgotten hand as hand `number`. The hand that had that number comes after it."""
    following = hand_at(game, number)
    _check_correction(following, hand)
    if game.rules.hands is not None and len(game.hands) >= game.rules.hands:
        raise errors.TooManyHands(game.rules.hands)
    whole = _new_hand(game, hand, following.hand.scores, list(following.totals))
    return journal.Inserted(following.index, whole)


def penalise(game: Game, player: str, points: int) -> journal.Penalised:
    """Give a player points outside a hand. Negative `points` take back earlier penalties."""
    if not is_whole(points):
        raise errors.BadCount(player, repr(points))
    if abs(points) > MAX_COUNT:
        raise errors.CountTooHigh(MAX_COUNT)
    if points == 0:
        raise errors.NothingChanged
    if points > 0:
        require_running(game)
        _require_in(game, player)
    elif game.penalty_points(player) < -points:
        raise errors.PenaltyTooLow(player, game.penalty_points(player))
    return journal.Penalised(player, points)


def delete(game: Game, number: int) -> journal.Corrected:
    """Delete hand `number`, counted from 1."""
    return journal.Corrected(hand_at(game, number).index, None)


def reenter(game: Game, player: str) -> journal.Reentered:
    """Bring back a player who has just gone out, at the highest total still in."""
    _require_offer(game, player)
    return journal.Reentered(player)


def reenter_late(game: Game, player: str, scores: Sequence[Score]) -> journal.ReenteredLate:
    """Bring a player back as from when they went out, with a score for each hand since."""
    missed = missed_hands(game, player)
    if len(scores) != len(missed):
        raise errors.WrongNumberOfScores(player, len(missed))
    corrected = {}
    for scored, score in zip(missed, scores, strict=True):
        part = Hand({player: score})
        check_types(part)
        if part.zeros and scored.hand.closer:
            raise errors.TwoClosers(scored.hand.closer, player)
        corrected[scored.index] = settled(scored.hand.updated(part), [*scored.totals], game.rules)
    return journal.ReenteredLate(player, corrected)


def missed_hands(game: Game, player: str) -> tuple[ScoredHand, ...]:
    """The hands that `reenter_late` needs a score for. It refuses whoever may not re-enter late."""
    _require_seat(game, player)
    if (reason := game.bar_to_reentry(player)) != "lapsed":
        raise errors.NoReentryOffer(player, reason) if reason else errors.NothingChanged
    return game.hands_since_scoring(player)


def decline(game: Game, player: str) -> journal.Declined:
    """Turn down a player's offer to re-enter."""
    _require_offer(game, player)
    return journal.Declined(player)


def join(game: Game, name: str, total: int | None = None) -> journal.Joined:
    """Seat a new player, or one who left, by default at the highest total still in.

    A player who left never comes back below the total that they left with.
    """
    require_running(game)
    player = next((seat for seat in game.seats if fold(seat) == fold(name)), valid_name(name))
    if player in game.playing:
        raise errors.AlreadyPlaying(player)
    if player in game.seats and game.rules.is_over_limit(game.totals[player]):
        raise errors.PlayerOut(player)
    if player not in game.seats:
        start([*game.seats, player], game.rules)  # There is room, and nobody would sit twice.
    if total is None:
        return journal.Joined(player, game.highest_in, automatic=True)
    if not is_whole(total) or game.rules.is_over_limit(total) or abs(total) >= journal.MAX_TOTAL:
        raise errors.BadStartingTotal(game.rules.limit or journal.MAX_TOTAL)
    if total < 0 and not game.rules.pays_closer:
        raise errors.NegativeScore(player, total)
    return journal.Joined(player, total, automatic=False)


def leave(game: Game, player: str) -> journal.Left:
    """Take a player out of the game, keeping their past hands."""
    require_running(game)
    if player not in game.out or player in game.left:
        _require_in(game, player)
    return journal.Left(player)


def reseat(game: Game, players: Sequence[str]) -> journal.Reseated:
    """Put the players in this order. Those who are out need not be named, and keep their seats."""
    require_running(game)
    players = valid_names(players)
    for player in players:
        _require_seat(game, player)
    for player in game.playing:
        if player not in players:
            raise errors.MissingSeat(player)
    moved = iter(players)
    return journal.Reseated(tuple(next(moved) if s in players else s for s in game.seats))


def choose_dealer(game: Game, player: str) -> journal.DealerChosen:
    """Make this player the dealer of the next hand."""
    require_running(game)
    _require_in(game, player)
    return journal.DealerChosen(player)


def change_rules(game: Game, rules: Rules) -> journal.RulesChanged:
    """Change the game's rules. Every hand is scored again under them."""
    check_rules(rules)
    if rules.hands is not None and rules.hands < len(game.hands):
        raise errors.HandsAlreadyPlayed(len(game.hands))
    if rules == game.rules:
        raise errors.NothingChanged
    return journal.RulesChanged(rules)


def end(game: Game) -> journal.Ended:
    """End the game now. The lowest total still in wins."""
    require_running(game)
    return journal.Ended()


def end_round(game: Game) -> journal.LastRound:
    """Play on until the number of hands is the next multiple of the number of players in."""
    require_running(game)
    players = len(game.playing) if len(game.playing) > 1 else len(game.playing + game.offers)
    hands = (len(game.hands) // players + 1) * players
    if hands == game.last_hand:
        raise errors.NothingChanged
    return journal.LastRound(hands)


def backdate(game: Game, at: datetime) -> journal.Dated:
    """Say when the game was really played. That is its date in the history and the statistics."""
    if at == game.dated:
        raise errors.NothingChanged
    return dated(at)


def dated(at: datetime) -> journal.Dated:
    """The entry that dates a game, as it is stored. `Table.start` calls this itself."""
    if at.tzinfo is None or at <= journal.UNDATED:
        raise errors.BadDate
    return journal.Dated(at.astimezone(UTC).replace(microsecond=0))


def note(game: Game, text: str) -> journal.Noted:
    """Keep a line of text with the game, running or not."""
    if len(game.notes) >= MAX_NOTES:
        raise errors.TooManyNotes(MAX_NOTES)
    return journal.Noted(valid_note(text))


def cancel(game: Game) -> journal.Cancelled:
    """Cancel the game, so that it has no winner and does not count in the statistics."""
    if game.cancelled:
        raise errors.NothingChanged
    return journal.Cancelled()


def restore(game: Game) -> journal.Restored:
    """Make a cancelled game count again."""
    if not game.cancelled:
        raise errors.NothingChanged
    return journal.Restored()


def recheck(game: Game, move: journal.Move) -> journal.Move:
    """Make the move again on this game. It may come from an earlier state, or be built by hand."""
    match move:
        case journal.Played(hand):
            return record(game, hand)
        case journal.Corrected():
            return _recheck_correction(game, move)
        case journal.Inserted(before, hand):
            return insert(game, _indexed(game, before).number, hand)
        case journal.Penalised(player, points):
            return penalise(game, player, points)
        case journal.Reentered(player):
            return reenter(game, player)
        case journal.ReenteredLate(player, corrected):
            scores = [hand.scores.get(player, Score()) for hand in corrected.values()]
            return reenter_late(game, player, scores)
        case journal.Declined(player):
            return decline(game, player)
        case journal.Joined(player, total, automatic):
            return join(game, player, None if automatic else total)
        case journal.Left(player):
            return leave(game, player)
        case journal.Reseated(players):
            return reseat(game, players)
        case journal.DealerChosen(player):
            return choose_dealer(game, player)
        case journal.RulesChanged(rules):
            return change_rules(game, rules)
        case journal.Ended():
            return end(game)
        case journal.LastRound():
            return end_round(game)
        case journal.Dated(at):
            return backdate(game, at)
        case journal.Noted(text):
            return note(game, text)
        case journal.Cancelled():
            return cancel(game)
        case journal.Restored():
            return restore(game)
    raise NotImplementedError(move)


def hand_at(game: Game, number: int) -> ScoredHand:
    """The hand with this number, counted from 1."""
    if not is_whole(number) or not 1 <= number <= len(game.hands):
        raise errors.NoSuchHand(len(game.hands))
    return game.hands[number - 1]


def require_running(game: Game) -> None:
    """Raise `GameOver` if the game is over."""
    if game.over:
        raise errors.GameOver


def _new_hand(game: Game, hand: Hand, playing: Iterable[str], seats: Sequence[str]) -> Hand:
    if len(game.hands) >= MAX_HANDS:
        raise errors.TooManyHands(MAX_HANDS)
    for player in playing:
        if player not in hand.scores:
            raise errors.MissingScore(player)
    hand = settled(hand, seats, game.rules)
    if hand.in_hand and not hand.closer:
        raise errors.InHandNeedsCloser
    return hand


def _indexed(game: Game, index: int) -> ScoredHand:
    scored = next((hand for hand in game.hands if hand.index == index), None)
    if scored is None:
        raise errors.NoSuchHand(len(game.hands))
    return scored


def _score_in(scored: ScoredHand, player: str) -> Score:
    if player not in scored.hand.scores:
        raise errors.NotInThatHand(player)
    return scored.hand.scores[player]


def _recheck_correction(game: Game, move: journal.Corrected) -> journal.Corrected:
    scored = _indexed(game, move.index)
    if move.hand is None:
        return delete(game, scored.number)
    _check_correction(scored, move.hand)
    return _replacement(scored, settled(move.hand, list(scored.totals), game.rules))


def _check_correction(scored: ScoredHand, part: Hand) -> None:
    check_types(part)
    for player in part.scores:
        if player not in scored.totals:
            raise errors.NotInThatHand(player)


def _replacement(scored: ScoredHand, hand: Hand) -> journal.Corrected:
    old = scored.hand
    if (hand.scores, hand.closer, hand.in_hand) == (old.scores, old.closer, old.in_hand):
        raise errors.NothingChanged
    return journal.Corrected(scored.index, hand)


def _require_seat(game: Game, player: str) -> None:
    if player not in game.seats:
        raise errors.UnknownPlayer(player)


def _require_in(game: Game, player: str) -> None:
    _require_seat(game, player)
    if player in game.left:
        raise errors.PlayerLeft(player)
    if player not in game.playing:
        raise errors.PlayerOut(player)


def _require_offer(game: Game, player: str) -> None:
    _require_seat(game, player)
    if reason := game.bar_to_reentry(player):
        raise errors.NoReentryOffer(player, reason)
