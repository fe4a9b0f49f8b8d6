"""A named error for each refusal. The fields are the facts that a message needs."""

from dataclasses import dataclass


class Refusal(Exception):
    """The input breaks a rule or a limit, and nothing was changed."""

    def __str__(self) -> str:
        return ", ".join(f"{field}={value!r}" for field, value in vars(self).items())


@dataclass
class PlayerRefusal(Refusal):
    """A refusal about one player."""

    player: str


@dataclass
class LimitRefusal(Refusal):
    """A refusal that names the limit which was passed."""

    limit: int


class NoGame(Refusal):
    """The table has no game yet."""


class NoSuchPlayer(Refusal):
    """The group has no player with that id."""


class GameOver(Refusal):
    """The move needs a running game."""


class NothingToUndo(Refusal):
    """No step at this table is still in force."""


class GameUndone(Refusal):
    """The game's start was undone, so it must be restored before it is changed."""


class NothingToRedo(Refusal):
    """Nothing was undone since the last new step."""


class NothingChanged(Refusal):
    """The change would leave everything as it is."""


class BadDate(Refusal):
    """A game's date has no time zone, or is before 1970."""


class TooFewPlayers(Refusal):
    """A game needs two players."""


class TooFewInHand(Refusal):
    """A hand needs two players who did not sit out."""


class InHandNeedsCloser(Refusal):
    """A close in hand needs one known closer."""


class BadName(PlayerRefusal):
    """The name is empty, or could be mistaken for a score."""


class IsAPair(PlayerRefusal):
    """This is a pair's seat, where one player is needed."""


class NamedTwice(PlayerRefusal):
    """The same player appears twice in a list."""


class UnknownPlayer(PlayerRefusal):
    """The player has no seat in this game."""


class PlayerOut(PlayerRefusal):
    """The player has reached the limit."""


class PlayerLeft(PlayerRefusal):
    """The player has left the game."""


class AlreadyPlaying(PlayerRefusal):
    """The player who would join is already in."""


class NotInThatHand(PlayerRefusal):
    """The player had no seat when that hand was played."""


class MissingScore(PlayerRefusal):
    """The hand has no score for a player who is in, or no zero for its closer."""


class MissingSeat(PlayerRefusal):
    """The new seating leaves out a player who is in."""


class UnopenedNeedsCount(PlayerRefusal):
    """Under these rules, a player who did not open pays by the cards held."""


class UnopenedCannotClose(PlayerRefusal):
    """A player who did not open cannot have closed."""


class NameTooLong(LimitRefusal):
    """The name has more than `limit` characters."""


class BadNote(LimitRefusal):
    """The note is empty, or has more than `limit` characters."""


class TooManyNotes(LimitRefusal):
    """A game keeps at most `limit` notes."""


class TooManyPlayers(LimitRefusal):
    """A game seats at most `limit` players."""


class CountTooHigh(LimitRefusal):
    """A count is above `limit`."""


class TooManyHands(LimitRefusal):
    """The game already has `limit` hands."""


class TooManySteps(LimitRefusal):
    """The game's journal is full, so it can only be ended or cancelled."""


class BadStartingTotal(LimitRefusal):
    """A joining player's total must be a whole number below `limit`."""


class HandsAlreadyPlayed(LimitRefusal):
    """The game cannot be made shorter than the `limit` hands already played."""


@dataclass
class NoReentryOffer(PlayerRefusal):
    """The player may not re-enter now."""

    reason: str  # As `Game.bar_to_reentry` gives it.


@dataclass
class CountTooLow(PlayerRefusal):
    """More would be taken from a count than it holds."""

    count: int


@dataclass
class PenaltyTooLow(PlayerRefusal):
    """More would be taken back than the player's penalties come to."""

    points: int


@dataclass
class WrongNumberOfScores(PlayerRefusal):
    """A late re-entry needs one score for each of the `hands` that the player missed."""

    hands: int


@dataclass
class BadCount(PlayerRefusal):
    """A program gave this player a score that is not a whole number of points."""

    value: str


@dataclass
class TwoClosers(PlayerRefusal):
    """Both players are said to have closed the hand."""

    other: str


@dataclass
class SharedGame(PlayerRefusal):
    """The two players sat in the same game, so they cannot be merged."""

    other: str


@dataclass
class NegativeScore(PlayerRefusal):
    """The rules allow no score below zero."""

    score: int


@dataclass
class WrongCloserScore(NegativeScore):
    """The negative score is not the one that the rules give the closer."""

    expected: int


@dataclass
class NoSuchHand(Refusal):
    """There is no such hand. The game has this many."""

    hands: int


@dataclass
class NoSuchGame(Refusal):
    """There is no such game. The group has this many."""

    games: int


@dataclass
class UnknownRule(Refusal):
    """No house rule has this key."""

    key: str


@dataclass
class BadRuleValue(Refusal):
    """The house rule cannot have this value."""

    key: str
    value: str


@dataclass
class BadJournal(Refusal):
    """A journal is, or would become, malformed at this step, counted from 1."""

    step: int


class ChangedSince(Refusal):
    """The step cannot be undone or redone: another table has since changed the same thing."""


@dataclass
class EntrantCount(Refusal):
    """A tournament needs from `fewest` to `most` players or pairs."""

    count: int
    fewest: int
    most: int


class NotAnEntrant(PlayerRefusal):
    """The player is not in the tournament, or has withdrawn."""


class NoNextRound(Refusal):
    """The tournament's round is still being played, or was its last."""


class AlreadyEntered(PlayerRefusal):
    """The player is in the tournament already, alone or in a pair."""


class NotInTheDraw(PlayerRefusal):
    """The player has no table and no bye in the tournament's latest round."""


class KnockoutUnderWay(Refusal):
    """Nobody enters a knockout late, or skips one of its rounds."""


class RoundUnderWay(Refusal):
    """A round is not drawn again once one of its tables has played."""


class TooFewToDraw(Refusal):
    """Fewer than two would play the round."""


class NoFreeTables(LimitRefusal):
    """The draw would need a table with a number above the limit."""


class NoTie(Refusal):
    """The tournament is not over, or nobody is level for its title or a prize."""


class NoClock(Refusal):
    """No such table is playing against the clock."""


class NoFee(Refusal):
    """The tournament has no entry fee."""


class BadTournamentText(LimitRefusal):
    """A tournament's title, or the reason for a penalty, is empty or longer than the limit."""


class BadAdjustment(LimitRefusal):
    """A tournament's penalty or bonus is zero, or above the limit."""


class TooManyAdjustments(LimitRefusal):
    """A tournament already has as many penalties and bonuses as the limit."""


class NoSeason(Refusal):
    """No season is running."""


class BadSeasonName(LimitRefusal):
    """A season's name is empty, or longer than the limit."""


@dataclass
class SeasonsOverlap(Refusal):
    """A season's dates would overlap those of the season with this name."""

    name: str


@dataclass
class SeasonExists(Refusal):
    """The group already has a season with this name."""

    name: str
