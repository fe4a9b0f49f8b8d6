"""Who still owes whom.

A payment is a fact, whatever becomes of its games. What is open for an evening is what they come to
now, less what was paid for it. So a correction opens only the difference, and a void the refund.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from typing import Annotated, Generic, NamedTuple, TypeVar

from msgspec import Meta, Struct, structs

from core import pot
from core.club.days import day_of
from core.game.money import currency_key
from core.game.names import valid_name
from core.game.rules import OPTIONS

P = TypeVar("P")  # A player: a name, or an id in the group's journal.
Q = TypeVar("Q")


class Debt(Struct, Generic[P], frozen=True):
    """What one player owes or has paid another, in hundredths."""

    payer: P
    payee: P
    amount: Annotated[int, Meta(gt=0, lt=2**53)]
    currency: str

    def __post_init__(self) -> None:
        names = [name for name in (self.payer, self.payee) if isinstance(name, str)]
        if not OPTIONS["currency"].allows(self.currency) or names != list(map(valid_name, names)):
            raise ValueError("not a debt")


class Settlement(Struct, Generic[P], frozen=True):
    """Debts of one evening that were marked as paid. A later one with its id takes its place."""

    id: str  # A UUID, the same in every database.
    evening: date
    games: tuple[str, ...]  # They stay this evening's, even if they are dated or finished anew.
    payments: tuple[Debt[P], ...]

    @property
    def players(self) -> list[P]:
        return [player for debt in self.payments for player in (debt.payer, debt.payee)]

    def relabelled(self, label: Callable[[P], Q]) -> "Settlement[Q]":
        """The same with ids for names, or names for ids."""
        paid = (Debt(label(p.payer), label(p.payee), p.amount, p.currency) for p in self.payments)
        return Settlement(self.id, self.evening, self.games, tuple(paid))


class Upgraded(Struct, frozen=True):
    """When a game of release 2, which could not mark a debt, reached a release that can."""

    game: str
    at: Annotated[datetime, Meta(tz=True)]


class Payout(NamedTuple):
    """What each player won or lost in one finished game."""

    game: str
    ended_at: datetime
    upgraded_at: datetime | None
    currency: str
    balances: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Evening:
    """One evening's games with a pot, and what is still owed for them."""

    day: date
    games: tuple[str, ...]
    debts: tuple[Debt[str], ...]


def winnings(payouts: Iterable[Payout]) -> dict[str, dict[str, int]]:
    """For each currency, what each player won or lost."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for payout in payouts:
        totals[payout.currency].update(payout.balances)
    return {currency: dict(balances) for currency, balances in totals.items()}


def evenings(
    payouts: Sequence[Payout], paid: Sequence[Settlement[str]], zone: tzinfo | None, today: date
) -> list[Evening]:
    """Every evening with a payout or a payment, the latest first."""
    fixed = {game: settlement.evening for settlement in paid for game in settlement.games}
    played: dict[date, list[Payout]] = defaultdict(list)
    for payout in payouts:
        played[fixed.get(payout.game) or day_of(payout.ended_at, zone)].append(payout)
    payments: dict[date, list[Debt[str]]] = defaultdict(list)
    marked: dict[date, set[str]] = defaultdict(set)
    spelled = {currency_key(payout.currency): payout.currency for payout in payouts}
    for settlement in paid:
        marked[settlement.evening].update(settlement.games)
        for debt in settlement.payments:
            currency = spelled.setdefault(currency_key(debt.currency), debt.currency)
            payments[settlement.evening].append(structs.replace(debt, currency=currency))

    def is_owed(payout: Payout) -> bool:
        """Debts from before the upgrade's own evening count as paid."""
        if payout.upgraded_at is None or payout.game in fixed:
            return True
        return day_of(payout.ended_at, zone) >= min(today, day_of(payout.upgraded_at, zone))

    found = []
    for day in sorted(played.keys() | payments.keys(), reverse=True):
        owed = list(filter(is_owed, played[day]))
        games = sorted({*marked[day], *(payout.game for payout in owed)})
        found.append(Evening(day, tuple(games), _open(owed, payments[day])))
    return found


def upgraded(payouts: Iterable[Payout]) -> tuple[Upgraded, ...]:
    """The games of release 2 that may have ended on or after the upgrade's evening, in any zone."""
    return tuple(
        Upgraded(payout.game, payout.upgraded_at)
        for payout in payouts
        if payout.upgraded_at and payout.upgraded_at - payout.ended_at < timedelta(days=2)
    )


def open_balances(debts: Iterable[Debt[str]]) -> dict[str, Counter[str]]:
    """For each currency, what each player has still to get or to pay."""
    balances: dict[str, Counter[str]] = defaultdict(Counter)
    for debt in debts:
        balances[debt.currency][debt.payee] += debt.amount
        balances[debt.currency][debt.payer] -= debt.amount
    return balances


def netted(debts: Iterable[Debt[str]]) -> list[Debt[str]]:
    """Fewer payments that clear the same debts."""
    balances = open_balances(debts).items()
    return [Debt(*payment, currency) for currency, owed in balances for payment in pot.settle(owed)]


def _open(payouts: Iterable[Payout], paid: Sequence[Debt[str]]) -> tuple[Debt[str], ...]:
    won, debts = winnings(payouts), []
    for currency in sorted({*won, *(payment.currency for payment in paid)}):
        made = [pot.Payment(p.payer, p.payee, p.amount) for p in paid if p.currency == currency]
        debts += [Debt(*due, currency) for due in _still_to_pay(won.get(currency, {}), made)]
    return tuple(debts)


def _still_to_pay(balances: Mapping[str, int], made: Sequence[pot.Payment]) -> list[pot.Payment]:
    """People act on the list that they were shown, so paying one line must not alter the others.

    This goes back to the earliest list that has all the payments made since.
    """
    owed = Counter(balances)
    for count, payment in enumerate(made):
        plan = pot.settle(owed)
        if Counter(made[count:]) <= Counter(plan):
            return [due for due in plan if due not in made[count:]]
        owed[payment.payer] += payment.amount
        owed[payment.payee] -= payment.amount
    return pot.settle(owed)
