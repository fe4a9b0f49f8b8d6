"""What follows from a game: its figures, its pot, its day, and when it is final."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from core import Pair, Rules, moves, pot
from core.club import days, stats
from core.club.stats import Career, Result
from core.game import finality, journal
from core.game.hand import UNOPENED
from tests.core.sheet import START, Sheet

ROME = ZoneInfo("Europe/Rome")
PAIR = Pair.of("Ida", "Luca")


def comeback():
    """Carla never opens, re-enters at 20, closes in hand and wins."""
    sheet = Sheet((0, 10, 5), (5, 10, UNOPENED), stake=200, rebuy=150)
    return sheet.play(moves.reenter, "Carla").score(50, 60, 0, in_hand=True).game


def one_hand(players, *counts, **rules):
    return Sheet(counts, players=players, hands=1, **rules).game


def test_each_players_result():
    assert stats.outcome(comeback()) == {
        "Carla": Result(1, 3, 105, worst=100, closed=1, in_hand=1, unopened=1, reentries=1),
        "Anna": Result(2, 3, 105, worst=100, closed=1, in_hand=0, unopened=0, reentries=0),
        "Bruno": Result(3, 3, 140, worst=120, closed=0, in_hand=0, unopened=0, reentries=0),
    }


def test_a_count_equal_to_the_flat_penalty_is_taken_for_not_opening():
    results = stats.outcome(one_hand("ABC", 0, 80, 100, unopened=80))
    assert [results[player].unopened for player in "ABC"] == [0, 1, 0]


def test_a_winner_who_played_no_hand_has_no_average_or_worst():
    results = stats.outcome(Sheet((None, 101, 101)).game)
    career = stats.careers([results])["Anna"]
    assert (career.wins, career.average, career.worst, results["Anna"].worst) == (1, 0, 0, 0)


def test_a_leaver_has_a_result_only_after_playing_a_hand():
    sheet = Sheet(players="ABCD").play(moves.leave, "A").score(0, 5, 5).play(moves.leave, "B")
    assert set(stats.outcome(sheet.play(moves.end).game)) == set("BCD")


def test_a_career_adds_up_the_games():
    duels = [one_hand(["Anna", "Carla"], *counts) for counts in [(9, 0), (0, 15), (9, 0)]]
    assert stats.careers(map(stats.outcome, [comeback(), *duels]))["Carla"] == Career(
        games=4,
        wins=3,
        by_size={2: (2, 3), 3: (1, 1)},
        hands=6,
        closed=3,
        in_hand=1,
        unopened=1,
        average=20,
        worst=100,
        reentries=1,
        comebacks=1,
        streak=1,
        best_streak=2,
        seconds=0,
    )


def test_a_head_to_head_counts_games_as_rivals():
    games = [one_hand("AB", *counts) for counts in [(0, 5)] * 3 + [(5, 5)] + [(5, 0)] * 2]
    games += [one_hand("AC", 0, 5), one_hand("BC", 0, 5), one_hand([Pair.of("A", "B"), "C"], 0, 5)]
    assert stats.head_to_head(map(stats.outcome, games), "A", "B") == (3, 1, 2)


def test_skills_start_from_25_and_favour_beating_more_players():
    assert round(stats.skills([stats.outcome(one_hand("AB", 5, 5))])["A"][0], 2) == 25
    games = [one_hand("AB", 0, 5), one_hand("CDEF", 0, 5, 5, 5)]
    skill = {player: mean for player, (mean, _) in stats.skills(map(stats.outcome, games)).items()}
    assert skill["C"] > skill["A"] > 25 > skill["B"]


def test_the_winner_takes_the_stakes_and_the_reentries():
    assert pot.size(comeback()) == 750
    assert pot.balances(comeback()) == {"Anna": -200, "Bruno": -200, "Carla": 400}


def test_no_money_moves_without_a_winner():
    sheet = Sheet((0, 5, 5), stake=200)
    assert (pot.size(sheet.game), set(pot.balances(sheet.game).values())) == (600, {0})
    assert pot.size(sheet.play(moves.cancel).game) == 0


def test_partners_go_halves():
    game = one_hand(["Anna", PAIR, "Carla"], 5, 5, 9, stake=101)
    assert pot.player_balances(game) == {"Anna": 51, "Ida": 25, "Luca": 25, "Carla": -101}


@pytest.mark.parametrize(
    ("owed", "payments"),
    [
        ({"A": 0, "B": -1, "C": 1}, [("B", "C", 1)]),
        ({"A": 0, "B": 0}, []),
        ({"A": -5, "B": -3, "C": 3, "D": 5}, [("A", "D", 5), ("B", "C", 3)]),
        ({"A": -9, "B": 5, "C": 4}, [("A", "B", 5), ("A", "C", 4)]),
        ({"A": -2, "B": -7, "C": 4, "D": 5}, [("B", "D", 5), ("A", "C", 2), ("B", "C", 2)]),
    ],
)
def test_settling_up(owed, payments):
    assert pot.settle(owed) == payments


def test_a_result_is_final_an_hour_after_the_game_ended():
    sheet = Sheet((0, 10, 20))
    assert not finality.is_final(sheet.steps, START + timedelta(days=1))
    sheet.minute = 30
    sheet.play(moves.end)
    sheet.minute = 80
    sheet.fix(1, Bruno=15)
    assert finality.ended_at(sheet.steps) == START + timedelta(minutes=30)
    for minute, final in [(90, False), (91, True), (-31, True)]:
        assert finality.is_final(sheet.steps, START + timedelta(minutes=minute)) == final


def test_a_game_imported_as_one_step_ended_at_that_step():
    entries = moves.start("AB", Rules()), journal.Totalled({"A": 5, "B": 101})
    assert finality.ended_at([journal.Step(1, START, journal.Author(), entries)]) == START


@pytest.mark.parametrize(("day", "utc_hour"), [(date(2026, 3, 28), 5), (date(2026, 3, 29), 4)])
def test_a_day_starts_at_six_even_when_the_clocks_change(day, utc_hour):
    six = datetime(day.year, day.month, day.day, utc_hour, tzinfo=UTC)
    assert days.start_of(day, ROME) == six
    assert days.start_of(day, ROME).hour == 6
    assert days.day_of(six, ROME) == day
    assert days.day_of(six - timedelta(seconds=1), ROME) == day - timedelta(days=1)
