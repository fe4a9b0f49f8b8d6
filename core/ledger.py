"""Reads a group's winnings and debts, and marks debts as paid or as not paid."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from itertools import groupby
from uuid import uuid4
from zlib import crc32

from msgspec import structs

from core.club import debts
from core.club.changes import DebtsPaid
from core.club.days import day_of
from core.club.debts import Debt, Evening, Settlement
from core.club.periods import Span
from core.group import Group

Owed = tuple[Evening, Debt[str]]


@dataclass(frozen=True, slots=True)
class Ledger:
    """The money of a span of time."""

    winnings: Mapping[str, Mapping[str, int]]  # By currency and player, paid or not.
    owed: Sequence[Owed]  # For its own evenings, the latest first.
    earlier: Sequence[Owed]  # For those before it, if the group has ever marked a debt.
    has_evenings: bool  # Settled or not.
    has_payments: bool  # At any time.


async def read(group: Group, span: Span, now: datetime, zone: tzinfo | None) -> Ledger:
    """The ledger of the games that ended in this span."""
    since, until = span.since, span.until
    payouts, paid = await group.payouts(), await group.settlements()
    first, today = day_of(since, zone), day_of(now, zone)
    last = day_of(until - timedelta(seconds=1), zone) if until else None
    evenings = debts.evenings(payouts, paid, zone, today)
    own = [evening for evening in evenings if first <= evening.day <= (last or evening.day)]
    within = [p for p in payouts if since <= p.ended_at and (not until or p.ended_at < until)]
    return Ledger(
        debts.winnings(within),
        owed=[(evening, debt) for evening in own for debt in evening.debts],
        earlier=[(e, debt) for e in evenings if paid and e.day < first for debt in e.debts],
        has_evenings=bool(own),
        has_payments=any(settlement.payments for settlement in paid),
    )


def checksum(owed: Sequence[Owed]) -> int:
    return crc32(repr([(evening.day, evening.games, debt) for evening, debt in owed]).encode())


async def payments(group: Group) -> dict[int, tuple[Settlement[str], Debt[str]]]:
    """The debts that were marked as paid, the latest first, by checksum."""
    made = [(each, debt) for each in reversed(await group.settlements()) for debt in each.payments]
    return {crc32(repr((each.id, debt)).encode()): (each, debt) for each, debt in made}


def paying(group: Group, owed: Sequence[Owed]) -> DebtsPaid:
    """The change that marks these debts as paid, with a settlement for each evening."""
    paid = {e: tuple(debt for _, debt in run) for e, run in groupby(owed, lambda one: one[0])}
    made = (Settlement(str(uuid4()), e.day, e.games, its_debts) for e, its_debts in paid.items())
    return DebtsPaid(tuple(settlement.relabelled(group.roster.id) for settlement in made))


def taking_back(group: Group, settlement: Settlement[str], payment: Debt[str]) -> DebtsPaid:
    """The change that records a settlement again, without a payment that was never made."""
    rest = tuple(other for other in settlement.payments if other != payment)
    return DebtsPaid((structs.replace(settlement, payments=rest).relabelled(group.roster.id),))
