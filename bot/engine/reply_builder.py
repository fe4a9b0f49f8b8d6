"""Turns a handler's effects into new state and a reply."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce

from msgspec.structs import replace

from bot.engine import codec
from bot.engine.actions import AboutGame, PickChoice
from bot.engine.builtin import BackToBoard, Dismiss
from bot.engine.buttons import Button, Choice, Keyboard, Link, PeoplePicker
from bot.engine.charts import picture
from bot.engine.context import Context
from bot.engine.effects import (
    Ask,
    Confirm,
    Drop,
    Effect,
    Menu,
    OpenForm,
    Replace,
    Save,
    Send,
    ShowBoard,
    Toast,
    View,
)
from bot.engine.messages import Form, Milestone, Reply, Role, SignedButton, Verdict
from bot.engine.router import Router
from bot.engine.signing import sign
from bot.engine.state import Choices, Prompt, RefusedMessage
from bot.render import chart
from bot.render.blocks import Block, Bold
from bot.render.board import board
from bot.render.hands import points_line
from bot.render.news import tell
from core.club import changes
from core.game import journal
from core.game.news import News, worth_telling

_OPEN_CHOICES = 6  # Messages whose choices can still be taken.
_LONGEST_LABEL = 80  # Discord's limit.
_LABEL_END = 30  # What a longer one keeps of its end, where a price or a count stands.
_CHART_FROM = 3  # Hands. A shorter game has no story to draw.


class ReplyBuilder:
    """Applies the effects of one input. `context` holds the state as they leave it."""

    def __init__(self, router: Router, context: Context) -> None:
        if context.table.news and context.table.running:  # Examples must fit the new seats.
            context = replace(context, say=context.say.among(context.game.playing))
        self.context = context
        self._router = router

    async def respond(self, effects: Sequence[Effect], missed: Sequence[News]) -> Reply | None:
        """The reply, under the news of this input's steps and of any `missed` before them."""
        table, prompt = self.context.table, self.context.state.get(Prompt)
        had_choices = self.context.state.get(Choices) is not None
        self.follow(effects)
        listeners = self._router.on_news if missed or table.news else ()
        added = [await listener(self.context, [*missed, *table.news]) for listener in listeners]
        self._apply(effect for part in added for effect in part.effects)
        view = next((effect for effect in effects if isinstance(effect, View)), None)
        reply = self._show(view or ShowBoard()) if view or table.news else Reply()
        retires = self._retired_by(reply, prompt, had_choices=had_choices)
        if not (view or retires):
            return None
        # A draw is told as one thing, and not as the start of this table's game.
        steps = [news for news in table.news if changes.is_of_tournament(news)] or table.news
        reply = replace(
            reply,
            verdict=self._verdict(reply),
            table_id=table.id,
            language=self.context.say.language,
            heading=self._heading(reply, steps),
            retires=retires,
            back=self._way_back(reply),
        )
        if reply.private and (source := self.context.source):
            self._apply([Save(RefusedMessage(source.message, source.digest))])
        if not table.news and not (missed and reply.body and not reply.private):
            return reply
        sums = view.sums if isinstance(view, ShowBoard) else {}
        stories = [await self._tell(news, {}) for news in missed]
        stories += [await self._tell(news, sums) for news in worth_telling(steps)]
        if lines := [line for part in added for line in part.lines]:
            stories.append(Reply(news=lines, recap=lines, milestone=Milestone.NOTICE))
        told = reduce(Reply.merged, stories)
        about = self._about(steps[-1]) if steps else ""
        offered = self._keyboard([row for part in added for row in part.buttons])
        return replace(
            reply,
            buttons=[*reply.buttons, *offered],
            question=reply.question or ("" if reply.role else about),
            about=about,
            news=told.news,
            recap=told.recap,
            charts=[*reply.charts, *told.charts],
            milestone=told.milestone,
            saved=told.saved,
            announces=table.last_step,
        )

    def follow(self, effects: Sequence[Effect]) -> None:
        """Bring the state up to date with these effects, and with the table's steps."""
        stepped = bool(self.context.table.news)
        if stepped:  # Open questions lapse with a step, and what people typed in them goes.
            self._apply([Drop(Choices), Drop(Prompt), Drop(RefusedMessage)])
        self._apply(effects)
        for listener in self._router.after_step if stepped else ():
            self._apply(listener(self.context))

    def _verdict(self, reply: Reply) -> Verdict:
        if self.context.table.news:
            return Verdict.SAVED
        return Verdict.ASKED if reply.choices else Verdict.SHOWN

    def _heading(self, reply: Reply, told: Sequence[News]) -> list[Block]:
        """The table's number, over whatever is about its game."""
        of_game = reply.role in ("board", "draft", "lobby") or any(news.after for news in told)
        number = self.context.table_number if of_game else None
        return [Bold(self.context.say("table-heading", number=number))] if number else []

    def _apply(self, effects: Iterable[Effect]) -> None:
        state = self.context.state
        for effect in effects:
            if isinstance(effect, Save):
                state = state.saving(effect.state)
            elif isinstance(effect, Drop):
                state = state.dropping(effect.kind)
        if state != self.context.state:
            self.context = replace(self.context, state=state)

    def _retired_by(
        self, reply: Reply, earlier_prompt: Prompt | None, *, had_choices: bool
    ) -> frozenset[Role]:
        """The roles whose messages are out of date once the reply has been delivered."""
        context = self.context
        roles: set[Role] = {reply.role} if reply.role and reply.role != "question" else set()
        if context.table.news and had_choices:
            roles.add("question")
        if reply.role == "board":  # It shows the half-entered hand too.
            roles.add("draft")
        if any(isinstance(news.step.entries[0], journal.Started) for news in context.table.news):
            roles.add("lobby")
        if any(changes.is_of_tournament(news) for news in context.table.news):
            roles.add("sign-up")
        if context.platform.edits and earlier_prompt not in (None, context.state.get(Prompt)):
            roles.add("prompt")
        return frozenset(roles)

    def _way_back(self, reply: Reply) -> SignedButton | None:
        if reply.role or not self.context.platform.edits:
            return None
        return SignedButton(
            self.context.say("button-board"), sign(self.context, BackToBoard(), "always")
        )

    def _about(self, news: News) -> str:
        """Ties a win, which stays in the chat, or the news of another game to that game."""
        game, entry = news.after, news.step.entries[0]
        if not (game and news.game_id) or (
            news.game_id == self.context.table.game_id and not news.won
        ):
            return ""
        numbers = []
        if isinstance(entry, journal.Corrected):
            numbers = [hand.number for hand in game.hands if hand.missed]
            numbers += [hand.number for hand in game.hands if hand.index == entry.index]
        return codec.to_text(codec.encode(AboutGame(news.game_id, *numbers[:1])))

    async def _tell(self, news: News, sums: Mapping[str, str]) -> Reply:
        say, game = self.context.say, news.after
        if game and news.game_id and news.game_id != self.context.table.game_id:
            number = (await self.context.table.group.record(news.game_id)).number
            say = say.among(game.seats, number)
        story = tell(say, news, sums, alone=self.context.private)
        told = Reply(news=story.lines, recap=story.recap)
        # Only a tap has a toast in which to say what was saved.
        if game and not self.context.source and isinstance(news.step.entries[0], journal.Played):
            saved = say("saved-hand", number=len(game.hands), points=points_line(game.hands[-1]))
            told = replace(told, saved=saved)
        if game and news.won:
            final = board(say, game)
            for listener in self._router.on_win:
                final += await listener(self.context, news)
            return replace(
                told,
                news=[*story.lines, *final],
                recap=[*story.recap, *final],
                charts=[picture(chart.draw, say, game)] if len(game.hands) >= _CHART_FROM else [],
                milestone=Milestone.WIN,
            )
        if news.went_out or (news.lost_win and game and not game.cancelled):
            return replace(told, milestone=Milestone.NOTICE)
        return told

    def _show(self, view: View) -> Reply:
        context = self.context
        match view:
            case Send():
                # A question that took a tapped message's place, or is ephemeral, is not removed.
                is_own = context.source and not (view.private and context.platform.ephemeral)
                return Reply(
                    view.body,
                    self._keyboard(view.buttons),
                    private=view.private or (isinstance(view, Menu) and context.platform.ephemeral),
                    confidential=view.confidential,
                    replaces=isinstance(view, Replace),
                    updates=view.role == "draft",
                    role=view.role if is_own or view.role != "question" else None,
                    toast=view.toast,
                    question=codec.to_text(codec.encode(view.expects)) if view.expects else "",
                    files=view.files,
                    charts=view.charts,
                )
            case ShowBoard():
                return self._board(view)
            case Confirm():
                no = Choice(context.say("button-no"), view.otherwise or Dismiss())
                yes = Choice(view.yes, view.then, view.style)
                return self._show(Replace(view.body, [[yes, no]]))
            case Ask(form=OpenForm() as form) if context.platform.forms:
                return self._show(form)
            case Ask():
                self._apply([Save(Prompt(context.sender.account, codec.encode(view.expects)))])
                reply = self._show(Send([view.text], view.buttons, expects=view.expects))
                return reply if view.buttons else replace(reply, prompt=True, role="prompt")
            case OpenForm():
                data = sign(self.context, view.expects, view.lasts)
                opened = Form(view.title, data, view.fields, view.hint, view.multiline)
                # The text is shown only if it is too late to open the form.
                return Reply([context.say("tap-again")], private=True, form=opened)
            case Toast():
                return Reply(toast=view.text)

    def _board(self, view: ShowBoard) -> Reply:
        context = self.context
        parts = [part(context) for part in self._router.board]
        self._apply(effect for part in parts for effect in part.effects)
        added = [line for part in parts for line in part.lines]
        news, game = context.table.news, context.table.latest
        # The announcement of a win has the final standings.
        totals = [] if news and news[-1].won else board(context.say, game)
        is_free = game and game.over and not context.is_tournament_game
        again = [context.say("play-again")] if is_free else []
        body = [*view.above, *totals, *added, *view.below, *again]
        rows = [*(row for part in parts for row in part.buttons), *view.buttons]
        return Reply(body, self._keyboard(rows), replaces=True, role="board")

    def _keyboard(self, keyboard: Keyboard) -> list[list[SignedButton]]:
        """Sign the buttons, and store the actions of those that are choices."""
        serial, stored = self.context.serial, []

        def signed(button: Button | Choice | Link | PeoplePicker) -> SignedButton:
            label = button.label
            if len(label) > _LONGEST_LABEL:
                label = f"{label[: _LONGEST_LABEL - _LABEL_END - 1]}…{label[-_LABEL_END:]}"
            if isinstance(button, Link):
                return SignedButton(label, button.url, is_link=True)
            if isinstance(button, PeoplePicker):
                return SignedButton(
                    label, sign(self.context, button.expects, "always"), picks=button.most
                )
            if isinstance(button, Button):
                return SignedButton(
                    label, sign(self.context, button.action, button.lasts), button.style
                )
            stored.append(codec.encode(button.action))
            data = sign(self.context, PickChoice(serial, len(stored) - 1), "step")
            return SignedButton(label, data, button.style, is_choice=True)

        rows = [[signed(button) for button in row] for row in keyboard]
        if stored:
            earlier = self.context.state.get(Choices) or Choices({})
            sets = [*earlier.sets.items(), (serial, stored)]
            self._apply([Save(Choices(dict(sets[-_OPEN_CHOICES:])))])
        return rows
