"""Reads a text by the grammar, as a hand or as one score. Only this yields a hand to store."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, islice, product
from math import prod

from bot.i18n import lexicon
from bot.parsing.grammar import Division, divisions
from bot.parsing.players import called_loosely
from bot.parsing.scores import ParsedScore, Scores, Typed, parse_score, with_plurals
from bot.parsing.tokens import Token, neighbours, tokenize
from bot.parsing.unclear import Guess, Proposal, Unclear, WrongCount, quoted
from bot.parsing.vocabulary import CLOSERS, FOREIGN, SCORES, WHO, Kind
from core.errors import Refusal, TwoClosers
from core.game.hand import SAT_OUT, Hand, Score
from core.game.pairs import Pair, seats_by_player
from core.game.rules import Rules

_PLAIN = r"(?:0|[1-9][0-9]{0,2})(?: (?:0|[1-9][0-9]{0,2}))*"
_WORK = 240  # The tokens that may be parsed for one text, over all the senses of its words.


@dataclass(frozen=True, slots=True)
class Setting:
    """What the table knows that helps to read a hand."""

    seats: Sequence[str]
    rules: Rules
    others: Sequence[str] = ()  # They are not in the hand, but may be named.
    me: str | None = None
    nicknames: Mapping[str, str] = field(default_factory=dict)  # Each with its player.
    number: int = 1  # Of the hand being played, or 0 for a past one.
    scored: Sequence[str] = ()  # They have a score already, so the text need not give one.
    kin: Mapping[str, str] = field(default_factory=dict)  # Whom other speakers call "mum".

    @property
    def my_seat(self) -> str | None:
        return self.me and seats_by_player([*self.seats, *self.others]).get(self.me, self.me)

    def tokenize(self, text: str) -> list[Token]:
        return tokenize(text, [*self.seats, *self.others], self.nicknames)

    def read(self, text: str) -> Typed:
        """Read a hand, or part of one, or raise `Unclear`."""
        # The commonest hand is the grammar's `by_seat` at its simplest, and needs no parser.
        plain = re.fullmatch(rf"({_PLAIN})( {lexicon.pattern('hands.grammar.anyway')})?", text)
        if plain and len(numbers := plain[1].split()) == len(self.seats):
            hand = Hand.of(dict(zip(self.seats, map(int, numbers), strict=True)))
            return Typed(hand, None, {}, anyway=bool(plain[2]))
        only, *rivals = _readings(text, self)
        if rivals:
            raise Proposal([Guess(str(each), each.facts) for each in (only, *rivals[:3])])
        return only


def read_score(text: str, rules: Rules) -> Score:
    """Read the score of a player who is already known, or raise `Unclear`."""
    tokens = tokenize(text, ())
    if [token.kind for token in tokens] == [Kind.DASH]:
        return SAT_OUT
    if foreign := next((token for token in tokens if token.kind in FOREIGN), None):
        raise Unclear("read-not-a-score", word=quoted(text[foreign.start : foreign.end]))
    try:
        typed = Setting(["?"], rules, me="?").read(text)
    except Refusal:
        raise Unclear("read-no-count") from None
    if typed.in_hand:  # A Score cannot hold a close in hand: refuse, not drop it.
        raise Unclear("read-in-hand-elsewhere")
    if not typed.hand.scores:
        raise Unclear("read-no-count")
    return typed.hand.scores["?"]


def bare_score(text: str, rules: Rules) -> Score | None:
    """Return the score if the text is a single score that does not say whose, or else None."""
    if not text.isdigit() and re.fullmatch(r"[\d\s,;/.-]*", text):
        return None  # Several numbers are several seats.
    try:
        is_mine = any(token.first_person or token.kind is Kind.ME for token in tokenize(text, ()))
        return None if is_mine else read_score(text, rules)
    except Unclear:
        return None


def _readings(text: str, setting: Setting) -> list[Typed]:
    """The distinct readings that take the fewest names as ordinary words. There is at least one."""
    tokens = _with_loose_names(text, setting)
    found: list[Typed] = []
    problems: list[Refusal] = []
    fewest = 0
    for names in islice(_name_senses(tokens), 1 + _WORK // (len(tokens) + 1)):
        words = sum(a is not b for a, b in zip(tokens, names, strict=True))
        if found and words > fewest:
            break
        fewest = words
        if any(token.kind in FOREIGN for token in names):
            continue
        senses = _ace_senses(text, with_sender(with_plurals(names)))
        # The less likely sense of an "a" may cast doubt on a reading, but never make one.
        for sense in senses if senses and divisions(senses[0]) else ():
            for division in divisions(sense):
                try:
                    reading = _reading(text, sense, division, setting)
                except Refusal as problem:
                    problems.append(problem)
                    continue
                if reading not in found and (found or sense is senses[0]):
                    found.append(reading)
    if not found:
        raise problems[0] if problems else _mismatch(text, tokens, setting)
    return found


def _with_loose_names(text: str, setting: Setting) -> list[Token]:
    """Take "nonna" for Nonna Ada, or "Tom" for Thomas, where nobody else can be meant.

    That is so only if the text then names every player, each such word fitting one.
    """
    tokens, kin = setting.tokenize(text), lexicon.words("names.kin")
    # Among names with capitals, a word without one is just a word.
    has_capitals = any(text[token.start].isupper() for token in tokens[1:] if token.players)
    named = {player for token in tokens for player in token.players}
    if any(token.kind is Kind.ME or token.first_person for token in tokens):
        named.add(setting.my_seat or "")
    unnamed = [seat for seat in setting.seats if seat not in named]
    everyone = [seat for seat in (*setting.seats, *setting.others) if not isinstance(seat, Pair)]
    loose = {
        token: players
        for token in tokens
        if token.kind is Kind.UNKNOWN
        and (token.word in kin or text[token.start].isupper() or not has_capitals)
        and (players := called_loosely(token.word, everyone))
    }
    if sorted(loose.values()) != [(seat,) for seat in sorted(unnamed)]:
        return tokens
    return [replace(t, kind=Kind.NAME, players=loose[t]) if t in loose else t for t in tokens]


def _name_senses(tokens: list[Token]) -> Iterator[list[Token]]:
    """Yield the tokens with 0, 1, 2… names taken as ordinary words.

    Otto (Italian for eight) is a number only where a score is expected: after a name, or in a sum.
    """
    leads = (*WHO, Kind.PLUS, Kind.UNOPENED, Kind.HAS, Kind.COLON, Kind.ARTICLE)
    words = {
        at: word
        for at, (before, token, after) in enumerate(neighbours(tokens))
        if (word := token.as_word)
        and (
            word.kind not in SCORES or before.kind in leads or after.kind in (Kind.PLUS, Kind.SUIT)
        )
    }
    for size in range(len(words) + 1):
        for chosen in combinations(words, size):
            yield [words[at] if at in chosen else token for at, token in enumerate(tokens)]


def _ace_senses(text: str, tokens: list[Token]) -> list[list[Token]]:
    """The tokens with each "a" in each sense that it may have, the likeliest first."""
    senses = [a_senses(text, *three) for three in neighbours(tokens)]
    too_many = prod(map(len, senses)) * len(tokens) > _WORK
    return [] if too_many else [list(sense) for sense in product(*senses)]


def a_senses(text: str, before: Token, token: Token, after: Token) -> list[Token]:
    """What the token may be, the likelier first: "a king" and "5 a Bruno" have no ace."""
    if token.kind is not Kind.CARD or token.word != "a":
        return [token]
    word = replace(token, kind=Kind.A, value=0)
    is_capital = text[token.start].isupper() and not text.isupper()
    among_letters = re.search(r"(?i)\b[kqj]\b", text)
    if after.kind in (*WHO, Kind.CLOSED):
        if before.kind in (*WHO, Kind.CARD, Kind.SUIT, Kind.PLUS) or before.is_pip:
            return [token] if is_capital else [token, word] if among_letters else [word, token]
        return [word, token] if among_letters or (is_capital and before.word == ",") else [word]
    if is_capital or after.kind not in (*SCORES, *FOREIGN) or before.kind is Kind.PLUS:
        return [token]
    if before.kind in (Kind.HAS, Kind.ONLY, Kind.AND) or before.word == ",":
        return [word, token] if among_letters and before.kind is not Kind.AND else [word]
    return [token, word] if among_letters else [word, token]


def with_sender(tokens: list[Token]) -> list[Token]:
    """Insert the subject that Italian omits: "ho chiuso" (closed) becomes "io ho chiuso"."""
    spelt: list[Token] = []
    for before, token, after in neighbours(tokens):
        if token.first_person and Kind.ME not in (before.kind, after.kind):
            spelt.append(Token(Kind.ME, token.start, token.start))
        spelt.append(token)
    return spelt


def _reading(text: str, tokens: list[Token], division: Division, setting: Setting) -> Typed:
    """What one division of the tokens comes to. Raises if it does not fit the table."""
    shares = [tokens[start:end] for start, end in division]
    outside = [t for at, t in enumerate(tokens) if all(not a <= at < b for a, b in division)]
    for token in outside:
        if token.kind in (Kind.NUMBER, Kind.ORDINAL) and setting.number not in (token.value, 0):
            raise Unclear("read-hand-number", word=quoted(text[token.start : token.end]))
    parts = _merged(_entries(text, shares, setting))
    zeros = sum(part.is_zero for part in parts.values())
    kinds = {token.kind for token in tokens}
    is_hinted = any(token.kind in (Kind.OUT, Kind.TROPHY) for share in shares for token in share)
    if is_hinted and (zeros > 1 or not parts.keys() >= set(setting.seats)):
        raise Unclear("read-out")
    # Elsewhere "in hand" is about the cards that someone holds.
    closing = [outside, *(share for share in shares if any(t.kind in CLOSERS for t in share))]
    doublers = (Kind.IN_HAND, Kind.AT_ONCE, Kind.TIMES, Kind.DOUBLE)
    doubled = any(token.kind in doublers for each in closing for token in each)
    if (doubled and Kind.ONCE in kinds) or (Kind.NOBODY in kinds and doubled):
        raise Unclear("read-contradiction")
    if not zeros and any(token.kind is Kind.CLOSED for token in outside):
        raise Unclear("read-out")
    in_hand = doubled or (False if Kind.ONCE in kinds else None)
    return Typed.of(parts, in_hand, nobody_closed=Kind.NOBODY in kinds, anyway=Kind.ANYWAY in kinds)


def _entries(
    text: str, shares: list[list[Token]], setting: Setting
) -> list[tuple[str, ParsedScore]]:
    """Each score with its player: by name, by seat, or the sender's."""
    scores = [parse_score(share, setting.rules) for share in shares]
    whom = [[token for token in share if token.kind in WHO] for share in shares]
    if len(shares) > 1 and not any(whom):
        if len(shares) != len(setting.seats):
            raise WrongCount(len(shares), setting.seats)
        not_cards = [part.score.count for part in scores if not part.score.cards]
        if len(not_cards) < len(scores) and all(count in range(2, 11) for count in not_cards):
            raise Unclear("read-who-are-you")  # "K, Q, 5" is one player's, even at a table of 3.
        return list(zip(setting.seats, scores, strict=True))
    named = {player for names in whom for token in names for player in token.players}
    unnamed = [seat for seat in setting.seats if seat not in named]
    entries, rest = [], []
    for share, names, part in zip(shares, whom, scores, strict=True):
        jointly = len(names) > 1 and all(token.kind is not Kind.EACH for token in share)
        for token in names or [Token(Kind.ME, 0, 0)]:
            if token.kind is Kind.REST:
                rest.append(part)
            elif token.kind is Kind.ME:
                seat = setting.my_seat or _unlinked_sender(scores, unnamed, setting)
                partner = setting.me if setting.me and setting.me != seat else ""
                entries.append((seat, replace(part, partner=partner, jointly=jointly)))
            elif len(token.players) > 1:
                word = quoted(text[token.start : token.end])
                raise Unclear("read-which-player", word=word, players=token.players)
            else:
                theirs = replace(part, partner=token.partner, jointly=jointly)
                entries.append((token.player, theirs))
    # Without the closer, "the others" could take in someone whose score is already given.
    if rest and not any(part.is_zero for _, part in entries):
        raise Unclear("read-which-others")
    others = [seat for seat in setting.seats if seat not in dict(entries)]
    return entries + [(seat, part) for part in rest for seat in others]


def _unlinked_sender(scores: list[ParsedScore], unnamed: list[str], setting: Setting) -> str:
    """The "I" of someone with no seat of their own is the one player whom a whole hand omits."""
    is_whole = len(unnamed) == 1 and sum(part.is_zero for part in scores) == 1
    if is_whole and not isinstance(unnamed[0], Pair):  # The count may be only one partner's.
        return unnamed[0]
    seats = setting.seats if len(scores) == 1 else ()
    theirs = (Typed.of({seat: scores[0]}, None) for seat in seats)
    raise Unclear("read-who-are-you", [(typed.label, str(typed)) for typed in theirs])


def _merged(entries: list[tuple[str, ParsedScore]]) -> Scores:
    """Reduce the entries to one score a player, refusing two scores for one or two closers."""
    parts: dict[str, ParsedScore] = {}
    for player, part in entries:
        earlier = parts.get(player, part)
        if both := earlier.with_partners(part):
            parts[player] = both
        elif earlier.score != part.score:
            raise Unclear("read-twice", player=player)
        else:
            parts[player] = earlier if earlier.closed else part
    closers = [player for player, part in parts.items() if part.closed]
    if len(closers) > 1:
        raise TwoClosers(*closers[:2])
    return parts


def _mismatch(text: str, tokens: list[Token], setting: Setting) -> Unclear:
    """Why the grammar has no place for the text."""
    for token in tokens:
        word = quoted(text[token.start : token.end])
        if token.kind is Kind.BAD_NUMBER:
            return Unclear("read-bad-number", word=word)
        if token.kind in FOREIGN:
            return Unclear("read-unknown", word=word, players=[*setting.seats, *setting.others])
    has_score = any(token.kind in SCORES for token in tokens)
    return Unclear("read-unreadable" if has_score else "read-empty")
