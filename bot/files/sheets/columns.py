"""Works out what each column of a table holds: from its figures, with its heading as a hint."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from bot.files.cells import (
    Label,
    is_closing_mark,
    is_dash,
    is_number_sign,
    is_score,
    label,
    number,
    ordinal,
)
from bot.files.dates import date_readings, from_serial, is_time, lacks_year
from bot.files.grid import Row
from bot.files.sheets import arithmetic
from bot.files.sheets.arithmetic import SAMPLE, TINY, is_index, is_numbering, share
from bot.files.sheets.choices import Answer, Doubt, Reading, slug
from bot.files.sheets.names import is_word, mentions, names_in, player_names
from bot.files.sheets.tables import KEYS, Table
from core.names import fold
from core.rules import MAX_COUNT

_LOW = 15  # A player who never closes and never pays more than this is hard to believe.
_MANY = 7  # Hands. In fewer, a player may do almost anything.
_UNOPENED = 100  # The one score that a player does repeat.


@dataclass
class Columns:
    """What each column under one header holds."""

    header: Row
    players: dict[int, str]
    keys: dict[Label, int] = field(default_factory=dict)  # The game, date and hand columns.
    time: int | None = None
    totals: dict[int, int] = field(default_factory=dict)  # A player's column, and their total's.
    labels: set[int] = field(default_factory=set)  # Where a word says that a row is no hand.
    marks: set[str] = field(default_factory=set)  # Words that stand among the players' figures.
    is_counted: bool = False  # Whether a column numbers the rows, without saying what they are.
    names_winner: bool = False  # Whether a column names the player with the row's lowest figure.

    def row_label(self, row: Row) -> Label | None:
        """The known label that marks a row of figures as something other than a hand, if any."""
        for column, text in row.cells.items():
            kind = label(text)
            if kind in ("total", "subtotal", "restart", "summary"):
                # Beside a hand, "re-entry" or "total disaster" is only somebody's note.
                is_key = column in self.keys.values() or column in self.labels
                is_note = column in self.header.cells and not is_key
                is_aside = is_note or column > max(self.players, default=0)
                if not is_aside or (kind in ("total", "subtotal") and " " not in text):
                    return kind
        return "total" if any(column in self.players for column in row.sums) else None

    def unknown_label(self, row: Row) -> int | None:
        """The column of a word that stands where hands have a number, a date or nothing."""
        return next(
            (c for c, text in row.cells.items() if c in self.labels and _is_label(text)), None
        )

    def has_scores(self, row: Row) -> bool:
        """Whether the row has a player's score, and is not a caption such as `Game | 2`."""
        if not any(c in self.players and is_score(text) for c, text in row.cells.items()):
            return False
        first = min(row.cells)
        text = row.cells[first]
        if len(row.cells) != 2 or label(text) not in ("game", "date", "note"):
            return True
        return text in self.marks if first in self.players else _is_title(text)


def read_columns(table: Table, reading: Reading) -> Columns | None:
    """Work out what each column holds. Returns None for a table with fewer than two players."""
    columns = _from_headings(table, reading)
    rows = [row for row in table.body if columns.has_scores(row) and not columns.row_label(row)]
    columns.labels = _label_columns(columns, rows)
    hands = [
        row for row in rows if not columns.row_label(row) and columns.unknown_label(row) is None
    ]
    survey = _Survey(columns, hands, reading)
    survey.pair_totals()
    survey.sort_by_content(are_players_known=bool(table.players))
    if not table.players:
        survey.drop_non_players()
    survey.choose_keys()
    if len(columns.players) < 2:
        return None
    columns.players = player_names(table.header, columns.players, survey.mentioned(), reading)
    return columns


def _from_headings(table: Table, reading: Reading) -> Columns:
    """A first guess from the headings alone, and from what the person said about them."""
    header, choices = table.header, reading.choices
    names = {c: header.cells[c] for c in sorted(table.players)} or names_in(header)
    columns = Columns(header, names)
    for column, text in header.cells.items():
        reading.headings.add(slug(text))
        if slug(text) in choices.keep:
            names[column] = text
        elif (kind := label(text)) in KEYS and not _is_title(text):
            columns.keys.setdefault(kind, column)
    columns.players = {c: names[c] for c in sorted(names) if slug(names[c]) not in choices.skip}
    first = min(columns.players, default=0)
    columns.marks = {
        text
        for row in table.body[:SAMPLE]
        for column, text in row.cells.items()
        if column > first and column in names and number(row.cells.get(first, "")) is not None
    }
    return columns


def _is_title(heading: str) -> bool:
    """Whether a heading such as `Game 2` names one game, rather than the column under it."""
    return label(heading) == "game" and any(map(str.isdigit, heading))


def _is_label(text: str) -> bool:
    return (
        is_word(text) and ordinal(text) is None and label(text) != "game" and not lacks_year(text)
    )


def _label_columns(columns: Columns, rows: Sequence[Row]) -> set[int]:
    """The columns on the left that hold numbering, dates or nothing, except in rows of totals."""
    labels = {columns.keys["hand"]} if "hand" in columns.keys else set()
    for column in sorted({column for row in rows for column in row.cells}):
        texts = [row.cells.get(column, "") for row in rows]
        plain = [text for text in texts if text and not _is_label(text)]
        numbers = [n for text in plain if (n := ordinal(text)) is not None]
        is_ordered = all(map(date_readings, plain)) or (
            len(numbers) == len(plain) > 1 and min(numbers) > 0 and is_index(numbers)
        )
        if column in columns.players and not (plain and is_ordered):
            if any(map(is_score, plain)):
                break
        elif column == columns.keys.get("game") and not (
            is_ordered and len(plain) == len(texts) - 1
        ):
            continue  # Its words name games, unless one stands alone under their numbers.
        elif label(columns.header.cells.get(column, "")) == "note":
            continue
        elif not _is_label(texts[0]) or (len(plain) > 1 and is_ordered):
            labels.add(column)
        if len(labels) > 3:
            break
    return labels


class _Survey:
    """The cells of a table's hands by column, and the steps that decide what each column is."""

    def __init__(self, columns: Columns, hands: Sequence[Row], reading: Reading) -> None:
        self.columns, self.header, self.players = columns, columns.header, columns.players
        self.hands, self.reading = hands, reading
        self.figures = arithmetic.figures_by_column(hands)
        self.cells: dict[int, list[Row]] = defaultdict(list)  # The rows that fill each column.
        for row in hands:
            for column, text in row.cells.items():
                if not is_dash(text):
                    self.cells[column].append(row)
        zeros = share(0 in map(number, row.cells.values()) for row in hands[:SAMPLE])
        scores = self.figures.keys() & self.players
        # Whether the rows have no closers, in any way of writing them, as final totals have none.
        self.is_unclosed = max(zeros, self.closing_rate(scores), self.holding_rate(scores)) <= 0.5
        self.closers = [c for c in sorted(scores) if 0 in self.figures[c].values()]
        self.highest = Counter({c: max(figures.values()) for c, figures in self.figures.items()})
        self.indexes: list[int] = []  # Columns that repeat or count, and may number games or hands.
        self.notes: list[int] = []  # Columns of words.

    def texts(self, column: int) -> list[str]:
        return [row.cells[column] for row in self.cells[column]]

    def heading(self, column: int) -> str:
        return self.header.cells.get(column, "")

    def leave_out(self, column: int) -> None:
        self.players.pop(column, None)
        self.reading.remarks.add("file-column-left-out", **self.header.location(column))

    def pair_totals(self) -> None:
        """Take the running totals out of the players, and note whose each one is."""
        for points, total in arithmetic.running_totals(self.figures).items():
            name = self.players.pop(total, None)
            if name and points not in self.players and not self.heading(points):
                self.players[points] = name
            if points in self.players:
                self.reading.found("beside")
                self.columns.totals[points] = total
                del self.cells[total], self.figures[total]
        self.players = self.columns.players = dict(sorted(self.players.items()))

    def sort_by_content(self, *, are_players_known: bool) -> None:
        """Find the dates, times and notes, refusing figures that are under no heading."""
        keys = self.columns.keys
        words = {fold(t) for c in self.figures.keys() & self.players for t in self.texts(c)}
        # A column such as 14.03.25 could be either, so the plainest dates are taken first.
        for column in sorted(self.cells, key=lambda c: (is_time(self.texts(c)[0]), c)):
            texts, heading = self.texts(column), self.heading(column)
            if column in keys.values() or (are_players_known and column in self.players):
                continue
            if "date" not in keys and all(map(_is_date, texts)) and not _are_times(texts):
                keys["date"] = column
                self.players.pop(column, None)
            elif all(is_time(text) for text in texts) and column not in self.figures:
                if self.columns.time is None:
                    self.columns.time = column
                self.players.pop(column, None)
            elif column in self.players and _are_amounts(texts):
                self.leave_out(column)
            elif column not in self.figures and not self.is_all_closes(column, words):
                self.sort_words(column)
            elif column in self.players or slug(heading) in self.reading.choices.skip:
                continue
            elif label(heading) not in (None, "who") and not _is_title(heading):
                if all(map(is_score, texts)):  # It reads as a label, but might be a nickname.
                    self.leave_out(column)
                    if 0 in self.figures[column].values() and label(heading) != "total":
                        self.reading.offer("keep", heading)
            elif _counts(texts) and (heading or column < min(self.players, default=0) or texts[1:]):
                self.indexes.append(column)
            elif are_players_known:
                continue
            else:
                row = next(row for row in self.cells[column] if is_score(row.cells[column]))
                raise row.refuse("file-no-heading", column)

    def is_all_closes(self, column: int, words: Collection[str]) -> bool:
        """Whether a column with no number is a player's, who closed every hand."""
        texts = self.texts(column)
        if column not in self.players or len(set(texts)) > 1:
            return False
        others = [c for c in self.players if c in self.figures and not _counts(self.texts(c))]
        has_closer = arithmetic.closing_rate(arithmetic.across(self.cells[column], others)) > 0.5
        is_mark = is_closing_mark(texts[0]) or fold(texts[0]) in words
        is_alone = len(others) == 1 and is_word(texts[0]) and not self.is_note(texts[0])
        return (is_mark or is_alone) and not has_closer

    def sort_words(self, column: int) -> None:
        """Decide about a column that has no number."""
        texts, heading = self.texts(column), self.heading(column)
        is_unheaded = not heading or _is_title(heading) or bool(date_readings(heading))
        if "game" not in self.columns.keys and is_unheaded and {*map(label, texts)} == {"game"}:
            self.columns.keys["game"] = column
        elif _counts(texts) and len(texts) > (not is_unheaded) and not any(map(_is_date, texts)):
            self.indexes.append(column)
            self.players.pop(column, None)
        elif column not in self.players:
            self.notes.append(column)
        elif not any(map(_is_mistyped, texts)) and (len(self.hands) > 1 or self.is_note(texts[0])):
            self.notes.append(column)
            self.leave_out(column)

    def is_note(self, text: str) -> bool:
        """Whether a word in a table's only row is a note, rather than a player's mistyped score."""
        is_named = any(mentions(heading, text) for heading in self.players.values())
        return is_named or _is_date(text) or (self.is_unclosed and len(self.figures) > 2)

    def drop_non_players(self) -> None:
        """Take out of the players the columns whose figures no player would have."""
        keep = self.reading.choices.keep
        figures = {c: [*f.values()] for c, f in self.figures.items() if c in self.players}
        open_to_doubt = [c for c in figures if slug(self.players[c]) not in keep]
        first = min(figures, default=-1)
        numbering = (
            [first] if len(figures) > 2 < len(self.hands) and self.is_numbered(first) else []
        )
        if all(self.highest[column] <= TINY for column in figures if column not in numbering):
            open_to_doubt = numbering  # Perhaps a list of wins, which is refused as a whole.
        closers = self.reading.closers
        never_close = [
            c for c in open_to_doubt if self.heading(c) not in closers or self.is_numbered(c)
        ]
        odd = [c for c in never_close if self.is_odd(c, figures[c])]
        rest = [c for c in self.players if c not in odd and (c in figures or len(figures) < 4)]
        if odd and not self.need_no_more_players(rest):
            # A running total stays the same while its player closes. Numbering is still no player.
            odd = [column for column in odd if self.is_numbered(column)]
        for column in odd if len(self.players) - len(odd) > 1 else ():
            self.drop(column)
            if _counts(self.texts(column)):
                self.indexes.append(column)
        for column in sorted(open_to_doubt, key=lambda column: max(figures[column])):
            if column in self.players and len(self.players) > 2 and self.is_tally(column):
                self.drop(column)
        self.columns.names_winner = self.is_unclosed and self.find_winners()
        for column in never_close:
            if column in self.players and len(self.players) > 2:
                self.question(column, figures[column])

    def drop(self, column: int) -> None:
        """Take a column out of the players, and offer it back if its figures could be scores."""
        figures = self.figures[column].values()
        if 1 not in figures and max(figures) <= MAX_COUNT:
            self.reading.offer("keep", self.players[column])
        if self.is_numbered(column):
            del self.players[column]
        else:
            self.leave_out(column)

    def is_numbered(self, column: int) -> bool:
        texts = self.texts(column)
        return is_numbering(texts) and (len(texts) > 1 or fold(self.heading(column)) in ("n", "no"))

    def is_odd(self, column: int, figures: Sequence[int]) -> bool:
        """Whether a column that never closes only repeats, counts or adds up the others."""
        if len(self.cells[column]) > len(figures):
            return False  # Its words may be closes.
        if self.is_numbered(column) or (len(figures) > 2 and self.is_sum(column)):
            return True
        count, kinds = len(figures), set(figures)
        if self.is_unclosed:  # Final totals are seldom this low, game after game.
            if count > 1 and max(figures) <= (
                _LOW if count > 2 and self.are_high(column) else TINY
            ):
                return True
        elif self.is_among_closers(column):
            return len(kinds) == 1 and count >= _MANY - 2 and kinds != {_UNOPENED}
        elif count < 4 and len(kinds) > 1 and figures[0] != 1:
            return False  # Whoever has opened often pays 2, 2, 3.
        if count < 3 or (kinds == {_UNOPENED} and count < _MANY):
            return False
        is_monotonous = count >= _MANY or len(kinds) < 3 or 1 in kinds
        return is_index(figures) or (max(figures) <= TINY and is_monotonous)

    def is_among_closers(self, column: int) -> bool:
        """Whether a column has players who close on both sides, as only a player's tends to."""
        return bool(self.closers) and self.closers[0] < column < self.closers[-1]

    def is_sum(self, column: int) -> bool:
        """Whether the last column adds up each hand."""
        if column != max(self.players):
            return False
        others = [c for c in self.players if c in self.figures and not _counts(self.texts(c))]
        return arithmetic.is_row_sum(column, self.hands, others)

    def are_high(self, column: int) -> bool:
        """Whether two or more of the other players reach totals far above this column's."""
        highest = (self.highest[other] for other in self.players if other != column)
        return sum(figure > 4 * _LOW for figure in highest) > 1

    def closing_rate(self, columns: Collection[int]) -> float:
        """The share of rows that close, if these columns hold the points."""
        return arithmetic.closing_rate(arithmetic.across(self.hands, columns))

    def holding_rate(self, columns: Iterable[int]) -> float:
        """The share of rows that close, if these columns hold running totals."""
        figures = {column: self.figures.get(column, {}) for column in columns}
        rows = range(min(len(self.hands), SAMPLE))
        return arithmetic.holding_rate(
            {c: f[i] for c, f in figures.items() if i in f} for i in rows
        )

    def need_no_more_players(self, players: Sequence[int]) -> bool:
        """Whether these columns have the closers among them, if the table has any."""
        is_running = self.reading.choices.figures == "totals"
        if not is_running and (self.is_unclosed or self.closing_rate(players) > 0.9):
            return True
        is_running |= self.holding_rate(self.players) >= 0.5
        rate = self.holding_rate if is_running else self.closing_rate
        return rate(players) >= 0.9 * rate(self.players)

    def is_tally(self, column: int) -> bool:
        """Whether a column of small counts has its zeros in hands that somebody else closed."""
        figures = self.figures[column]
        if len(figures) < 3 or not 0 == min(figures.values()) <= max(figures.values()) <= TINY:
            return False
        others = [c for c in self.players if c != column and c in self.figures]
        rows = [self.hands[index] for index, figure in figures.items() if figure == 0]
        hands = [texts for texts in arithmetic.across(rows, others) if any(map(number, texts))]
        return share(0 in map(number, texts) for texts in hands) > 0.8

    def find_winners(self) -> bool:
        """Look for a column that names each row's lowest figure, and drop what it passes over."""
        high = [c for c in self.players if self.highest[c] > _LOW]
        for note in self.notes[:TINY]:
            winners = {}  # The column of each row's winner.
            for index, row in enumerate(self.hands[:SAMPLE]):
                name = row.cells.get(note, "")
                named = (c for c, heading in self.players.items() if mentions(heading, name))
                if (column := next(named, -1)) in self.figures and index in self.figures[column]:
                    winners[index] = column
            rivals = {*high, *winners.values()} & self.figures.keys()
            wins = sum(not self.beats(rivals, index, column) for index, column in winners.items())
            if wins > 0.7 * min(len(self.hands), SAMPLE):
                for low in sorted(self.players.keys() & self.figures.keys() - rivals):
                    beats = share(self.beats([low], *winner) for winner in winners.items())
                    if beats >= 0.5 and len(self.players) > 2:
                        self.drop(low)
                return True
        return False

    def beats(self, columns: Iterable[int], row: int, winner: int) -> bool:
        lowest = self.figures[winner][row]
        return any(self.figures[column].get(row, lowest) < lowest for column in columns)

    def question(self, column: int, figures: Sequence[int]) -> None:
        """Ask about a column that never closes and is unlike the others, or offer to skip it."""
        if len(figures) < 2 or len(self.cells[column]) > len(figures):
            return
        heading = self.players[column]
        others = [c for c in self.players if c != column and c in self.figures]
        is_low = max(figures) <= _LOW and len(figures) == len(self.hands)
        rows = self.cells[column]
        others_close = arithmetic.closing_rate(arithmetic.across(rows, others)) > 0.6
        # The chance that a player would go so many hands without closing.
        chance = (1 - 1 / len(self.players)) ** len(figures) if others_close else 1
        if others_close:
            is_rising = len(figures) >= _MANY and [*figures] == sorted({*figures} - {_UNOPENED})
            shortest = _MANY if max(figures) > TINY else _MANY - 2
            is_doubtful = is_rising or (is_low and len(figures) >= shortest) or chance < 1e-6
        else:
            is_unexplained = self.is_unclosed and not self.columns.names_winner
            is_doubtful = is_low and is_unexplained and self.are_high(column)
        if is_doubtful and (chance < 1e-6 or not self.is_among_closers(column)):
            facts = {**self.header.location(column), "word": slug(heading)}
            answers = Answer("skip", (heading,)), Answer("keep", (heading,))
            raise Doubt("file-maybe-player", facts, *answers)
        if is_low or chance < 0.01 or (others_close and len(set(figures)) == 1):
            self.reading.offer("skip", heading)

    def choose_keys(self) -> None:
        """Choose, among the columns that count, the one for the hands and the one for the games."""
        keys = self.columns.keys
        for kind in ("hand", "date"):
            texts = self.texts(keys[kind]) if kind in keys else []
            if len(texts) < 2 or _is_date(texts[0]):
                continue
            if _counts(texts) and (
                kind == "date" or {("1", "1"), ("2", "2")} <= {*pairwise(texts)}
            ):
                self.indexes.append(keys.pop(kind))  # "Day" or "Round", for a whole game.
            elif kind == "hand" and self.is_unclosed and not is_numbering(texts):
                del keys[kind]  # How many hands each game had.
        numbers = {c: [ordinal(text) or 0 for text in self.texts(c)] for c in sorted(self.indexes)}
        for column, values in numbers.items():
            self.columns.is_counted |= len(self.hands) == len(set(values)) > 1
            if "hand" not in keys and self.numbers_hands(column, values):
                keys["hand"] = column
        games = [c for c in numbers if c != keys.get("hand") and self.splits_games(c, numbers[c])]
        if games and "game" not in keys:
            keys["game"] = max(games, key=lambda c: sum(a != b for a, b in pairwise(numbers[c])))

    def numbers_hands(self, column: int, values: Sequence[int]) -> bool:
        """Whether a column counts each game's hands, rather than the rows or the dealers."""
        heading = self.heading(column)
        if not is_numbering(self.texts(column)):
            return False
        if not heading or _is_title(heading):
            return True
        deals = (
            [index % len(self.players) + 1 for index in range(len(values))] if self.players else []
        )
        if len(values) < len(self.hands) or (values == deals and column > min(self.cells)):
            return False
        return values.count(1) > 1 or (len(self.indexes) == 1 and not self.columns.keys)

    def splits_games(self, column: int, values: Sequence[int]) -> bool:
        """Whether a column holds one number for all the hands of a game, then the next."""
        rows = self.cells[column]
        is_sparse = len(values) < len(self.hands) and rows[0] is self.hands[0]
        is_stepped = len(set(values)) > 1 and any(old == new for old, new in pairwise(values))
        if not (is_stepped or is_sparse):
            return False
        is_left = column < min(self.players, default=0)
        if (hand := self.columns.keys.get("hand")) is None:
            return is_left or (values[0] == 1 and not self.columns.is_counted)
        starts = [new for old, new in pairwise(rows) if old.cells[column] != new.cells[column]]
        if all(ordinal(row.cells.get(hand, "")) == 1 for row in starts):
            return True
        # Numbers that never start again, under a heading such as "No.", only count the rows.
        return is_left and is_number_sign(self.heading(hand)) and self.texts(hand).count("1") < 2

    def mentioned(self) -> set[str]:
        """The words in the notes, and in the headings over the running totals."""
        texts = {text for column in self.notes for text in self.texts(column)[:SAMPLE]}
        for points, total in self.columns.totals.items():
            shared = set(self.heading(points).split()) & set(self.heading(total).split())
            texts |= shared if shared < set(self.heading(points).split()) else set()
        return set(map(fold, texts))


def _is_date(text: str) -> bool:
    return bool(date_readings(text) or from_serial(text))


def _are_amounts(texts: Sequence[str]) -> bool:
    """Whether a column is of money: it never has a zero, and often has cents."""
    cents = [t for t in texts if number(t) is None and re.fullmatch(r"\d+[.,]\d\d?", t)]
    return len(cents) > max(1, len(texts) // 3) and 0 not in map(number, texts)


def _are_times(texts: Sequence[str]) -> bool:
    """Whether cells such as `21.10.05` are times: read as dates, some would not exist."""
    return all(map(is_time, texts)) and not all((date_readings(t) or [None])[0] for t in texts)


def _is_mistyped(text: str) -> bool:
    """Whether a cell was probably meant as a score, and so must not be passed over."""
    return (is_score(text) and not is_closing_mark(text)) or (text[0].isdigit() and len(text) < 4)


def _counts(texts: Sequence[str]) -> bool:
    """Whether these cells are numbers, perhaps beside a word, that only repeat or count."""
    numbers = [n for text in texts if (n := ordinal(text)) is not None]
    if not texts or len(numbers) < len(texts):
        return False
    return is_numbering(texts) or (len(numbers) > 1 and min(numbers) > 0 and is_index(numbers))
