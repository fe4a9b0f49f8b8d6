"""The chart: its lines follow the game, and its picture holds whatever game it is given."""

import itertools
import random
import struct
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.i18n import Translator
from bot.render import chart, svg
from bot.render.chart import spread, total_axis, track
from core import moves
from core.game import journal
from core.game.hand import Hand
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


def test_lines_start_on_joining_and_stop_on_going_out_or_leaving():
    game = comings_and_goings()
    anna, bruno, carla, dino = (track(game, player) for player in game.seats)
    assert anna.runs == [[(0, 0), (1, 0), (2, 5), (3, 5), (4, 15)]]
    assert bruno.runs == [[(0, 0), (1, 20), (2, 20), (3, 20), (4, 20), (5, 20), (6, 32)]]
    assert carla.runs == [[(0, 0), (1, 60), (2, 110)], [(2, 20), (3, 29), (4, 109)]]
    assert (carla.outs, carla.reentries) == ([(2, 110), (4, 109)], [((2, 110), (2, 20))])
    assert dino.runs == [[(3, 29), (4, 33), (5, 40), (6, 40)]]


def test_a_line_has_a_gap_while_its_player_is_away():
    script = [4, 0, 9], (moves.leave, "Anna"), [0, 9], (moves.join, "Anna"), [0, 2, 2]
    assert track(play(THREE, *script), "Anna").runs == [[(0, 0), (1, 4)], [(2, 18), (3, 18)]]


@pytest.mark.parametrize(("limit", "broken"), [(None, False), (101, False), (10_000, True)])
def test_a_far_limit_does_not_flatten_the_lines(limit, broken):
    game = play(THREE, [0, 20, 60], limit=limit)
    axis = total_axis([track(game, player) for player in THREE], limit)
    assert axis.broken == broken
    assert axis.fraction(60) - axis.fraction(0) > 0.5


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


@pytest.mark.parametrize("case", HARD)
def test_everything_stays_inside_the_picture(case):
    picture = chart.draw(Translator("it"), HARD[case]())
    lines = " ".join(line.get("points") for line in elements(picture, "polyline"))
    points = [tuple(map(float, point.split(","))) for point in lines.split()]
    for text in elements(picture, "text"):
        x, y, size = (float(text.get(name)) for name in ("x", "y", "font-size"))
        width = svg.text_width(text.text, size)
        left = x - width * {"start": 0, "middle": 0.5, "end": 1}[text.get("text-anchor")]
        points += [(left, y - size), (left + width, y)]
    assert all(15 < x < chart.WIDTH - 15 and 15 < y < chart.HEIGHT - 15 for x, y in points)


def test_a_word_is_shown_only_where_it_applies():
    marks = {"out", "re-entry", "limit"}
    assert marks <= words(comings_and_goings())
    assert not marks & words(play(THREE, [0, 3, 12], limit=None))


def test_markup_stays_text_and_what_xml_forbids_is_dropped():
    picture = svg.Svg(400, 100)
    picture.text((0, 50), "</text><a b='&'>\x00\x1b\ud800\uffff", 20)
    assert [text.text for text in elements(picture, "text")] == ["</text><a b='&'>"]
    assert svg.to_png(picture) != svg.to_png(svg.Svg(400, 100))  # So the font was found.


def test_the_png_has_the_size_of_the_chart():
    png = svg.to_png(chart.draw(Translator("en"), comings_and_goings()))
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == (chart.WIDTH, chart.HEIGHT)
