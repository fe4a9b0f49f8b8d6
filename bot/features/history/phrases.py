"""Asking in plain words for the standings, a total, the sheet or the records."""

from bot.engine import Action, Context, Router, Slots
from bot.features.history import actions

router = Router()

router.bare_request(
    actions.ShowStandings(),
    en="""standings, {current|} {scores|totals|points}, scoreboard, leaderboard, ranking, status,
        recap, tally,
        who {winning|leading|ahead|losing|behind|last|first|top|out|left|still in} {game|},
        who {lowest|highest|most|fewest|least} {score|points|},
        {how|where} {we|things} {doing|stand|at}, how {game|it} going,
        {score|points} {update|check}, how many points {everyone|each|we}""",
    it="""classifica, {punti|punteggi|totali|parziali|risultati} {attuali|aggiornati|},
        situazione {punti|}, riepilogo, tabellone,
        chi {vince|vincendo|perde|perdendo|comanda|conduce} {partita|},
        chi {testa|vantaggio|primo|ultimo|avanti|davanti|fuori|eliminato}, chi {piu|meno} punti,
        come {siamo|stiamo|messi|va partita} {messi|andando|punti|}, {quanto|punto} {siamo|stiamo},
        quanti punti {abbiamo|tutti}""",
)


@router.request(
    en="""{what|whats} PLAYER {score|total|points|on|at|got}, PLAYER {score|points} ?, PLAYER total,
        how {many|much} {points|} PLAYER {left|need|}, {how|where} PLAYER {doing|stand|at},
        how {far|close} PLAYER {out|limit|}, {my|s} PLAYER score, my {score|points|total}""",
    it="""{quanti|quanto} {punti|} PLAYER {manca|uscire|totale|},
        {come|quanto} {sta|sto|messo} PLAYER, {punteggio|totale|situazione} PLAYER,
        punti {di|?} PLAYER, miei punti, quanto {sto|sono|mi manca}""",
)
async def total(context: Context, slots: Slots) -> Action:
    player = slots.player or context.me
    if player is None or player not in context.game.seats:
        return actions.ShowStandings()
    return actions.ShowTotal(context.id_of(player))


router.bare_request(
    actions.ShowSheet(),
    en="""{score|} sheet, {scoresheet|scorecard|breakdown}, {hand|round|score|} history,
        {all|every|each|previous|past|list|show|see} {hands|rounds} {played|}, hand by hand,
        how many {hands|rounds} {played|}, {what|show} last {hand|round}""",
    it="""foglio {punti|},
        {tabella|cronologia|storico|dettaglio|elenco|lista|riepilogo} {mani|punti},
        {tabella|cronologia|storico|dettaglio},
        {tutte|vedere|mostra|mostrami|quante} mani {giocate|fatte|},
        mani {giocate|precedenti|passate}, mano per mano, {vedere|mostra|andata} ultima mano""",
)
router.bare_request(actions.ShowChart(), en="chart, graph", it="grafico, andamento")
router.bare_request(
    actions.ShowHistory(),
    en="{past|previous|old|earlier} games, games history",
    it="partite {passate|precedenti|vecchie|giocate}, storico partite",
)
router.bare_request(
    actions.ShowLeaderboard("all"),
    en="{all time|overall} leaderboard, hall fame, who won most {games|}",
    it="albo {oro|}, classifica {generale|sempre}, chi vinto piu {partite|}",
)


@router.request(
    en="{leaderboard|ranking|who won} last year, last year {leaderboard|ranking}",
    it="{classifica|albo|chi vinto} {anno scorso|scorso anno}",
)
async def last_year(context: Context, _: Slots) -> Action:
    return context.command_line("leaderboard", "last year")


@router.request(en="{PLAYER|} {stats|statistics}, records", it="{PLAYER|} statistiche, primati")
async def statistics(context: Context, slots: Slots) -> Action:
    return context.command_line("stats", slots.player)
