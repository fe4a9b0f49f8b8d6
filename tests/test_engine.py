"""What holds for every action and question, whichever feature declares it."""

from bot.app.wiring import features
from bot.engine import Action, CommandLine, PlayerId, Question, Router, builtin, codec
from bot.engine.actions import Approve, Confirmed, PickChoice
from bot.engine.messages import Person
from bot.features.games.actions import StartGame
from bot.features.scoring.actions import EnterScores, Key
from bot.parsing import Typed
from bot.parsing.options import Options
from core import Hand, Score

ROUTER = Router(builtin.router, features())


def subclasses(kind):
    return {found for child in kind.__subclasses__() for found in (child, *subclasses(child))}


def test_every_action_has_a_handler_and_every_question_a_parser():
    unwrapped = {Approve, CommandLine, Confirmed, PickChoice}
    assert subclasses(Action) - ROUTER.handlers.keys() == {*unwrapped, Key}
    assert subclasses(Question) == ROUTER.answer_parsers.keys()


def test_no_two_commands_share_a_name():
    names = [name for c in ROUTER.commands for name in c.names]
    assert len(names) == len(set(names))


def test_an_action_comes_back_from_storage_as_it_was():
    hand = Hand({"Anna": Score(0), "a|b[": Score(47, unopened=True)}, "Anna", in_hand=True)
    players = (PlayerId(3), "12", Person("Zeno", "telegram:4"), None)
    for action in (
        EnterScores(Typed(hand, True, {"a|b[": "K+7"}), confirmed=True),
        StartGame(players, Options("free", {"joker": "30"})),
    ):
        text = codec.to_text(codec.encode(action))
        assert codec.decode(codec.from_text(text), ROUTER.kinds) == action
