"""Parses a whole text as a hand, or as one score."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, islice

from bot.parsing.by_name import Reading, by_name
from bot.parsing.by_seat import Row, by_seat, row_choice
from bot.parsing.disambiguate import disambiguate, doubtful_aces, without_articles
from bot.parsing.rejections import reject_unaccounted, reject_unclear
from bot.parsing.scores import ParsedScore, parse_score
from bot.parsing.tokens import Token, replace_tokens, tokenize
from bot.parsing.unclear import Choice, Unclear, quoted
from bot.parsing.vocabulary import SCORES, WHO, Kind
from core.errors import TwoClosers
from core.game.hand import SAT_OUT, Hand, Score
from core.game.pairs import seats_by_player
from core.game.rules import Rules

MAX_NAMES = 24
EFFORT = 1500
_PLAIN = r"(?:0|[1-9][0-9]{0,2})(?: (?:0|[1-9][0-9]{0,2}))*"
_NUMBERED = r"(?i)((?:hand |mano )?[0-9]+(?:[):]|\.(?= ))) *([0-9][^.):\n]*[0-9])"

Entries = tuple[tuple[str | None, ParsedScore], ...]  # None: the sender, who has no seat.


@dataclass(frozen=True)
class Typed:
    """A hand as it was typed, before it is checked against the game."""

    hand: Hand  # Only the players mentioned, so it may be part of a hand.
    in_hand: bool | None  # None if unsaid; False for a final x1.
    sums: Mapping[str, str]  # By player, the sum that was typed, if any, as in K+Q+5.
    partners: Mapping[str, str] = field(default_factory=dict)  # By pair, the one member counted.
    anyway: bool = False  # It ends with "anyway", so no question is asked about it.
    nobody_closed: bool = False  # It says so.

    @property
    def label(self) -> str:
        """The scores in a line that suits any language: Anna 0 · Bruno 25 · ×2."""
        scores = [f"{p} {ParsedScore(score).label}" for p, score in self.hand.scores.items()]
        return " · ".join([*scores, "×2"] if self.in_hand else scores)

    def __str__(self) -> str:
        """The hand as text that parses back to it."""
        closer, sums, partners = self.hand.named_closer, self.sums, self.partners
        entries = tuple(
            (p, ParsedScore(score, p == closer, sum=sums.get(p, ""), partner=partners.get(p, "")))
            for p, score in self.hand.scores.items()
        )
        return _as_text(entries, self.in_hand)


@dataclass(frozen=True, slots=True)
class Seating:
    """The seats and the sender, for deciding whose each score is."""

    seats: Sequence[str]
    me: str | None
    partner: str = ""  # The sender's own name, if their seat is a pair's.

    def seated(self, row: Row) -> Reading:
        """Pair scores without names with the seats in order, or a single score with the sender."""
        if len(row) != len(self.seats):
            return ((Token(Kind.ME, 0, 0), row[0]),)
        names = (Token(Kind.NAME, 0, 0, players=(seat,)) for seat in self.seats)
        return tuple(zip(names, row, strict=True))

    def entries(self, text: str, reading: Reading) -> Entries:
        """Resolve each name, "me" and "the others" in a reading to players."""
        entries = [
            (self._player(text, token), replace(parsed, partner=self._partner(token)))
            for token, parsed in reading
            if token.kind is not Kind.REST
        ]
        named = {player for player, _ in entries}
        rest = [parsed for token, parsed in reading if token.kind is Kind.REST]
        # Without the closer, "the others" could take in someone whose score is already given.
        if rest and not any(s.score.count is not None and s.score.count < 1 for _, s in entries):
            raise Unclear("read-which-others")
        return (*entries, *((p, parsed) for parsed in rest for p in self.seats if p not in named))

    def _partner(self, token: Token) -> str:
        return self.partner if token.kind is Kind.ME else token.partner

    def _player(self, text: str, token: Token) -> str | None:
        if token.kind is Kind.ME:
            return self.me
        if len(token.players) > 1:
            choices = [(name, replace_tokens(text, token, token, name)) for name in token.players]
            word = quoted(text[token.start : token.end])
            raise Unclear("read-which-player", choices, word=word, players=token.players)
        return token.players[0]


def read_hand(
    text: str,
    *,
    seats: Sequence[str],
    others: Sequence[str] = (),
    me: str | None = None,
    rules: Rules,
    nicknames: Mapping[str, str] | None = None,
    effort: int = EFFORT,
) -> Typed:
    """Parse a hand, or part of one, or raise `Unclear`.

    `seats` are the players who are in, `others` may be named too, and `me` is the sender.
    `effort` limits the tokens that are parsed again because some names are also words.
    """
    if re.fullmatch(_PLAIN, text) and len(numbers := text.split()) == len(seats):
        return Typed(Hand.of(dict(zip(seats, map(int, numbers), strict=True))), None, {})
    if numbered := re.fullmatch(_NUMBERED, text):
        raise Unclear("read-hand-number", [(quoted(numbered[2]), numbered[2])], word=numbered[1])
    seat = seats_by_player([*seats, *others]).get(me, me) if me else None
    seating = Seating(seats, seat, me if me and me != seat else "")
    tokens = _tokens(text, [*seats, *others], nicknames)
    readings = _readings(text, tokens, seating, rules, effort)
    if len(readings) > 1:
        raise Unclear("read-two-readings", [_choice(*reading, seating) for reading in readings[:4]])
    entries, doubled = readings[0]
    parsed = _merge(entries, doubled, seating)
    in_hand = doubled
    if any(part.in_hand for part in parsed.values()):
        if doubled is False:
            raise Unclear("read-multiplier")
        in_hand = True
    closer = next((player for player, part in parsed.items() if part.closed), None)
    hand = Hand({player: part.score for player, part in parsed.items()}, closer, bool(in_hand))
    reject_unaccounted(text, tokens, hand, seats)
    sums = {player: part.sum for player, part in parsed.items() if part.sum}
    return Typed(
        hand, in_hand, sums, {p: part.partner for p, part in parsed.items() if part.partner}
    )


def read_score(text: str, rules: Rules) -> Score:
    """Parse the score of a player who is already known, or raise `Unclear`."""
    tokens = _tokens(text, ())
    if [token.kind for token in tokens] == [Kind.DASH]:
        return SAT_OUT
    if doubtful_aces(text, tokens) and sum(token.kind in SCORES for token in tokens) > 1:
        raise Unclear("read-small-a")
    tokens, doubled = disambiguate(text, tokens)
    parsed = parse_score(text, tokens, rules)
    if parsed is None or any(token.kind is Kind.REST for token in tokens):
        raise Unclear("read-no-count")
    if doubled or parsed.in_hand:  # A Score cannot hold a close in hand: refuse, not drop it.
        raise Unclear("read-in-hand-elsewhere")
    return parsed.score


def bare_score(text: str, rules: Rules) -> Score | None:
    """Return the score if the text is a single score that does not say whose, or else None."""
    if not text.isdigit() and re.fullmatch(r"[\d\s,;/.-]*", text):
        return None  # Several numbers are several seats.
    try:
        first_person = any(
            token.first_person or token.kind is Kind.ME for token in tokenize(text, ())
        )
        return None if first_person else read_score(text, rules)
    except Unclear:
        return None


def _tokens(
    text: str, names: Sequence[str], nicknames: Mapping[str, str] | None = None
) -> list[Token]:
    tokens = tokenize(text, names, nicknames)
    reject_unclear(text, tokens, names)
    return without_articles(text, tokens)


def _readings(
    text: str, tokens: list[Token], seating: Seating, rules: Rules, effort: int
) -> list[tuple[Entries, bool | None]]:
    """Return the distinct readings that take the fewest names as ordinary words."""
    found: dict[tuple[Entries, bool | None], None] = {}
    problems = []
    fewest = len(tokens)
    # Each variant is parsed in full, so a longer text is allowed fewer variants.
    for words, variant in islice(_variants(text, tokens), 2 + effort // (len(tokens) + 1)):
        if words > fewest:
            break
        try:
            resolved, doubled = disambiguate(text, variant)
            alone = doubled is not None and not any(t.kind in WHO + SCORES for t in resolved)
            readings = [()] if alone else _parse(text, resolved, seating, rules)
        except Unclear as problem:
            problems.append(problem)
            continue
        fewest = words
        for reading in readings:
            found[seating.entries(text, reading), doubled] = None
    if not found:
        raise problems[0]
    return list(found)


def _parse(text: str, tokens: list[Token], seating: Seating, rules: Rules) -> list[Reading]:
    names = sum(token.kind in WHO for token in tokens)
    if names > MAX_NAMES:
        raise Unclear("read-too-long")
    if names:
        return by_name(text, tokens, rules, len(seating.seats))
    return [seating.seated(row) for row in by_seat(text, tokens, rules, seating.seats)]


def _variants(text: str, tokens: list[Token]) -> Iterator[tuple[int, list[Token]]]:
    """Yield the tokens with 0, 1, 2… names taken as ordinary words, each with that number."""
    ambiguous = [
        at for at, token in enumerate(tokens) if token.as_word and _may_be_word(tokens, at)
    ]
    for size in range(len(ambiguous) + 1):
        for chosen in combinations(ambiguous, size):
            variant = list(tokens)
            for at in chosen:
                variant[at] = tokens[at].as_word or tokens[at]
            if aces := doubtful_aces(text, variant):  # The word is likelier than the card.
                yield size, [replace(t, kind=Kind.ARTICLE) if t in aces else t for t in variant]
            yield size, variant


def _may_be_word(tokens: list[Token], at: int) -> bool:
    """Whether a name that is also a word may be that word here.

    Otto (Italian for eight) is a number only where a score is expected: after a name, or in a sum.
    """
    word = tokens[at].as_word
    assert word is not None
    if word.kind not in SCORES:
        return word.kind in (Kind.FILLER, Kind.AND, Kind.ARTICLE, Kind.TIMES, Kind.SUIT, Kind.EACH)
    before = next((t.kind for t in reversed(tokens[:at]) if t.kind is not Kind.FILLER), None)
    after = [token.kind for token in tokens[at + 1 : at + 2]]
    return before in (*WHO, Kind.PLUS, Kind.UNOPENED) or after in ([Kind.PLUS], [Kind.SUIT])


def _merge(entries: Entries, doubled: bool | None, seating: Seating) -> dict[str, ParsedScore]:
    """Reduce the entries to one score a player, refusing two scores for one or two closers."""
    parsed: dict[str, ParsedScore] = {}
    for player, part in entries:
        if player is None:
            choices = [
                (f"{p} {part.label}", _as_text(((p, part),), doubled)) for p in seating.seats
            ]
            raise Unclear("read-who-are-you", choices if len(entries) == 1 else [])
        if player in parsed and (both := parsed[player].with_partners(part)):
            parsed[player] = both
            continue
        if player in parsed and parsed[player].score != part.score:
            rest = tuple(entry for entry in entries if entry[0] != player)
            choices = [
                (f"{player} {kept.label}", _as_text((*rest, (player, kept)), doubled))
                for kept in (parsed[player], part)
            ]
            raise Unclear("read-twice", choices, player=player)
        parsed[player] = max(parsed.get(player, part), part, key=lambda s: (s.in_hand, s.closed))
    closers = [player for player, part in parsed.items() if part.closed]
    if len(closers) > 1:
        raise TwoClosers(*closers[:2])
    return parsed


def _choice(entries: Entries, doubled: bool | None, seating: Seating) -> Choice:
    """A button that offers one of several readings."""
    label = " · ".join(f"{player or ''} {parsed.label}".strip() for player, parsed in entries)
    if [player for player, _ in entries] == list(seating.seats):
        label = row_choice(tuple(parsed for _, parsed in entries))[0]
    return label, _as_text(entries, doubled)


def _as_text(entries: Entries, doubled: bool | None) -> str:
    """Write the entries as text that has only this reading."""
    parts = [f"{parsed.partner or player or 'me'}: {parsed}" for player, parsed in entries]
    return "; ".join(parts if doubled is None else [*parts, "x2" if doubled else "x1"])
