"""Adding to a count, swapping two, a forgotten hand, a penalty and a late re-entry."""

import json

import pytest

from bot.render.chart import track
from core import Score, errors, moves
from core.club import stats
from core.game import journal
from core.game.hand import SAT_OUT, UNOPENED
from core.records.journal_import import decode_journal
from core.records.record import Record, encode_journal
from tests.core.sheet import Sheet, part, refused


def test_a_count_is_adjusted_before_it_is_doubled():
    sheet = Sheet().score(0, 10, 20, in_hand=True).play(moves.adjust, 1, "Bruno", -4)
    assert sheet.totals == [0, 12, 40]
    with refused(errors.CountTooLow("Bruno", 6)):
        sheet.play(moves.adjust, 1, "Bruno", -7)


def test_a_flat_penalty_is_adjusted_as_a_figure():
    assert Sheet((0, 5, UNOPENED)).play(moves.adjust, 1, "Carla", -10).totals == [0, 5, 90]


def test_a_swap_takes_the_close_with_it():
    sheet = Sheet().score(0, 10, 20, in_hand=True).play(moves.swap_counts, 1, "Anna", "Carla")
    assert (sheet.totals, sheet.game.hands[0].hand.closer) == ([40, 20, 0], "Carla")


def test_an_inserted_hand_renumbers_the_rest_and_can_be_corrected():
    sheet = Sheet((0, 1, 2), (3, 0, 4)).play(moves.insert, 2, part(Anna=10, Bruno=20, Carla=0))
    sheet.play(moves.insert, 2, part(Anna=0, Bruno=7, Carla=7)).fix(3, Bruno=25).fix(4, Anna=5)
    assert [(h.index, *h.points.values()) for h in sheet.game.hands] == [
        (0, 0, 1, 2),
        (3, 0, 7, 7),
        (2, 10, 25, 0),
        (1, 5, 0, 4),
    ]
    assert sheet.play(moves.delete, 4).totals == [10, 33, 9]


def test_a_reentry_follows_a_hand_inserted_before_it():
    sheet = Sheet((0, 60, 101)).play(moves.reenter, "Carla")
    assert sheet.play(moves.insert, 1, part(Anna=0, Bruno=9, Carla=5)).totals == [0, 69, 69]


def test_an_inserted_hand_needs_everyone_and_room():
    with refused(errors.MissingScore("Carla")):
        Sheet((0, 1, 2)).play(moves.insert, 1, part(Anna=0, Bruno=9))
    with refused(errors.TooManyHands(1)):
        Sheet((0, 1, 2), hands=1).play(moves.insert, 1, part(Anna=0, Bruno=9, Carla=5))


def test_a_penalty_is_no_hand_but_can_put_a_player_out():
    sheet = Sheet((0, 60, 90), (5, 0, SAT_OUT)).play(moves.penalise, "Carla", 20)
    game = sheet.game
    assert (len(game.hands), game.dealer, game.offers) == (2, "Anna", ("Carla",))
    assert [move.end for move in track(game, "Carla") if move.mark == "out"] == [(2, 110)]
    assert stats.outcome(game)["Carla"].points == 110
    with refused(errors.PenaltyTooLow("Carla", 20)):
        sheet.play(moves.penalise, "Carla", -21)
    assert sheet.play(moves.penalise, "Carla", -20).game.out == ()


def test_a_penalty_ends_a_game_played_until_the_first_is_out():
    assert Sheet((0, 60, 90), until="first").play(moves.penalise, "Carla", 20).game.over


def test_a_late_reentry_is_the_same_as_one_in_time():
    late = Sheet((0, 60, 101), (5, 0), (0, 50))
    assert late.game.winners == ("Anna",)
    late.play(moves.reenter_late, "Carla", [Score(7), SAT_OUT])
    timely = Sheet((0, 60, 101)).play(moves.reenter, "Carla").score(5, 0, 7).score(0, 50, SAT_OUT)
    assert late.game == timely.game


@pytest.mark.parametrize(
    ("player", "counts", "error"),
    [
        ("Carla", [5, 5], errors.WrongNumberOfScores("Carla", 1)),
        ("Carla", [0], errors.TwoClosers("Bruno", "Carla")),
        ("Anna", [5], errors.NoReentryOffer("Anna", "in")),
    ],
)
def test_a_late_reentry_is_refused(player, counts, error):
    with refused(error):
        Sheet((0, 60, 101), (5, 0)).play(moves.reenter_late, player, [*map(Score, counts)])


def _repaired():
    sheet = Sheet((0, 60, 101), (5, 0)).play(moves.reenter_late, "Carla", [Score(7)])
    sheet.play(moves.insert, 2, part(Anna=2, Bruno=0, Carla=3)).play(moves.penalise, "Anna", 25)
    return sheet.write(journal.Undone(6)).write(journal.Redone(6))


def test_repairs_survive_export_and_import():
    sheet = _repaired()
    data = json.loads(json.dumps(encode_journal(sheet.steps, accounts=False)))
    record = Record("id", decode_journal(data))
    assert (record.game, sheet.totals) == (sheet.game, [32, 60, 70])


@pytest.mark.parametrize(
    ("step", "field", "value"),
    [(4, "corrected", []), (5, "before", 9), (5, "before", -1), (6, "points", 1.5)],
)
def test_a_damaged_repair_is_not_imported(step, field, value):
    data = encode_journal(_repaired().steps, accounts=False)
    data[step - 1]["entries"][0][field] = value
    with refused(errors.BadJournal(step)):
        decode_journal(data)
