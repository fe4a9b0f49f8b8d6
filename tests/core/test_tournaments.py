"""Seeded tournaments of every system, checked against plain independent counts."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import ceil
from random import Random

import pytest
from msgspec import structs

from core import Hand, Rules, Score, moves
from core.club.draws import draw
from core.club.tournament import Format, Round, Seating, Tournament
from core.club.tournament_state import TournamentState
from core.game import journal
from core.game.replay import replay
from tests.core.sheet import Sheet

ONE_HAND = Rules().with_options({"hands": "1"})


def any_format(chance):
    return Format(
        system=chance.choice(["swiss", "knockout", "league"]),
        rounds=chance.randint(1, 4),
        seats=chance.choice([2, 2, 3, 4, 4, 5, 6, 12]),
        advance=chance.randint(1, 3),
        rank=chance.choice(["score", "points"]),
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

    def __init__(self, size, form, seed, withdrawals=0.0, late_after=0):
        self.chance, self.games, self.counts, self.due = Random(seed), {}, {}, []
        self.held = Tournament("id", form, {}, tuple(f"P{n}" for n in range(size)))
        while self.state.has_next_round:
            self.due.append(self.state.contenders)
            drawn = draw(self.state, self.chance)
            tables = tuple(map(self._play, drawn.tables))
            self.held = self.held.with_round(
                Round(tables, tuple(drawn.byes), tuple(drawn.walkovers))
            )
            if len(self.held.rounds) == late_after:
                self.held = self.held.with_players("Late")
            if self.chance.random() < withdrawals:
                gone = (*self.held.withdrawn, self.chance.choice(self.state.active))
                self.held = structs.replace(self.held, withdrawn=gone)

    def _play(self, players):
        key = str(len(self.games))
        self.counts[key] = {player: self.chance.choice([0, 5, 10, 20, 40]) for player in players}
        self.games[key] = game_of(self.counts[key])
        return Seating(tuple(players), key)

    @property
    def state(self):
        return TournamentState(self.held, self.games)

    @property
    def meetings(self):
        tables = [table.players for drawn in self.held.rounds for table in drawn.tables]
        return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


@pytest.mark.parametrize("seed", range(30))
def test_every_draw_seats_each_player_once(seed):
    chance = Random(seed)
    size, form, withdrawals = chance.randint(4, 64), any_format(chance), chance.choice([0, 0.5])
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
    assert evening.state.is_over
    assert evening.state.winners


@pytest.mark.parametrize("seed", range(25))
def test_standings_agree_with_a_plain_count(seed):
    chance = Random(seed)
    evening = Evening(chance.randint(4, 16), form := any_format(chance), seed)
    score, points = Counter(p for r in evening.held.rounds for p in r.byes), Counter()
    for drawn in evening.held.rounds:
        lowest = [min(evening.counts[table.game].values()) for table in drawn.tables]
        points.update(dict.fromkeys(drawn.byes, Fraction(sum(lowest), len(lowest))))
    for counts in evening.counts.values():
        for player, count in counts.items():
            others = [theirs for other, theirs in counts.items() if other != player]
            beaten = sum(theirs > count for theirs in others) + Fraction(others.count(count), 2)
            score[player] += beaten / len(others)
            points[player] += count
    rows = evening.state.standings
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


def pairings(players):
    """Every way to pair these players off."""
    if not players:
        yield []
    for other in players[1:]:
        for rest in pairings([p for p in players[1:] if p != other]):
            yield [{players[0], other}, *rest]


@pytest.mark.parametrize("size", [4, 5, 6, 8])
@pytest.mark.parametrize("seed", range(6))
def test_swiss_for_two_repeats_only_where_every_draw_would(size, seed):
    met = []
    for drawn in Evening(size, Format("swiss", size - 1, seats=2), seed).held.rounds:
        pairs = [set(table.players) for table in drawn.tables]
        if any(pair in met for pair in pairs):
            ways = pairings([player for pair in pairs for player in pair])
            assert all(any(pair in met for pair in way) for way in ways)
        met += pairs


@pytest.mark.parametrize("seed", range(3))
def test_swiss_for_more_avoids_repeats_and_stays_close_to_the_standings(seed):
    evening = Evening(32, Format("swiss"), seed)
    assert set(evening.meetings.values()) == {1}
    for drawn, due in zip(evening.held.rounds, evening.due, strict=True):
        assert all(abs(due.index(p) // 4 - at // 4) <= 2 for at, p in enumerate(drawn.players))


@pytest.mark.parametrize("seed", range(150))
def test_missing_a_hand_never_improves_a_place(seed):
    """One player sits a hand out, leaves before it, or stays away for the round."""
    chance = Random(seed)
    players = [f"P{n}" for n in range(chance.choice([6, 7, 9, 10]))]
    form = Format(rounds=2, rank=chance.choice(["score", "points"]))
    draws = [chance.sample(players, len(players)) for _ in range(2)]
    sizes = [0, 5, 40, 100, 130]
    counts = {key: chance.choice(sizes) for key in product((0, 1), range(3), players)}
    number, hand = chance.randrange(2), chance.randrange(3)
    # By score, staying away makes the table smaller, which changes the others' shares.
    ways = ["sits", "leaves", *(["skips"] if form.rank == "points" else [])]
    absent, how = chance.choice(draws[number][:6]), chance.choice(ways)
    if form.rank == "points":  # A missed hand cannot cost a count that nobody recorded.
        others = [counts[number, h, p] for h in range(3) for p in draws[number][:6] if p != absent]
        for h in range(3):
            counts[number, h, absent] = min(counts[number, h, absent], max(100, *others))

    def place(how):
        rounds, games = [], {}
        for n, order in enumerate(draws):
            tables = []
            for at in range(0, len(order) - 2, 3):
                seats = [p for p in order[at : at + 3] if (p, n, how) != (absent, number, "skips")]
                sheet = Sheet(players=seats, hands=3, limit=None)
                for h in range(3):
                    misses = absent in seats and (n, h) == (number, hand)
                    if misses and how == "leaves":
                        sheet.play(moves.leave, absent)
                    out = absent if misses and how == "sits" else None
                    sheet.score(
                        *(None if p == out else counts[n, h, p] for p in sheet.game.playing)
                    )
                games[f"{n}.{at}"] = sheet.game
                tables.append(Seating(tuple(seats), f"{n}.{at}"))
            rounds.append(Round(tuple(tables), tuple(order[len(tables) * 3 :])))
        held = Tournament("id", form, {}, tuple(players), tuple(rounds))
        return TournamentState(held, games).places[absent]

    assert place(how) >= place("plays")


@pytest.mark.parametrize("seed", range(8))
def test_a_knockout_sends_the_best_on(seed):
    knockout = Evening(Random(seed).randint(5, 30), Format("knockout"), seed)
    for drawn, through in zip(knockout.held.rounds, knockout.due[1:], strict=False):
        for table in drawn.tables:
            counts = knockout.counts[table.game]
            assert sorted(counts[p] for p in counts if p in through) == sorted(counts.values())[:2]


@pytest.mark.parametrize("size", [4, 5, 8, 11])
@pytest.mark.parametrize("late_after", [0, 1, 2, 3])
def test_in_a_round_robin_everyone_meets_everyone_once_and_rests_as_often(size, late_after):
    evening = Evening(size, Format("league", seats=2), seed=1, late_after=late_after)
    size, byes = size + bool(late_after), {row.name: row.byes for row in evening.state.standings}
    assert list(evening.meetings.values()) == [1] * (size * (size - 1) // 2)
    assert len({count + late_after * (name == "Late") for name, count in byes.items()}) == 1
    assert len(evening.held.rounds) <= size + late_after + 1


@pytest.mark.parametrize(
    ("size", "seats", "rounds"), [(9, 3, 4), (16, 4, 5), (20, 4, 4), (64, 4, 6)]
)
@pytest.mark.parametrize("seed", range(3))
def test_a_league_repeats_no_opponent_where_none_need_be(size, seats, rounds, seed):
    assert set(Evening(size, Format("league", rounds, seats), seed).meetings.values()) == {1}
