"""Puts a player to each thing said: a name, a seat, the sender or everyone else."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.parsing.by_name import Reading
from bot.parsing.by_seat import Row, row_choice
from bot.parsing.scores import Said
from bot.parsing.tokens import Token, rewritten
from bot.parsing.unclear import Choice, Unclear, quoted
from bot.parsing.vocabulary import Kind
from core.errors import TwoClosers

Entries = tuple[tuple[str | None, Said], ...]  # None is a sender who has no seat.


@dataclass(frozen=True, slots=True)
class Seating:
    seats: Sequence[str]
    me: str | None

    def seated(self, row: Row) -> Reading:
        if len(row) != len(self.seats):
            return ((Token(Kind.ME, 0, 0), row[0]),)
        names = (Token(Kind.NAME, 0, 0, players=(seat,)) for seat in self.seats)
        return tuple(zip(names, row, strict=True))

    def entries(self, text: str, reading: Reading) -> Entries:
        entries = [(self._player(text, t), said) for t, said in reading if t.kind is not Kind.REST]
        named = {player for player, _ in entries}
        rest = [said for token, said in reading if token.kind is Kind.REST]
        # Without the closer, "the others" could take in someone whose score is already given.
        if rest and not any(s.score.count is not None and s.score.count < 1 for _, s in entries):
            raise Unclear("read-which-others")
        return (*entries, *((p, said) for said in rest for p in self.seats if p not in named))

    def _player(self, text: str, token: Token) -> str | None:
        if token.kind is Kind.ME:
            return self.me
        if len(token.players) > 1:
            choices = [(name, rewritten(text, token, token, name)) for name in token.players]
            word = quoted(text[token.start : token.end])
            raise Unclear("read-which-player", choices, word=word, players=token.players)
        return token.players[0]


def merged(entries: Entries, doubled: bool | None, seating: Seating) -> dict[str, Said]:
    """One score for each player, and one closer at most."""
    said: dict[str, Said] = {}
    for player, part in entries:
        if player is None:
            choices = [(f"{p} {part.label}", _text(((p, part),), doubled)) for p in seating.seats]
            raise Unclear("read-who-are-you", choices if len(entries) == 1 else [])
        if player in said and said[player].score != part.score:
            rest = tuple(entry for entry in entries if entry[0] != player)
            choices = [
                (f"{player} {kept.label}", _text((*rest, (player, kept)), doubled))
                for kept in (said[player], part)
            ]
            raise Unclear("read-twice", choices, player=player)
        said[player] = max(said.get(player, part), part, key=lambda s: (s.in_hand, s.closed))
    closers = [player for player, part in said.items() if part.closed]
    if len(closers) > 1:
        raise TwoClosers(*closers[:2])
    return said


def choice(entries: Entries, doubled: bool | None, seating: Seating) -> Choice:
    """A button for one of several readings."""
    label = " · ".join(f"{player or ''} {said.label}".strip() for player, said in entries)
    if [player for player, _ in entries] == list(seating.seats):
        label = row_choice(tuple(said for _, said in entries))[0]
    return label, _text(entries, doubled)


def _text(entries: Entries, doubled: bool | None) -> str:
    parts = [f"{player or 'me'}: {said}" for player, said in entries]
    return "; ".join(parts if doubled is None else [*parts, f"x{1 + doubled}"])
