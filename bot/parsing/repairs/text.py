"""A text's tokens, with the ways of looking around in them that the repairs share."""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import accumulate, pairwise

from bot.parsing import cues
from bot.parsing.scores import compounds
from bot.parsing.setting import Setting
from bot.parsing.similarity import slip_for
from bot.parsing.tokens import Token
from bot.parsing.vocabulary import SCORES, SIGNIFICANT, WHO, Kind, phrase_set
from core.game.pairs import seats_by_player

# The grammar refuses any text with one of these, so each needs a repair.
UNREADABLE = (Kind.UNKNOWN, Kind.TALK, Kind.NOT, Kind.DOUBT, Kind.BAD_NUMBER)
WORDS = (Kind.UNKNOWN, Kind.TALK)
CARDS = (Kind.CARD, Kind.CARDS)
_LONGEST = 5  # The most tokens that are compared with one phrase.


class Text:
    """Places are indexes of tokens. Beyond either end of the text stands a break."""

    def __init__(self, tokens: Sequence[Token], setting: Setting) -> None:
        self.tokens = tokens
        self.setting = setting
        self.end = len(tokens)
        named = {t.partner or t.players[0] for t in tokens if len(t.players) == 1}
        seats = seats_by_player(setting.seats)
        self.unnamed = [p for p, seat in seats.items() if named.isdisjoint((p, seat))]
        self.speaks = any(token.kind is Kind.ME or token.first_person for token in tokens)
        self.says_in_hand = (Kind.CLOSED, Kind.IN_HAND) in pairwise(t.kind for t in tokens)

    # These three wait until they are asked for, because a very long text is never searched.
    @cached_property
    def closing(self) -> set[int]:
        """The tokens that say that someone closed, in the grammar's words or in others."""
        found = {at for at, token in enumerate(self.tokens) if _is_close(token)}
        for at in range(self.end):
            for last in [*self.phrases(at, cues.CLOSING), *self.emptying(at)]:
                found.update(range(at, last + 1))
        return found

    @cached_property
    def _phrases(self) -> list[list[str]]:
        """For each place, the phrases of one token, of two and so on that start there."""
        words = [token.word.replace("'", "") for token in self.tokens]
        return [
            list(accumulate(words[at : at + _LONGEST], "{} {}".format)) for at in range(self.end)
        ]

    @cached_property
    def _retractions(self) -> list[tuple[int, str]]:
        return [
            (at, self.words(at, last))
            for at in range(self.end)
            for last in self.phrases(at, cues.RETRACTIONS)
        ]

    def kind(self, at: int) -> Kind:
        return self.tokens[at].kind if 0 <= at < self.end else Kind.BREAK

    def word(self, at: int) -> str:
        return self.tokens[at].word if 0 <= at < self.end else ""

    def words(self, first: int, last: int) -> str:
        """These tokens as a phrase is written in `cues`."""
        return " ".join(token.word for token in self.tokens[first : last + 1]).replace("'", "")

    def phrases(self, at: int, known: str | Collection[str]) -> list[int]:
        """Where each of these phrases that starts here ends."""
        listed = phrase_set(known) if isinstance(known, str) else known
        here = self._phrases[at] if 0 <= at < self.end else ()
        return [at + n for n, phrase in enumerate(here) if phrase in listed]

    def emptying(self, at: int) -> list[int]:
        """Where "finito le carte" or "plays her last card" ends, if such words start here."""
        empties = cues.starts_with(self.word(at), cues.EMPTYING_STEMS)
        if not (empties or cues.starts_with(self.word(at), cues.PLAYING_STEMS)):
            return []
        last = at + 1
        while self.phrases(last, cues.DETERMINERS):
            last += 1
        if self.has_phrase(range(at, last), "last, final, lultima, ultima"):
            return self.phrases(last, "card, carta")
        return self.phrases(last, "cards, carte, hand") if empties else []

    def has(self, span: range, *kinds: Kind) -> bool:
        return any(self.kind(at) in kinds for at in span)

    def has_phrase(self, span: range, known: str) -> bool:
        return any(self.phrases(at, known) for at in span)

    def has_stem(self, span: range, stems: str) -> bool:
        return any(cues.starts_with(self.word(at), stems) for at in span)

    def next(self, at: int, kinds: Collection[Kind]) -> int:
        return next((i for i in range(at + 1, self.end) if self.kind(i) in kinds), self.end)

    def previous(self, at: int, kinds: Collection[Kind]) -> int:
        return next((i for i in reversed(range(at)) if self.kind(i) in kinds), -1)

    def clause(self, at: int) -> range:
        """From here to the next punctuation."""
        return range(at, self.next(at - 1, (Kind.BREAK,)))

    def until_next_player(self, at: int) -> range:
        """From here to the next punctuation or player."""
        return range(at, self.next(at - 1, (*WHO, Kind.BREAK)))

    def until_next_score(self, at: int) -> range:
        """From here to the next punctuation, or to the next player who is given a score."""
        clause = self.clause(at)
        scored = (i for i in clause if self.kind(i) in WHO and self.is_scored(i))
        return range(at, next(scored, clause.stop))

    def is_scored(self, name: int) -> bool:
        """Whether a score follows this name."""
        return self.kind(self.next(name, (*SIGNIFICANT, Kind.BREAK))) in SCORES

    def owner(self, at: int) -> str | None:
        """The player who was last named before this place."""
        return self.player(self.previous(at, WHO))

    def player(self, at: int) -> str | None:
        if self.kind(at) is Kind.ME:
            return self.setting.me
        return self.tokens[at].players[0] if self.kind(at) is Kind.NAME else None

    def number(self, at: int) -> tuple[int, int]:
        """The last token and the value of the number that starts here: "twenty five" has two."""
        end, token = next(compounds(self.tokens, at), (at + 1, self.tokens[at]))
        return end - 1, token.value

    def numbers(self, span: range) -> list[int]:
        values, done = [], -1
        for at in span:
            if at > done and self.kind(at) is Kind.NUMBER:
                done, value = self.number(at)
                values.append(value)
        return values

    def retractions(self, first: int, last: int) -> set[str]:
        """The words of second thought between two tokens."""
        between = {words for at, words in self._retractions if first < at < last}
        return between if last < self.end else set()


def _is_close(token: Token) -> bool:
    misspelt = token.kind is Kind.UNKNOWN and slip_for(token.word, ("closed", "chiuso", "chiude"))
    return token.kind is Kind.CLOSED or bool(misspelt)
