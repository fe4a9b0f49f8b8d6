"""All that a screen shows, as data. The page works out no total and no rule of its own."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

import msgspec

from bot.adapters.web import links, tournament
from bot.engine import Context, policy
from bot.engine.conversation import Conversation
from bot.engine.state import Language
from bot.i18n import Translator
from bot.parsing.options import USUAL
from bot.render import money
from bot.render import rules as rule_words
from bot.render.blocks import Block, Bold, Standing
from bot.render.board import standings
from bot.render.headlines import result
from bot.render.news import tell
from bot.storage import chat_state
from bot.storage.screen_links import Link
from core import Game, Rules, Score
from core.game.cards import ACE, JOKER, KING, Card, values_in_hand
from core.game.hand import UNOPENED
from core.game.journal import Redone, Undone
from core.game.news import News
from core.game.state import Penalty, Restart, ScoredHand

Json = dict[str, Any]

_CARDS = (*map(Card, range(ACE, KING + 1)), JOKER)
_USUAL_RULES = ("limit", "hands", "reentry", "unopened", "closer", "inhand", "stake", "rebuy")
_MOST_MISSED = 12  # Steps told to a screen that fell behind.
# A sentence that names a chat command, which a page has none of. A user's slash is escaped.
_COMMAND_HINT = re.compile(r"(?m)(?:^|(?<=[.!?]) )[^.!?]*?(?<![^\s(])/[a-z].*?(?:[.!?](?= |$)|$)")
_EXAMPLE = re.compile(r"^([^.!?]*): /[a-z].*")  # A first sentence, of which the start is needed.


def encode(value: object) -> bytes:
    """As JSON, in which a `Pair` is its name."""
    return msgspec.json.encode(
        value, enc_hook=lambda v: float(v) if type(v) is Fraction else str(v)
    )


async def take(conversation: Conversation, link: Link) -> Json:
    """Raises `BadLink` if the link no longer works."""
    async with links.context_of(conversation, link) as context:
        table, language = context.table, context.say.language
        if link.role == "tournament":
            return {"language": language, "tournament": await tournament.view(context)}
        # What features add under a chat's board, such as the clock or a hand half entered there.
        remarks = [block for part in conversation.router.board for block in part(context).lines]
        return {
            "language": language,
            "step": table.last_step,
            "game": _latest_game(context) if table.latest else None,
            "news": await _last_news(context),
            "remarks": lines(remarks),
            "scoring": await _scoring(link, context) if link.scores else None,
        }


async def news_since(context: Context, step: int) -> list[str]:
    """What has happened at the table after this step."""
    table = context.table
    # Each step that is told is replayed, so only the last few of the latest game are.
    step = max([step, *(told.id - 1 for told in table.steps[-_MOST_MISSED:][:1])])
    missed = (await table.group.news_between(table.id, step, table.last_step))[-_MOST_MISSED:]
    return [line for news in missed for line in lines(tell(context.say, news, {}).recap)]


def lines(blocks: Iterable[Block]) -> list[str]:
    """The sentences among these blocks, but for those that name a chat command."""
    texts = (block.text if isinstance(block, Bold) else block for block in blocks)
    bare = (_EXAMPLE.sub(r"\1.", text) for text in texts if isinstance(text, str))
    return list(filter(None, (_COMMAND_HINT.sub("", text).strip() for text in bare)))


async def _last_news(context: Context) -> Json:
    say, table, step = context.say, context.table, context.table.last_step
    # The usual case needs no query. A game's start, and its undo, may also be in another game.
    is_own = len(table.steps) > 1 and table.steps[-1].id == step
    if is_own and not isinstance(table.steps[-1].entries[0], Undone):
        told = [News.of(table.steps)]
    elif not (told := await table.group.news_between(table.id, step - 1, step)):
        return {"lines": [], "alerts": []}
    *ended, news = told  # The step that starts a game may also end the one before.
    blocks = [block for each in ended for block in tell(say, each, {}).lines]
    blocks += [block for each in ended if each.after for block in money.payout(say, each.after)]
    alerts = []
    if game := news.after:
        alerts = [say("went-out", player=p, total=game.totals[p]) for p in news.went_out]
        if news.won:
            total = game.totals[news.won[0]]
            alerts.insert(0, say("won", players=news.won, count=len(news.won), total=total))
    blocks += tell(say, news, {}).lines
    reverses = isinstance(news.step.entries[0], Undone | Redone)  # Only then can Redo follow.
    return {"lines": lines(blocks), "alerts": alerts, "won": bool(news.won), "reverses": reverses}


def _latest_game(context: Context) -> Json:
    view, number = game_view(context, context.game), context.table_number
    view["notes"] += [context.say("table-heading", number=number)] if number else []
    return view | {"id": context.table.game_id, "inTournament": context.is_tournament_game}


def game_view(context: Context, game: Game) -> Json:
    say = context.say
    board = standings(say, game)
    rows = {row.name: row for row in board.rows}
    to_go = say("hands-to-go", count=game.hands_to_go) if game.hands_to_go and not game.over else ""
    return {
        "over": game.over,
        "timeUp": None if game.over else game.time_up,
        "result": result(say, game),
        "limit": game.rules.limit,
        "summary": rule_words.summary(say, game.rules),
        "rules": lines(rule_words.all_rules(say, game.rules)),
        "notes": [note for note in (board.pot, to_go) if note],
        "payments": lines(money.payout(say, game)),
        "players": [_player(context, game, rows[player]) for player in game.seats],
        "hands": [_hand(context, hand) for hand in game.hands],
        "betweenHands": [_between_hands(context, each) for each in game.between_hands],
    }


def _player(context: Context, game: Game, row: Standing) -> Json:
    say, name = context.say, row.name
    offer = {
        "question": say("may-reenter", player=name, total=game.highest_in),
        "yes": money.reentry_label(say, game.rules, name),
        "no": say("button-decline", player=name),
    }
    return {
        **msgspec.structs.asdict(row),
        "id": context.id_of(name),
        "colour": list(game.totals).index(name),  # By arrival, so a change of seats keeps it.
        "last": row.points,
        "playing": not row.out,
        "deals": not game.over and name == game.dealer,
        "leads": name in game.leaders,
        "wins": name in game.winners,
        "offer": offer if name in game.offers else None,
    }


def _hand(context: Context, scored: ScoredHand) -> Json:
    hand = scored.hand

    def cell(player: str) -> Json:
        score = hand.scores.get(player, Score())
        return {
            "points": scored.points.get(player),
            "total": scored.totals[player],
            "count": score.count,
            "unopened": score.unopened,
        }

    return {
        "number": scored.number,
        "index": scored.index,
        "closer": context.id_of(hand.closer) if hand.closer else None,
        "inHand": hand.in_hand,
        "cells": {context.id_of(player): cell(player) for player in (*hand.scores, *scored.missed)},
    }


def _between_hands(context: Context, each: Restart | Penalty) -> Json:
    kind = {"penalty": each.points} if isinstance(each, Penalty) else {"reentry": each.reentry}
    player = context.id_of(each.player)
    return {"player": player, "total": each.total, "after": each.after_hand, **kind}


async def _scoring(link: Link, context: Context) -> Json:
    """What only a screen that keeps score needs."""
    table = context.table
    is_new = links.is_local(link) and not table.last_step  # Its language may still be open.
    usual = await table.group.rules()
    rules = table.latest.rules if table.latest else usual

    def card_key(card: Card) -> Json:
        [alone] = values_in_hand([card], rules)
        return {"label": str(card), "value": card.value(rules), "alone": alone, "rank": card.rank}

    return {
        "cards": [card_key(card) for card in _CARDS],
        "unopenedCounts": UNOPENED.needs_count(rules),
        "rules": rule_choices(context.say, usual, _USUAL_RULES),
        "setsLanguage": links.is_local(link),
        "isNew": is_new and Language.key not in (await chat_state.load(table, "")).group,
        "may": policy.outlook(context),
        "readsHistory": link.reads_history,
        "manages": link.role == "manage",
    }


def rule_choices(say: Translator, usual: Rules, keys: Iterable[str]) -> list[Json]:
    """For each of these rules, its values to choose from."""

    def choice(key: str) -> Json:
        values = dict.fromkeys([*USUAL[key], usual.option(key)])
        options = [[value, rule_words.rule(say, key, value, usual.currency)] for value in values]
        name = say(f"rule-name-{key}")
        return {"key": key, "name": name, "usual": usual.option(key), "options": options}

    return list(map(choice, keys))
