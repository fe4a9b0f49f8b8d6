"""Asking for help in plain words, and the answer to words that nothing else understood."""

from bot.engine import Action, Context, Effects, Router, Send
from bot.engine.effects import Choice
from bot.features.games.actions import OpenLobby
from bot.features.help.actions import OfferBasics, ShowHelp
from bot.features.history.actions import ShowStandings

router = Router()

router.bare_request(
    ShowHelp(),
    en="""help, {list|} commands, instructions, how {work|use} {this|you|bot|},
        what can {you|i} {do|ask|say|type}""",
    it="""{aiuto|aiutami}, {lista|elenco|} comandi, istruzioni, guida,
        come {funziona|funzioni|usa} {bot|}, {cosa|che} {sai|puoi|posso} fare""",
)
router.bare_request(
    ShowHelp("typing"),
    en="how {enter|type|write|record|add} {scores|points|hand}",
    it="come {segno|scrivo|inserisco|metto} {punti|mano|}",
)
router.bare_request(
    ShowHelp("game"),
    en="""how play, how {many|much} {points|} {need|} open, what need open,
        {cards|face cards|pictures} {worth|values}, how many cards {deal|each}""",
    it="""come gioca,
        {quanto|quanti} {punti|} {serve|servono|vuole|vogliono|} {apre|aprire|apertura},
        {valgono|valore|vale} {carte|figure}, quante carte {danno|testa}""",
)


@router.text
async def parse_anything(context: Context, text: str) -> Action | None:
    """The last parser to be asked. In a group, talk gets silence."""
    return OfferBasics() if context.private and text and not context.upload else None


@router.on(OfferBasics)
async def offer_basics(context: Context, _: OfferBasics) -> Effects:
    say, help_ = context.say, context.button("help", ShowHelp(), "always")
    if not context.table.latest:
        new = context.button("new", OpenLobby(), "always")
        return Send([say("not-understood-no-game")], [[new, help_]], private=True)
    undo = Choice(say("button-undo"), context.command_line("undo", ""))
    standings = context.button("standings", ShowStandings())
    return Send([say("not-understood")], [[standings, undo, help_]], private=True)
