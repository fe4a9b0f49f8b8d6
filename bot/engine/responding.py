"""Turns a handler's effects into new state and a reply."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import reduce

from bot.engine import charts, codec, signing
from bot.engine.actions import Action, PickChoice, Question
from bot.engine.builtin import Dismiss
from bot.engine.context import Context
from bot.engine.effects import (
    Ask,
    Button,
    Choice,
    Confirm,
    Drop,
    Effect,
    Keyboard,
    Lasts,
    OpenForm,
    Replace,
    Save,
    Send,
    ShowBoard,
    Toast,
    View,
)
from bot.engine.messages import Form, Reply, SignedButton
from bot.engine.router import Router
from bot.engine.state import Choices, Prompt, RefusedMessage
from bot.render.board import board
from bot.render.news import tell
from core.news import News

_OPEN_CHOICES = 6  # Messages whose choices can still be taken.
_LONGEST_LABEL = 60


class Responder:
    """Applies the effects of one input. `context` holds the state as they leave it."""

    def __init__(self, router: Router, context: Context, secret: str) -> None:
        self.context = context
        self._router = router
        self._secret = secret

    def respond(self, effects: Sequence[Effect], missed: Sequence[News]) -> Reply | None:
        """The reply, under the news of this input's steps and of any `missed` before them."""
        table = self.context.table
        if table.news:  # These have lapsed, and hold what people typed.
            self._apply([Drop(Choices), Drop(Prompt), Drop(RefusedMessage)])
        self._apply(effects)
        for listener in self._router.step_listeners if table.news else ():
            self._apply(listener(self.context))
        view = next((effect for effect in effects if isinstance(effect, View)), None)
        if view is None and not table.news:
            return None
        reply = replace(self._show(view or ShowBoard()), table_id=table.id)
        if reply.private and (source := self.context.source):
            self._apply([Save(RefusedMessage(source.message, source.digest))])
        if not table.news and not (missed and reply.body and not reply.private):
            return reply
        sums = view.sums if isinstance(view, ShowBoard) else {}
        stories = [self._tell(news, {}) for news in missed]
        stories += [self._tell(news, sums) for news in table.news]
        told = reduce(Reply.merged, stories)
        return replace(
            reply,
            news=told.news,
            recap=told.recap,
            charts=[*reply.charts, *told.charts],
            announces=table.last_step,
        )

    def _apply(self, effects: Iterable[Effect]) -> None:
        state = self.context.state
        for effect in effects:
            if isinstance(effect, Save):
                state = state.saving(effect.state)
            elif isinstance(effect, Drop):
                state = state.dropping(effect.kind)
        if state != self.context.state:
            self.context = replace(self.context, state=state)

    def _tell(self, news: News, sums: Mapping[str, str]) -> Reply:
        story = tell(self.context.say, news, sums)
        pictures = (
            [charts.chart_of(self.context.say, news.after)] if news.after and news.won else []
        )
        return Reply(news=story.lines, recap=story.recap, charts=pictures)

    def _show(self, view: View) -> Reply:
        context = self.context
        match view:
            case Send():
                return Reply(
                    view.body,
                    self._keyboard(view.buttons),
                    private=view.private,
                    replaces=isinstance(view, Replace),
                    toast=view.toast,
                    question=codec.to_text(codec.encode(view.expects)) if view.expects else "",
                    files=view.files,
                    charts=view.charts,
                )
            case ShowBoard():
                return self._board(view)
            case Confirm():
                no = Choice(context.say("button-no"), view.otherwise or Dismiss())
                return self._show(Replace(view.body, [[Choice(view.yes, view.then), no]]))
            case Ask(form=OpenForm() as form) if context.platform.forms:
                return self._show(form)
            case Ask():
                self._apply([Save(Prompt(context.sender.account, codec.encode(view.expects)))])
                reply = self._show(Send([view.text], view.buttons, expects=view.expects))
                return replace(reply, prompt=not view.buttons)
            case OpenForm():
                opened = Form(
                    view.title, self._sign(view.expects, view.lasts), view.fields, view.hint
                )
                # The text is shown only if it is too late to open the form.
                return Reply([context.say("tap-again")], private=True, form=opened)
            case Toast():
                return Reply(toast=view.text)

    def _board(self, view: ShowBoard) -> Reply:
        context = self.context
        parts = [part(context) for part in self._router.board_parts]
        self._apply(effect for part in parts for effect in part.effects)
        added = [line for part in parts for line in part.lines]
        body = [*view.above, *board(context.say, context.table.latest), *added, *view.below]
        keyboard = self._keyboard([*(row for part in parts for row in part.buttons), *view.buttons])
        return Reply(body, keyboard, replaces=view.replace, board=True)

    def _keyboard(self, keyboard: Keyboard) -> list[list[SignedButton]]:
        """Sign the buttons, and store the actions of those that are choices."""
        serial, stored = self.context.serial, []

        def signed(button: Button | Choice) -> SignedButton:
            if isinstance(button, Button):
                return SignedButton(button.label, self._sign(button.action, button.lasts))
            stored.append(codec.encode(button.action))
            data = self._sign(PickChoice(serial, len(stored) - 1), "step")
            return SignedButton(button.label[:_LONGEST_LABEL], data)

        rows = [[signed(button) for button in row] for row in keyboard]
        if stored:
            earlier = self.context.state.get(Choices) or Choices({})
            sets = [*earlier.sets.items(), (serial, stored)]
            self._apply([Save(Choices(dict(sets[-_OPEN_CHOICES:])))])
        return rows

    def _sign(self, value: Action | Question, lasts: Lasts) -> str:
        text = codec.to_text(codec.encode(value))
        return signing.sign(text, lasts, self.context.table, self._secret)
