"""What may happen next. Each move is checked against the game, and gives its journal entry."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from core import errors, journal
from core.game import MAX_PLAYERS, Game, ScoredHand
from core.hand import Hand
from core.hand_validation import check_counts, settled
from core.names import fold, valid_name, valid_names
from core.rules import MAX_HANDS, Rules

MAX_TOTAL = 99_999


def start(players: Iterable[str], rules: Rules) -> journal.Started:
    names = valid_names(players)
    if len(names) < 2:
        raise errors.TooFewPlayers
    if len(names) > MAX_PLAYERS:
        raise errors.TooManyPlayers(MAX_PLAYERS)
    return journal.Started(names, rules)


def record(game: Game, hand: Hand) -> journal.Played:
    check_part(game, hand)
    if len(game.hands) >= MAX_HANDS:
        raise errors.TooManyHands(MAX_HANDS)
    for player in game.playing:
        if player not in hand.scores:
            raise errors.MissingScore(player)
    hand = settled(hand, game.playing, game.rules)
    if hand.in_hand and not hand.closer:
        raise errors.InHandNeedsCloser
    return journal.Played(hand)


def check_part(game: Game, part: Hand) -> None:
    """Refuses part of a hand that no further scores could make right."""
    require_running(game)
    for player, score in part.scores.items():
        if score.played or player not in game.seats:
            _require_in(game, player)
    check_counts(part, game.rules)


def correct(game: Game, number: int, part: Hand, in_hand: bool | None = None) -> journal.Corrected:
    """Changes the given scores of a hand. `in_hand` overrules what was recorded."""
    scored = hand_at(game, number)
    for player in part.scores:
        if player not in scored.totals:
            raise errors.NotInThatHand(player)
    old = scored.hand
    hand = old.updated(part)
    if in_hand is not None:
        hand = replace(hand, in_hand=in_hand)
    elif part.scores.keys() >= old.scores.keys() and hand.closer != old.closer:
        hand = replace(hand, in_hand=part.in_hand)
    hand = settled(hand, list(scored.totals), game.rules)
    if (in_hand or part.in_hand) and not hand.closer:
        raise errors.InHandNeedsCloser
    if (hand.scores, hand.closer, hand.in_hand) == (old.scores, old.closer, old.in_hand):
        raise errors.NothingChanged
    return journal.Corrected(scored.index, hand)


def delete(game: Game, number: int) -> journal.Corrected:
    return journal.Corrected(hand_at(game, number).index, None)


def reenter(game: Game, player: str) -> journal.Reentered:
    _require_offer(game, player)
    return journal.Reentered(player)


def decline(game: Game, player: str) -> journal.Declined:
    _require_offer(game, player)
    return journal.Declined(player)


def join(game: Game, name: str, total: int | None = None) -> journal.Joined:
    require_running(game)
    player = next((seat for seat in game.seats if fold(seat) == fold(name)), valid_name(name))
    if player in game.playing:
        raise errors.AlreadyPlaying(player)
    if player in game.seats and game.rules.is_over_limit(game.totals[player]):
        raise errors.PlayerOut(player)
    if player not in game.seats and len(game.seats) >= MAX_PLAYERS:
        raise errors.TooManyPlayers(MAX_PLAYERS)
    if total is None:
        return journal.Joined(player, game.highest_in, automatic=True)
    if game.rules.is_over_limit(total) or abs(total) >= MAX_TOTAL:
        raise errors.BadStartingTotal(game.rules.limit or MAX_TOTAL)
    if total < 0 and not game.rules.pays_closer:
        raise errors.NegativeScore(player, total)
    return journal.Joined(player, total, automatic=False)


def leave(game: Game, player: str) -> journal.Left:
    require_running(game)
    if player not in game.out or player in game.left:
        _require_in(game, player)
    return journal.Left(player)


def reseat(game: Game, players: Sequence[str]) -> journal.Reseated:
    """Those who are out need not be named: they keep their seats."""
    require_running(game)
    for player in valid_names(players):
        if player not in game.seats:
            raise errors.UnknownPlayer(player)
    for player in game.playing:
        if player not in players:
            raise errors.MissingSeat(player)
    moved = iter(players)
    return journal.Reseated(tuple(next(moved) if s in players else s for s in game.seats))


def choose_dealer(game: Game, player: str) -> journal.DealerChosen:
    require_running(game)
    _require_in(game, player)
    return journal.DealerChosen(player)


def change_rules(game: Game, rules: Rules) -> journal.RulesChanged:
    if rules.hands is not None and rules.hands < len(game.hands):
        raise errors.HandsAlreadyPlayed(len(game.hands))
    if rules == game.rules:
        raise errors.NothingChanged
    return journal.RulesChanged(rules)


def end(game: Game) -> journal.Ended:
    require_running(game)
    return journal.Ended()


def cancel(game: Game) -> journal.Cancelled:
    if game.cancelled:
        raise errors.NothingChanged
    return journal.Cancelled()


def hand_at(game: Game, number: int) -> ScoredHand:
    if not 1 <= number <= len(game.hands):
        raise errors.NoSuchHand(len(game.hands))
    return game.hands[number - 1]


def require_running(game: Game) -> None:
    if game.over:
        raise errors.GameOver


def _require_in(game: Game, player: str) -> None:
    if player not in game.seats:
        raise errors.UnknownPlayer(player)
    if player in game.left:
        raise errors.PlayerLeft(player)
    if player not in game.playing:
        raise errors.PlayerOut(player)


def _require_offer(game: Game, player: str) -> None:
    if player not in game.seats:
        raise errors.UnknownPlayer(player)
    if reason := game.bar_to_reentry(player):
        raise errors.NoReentryOffer(player, reason)
