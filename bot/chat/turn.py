"""One input being handled, inside its transaction: all that a handler needs."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from dataclasses import astuple, dataclass, field
from datetime import tzinfo

from bot.chat.memory import Memory, Pending, Prompt, Question, Unread
from bot.chat.messages import Block, Button, Form, Incoming, Lasts, Person, Reply, rows
from bot.i18n import Refused, Translator, translator_for
from core import Game, Scorekeeper
from core.store.roster import Roster
from core.table import Table

Act = Callable[["Turn"], Awaitable[Reply | None]]
Handler = Callable[["Turn", str], Awaitable[Reply | None]]
Later = Callable[[], AsyncIterator[Reply | None]]
_OPEN_QUESTIONS = 5


class AdminUnknown(Exception):
    """Asking the platform is slow, so it is done outside the transaction, and only on demand."""


@dataclass(slots=True)
class Turn:
    incoming: Incoming
    table: Table
    memory: Memory
    zone: tzinfo | None
    admin: bool | None
    # For `later`, which runs once this transaction is over.
    keeper: Scorekeeper
    again: Callable[[Act], Awaitable[Reply | None]]
    # Whose words are being read: when a question is answered, the asker's.
    person: Person
    mentions: Mapping[str, Person]
    source: tuple[str, str] = ("", "")  # Their message, if it can be edited, and its digest.
    confirmed: bool = False
    sealed: Sequence[str] = ()  # The words of the tapped button's argument.
    # What a handler leaves for the conversation.
    replaces: bool = False
    sums: Mapping[str, str] = field(default_factory=dict)
    later: Later | None = None
    forgotten: bool = False

    @property
    def say(self) -> Translator:
        return translator_for(self.memory.language)

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def roster(self) -> Roster:
        return self.table.group.roster

    @property
    def pending(self) -> Pending:
        return self.memory.pending

    def is_admin(self) -> bool:
        if self.admin is None:
            raise AdminUnknown
        return self.admin

    def require_admin(self) -> None:
        if not self.is_admin():
            raise Refused("admins-only")

    def require_key(self) -> None:
        """A locked table is changed only by the starter, linked seats and admins."""
        if not self.memory.locked or self.is_starter():
            return
        seat = self.roster.player_of(self.incoming.person.accounts)
        if not (self.table.latest and seat in self.game.seats) and not self.is_admin():
            raise Refused("locked")

    def note_refusal(self) -> None:
        """Lets the sender mend their message by editing it."""
        if self.source[0]:
            self.pending["refused"] = Unread(message=self.source[0], digest=self.source[1])

    def is_starter(self) -> bool:
        steps = self.table.steps
        return bool(steps) and steps[0].author.account == self.incoming.person.account

    def button(self, key: str, action: str, argument: object = "", lasts: Lasts = "game") -> Button:
        return Button(self.say(f"button-{key}"), action, str(argument), lasts)

    def player_button(self, key: str, action: str, player: str, lasts: Lasts = "hand") -> Button:
        label = self.say(f"button-{key}", player=player) if key else player
        return Button(label, action, self.token(player), lasts)

    def token(self, player: str) -> str:
        """Stands for a player in a button, where a name might not fit."""
        return f"#{self.roster.id(player)}"

    def choices(
        self, action: str, answers: Sequence[tuple[str, str]], *, confirms: bool = False
    ) -> list[Button]:
        """A button for each label, which runs `action` on its text. Any length of text fits."""
        step = self.table.last_step
        still_open = [q for q in self.pending.get("questions", {}).items() if q[1]["step"] == step]
        serial = self.memory.next_serial()
        question = Question(
            step=step,
            action=action,
            answers=[text for _, text in answers],
            confirms=confirms,
            source=list(self.source),
            person=list(astuple(self.person)),
            mentions={token: list(astuple(person)) for token, person in self.mentions.items()},
        )
        self.pending["questions"] = dict([*still_open[-_OPEN_QUESTIONS:], (str(serial), question)])
        labels = enumerate(label for label, _ in answers)
        return [Button(label[:60], "answer", f"{serial} {n}", "step") for n, label in labels]

    def confirm(self, body: Sequence[Block], yes: str, action: str, text: str = "") -> Reply:
        """Asks first. A yes runs `action` on `text` again, with `confirmed` set."""
        [button] = self.choices(action, [(self.say(f"button-{yes}"), text)], confirms=True)
        no = self.button("no", "dismiss", button.argument, "step")
        return Reply(list(body), rows([button, no], 2))

    def prompt(self, key: str, action: str, argument: str = "") -> Reply:
        """Asks for something typed, which goes to `action`: in a form where there are forms."""
        text = self.say(f"prompt-{key}")
        if self.incoming.platform.forms:
            submit = self.button(key, action, argument)
            form = Form(submit, [self.say(f"field-{key}")], "")
            return Reply([self.say("tap-again")], private=True, form=form)
        account = self.incoming.person.account
        self.pending["prompt"] = Prompt(
            action=action, argument=argument, account=account, text=text
        )
        return Reply([text], prompt=True)
