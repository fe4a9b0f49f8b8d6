"""The sheet, the chart and the review: they follow the games, and hold whatever they are given."""

import itertools
import random
import struct
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.adapters.terminal import plain
from bot.i18n import Translator
from bot.render import chart, review, sheet_picture, svg
from bot.render.chart import spread, track
from bot.render.sheet import sheet
from core import moves
from core.club import stats
from core.club.ranking import Ranking, rank
from core.game import journal
from core.game.hand import Hand, Score
from core.game.pairs import Pair
from core.game.replay import replay
from core.game.rules import Rules

THREE = ["Anna", "Bruno", "Carla"]


def play(players, *script, **rules):
    """A list is a hand's counts for those who are in; a tuple is a move and its arguments."""
    entries = [moves.start(players, Rules(**rules))]

    def game():
        return replay([journal.Step(1, journal.UNDATED, journal.Author(), tuple(entries))])

    for line in script:
        now = game()
        if isinstance(line, list):
            entries.append(moves.record(now, Hand.of(dict(zip(now.playing, line, strict=True)))))
        else:
            entries.append(line[0](now, *line[1:]))
    return game()


def long_game(players, hands, **rules):
    dice = random.Random(1)
    counts = [[0] + [dice.randint(2, 30) for _ in players[1:]] for _ in range(hands)]
    rows = [dict(zip(players, dice.sample(row, len(row)), strict=True)) for row in counts]
    played = [journal.Played(Hand.of(row)) for row in rows]
    entries = (moves.start(players, Rules(**rules)), *played)
    return replay([journal.Step(1, journal.UNDATED, journal.Author(), entries)])


def elements(picture, tag):
    return ElementTree.fromstring(str(picture)).findall(f"{{*}}{tag}")


def words(game, language="en"):
    return {text.text for text in elements(chart.draw(Translator(language), game), "text")}


def comings_and_goings():
    return play(
        THREE,
        *([0, 20, 60], [5, 0, 50], (moves.reenter, "Carla"), [0, None, 9], (moves.join, "Dino")),
        *([10, 0, 80, 4], (moves.leave, "Anna"), [0, 7], [12, 0]),
    )


def line(game, player):
    return [(*move.end, move.mark) if move.mark else move.end for move in track(game, player)][:-1]


def test_lines_start_on_joining_and_stop_on_going_out_or_leaving():
    game = comings_and_goings()
    anna, bruno, carla, dino = (line(game, player) for player in game.seats)
    assert anna == [(1, 0, "closed"), (2, 5), (3, 5, "closed"), (4, 15)]
    assert bruno[:3] == [(1, 20), (2, 20, "closed"), (3, 20)]  # Flat where he sat out.
    assert carla == [(1, 60), (2, 110, "out"), (2, 20, "reentry"), (3, 29), (4, 109, "out")]
    assert dino == [(3, 29, "joined"), (4, 33), (5, 40), (6, 40, "closed")]


def test_a_line_has_a_gap_while_its_player_is_away():
    script = [4, 0, 9], (moves.leave, "Anna"), [0, 9], (moves.join, "Anna"), [0, 2, 2]
    drawn = [move[:2] for move in track(play(THREE, *script), "Anna") if move.start != move.end]
    assert drawn == [((0, 0), (1, 4)), ((2, 18), (3, 18))]


@pytest.mark.parametrize(("limit", "drawn"), [(None, False), (101, True), (10_000, False)])
def test_a_far_limit_does_not_flatten_the_lines(limit, drawn):
    shown = words(play(THREE, [0, 20, 60], limit=limit))
    assert "60" in shown
    assert (f"limit {limit}" in shown) == drawn


@given(st.lists(st.floats(0, 600), min_size=1, max_size=12))
def test_labels_stay_in_bounds_in_order_and_apart(wanted):
    pairs = sorted(zip(wanted, spread(wanted, 42, 0, 600), strict=True))
    places = [place for _, place in pairs]
    assert places[0] >= 0 and places[-1] <= 600.001
    assert all(below - above > 41.999 for above, below in itertools.pairwise(places))


@pytest.mark.parametrize(
    ("seats", "labels"),
    [
        (["Niccolò", "Žofia", "Ирина"], ["Niccolò", "Žofia", "Ирина"]),
        (["Anna 🦊", "李明", "🧑‍🚀", "𝓔𝓿𝓪"], ["Anna", "#2", "#3", "Eva"]),
        (["Anna 🦊", "Anna 🦄", "李 2"], ["#1 Anna", "#2 Anna", "#3 2"]),
        (["#2", "李明"], ["#1 #2", "#2"]),
    ],
)
def test_names_that_the_font_lacks_still_tell_the_seat(seats, labels):
    assert svg.fit_names(seats, 30, 230) == labels


def test_long_names_are_cut_but_stay_distinct():
    labels = svg.fit_names(["W" * 31 + "a", "W" * 31 + "b"], 30, 230)
    assert len(set(labels)) == 2
    assert all(label.endswith("…") and svg.text_width(label, 30) <= 230 for label in labels)


HARD = {
    "no hand": lambda: play(THREE),
    "no hand, no limit": lambda: play(THREE, limit=None),
    "one hand": lambda: play(THREE, [0, 3, 12]),
    "all equal": lambda: play(THREE, [0, 9, 9], [9, 0, 9], [9, 9, 0], (moves.end,)),
    "negative": lambda: long_game(THREE, 14, closer="collects", limit=201),
    "far limit": lambda: long_game(THREE, 8, limit=10_000),
    "twelve": lambda: long_game([letter * 32 for letter in "ABCDEFGHIJKW"], 6),
    "500 hands": lambda: long_game([f"Player {n}" for n in "ABCDEFGHIJKL"], 500, limit=None),
    "odd names": lambda: long_game(["Niccolò", "李明", "🦊", "Zoë 🦄", "محمد"], 7),
    "comings and goings": comings_and_goings,
}


def assert_inside(picture):
    _, _, right, bottom = map(float, ElementTree.fromstring(str(picture)).get("viewBox").split())
    assert bottom <= 2560  # Telegram shrinks a photo to that.
    for text in elements(picture, "text"):
        x, y, size = (float(text.get(name)) for name in ("x", "y", "font-size"))
        width = svg.text_width(text.text or "", size)
        left = x - width * {"start": 0, "middle": 0.5, "end": 1}[text.get("text-anchor")]
        assert 8 < left <= left + width < right - 8 and size < y < bottom - 8, text.text
        assert size >= 20, text.text


@pytest.mark.parametrize("case", HARD)
def test_everything_is_readable_and_inside_the_picture(case):
    game, say = HARD[case](), Translator("it")
    assert_inside(chart.draw(say, game))
    last = len(game.hands)
    hands = range(max(0, last + 1 - sheet_picture.hands_a_page(game)), last + 1)
    assert_inside(sheet_picture.draw(say, game, hands, "Partita 1"))


def test_a_sign_is_explained_only_where_it_is_used():
    assert "hand → · ✘ out · ↻ re-entry" in words(comings_and_goings())
    assert "hand →" in words(play(THREE, [0, 3, 12]))


def eventful():
    script = [0, 20, 60], [5, 0, 50], (moves.penalise, "Anna", 10), [0, 7]
    names = ["Anna", "Giovanni Maria", "Giovanni Marco"]
    return play(names, *script, (moves.reenter_late, names[2], [Score(9)]))


def test_the_sheet_as_text_has_running_totals_and_tells_names_apart():
    assert "\n".join(plain(sheet(Translator("en"), eventful(), range(4)))).splitlines() == [
        "    Anna Giov…ria Giov…rco",
        "  1    *      +20      +60",
        "  =    0       20       60",
        "  2   +5        *      +50",
        "  =    5       20     ×110",
        "    !+10",
        "  =   15",
        "                         ↻",
        "  =                     20",
        "  3    *       +7       +9",
        "  =   15       27       29",
        "Tot   15       27       29",
        "Giov…ria = Giovanni Maria",
        "Giov…rco = Giovanni Marco",
        "* closed · ↻ re-entry · ! penalty · × out",
    ]


def test_the_sheet_as_a_picture_has_full_names_and_every_figure():
    picture = sheet_picture.draw(Translator("en"), eventful(), range(4), "Game 1")
    shown = " ".join(text.text for text in elements(picture, "text") if text.text)
    assert "Anna Giovanni Maria Giovanni Marco" in shown
    assert "1 ✔ 0 +20 20 +60 60 2 +5 5 ✔ 20 ✘+50 110 ⚑+10 15 ↻ 20 3 ✔ 15 +7 27 +9 29" in shown


def placed(*seats):
    return {seat: stats.Result(n, 5, 50, 30 + n, 1, 0, 0, 0) for n, seat in enumerate(seats, 1)}


def test_rivals_are_players_who_did_not_share_a_seat():
    games = [placed("A", "B", "C")] * 3 + [placed("B", "A", "C")] * 2
    games += [placed(Pair.of("A", "B"), "C"), placed("A", "C")]
    assert stats.rivalries(games) == {"duel": ("A", "B", 3, 2), "nemesis": ("A", "C", 7, 0)}
    assert stats.rivalries(games[:1]) == {}


def test_a_review_of_a_large_club_fits_its_picture():
    dice, names = random.Random(1), [f"{n} {'W' * (n % 29)}🦊" for n in range(40)]
    games = [placed(*dice.sample(names, 4)) for _ in range(60)]
    ranking = Ranking(len(games), rank([], games))
    assert_inside(review.draw(Translator("it"), "2026", "Vince", ranking, games))


def test_markup_stays_text_and_what_xml_forbids_is_dropped():
    picture = svg.Svg().ending_at(100)
    picture.text((0, 50), "</text><a b='&'>\x00\x1b\ud800\uffff", 20)
    assert [text.text for text in elements(picture, "text")] == ["</text><a b='&'>"]
    assert svg.to_png(picture) != svg.to_png(svg.Svg().ending_at(100))  # So the font was found.


def test_the_png_has_the_size_of_the_chart():
    png = svg.to_png(chart.draw(Translator("en"), comings_and_goings()))
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == (chart.WIDTH, chart.HEIGHT)
