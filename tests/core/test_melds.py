"""Melds, and the search for the best ones. The cases are model-written."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.game.cards import JOKER, SUITS, Card
from core.game.meld_search import best_melds
from core.game.melds import Flaw, Meld, judge, opens
from core.game.rules import Rules

DECK = {str(card): card for card in (Card(r, s) for r in range(1, 14) for s in ("", *SUITS))}
SPADES = "A♠ 2♠ 3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ K♠"
LAX = Rules(meldjokers=4, twins=True)


def cards(text):
    return [JOKER if sign == "*" else DECK[sign] for sign in text.split()]


def test_values_in_hand_follow_the_house():
    assert [card.value(Rules()) for card in cards("A 2 10 J K *")] == [11, 2, 10, 10, 10, 25]
    assert [card.value(Rules(ace=1, joker=50)) for card in cards("A *")] == [1, 50]


@pytest.mark.parametrize(
    ("text", "rules", "flaw"),
    [
        ("3♥ 4♥", Rules(), Flaw.TOO_FEW),
        ("* * *", LAX, Flaw.ONLY_JOKERS),
        ("3♥ 4♥ *", Rules(meldjokers=0), Flaw.TOO_MANY_JOKERS),
        ("8♥ 8♦ 8♣ 8♠ *", Rules(), Flaw.SET_TOO_BIG),
        ("8 8 8 8 8 8 8 8 *", LAX, Flaw.SET_TOO_BIG),
        ("9♥ 9♣ 9♣", Rules(), Flaw.REPEATED_SUIT),
        ("3♥ 4♦ 5♥", Rules(), Flaw.MIXED),
        ("5♣ 6♣ 7♣", Rules(minrun=4), Flaw.RUN_TOO_SHORT),
        (f"{SPADES} A♠", Rules(), Flaw.RUN_TOO_LONG),
        (f"{SPADES} * *", LAX, Flaw.RUN_TOO_LONG),
        ("5♣ 6♣ 6♣ 7♣", Rules(), Flaw.REPEATED_RANK),
        ("K♠ A♠ 2♠", Rules(), Flaw.AROUND_THE_ACE),
        ("K♠ * 2♠", Rules(), Flaw.AROUND_THE_ACE),
        ("5♣ * 8♣", Rules(), Flaw.GAP),
    ],
)
def test_each_flaw_is_named(text, rules, flaw):
    assert judge(cards(text), rules) is flaw


@pytest.mark.parametrize(
    ("text", "order", "worth"),
    [
        ("* 5♥ 6♥", "* 5♥ 6♥", 15),
        ("6♥ 5♥ *", "6♥ 5♥ *", 15),
        ("5♥ * 6♥", "5♥ 6♥ *", 18),
        ("K♥ A♥ *", "* K♥ A♥", 31),
        ("* * 3♥", "* * 3♥", 12),
        ("A♥ * *", "A♥ * *", 33),
    ],
)
def test_a_valid_order_is_kept_and_another_is_made_the_best(text, order, worth):
    meld = judge(cards(text), LAX)
    assert (list(meld.cards), meld.worth) == (cards(order), worth)


def test_opening_needs_a_meld_even_at_zero():
    assert not opens([], Rules(opening=0))
    assert opens([judge(cards("2 2 2"), Rules())], Rules(opening=6))


def brute_force(hand, rules):
    """Every way to split the hand, with the jokers of each part tried in every place."""

    @cache
    def worth(part):
        real = sorted((card for card in part if card != JOKER), key=lambda card: card.rank)
        verdicts = []
        for order in (real, real[1:] + real[:1]):  # The ace low, or high.
            for places in combinations(range(len(part)), len(part) - len(real)):
                rest = iter(order)
                laid = [JOKER if at in places else next(rest) for at in range(len(part))]
                verdicts.append(judge(laid, rules))
        return max((v.worth for v in verdicts if isinstance(v, Meld)), default=0)

    @cache
    def best(left):
        if len(left) < 3:
            return 0
        first, *others = left
        totals = [best(tuple(others))]
        for size in range(2, len(left)):
            for chosen in combinations(others, size):
                if points := worth(tuple(hand[at] for at in (first, *chosen))):
                    totals.append(points + best(tuple(at for at in others if at not in chosen)))
        return max(totals)

    return best(tuple(range(len(hand))))


close_cards = st.builds(
    Card, st.sampled_from([1, 2, 3, 4, 12, 13]), st.sampled_from(["", *"♥♥♥♠♦"])
)
house_rules = st.builds(
    Rules,
    minrun=st.integers(3, 5),
    setace=st.sampled_from([1, 11]),
    meldjokers=st.integers(0, 4),
    twins=st.booleans(),
)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(close_cards, min_size=3, max_size=6), st.integers(0, 3), house_rules)
def test_the_search_agrees_with_brute_force(real, jokers, rules):
    hand = real + [JOKER] * jokers
    melds, left = best_melds(hand, rules)
    assert sum(meld.worth for meld in melds) == brute_force(hand, rules)
    assert Counter(left + [card for meld in melds for card in meld.cards]) == Counter(hand)
    assert all(judge(meld.cards, rules).worth == meld.worth for meld in melds)


@pytest.mark.parametrize(
    "text",
    [
        "3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ * * * *",
        "A 3 4 5 6 7 8 9 10 Q * * * *",
        "5 5♥ 6 6♥ 7 7♥ 8 8♥ 9 9♥ * * * *",
        "A♠ 3♥ 4♦ 5♣ 6 7 8 9 10 J * * * *",
        "8♥ 8♥ 8♦ 8♦ 8♣ 8♣ 8♠ 8♠ 8 8 * * * *",
        f"{SPADES} *",
    ],
)
def test_the_hardest_hands_are_split_into_valid_melds(text):
    melds, left = best_melds(cards(text), LAX)
    assert opens(melds, LAX)
    assert Counter(left + [card for meld in melds for card in meld.cards]) == Counter(cards(text))
    assert all(judge(meld.cards, LAX).worth == meld.worth for meld in melds)
