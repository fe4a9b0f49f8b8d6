"""Small tournaments with fixed draws, whose standings can be worked out on paper."""

from fractions import Fraction

import pytest
from msgspec import structs

from core import moves
from core.club.round_results import shares
from core.club.tournament import Fees, Format, Round, Seating, Tournament
from core.club.tournament_state import Standing, TournamentState
from tests.core.sheet import Sheet


def played(**counts):
    return Sheet(counts.values(), players=counts, hands=1).game


def running(players):
    return Sheet(players=players).game


def event(*rounds, withdrawn=(), **form):
    """A tournament and its games. A round lists games, and the names of those with a bye."""
    draws, games = [], {}
    for number, drawn in enumerate(rounds):
        tables = {f"{number}.{n}": g for n, g in enumerate(drawn) if not isinstance(g, str)}
        seatings = tuple(Seating(game.seats, key) for key, game in tables.items())
        draws.append(Round(seatings, tuple(bye for bye in drawn if isinstance(bye, str))))
        games |= tables
    players = tuple(sorted(draws[0].players))
    return Tournament("id", Format(**form), {}, players, tuple(draws), tuple(withdrawn)), games


def order(held, games):
    return "".join(row.name for row in TournamentState(held, games).standings)


def test_a_game_scores_the_share_of_opponents_beaten_and_a_tie_is_half():
    assert shares(played(A=0, B=5, C=5, D=9)) == {"A": 1, "B": 0.5, "C": 0.5, "D": 0}


def test_a_running_or_void_game_scores_nothing_but_a_walkout_is_a_win():
    cancelled = Sheet((0, 101, 101)).play(moves.cancel).game
    for game in (None, running("AB"), cancelled, Sheet().play(moves.end).game):
        assert shares(game) == {}
    assert shares(Sheet(players="AB").play(moves.leave, "A").game) == {"A": 0, "B": 1}


def test_standings_go_by_score_then_by_fewer_points():
    first = [played(A=0, B=10, C=20), "D"]
    second = [played(B=0, C=5, D=30), "A"]
    assert TournamentState(*event(first, second)).standings == [
        Standing("A", 1, Fraction(2), points=0, games=1, byes=1),
        Standing("B", 2, Fraction(3, 2), points=10, games=2, byes=0),
        Standing("D", 3, Fraction(1), points=30, games=1, byes=1),
        Standing("C", 4, Fraction(1, 2), points=25, games=2, byes=0),
    ]
    assert order(*event([played(A=5, B=30), played(C=0, D=20)])) == "CADB"


def points(*rounds, **form):
    state = TournamentState(*event(*rounds, rank="points", **form))
    return {row.name: row.points for row in state.standings}


def test_each_hand_fewer_than_the_longest_game_costs_100_or_the_highest_count():
    left = Sheet((0, 5, 9), players="ABC", hands=2).play(moves.leave, "A").score(0, 7).game
    void = Sheet((0, 5), players="DE").play(moves.cancel).game
    assert points([left, void]) == {"B": 5, "C": 16, "A": 100, "D": 200, "E": 200}
    assert points([left, played(D=0, E=130)]) == {"B": 5, "C": 16, "A": 130, "D": 130, "E": 260}


def test_a_round_away_is_paid_for_and_a_bye_is_the_mean_of_the_winners():
    first = [played(A=5, B=9), played(C=10, D=20), "E"]
    assert points(first) == {"A": 5, "E": 7.5, "B": 9, "C": 10, "D": 20}
    assert points(first, [played(B=0, C=5), played(D=0, E=5)], withdrawn="A")["A"] == 105


@pytest.mark.parametrize("rank", ["score", "points"])
def test_those_still_playing_are_behind_those_who_have_finished(rank):
    assert order(*event([running("AB"), played(C=0, D=50)], rank=rank)) == "CDAB"


def test_a_tie_shares_the_prizes_of_its_places_and_the_odd_coins_are_the_clubs():
    held, games = event([played(A=0, B=5, C=5, D=5, E=9)], rounds=1)
    held = structs.replace(held, fees=Fees(500, (50, 30, 20)))
    assert TournamentState(held, games).prizes == {"A": 1250, "B": 416, "C": 416, "D": 416}
    in_yen = structs.replace(held, rules={"currency": "¥"})
    assert TournamentState(in_yen, games).prizes == {"A": 1200, "B": 400, "C": 400, "D": 400}


def test_a_knockout_sends_the_best_of_each_table_on_to_one_final():
    first = [played(A=20, B=0, C=10), played(D=0, E=5, F=9)]
    assert TournamentState(*event(first, system="knockout", advance=1)).contenders == ["B", "D"]
    assert TournamentState(*event(first, system="knockout", advance=3)).contenders == list("BDEC")
    final = event(first, [played(B=5, D=9, E=7, C=0)], system="knockout")
    assert (order(*final), TournamentState(*final).winners) == ("CBEDFA", ["C"])


def test_a_bye_goes_on_in_a_knockout():
    held, games = event([played(A=5, B=9), "C"], system="knockout")
    assert TournamentState(held, games).contenders == ["A", "C"]
    assert not TournamentState(held, games).is_over


def test_nobody_wins_until_the_last_round_is_played():
    done = [played(A=0, B=5), played(C=0, D=5)]
    assert TournamentState(*event(done, rounds=1)).winners == ["A", "C"]
    assert TournamentState(*event(done, rounds=2)).winners == []
    held, games = event([done[0], running("CD")], rounds=1)
    assert TournamentState(held, games).playing == [held.rounds[0].tables[1]]
    assert TournamentState(held, games).winners == []
    games["0.1"] = Sheet(players="CD").play(moves.end).game
    assert TournamentState(structs.replace(held, ended=True), games).winners == ["A"]
    assert TournamentState(structs.replace(held, ended=True), {}).winners == []


@pytest.mark.parametrize(("withdrawn", "goes_on"), [("AB", True), ("ABC", False)])
def test_a_round_needs_two_who_have_not_withdrawn(withdrawn, goes_on):
    first = [played(A=0, B=5, C=9, D=9)]
    assert TournamentState(*event(first, withdrawn=withdrawn)).has_next_round == goes_on


@pytest.mark.parametrize(
    ("form", "players", "rounds"),
    [
        (Format("league", seats=2), "ABCDEF", 5),
        (Format("league", seats=2), "ABCDE", 5),
        (Format("league", seats=4), "ABCDE", 3),
        (Format("swiss", seats=2), "ABCDE", 3),
        (Format("knockout"), "ABCDE", None),
    ],
)
def test_how_many_rounds_are_planned(form, players, rounds):
    assert TournamentState(Tournament("id", form, {}, tuple(players)), {}).planned_rounds == rounds


@pytest.mark.parametrize("form", [{"rounds": 0}, {"seats": 1}, {"advance": 0}])
def test_formats_that_are_refused(form):
    with pytest.raises(ValueError, match="format"):
        Format(**form)


def test_a_leaver_does_not_settle_a_game_that_is_still_running():
    assert shares(Sheet().play(moves.leave, "Anna").game) == {}


def test_by_score_a_hand_sat_out_costs_no_points_and_every_bye_counts():
    game = Sheet((None, 0, 5), (7, 0, 5), players="ABC", hands=2).game
    rows = TournamentState(*event([game, "D"], [game, "D"])).standings
    assert {row.name: (row.points, row.byes) for row in rows} == {
        "A": (14, 0),
        "B": (0, 0),
        "C": (20, 0),
        "D": (0, 2),
    }


def test_only_a_knockout_drops_players_and_a_void_table_goes_by_the_standings():
    first = [played(A=0, B=5, C=9), played(D=0, E=5, F=9)]
    assert len(TournamentState(*event(first)).contenders) == 6
    second = [played(A=9, E=0), played(B=0, D=9)]
    held, games = event(first, second, system="knockout", rank="points")
    del games["1.0"]  # Taken out of the history, so the standings decide between A and E.
    assert set(TournamentState(held, games).contenders) == {"A", "B"}


def test_a_knockout_table_is_won_at_the_table_whatever_the_standings():
    first = [played(A=0, B=50, C=90), played(D=0, E=50, F=90)]
    held, games = event(
        first, [played(A=9, E=0), played(B=0, D=9)], system="knockout", rank="points"
    )
    assert order(held, games) == "ADBECF"
    assert TournamentState(held, games).contenders == ["B", "E"]


def test_relabelling_changes_every_name_and_nothing_else():
    def held(a, b, c, d):
        begun = Tournament("id", Format(), {"limit": "201"}, (a, b, c, d), (), (b,), ended=True)
        return begun.with_round(Round((Seating((a, b), "game"),), byes=(c,), walkovers=(d,)))

    relabelled = held(*"abcd").relabelled(str.upper)
    assert (relabelled, relabelled.games) == (held(*"ABCD"), ["game"])
