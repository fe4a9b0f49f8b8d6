"""Settling up: what is still owed, marking it as paid, and winnings. The bot moves no money."""

from collections.abc import Mapping, Sequence

from bot.engine import (
    Action,
    BoardPart,
    Button,
    Context,
    Effects,
    Replace,
    Router,
    Send,
    Slots,
    in_rows,
    periods,
    report,
)
from bot.engine.paging import paged
from bot.features.scoring.actions import Undo
from bot.i18n import Refused, Translator, lexicon
from bot.render.blocks import Block, Bold
from bot.render.columns import table
from bot.render.money import amount
from bot.render.periods import calendar_day
from core import ledger
from core.club.days import day_of
from core.club.debts import Debt, netted, open_balances
from core.club.periods import Days, Period, Span
from core.game.finality import ended_at
from core.game.names import fold
from core.group import Group
from core.ledger import Ledger, Owed, checksum


class Settle(Action, wire="settle"):
    """An evening's open debts, or the winnings of a longer period."""

    period: Period = "today"
    page: int = 0

    of_group = True


class ShowWinnings(Action, wire="winnings"):
    period: Period = "today"
    page: int = 0

    of_group = True


class MarkPaid(Action, wire="paid"):
    """Marks the debts that `Settle` shows for the period: all, or those with this checksum."""

    period: Period = "today"
    checksum: int | None = None  # Of one debt or of them all, so that only what was seen is marked.
    page: int = 0


class ShowPayments(Action, wire="payments"):
    page: int = 0
    take_back: int | None = None  # The checksum of a payment to mark as not paid first.


_DEBTS_A_PAGE = 16
_PLAYERS_A_PAGE = 30

router = Router()


@router.command("settle", suggest=periods.suggest)
async def parse_settle(context: Context, text: str) -> Action:
    if " ".join(fold(text).split()) in lexicon.words("arguments.settle.unpaid"):
        return ShowPayments()
    words = text.split()
    rest = [word for word in words if fold(word) not in lexicon.words("arguments.settle.paid")]
    period = await periods.parse(context, " ".join(rest)) if rest else "today"
    return Settle(period) if rest == words else MarkPaid(period)


@router.on(Settle, touches="nothing")
async def settle(context: Context, action: Settle) -> Effects:
    if not _is_one_evening(action.period):
        return await show_winnings(context, ShowWinnings(action.period, action.page))
    span, running = await periods.span(context, action.period), await _running_note(context)

    async def answer(group: Group) -> Effects:
        money = await ledger.read(group, span, context.table.now, context.zone)
        body, buttons = _debts_page(context, money, span, action)
        return Send([*body, *running], buttons)

    return report(context, answer)


@router.on(MarkPaid, touches="table")
async def mark_paid(context: Context, action: MarkPaid) -> Effects:
    group, span = context.table.group, await periods.span(context, action.period)
    money = await ledger.read(group, span, context.table.now, context.zone)
    owed = _shown(context, money, action.period)
    if action.checksum not in (None, checksum(owed)):
        owed = [one for one in owed if checksum([one]) == action.checksum]
    if not owed:
        raise Refused("debts-changed" if action.checksum else "nothing-to-mark", period=span.title)
    await context.table.change(ledger.paying(group, owed))
    say = context.say
    done = [_line(say, "payment-made", debt) for _, debt in owed[:_DEBTS_A_PAGE]]
    money = await ledger.read(group, span, context.table.now, context.zone)
    body, buttons = _debts_page(context, money, span, Settle(action.period, action.page))
    undo = context.button("not-paid", Undo(), "step")
    return Replace([say("marked-paid", count=len(owed)), *done, "", *body], [*buttons, [undo]])


@router.on(ShowPayments, touches="nothing")  # Taking one back is judged as a step.
async def show_payments(context: Context, action: ShowPayments) -> Effects:
    say, group, body = context.say, context.table.group, list[Block]()
    made = await ledger.payments(group)
    if action.take_back is not None:
        if not (mistake := made.pop(action.take_back, None)):
            raise Refused("out-of-date")
        await context.table.change(ledger.taking_back(group, *mistake))
        body += [_line(say, "payment-taken-back", mistake[1]), ""]
    page, paging = paged(context, ShowPayments(action.page), len(made), _DEBTS_A_PAGE)
    body.append(say("payments-hint", count=len(made)))
    buttons = []
    for number, (key, (each, debt)) in list(enumerate(made.items(), 1))[page]:
        body.append(
            f"{number}. {calendar_day(say, each.evening)} {_line(say, 'payment-made', debt)}"
        )
        buttons.append(Button(f"✕ {number}", ShowPayments(action.page, key), "always"))
    back = context.button("settle", Settle(), "always")
    return Replace(body, [*in_rows(buttons, 4), *paging, [back]])


@router.on(ShowWinnings, touches="nothing")
async def show_winnings(context: Context, action: ShowWinnings) -> Effects:
    say, span = context.say, await periods.span(context, action.period)
    running = await _running_note(context)
    offered = await periods.usual(context, ("today", "month", "all"))
    others = [
        Button(t, ShowWinnings(p), "always") for p, t in offered.items() if p != action.period
    ]

    async def answer(group: Group) -> Effects:
        money = await ledger.read(group, span, context.table.now, context.zone)
        debts = netted(debt for _, debt in money.owed)
        count = max([len(debts), *map(len, money.winnings.values())])
        page, buttons = paged(context, action, count, _PLAYERS_A_PAGE)
        body: list[Block] = [Bold(say("winnings-title", period=span.title))]
        for currency, balances in money.winnings.items():
            body += _balances(say, balances, currency, page)
        if debts[page]:
            body += [Bold(say("still-owed")), *(_line(say, "payment", d) for d in debts[page])]
        if not debts:
            body.append(say("all-square" if money.winnings else "settle-nothing"))
        onward = [context.button("settle", Settle(), "always")]
        if debts and not _is_one_evening(action.period):
            onward.append(_all_paid(context, action.period, money.owed))
        return Send([*body, *running], [*buttons, *in_rows(others, 3), onward])

    return report(context, answer)


def _debts_page(
    context: Context, money: Ledger, span: Span, action: Settle
) -> tuple[list[Block], list[list[Button]]]:
    """Each debt is a line, and a button that marks it as paid."""
    say, owed = context.say, _shown(context, money, action.period)
    page, paging = paged(context, action, len(owed), _DEBTS_A_PAGE)
    body: list[Block] = [Bold(say("settle-title", period=span.title))]
    if not money.owed:
        body.append(say("all-square" if money.has_evenings else "settle-nothing"))
    named = {player for _, debt in owed[page] for player in (debt.payer, debt.payee)}
    for currency, balances in open_balances(debt for _, debt in money.owed).items():
        body += _balances(say, {p: b for p, b in balances.items() if p in named}, currency)
    ticks, headed = [], {evening for evening, _ in money.owed}
    for evening, debt in owed[page]:
        if evening not in headed:
            headed.add(evening)
            body += ["", Bold(say("still-open", day=calendar_day(say, evening.day)))]
        body.append(_line(say, "payment", debt))
        mark = MarkPaid(action.period, checksum([(evening, debt)]), page.start // _DEBTS_A_PAGE)
        ticks.append(Button(_line(say, "button-paid", debt), mark, "always"))
    last = [_all_paid(context, action.period, owed)] if len(owed) > 1 else []
    last.append(context.button("winnings", ShowWinnings(action.period), "always"))
    if money.has_payments:
        last.append(context.button("payments", ShowPayments(), "always"))
    hint = ["", say("settle-hint")] if owed else []
    return [*body, *hint], [*in_rows(ticks, 1 if len(ticks) < 5 else 2), *paging, last]


def _all_paid(context: Context, period: Period, owed: Sequence[Owed]) -> Button:
    return context.button("all-paid", MarkPaid(period, checksum(owed)), "always")


def _balances(
    say: Translator, balances: Mapping[str, int], currency: str, page: slice = slice(None)
) -> list[Block]:
    rows = [
        [player, ("+" if balance > 0 else "") + amount(say, balance, currency)]
        for player, balance in sorted(balances.items(), key=lambda b: (-b[1], fold(b[0])))[page]
    ]
    return [table(rows), ""] if rows else []


def _line(say: Translator, key: str, debt: Debt[str]) -> str:
    owed = amount(say, debt.amount, debt.currency)
    return say(key, payer=debt.payer, payee=debt.payee, amount=owed)


def _is_one_evening(period: Period) -> bool:
    return period == "today" or (isinstance(period, Days) and period.first == period.last)


def _shown(context: Context, money: Ledger, period: Period) -> list[Owed]:
    """The period's debts. This evening's are followed by those of earlier ones."""
    today = day_of(context.table.now, context.zone)
    earlier = money.earlier if period in ("today", Days(today, today)) else ()
    return [*money.owed, *earlier]


async def _running_note(context: Context) -> list[Block]:
    group = context.table.group
    ids = [t.game_id for t in await group.tables(context.chat_key) if t.running and t.game_id]
    has_pot = any(record.game.rules.has_pot for record in await group.records(ids, 0))
    return [context.say("settle-running")] if has_pot else []


@router.board
def offer_to_settle(context: Context) -> BoardPart:
    """After a game with a pot, a button for the debts of the evening on which it ended."""
    game = context.table.latest
    if not (game and game.winners and game.rules.has_pot):
        return BoardPart()
    day = day_of(game.dated or ended_at(context.table.steps) or context.table.now, context.zone)
    return BoardPart(buttons=[[context.button("settle", Settle(Days(day, day)), "always")]])


@router.request("settle")
async def ask_who_pays(context: Context, slots: Slots) -> Action:
    return context.command_line("settle", slots.period)
