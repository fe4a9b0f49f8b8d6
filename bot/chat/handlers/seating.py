"""Who is at the table: re-entry, joining, leaving, names, seats and the deal."""

import re

from bot.chat import draft, people
from bot.chat.messages import Reply, rows
from bot.chat.turn import Turn
from bot.chat.views.board import offer_buttons
from bot.i18n import Refused
from core import moves
from core.names import fold

_WITH_TOTAL = re.compile(r"(?:(.*?)[\s,]+(?:(?:a|at|con|with|da) )?)?([-+]?[0-9]{1,12})", re.S)


async def reenter(turn: Turn, text: str) -> Reply | None:
    if not text and len(turn.game.offers) > 1:
        return _which_offer(turn)
    await turn.table.play(moves.reenter(turn.game, _offered(turn, text)))
    return None


async def decline(turn: Turn, text: str) -> Reply | None:
    if not text and len(turn.game.offers) > 1:
        return _which_offer(turn)
    await turn.table.play(moves.decline(turn.game, _offered(turn, text)))
    return None


def _which_offer(turn: Turn) -> Reply:
    return Reply([turn.say("which-offer", players=turn.game.offers)], offer_buttons(turn))


def _offered(turn: Turn, text: str) -> str:
    game = turn.game
    if text:
        return people.player(turn, text, game.seats)
    if not game.out:
        raise Refused("nobody-out")
    # With no offer open, the last to go out is whom the refusal should speak of.
    return game.offers[0] if game.offers else max(game.out, key=game.last_hand_of)


async def join(turn: Turn, text: str) -> None:
    name, total = text, None
    if (found := _WITH_TOTAL.fullmatch(text)) and not turn.roster.find(text):
        name, total = found[1] or "", int(found[2])
    moves.require_running(turn.game)
    if re.search(r",| (e|and|[0-9]+) ", name) and not turn.roster.find(name):
        raise Refused("join-usage")
    turn.replaces |= bool(turn.incoming.tap)
    await turn.table.play(moves.join(turn.game, await people.newcomer(turn, name), total))


async def leave(turn: Turn, text: str) -> Reply | None:
    player = people.player(turn, text, turn.game.seats)
    left = moves.leave(turn.game, player)
    turn.replaces |= bool(turn.incoming.tap)
    if not turn.confirmed and turn.table.would_end(left):
        return turn.confirm([turn.say("confirm-leave", player=player)], "end", "leave", player)
    await turn.table.play(left)
    if "draft" in turn.pending:
        draft.keep(turn, draft.load(turn), draft.messages(turn))
    return None


async def pick(turn: Turn, text: str) -> Reply:
    """The More menu's way to join and leave."""
    game = turn.game
    moves.require_running(game)
    turn.replaces = True
    if text == "guest":
        return turn.prompt("guest", "join")
    if text == "leave":
        staying = [player for player in game.seats if player not in game.left]
        names = [turn.player_button("", "leave", player, "step") for player in staying]
        return Reply([turn.say("who-leaves")], rows(names, 3))
    known = [p for p in await turn.roster.recent(24) if p not in game.seats or p in game.left]
    names = [turn.player_button("", "join", player, "step") for player in known[:12]]
    others = [turn.button("playing", "join", lasts="step"), turn.button("guest", "pick", "guest")]
    return Reply([turn.say("who-joins")], [*rows(names, 3), others])


async def link(turn: Turn, text: str) -> Reply:
    if turn.person.anonymous:
        raise Refused("anonymous")
    if not text:
        seats = turn.table.latest.seats if turn.table.latest else await turn.roster.recent(12)
        linked = people.me(turn)
        line = turn.say("linked", player=linked) if linked else turn.say("who-are-you")
        return Reply([line], rows([turn.player_button("", "me", p, "game") for p in seats], 3))
    player = people.known(turn, text)
    others = turn.roster.accounts_of(player)
    if others and others.isdisjoint(turn.person.accounts) and not turn.is_admin():
        raise Refused("seat-taken", player=player)
    await _require_unlocked(turn, player)
    await turn.roster.link(player, turn.person.accounts)
    return Reply([turn.say("linked", player=player)])


async def rename(turn: Turn, text: str) -> Reply:
    parts = people.split_known(re.sub(r"\s(?:->|=>|→)\s", ", ", text), turn.roster.names)
    if len(parts) < 2:
        raise Refused("rename-usage")
    old, new = people.known(turn, parts[0]), " ".join(parts[1:])
    taken = turn.roster.find(new) if fold(new) != fold(old) else None
    for player in filter(None, (old, taken)):
        await _require_unlocked(turn, player)
    await turn.roster.rename(old, new)
    return Reply([turn.say("merged" if taken else "renamed", old=old, new=turn.roster.find(new))])


async def _require_unlocked(turn: Turn, player: str) -> None:
    """Players are the group's, so another table must not be a way round this one's lock."""
    elsewhere = await turn.table.group.sql.row(
        "SELECT 1 FROM seats s JOIN games g ON g.id = s.game_id"
        " JOIN table_memory m USING (table_id) WHERE s.player_id = ?"
        " AND g.status = 'playing' AND m.locked AND g.table_id != ?",
        turn.roster.id(player),
        turn.table.id,
    )
    if elsewhere and not turn.is_admin():
        raise Refused("locked-elsewhere", player=player)


async def seats(turn: Turn, text: str) -> Reply | None:
    game = turn.game
    if not text:
        return Reply([turn.say("seated", players=game.playing), turn.say("seats-usage")])
    await turn.table.play(moves.reseat(game, people.players(turn, text, game.seats)))
    return None


async def dealer(turn: Turn, text: str) -> Reply | None:
    game = turn.game
    if not text:
        moves.require_running(game)
        names = [turn.player_button("", "dealer", player, "step") for player in game.playing]
        return Reply([turn.say("who-deals", player=game.dealer)], rows(names, 3))
    await turn.table.play(moves.choose_dealer(game, people.player(turn, text, game.seats)))
    return None
