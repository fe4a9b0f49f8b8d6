"""The scores that a text gives: each player's, from their numbers and cards, and the hand's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.i18n import DEFAULT_LANGUAGE, lexicon
from bot.parsing.tokens import Token, neighbours
from bot.parsing.unclear import quoted
from bot.parsing.vocabulary import CLOSERS, SUIT_SIGNS, Kind
from core.game.cards import Card, values_in_hand
from core.game.hand import SAT_OUT, Hand, Score
from core.game.rules import Rules


@dataclass(frozen=True, slots=True)
class ParsedScore:
    """One player's score, with what else the text said about it."""

    score: Score
    closed: bool = False
    sum: str = field(default="", compare=False)  # The arithmetic, as in K+Q+5.
    partner: str = ""  # Whose it is, if it was given for one member of a pair.
    jointly: bool = field(default=False, compare=False)  # As in "Ida and Luca 25", without "each".

    def with_partners(self, other: "ParsedScore") -> "ParsedScore | None":
        """The pair's score, if the other is the partner's and the two counts can be added."""
        mine, theirs = self.score, other.score
        if not (self.partner and other.partner) or self.partner == other.partner:
            return None
        if self.jointly and other.jointly and mine == theirs:
            return replace(self, partner="")
        if self.closed or other.closed or mine.unopened != theirs.unopened:
            return None
        if mine.count is None or theirs.count is None or min(mine.count, theirs.count) < 0:
            return None
        terms = [part.sum or str(part.score.count) for part in (self, other) if part.score.count]
        sum_ = "+".join(terms) if len(terms) > 1 else self.sum or other.sum
        return ParsedScore(replace(mine, count=mine.count + theirs.count), sum=sum_)

    @property
    def is_zero(self) -> bool:
        return self.score.count is not None and self.score.count < 1


Scores = Mapping[str, ParsedScore]  # By player.


@dataclass(frozen=True)
class Typed:
    """A hand as it was typed, before it is checked against the game."""

    hand: Hand  # Only the players mentioned, so it may be part of a hand.
    in_hand: bool | None  # None if unsaid; False for a final x1.
    sums: Mapping[str, str] = field(compare=False)  # By player, any that was typed, as K+Q+5.
    partners: Mapping[str, str] = field(default_factory=dict)  # By pair, the one member counted.
    anyway: bool = False  # It ends with "anyway", so no question is asked about it.
    nobody_closed: bool = False  # It says so.

    @classmethod
    def of(cls, parts: Scores, in_hand: bool | None, **flags: bool) -> "Typed":
        closer = next((player for player, part in parts.items() if part.closed), None)
        hand = Hand({player: part.score for player, part in parts.items()}, closer, bool(in_hand))
        sums = {player: part.sum for player, part in parts.items() if part.sum}
        partners = {player: part.partner for player, part in parts.items() if part.partner}
        return cls(hand, in_hand, sums, partners, **flags)

    @property
    def facts(self) -> tuple[str, ...]:
        """The scores in symbols that suit any language: "Anna 0", "Bruno 25", "×2"."""
        scores = (f"{player} {_symbol(score)}" for player, score in self.hand.scores.items())
        return (*scores, "×2") if self.in_hand else tuple(scores)

    @property
    def label(self) -> str:
        return " · ".join(self.facts)

    def __str__(self) -> str:
        """The hand as text that the grammar reads in one way only."""
        parts = [f"{self.partners.get(p, p)}: {self._spelt(p)}" for p in self.hand.scores]
        parts += [] if self.in_hand is None else ["x2" if self.in_hand else "x1"]
        parts += [_word("nobody")] * self.nobody_closed + [_word("anyway")] * self.anyway
        return "; ".join(parts)

    def _spelt(self, player: str) -> str:
        score, closed = self.hand.scores[player], player == self.hand.named_closer
        words = [_word("closed")] * closed + [_word("unopened")] * score.unopened
        if score.count is not None and (score.count or not closed):
            words.append(self.sums.get(player) or str(score.count))
        return " ".join(words) or _word("sat-out")


def parse_score(tokens: Sequence[Token], rules: Rules) -> ParsedScore:
    """The score in one player's share of a text. A share with no count or outcome sat out."""
    kinds = [token.kind for token in tokens]
    terms = list(_terms(tokens[kinds.index(Kind.RATHER) :] if Kind.RATHER in kinds else tokens))
    cards = tuple(term for term in terms if isinstance(term, Card))
    numbers = [term for term in terms if isinstance(term, int)]
    values = [card.value(rules) for card in cards] if numbers else values_in_hand(cards, rules)
    total = sum(numbers) + sum(values)
    if any(kind in CLOSERS for kind in kinds):
        return ParsedScore(Score(total), closed=True)
    if not terms and Kind.UNOPENED not in kinds:
        return ParsedScore(SAT_OUT)
    shown = [str(Card(term.rank) if isinstance(term, Card) else term) for term in terms]
    score = Score(total if terms else None, unopened=Kind.UNOPENED in kinds, cards=cards)
    return ParsedScore(score, sum="+".join(shown) if len(terms) > 1 else "")


def _terms(tokens: Sequence[Token]) -> Iterator[Card | int]:
    for before, token, after in neighbours(tokens):
        suit = suit_of(after)
        if token.kind is Kind.CARDS:
            yield from [Card(token.value, suit)] * min(max(before.value, 1), 10)
        elif token.kind is Kind.CARD or (token.is_pip and suit):
            yield Card(token.value, suit)
        elif token.kind is Kind.NUMBER and not is_quantity(token, after):
            yield token.value
        elif token.kind is Kind.ARTICLE and after.kind is Kind.POINTS:
            yield 1


def is_quantity(number: Token, card: Token) -> bool:
    """Whether the number says how many there are of the card after it."""
    one = number.value == 1 and card.kind is Kind.CARD and len(card.word) > 1
    return number.kind is Kind.NUMBER and (one or card.kind is Kind.CARDS)


def with_plurals(tokens: Sequence[Token]) -> list[Token]:
    """Mark the plural of "due re" (two kings). In "asso due re" it may be a two and a king."""
    marked = list(tokens)
    for at, (before, token, after) in enumerate(neighbours(tokens)):
        few = token.spoken and 2 <= token.value <= 4 and before.kind is not Kind.CARD
        if few and after.kind is Kind.CARD and after.word in lexicon.words("hands.plurals"):
            marked[at + 1] = replace(after, kind=Kind.CARDS)
    return marked


def suit_of(token: Token) -> str:
    """The suit that a sign or a word names. A letter's depends on the language, so it has none."""
    if token.kind is not Kind.SUIT:
        return ""
    return SUIT_SIGNS.get(token.word) or lexicon.meanings("hands.suits").get(token.word, "")


def _symbol(score: Score) -> str:
    number = "" if score.count is None else quoted(str(score.count))
    if score.unopened:
        return f"🚫({number})" if number else "🚫"
    return number or "–"


def _word(kind: str) -> str:
    return min(lexicon.written(f"hands.grammar.{kind}", DEFAULT_LANGUAGE)[:3], key=len)
