"""Lists the small rewrites that may turn a text into one that the grammar reads.

Each repair looks at a few tokens only, and has a cost: the less likely, the dearer. Whether it
was right is for `understanding` to judge, by the whole reading that it leads to.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache

from bot.parsing import cues
from bot.parsing.idle import is_about_closer, is_idle, is_idle_clause, says_in_hand
from bot.parsing.normalize import alphanumeric
from bot.parsing.rejections import is_held
from bot.parsing.scores import compounds, is_card
from bot.parsing.similarity import is_misspelt, likeness, slip_for, sound
from bot.parsing.tokens import Token
from bot.parsing.vocabulary import (
    OUTCOMES,
    SCORES,
    SIGNIFICANT,
    VALUES,
    WHO,
    Kind,
    meanings,
    phrase_set,
)
from core.names import MAX_NAME
from core.pairs import members, seats_by_player

BLANK = "_"  # Filler to the grammar. Unlike a space, it keeps two numbers from being added up.
# The grammar refuses any text with one of these, so each needs a repair.
UNREADABLE = (Kind.UNKNOWN, Kind.TALK, Kind.NOT, Kind.DOUBT, Kind.BAD_NUMBER)
_WORDS = (Kind.UNKNOWN, Kind.TALK)
_CARDS = (Kind.CARD, Kind.CARDS)
_LONGEST = 4  # The most tokens that are compared with one phrase.


class Trust(IntEnum):
    """When a reading that needs a repair may be recorded without a tap."""

    NEVER = 0
    IF_CLOSED = 1  # If it is whole, and says in words who closed.
    IF_WHOLE = 2  # If it gives every player a score, and exactly one of them closes.
    ALWAYS = 3


@dataclass(frozen=True, slots=True)
class Repair:
    """Puts `text` in the place of the tokens from `first` to `last`."""

    first: int
    last: int
    text: str
    cost: float
    trust: Trust = Trust.NEVER
    player: str | None = None  # Whom the new text names.
    nickname: bool = False  # The old text is a name that is worth remembering.
    skipped: int = 0  # How many words it passes over without knowing them.
    doubles: bool = False  # The old text says that the hand was closed in hand.


class Repairs:
    """The repairs of one text. `number` is that of the hand being entered."""

    def __init__(self, tokens: Sequence[Token], seats: Sequence[str], number: int) -> None:
        self._tokens = tokens
        self._number = number
        self._names = [t.players[0] for t in tokens if len(t.players) == 1 and not t.as_word]
        named = {t.partner or t.players[0] for t in tokens if len(t.players) == 1}
        self._unnamed = [
            p for p, seat in seats_by_player(seats).items() if named.isdisjoint((p, seat))
        ]
        self._retractions = [
            (at, self._text(at, last))
            for at in range(len(tokens))
            for last in self._phrases(at, phrase_set(cues.RETRACTIONS))
        ]

    def starting_at(self, at: int) -> list[Repair]:
        finders = (
            self._hand_label,
            self._closer,
            self._in_hand,
            self._doubled_count,
            self._unopened,
            self._absent,
            self._name,
            self._misspelling,
            self._misheard,
            self._paraphrase,
            self._respectively,
            self._second_thought,
            self._restatement,
            self._talk,
            self._aside,
        )
        return [repair for find in finders for repair in find(at)]

    def giving_up(self, at: int) -> Repair | None:
        """Drop a player's clause, if it holds something unreadable."""
        if self._kind(at) not in WHO:
            return None
        end = self._next(at, (*WHO, Kind.BREAK))
        unreadable = any(t.kind in (*UNREADABLE, Kind.OR) for t in self._tokens[at + 1 : end])
        # What stands before the name must not be left to pass to someone else.
        shares = self._kind(at - 1) is Kind.AND and self._kind(at - 2) in WHO
        leads = self._kind(at - 1) in OUTCOMES and self._kind(at - 2) not in WHO
        if not unreadable or shares or leads:
            return None
        return Repair(at, end - 1, ",", 1, Trust.ALWAYS)

    def _hand_label(self, at: int) -> Iterator[Repair]:
        """Drop "terza mano" or "hand 3". One that names a past hand may be a correction."""
        if label := hand_label(self._tokens, at):
            last, number = label
            past = number is not None and number < self._number
            yield Repair(at, last, ",", 0.1, Trust.NEVER if past else Trust.IF_WHOLE)

    def _closer(self, at: int) -> Iterator[Repair]:
        """Read "Sam out", "Anna 🏆" and "Bruno niente" as closing."""
        for last in self._phrases(at, phrase_set(cues.CLOSER_MARKS)):
            yield Repair(at, last, "closed", 0.2, Trust.IF_WHOLE)
        if self._word(at) == "out":
            yield Repair(at, at, "sat out", 1)
        if self._kind(at) is Kind.UNKNOWN and self._word(at).startswith(cues.CLOSER_STEMS):
            yield Repair(at, at, "closed", 0.5)

    def _in_hand(self, at: int) -> Iterator[Repair]:
        """Take words for a close in hand, wherever they stand, as doubling the whole hand."""
        kind, closed = self._kind(at), self._kind(self._previous(at, SCORES)) is Kind.CLOSED
        if kind is Kind.NOT and self._kind(at + 1) is Kind.IN_HAND:
            yield Repair(at, at + 1, BLANK, 0.1, _if_whole(closed))
        elif kind is Kind.CLOSED and self._kind(at + 1) is Kind.IN_HAND:
            yield Repair(at, at + 1, ",", 0.4, Trust.IF_WHOLE, doubles=True)
        elif kind is Kind.DOUBLE or (kind is Kind.TIMES and self._word(at + 1) == "2"):
            last = at + (kind is Kind.TIMES)
            yield Repair(at, last, BLANK, 0.3, _if_whole(closed), doubles=True)
        elif kind is Kind.IN_HAND:
            counted = self._kind(self._previous(at, SIGNIFICANT)) in VALUES
            if not (counted and is_held(self._tokens, at)):
                yield Repair(at, at, BLANK, 0.4, doubles=True)
        elif kind is not Kind.NAME:
            for last in self._phrases(at, phrase_set(cues.ONE_GO)):
                yield Repair(at, last, BLANK, 0.3, doubles=True)
        if kind is Kind.UNKNOWN and is_about_closer(self._tokens, at):
            yield Repair(at, at, BLANK, 1.3, skipped=1, doubles=True)

    def _doubled_count(self, at: int) -> Iterator[Repair]:
        """Keep the count of "15, which makes 30", and double the hand."""
        again = self._next(at, (*SIGNIFICANT, Kind.AND, Kind.PLUS))
        if not self._kind(at) is self._kind(again) is Kind.NUMBER:
            return
        if self._tokens[again].value == 2 * self._tokens[at].value:
            closed = self._kind(self._previous(at, SCORES)) is Kind.CLOSED
            in_hand = says_in_hand(self._tokens)
            link = {token.kind for token in self._tokens[at + 1 : again]}
            plain = bool(link) and link <= {Kind.FILLER, Kind.DOUBLE, Kind.UNKNOWN}
            sure = (
                in_hand and plain and self._tokens[at].value > 5 and not self._retracts(at, again)
            )
            cost = 0.2 if closed or in_hand else 1.5
            yield Repair(at, again, self._word(at), cost, _if_whole(sure), doubles=True)

    def _unopened(self, at: int) -> Iterator[Repair]:
        """Read any denial of opening: "non ce l'ha fatta ad aprire", "before John even opened"."""
        word, end = self._word(at), self._next(at, (*WHO, Kind.NUMBER, Kind.BREAK))
        trust = _if_whole(self._kind(end) is not Kind.NUMBER)  # Not "didn't open until 5".
        if self._kind(at) is Kind.NOT or word in phrase_set(cues.DENIALS) or word.endswith("n't"):
            for last in filter(self._is_opening, range(at + 1, end)):
                yield Repair(at, last, "unopened", 0.5, trust)
        denied = any(token.word in phrase_set(cues.EARLY_DENIALS) for token in self._tokens[:at])
        if denied and self._is_opening(at):
            yield Repair(at, at, "unopened", 0.5)

    def _absent(self, at: int) -> Iterator[Repair]:
        """Read "without Bruno" and "Bruno was on the phone" as sitting out."""
        if self._word(at) in ("senza", "without") and self._kind(at + 1) is Kind.NAME:
            yield Repair(at, at + 1, f", {self._word(at + 1)} sat out,", 0.4)
        if self._kind(at) is Kind.NAME:
            end = self._next(at, (*WHO, Kind.BREAK))
            words = [token.word for token in self._tokens[at + 1 : end]]
            if not phrase_set(cues.ABSENCES).isdisjoint(words) and not any(
                map(str.isdecimal, words)
            ):
                yield Repair(at, end - 1, f"{self._word(at)} sat out,", 0.8)

    def _name(self, at: int) -> Iterator[Repair]:
        """Match one word, or two, against the players who are not named yet."""
        token = self._tokens[at]
        if len(token.players) > 1:
            for player in token.players:
                if not set(members(player)).isdisjoint(self._unnamed):
                    yield Repair(at, at, player, 0.5, player=player)
        if token.kind is Kind.NAME or not token.word.lstrip("@")[:1].isalpha():
            return
        yield from self._as_name(at, at)
        pair = {token.kind, self._kind(at + 1)}
        if Kind.UNKNOWN in pair and self._word(at + 1).isalpha() and pair.isdisjoint(VALUES):
            yield from self._as_name(at, at + 1)

    def _as_name(self, first: int, last: int) -> Iterator[Repair]:
        typed = alphanumeric(self._text(first, last))
        unknown = all(token.kind is Kind.UNKNOWN for token in self._tokens[first : last + 1])
        unknown = unknown and not any(map(_is_familiar, self._tokens[first : last + 1]))
        parts = [p for p in self._unnamed if _is_part_of(typed, p)]
        sure = parts or [p for p in self._unnamed if _stands_for(typed, p)]
        scored = self._stands_by_score(first, last)
        says_closed = any(token.kind is Kind.CLOSED for token in self._tokens)
        fits = self._tokens[last].end - self._tokens[first].start <= MAX_NAME
        for player in self._unnamed:
            alike = max(likeness(typed, spelling) for spelling in _spellings(player))
            if player in sure:
                trust = Trust.ALWAYS if parts and unknown else Trust.IF_WHOLE
                cost = 0.2 if unknown else 0.4
                yield Repair(
                    first, last, player, cost, trust if len(sure) == 1 else Trust.NEVER, player
                )
            elif unknown and says_closed and is_misspelt(typed, alphanumeric(player)):
                yield Repair(first, last, player, 0.3, Trust.IF_CLOSED, player)
            elif alike > 0.8 or (unknown and scored):
                cost = 2.2 - 2 * alike + 0.4 * (last - first) + (0 if unknown else 0.6)
                yield Repair(first, last, player, cost, player=player, nickname=unknown and fits)

    def _misspelling(self, at: int) -> Iterator[Repair]:
        """Mend a typo in one of the game's words or phrases, or in a number."""
        for last in range(at, min(at + _LONGEST, self._next(at, (*WHO, Kind.BREAK)))):
            span = self._tokens[at : last + 1]
            if not all(token.word[:1].isalpha() for token in span) or span[0].kind in WHO:
                return
            typed = self._text(at, last)
            # Dictation and haste drop the silent h: "a chiuso", "o fatto".
            if last > at and f"h{typed}" in meanings():
                yield Repair(at, last, f"h{typed}", 0.2, Trust.IF_WHOLE)
            elif any(token.kind is Kind.UNKNOWN for token in span):
                if (unelided := span[0].word.partition("'")[2]) in meanings() and last == at:
                    yield Repair(at, at, unelided, 0.1, Trust.IF_WHOLE)  # As in "l'asso".
                elif meant := slip_for(
                    re.sub("k(?=[ei])", "ch", typed), _phrases_of((*OUTCOMES, Kind.IN_HAND))
                ):
                    sure = len(typed) > 4 and span[-1].kind is not Kind.MINUS  # Not "in meno".
                    yield Repair(at, last, meant, 0.3, _if_whole(sure))
                elif meant := slip_for(typed, [*cues.number_words(), *_phrases_of(_CARDS)]):
                    yield Repair(at, last, meant, 0.6)

    def _misheard(self, at: int) -> Iterator[Repair]:
        """Offer what dictation may have heard, and the zero that was typed as a letter."""
        token, homophones = self._tokens[at], cues.rewordings(cues.HOMOPHONES)
        for last in self._phrases(at, homophones):
            # Of two players who "won", the first is likelier to have.
            cost = 0.7 if token.kind is Kind.CLOSED and self._previous(at, OUTCOMES) < 0 else 0.6
            yield Repair(at, last, homophones[self._text(at, last)], cost, Trust.IF_WHOLE)
        if token.word in homophones and token.kind in (Kind.NUMBER, Kind.FILLER):
            yield Repair(at, at, str(token.value or BLANK), 0.7)
        if token.word == "🃏" and self._kind(at - 1) is Kind.CARD:
            yield Repair(at, at, BLANK, 0.3)
            yield Repair(at, at, "+ joker", 0.6)
        if token.word in ("a", "x") and self._kind(at + 1) in WHO:  # Italian for "to" and "for".
            yield Repair(at, at, BLANK, 0.2, Trust.IF_WHOLE)
        if token.kind is not Kind.NUMBER or at + 1 == len(self._tokens):
            return
        after = self._tokens[at + 1]
        if token.spoken and token.value in (2, 3, 4) and after.word.isdecimal() and is_card(after):
            yield Repair(at, at + 1, "+".join([after.word] * token.value), 0.5)  # "Tre 8".
        if after.word == "o" and after.start == token.end:
            yield Repair(at, at + 1, f"{token.value}0", 0.5)
        if token.value in range(20, 100, 10) and after.kind is Kind.NUMBER and 0 < after.value < 10:
            yield Repair(at, at + 1, str(token.value + after.value), 0.6)

    def _paraphrase(self, at: int) -> Iterator[Repair]:
        """Spell out "a pair of kings", and the "same" of "Bruno 20, same for Carla"."""
        paraphrases = cues.rewordings(cues.PARAPHRASES)
        for last in self._phrases(at, paraphrases):
            yield Repair(at, last, paraphrases[self._text(at, last)], 0.2, Trust.IF_WHOLE)
        if self._kind(earlier := self._previous(at, SCORES)) in (Kind.NUMBER, Kind.UNOPENED):
            pause = "," if self._previous(at, WHO) < earlier else ""
            for last in self._phrases(at, phrase_set(cues.DITTOS)):
                # Not "same as before", nor the "anche" and "come" that have other meanings.
                ends = self._kind(last + 1) in (*WHO, Kind.BREAK) or self._word(last + 1) == "for"
                plain = ends and self._word(last) in ("idem", "ditto", "same", "uguale", "stesso")
                whole = self._kind(self._previous(earlier, SIGNIFICANT)) not in SCORES
                text = f"{pause} {self._word(earlier)}"
                yield Repair(at, last, text, 0.5, _if_whole(plain and whole))

    def _respectively(self, at: int) -> Iterator[Repair]:
        """Pair the names and the numbers of "Anna and Bruno got 5 and 7"."""
        first = self._next(at + 2, SIGNIFICANT)
        kinds = [self._kind(index) for index in (at, at + 1, at + 2, first, first + 1, first + 2)]
        if kinds == [Kind.NAME, Kind.AND, Kind.NAME, Kind.NUMBER, Kind.AND, Kind.NUMBER]:
            paired = any(t.word in ("respectively", "rispettivamente") for t in self._tokens)
            pairs = (f"{self._word(at + n)} {self._word(first + n)}" for n in (0, 2))
            yield Repair(at, first + 2, ", ".join(pairs), 0.2, _if_whole(paired))

    def _second_thought(self, at: int) -> Iterator[Repair]:
        """Keep the last number of "25 no scusa 35", and the first of "35 non 25"."""
        if self._word(at) in ("non", "not") and self._kind(at + 1) in VALUES:
            yield Repair(at, self._end_of_value(at + 1), BLANK, 0.3)
        if self._kind(at) not in SCORES or self._kind(at - 1) in VALUES:
            return
        again = self._next(at, SCORES)
        while self._kind(again) in VALUES and not self._retracts(at, again):
            again = self._next(again, SCORES)
        retraction = self._retracts(at, again)
        if retraction and self._next(at, (Kind.NAME,)) > again:
            # Of several cards, only the last may be taken back. A bare "no" may deny either.
            single = self._next(self._end_of_value(at), SCORES) == again
            yield Repair(at, again - 1, "", 0.3, _if_whole(single and retraction != {"no"}))

    def _restatement(self, at: int) -> Iterator[Repair]:
        """Drop the first name of "Anna, no, Bruno", and the score of a player given another."""
        if self._kind(at) is not Kind.NAME:
            return
        following = self._next(at, SIGNIFICANT)
        if self._kind(following) is Kind.NAME and self._retracts(at, following):
            yield Repair(at, following - 1, "", 0.3)
        for again in range(at + 1, len(self._tokens)):
            if self._tokens[again].players == self._tokens[at].players and self._retracts(
                at, again
            ):
                end = self._next(at, (*WHO, Kind.BREAK))
                yield Repair(at, end - 1, ",", 0.1, _if_whole(self._is_restated(again)))
                return

    def _talk(self, at: int) -> Iterator[Repair]:
        """Pass over a word that is no part of the hand."""
        token = self._tokens[at]
        for last in self._phrases(at, phrase_set(cues.HARMLESS)):
            clipped = token.word in ("mano", "hand")  # It may be "in mano", short of a word.
            yield Repair(at, last, BLANK, 0.25, _if_whole(not clipped))
        for last in self._phrases(at, phrase_set(cues.RETRACTIONS)):
            restates = self._is_restated(self._next(last, SIGNIFICANT))
            yield Repair(at, last, BLANK, 0.7, _if_whole(restates))
        if token.kind in _WORDS and re.fullmatch(cues.NOISES, token.word):
            yield Repair(at, at, BLANK, 0.1, Trust.IF_WHOLE)
        elif token.kind in (*_WORDS, Kind.DOUBT, Kind.OR, Kind.CARDS, Kind.TIMES, Kind.MINUS):
            cost = 0.4 if at == 0 or self._kind(at - 1) in _WORDS else 0.9
            # Without its noun, the "a" of "a disaster" would be an ace.
            idle = is_idle(self._tokens, at) and "a" not in (self._word(at - 1), self._word(at + 1))
            yield Repair(at, at, BLANK, cost, _if_closed(idle), skipped=1)
        elif token.word in ("tranne", "except") and self._previous(at, (Kind.REST,)) >= 0:
            yield Repair(at, at, ",", 0.2, Trust.IF_WHOLE)
        elif token.kind is Kind.NOT and self._kind(at + 1) not in SCORES:
            yield Repair(at, at, BLANK, 1, skipped=1)
        elif token.kind in (*SIGNIFICANT, Kind.PLUS) and self._is_amid_talk(at):
            # A number that comes before a word, and not after a name, likely counts something else.
            stray = self._kind(at + 1) in _WORDS and self._kind(at - 1) not in WHO
            cost = 1.2 if not token.word[-1:].isdecimal() else 1.6 if stray else 2
            yield Repair(at, at, BLANK, cost, skipped=1)

    def _aside(self, at: int) -> Iterator[Repair]:
        """Pass over a whole clause of talk."""
        if self._kind(at - 1) is Kind.BREAK:
            clause = self._tokens[at : self._next(at, (Kind.BREAK,))]
            talk = sum(token.kind in UNREADABLE for token in clause)
            lost = sum(token.kind in SIGNIFICANT for token in clause)
            cost, last = 0.5 + 0.05 * talk, at + len(clause) - 1
            if talk and is_idle_clause(self._tokens, range(at, last + 1)):
                yield Repair(at, last, "", cost + lost, Trust.IF_CLOSED, skipped=1 + lost)
            elif talk and len(clause) > 1:
                yield Repair(at, last, "", cost + 0.5 + lost, skipped=talk + lost)

    def _is_amid_talk(self, at: int) -> bool:
        """Whether a name or a score is said twice, or stands beside a word that is unknown."""
        token = self._tokens[at]
        if token.kind is Kind.NAME and self._names.count(token.players[0]) > 1:
            return self._kind(at + 1) not in SCORES
        if token.kind is Kind.CLOSED and any(t.kind is token.kind for t in self._tokens[:at]):
            return True
        closed = self._kind(self._previous(at, SCORES)) is Kind.CLOSED
        used = any(self._word(near) in ("con", "col", "with") for near in (at - 2, at - 1))
        if token.kind is Kind.CARD and closed and used:  # As in "chiude col jolly".
            return True
        wordy = token.kind is not Kind.NAME and not token.word[-1:].isdecimal()
        reach = range(at - 2, at + 3) if wordy else (at - 1, at + 1)
        return any(self._kind(near) in UNREADABLE for near in reach)

    def _is_restated(self, at: int) -> bool:
        """Whether a player who was named before is now given a number, and nothing else."""
        kinds = [self._kind(index) for index in (at, at + 1, at + 2)]
        return kinds == [Kind.NAME, Kind.NUMBER, Kind.BREAK] and any(
            token.players == self._tokens[at].players for token in self._tokens[:at]
        )

    def _is_opening(self, at: int) -> bool:
        return self._kind(at) is Kind.UNKNOWN and self._word(at).startswith(cues.OPENING_STEMS)

    def _stands_by_score(self, first: int, last: int) -> bool:
        """Whether a score comes just before or after these tokens, as it does around a name."""
        solid = (*SIGNIFICANT, *_WORDS)
        before, after = self._previous(first, solid), self._next(last, solid)
        scored = any(self._kind(at) in SCORES and self._word(at) != "a" for at in (before, after))
        return scored or self._word(after) in phrase_set(cues.CLOSER_MARKS)

    def _retracts(self, first: int, last: int) -> set[str]:
        """The words of second thought between two tokens."""
        if last == len(self._tokens):
            return set()
        return {words for at, words in self._retractions if first < at < last}

    def _end_of_value(self, at: int) -> int:
        """The last token of the number that starts here: "twenty five" has two."""
        return next(compounds(self._tokens, at), (at + 1,))[0] - 1

    def _phrases(self, at: int, known: Collection[str]) -> list[int]:
        """Where each of these phrases that starts here ends."""
        ends = range(at, min(at + _LONGEST, len(self._tokens)))
        return [last for last in ends if self._text(at, last) in known]

    def _text(self, first: int, last: int) -> str:
        return " ".join(token.word for token in self._tokens[first : last + 1]).replace("'", "")

    def _kind(self, at: int) -> Kind:
        return self._tokens[at].kind if 0 <= at < len(self._tokens) else Kind.BREAK

    def _word(self, at: int) -> str:
        return self._tokens[at].word if 0 <= at < len(self._tokens) else ""

    def _next(self, at: int, kinds: Collection[Kind]) -> int:
        later = range(at + 1, len(self._tokens))
        return next((index for index in later if self._kind(index) in kinds), len(self._tokens))

    def _previous(self, at: int, kinds: Collection[Kind]) -> int:
        return next((index for index in reversed(range(at)) if self._kind(index) in kinds), -1)


def hand_label(tokens: Sequence[Token], at: int) -> tuple[int, int | None] | None:
    """Find "third hand", "next round" or "mano 3" here: its last token, and any number."""
    first, second, third = [*(token.word for token in tokens[at : at + 3]), "", ""][:3]
    hands = phrase_set(cues.HAND_WORDS)
    if second in hands and (first in cues.ORDINALS or first in phrase_set(cues.NEXT_WORDS)):
        return at + 1, cues.ORDINALS.get(first)
    if first.isdecimal() and second in ("st", "nd", "rd", "th", "°", "a", "º") and third in hands:
        return at + 2, tokens[at].value
    if first.removeprefix("la ").removeprefix("the ") in hands:
        last = at + (2 if second in ("numero", "number", "n", "#") else 1)
        if last < len(tokens) and tokens[last].kind is Kind.NUMBER:
            return last, tokens[last].value
    return None


def _if_whole(trusted: bool) -> Trust:
    return Trust.IF_WHOLE if trusted else Trust.NEVER


def _if_closed(trusted: bool) -> Trust:
    return Trust.IF_CLOSED if trusted else Trust.NEVER


def _is_familiar(token: Token) -> bool:
    """Whether a word that the grammar lacks is still too ordinary to be a nickname."""
    lists = (cues.HARMLESS, cues.RETRACTIONS, cues.CLOSER_MARKS, cues.DITTOS, cues.ONE_GO)
    return any(token.word in phrase_set(phrases) for phrases in lists)


@lru_cache(maxsize=256)
def _spellings(name: str) -> list[str]:
    return [spelling for part in (name, *name.split()) if (spelling := alphanumeric(part))] or [""]


def _is_part_of(word: str, name: str) -> bool:
    """Whether the word is one word of the name, as Pino is of Zio Pino."""
    return len(word) > 2 and word in _spellings(name)


def _stands_for(word: str, name: str) -> bool:
    """Whether the word is the name's initials, the start of one of its words, or its sound."""
    spellings = _spellings(name)
    initials = "".join(part[0] for part in spellings[1:])
    if word in (initials, initials[:1]):
        return True
    return len(word) > 2 and any(s.startswith(word) or sound(s) == sound(word) for s in spellings)


@cache
def _phrases_of(kinds: tuple[Kind, ...]) -> list[str]:
    return [phrase for phrase, (kind, _, _) in meanings().items() if kind in kinds]
