"""Who is at the table: re-entry, joining, leaving, the seats and the deal."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace

from bot.engine import (
    Action,
    Ask,
    BoardPart,
    Button,
    Confirm,
    Context,
    Effects,
    Menu,
    OpenForm,
    Router,
    Send,
    Show,
    ShowBoard,
    in_rows,
    people,
)
from bot.engine.buttons import Keyboard
from bot.engine.people import may_claim
from bot.engine.suggestions import recent_players, seated_players
from bot.features.players import actions
from bot.features.scoring.actions import ProposeRepair
from bot.features.scoring.typed import OfferOpen
from bot.i18n import Refused, lexicon
from bot.parsing.corrections import Repair
from bot.render.money import reentry_label
from core import Refusal, errors, moves
from core.game.names import fold
from core.game.pairs import seats_by_player

router = Router()


async def _offered_players(context: Context, _: str) -> Sequence[str]:
    return context.table.latest.offers if context.table.latest else ()


@router.command("reenter", suggest=_offered_players, clarifies=True)
async def parse_reenter(context: Context, text: str) -> Action:
    return _parse_offer(context, text, reenters=True)


@router.command("decline", suggest=_offered_players, clarifies=True)
async def parse_decline(context: Context, text: str) -> Action:
    return _parse_offer(context, text, reenters=False)


def _parse_offer(context: Context, text: str, *, reenters: bool) -> Action:
    game = context.game
    if text:
        player = people.player(context, text, game.seats)
    elif context.me and context.me in game.out:
        player = context.me
    elif len(game.offers) > 1:
        return Show(
            Send([context.say("which-offer", players=game.offers)], _offer_buttons(context))
        )
    elif game.offers or len(game.out) == 1:
        player = (game.offers or game.out)[0]
    else:
        raise Refused("no-offers" if game.out else "nobody-out")
    if reenters and game.bar_to_reentry(player) == "lapsed":
        return ProposeRepair(Repair("reenter", players=(player,)))
    return actions.AnswerOffer(context.id_of(player), reenters)


@router.on(actions.AnswerOffer, touches="table")
async def answer_offer(context: Context, action: actions.AnswerOffer) -> Effects:
    move = moves.reenter if action.reenters else moves.decline
    await context.table.play(move(context.game, context.roster.name(action.player)))
    return ShowBoard()


@router.board
def offers(context: Context) -> BoardPart:
    return BoardPart(buttons=_offer_buttons(context) if context.table.running else ())


@router.remedy
def offer_reentry(context: Context, refusal: Refusal) -> Keyboard:
    helps = isinstance(refusal, errors.PlayerOut | errors.TooFewInHand | OfferOpen)
    return _offer_buttons(context) if helps and context.table.latest else ()


@router.command("join", suggest=recent_players)
async def parse_join(context: Context, text: str) -> Action:
    name, total = text, None
    at = lexicon.pattern("arguments.join.before-total")
    found = re.fullmatch(rf"(?s)(?:(.*?)[\s,]+(?:{at} )?)?([-+]?[0-9]{{1,12}})", text)
    if found and not context.roster.match(text):
        name, total = found[1] or "", int(found[2])
    moves.require_running(context.game)
    return actions.Join(await _one_newcomer(context, name), total)


@router.answer(actions.GuestName)
async def parse_guest(
    context: Context, _: actions.GuestName, answer: Sequence[str]
) -> Action | None:
    """The whole answer is the name, even if it ends in a number."""
    if context.upload:
        return None
    if not (name := answer[0].strip()):
        raise Refused("name-missing")
    return actions.Join(await _one_newcomer(context, name))


async def _one_newcomer(context: Context, name: str) -> people.Newcomer:
    is_list = re.search(f",| ({lexicon.pattern('names.and')}|[0-9]+) ", name)
    if is_list and not context.roster.match(name):
        raise Refused("join-usage")
    return await people.parse_newcomer(context, name)


@router.on(actions.Join, touches=("table", may_claim))
async def join(context: Context, action: actions.Join) -> Effects:
    moves.require_running(context.game)
    player = action.player or context.sender
    if who := await people.ask_if_namesake(context, replace(action, player=player), player):
        return who
    name = await people.name_of(context, player, action.claim)
    name = seats_by_player(context.game.seats).get(name, name)  # A member stands for their pair.
    if action.claim and name in context.game.playing:  # They had the seat all along.
        return Send([context.say("linked", player=name)])
    await context.table.play(moves.join(context.game, name, action.total))
    return ShowBoard()


@router.on(actions.AskWhoJoins, touches="table")
async def ask_who_joins(context: Context, _: actions.AskWhoJoins) -> Effects:
    game = context.game
    moves.require_running(game)
    seat_of = seats_by_player(game.seats)
    seats = dict.fromkeys(seat_of.get(p, p) for p in await context.roster.recent(24))
    known = [seat for seat in seats if seat not in game.seats or seat in game.left]
    names = [Button(p, actions.Join(context.id_of(p)), "step") for p in known[:12]]
    others = [
        context.button("playing", actions.Join(None), "step"),
        context.button("guest", actions.AskForGuest()),
    ]
    return Menu([context.say("who-joins")], [*in_rows(names, 3), others])


@router.on(actions.AskForGuest, touches="table")
async def ask_for_guest(context: Context, _: actions.AskForGuest) -> Effects:
    moves.require_running(context.game)
    say, expects = context.say, actions.GuestName()
    form = OpenForm(say("button-guest"), [say("field-guest")], expects)
    return Ask(say("prompt-guest"), expects, form)


@router.command("leave", suggest=seated_players, clarifies=True)
async def parse_leave(context: Context, text: str) -> Action:
    return actions.Leave(context.id_of(people.player(context, text, context.game.seats)))


@router.on(actions.Leave, touches="table")
async def leave(context: Context, action: actions.Leave) -> Effects:
    say, player = context.say, context.roster.name(action.player)
    left = moves.leave(context.game, player)
    if not action.confirmed and context.table.would_end(left):
        question = say("confirm-leave", player=player)
        return Confirm(
            [question], say("button-end"), replace(action, confirmed=True), style="danger"
        )
    await context.table.play(left)
    return ShowBoard()


@router.on(actions.AskWhoLeaves, touches="table")
async def ask_who_leaves(context: Context, _: actions.AskWhoLeaves) -> Effects:
    game = context.game
    moves.require_running(game)
    staying = [player for player in game.seats if player not in game.left]
    names = [Button(p, actions.Leave(context.id_of(p)), "step") for p in staying]
    return Menu([context.say("who-leaves")], in_rows(names, 3))


@router.command("seats", suggest=seated_players)
async def parse_seats(context: Context, text: str) -> Action:
    seats = context.game.seats
    if not text:
        say = context.say
        return Show(Send([say("seated", players=context.game.playing), say("seats-usage")]))
    players = [people.player(context, name, seats) for name in people.split(context, text, seats)]
    return actions.Reseat(tuple(map(context.id_of, players)))


@router.on(actions.Reseat, touches="table")
async def reseat(context: Context, action: actions.Reseat) -> Effects:
    players = [context.roster.name(player) for player in action.players]
    await context.table.play(moves.reseat(context.game, players))
    return ShowBoard()


@router.command("dealer", suggest=seated_players, clarifies=True)
async def parse_dealer(context: Context, text: str) -> Action:
    if not text:
        return actions.AskWhoDeals()
    at_random = fold(text) in lexicon.words("arguments.dealer.random")
    if at_random and fold(text) not in map(fold, people.at_table(context)):
        return actions.DrawDealer()
    return actions.ChooseDealer(context.id_of(people.player(context, text, context.game.seats)))


@router.on(actions.ChooseDealer, touches="table")
async def choose_dealer(context: Context, action: actions.ChooseDealer) -> Effects:
    await context.table.play(moves.choose_dealer(context.game, context.roster.name(action.player)))
    return ShowBoard()


@router.on(actions.DrawDealer, touches="table")
async def draw_dealer(context: Context, _: actions.DrawDealer) -> Effects:
    game = context.game
    moves.require_running(game)
    await context.table.play(moves.choose_dealer(game, random.choice(game.playing)))
    return ShowBoard()


@router.on(actions.AskWhoDeals, touches="table")
async def ask_who_deals(context: Context, _: actions.AskWhoDeals) -> Effects:
    game = context.game
    moves.require_running(game)
    names = [Button(p, actions.ChooseDealer(context.id_of(p)), "step") for p in game.playing]
    draw = context.button("random", actions.DrawDealer(), "step")
    return Menu([context.say("who-deals", player=game.dealer)], in_rows([*names, draw], 3))


def _offer_buttons(context: Context) -> list[list[Button]]:
    """Yes and no for each player who may re-enter."""
    return [
        [
            Button(
                reentry_label(context.say, context.game.rules, p),
                actions.AnswerOffer(context.id_of(p), True),
                "hand",
            ),
            context.button(
                "decline", actions.AnswerOffer(context.id_of(p), False), "hand", player=p
            ),
        ]
        for p in context.game.offers
    ]
