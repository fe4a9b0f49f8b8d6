"""Asking in plain words for a new game, a rematch or the end of this one."""

from bot.engine import Action, Context, Router, Slots, offer_command, people

router = Router()


@router.request(
    en="""{new|another|fresh} {game|match} {NAMES|},
        {start|begin} {new|another|} {game|match} {NAMES|}, start playing {NAMES|},
        start {new|fresh} one NAMES,
        set up {new|} game {NAMES|}, lets play {NAMES|}, let play {NAMES|}""",
    it="""nuova partita {NAMES|},
        {inizia|comincia|avvia|crea|facciamo|apri} {nuova|} partita {NAMES|},
        {iniziamo|cominciamo|giochiamo} {NAMES|}, {si gioca|giocano|partita con} NAMES""",
    change=True,
)
async def new_game(context: Context, slots: Slots) -> Action | None:
    if not slots.names:
        return offer_command(context, context.say("button-new"), "new")
    if len(people.split(context, slots.names, context.roster.names)) < 2:
        return None
    return _offer(context, context.say("offer-new", names=slots.names), "new", slots.names)


@router.request(
    en="""rematch, revenge, {let|} play again, same again, {another|one more} {game|match},
        go again, run it back, restart {game|}, start {over|again},
        {new|another|} game same {players|people}, {play|} same {players|people} again""",
    it="""rivincita, {altra|ancora una} partita, {facciamone|facciamo} altra, rigiochiamo,
        ricominciamo {capo|}, {giochiamo|rifacciamo} {ancora|nuovo}, rifacciamo {partita|},
        {nuova|altra|} partita stessi {giocatori|}, stessi giocatori, azzera {punti|tutto|}""",
    change=True,
)
async def rematch(context: Context, slots: Slots) -> Action | None:
    if not context.table.latest:
        return await new_game(context, slots)
    return _offer(context, context.say("button-rematch"), "rematch")


@router.request(
    en="{end|finish|stop} {game|match|playing|here}, game over, call it {day|night}, we re done",
    it="""{termina|finisci|chiudi|ferma|concludi|fine} partita, partita finita,
        basta {cosi|giocare}, {finiamo|finiamola|fermiamoci|chiudiamo|smettiamo} {qui|qua|}""",
    change=True,
)
async def end_game(context: Context, _: Slots) -> Action | None:
    if not context.table.running:
        return None
    return offer_command(context, context.say("button-end"), "end")


@router.request(
    en="{last|final} round, {end|finish|complete} round, one more round",
    it="ultimo giro, {finiamo|finisci|chiudiamo|completiamo|fine} giro, ancora un giro",
    change=True,
)
async def end_with_round(context: Context, _: Slots) -> Action | None:
    if not context.table.running:
        return None
    return offer_command(context, context.say("button-last-round"), "end", context.say("usage-end"))


def _offer(context: Context, label: str, command: str, text: str = "") -> Action:
    """Over a game in progress the command asks first by itself, and one question is enough."""
    if context.table.running and context.game.hands:
        return context.command_line(command, text)
    return offer_command(context, label, command, text)
