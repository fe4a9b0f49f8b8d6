"""Tells what a step at a table means for its tournament: a round's end, a champion, an upset."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine import BoardPart, Context, Router
from bot.features.tournaments import actions, current, signing_up
from bot.render import tournaments as render
from bot.render.blocks import Block, Bold
from core.club import changes
from core.club.tournament_state import TournamentState
from core.game.news import News

router = Router()


@router.on_news
async def announce(context: Context, told: Sequence[News]) -> BoardPart:
    made = [news.change for news in told if news.change]
    if any(isinstance(c, changes.TournamentChange) or changes.tournaments_begun(c) for c in made):
        links = await current.link(context, await current.find(context))
        undrawn = any(isinstance(change, changes.TournamentStarted) for change in made)
        if undrawn and await signing_up.open_list(context):
            back = context.button("sign-up", actions.ShowTournament(), "always")
            return BoardPart([context.say("sign-up-kept")], [[back]], links)
        return BoardPart(effects=links)
    telling = [news for news in told if _may_matter(context, news)]
    if not telling or not (state := await current.find(context)):
        return BoardPart()
    ids = await context.table.group.ids_of(state.held.games)
    earlier = {n.game_id: n.before for n in reversed(telling) if n.before}
    games = {uuid: earlier[game] for uuid, game in ids.items() if game in earlier}
    before, say = replace(state, games={**state.games, **games}), context.say
    lines: list[Block] = [
        say("entered", player=p) for p in state.entrants if p not in before.places
    ]
    upset = _upset(context, before, state)
    lines, buttons = [*lines, *upset.lines], list(upset.buttons)
    if state.is_over and (state.winners != before.winners or not before.is_over):
        lines += render.standings(say, state)
    elif before.playing and not state.playing:
        name = render.heading(say, state)
        author = await context.table.group.organiser(state.held.id)
        organiser = context.roster.player_of([author.account]) or author.name or say("organiser")
        lines += [Bold(say("round-over", round=name)), say("draw-is-due", organiser=organiser)]
    else:
        return BoardPart(lines, buttons)
    return BoardPart(lines, [*buttons, *([button] for button in current.onward(context, state))])


def _may_matter(context: Context, news: News) -> bool:
    """Whether it ends a game, changes one that is over, or seats someone. Most hands do not."""
    before, after = news.before, news.after
    if not (before and after):
        return False
    matters = before.over or after.over or len(after.seats) > len(before.seats)
    return matters and (context.is_tournament_game or news.game_id != context.table.game_id)


def _upset(context: Context, before: TournamentState, after: TournamentState) -> BoardPart:
    """Say if a correction changed who went through a round of a knockout."""
    say, rounds = context.say, len(after.held.rounds)
    for number in range(1, rounds + (not after.is_at_final)) if after.is_knockout else ():
        old, new = before.until(number), after.until(number)
        through = [player for player in new.contenders if player not in old.contenders]
        out = [player for player in old.contenders if player not in new.contenders]
        if not (through and out) or old.playing != new.playing:
            continue
        lines: list[Block] = [Bold(say("went-through", number=number, through=through, out=out))]
        again = current.redraw(context, after) if number == rounds - 1 else []
        if number < rounds:
            lines.append(say("may-redraw" if again else "draw-stands"))
        return BoardPart(lines, [[button] for button in again])
    return BoardPart()
