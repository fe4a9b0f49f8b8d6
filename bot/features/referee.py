"""Settles arguments about cards: what a hand costs, and whether melds open."""

from collections.abc import Sequence

from bot.engine import Action, Context, Router, Send, Show, Slots
from bot.i18n import Refused, Translator
from bot.parsing.cards import read_cards
from core.game.cards import Card, values_in_hand
from core.game.meld_search import MAX_HAND, best_melds
from core.game.melds import MIN_MELD, Flaw, Meld, judge, largest_set, opens
from core.game.rules import Rules

router = Router()


@router.command("count")
async def parse_count(context: Context, text: str) -> Action:
    groups = read_cards(text, context.say.language, suits=False)
    cards = [card for group in groups for card in group]
    return Show(Send(count_lines(cards, await context.rules(), context.say)))


@router.command("open", private=True)
async def parse_open(context: Context, text: str) -> Action:
    groups = read_cards(text, context.say.language)
    return Show(Send(meld_lines(groups, await context.rules(), context.say), private=True))


@router.request("card-value")
async def card_value(context: Context, slots: Slots) -> Action:
    return context.command_line("count", slots.cards)


def count_lines(cards: Sequence[Card], rules: Rules, say: Translator) -> list[str]:
    if not cards:
        raise Refused("referee-count-what")
    values = values_in_hand(cards, rules)
    total = say("referee-count", cards=len(cards), points=sum(values))
    if len(cards) == 1:
        return [_shown(cards), total]
    return [_shown(cards), f"{' + '.join(map(str, values))} = {sum(values)}", total]


def meld_lines(groups: Sequence[Sequence[Card]], rules: Rules, say: Translator) -> list[str]:
    if not groups:
        raise Refused("referee-open-what")
    sizes = [len(group) for group in groups]
    if min(sizes) == 1 and max(sizes) < MIN_MELD:  # The commas part cards here, not melds.
        groups = [[card for group in groups for card in group]]
    verdicts = [judge(group, rules) for group in groups]
    if len(groups) == 1 and isinstance(verdicts[0], Flaw):
        return _searched(groups[0], verdicts[0], rules, say)
    lines = []
    for cards, verdict in zip(groups, verdicts, strict=True):
        if isinstance(verdict, Meld):
            lines += _valid(verdict, rules, say)
        else:
            lines += _invalid(cards, verdict, rules, say)
    melds = [verdict for verdict in verdicts if isinstance(verdict, Meld)]
    return [*lines, _opening(melds, rules, say)]


def _searched(cards: Sequence[Card], flaw: Flaw, rules: Rules, say: Translator) -> list[str]:
    if len(cards) > MAX_HAND:
        raise Refused("referee-too-many-to-search", limit=MAX_HAND)
    melds, left = best_melds(cards, rules)
    if not melds:
        return [*_invalid(cards, flaw, rules, say), _opening(melds, rules, say)]
    # Nobody who types a whole hand needs telling that it is not a single meld.
    whole_hand = flaw is Flaw.MIXED or (len(melds) > 1 and not left)
    lines = [] if whole_hand else _invalid(cards, flaw, rules, say)
    lines.append(say("referee-best"))
    for meld in melds:
        lines += _valid(meld, rules, say)
    if left:
        lines.append(say("referee-left-over", cards=_shown(left)))
    return [*lines, _opening(melds, rules, say)]


def _valid(meld: Meld, rules: Rules, say: Translator) -> list[str]:
    kind = "set" if meld.is_set else "run"
    size = {3: "three", 4: "four"}.get(len(meld.cards), "more")  # A language may name each.
    lines = [say(f"referee-{kind}", cards=_shown(meld.cards), points=meld.worth, size=size)]
    suit = "" if meld.is_set else max(card.suit for card in meld.cards)
    pairs = zip(meld.cards, meld.ranks, strict=True)
    if jokers := [f"{card} = {Card(rank, suit)}" for card, rank in pairs if card.is_joker]:
        lines.append(", ".join(jokers))
    unsuited = any(not card.suit and not card.is_joker for card in meld.cards)
    if unsuited and not (meld.is_set and rules.twins):
        lines.append(say(f"referee-assumed-{kind}"))
    return lines


def _invalid(cards: Sequence[Card], flaw: Flaw, rules: Rules, say: Translator) -> list[str]:
    why = say(
        f"referee-flaw-{flaw.value}",
        jokers=rules.meldjokers,
        shortest=rules.minrun,
        largest=largest_set(rules),
    )
    if flaw is Flaw.TOO_MANY_JOKERS and not rules.meldjokers:
        why = say("referee-no-jokers")
    return [say("referee-invalid", cards=_shown(cards)), why]


def _opening(melds: Sequence[Meld], rules: Rules, say: Translator) -> str:
    if not melds:
        return say("referee-nothing")
    total = sum(meld.worth for meld in melds)
    key = "referee-opens" if opens(melds, rules) else "referee-short"
    return say(key, points=total, needed=rules.opening, missing=rules.opening - total)


def _shown(cards: Sequence[Card]) -> str:
    return " ".join(map(str, cards))
