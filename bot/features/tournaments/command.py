"""Parses what follows /tournament, and what the organiser types when asked."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from bot.engine import Action, Context, PlayerId, Router, people
from bot.engine.suggestions import house_rules
from bot.features.tournaments import actions, current, signing_up
from bot.features.tournaments.actions import Organise
from bot.i18n import Refused, lexicon
from bot.parsing.commands import split_table
from bot.parsing.options import Options, split_options
from bot.parsing.tournaments import SIZE, split_fees, split_format
from core.game.names import fold
from core.game.pairs import seats_by_player

_EXTENSIONS = range(1, 241)  # Minutes.
_ALONE: dict[str, Action] = {
    "standings": actions.ShowTournament(),
    "new": actions.OpenSignUp(),
    "next": actions.DrawRound(),
    "redraw": actions.DrawRound(kind="again"),
    "playoff": actions.DrawRound(kind="playoff"),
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
        if form := await signing_up.open_list(context):
            return actions.CancelSignUp(form.serial, confirmed=not form.players)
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
    verb, text = asked.purpose, answer[0].strip()
    if context.upload:
        return None
    if verb == "fees" and "=" not in text:  # "5 50,30,20" needs no words.
        fee, *prizes = text.split(maxsplit=1) or [""]
        text = f"fee={fee} {''.join(f'prizes={p}' for p in prizes)}"
    is_to_come = await signing_up.open_list(context) or not await current.find(context)
    if verb == "fees" and is_to_come:
        return await _parse_setup(context, text)
    if verb == "add" or (verb == "title" and is_to_come):
        return await _parse_verb(context, verb, text)
    return Organise(verb, (asked.player,) if asked.player else (), text)


async def _parse_verb(context: Context, word: str, text: str) -> Action:
    verb = cast(actions.Verb, "paid" if word == "unpaid" else word)
    if word == "extend":
        return _extension(text)
    if not text and verb != "withdraw":
        return Organise(verb)
    form = await signing_up.open_list(context)
    if verb == "title":
        if await current.is_running(context):
            return Organise(verb, text=text)
        return actions.OpenSignUp(replace(form.setup if form else actions.Setup(), title=text))
    if verb == "add":
        players = await people.parse_newcomers(context, text, guests=True)
        return actions.Enter(form.serial, players) if form else actions.AddEntrants(players)
    if verb == "paid":
        return await _parse_paid(context, text, paid=word == "paid")
    if verb == "withdraw" and form:
        player = people.player(context, text, list(map(context.roster.name, form.players)))
        return actions.StrikeOff(form.serial, context.id_of(player))
    entrants = (await current.latest(context)).entrants
    if not text and context.me not in seats_by_player(entrants):
        return Organise(verb)
    names, rest = [text], ""
    if verb == "move" and len(names := people.split(context, text, entrants)) != 2:
        raise Refused("move-usage")
    if verb in ("penalty", "bonus"):
        if not (starts := [found.start() for found in SIZE.finditer(text) if found.start()]):
            raise Refused("adjustment-usage")
        # A name can end in a number, as "Anna 2" does.
        named = [at for at in starts if context.roster.find_seat(text[:at].strip()) in entrants]
        at = max(named, default=starts[0])
        names, rest = [text[:at].strip(", ")], text[at:]
    return Organise(verb, _ids(context, names, entrants), rest)


async def _parse_paid(context: Context, text: str, *, paid: bool) -> Action:
    form, names = await signing_up.with_fee(context), []
    entrants = (await signing_up.state_of(context, form)).entrants
    is_everyone = fold(text) in lexicon.words("tournaments.everyone")
    if not (is_everyone or (names := people.split(context, text, entrants))):
        raise Refused("name-missing")
    return actions.MarkPaid(_ids(context, names, entrants), paid, 0, form.serial if form else None)


def _ids(context: Context, names: Sequence[str], entrants: Sequence[str]) -> tuple[PlayerId, ...]:
    return tuple(context.id_of(people.player(context, name, entrants)) for name in names)


def _extension(text: str) -> Action:
    text, table = split_table(text)
    if not text:
        return actions.Extend(table=table)
    unit = lexicon.pattern("tournaments.minutes")
    found = re.fullmatch(rf"\+?([0-9]{{1,3}}) ?{unit}?", fold(text))
    if not found or int(found[1]) not in _EXTENSIONS:
        raise Refused("extend-usage", limit=_EXTENSIONS[-1])
    return actions.Extend(int(found[1]), table)


async def _parse_setup(context: Context, text: str) -> Action:
    """Names start a tournament. Options alone open the sign-up list, or change the open one."""
    if await current.is_running(context) and "=" in text:
        return Organise("fees", text=text)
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
