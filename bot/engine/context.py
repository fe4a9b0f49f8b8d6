"""All that a parser or a handler is given."""

from collections.abc import Mapping, Sequence
from datetime import tzinfo

from msgspec import Struct

from bot.engine.actions import Action, CommandLine, PlayerId
from bot.engine.buttons import Button, Lasts
from bot.engine.commands import Command
from bot.engine.messages import Person, Platform, Source, Upload
from bot.engine.state import Aside, ChatState, TournamentGames
from bot.i18n import Translator
from core import Game, Rules
from core.club.chat_tables import TableSummary, free_keys, number_of
from core.game.pairs import seats_by_player
from core.store.roster import Roster
from core.table import Table

_RETRY_SECONDS = (2, 300)  # Sooner than this, nobody has waited for an answer.


class Context(Struct, frozen=True, kw_only=True):
    """What a handler may read: the table, the sender and the translator. It returns its effects."""

    table: Table
    state: ChatState
    secret: str  # The table's, with which its buttons are signed.
    say: Translator
    zone: tzinfo | None
    platform: Platform
    group_key: str
    chat_key: str  # Of the input's chat, and so of that chat's first table.
    tables: Sequence[TableSummary]  # Those of this table's chat, if it has had several.
    locked: bool
    private: bool
    commands: Sequence[Command]
    announced: int  # The last step whose news reached the chat.
    announced_at: float  # When it did, in seconds since 1970.
    serial: int  # A fresh id for anything that this input adds to the table's state.
    sender: Person
    mentions: Mapping[str, Person]
    source: Source | None
    upload: Upload | None
    replied_to: str  # The id of the bot's message that the input replies to, if any.
    names_table: bool  # The input gave the table's number, as in `table=2`.

    @property
    def is_reply(self) -> bool:
        return bool(self.replied_to)

    @property
    def game(self) -> Game:
        """The table's latest game. Raises `NoGame` if there is none."""
        return self.table.game

    @property
    def roster(self) -> Roster:
        return self.table.group.roster

    @property
    def me(self) -> str | None:
        """The player that the sender is linked to."""
        return self.roster.player_of(self.sender.accounts)

    @property
    def seat(self) -> str | None:
        """The sender's seat in the latest game: their own, or their pair's."""
        game, me = self.table.latest, self.me
        return seats_by_player(game.seats).get(me) if game and me else None

    @property
    def is_tournament_game(self) -> bool:
        """Whether the table's latest game belongs to a tournament."""
        known = self.state.get(TournamentGames) or TournamentGames({})
        return any(self.table.game_id in ids for ids in known.games.values())

    @property
    def first_table_id(self) -> int:
        """The id of the table from which this table's chat runs its tournaments."""
        return next((table.id for table in self.tables if table.number == 1), self.table.id)

    @property
    def aside(self) -> frozenset[int]:
        return (self.state.get(Aside) or Aside()).games

    @property
    def table_number(self) -> int | None:
        """The table's number, while another of its chat's is in use too."""
        table, aside = self.table, self.aside
        others = {t.game_id for t in self.tables if t.id != table.id and t.is_in_use(table.now)}
        return number_of(table.key) if others - aside and table.game_id not in aside else None

    async def free_table(self) -> str:
        """The key of another table of the chat. One where a game has just ended is not free."""
        table = self.table
        taken = [
            other
            for other in await table.group.tables(self.chat_key)
            if other.running or other.id == table.id or other.has_just_ended(table.now)
        ]
        return next(free_keys(self.chat_key, taken))

    def id_of(self, player: str) -> PlayerId:
        return PlayerId(self.roster.id(player))

    async def rules(self) -> Rules:
        """The running game's rules, or else those of the next."""
        return self.game.rules if self.table.running else await self.table.group.rules()

    def may_be_retry(self, step: int, sent_at: float) -> bool:
        """Whether this input follows that step closely, and was sent before its answer came."""
        now = self.table.now.timestamp()
        unanswered = self.announced < step or int(self.announced_at) > now
        return unanswered and _RETRY_SECONDS[0] <= now - sent_at <= _RETRY_SECONDS[1]

    def button(self, key: str, action: Action, lasts: Lasts = "game", **facts: object) -> Button:
        """A button labelled with the message `button-<key>`."""
        return Button(self.say(f"button-{key}", **facts), action, lasts)

    def command_line(self, command: str, text: str) -> CommandLine:
        """This command, as if the sender had typed it."""
        return CommandLine(command, text, self.sender, self.mentions, self.source)
