"""Asking in plain words who deals, and saying who re-enters, joins or leaves."""

from bot.engine import Action, Context, Router, Slots, offer_command, people
from bot.features.players import actions
from core import moves

_LONGEST_NAME = 3  # In words.

router = Router()

router.bare_request(
    actions.ShowDealer(),
    en="who {deals|dealing|dealer|shuffles}, whose {deal|turn} {deal|shuffle|}, dealer, my deal ?",
    it="""chi {fa|da|dare|fare} {carte|mazzo}, chi {mischia|mescola|distribuisce|smazza|serve},
        chi {deve|tocca} {dare|fare} carte, chi tocca {mischiare|mescolare|mazzo|}, chi {e|} mazzo,
        {chi|} {mazziere|cartaio}, tocca me {dare|fare} carte ?""",
)


@router.request(
    en="PLAYER {deals|dealer|dealing}, PLAYER turn deal",
    it="PLAYER {fa|da} carte, PLAYER {mazziere|mischia}, tocca PLAYER {dare|fare} carte",
    change=True,
)
async def choose_dealer(context: Context, slots: Slots) -> Action:
    player = _player(context, slots)
    if player == context.game.dealer:
        return actions.ShowDealer()
    return offer_command(context, context.say("offer-dealer", player=player), "dealer", player)


@router.request(
    en="""{PLAYER|} {reenter|re enter|re entry|reentry|rejoin|rebuy|re buy},
        {PLAYER|} buy {back|in}, PLAYER {come|bring|put|} back in, PLAYER {come|bring} back""",
    it="""{PLAYER|} {rientra|riattacca|riaggancia|ricompra}, PLAYER {paga|} rientro,
        PLAYER {torna|rimetti} {gioco|dentro|partita}""",
    change=True,
)
async def reenter(context: Context, slots: Slots) -> Action | None:
    if slots.player in context.game.left:
        return _offer_to_join(context, slots.player)
    return _offer_to_answer(context, slots, reenters=True)


@router.request(
    en="""{PLAYER|} {declines|stays out}, {PLAYER|} no {re entry|reentry|rebuy|buy back},
        {PLAYER|} {not|doesnt|dont|wont|isnt}
        {reenter|re enter|rejoin|buy back|come back|back in}""",
    it="""{PLAYER|} non {rientra|riattacca}, {PLAYER|} {rinuncia|niente rientro},
        {PLAYER|} {resta|rimane} fuori""",
    change=True,
)
async def decline(context: Context, slots: Slots) -> Action | None:
    return _offer_to_answer(context, slots, reenters=False)


@router.request(
    en="""{add|seat|include} {player|} NAMES {game|table|}, NAMES {joins|join in} {game|table|},
        NAMES {wants|like} play, NAMES playing too, deal NAMES in, new player NAMES,
        {add|join} NAMES NUMBER {points|}""",
    it="""{aggiungi|inserisci|entra|unisce|aggrega} {giocatore|} NAMES {partita|gioco|tavolo|},
        {gioca anche|vuole giocare|gioca con noi|nuovo giocatore|arrivato} NAMES,
        {aggiungi|entra} NAMES NUMBER {punti|}""",
    change=True,
)
async def join(context: Context, slots: Slots) -> Action | None:
    game = context.game
    if slots.names in game.offers:
        return await reenter(context, Slots(slots.names))
    if slots.names in game.playing or len(slots.names.split()) > _LONGEST_NAME:
        return None
    return _offer_to_join(context, slots.names, slots.number)


@router.request(
    en="{i|me} join {game|}, {deal|count} me in, add me, can i play",
    it="{entro|gioco} anch io, entro, aggiungimi, mi unisco, posso {giocare|entrare}",
    change=True,
)
async def join_sender(context: Context, _: Slots) -> Action:
    return offer_command(context, context.say("button-playing"), "join")


@router.request(
    en="""PLAYER {leaves|quits|retires|withdraws} {game|table|}, PLAYER left {game|table},
        PLAYER {has|had} left, PLAYER {drops|take|pull} out {game|}, PLAYER {remove|drop} {game|},
        PLAYER {has|have|needs|got|must|gotta} go, PLAYER {go|gone|went|off|heading} {home|bed},
        PLAYER {stops|done} playing, PLAYER {not|isnt} playing {anymore|any more}""",
    it="""PLAYER {esce|lascia|abbandona|ritira|smette|molla} {partita|gioco|tavolo|giocare|},
        PLAYER se ne {va|andata}, PLAYER {va|vado|andata|andare} {via|casa|letto|dormire},
        PLAYER deve {andare|scappare}, toglimi, PLAYER non gioca piu,
        {togli|toglilo|toglila|rimuovi|leva|elimina} PLAYER {partita|gioco|},
        me ne vado, mi ritiro, esco, vado via""",
    change=True,
)
async def leave(context: Context, slots: Slots) -> Action:
    player = _player(context, slots)
    if context.table.would_end(moves.leave(context.game, player)):
        return actions.Leave(context.id_of(player))  # It asks first by itself.
    return offer_command(context, context.say("offer-leave", player=player), "leave", player)


def _player(context: Context, slots: Slots) -> str:
    return slots.player or people.player(context, "", context.game.seats)


def _offer_to_join(context: Context, name: str, total: int | None = None) -> Action:
    moves.require_running(context.game)
    text = name if total is None else f"{name} {total}"
    return offer_command(context, context.say("offer-join", player=text), "join", text)


def _offer_to_answer(context: Context, slots: Slots, *, reenters: bool) -> Action:
    """With no one clear offer to answer, the command changes nothing: it asks, or says why not."""
    game, command = context.game, "reenter" if reenters else "decline"
    unnamed = game.offers[0] if len(game.offers) == 1 else context.seat
    player = slots.player or unnamed
    if player is None or player not in game.offers:
        return context.command_line(command, slots.player)
    return offer_command(context, context.say(f"button-{command}", player=player), command, player)
