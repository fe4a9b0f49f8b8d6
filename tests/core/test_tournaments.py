"""Seeded tournaments of every system, checked against plain independent counts."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import ceil
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from core import Hand, Rules, Score
from core.club import tournament
from core.club.draws import draw
from core.club.tournament import Format, Round, Seating, Tournament
from core.game import journal
from core.game.replay import replay

ONE_HAND = Rules().with_options({"hands": "1"})

formats = st.builds(
    Format,
    system=st.sampled_from(["swiss", "knockout", "league"]),
    rounds=st.integers(1, 4),
    seats=st.sampled_from([2, 2, 3, 4, 4, 5, 6, 12]),
    advance=st.integers(1, 3),
    rank=st.sampled_from(["score", "points"]),
)


def game_of(counts):
    entries = [
        journal.Started(tuple(counts), ONE_HAND),
        journal.Played(Hand({player: Score(count) for player, count in counts.items()})),
    ]
    author = journal.Author("")
    return replay(
        [journal.Step(n, journal.UNDATED, author, (e,)) for n, e in enumerate(entries, 1)]
    )


class Evening:
    """A whole tournament of one-hand games, with many ties."""

    def __init__(self, size, form, seed, withdrawals=0.0):
        self.chance, self.games, self.counts, self.due = Random(seed), {}, {}, []
        self.held = Tournament("id", form, {}, tuple(f"P{n}" for n in range(size)))
        while tournament.has_next_round(self.held, self.games):
            self.due.append(tournament.contenders(self.held, self.games))
            drawn = draw(self.held, self.games, self.chance)
            tables = tuple(map(self._play, drawn.tables))
            self.held = self.held.with_round(
                Round(tables, tuple(drawn.byes), tuple(drawn.walkovers))
            )
            if self.chance.random() < withdrawals:
                gone = (*self.held.withdrawn, self.chance.choice(self.held.active))
                self.held = structs.replace(self.held, withdrawn=gone)

    def _play(self, players):
        key = str(len(self.games))
        self.counts[key] = {player: self.chance.choice([0, 5, 10, 20, 40]) for player in players}
        self.games[key] = game_of(self.counts[key])
        return Seating(tuple(players), key)

    @property
    def meetings(self):
        tables = [table.players for drawn in self.held.rounds for table in drawn.tables]
        return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


@settings(max_examples=80)
@given(st.integers(4, 64), formats, st.integers(), st.sampled_from([0, 0.5]))
def test_every_draw_seats_each_player_once(size, form, seed, withdrawals):
    evening = Evening(min(size, 15) if form.is_round_robin else size, form, seed, withdrawals)
    byes = Counter()
    for drawn, due in zip(evening.held.rounds, evening.due, strict=True):
        assert sorted(drawn.players) == sorted(due)
        sizes = [len(table.players) for table in drawn.tables]
        assert all(2 <= size <= form.seats and max(sizes) - size <= 1 for size in sizes)
        assert len(sizes) == ceil(sum(sizes) / form.seats)
        assert len(drawn.byes) <= 1
        assert not drawn.walkovers or (form.is_round_robin and withdrawals)
        assert all(byes[player] == 0 or all(byes[p] for p in due) for player in drawn.byes)
        byes.update(drawn.byes)
    assert tournament.is_over(evening.held, evening.games)
    assert tournament.winners(evening.held, evening.games)


@settings(max_examples=60)
@given(st.integers(4, 24), formats, st.integers())
def test_standings_agree_with_a_plain_count(size, form, seed):
    evening = Evening(size, form, seed)
    score, points = Counter(p for r in evening.held.rounds for p in r.byes), Counter()
    for counts in evening.counts.values():
        for player, count in counts.items():
            others = [theirs for other, theirs in counts.items() if other != player]
            beaten = sum(theirs > count for theirs in others) + Fraction(others.count(count), 2)
            score[player] += beaten / len(others)
            points[player] += count
    rows = tournament.standings(evening.held, evening.games)
    assert {r.name: (r.score, r.points) for r in rows} == {
        player: (score[player], points[player]) for player in evening.held.players
    }
    if form.system == "knockout":
        final = list(evening.counts.values())[-1]
        assert final[rows[0].name] == min(final.values())
        assert {row.name for row in rows[: len(final)]} == set(final)
    else:
        keys = [(-score[r.name] if form.rank == "score" else 0, points[r.name]) for r in rows]
        assert keys == sorted(keys)
        assert [row.place for row in rows] == [keys.index(key) + 1 for key in keys]


@given(st.integers(4, 30), st.integers())
@settings(max_examples=20)
def test_swiss_seats_by_standing_and_a_knockout_sends_the_best_on(size, seed):
    swiss = Evening(size, Format("swiss"), seed)
    assert [drawn.players for drawn in swiss.held.rounds] == swiss.due
    knockout = Evening(size, Format("knockout"), seed)
    for drawn, through in zip(knockout.held.rounds, knockout.due[1:], strict=False):
        for table in drawn.tables:
            counts = knockout.counts[table.game]
            assert sorted(counts[p] for p in counts if p in through) == sorted(counts.values())[:2]


@pytest.mark.parametrize("size", [4, 5, 8, 11])
def test_in_a_round_robin_everyone_meets_everyone_once(size):
    meetings = Evening(size, Format("league", seats=2), seed=1).meetings
    assert list(meetings.values()) == [1] * (size * (size - 1) // 2)


@pytest.mark.parametrize(
    ("size", "seats", "rounds"), [(9, 3, 4), (16, 4, 5), (20, 4, 4), (64, 4, 6)]
)
@pytest.mark.parametrize("seed", range(3))
def test_a_league_repeats_no_opponent_where_none_need_be(size, seats, rounds, seed):
    assert set(Evening(size, Format("league", rounds, seats), seed).meetings.values()) == {1}
