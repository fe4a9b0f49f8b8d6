"""Showing and changing the house rules."""

from datetime import timedelta

from bot.chat.memory import Rematch
from bot.chat.messages import Bold, Button, Reply, rows
from bot.chat.turn import Turn
from bot.chat.views.house_rules import all_rules, changed_rules, rule
from bot.i18n import Refused
from bot.parsing.options import USUAL, Options, only_options
from core import Rules, journal, moves
from core.codec import decode_rules, encode_rules

_GRACE = timedelta(hours=1)


async def in_force(turn: Turn) -> Rules:
    """The running game's rules, or else those of the next."""
    return turn.game.rules if turn.table.running else await turn.table.group.rules()


async def rules(turn: Turn, text: str) -> Reply | None:
    if not text:
        names = [Button(turn.say(f"rule-name-{key}"), "choose", key, "always") for key in USUAL]
        body = [Bold(turn.say("rules-title")), *all_rules(turn.say, await in_force(turn))]
        return Reply([*body, "", turn.say("rules-hint")], rows(names, 3))
    turn.require_key()
    turn.replaces |= bool(turn.sealed)
    return await _change(turn, only_options(text), even_if_over=False)


async def choose(turn: Turn, key: str) -> Reply:
    current = (await in_force(turn)).option(key)
    buttons = [
        Button("✓ " * (value == current) + rule(turn.say, key, value), "rules", f"{key}={value}")
        for value in USUAL[key]
    ]
    return Reply([Bold(turn.say(f"rule-name-{key}"))], rows(buttons, 1 if len(buttons) < 6 else 2))


async def apply(turn: Turn, text: str) -> Reply | None:
    """A button that changes the latest game, though it has just finished."""
    if not turn.table.running and not _just_finished(turn):
        raise Refused("out-of-date")
    return await _change(turn, only_options(text), even_if_over=True)


async def _change(turn: Turn, options: Options, *, even_if_over: bool) -> Reply | None:
    table, say = turn.table, turn.say
    new = options.applied_to(table.latest.rules) if table.latest else None
    differs = table.latest is not None and new != table.latest.rules
    if new and differs and (table.running or even_if_over):
        change = moves.change_rules(turn.game, new)
        if not turn.confirmed and table.would_end(change):
            body = [*changed_rules(say, turn.game.rules, new), say("confirm-rules")]
            return turn.confirm(body, "end", "rules", str(options))
        await table.play(change)
    house = options.applied_to(await table.group.rules())
    await table.group.set_rules(house)
    if options.preset or {"limit", "hands"} & options.values.keys():
        turn.memory.asked |= {"limit", "out"}
    if "unopened" in options.values:
        turn.memory.asked.add("unopened")
    if table.latest and not table.running:
        carried = encode_rules(options.applied_to(for_rematch(turn)))
        turn.pending["rematch"] = Rematch(game=table.game_id, rules=carried)
    if table.news:
        return None
    shown = [f"• {rule(say, key, house.option(key))}" for key in options.values]
    lines = all_rules(say, house) if options.preset else shown
    reply = Reply([Bold(say("rules-saved")), *lines])
    if differs and _just_finished(turn):
        reply.body.append(say("rules-not-applied"))
        reply.buttons = [turn.choices("apply", [(say("button-apply"), str(options))])]
    return reply


def for_rematch(turn: Turn) -> Rules:
    """The game's own rules, with any changes made since it finished."""
    changed = turn.pending.get("rematch")
    if changed and changed["game"] == turn.table.game_id and turn.game.over:
        return decode_rules(changed["rules"])
    return turn.game.rules


def _just_finished(turn: Turn) -> bool:
    if not turn.table.latest or turn.game.status != "finished":
        return False
    afterthoughts = journal.Corrected | journal.RulesChanged
    steps = journal.in_force(turn.table.steps)
    finish = next(s for s in reversed(steps) if not isinstance(s.entries[0], afterthoughts))
    return turn.table.now - finish.at <= _GRACE
