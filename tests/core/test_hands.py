"""What a hand costs, and which hands are refused. Values are worked out from docs/rules.md."""

import pytest
from msgspec import structs

from core import Hand, Rules, Score, errors, moves
from core.game import journal
from core.game.hand import UNOPENED
from core.game.replay import replay
from tests.core.sheet import Sheet, part, refused

UNOPENED_30 = Score(30, unopened=True)


@pytest.mark.parametrize(
    ("rules", "counts", "plain", "in_hand"),
    [
        ({}, (0, 1, 20), [0, 1, 20], [0, 2, 40]),
        ({}, (0, None, 20), [0, 0, 20], [0, 0, 40]),
        ({}, (0, 10, UNOPENED), [0, 10, 100], [0, 20, 200]),
        ({}, (0, 10, UNOPENED_30), [0, 10, 100], [0, 20, 200]),
        ({"unopened": 0}, (0, 10, UNOPENED_30), [0, 10, 0], [0, 20, 0]),
        ({"unopened": "count"}, (0, 10, UNOPENED_30), [0, 10, 30], [0, 20, 60]),
        ({"unopened": "count"}, (0, 10, Score(1, unopened=True)), [0, 10, 1], [0, 20, 2]),
        ({"unopened": "double"}, (0, 10, UNOPENED_30), [0, 10, 60], [0, 20, 120]),
        ({"inhand": "double-cards"}, (0, 10, UNOPENED), [0, 10, 100], [0, 20, 100]),
        ({"inhand": "off"}, (0, 10, 20), [0, 10, 20], [0, 10, 20]),
        ({"inhand": 25}, (0, 10, 20), [0, 10, 20], [0, 35, 45]),
        ({"inhand": -25}, (0, 10, 20), [0, 10, 20], [-25, 10, 20]),
        ({"closer": -10}, (0, 10, 20), [-10, 10, 20], [-10, 20, 40]),
        ({"closer": -10, "inhand": -25}, (0, 10, 20), [-10, 10, 20], [-35, 10, 20]),
        ({"closer": "collects"}, (0, 10, 20), [-30, 10, 20], [-60, 20, 40]),
        ({"closer": "collects", "inhand": 1}, (0, 10, 20), [-30, 10, 20], [-32, 11, 21]),
    ],
)
def test_what_a_hand_costs(rules, counts, plain, in_hand):
    assert Sheet(counts, **rules).totals == plain
    assert Sheet(**rules).score(*counts, in_hand=True).totals == in_hand


def test_a_hand_with_no_zero_or_several_has_no_closer_unless_one_is_named():
    assert Sheet((5, 10, 20), closer=-10).totals == [5, 10, 20]
    assert Sheet((0, 0, 20), closer=-10).totals == [0, 0, 20]
    assert Sheet(closer=-10).score(0, 0, 20, closer="Bruno").totals == [0, -10, 20]


@pytest.mark.parametrize(
    ("rules", "typed", "in_hand"),
    [
        ({"closer": -1}, -1, False),
        ({"closer": "collects"}, -30, False),
        ({"inhand": -25}, -25, True),
    ],
)
def test_the_closers_own_score_is_stored_as_a_close(rules, typed, in_hand):
    scored = Sheet((typed, 10, 20), **rules).game.hands[0]
    assert scored.hand == part(Anna=0, Bruno=10, Carla=20, closer="Anna", in_hand=in_hand)
    assert scored.points["Anna"] == typed


@pytest.mark.parametrize(
    ("rules", "counts", "details", "error"),
    [
        ({}, (0, None, None), {}, errors.TooFewInHand()),
        ({}, (0, None, 1000), {}, errors.CountTooHigh(999)),
        ({}, (-1, 5, 5), {}, errors.NegativeScore("Anna", -1)),
        ({}, (0, 0, 5), {"in_hand": True}, errors.InHandNeedsCloser()),
        ({}, (0, 5, 5), {"closer": "Bruno"}, errors.MissingScore("Bruno")),
        ({}, (Score(0, unopened=True), 5, 5), {}, errors.UnopenedCannotClose("Anna")),
        ({}, (0, 5, 2.5), {}, errors.BadCount("Carla", "2.5")),
        ({}, (0, 5, Score(None, True, -1)), {}, errors.BadCount("Carla", "-1")),
        ({"unopened": "count"}, (0, 5, UNOPENED), {}, errors.UnopenedNeedsCount("Carla")),
        ({"closer": -10}, (-10, -10, -10), {}, errors.TwoClosers("Anna", "Bruno")),
        ({"closer": -10}, (-20, 5, 5), {}, errors.WrongCloserScore("Anna", -20, -10)),
    ],
)
def test_hands_that_are_refused(rules, counts, details, error):
    with refused(error):
        Sheet(**rules).score(*counts, **details)


def test_a_second_closer_is_refused_before_the_hand_is_whole():
    for hand in [part(Anna=-10, Bruno=-10), part(Anna=0, Bruno=-10, closer="Anna")]:
        with refused(errors.TwoClosers("Anna", "Bruno")):
            moves.check_part(Sheet(closer=-10).game, hand)


def test_a_game_holds_at_most_500_hands():
    played = Sheet((0, 1, 2), limit=None).steps
    game = replay([played[0], *(structs.replace(played[1], id=n) for n in range(2, 502))])
    with refused(errors.TooManyHands(500)):
        moves.record(game, part(Anna=0, Bruno=1, Carla=2))


def test_a_hand_needs_all_who_are_in_and_nobody_else():
    game = Sheet((0, 60, 101)).game
    for hand, error in [
        (Hand.of({"Anna": 0}), errors.MissingScore("Bruno")),
        (part(Anna=0, Bruno=5, Carla=5), errors.PlayerOut("Carla")),
        (part(Anna=0, Bruno=5, Dino=None), errors.UnknownPlayer("Dino")),
        (Hand({"Anna": 7}), errors.BadCount("Anna", "7")),
    ]:
        with refused(error):
            moves.record(game, hand)
    entry = moves.record(game, Hand.of({"Carla": None, "Bruno": 999, "Anna": 0}))
    assert list(entry.hand.scores.items()) == [("Anna", Score(0)), ("Bruno", Score(999))]


def test_a_missing_count_keeps_the_flat_penalty_of_its_day():
    sheet = Sheet((0, UNOPENED, UNOPENED_30), unopened=80)
    assert sheet.play(moves.change_rules, Rules(unopened="double")).totals == [0, 80, 60]
    assert sheet.fix(1, Anna=5).totals == [5, 80, 60]


def test_a_correction_is_scored_by_the_games_rules():
    assert Sheet((0, 10, 20), unopened=999).fix(1, Carla=UNOPENED).totals == [0, 10, 999]


def test_a_correction_keeps_a_close_in_hand_unless_it_retells_the_hand():
    def doubled():
        return Sheet().score(0, 10, 20, in_hand=True)

    assert doubled().fix(1, Bruno=15).totals == [0, 30, 40]
    assert doubled().fix(1, Bruno=0).totals == [0, 0, 40]
    assert doubled().fix(1, Anna=0, Bruno=15, Carla=5).totals == [0, 30, 10]
    assert doubled().fix(1, Anna=10, Bruno=0, Carla=5).totals == [10, 0, 5]
    assert doubled().fix(1, Anna=10, Bruno=0, Carla=5, in_hand=True).totals == [20, 0, 10]
    assert doubled().play(moves.correct, 1, Hand(), in_hand=False).totals == [0, 10, 20]
    assert Sheet((0, 10, 20)).play(moves.correct, 1, Hand(), in_hand=True).totals == [0, 20, 40]


@pytest.mark.parametrize(
    ("number", "hand", "error"),
    [
        (0, part(Anna=5), errors.NoSuchHand(1)),
        (2, part(Anna=5), errors.NoSuchHand(1)),
        (1, part(Bruno=10), errors.NothingChanged()),
        (1, part(Dino=10), errors.NotInThatHand("Dino")),
        (1, part(Anna=5, in_hand=True), errors.InHandNeedsCloser()),
        (1, part(Bruno=0, closer="Bruno"), errors.TwoClosers("Anna", "Bruno")),
    ],
)
def test_corrections_that_are_refused(number, hand, error):
    with refused(error):
        moves.correct(Sheet().score(0, 10, 20, closer="Anna").game, number, hand)


def test_a_correction_that_a_program_built_is_checked_by_the_games_rules():
    entry = journal.Corrected(0, part(Anna=0, Bruno=10, Carla=UNOPENED))
    with refused(errors.UnopenedNeedsCount("Carla")):
        moves.recheck(Sheet((0, 10, 20), unopened="count").game, entry)


def test_deleting_a_hand_renumbers_the_later_ones():
    sheet = Sheet((0, 1, 2), (0, 10, 20), (30, 0, 5))
    stale = moves.correct(sheet.game, 1, part(Bruno=7))
    sheet.play(moves.delete, 1).fix(2, Anna=40)
    assert [(hand.number, hand.index) for hand in sheet.game.hands] == [(1, 1), (2, 2)]
    assert sheet.totals == [40, 10, 25]
    with refused(errors.NoSuchHand(2)):
        moves.recheck(sheet.game, stale)
