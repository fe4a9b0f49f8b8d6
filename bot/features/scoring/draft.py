"""The half-entered hand, which typing and the keypad fill in together."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta

from bot.engine import Context, Drop, Save, State, codec
from bot.engine.messages import Source
from bot.features.scoring.actions import Page
from bot.storage import message_links
from core import Game, Hand, moves
from core.game.cards import Card
from core.game.journal import hand_steps
from core.game.pairs import members, seats_by_player
from core.game.state import ScoredHand
from core.records.codec import Json, decode_hand, encode_hand

_NEXT_HAND = timedelta(minutes=3)  # Less than it takes to deal and play one.


@dataclass(frozen=True)
class Said:
    """What one message said, so that editing it can take that back."""

    digest: str
    hand: Json


class Draft(State, key="draft"):
    game: int | None
    hand: Json  # Players go by id.
    messages: dict[str, Said]  # Those that it was typed in, by their ids.
    at: int  # When it last changed, in seconds since 1970.
    after_step: int | None = None  # The table's last step at that time.
    nobody_closed: bool = False  # The players have said so.
    cards: dict[int, tuple[Card, ...]] = field(default_factory=dict)  # Those named, by player.
    authors: dict[int, str] = field(default_factory=dict)  # Who gave each player's score.


@dataclass(frozen=True)
class Tap:
    """A tap whose toast said whose count is next, while the message went on asking for another."""

    account: str
    serial: int  # Of the keys that were on the screen.
    key: str  # Encoded.
    at: float  # In seconds since 1970.
    refused: bool = False


class KeypadState(State, key="pad"):
    game: int | None
    fixing: int | None  # The index of a past hand, or None for the next.
    opened: int  # Its first serial. Lower ones are those of earlier keypads.
    serial: int  # New for each question that it asks, so that a late tap is known.
    page: Page = Page.CLOSER
    player: int | None = None  # Whose count is asked for.
    unopened: bool = False  # That count is of a player who never opened.
    tallies: dict[str, list[str]] = field(default_factory=dict)  # The terms so far, by account.
    nobody_closed: bool = False
    keys: bool = False  # Keys were chosen over the platform's forms.
    answered: tuple[int, ...] = ()  # The players whose counts it has taken, in that order.
    told: Tap | None = None  # Whoever made it may answer this question with those older keys.


DISCARD = (Drop(Draft), Drop(KeypadState))


def load(context: Context) -> Hand:
    """The draft as it counts now: someone who has left or is out has no score in it."""
    draft, table = context.state.get(Draft), context.table
    if not draft or draft.game != table.game_id or not table.running:
        return Hand()
    hand = decode_hand(draft.hand, context.roster.name)
    scores = {
        player: replace(hand.scores[player], cards=draft.cards.get(context.id_of(player), ()))
        for player in context.game.playing
        if player in hand.scores
    }
    return Hand(scores, hand.named_closer if hand.named_closer in scores else None, hand.in_hand)


def nobody_closed(context: Context) -> bool:
    """Whether the players have said that nobody closed the hand being entered."""
    draft = context.state.get(Draft)
    return bool(draft and draft.nobody_closed and draft.game == context.table.game_id)


def messages(context: Context) -> dict[str, Said]:
    """The messages that the draft was typed in."""
    draft = context.state.get(Draft)
    return draft.messages if draft and load(context).scores else {}


def said(context: Context, source: Source | None, part: Hand) -> dict[str, Said]:
    """What this message said, if it is one that can be edited."""
    if source is None:
        return {}
    return {source.message: Said(source.digest, encode_hand(part, context.roster.id))}


def just_played(context: Context) -> ScoredHand | None:
    """The last hand, if no other can have been played since, and no draft is begun."""
    table = context.table
    if not table.game.hands or load(context).scores:
        return None
    last = table.game.hands[-1]
    return last if table.now - hand_steps(table.steps)[last.index].at <= _NEXT_HAND else None


def missing(game: Game, hand: Hand) -> list[str]:
    """Who has yet to give a score."""
    return [
        player
        for player in game.playing
        if player not in hand.scores or hand.scores[player].needs_count(game.rules)
    ]


def with_owed_counts(game: Game, half: Hand, part: Hand) -> Hand:
    """A number for someone who is down as unopened is the count that was asked for."""
    owed = {
        player: replace(score, unopened=True)
        for player, score in part.scores.items()
        if score.count and half.scores.get(player, score).needs_count(game.rules)
    }
    return replace(part, scores={**part.scores, **owed})


def save(context: Context, hand: Hand, typed_in: Mapping[str, Said], no_closer: bool) -> Save:
    table, stored = context.table, encode_hand(hand, context.roster.id)
    now = int(table.now.timestamp())
    before, earlier = load(context).scores, authors(context)
    saved = Draft(table.game_id, stored, dict(typed_in), now, table.last_step, no_closer)
    for player, score in hand.scores.items():
        author = earlier.get(player, "") if before.get(player) == score else table.author.name
        saved.authors[context.id_of(player)] = author
        saved.cards[context.id_of(player)] = score.cards
    return Save(saved)


def authors(context: Context) -> dict[str, str]:
    """The name of whoever gave each player's score."""
    stored = context.state.get(Draft)
    given = stored.authors if stored else {}
    return {player: given.get(context.id_of(player), "") for player in load(context).scores}


async def is_latest(context: Context) -> bool:
    """Whether a draft changed after the last step in force, and so is what Undo takes back."""
    stored = context.state.get(Draft)
    if stored is None or load(context) == Hand():
        return False
    if stored.after_step is None:
        return True
    return (await context.table.next_undo(of_game=True)).entry.step <= stored.after_step


def follow_swap(context: Context, one: int, other: int) -> list[Save]:
    """Move a score in the draft to whichever of these two players now has the seat."""
    stored, roster = context.state.get(Draft), context.roster
    if stored is None or not context.table.running:
        return []
    swapped, seat_of = {roster.name(one), roster.name(other)}, seats_by_player(context.game.seats)
    taken = next((seat_of[name] for name in sorted(swapped) if name in seat_of), None)

    def seat(player: int) -> str:
        name = roster.name(player)
        return taken if taken and swapped.intersection(members(name)) else name

    hand = encode_hand(decode_hand(stored.hand, seat), roster.id)
    cards = {roster.id(seat(player)): named for player, named in stored.cards.items()}
    authors = {roster.id(seat(player)): name for player, name in stored.authors.items()}
    return [Save(replace(stored, hand=hand, cards=cards, authors=authors))]


async def record(context: Context, hand: Hand, typed_in: Mapping[str, Said]) -> None:
    await context.table.play(moves.record(context.game, hand))
    await link(context, context.table.last_step, typed_in)


async def link(context: Context, step: int, typed_in: Mapping[str, Said]) -> None:
    """Tie the messages to the hand that this step recorded, so that an edit corrects it."""
    await message_links.link_hand(context.table, step, codec.to_json(typed_in))
