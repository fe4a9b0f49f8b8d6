"""The order of the leaderboard."""

from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.club.ranking import rank
from core.club.stats import Result


def game(*players, points=10):
    """The players in their finishing order, after one hand."""
    return {p: Result(n, 1, points * (n - 1), 0, 0, 0, 0, 0) for n, p in enumerate(players, 1)}


def record(player, wins, games):
    played = [game(player, "X", "Y", "Z")] * wins + [game("X", player, "Y", "Z")] * (games - wins)
    return Random(1).sample(played, games)


def order_of(rows, *players):
    return [row.player for row in rows if row.player in players]


@pytest.mark.parametrize("order", ["wins", "rate", "average", "rating"])
def test_a_few_games_never_outrank_a_long_record(order):
    games = [*record("Ida", 12, 27), *record("Luca", 1, 7), *record("Mara", 1, 1)]
    rows = rank([], games, order)
    assert order_of(rows, "Ida", "Luca", "Mara") == ["Ida", "Mara", "Luca"]
    assert {row.player for row in rows if row.rating is None} == {"Luca", "Mara"}


def test_the_same_results_over_more_games_earn_a_higher_rating():
    def rating(rounds):
        rows = rank([], [game("Ida", "X"), game("X", "Ida")] * rounds)
        return next(row.rating for row in rows if row.player == "Ida")

    assert rating(4) is None
    assert 1000 < rating(5) < rating(20)


def test_those_with_no_recent_game_come_last():
    rows = rank([game("Ida", "Luca")] * 3, [game("Mara", "Luca")])
    assert [(row.player, row.active) for row in rows] == [
        ("Mara", True),
        ("Luca", True),
        ("Ida", False),
    ]


@given(st.lists(st.tuples(st.permutations("ABCDE"), st.integers(2, 5), st.integers(1, 3))))
def test_places_agree_with_a_plain_count(played):
    games = [game(*players[:size], points=points) for players, size, points in played]

    def merit(player):
        own = [results[player] for results in games if player in results]
        wins = sum(result.place == 1 for result in own)
        return wins, Fraction(wins, len(own)), -Fraction(sum(r.points for r in own), len(own))

    merits = {player: merit(player) for results in games for player in results}
    places = {p: 1 + sum(other > merits[p] for other in merits.values()) for p in merits}
    rows = rank([], games)
    assert {row.player: row.place for row in rows} == places
    assert [row.place for row in rows] == sorted(places.values())
