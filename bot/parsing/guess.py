"""A reading that is not certain. It can be shown, and nothing that stores a hand accepts one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.parsing.scores import Scores, as_hand, as_label, as_text
from bot.parsing.unclear import Unclear
from core.game.hand import Score
from core.game.rules import Rules


@dataclass(frozen=True, slots=True)
class Guess:
    """What a text may mean. Once someone agrees, the grammar reads `str(guess)`."""

    parts: Scores
    in_hand: bool | None = None
    nobody_closed: bool = False
    anyway: bool = False
    skipped: tuple[str, ...] = ()  # The words that it makes nothing of, as they were typed.
    nicknames: Mapping[str, str] = field(default_factory=dict)  # Unknown names, and whose they are.

    @property
    def scores(self) -> Mapping[str, Score]:
        return as_hand(self.parts, self.in_hand).scores

    @property
    def closer(self) -> str | None:
        return as_hand(self.parts, self.in_hand).closer

    @property
    def label(self) -> str:
        return as_label(self.parts, self.in_hand)

    def points(self, rules: Rules) -> Mapping[str, int]:
        return as_hand(self.parts, self.in_hand).points(rules)

    def __str__(self) -> str:
        return as_text(self.parts, self.in_hand, nobody=self.nobody_closed, anyway=self.anyway)


class Proposal(Unclear):
    """A text with likely readings, the likeliest first. None may be stored without a tap."""

    def __init__(self, guesses: Sequence[Guess]) -> None:
        self.guesses = guesses
        choices = zip(_labels(guesses), map(str, guesses), strict=True)
        super().__init__("read-proposal", choices, reading=guesses[0].label)


def _labels(guesses: Sequence[Guess]) -> list[str]:
    """A label for each guess that holds only what sets it apart, since phones cut labels short."""
    if len(guesses) == 1:
        return [", ".join(guesses[0].nicknames.values()) or "✓"]
    names = [", ".join(guess.nicknames.values()) for guess in guesses]
    if all(names) and len(set(names)) == len(guesses):
        return names
    facts = [
        ["×2" if guess.in_hand else "×1", *(f"{p} {part.label}" for p, part in guess.parts.items())]
        for guess in guesses
    ]
    shared = set(facts[0]).intersection(*facts)
    return [" · ".join(fact for fact in each if fact not in shared) or "✓" for each in facts]
