"""The pot: what a game costs, who wins it, and who pays whom. Amounts are whole hundredths."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.game import money
from core.game.names import fold
from core.game.pairs import members
from core.game.state import Game


class Payment(NamedTuple):
    payer: str
    payee: str
    amount: int


def paid_in(game: Game) -> dict[str, int]:
    """What each seat has put in: one stake, and the price of each re-entry that stands."""
    rules = game.rules
    return {seat: rules.stake + rules.reentry_price * game.reentries(seat) for seat in game.seats}


def size(game: Game) -> int:
    """What is in the pot. An abandoned game has refunded it all."""
    return 0 if game.status == "abandoned" else sum(paid_in(game).values())


def balances(game: Game) -> dict[str, int]:
    """What each seat has won or lost. Nothing changes hands until the game has a winner."""
    if not game.winners:
        return dict.fromkeys(game.seats, 0)
    prizes = _shares(game, size(game), game.winners)
    return {seat: prizes.get(seat, 0) - paid for seat, paid in paid_in(game).items()}


def player_balances(game: Game) -> dict[str, int]:
    """What each player has won or lost. Partners go halves on what their pair paid and won."""
    return {
        player: share
        for seat, balance in balances(game).items()
        for player, share in _shares(game, balance, members(seat)).items()
    }


def settle(owed: Mapping[str, int]) -> list[Payment]:
    """Payments that clear balances which sum to zero. There are fewer than there are people.

    A debt that equals a claim is paid first, since that clears two people at once. Otherwise the
    largest debt goes to the largest claim. Equal amounts go by name.
    """
    owed = {name: owed[name] for name in sorted(owed, key=fold)}
    debts = {name: -amount for name, amount in owed.items() if amount < 0}
    claims = {name: amount for name, amount in owed.items() if amount > 0}
    payments = []
    while debts and claims:
        claimant = {claim: name for name, claim in reversed(claims.items())}
        payer, payee = next(
            ((name, claimant[debt]) for name, debt in debts.items() if debt in claimant),
            (max(debts, key=debts.__getitem__), max(claims, key=claims.__getitem__)),
        )
        amount = min(debts[payer], claims[payee])
        payments.append(Payment(payer, payee, amount))
        for open_amounts, name in ((debts, payer), (claims, payee)):
            open_amounts[name] -= amount
            if not open_amounts[name]:
                del open_amounts[name]
    return payments


def _shares(game: Game, amount: int, names: Sequence[str]) -> dict[str, int]:
    """Equal shares. A game of release 2 keeps its result: in hundredths, the first name first."""
    rules = game.rules
    unit = money.smallest_unit(rules.currency, rules.stake, rules.reentry_price)
    shares = money.split(amount, [1] * len(names), 1 if game.turn is None else unit, game.turn or 0)
    return dict(zip(names, shares, strict=True))
