"""Reads what was typed in the light of the table: its seats, nicknames and draft."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine import Context, people
from bot.features.scoring import draft
from bot.i18n import lexicon
from bot.parsing import Setting, Typed, looks_like_hand
from bot.parsing.corrections import Repair, read_repair
from bot.parsing.proposer import understand
from core import Game
from core.game.names import fold
from core.game.pairs import seats_by_player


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


def repair(context: Context, text: str, game: Game, fixing: int = 0) -> Repair | None:
    """The repair to this game that the text asks for, if any. `fixing` is a hand's number."""
    sender = context.me or context.sender.name
    me = sender if sender in seats_by_player(game.seats) else None
    whole_game = replace(setting(context, game.seats, game), me=me)
    return read_repair(people.with_names(context, text), whole_game, game, fixing)


def is_attempt(context: Context, text: str, game: Game | None = None) -> bool:
    """Whether the text is meant as scores, even if it cannot be read."""
    game = game or context.table.latest
    names = [*game.seats, *setting(context, (), game).nicknames] if game else []
    return looks_like_hand(people.with_names(context, text), names)
