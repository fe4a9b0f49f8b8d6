"""/tournament, and a tournament from its first draw to its end."""

from collections.abc import Sequence
from random import Random

from bot.engine import (
    Action,
    BoardPart,
    Choice,
    Confirm,
    Context,
    Effects,
    Replace,
    Router,
    RunAt,
    Send,
    in_rows,
    people,
)
from bot.engine.builtin import BackToBoard
from bot.engine.suggestions import house_rules
from bot.features.tournaments import actions, current, signing_up
from bot.i18n import Refused, lexicon
from bot.parsing.options import split_options
from bot.parsing.tournaments import split_format
from bot.render import tournaments as render
from core import Refusal, organiser
from core.game.names import fold
from core.game.pairs import members

_NAMES_SHOWN = 21

router = Router(signing_up.router)


async def _words(context: Context, typed: str) -> Sequence[str]:
    own = context.say("tournament-words").split()
    return [*own, *await context.roster.recent(100), *await house_rules(context, typed)]


@router.command("tournament", suggest=_words)
async def parse_tournament(context: Context, text: str) -> Action:
    words = " ".join(fold(text).split())
    if not text or words in lexicon.words("tournaments.standings"):
        return actions.ShowTournament()
    if words in lexicon.words("tournaments.next"):
        return actions.DrawRound()
    if words in lexicon.words("tournaments.end"):
        return actions.EndTournament(confirmed=not (await current.running(context)).playing)
    if words in lexicon.words("tournaments.new"):
        return actions.OpenSignUp()
    first, *rest = text.split(maxsplit=1)
    if fold(first) in lexicon.words("tournaments.withdraw"):
        return await _parse_withdrawal(context, "".join(rest))
    names, asked = split_format(text, context.roster.names)
    names, options = split_options(names)
    if not names:
        return actions.OpenSignUp(actions.Setup(asked, options))
    players = await people.parse_newcomers(context, names)
    if len(players) == 1:
        raise Refused("tournament-usage", word=names[:32])
    return actions.StartTournament(players, actions.Setup(asked, options))


async def _parse_withdrawal(context: Context, text: str) -> Action:
    entrants = (await current.running(context)).held.players
    if not text and context.me is None:
        return actions.AskWhoWithdraws()
    return actions.Withdraw(context.id_of(people.player(context, text, entrants)))


@router.on(actions.ShowTournament, needs=[])
async def show_tournament(context: Context, _: actions.ShowTournament) -> Effects:
    if found := await current.find(context):
        return await current.show_standings(context, found)
    return RunAt(context.chat_key, actions.OpenSignUp())


@router.on(actions.ShowMyTable, needs=[])
async def show_my_table(context: Context, _: actions.ShowMyTable) -> Effects:
    if context.me is None:
        raise Refused("who-are-you")
    now = await current.running(context)
    for table in now.playing:
        if any(context.me in members(seat) for seat in table.players):
            return RunAt(now.records[table.game].table, BackToBoard())
    raise Refused("not-seated", player=context.me)


async def _organiser_only(context: Context, _: Action) -> Refusal | None:
    table = context.table
    if await table.group.organiser(table.id) == context.sender.account != "":
        return None
    return Refused("organiser-only") if await table.group.tournaments(table.id) else None


async def _own_or_organiser(context: Context, action: actions.Withdraw) -> Refusal | None:
    if context.me in members(context.roster.name(action.player)):
        return None
    return await _organiser_only(context, action) and Refused("withdraw-own")


@router.on(actions.DrawRound, needs=[_organiser_only])
async def draw_round(context: Context, action: actions.DrawRound) -> Effects:
    now = await current.latest(context)
    if action.number not in (None, len(now.held.rounds) + 1):
        raise Refused("out-of-date")
    if now.is_over:
        return await current.show_standings(context, now)
    if playing := now.playing:
        tables = "\n".join(map(str, render.seating_lines(context.say, playing, now.numbers)))
        raise Refused("round-not-done", tables=tables)
    await organiser.next_round(context.table, now.held, now.games, Random())
    return await current.show_draw(context)


@router.on(actions.AskWhoWithdraws, needs=[])
async def ask_who_withdraws(context: Context, action: actions.AskWhoWithdraws) -> Effects:
    pages = in_rows(sorted((await current.running(context)).held.active, key=fold), _NAMES_SHOWN)
    page = (action.page or 0) % len(pages or [[]])
    names = [Choice(name, actions.Withdraw(context.id_of(name))) for name in pages[page]]
    more = context.button("other-names", actions.AskWhoWithdraws(page + 1), "always")
    show = Send if action.page is None else Replace
    return show(
        [context.say("who-withdraws")], [*in_rows(names, 3), *([[more]] if pages[1:] else [])]
    )


@router.on(actions.Withdraw, needs=[_own_or_organiser])
async def withdraw(context: Context, action: actions.Withdraw) -> Effects:
    now, say, player = (
        await current.running(context),
        context.say,
        context.roster.name(action.player),
    )
    await organiser.withdraw(context.table, now.held, player)
    above = [say("withdrew", player=player)]
    above += [
        say("withdrew-mid-game", number=now.numbers[table.game])
        for table in now.playing
        if player in now.games[table.game].playing
    ]
    return await current.show_standings(context, await current.latest(context), above)


@router.on(actions.EndTournament, needs=[_organiser_only])
async def end_tournament(context: Context, action: actions.EndTournament) -> Effects:
    now, say = await current.running(context), context.say
    if not action.confirmed:
        yes = actions.EndTournament(confirmed=True)
        return Confirm([say("confirm-end-tournament")], say("button-end-it"), yes, style="danger")
    await organiser.end(context.table, now.held, now.games)
    return await current.show_standings(context, await current.latest(context))


@router.board
def link_to_standings(context: Context) -> BoardPart:
    if not context.is_tournament_game:
        return BoardPart()
    button = context.button("tournament-standings", actions.ShowTournament(), "always")
    return BoardPart(buttons=[[button if context.table.running else button.styled("primary")]])
