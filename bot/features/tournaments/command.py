"""Parses what follows /tournament, and what the organiser types when asked."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from bot.engine import Action, Context, PlayerId, Router, people
from bot.engine.suggestions import house_rules
from bot.features.tournaments import actions, current, signing_up
from bot.i18n import Refused, lexicon
from bot.parsing.options import Options, split_options
from bot.parsing.table_option import split_table
from bot.parsing.tournaments import split_fees, split_format
from core.game.names import fold
from core.game.pairs import seats_by_player

_SIZE = re.compile(r"(?<!\S)[-+−]?([0-9]{1,6}(?:[.,][0-9]{1,2})?)[,:]?(?!\S)")
_EXTENSIONS = range(1, 241)  # Minutes.
_ALONE: dict[str, Action] = {
    "standings": actions.ShowTournament(),
    "new": actions.OpenSignUp(),
    "next": actions.DrawRound(),
    "redraw": actions.Redraw(),
    "playoff": actions.PlayOff(),
    "list": actions.ShowArchive(),
}

router = Router()


async def _words(context: Context, typed: str) -> Sequence[str]:
    own = context.say("tournament-words").split()
    return [*own, *await context.roster.recent(100), *await house_rules(context, typed)]


@router.command("tournament", suggest=_words)
async def parse_tournament(context: Context, text: str) -> Action:
    whole = lexicon.meanings("tournaments.alone").get(" ".join(fold(text).split()))
    if whole == "end":
        return actions.EndTournament(confirmed=not (await current.running(context)).playing)
    if whole or not text:
        return _ALONE[whole or "standings"]
    if found := re.fullmatch(rf"(?is)({lexicon.pattern('tournaments.verbs')})(?:\s+(.*))?", text):
        verb = lexicon.meanings("tournaments.verbs")[fold(found[1])]
        return await _parse_verb(context, verb, found[2] or "")
    return await _parse_setup(context, text)


@router.answer(actions.OrganiserAnswer)
async def parse_answer(
    context: Context, asked: actions.OrganiserAnswer, answer: Sequence[str]
) -> Action | None:
    text, form = answer[0].strip(), await signing_up.open_list(context)
    if context.upload:
        return None
    if asked.player:
        return _adjustment(asked.purpose, asked.player, text)
    if asked.purpose == "title" and not form:
        return actions.SetTitle(text)
    if asked.purpose != "fees":
        return await _parse_verb(context, asked.purpose, text)
    fee, *prizes = text.split(maxsplit=1) or [""]  # "5 50,30,20" needs no words.
    text = text if "=" in text else f"fee={fee} {''.join(f'prizes={p}' for p in prizes)}"
    return await (_parse_setup(context, text) if form else _parse_fees(context, text))


async def _parse_verb(context: Context, verb: str, text: str) -> Action:
    if verb in ("add", "title") and not text:
        return actions.AskOrganiser("add" if verb == "add" else "title")
    form = await signing_up.open_list(context)
    if verb == "title":
        if await current.is_running(context):
            return actions.SetTitle(text)
        return actions.OpenSignUp(replace(form.setup if form else actions.Setup(), title=text))
    if verb == "add":
        players = await people.parse_newcomers(context, text, guests=True)
        return actions.Enter(form.serial, players) if form else actions.AddEntrants(players)
    if verb == "withdraw" and form:
        player = people.player(context, text, list(map(context.roster.name, form.players)))
        return actions.StrikeOff(form.serial, context.id_of(player))
    if verb == "extend":
        return _extension(text)
    return _about_entrants(context, verb, text, (await current.latest(context)).entrants)


def _about_entrants(context: Context, verb: str, text: str, entrants: Sequence[str]) -> Action:
    def entrant(name: str) -> PlayerId:
        return context.id_of(people.player(context, name, entrants))

    if not text and not (verb == "withdraw" and context.me in seats_by_player(entrants)):
        return actions.PickEntrant(cast(actions.Picked, "paid" if verb == "unpaid" else verb))
    match verb:
        case "withdraw":
            return actions.Withdraw(entrant(text))
        case "skip":
            return actions.Skip(entrant(text))
        case "rejoin":
            return actions.AddEntrants((entrant(text),))
        case "penalty" | "bonus":
            starts = [found.start() for found in _SIZE.finditer(text) if found.start()]
            # A name can end in a number, as "Anna 2" does.
            named = [at for at in starts if context.roster.find_seat(text[:at].strip()) in entrants]
            if not starts:
                raise Refused("adjustment-usage")
            at = max(named, default=starts[0])
            return _adjustment(verb, entrant(text[:at].strip(", ")), text[at:])
    if verb != "move" and fold(text) in lexicon.words("tournaments.everyone"):
        return actions.MarkPaid((), verb == "paid")
    players = tuple(map(entrant, people.split(context, text, entrants)))
    if verb != "move" and players:
        return actions.MarkPaid(players, verb == "paid")
    if len(players) != 2:
        raise Refused("move-usage" if verb == "move" else "name-missing")
    return actions.TradeSeats(*players)


def _adjustment(verb: str, player: PlayerId, text: str) -> Action:
    """A penalty or a bonus, from its size and then its reason."""
    if not (size := _SIZE.match(text)) or not (reason := text[size.end() :].strip()):
        raise Refused("adjustment-usage")
    hundredths = round(100 * float(size[1].replace(",", ".")))
    return actions.Adjust(player, hundredths if verb == "bonus" else -hundredths, reason)


def _extension(text: str) -> Action:
    text, table = split_table(text)
    if not text:
        return actions.PickExtension(table)
    found = re.fullmatch(
        rf"\+?([0-9]{{1,3}}) ?{lexicon.pattern('tournaments.minutes')}?", fold(text)
    )
    if not found or int(found[1]) not in _EXTENSIONS:
        raise Refused("extend-usage", limit=_EXTENSIONS[-1])
    return actions.Extend(int(found[1]), table)


async def _parse_fees(context: Context, text: str) -> Action:
    rest, fees, currency = split_fees(text, (await current.latest(context)).held.fees)
    if rest:
        raise Refused("tournament-running")
    return actions.SetFees(fees, currency)


async def _parse_setup(context: Context, text: str) -> Action:
    """Names start a tournament. Options alone open the sign-up list, or change the open one."""
    if await current.is_running(context) and "=" in text:
        return await _parse_fees(context, text)
    form = await signing_up.open_list(context)
    old = form.setup if form else actions.Setup()
    rest, fees, currency = split_fees(text, old.fees)
    names, asked = split_format(rest, context.roster.names, old.asked.format)
    names, typed = split_options(names)
    kept = typed if typed.preset else old.options
    values = {**kept.values, **({"currency": currency} if currency else {}), **typed.values}
    setup = actions.Setup(asked, Options(kept.preset, values), old.title, fees)
    if not names:
        return actions.OpenSignUp(setup)
    players = await people.parse_newcomers(context, names)
    if len(players) == 1:
        raise Refused("tournament-usage", word=names[:32])
    return actions.StartTournament(players, setup)
