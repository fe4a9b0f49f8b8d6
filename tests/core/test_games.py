"""Who is in, who deals and who wins. Values are worked out from docs/rules.md."""

from datetime import timedelta

import pytest

from core import Rules, errors, moves
from core.game import journal
from core.game.state import Restart
from tests.core.sheet import FOUR, START, Sheet, part, refused

TWELVE = [f"P{number}" for number in range(12)]


def test_a_player_is_out_at_the_limit():
    game = Sheet((0, 100, 101)).game
    assert (game.playing, game.out, game.offers) == (("Anna", "Bruno"), ("Carla",), ("Carla",))
    assert (game.status, game.winners) == ("playing", ())


def test_a_reentry_takes_the_highest_total_still_in():
    game = Sheet((0, 60, 101)).play(moves.reenter, "Carla").game
    assert game.restarts == (Restart("Carla", 60, after_hand=1, reentry=True),)
    assert (game.totals["Carla"], game.reentries("Carla"), game.reentries("Anna")) == (60, 1, 0)


@pytest.mark.parametrize(
    ("reason", "sheet"),
    [
        ("in", lambda: Sheet((0, 60, 100))),
        ("left", lambda: Sheet((0, 60, 101)).play(moves.leave, "Carla")),
        ("none", lambda: Sheet((0, 60, 101), reentry=0)),
        ("used", lambda: Sheet((0, 60, 101)).play(moves.reenter, "Carla").score(0, 5, 50)),
        ("lapsed", lambda: Sheet((0, 60, 101), (5, 0))),
        ("declined", lambda: Sheet((0, 60, 101)).play(moves.decline, "Carla")),
        ("over", lambda: Sheet((0, 60, 101), until="first")),
        ("over", lambda: Sheet((101, 102, 103), lastchance=True)),
        ("alone", lambda: Sheet((0, 101, 101))),
    ],
)
def test_why_a_player_may_not_reenter(reason, sheet):
    for move in (moves.reenter, moves.decline):
        with refused(errors.NoReentryOffer("Carla", reason)):
            move(sheet().game, "Carla")


def test_only_a_players_own_reentries_use_up_their_allowance():
    sheet = Sheet((0, 60, 101)).play(moves.reenter, "Carla").play(moves.join, "Dino")
    assert sheet.score(0, 5, 5, 50).play(moves.reenter, "Dino").totals == [0, 65, 65, 65]


def test_a_reentry_goes_by_the_rules_of_its_moment():
    sheet = Sheet((0, 60, 101), reentry=0).play(moves.change_rules, Rules(reentry=1))
    sheet.play(moves.reenter, "Carla").play(moves.change_rules, Rules(reentry=0))
    assert sheet.totals == [0, 60, 60]


def test_a_game_in_which_all_are_out_has_no_dealer():
    game = Sheet((101, 102, 103)).game
    assert (game.dealer, game.highest_in) == (None, 0)


def test_there_is_no_game_once_its_start_is_undone():
    assert Sheet().write(journal.Undone(1)).game is None


def test_a_last_chance_holds_the_game_open_until_it_is_declined():
    sheet = Sheet((0, 101, 101), lastchance=True).play(moves.decline, "Bruno")
    assert sheet.game.status == "playing"
    assert sheet.play(moves.decline, "Carla").game.winners == ("Anna",)


@pytest.mark.parametrize(
    ("sheet", "winners"),
    [
        (lambda: Sheet((0, 101, 101)), ("Anna",)),
        (lambda: Sheet((0, 0, 101), (130, 120)), ("Bruno",)),
        (lambda: Sheet((101, 102, 103)), ("Anna",)),
        (lambda: Sheet((10, 10, 20), hands=1), ("Anna", "Bruno")),
        (lambda: Sheet((0, 10, 20)).play(moves.change_rules, Rules(hands=1)), ("Anna",)),
        (lambda: Sheet((20, 10, 101), until="first"), ("Bruno",)),
        (lambda: Sheet((None, 10, 20)).play(moves.end), ("Bruno",)),
        (lambda: Sheet((None, 101, 101)), ("Anna",)),
        (lambda: Sheet((0, 10, 20)).play(moves.leave, "Anna").play(moves.end), ("Bruno",)),
        (lambda: Sheet().write(journal.Totalled({"Anna": 9, "Bruno": 5, "Carla": 7})), ("Bruno",)),
        (lambda: Sheet((0, 101, 101)).play(moves.cancel).play(moves.restore), ("Anna",)),
        (lambda: Sheet((0, 101, 101)).play(moves.cancel), ()),
        (lambda: Sheet().play(moves.end), ()),
        (lambda: Sheet((None, None, 101, 101), players=FOUR).play(moves.end), ()),
    ],
)
def test_who_wins(sheet, winners):
    game = sheet().game
    assert (game.winners, game.status) == (winners, "finished" if winners else "abandoned")


def test_places_go_to_those_in_then_those_out_latest_first_then_leavers():
    sheet = Sheet((0, 101, 5, 5, 5, 5, 5), players="ABCDEFG").play(moves.leave, "A")
    game = sheet.score(130, 120, 20, 10, 0).play(moves.end).game
    assert list(game.places.items()) == list(zip("GFEDCBA", range(1, 8), strict=True))
    assert Sheet((10, 10, 20), hands=1).game.places == {"Anna": 1, "Bruno": 1, "Carla": 3}


def test_the_deal_passes_to_the_next_seat_that_is_in():
    sheet = Sheet()
    assert sheet.game.dealer == "Anna"
    assert sheet.score(0, 101, 5).game.dealer == "Carla"
    assert sheet.play(moves.reenter, "Bruno").game.dealer == "Bruno"
    assert sheet.play(moves.choose_dealer, "Carla").game.dealer == "Carla"
    assert sheet.score(0, 1, 1).game.dealer == "Anna"


def test_those_who_are_out_keep_their_seats_when_the_others_move():
    sheet = Sheet((0, 101, 5, 5), players=FOUR).play(moves.reseat, ["Dino", "Anna", "Carla"])
    assert sheet.game.seats == ("Dino", "Bruno", "Anna", "Carla")


def test_a_late_joiner_takes_the_last_seat():
    sheet = Sheet((0, 60, 101)).play(moves.join, "Dino").play(moves.join, "Elena", 0)
    assert (sheet.game.seats[3:], sheet.totals) == (("Dino", "Elena"), [0, 60, 101, 60, 0])
    assert (sheet.game.reentries("Dino"), sheet.game.last_hand_of("Dino")) == (0, 0)


def test_a_joiner_keeps_their_total_if_a_correction_puts_all_the_others_out():
    sheet = Sheet((0, 60, 20)).play(moves.join, "Dino")
    assert sheet.fix(1, Anna=101, Bruno=102, Carla=103).totals == [101, 102, 103, 60]


def test_a_starting_total_has_a_ceiling_even_with_no_limit():
    with refused(errors.BadStartingTotal(99_999)):
        Sheet(limit=None).play(moves.join, "Dino", 99_999)


def test_a_leaver_returns_to_their_seat_at_no_less_than_their_total():
    sheet = Sheet((80, 0, 10)).play(moves.leave, "Anna").play(moves.join, "anna", 5)
    assert (sheet.game.playing, sheet.totals) == (("Anna", "Bruno", "Carla"), [80, 0, 10])


def test_restarts_follow_a_correction():
    sheet = Sheet((0, 60, 101)).play(moves.reenter, "Carla").play(moves.join, "Dino")
    assert sheet.fix(1, Bruno=40).totals == [0, 40, 40, 40]
    assert sheet.fix(1, Carla=10).totals == [0, 40, 10, 40]
    assert sheet.game.reentries("Carla") == 0


def test_a_player_who_is_no_longer_out_can_fill_in_the_hands_missed():
    sheet = Sheet((0, 60, 101), (5, 0)).play(moves.change_rules, Rules(limit=201))
    assert [hand.missed for hand in sheet.game.hands] == [(), ("Carla",)]
    assert sheet.fix(2, Carla=9).totals == [5, 60, 110]


@pytest.mark.parametrize(("played", "to_go"), [(0, 3), (2, 1), (3, 3)])
def test_a_round_ends_at_the_next_multiple_of_the_players(played, to_go):
    sheet = Sheet(*[(0, 1, 2)] * played).play(moves.end_round)
    for left in range(to_go, 0, -1):
        assert sheet.game.hands_to_go == left
        sheet.score(0, 1, 2)
    assert sheet.game.winners == ("Anna",)


def test_a_round_counts_those_who_may_reenter_only_against_a_sole_survivor():
    assert Sheet((0, 5, 101)).play(moves.end_round).game.last_hand == 2
    assert Sheet((0, 101, 101), lastchance=True).play(moves.end_round).game.last_hand == 3


def test_the_first_hand_after_the_time_is_up_is_the_last():
    sheet = Sheet(minutes=60)
    assert sheet.game.time_up == START + timedelta(hours=1)
    for sheet.minute, status in [(59, "playing"), (60, "finished")]:
        assert sheet.score(0, 1, 2).game.status == status


def test_a_game_keeps_a_date_and_five_notes():
    sheet = Sheet()
    assert sheet.game.dated is None
    sheet.play(moves.backdate, START.replace(microsecond=7))
    for text in "abcde":
        sheet.play(moves.note, text)
    assert (sheet.game.dated, sheet.game.notes) == (START, tuple("abcde"))
    with refused(errors.TooManyNotes(5)):
        sheet.play(moves.note, "f")
    with refused(errors.NothingChanged()):
        sheet.play(moves.backdate, START)


def test_a_game_seats_from_two_to_twelve():
    assert Sheet(players=["Anna", "Bruno"]).totals == [0, 0]
    with refused(errors.TooFewPlayers()):
        Sheet(players=["Anna"])
    full = Sheet(players=TWELVE)
    with refused(errors.TooManyPlayers(12)):
        full.play(moves.join, "Anna")


@pytest.mark.parametrize(
    ("move", "args", "error"),
    [
        (moves.join, ["anna"], errors.AlreadyPlaying("Anna")),
        (moves.join, ["Carla"], errors.PlayerOut("Carla")),
        (moves.join, ["Elena", 101], errors.BadStartingTotal(101)),
        (moves.join, ["Elena", -1], errors.NegativeScore("Elena", -1)),
        (moves.leave, ["Dino"], errors.PlayerLeft("Dino")),
        (moves.leave, ["Elena"], errors.UnknownPlayer("Elena")),
        (moves.reenter, ["Elena"], errors.UnknownPlayer("Elena")),
        (moves.reseat, [["Bruno", "Elena"]], errors.UnknownPlayer("Elena")),
        (moves.reseat, [["Bruno"]], errors.MissingSeat("Anna")),
        (moves.choose_dealer, ["Carla"], errors.PlayerOut("Carla")),
        (moves.change_rules, [Rules()], errors.NothingChanged()),
        (moves.change_rules, [Rules(hands=1)], errors.HandsAlreadyPlayed(2)),
        (moves.backdate, [START.replace(tzinfo=None)], errors.BadDate()),
        (moves.backdate, [journal.UNDATED], errors.BadDate()),
        (moves.restore, [], errors.NothingChanged()),
    ],
)
def test_moves_that_are_refused(move, args, error):
    sheet = Sheet((0, 5, 5, 5), (0, 60, 101, 5), players=FOUR).play(moves.leave, "Dino")
    with refused(error):
        move(sheet.game, *args)


def test_a_game_that_is_over_takes_no_more_play():
    game = Sheet((0, 10, 20)).play(moves.end).game
    for move, *args in [
        (moves.record, part(Anna=0, Bruno=5, Carla=5)),
        (moves.join, "Dino"),
        (moves.leave, "Anna"),
        (moves.reseat, game.seats),
        (moves.choose_dealer, "Anna"),
        (moves.end,),
        (moves.end_round,),
    ]:
        with refused(errors.GameOver()):
            move(game, *args)
