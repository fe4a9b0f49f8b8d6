"""A named error for each refusal. The fields are the facts that a message needs."""

from dataclasses import dataclass


class Refusal(Exception):
    """The input breaks a rule or a limit, and nothing was changed."""

    def __str__(self) -> str:
        return ", ".join(f"{field}={value!r}" for field, value in vars(self).items())


@dataclass
class PlayerRefusal(Refusal):
    player: str


@dataclass
class LimitRefusal(Refusal):
    limit: int


class NoGame(Refusal): ...


class GameOver(Refusal): ...


class NothingToUndo(Refusal): ...


class NothingToRedo(Refusal): ...


class NothingChanged(Refusal): ...


class TooFewPlayers(Refusal): ...


class TooFewInHand(Refusal): ...


class InHandNeedsCloser(Refusal): ...


class BadName(PlayerRefusal): ...


class NamedTwice(PlayerRefusal): ...


class UnknownPlayer(PlayerRefusal): ...


class PlayerOut(PlayerRefusal): ...


class PlayerLeft(PlayerRefusal): ...


class AlreadyPlaying(PlayerRefusal): ...


class NotInThatHand(PlayerRefusal): ...


class MissingScore(PlayerRefusal): ...


class MissingSeat(PlayerRefusal): ...


class UnopenedNeedsCount(PlayerRefusal): ...


class UnopenedCannotClose(PlayerRefusal): ...


class NameTooLong(LimitRefusal): ...


class TooManyPlayers(LimitRefusal): ...


class CountTooHigh(LimitRefusal): ...


class TooManyHands(LimitRefusal): ...


class TooManySteps(LimitRefusal): ...


class BadStartingTotal(LimitRefusal): ...


class HandsAlreadyPlayed(LimitRefusal): ...


@dataclass
class NoReentryOffer(PlayerRefusal):
    reason: str  # in, left, declined, used, none, lapsed, over or alone


@dataclass
class TwoClosers(PlayerRefusal):
    other: str


@dataclass
class SharedGame(PlayerRefusal):
    other: str


@dataclass
class NegativeScore(PlayerRefusal):
    score: int


@dataclass
class WrongCloserScore(NegativeScore):
    expected: int


@dataclass
class NoSuchHand(Refusal):
    hands: int


@dataclass
class NoSuchGame(Refusal):
    games: int


@dataclass
class UnknownRule(Refusal):
    key: str


@dataclass
class BadRuleValue(Refusal):
    key: str
    value: str


@dataclass
class BadJournal(Refusal):
    """A journal from outside is malformed at this step, counted from 1."""

    step: int
