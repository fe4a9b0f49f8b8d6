"""The pad's pages. Every key carries the pad's serial, so a late tap cannot land on another."""

from collections.abc import Iterable

from bot.chat.memory import Pad
from bot.chat.messages import Block, Bold, Button, Reply, rows
from bot.chat.turn import Turn
from bot.chat.views.hands import scores_lines
from core import Hand, Rules
from core.cards import ACE, JOKER, KING, Card

_CARDS = (*map(Card, range(ACE, KING + 1)), JOKER)  # Stored keys go by their place here.
_STEPS = ("+5", "+10", "+25", "+1", "-1")


def tally(keys: Iterable[str], rules: Rules) -> tuple[int, str]:
    """The sum so far, and how it was made. A key is `+5`, a digit `d4` or a card `c12`."""
    terms: list[tuple[str, int]] = []
    typing = False
    for key in keys:
        if key[0] == "d":
            digits = (terms.pop()[0] if typing else "") + key[1]
            terms.append((digits, int(digits)))
        elif key[0] == "c":
            card = _CARDS[int(key[1:])]
            terms.append((str(card), card.value(rules)))
        else:
            terms.append((key.lstrip("+"), int(key)))
        typing = key[0] == "d"
    text = "+".join(shown for shown, _ in terms).replace("+-", "-")
    total = sum(value for _, value in terms)
    return total, "" if text == str(total) else text


class Keypad:
    def __init__(self, turn: Turn, pad: Pad, hand: Hand, number: int) -> None:
        self.turn, self.pad, self.hand, self.number = turn, pad, hand, number
        self.small = turn.incoming.platform.forms  # Five rows of five.

    def reply(self, players: Iterable[str], running: str = "") -> Reply:
        say, pad = self.turn.say, self.pad
        title = "hand-title" if pad["fixing"] is None else "pad-fixing"
        body: list[Block] = [Bold(say(title, number=self.number)), *scores_lines(say, self.hand)]
        player = self.turn.roster.name(pad["player"]) if pad["player"] else ""
        page = pad["page"]
        if page == "offers":
            game = self.turn.game
            body += [say("may-reenter", player=p, total=game.highest_in) for p in game.offers]
            keys = [[self.of("reenter", p), self.of("decline", p)] for p in game.offers]
        elif page == "closer":
            body.append(say("pad-who-closed"))
            keys = self.closer(players)
        elif page == "players":
            body.append(say("pad-whose"))
            keys = self.players(players)
        else:
            body.append(Bold(say("pad-count" if pad["unopened"] else "pad-points", player=player)))
            body += [say("pad-adding")] if page in ("keys", "cards") and not running else []
            body += [running] if running else []
            keys = {"high": self.high, "keys": self.keys, "cards": self.cards}.get(page, self.low)()
        return Reply(body, keys)

    def key(self, label: str, key: str) -> Button:
        return Button(label, "pad", f"{self.pad['serial']} {key}", "hand")

    def word(self, key: str, argument: str = "") -> Button:
        return self.key(self.turn.say(f"button-{key}"), argument or key)

    def of(self, key: str, player: str, named: bool = False) -> Button:
        label = player if named else self.turn.say(f"button-{key}", player=player)
        return self.key(label, f"{key} {self.turn.token(player)}")

    def page(self, name: str) -> Button:
        return self.word(f"page-{name}", f"page {name}")

    def unopened(self) -> Button:
        return self.word("opened" if self.pad["unopened"] else "unopened")

    def in_hand(self) -> Button:
        on = self.hand.in_hand
        return self.word("in-hand-on" if on else "in-hand", f"inhand {int(not on)}")

    def closer(self, players: Iterable[str]) -> list[list[Button]]:
        names = [self.of("closer", player, named=True) for player in players]
        last = [self.word("nobody"), self.in_hand()]
        if self.small and not self.pad["keys"]:
            last.append(self.word("use-keys"))
        return [*rows(names, 2 if len(names) == 4 else 3), last]

    def players(self, players: Iterable[str]) -> list[list[Button]]:
        names = [self.of("player", player, named=True) for player in players]
        if self.pad["fixing"] is None:
            return [*rows(names, 3), [self.page("closer"), self.in_hand(), self.word("discard")]]
        return [*rows(names, 3), [self.in_hand(), self.word("delete")]]

    def numbers(self, numbers: range) -> list[Button]:
        return [self.key(str(number), f"set {number}") for number in numbers]

    def low(self) -> list[list[Button]]:
        if self.small:
            digits = [self.key(digit, f"add d{digit}") for digit in "1234567890"]
            steps = [self.key(step, f"add {step}") for step in _STEPS]
            ends = [
                self.word("done"),
                self.word("clear"),
                self.unopened(),
                self.page("cards"),
            ]
            rest = [self.word("sat-out"), self.word("closed"), self.in_hand(), self.page("players")]
            form = [self.word("form")] if self.pad["fixing"] is None else []
            return [*rows(digits, 5), steps, ends, rest + form]
        numbers = rows([*self.numbers(range(2, 41)), self.page("high")], 8)
        return [*numbers, [self.unopened(), self.page("cards"), self.page("keys")]]

    def high(self) -> list[list[Button]]:
        return [*rows(self.numbers(range(41, 105)), 8), [self.page("low"), self.page("keys")]]

    def keys(self) -> list[list[Button]]:
        return [
            [self.key(step, f"add {step}") for step in _STEPS],
            [self.word("done"), self.word("clear")],
            [self.word("sat-out"), self.word("closed"), self.in_hand()],
            [self.page("low"), self.page("players")],
        ]

    def cards(self) -> list[list[Button]]:
        ranks = [self.key(str(card), f"add c{n}") for n, card in enumerate(_CARDS)]
        return [*rows(ranks, 5), [self.word("done"), self.word("clear"), self.page("low")]]
