"""Keeps what was played in a game that was undone or given up, and brings it back."""

from collections.abc import Sequence

from msgspec.structs import replace

from core.errors import NothingChanged
from core.game import journal
from core.game.hand import Hand
from core.game.journal import Step
from core.game.replay import replay
from core.game.state import Game


def as_kept(steps: Sequence[Step]) -> Game | None:
    """The game as the history has it. Once it has had a hand, undoing its start abandons it."""
    if (game := replay(steps)) or not journal.ever_scored(steps):
        return game
    return replay([steps[0], replace(steps[-1], entries=(journal.Cancelled(),))])


def can_be_restored(game: Game, steps: Sequence[Step]) -> bool:
    return game.cancelled or _is_emptied(game, steps)


def restoration(game: Game, steps: Sequence[Step]) -> tuple[journal.Entry, Game]:
    """The entry that restores an abandoned game, and the game after it."""
    if not can_be_restored(game, steps):
        raise NothingChanged
    entry = journal.Rewound(_fullest(steps)) if _is_emptied(game, steps) else journal.Restored()
    restored = replay([*steps, replace(steps[-1], id=steps[-1].id + 1, entries=(entry,))])
    assert restored is not None
    return entry, restored


def undone_hands(game: Game, steps: Sequence[Step]) -> dict[int, tuple[int, Hand]]:
    """By step id, each hand that was undone and is not back, with the number that it would have."""
    in_force = {step.id for step in journal.in_force(steps)}
    undone = {s.id: hand for s in steps if s.id not in in_force and (hand := _hand_of(s))}
    hand_steps, played_at = journal.hand_steps(steps), []
    for scored in game.hands:
        step = hand_steps[scored.index]
        # A hand that was put back, or entered again, stands for the undone one.
        earlier = (key for key, hand in undone.items() if key < step.id and hand == _hand_of(step))
        played_at.append(next(earlier, step.id))
        undone.pop(played_at[-1], None)
    return {key: (1 + sum(at < key for at in played_at), hand) for key, hand in undone.items()}


def _is_emptied(game: Game, steps: Sequence[Step]) -> bool:
    """Whether the game is over with none of the hands that it once had."""
    return game.over and not (game.hands or game.totals_only) and journal.ever_scored(steps)


def _fullest(steps: Sequence[Step]) -> int:
    """The id of the last step, other than an undo, after which the game had its most hands."""
    added: dict[int, int] = {}  # How many hands each step added.
    counts: dict[int, int] = {}
    count = 0
    for step in steps:
        match step.entries[0]:
            case journal.Undone(target):
                count -= added[target]
                continue
            case journal.Redone(target):
                added[step.id] = added[target]
            case journal.Rewound(target):
                added[step.id] = counts.get(target, 0) - count
            case journal.Corrected(hand=None):
                added[step.id] = -1
            case _:
                added[step.id] = journal.ever_scored([step])
        counts[step.id] = count = count + added[step.id]
    return max(counts, key=lambda step: (counts[step], step))


def _hand_of(step: Step) -> Hand | None:
    first = step.entries[0]
    return first.hand if isinstance(first, journal.Played | journal.Inserted) else None
