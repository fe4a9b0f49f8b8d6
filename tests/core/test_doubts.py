"""What is odd about a hand, as a pure function."""

import pytest

from core import Doubt, Hand, Pair, Rules, Score, doubts
from core.game import journal
from core.game.cards import JOKER, KING, Card
from core.game.replay import replay

SEATS = ("Anna", "Bruno", "Carla")


def hand(*counts, seats=SEATS):
    return Hand.of(dict(zip(seats, counts, strict=True)))


def game(*entries, seats=SEATS, **rules):
    entries = (journal.Started(seats, Rules(**rules)), *entries)
    return replay([journal.Step(1, journal.UNDATED, journal.Author(), entries)])


def kinds(*arguments, **named):
    return [doubt.kind for doubt in doubts(*arguments, **named)]


TWO_HANDS = game(journal.Played(hand(0, 12, 30)), journal.Played(hand(10, 0, 5)), limit=201)


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ((0, 2, 208), []),
        ((0, 12, 30), []),
        ((0, None, 30), []),
        ((10, 0, 5), ["repeat"]),
        ((10, 12, 35), ["totals", "no-closer"]),
        ((10, None, 35), ["totals", "no-closer"]),
        ((191, 189, 166), ["left", "no-closer"]),
        ((0, 0, 20), ["several-zeros"]),
        ((0, 1, 209), ["too-low", "too-high"]),
    ],
)
def test_the_next_hand(counts, expected):
    assert kinds(TWO_HANDS, hand(*counts)) == expected


def test_what_the_players_say_about_the_closer_is_believed():
    assert not kinds(TWO_HANDS, hand(5, 6, 7), nobody_closed=True)
    assert not kinds(TWO_HANDS, Hand(hand(0, 0, 7).scores, "Anna"))
    assert doubts(TWO_HANDS, hand(0, 6, 7), nobody_closed=True) == [Doubt("has-closer", "Anna")]


def test_a_past_hand_is_compared_with_what_came_before_it():
    assert kinds(TWO_HANDS, hand(0, 12, 30), 2) == ["repeat"]
    assert not kinds(TWO_HANDS, hand(10, 0, 5), 1)


def test_the_totals_are_those_after_a_reentry():
    reentered = game(journal.Played(hand(0, 12, 130)), journal.Reentered("Carla"))
    assert kinds(reentered, hand(0, 12, 12)) == ["totals"]


@pytest.mark.parametrize(
    ("rules", "least", "most"),
    [({}, 2, 208), ({"loneace": 1}, 1, 208), ({"ace": 1}, 1, 200), ({"joker": 50}, 2, 308)],
)
def test_the_possible_counts_follow_the_rules(rules, least, most):
    assert not kinds(game(**rules), hand(0, least, most))
    assert doubts(game(**rules), hand(0, 5, most + 1)) == [
        Doubt("too-high", "Carla", most + 1, most)
    ]


def test_a_flat_penalty_may_be_given_as_a_number():
    assert not kinds(game(unopened=250), hand(0, 5, 250))


def test_a_pair_holds_two_hands():
    pairs = game(seats=(Pair.of("Ida", "Luca"), "Mara"))
    assert not kinds(pairs, Hand.of({"Ida+Luca": 416, "Mara": 0}))
    assert kinds(pairs, Hand.of({"Ida+Luca": 417, "Mara": 0})) == ["too-high"]


@pytest.mark.parametrize(("card", "most"), [(Card(KING), 8), (Card(KING, "♥"), 2), (JOKER, 4)])
def test_two_packs_have_only_so_many_of_a_card(card, most):
    def holding(times):
        return hand(0, 5, 0).updated(Hand({"Carla": Score(90, cards=(card,) * times)}))

    assert not kinds(game(), holding(most))
    assert doubts(game(), holding(most + 1)) == [
        Doubt("too-many-cards", "Carla", most + 1, most, card)
    ]
