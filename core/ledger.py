"""Reads a group's winnings and debts, and marks debts as paid or as not paid."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from uuid import uuid4

from msgspec import structs

from core.club import debts
from core.club.changes import DebtsPaid
from core.club.days import day_of
from core.club.debts import Debt, Evening, Settlement
from core.club.periods import Span
from core.group import Group


@dataclass(frozen=True, slots=True)
class Ledger:
    """The money of a span of time."""

    winnings: Mapping[str, Mapping[str, int]]  # By currency and player, paid or not.
    evenings: Sequence[Evening]  # Its own, settled or not, the latest first.
    earlier: Sequence[Evening]  # Those still open, if the group has ever marked a debt.
    has_payments: bool  # At any time.


async def read(group: Group, span: Span, now: datetime, zone: tzinfo | None) -> Ledger:
    """The ledger of the games that ended in this span."""
    since, until = span.since, span.until
    payouts, paid = await group.payouts(), await group.settlements()
    first, today = day_of(since, zone), day_of(now, zone)
    last = day_of(until - timedelta(seconds=1), zone) if until else None
    evenings = debts.evenings(payouts, paid, zone, today)
    within = [p for p in payouts if since <= p.ended_at and (not until or p.ended_at < until)]
    return Ledger(
        debts.winnings(within),
        [evening for evening in evenings if first <= evening.day <= (last or evening.day)],
        [evening for evening in evenings if paid and evening.debts and evening.day < first],
        any(settlement.payments for settlement in paid),
    )


def paying(group: Group, paid: Mapping[Evening, Collection[Debt[str]]]) -> DebtsPaid:
    """The change that marks these debts of each evening as paid."""
    made = (Settlement(str(uuid4()), e.day, e.games, tuple(owed)) for e, owed in paid.items())
    return DebtsPaid(tuple(settlement.relabelled(group.roster.id) for settlement in made))


def taking_back(group: Group, settlement: Settlement[str], payment: Debt[str]) -> DebtsPaid:
    """The change that records a settlement again, without a payment that was never made."""
    rest = tuple(other for other in settlement.payments if other != payment)
    return DebtsPaid((structs.replace(settlement, payments=rest).relabelled(group.roster.id),))
