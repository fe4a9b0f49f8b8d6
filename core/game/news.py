"""What a step changed, in the same terms for a hand, an undo or a correction."""

from collections.abc import Sequence

from msgspec import Struct

from core.game import journal
from core.game.journal import Step
from core.game.replay import replay
from core.game.state import Game


class News(Struct, frozen=True):
    """A game before and after one step."""

    steps: Sequence[Step]  # The game's journal, ending with the step that made the news.
    before: Game | None  # None before the game's start, or while that is undone.
    after: Game | None
    game_id: int | None = None  # Known for a step that has just been taken in a game.

    @classmethod
    def of(cls, steps: Sequence[Step]) -> "News":
        """The news of the last of these steps."""
        return cls(steps, replay(steps[:-1]), replay(steps))

    @property
    def step(self) -> Step:
        """The step that made the news."""
        return self.steps[-1]

    @property
    def subject(self) -> Step:
        """The step that was undone or redone; otherwise the step itself."""
        first = self.step.entries[0]
        if isinstance(first, journal.Undone | journal.Redone):
            return next(step for step in self.steps if step.id == first.step)
        return self.step

    @property
    def change(self) -> journal.Change | None:
        """The change to the group that the step made, undid or redid, if any."""
        return self.subject.change

    @property
    def went_out(self) -> list[str]:
        """Those who reached the limit. Players who left are not included."""
        if not (self.before and self.after):
            return []
        return [p for p in self.after.out if p in self.before.playing and p not in self.after.left]

    @property
    def came_back(self) -> list[str]:
        """Those who were out and are now in."""
        if not (self.before and self.after):
            return []
        return [player for player in self.after.playing if player in self.before.out]

    @property
    def moved(self) -> dict[str, tuple[int, int]]:
        """Totals that changed, old and new."""
        if not (self.before and self.after):
            return {}
        old, new = self.before.totals, self.after.totals
        return {p: (old[p], new[p]) for p in self.after.seats if old.get(p, new[p]) != new[p]}

    @property
    def won(self) -> tuple[str, ...]:
        """The winners, if they are not the same as before."""
        winners = self.after.winners if self.after else ()
        return () if self.before and self.before.winners == winners else winners

    @property
    def lost_win(self) -> list[str]:
        """Those who were winners and no longer are."""
        winners = self.after.winners if self.after else ()
        return [p for p in self.before.winners if p not in winners] if self.before else []


def worth_telling(told: Sequence[News]) -> list[News]:
    """Leave out the end of a game that a new one replaced before its first hand."""
    starts = {news.step.id for news in told if isinstance(news.subject.entries[0], journal.Started)}
    return [
        news
        for news in told
        if not (news.step.id in starts and news.before and news.after and not news.after.hands)
    ]
