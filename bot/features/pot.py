"""Settling the pots of an evening, or of any period. The bot moves no money."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from bot.engine import (
    Action,
    BoardPart,
    Button,
    Context,
    Effects,
    Router,
    Send,
    Slots,
    in_rows,
    periods,
    report,
)
from bot.engine.paging import paged
from bot.i18n import Translator
from bot.render.blocks import Block, Bold
from bot.render.columns import table
from bot.render.money import amount, payments
from core.club.days import day_of
from core.club.periods import Days, Period
from core.group import Group


@dataclass(frozen=True)
class Settle(Action, wire="settle"):
    period: Period = "today"
    page: int = 0


_PAGE = 30

router = Router()


@router.command("settle", suggest=periods.suggest)
async def parse_settle(context: Context, text: str) -> Action:
    return Settle(await periods.parse(context, text)) if text else Settle()


@router.on(Settle, touches="nothing")
async def settle(context: Context, action: Settle) -> Effects:
    say, span = context.say, await periods.span(context, action.period)
    group = context.table.group
    unfinished = [
        t.game_id for t in await group.tables(context.chat_key) if t.running and t.game_id
    ]
    running = any(record.game.rules.has_pot for record in await group.records(unfinished, 0))
    offered = await periods.usual(context, ("today", "month", "all"))
    others = [
        Button(title, Settle(p), "always") for p, title in offered.items() if p != action.period
    ]

    async def answer(group: Group) -> Effects:
        by_currency = await group.balances(span.since, span.until)
        people = max(map(len, by_currency.values()), default=0)
        page, paging = paged(context, action.page, people, _PAGE, partial(Settle, action.period))
        body: list[Block] = [Bold(say("settle-title", period=span.title))]
        for currency, balances in by_currency.items():
            body += _accounts(say, balances, currency, page)
        body.append(say("settle-hint" if by_currency else "settle-nothing"))
        if running:
            body.append(say("settle-running"))
        return Send(body, [*paging, *in_rows(others, 3)])

    return report(context, answer)


def _accounts(
    say: Translator, balances: Mapping[str, int], currency: str, page: slice
) -> list[Block]:
    """A page of the balances, and the same page of the payments, which are never more."""
    rows = [
        [player, ("+" if balance > 0 else "") + amount(say, balance, currency)]
        for player, balance in sorted(balances.items(), key=lambda item: -item[1])[page]
    ]
    lines = payments(say, balances, currency) or [say("all-square")]
    return [table(rows), *lines[page], ""] if rows else []


@router.board
def offer_to_settle(context: Context) -> BoardPart:
    """After a game with a pot, a button for the accounts of that game's evening."""
    game = context.table.latest
    if not (game and game.winners and game.rules.has_pot):
        return BoardPart()
    day = day_of(game.dated or context.table.steps[0].at, context.zone)
    return BoardPart(buttons=[[context.button("settle", Settle(Days(day, day)), "always")]])


@router.request("settle")
async def ask_who_pays(context: Context, _: Slots) -> Action | None:
    game = context.table.latest
    return Settle() if game and game.rules.has_pot else None
