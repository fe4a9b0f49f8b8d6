"""The keypad's pages, and the question that comes before them if the draft is old."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.engine import Button, Choice, Context, Replace, Send, in_rows
from bot.features.scoring import actions, draft
from bot.features.scoring.actions import Page
from bot.features.scoring.keypad.state import CARDS, Keypad, tally
from bot.render.blocks import Block, Bold
from bot.render.hands import draft_lines, score_text, scores_lines
from bot.render.money import reentry_label

_STEPS = ("+5", "+10", "+25", "+1", "-1")
_STALE_AFTER = timedelta(hours=3)

Rows = list[list[Button]]


def view(keypad: Keypad) -> Replace:
    context, state = keypad.context, keypad.state
    say, game = context.say, context.game
    title = say("pad-fixing" if keypad.past else "hand-title", number=keypad.number)
    body: list[Block] = [Bold(title), *scores_lines(say, keypad.hand, _others(keypad))]
    expects, toast = None, ""
    if keypad.player:
        body.append(Bold(_question(keypad)))
        if keypad.terms and context.platform.forms:
            body.append(running_sum(keypad))
        elif state.page in (Page.STEPS, Page.CARDS):
            body.append(say("pad-adding"))
        # Where there are toasts the sum goes in one, because edits count against the flood limit.
        if keypad.terms and not context.platform.forms:
            toast = running_sum(keypad)
        later = [player for player in keypad.missing if player != keypad.player]
        if later and context.platform.edits_are_scarce and not keypad.past:
            body.append(say("pad-then", players=", ".join(later)))
        player = context.id_of(keypad.player)
        expects = actions.CountQuestion(state.game or 0, keypad.number, player)
    elif state.page is Page.OFFERS:
        body += [say("may-reenter", player=p, total=game.highest_in) for p in game.offers]
    else:
        body.append(say("pad-who-closed" if state.page is Page.CLOSER else "pad-whose"))
    return Replace(body, _Keys(keypad).rows(), toast=toast, expects=expects, role="board")


def running_sum(keypad: Keypad) -> str:
    """What the sender has added up so far."""
    total, arithmetic = tally(keypad.terms, keypad.context.game.rules)
    written = f"{arithmetic} = {total}" if arithmetic else str(total)
    return keypad.context.say("pays", player=keypad.player, sum=written)


def ask_if_stale(context: Context, scores: actions.EnterScores | None = None) -> Send | None:
    """Ask whether to keep a draft left for hours. Either answer goes on to enter any `scores`."""
    stored, half, say = context.state.get(draft.Draft), draft.load(context), context.say
    if not stored or not half.scores:
        return None
    age = timedelta(seconds=context.table.now.timestamp() - stored.at)
    if age <= _STALE_AFTER:
        return None
    choices = [
        Choice(say(key), replace(scores, keeps_draft=keep) if scores else actions.ResumeDraft(keep))
        for key, keep in (("button-keep-draft", True), ("button-drop-draft", False))
    ]
    lines = draft_lines(say, context.game, half, draft.missing(context.game, half))
    return Send([*lines, "", say("stale-draft", hours=age // timedelta(hours=1))], [choices])


def progress(keypad: Keypad) -> str:
    """Whose count was taken last and whose is next, short enough for a toast."""
    say, scores = keypad.context.say, keypad.hand.scores
    answered = [p for p in map(keypad.context.roster.name, keypad.state.answered) if p in scores]
    taken = [f"✓ {player}: {score_text(say, scores[player])}." for player in answered[-1:]]
    return " ".join([*taken, _question(keypad)])


def _question(keypad: Keypad) -> str:
    key = "pad-count" if keypad.state.unopened else "pad-points"
    return keypad.context.say(key, player=keypad.player)


def _others(keypad: Keypad) -> dict[str, str]:
    """By player, who gave their count, where that was not the person at the keypad."""
    if keypad.past:
        return {}
    context = keypad.context
    before, sender = draft.load(context).scores, context.table.author.name
    return {
        player: author
        for player, author in draft.authors(context).items()
        if author not in ("", sender) and before[player] == keypad.hand.scores.get(player)
    }


class _Keys:
    def __init__(self, keypad: Keypad) -> None:
        self.keypad = keypad
        self.context = keypad.context
        self.serial = keypad.state.serial

    def rows(self) -> Rows:
        """The keys of the keypad's page."""
        keypad, serial, has_forms = self.keypad, self.serial, self.context.platform.forms
        back = self.word("take-back", actions.TakeBack(serial))
        match keypad.state.page:
            case Page.OFFERS:
                *rows, last = [self.offer(player) for player in self.context.game.offers] or [[]]
            case Page.CLOSER:
                names = self.names(actions.ChooseCloser)
                rows = in_rows(names, 2 if len(names) == 4 else 3)
                last = [self.word("nobody", actions.ChooseCloser(serial, None)), self.in_hand()]
                if has_forms and not keypad.state.keys:
                    last.append(self.word("use-keys", actions.UseKeys(serial)))
            case Page.PLAYERS:
                rows = in_rows(self.names(actions.ChoosePlayer), 3)
                links, word = ([], "delete") if keypad.past else (self.to(Page.CLOSER), "discard")
                discard = self.word(word, actions.Discard(serial)).styled("danger")
                last = [*links, self.in_hand(), discard]
            case Page.LOW if has_forms:  # Discord fits only five rows of five, so it gets digits.
                form = [] if keypad.past else [self.word("form", actions.UseForm(serial))]
                return [
                    *in_rows([self.term(digit, f"d{digit}") for digit in "1234567890"], 5),
                    self.step_keys(),
                    [*self.done_and_clear(), self.unopened(), *self.to(Page.CARDS), back],
                    [*self.no_count(), *self.to(Page.PLAYERS), *form],
                ]
            case Page.LOW:
                rows = in_rows([*self.numbers(range(2, 41)), *self.to(Page.HIGH)], 8)
                last = [self.unopened(), *self.to(Page.CARDS, Page.STEPS)]
            case Page.HIGH:
                rows = in_rows(self.numbers(range(41, 105)), 8)
                last = self.to(Page.LOW, Page.STEPS)
            case Page.STEPS:
                rows = [self.step_keys(), self.done_and_clear(), self.no_count()]
                last = self.to(Page.LOW, Page.PLAYERS)
            case Page.CARDS:
                rows = in_rows([self.term(str(card), f"c{at}") for at, card in enumerate(CARDS)], 5)
                last = [*self.done_and_clear(), *self.to(Page.LOW)]
        return [*rows, [*last, back]]

    def word(self, key: str, action: actions.Key, **facts: object) -> Button:
        return self.context.button(key, action, "hand", **facts)

    def to(self, *pages: Page) -> list[Button]:
        """Keys that turn to these pages."""
        return [self.word(f"page-{page}", actions.TurnPage(self.serial, page)) for page in pages]

    def offer(self, player: str) -> list[Button]:
        key = partial(actions.AnswerOfferKey, self.serial, self.context.id_of(player))
        priced = reentry_label(self.context.say, self.context.game.rules, player)
        stays_out = self.word("decline", key(reenters=False), player=player)
        return [Button(priced, key(reenters=True), "hand"), stays_out]

    def names(self, kind: type[actions.ChooseCloser | actions.ChoosePlayer]) -> list[Button]:
        past = self.keypad.past
        players = past.totals if past else self.context.game.playing
        return [Button(p, kind(self.serial, self.context.id_of(p)), "hand") for p in players]

    def numbers(self, counts: range) -> list[Button]:
        return [Button(str(n), actions.GiveScore(self.serial, n), "hand") for n in counts]

    def term(self, label: str, term: str) -> Button:
        return Button(label, actions.AddToTally(self.serial, term), "hand")

    def step_keys(self) -> list[Button]:
        return [self.term(step, step) for step in _STEPS]

    def done_and_clear(self) -> list[Button]:
        return [
            self.word("done", actions.FinishTally(self.serial)).styled("primary"),
            self.word("clear", actions.AddToTally(self.serial, None)),
        ]

    def no_count(self) -> list[Button]:
        return [
            self.word("sat-out", actions.GiveScore(self.serial, None)),
            self.word("closed", actions.GiveScore(self.serial, 0)),
            self.in_hand(),
        ]

    def unopened(self) -> Button:
        if self.keypad.state.unopened:
            return self.word("opened", actions.MarkOpened(self.serial))
        return self.word("unopened", actions.GiveScore(self.serial, None, unopened=True))

    def in_hand(self) -> Button:
        on = self.keypad.hand.in_hand
        return self.word("in-hand-on" if on else "in-hand", actions.SetInHand(self.serial, not on))
