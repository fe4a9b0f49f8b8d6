"""All the changes that a link can ask for, and the feature's action that each becomes."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from bot.adapters import LOCAL_TABLE
from bot.engine import Action, Context, PlayerId, Question, Router, codec, people
from bot.engine.messages import File
from bot.features import admin, pot
from bot.features.games import actions as games
from bot.features.players import actions as players
from bot.features.scoring import actions as scoring
from bot.features.scoring import past_games
from bot.features.tournaments import actions as tournaments
from bot.features.tournaments.command import parse_tournament
from bot.features.transfer import actions as transfer
from bot.i18n import LANGUAGES, Refused
from bot.parsing import Typed
from bot.parsing.options import only_options
from bot.storage.screen_links import Role
from core import Game, Hand, Score
from core.game.cards import KING, Card

Name = Annotated[str, Meta(max_length=200)]
Text = Annotated[str, Meta(max_length=2000)]
Whole = Annotated[int, Meta(ge=0, le=2**53)]  # A larger one would overflow in SQLite.


class _Change(Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True): ...


class Count(Struct, forbid_unknown_fields=True):
    """One player's part in a hand. No count at all is sitting out."""

    player: PlayerId
    count: Annotated[int, Meta(ge=0, le=10**6)] | None = None
    unopened: bool = False
    cards: Sequence[Annotated[int, Meta(ge=0, le=KING)]] = ()  # The ranks of those tapped.


class Record(_Change):
    """The next hand, or with an `index` a correction to a past one."""

    counts: Sequence[Count]
    closer: PlayerId | None = None
    in_hand: bool = False
    index: int | None = None  # Unlike a hand's number, it survives the deletion of another hand.
    nobody_closed: bool = False
    anyway: bool = False  # The person was told that it is already recorded.
    game: Whole | None = None  # By default the table's. Only a link to manage may name another.


class Delete(_Change):
    index: int
    game: Whole | None = None


class Start(_Change):
    names: Sequence[Name]
    rules: Name = ""  # As they are typed after /new.


class Language(_Change):
    code: Annotated[str, Meta(pattern=rf"^({'|'.join(LANGUAGES)})\Z")]


class Choose(_Change):
    """The answer to a question that the engine asked about an earlier change."""

    data: Annotated[str, Meta(min_length=1, max_length=100)]


class Act(_Change):
    """An action of a kind listed below, as `codec` encodes it. A question's answer is in `text`."""

    action: Annotated[list[Whole | bool | str | list[Whole] | None], Meta(min_length=1)]
    text: Text = ""
    file: File | None = None


class Organise(_Change):
    text: Text  # As it is typed after /tournament.


Direct = Record | Delete | Start | Language | Act | Organise

_SCORING: list[type[Action | Question]] = [
    *(players.AnswerOffer, players.Leave, players.ChooseDealer, scoring.Undo, scoring.Redo),
    *(players.GuestName, games.EndGame, games.EndWithRound, games.CancelGame, games.Rematch),
]
_MANAGING: list[type[Action | Question]] = [
    *(players.NewName, players.AskIfSame, players.Retire, pot.MarkPaid, pot.ShowPayments),
    *(games.VoidGame, games.RestoreGame, transfer.Export, transfer.Import, transfer.SendTemplate),
    *(tournaments.OrganiserAnswer, tournaments.StrikeOff, tournaments.CloseSignUp),
    *(tournaments.DrawRound, tournaments.Organise, tournaments.MarkPaid, tournaments.EndTournament),
]


class Submission(Struct, forbid_unknown_fields=True):
    """What the page posts."""

    id: Annotated[str, Meta(pattern="^[0-9a-f]{16,32}$")]  # The same each time that it is resent.
    change: Direct | Choose
    seen: Whole | None = None  # The last step that the page showed.


async def action_for(router: Router, context: Context, role: Role, change: Direct) -> Action | None:
    match change:
        case Record(game=int()) | Delete(game=int()) | Organise() if role != "manage":
            raise Refused("screen-denied", reason="")
        case Record():
            return _record(context, await past_games.game(context, change.game), change)
        case Delete():
            game = await past_games.game(context, change.game)
            return scoring.DeleteHand(_number(game, change.index), change.game)
        case Start():
            newcomers = tuple([await people.parse_newcomer(context, n) for n in change.names])
            return games.StartGame(newcomers, only_options(change.rules))
        case Language():
            if context.group_key != LOCAL_TABLE:  # It is the whole group's, so a chat sets it.
                raise Refused("screen-language")
            return admin.SetLanguage(change.code)
        case Organise():
            return await parse_tournament(context, change.text)
        case Act():
            kinds = {k.wire: k for k in (_SCORING + _MANAGING if role == "manage" else _SCORING)}
            asked: Action | Question | None = codec.decode(change.action, kinds)
            while isinstance(asked, Question):
                asked = await router.answer_parsers[type(asked)](context, asked, [change.text])
            return asked


def _record(context: Context, game: Game, change: Record) -> Action:
    def name(player: PlayerId) -> str:
        if player not in map(context.id_of, game.seats):
            raise Refused("screen-gone")
        return context.roster.name(player)

    scores = {
        name(given.player): Score(given.count, given.unopened, cards=tuple(map(Card, given.cards)))
        for given in change.counts
    }
    closer = None if change.closer is None else name(change.closer)
    hand = Hand(scores, closer, change.in_hand)
    typed = Typed(
        hand, change.in_hand, {}, anyway=change.anyway, nobody_closed=change.nobody_closed
    )
    if change.index is not None:
        return scoring.CorrectHand(_number(game, change.index), typed, change.game)
    if change.game:  # A new hand goes only to the game at the table.
        raise Refused("screen-gone")
    return scoring.EnterScores(typed)


def _number(game: Game, index: int) -> int:
    for hand in game.hands:
        if hand.index == index:
            return hand.number
    raise Refused("screen-gone")
