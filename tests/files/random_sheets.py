"""Writes random games as sheets in random layouts, under made-up headings."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import accumulate, zip_longest

NAMES = ("Anna", "Bruno", "Carla", "Dino", "Zoë", "Nonna Pina", "李明", "Jürgen", "Оля", "Ugo")


@dataclass
class Game:
    day: date
    hands: list  # Each is a list of points, in seat order.

    @property
    def running(self):
        return list(accumulate(self.hands, lambda a, b: [x + y for x, y in zip(a, b, strict=True)]))

    @property
    def totals(self):
        return self.running[-1]


class Writer:
    """Each public method is a layout. It returns the rows of a sheet that holds `games`."""

    def __init__(self, dice):
        self.dice = dice
        self.names = dice.sample(NAMES, dice.randint(2, 6))
        first = date(2025, 3, 1) + timedelta(dice.randrange(200))
        self.games = [
            Game(first + timedelta(7 * n), [self._hand() for _ in range(dice.randint(3, 9))])
            for n in range(dice.randint(1, 4))
        ]

    def _hand(self):
        """Points as they fall at a table: mostly a few, often dozens, sometimes unopened."""
        ranges = self.dice.choices([(2, 12), (13, 70), (100, 100)], [4, 5, 1], k=len(self.names))
        points = [self.dice.randint(*limits) for limits in ranges]
        points[self.dice.randrange(len(points))] = 0
        return points

    def _word(self):
        pairs = (self.dice.choice("bdfgklvz") + self.dice.choice("aeiouy") for _ in range(3))
        return "".join(pairs).title()

    def _words(self, count):
        return [self._word() for _ in range(count)]

    def _numbered(self):
        """Each hand's game, game number, hand number, points and running totals."""
        for number, game in enumerate(self.games, 1):
            for hand, (points, totals) in enumerate(zip(game.hands, game.running, strict=True), 1):
                yield game, number, hand, points, totals

    def _keys(self):
        """Some columns that tell games apart: how many, and how to fill them."""
        kinds = self.dice.choice(["d", "g", "h", "dh", "gh", "gdh", "dg"])
        return len(kinds), lambda *values: [values["dgh".index(kind)] for kind in kinds]

    def extra_columns(self):
        count, keys = self._keys()
        stake, seats = self.dice.choice([1, 2, 5, 13, 50]), len(self.names)
        extras = self.dice.sample(
            [
                lambda *_: stake,
                lambda hand, _: self.names[hand % seats],
                lambda _, points: self.names[points.index(0)],
                lambda hand, _: f"21.{5 * hand:02}.05",
            ],
            self.dice.randint(0, 2),
        )
        rows = [[*self._words(count), *self.names, *self._words(len(extras))]]
        for game, number, hand, points, _ in self._numbered():
            rows.append(
                [*keys(game.day, number, hand), *points, *(f(hand, points) for f in extras)]
            )
        return rows

    def down_the_side(self):
        rows, corner, word = [], self.dice.choice(["", self._word()]), self._word()
        style = self.dice.choice(["{}", word + " {}", word[0] + "{}", "{}. " + word])
        total = self._words(self.dice.randint(0, 1))
        for game in self.games:
            rows.append([corner, *(style.format(n + 1) for n in range(len(game.hands))), *total])
            for name, points in zip(self.names, zip(*game.hands, strict=True), strict=True):
                rows.append([name, *points, *([sum(points)] if total else [])])
            rows.append([])
        return rows

    def row_for_each_score(self):
        (count, keys), with_totals = self._keys(), self.dice.randint(0, 1)
        rows = [self._words(count + 2 + with_totals)]
        for game, number, hand, points, totals in self._numbered():
            for name, *figures in zip(self.names, points, totals, strict=True):
                rows.append([*keys(game.day, number, hand), name, *figures[: 1 + with_totals]])
        return rows

    def side_by_side(self):
        numbering, gap = self._words(self.dice.randint(0, 1)), [""] * self.dice.randint(0, 1)
        blocks = [
            [[*numbering, *self.names, *gap]]
            + [[*([n] if numbering else []), *hand, *gap] for n, hand in enumerate(game.hands, 1)]
            for game in self.games
        ]
        lines = zip_longest(*blocks, fillvalue=[""] * len(blocks[0][0]))
        return [[cell for part in line for cell in part] for line in lines]

    def totals_beside(self):
        (count, keys), (score, total) = self._keys(), self._words(2)
        style = self.dice.choice(["{0}|{0} {2}", "{0}|", "{0} {1}|{0} {2}", "{0}|{2}", "two rows"])
        if style == "two rows":
            rows = [[""] * count + [cell for name in self.names for cell in (name, "")]]
            rows.append(self._words(count) + [score, total] * len(self.names))
        else:
            pairs = (style.format(name, score, total).split("|") for name in self.names)
            rows = [self._words(count) + [cell for pair in pairs for cell in pair]]
        for game, number, hand, *figures in self._numbered():
            cells = [cell for pair in zip(*figures, strict=True) for cell in pair]
            rows.append([*keys(game.day, number, hand), *cells])
        return rows

    def marked_closers(self):
        (count, keys), mark = self._keys(), self.dice.choice(["", "-", "✓", "X", self._word()])
        rows = [[*self._words(count), *self.names]]
        for game, number, hand, points, _ in self._numbered():
            rows.append([*keys(game.day, number, hand), *(paid or mark for paid in points)])
        return rows

    def rows_under_the_hands(self):
        rows, (hand, total, left) = [], self._words(3)
        for game in self.games:
            hands = game.hands + [[0] * len(self.names)] * self.dice.randint(0, 3)
            rows += [[hand, *self.names], *([n, *points] for n, points in enumerate(hands, 1))]
            under = [[total, *game.totals], [left, *(501 - points for points in game.totals)]]
            rows += self.dice.choice([under, under[:1], under[1:]])
        return rows

    def running_totals(self):
        rows, carried = [[self._word(), *self.names]], [0] * len(self.names)
        carries = self.dice.random() < 0.5
        for game in self.games:
            for totals in game.running:
                rows.append([game.day, *(a + b for a, b in zip(carried, totals, strict=True))])
            carried = rows[-1][1:] if carries else carried
        return rows

    def final_totals(self):
        by_day, wrapping = self.dice.random() < 0.5, self.dice.choice(["{}", "{}'s ", "({}) "])
        word = self._word() if wrapping != "{}" else ""
        rows = [
            [self._word(), *(wrapping.format(name) + word for name in self.names), self._word()]
        ]
        for number, game in enumerate(self.games, 1):
            winner = self.names[game.totals.index(min(game.totals))]
            rows.append([game.day if by_day else number, *game.totals, winner])
        return rows

    def time_stamps(self):
        rows = [[self._word(), *self.names]]
        style = self.dice.choice(["%d/%m/%Y %H.%M.%S", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M:%SZ"])
        for game, _, hand, points, _ in self._numbered():
            stamp = datetime.combine(game.day, time(23, 10, 5)) + timedelta(minutes=11 * hand)
            rows.append([stamp.strftime(style), *points])
        return rows


LAYOUTS = [name for name in vars(Writer) if not name.startswith("_")]
