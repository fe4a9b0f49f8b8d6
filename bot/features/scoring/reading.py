"""Reads what was typed in the light of the table: its seats, nicknames, draft and last hand."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.engine import Action, Context, people
from bot.features.scoring import actions, draft
from bot.i18n import lexicon
from bot.parsing import Setting, Typed, looks_like_hand
from bot.parsing.corrections import Repair
from bot.parsing.proposer import understand
from core import Game, Refusal
from core.game import journal
from core.game.names import fold
from core.game.pairs import seats_by_player

_JUST_AFTER = timedelta(minutes=3)  # Less than it takes to deal and play another hand.


def setting(context: Context, seats: Sequence[str], game: Game | None = None) -> Setting:
    """The setting for these seats of a game, by default the table's latest."""
    game = game or context.game
    players, known = seats_by_player(game.seats), people.nicknames(context, game.seats)
    # A word of kinship is certain only for whoever taught it. As a nickname it has no teacher.
    kin = {fold(word): p for word, p in known.items() if fold(word) in lexicon.words("names.kin")}
    nicknames = {word: player for word, player in known.items() if fold(word) not in kin}
    for word, account, player in context.roster.taught:
        if player in players and fold(word) not in map(fold, players):
            kin[fold(word)] = player
            if account == context.sender.account:
                nicknames[word] = player
    return Setting(
        seats,
        game.rules,
        others=[player for player in game.seats if player not in seats],
        me=context.me if context.me in players else None,
        nicknames=nicknames,
        number=len(game.hands) + 1,
        kin=kin,
    )


def read_next(context: Context, text: str) -> Typed:
    """What the text says for certain about the hand being entered."""
    next_hand = replace(
        setting(context, context.game.playing), scored=[*draft.load(context).scores]
    )
    return understand(people.with_names(context, text), next_hand)


def read_past(context: Context, text: str, seats: Sequence[str], game: Game | None = None) -> Typed:
    """What the text says for certain about a recorded hand, of which it may change only a part."""
    past_hand = replace(setting(context, seats, game), scored=seats, number=0)
    return understand(people.with_names(context, text), past_hand)


def is_attempt(context: Context, text: str, game: Game | None = None) -> bool:
    """Whether the text is meant as scores, even if it cannot be read."""
    game = game or context.table.latest
    names = [*game.seats, *setting(context, (), game).nicknames] if game else []
    return looks_like_hand(people.with_names(context, text), names)


def offer_final_count(context: Context, text: str) -> Action | None:
    """A lone count just after the hand that ended the game can only be meant for that hand."""
    game = context.game
    if not (game.over and game.hands and _is_just_after(context) and is_attempt(context, text)):
        return None
    last = game.hands[-1]
    try:
        typed = read_past(context, text, list(last.hand.scores))
    except Refusal:
        return None
    if not may_correct(context, typed):
        return None
    return _correction(typed, last.number)


def offer_late_count(context: Context, typed: Typed) -> Action | None:
    """A lone count in reply to the board of a hand just played may be for it, or for the next."""
    if not (context.is_reply and may_correct(context, typed)):
        return None
    last = context.game.hands[-1]
    if context.seat not in last.points or not _is_just_after(context):
        return None
    return _correction(typed, last.number)


def may_correct(context: Context, typed: Typed) -> bool:
    """Whether this is one count, which starts a hand, and would change the last one."""
    hands = context.game.hands
    if len(typed.hand.scores) != 1 or typed.hand.zeros or not hands or draft.load(context).scores:
        return False
    [(player, score)] = typed.hand.scores.items()
    return score.count is not None and hands[-1].hand.scores.get(player, score) != score


def _is_just_after(context: Context) -> bool:
    step = journal.hand_steps(context.table.steps)[context.game.hands[-1].index]
    return context.table.now - step.at <= _JUST_AFTER


def _correction(typed: Typed, number: int) -> Action:
    scores = typed.hand.scores
    repair = Repair("set", number, (*scores,), (*scores.values(),), as_next="perhaps")
    return actions.ProposeRepair(repair)
