"""Questions and requests in plain words that no one command answers, or that may name a period."""

from bot.engine import Action, Choice, Context, Router, Send, Show, Slots, offer_command, people
from bot.i18n import Refused, Translator, escape_name, lexicon
from bot.render.hands import points_line
from bot.render.money import amount, payout
from core import Game, errors, moves, pot
from core.game import journal

router = Router()


@router.request("leaderboard")
async def ask_who_won_most(context: Context, slots: Slots) -> Action:
    all_time = lexicon.spelling("periods.named.all", context.say.language)
    return context.command_line("leaderboard", slots.period or all_time)


@router.request("statistics")
async def ask_for_statistics(context: Context, slots: Slots) -> Action:
    player = slots.player or (slots.period and slots.is_of_sender and context.me) or ""
    return context.command_line("stats", f"{player} {slots.period}".strip())


@router.request("history")
async def ask_for_past_games(context: Context, slots: Slots) -> Action:
    return context.command_line("history", slots.period)


@router.request("pot")
async def ask_about_the_pot(context: Context, _: Slots) -> Action:
    say, game = context.say, context.game
    if not game.rules.has_pot:
        return Show(Send([say("answer-no-pot")]))
    currency = game.rules.currency
    paid = [f"{escape_name(p)} {amount(say, n, currency)}" for p, n in pot.paid_in(game).items()]
    size = amount(say, pot.size(game), currency)
    outcome = payout(say, game) if game.over else [say("answer-pot-open")]
    settle = Choice(say("button-settle"), context.command_line("settle", ""))
    return Show(Send([say("answer-pot", pot=size, paid=", ".join(paid)), *outcome], [[settle]]))


@router.request("stake", change=True)
async def set_stake(context: Context, slots: Slots) -> Action:
    option = lexicon.spelling("options.rules.stake", context.say.language)
    label = context.say("offer-stake", amount=slots.amount)
    return offer_command(context, label, "rules", f"{option}={slots.amount}")


@router.request("call-me", change=True)
async def call_me(context: Context, slots: Slots) -> Action | None:
    if not slots.names[:1].isupper():
        return None  # "Chiamami domani" (call me tomorrow).
    me = context.me or await people.namesake(context, context.sender)
    if me is None:
        raise Refused("answer-who-are-you", name=slots.names)
    to = lexicon.spelling("arguments.swap.with", context.say.language)
    label = context.say("offer-rename", old=me, new=slots.names)
    return offer_command(context, label, "rename", f"{me} {to} {slots.names}")


@router.request("why-out")
async def ask_why_out(context: Context, slots: Slots) -> Action:
    game, named = context.game, slots.player or (context.seat if slots.is_of_sender else None)
    lines = [_why_out(context.say, game, seat) for seat in ([named] if named else game.out)]
    return Show(Send(lines or [context.say("nobody-out")]))


def _why_out(say: Translator, game: Game, player: str) -> str:
    facts = {"player": player, "total": game.totals[player]}
    if player in game.left:
        return say("answer-left", **facts)
    if player in game.playing:
        return say("answer-still-in", **facts)
    number = game.last_hand_of(player)
    facts |= {"limit": game.rules.limit or 0, "number": number}
    points = game.hands[number - 1].points[player] if number else 0
    why = say("answer-out", points=points, penalties=game.penalty_points(player), **facts)
    if reason := game.bar_to_reentry(player):
        return f"{why} {say.refusal(errors.NoReentryOffer(player, reason))}"
    return f"{why} {say('may-reenter', player=player, total=game.highest_in)}"


@router.request("who-recorded")
async def ask_who_recorded(context: Context, slots: Slots) -> Action:
    say, steps = context.say, context.table.steps
    scored = moves.hand_at(context.game, slots.number or len(context.game.hands))
    corrections = [
        step
        for step in journal.in_force(steps)
        if isinstance(entry := step.entries[0], journal.Corrected) and entry.index == scored.index
    ]
    told = [("answer-recorded", journal.hand_steps(steps)[scored.index])]
    told += [("answer-corrected", step) for step in corrections[-3:]]
    lines = [
        say(
            key,
            author=s.author.name or say("someone"),
            time=f"{s.at.astimezone(context.zone):%H:%M}",
        )
        for key, s in told
    ]
    hand = say("answer-hand", number=scored.number, points=points_line(scored))
    return Show(Send([hand, *lines]))
