"""Repairs to the sheet, by taps: asks for what a repair lacks, shows it, and then makes it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.engine import (
    Action,
    Ask,
    Choice,
    Context,
    Effects,
    Menu,
    OpenForm,
    PlayerId,
    Question,
    Replace,
    Router,
    ShowBoard,
    in_rows,
)
from bot.engine.builtin import Dismiss
from bot.engine.buttons import Keyboard
from bot.features.scoring import gate, past_games, reading
from bot.features.scoring.actions import ChooseRepair, MakeRepair, ProposeRepair
from bot.parsing import Typed, WrongCount
from bot.parsing.corrections import Repair
from bot.render.blocks import Block, Bold
from bot.render.hands import points_line, score_text
from bot.render.headlines import headline
from bot.render.previews import doubt_lines, preview_lines
from core import Game, Refusal, Score, errors, moves
from core.game import journal
from core.game.hand import SAT_OUT, UNOPENED
from core.game.journal import Amendment

_STEPS = (1, 5, 10, 25, -1, -5, -10, -25)
_HANDS_OFFERED = 20
_PLAYERS_NEEDED = {"set": 1, "adjust": 1, "penalty": 1, "swap": 2}

router = Router()


class RepairCounts(Question, wire="repair-counts"):
    """The counts of a forgotten hand, or of the hands that a player missed."""

    kind: str
    number: int
    player: PlayerId  # Who re-enters.
    game: int | None


@router.on(ChooseRepair, touches="table")
async def choose_repair(context: Context, action: ChooseRepair) -> Effects:
    say, game = context.say, await past_games.game(context, action.game)
    offered = {say(f"offer-repair-{kind}"): Repair(kind) for kind in ("adjust", "swap", "insert")}
    if not game.over and action.game is None:
        offered[say("offer-repair-penalty")] = Repair("penalty")
    choices = [Choice(label, ProposeRepair(r, action.game)) for label, r in offered.items()]
    late = _late_reentries(context, game, action.game)
    return Menu([say("repair-which")], in_rows([*choices, *late], 2))


@router.remedy
def offer_late_reentry(context: Context, refusal: Refusal) -> Keyboard:
    """A score for someone who is out often means that their re-entry was never written down."""
    game = context.table.latest
    is_extra = isinstance(refusal, WrongCount) and game and refusal.given > len(game.playing)
    helps = is_extra or isinstance(refusal, errors.PlayerOut | errors.NoReentryOffer)
    return in_rows(_late_reentries(context, game, None), 2) if game and helps else ()


def _late_reentries(context: Context, game: Game, game_id: int | None) -> list[Choice]:
    return [
        Choice(
            context.say("offer-late", player=player),
            ProposeRepair(Repair("reenter", players=(player,)), game_id),
        )
        for player in game.out
        if game.bar_to_reentry(player) == "lapsed"
    ]


@router.on(ProposeRepair, touches="table")
async def propose_repair(context: Context, action: ProposeRepair) -> Effects:
    game, repair = await past_games.game(context, action.game), action.repair
    if not repair.number and repair.kind in ("adjust", "swap", "insert"):
        return _ask_which_hand(context, action, game)
    if repair.in_hand is None and len(repair.players) < _PLAYERS_NEEDED.get(repair.kind, 0):
        return _ask_whose(context, action, game)
    if repair.kind in ("insert", "reenter") and len(repair.scores) < len(_blanks(game, repair)):
        return _ask_for_counts(context, action, game)
    if repair.kind in ("adjust", "penalty") and not repair.points:
        title = context.say(f"repair-{repair.kind}", number=repair.number, players=repair.players)
        keys = _step_keys(replace(action, keys=True), game)
        return Replace([Bold(title), context.say("repair-how-many")], [*keys, [_no(context)]])
    return await _preview(context, action, game)


@router.on(MakeRepair, touches="table")
async def make_repair(context: Context, action: MakeRepair) -> Effects:
    entry = move(await past_games.game(context, action.game), action.repair)
    return await past_games.amend(context, action.game, entry, ShowBoard())


def move(game: Game, repair: Repair) -> Amendment:
    number, players = repair.number, repair.players
    match repair.kind:
        case "adjust":
            adjusted = {p: moves.adjust(game, number, p, repair.points).hand for p in players}
            scores = tuple(hand.scores[p] for p, hand in adjusted.items() if hand)
            return moves.correct(game, number, replace(repair, scores=scores).hand)
        case "swap":
            return moves.swap_counts(game, number, *players)
        case "insert":
            return moves.insert(game, number, repair.hand)
        case "penalty":
            return moves.penalise(game, players[0], repair.points)
        case "reenter":
            return moves.reenter_late(game, players[0], repair.scores)
        case "delete":
            return moves.delete(game, number)
        case _:
            return moves.correct(game, number, repair.hand, repair.in_hand)


async def _preview(context: Context, action: ProposeRepair, game: Game) -> Effects:
    say, repair = context.say, action.repair
    entry = move(game, repair)
    news = await past_games.preview(context, action.game, entry)
    title = say(f"repair-{repair.kind}", number=repair.number, players=repair.players)
    doubts = gate.doubts_of(news)
    body: list[Block] = [Bold(title), *preview_lines(say, news), *doubt_lines(say, doubts)]
    if action.game:
        body.insert(0, headline(say, await context.table.group.record(action.game), context.zone))
    corrects = isinstance(entry, journal.Corrected) and entry.hand
    label = say("offer-correct" if corrects else f"offer-{repair.kind}", number=repair.number)
    yes = Choice(label, MakeRepair(repair, action.game))
    no = _no(context)
    if action.keys:
        rows = [*_step_keys(action, game), [yes, no]]
    elif repair.as_next != "no" and not (game.over or action.game):
        line = context.command_line("hand", str(Typed(repair.hand, repair.in_hand, {})))
        new = Choice(say("offer-next", number=len(game.hands) + 1), line)
        rows = [[new, yes] if repair.as_next == "probably" else [yes, new], [no]]
        body.append(say("repair-or-next"))
    else:  # A slip is likelier than an odd hand, but for a lone ace.
        rows = [[no, yes] if any(doubt.kind != "too-low" for _, doubt in doubts) else [yes, no]]
    # One that was reached by taps may stand in the board's place, and so must not be removed.
    return Replace(body, rows, role="question" if context.source else None)


def _ask_which_hand(context: Context, action: ProposeRepair, game: Game) -> Effects:
    moves.hand_at(game, 1)
    hands = game.hands[-_HANDS_OFFERED:]
    choices = [_then(str(hand.number), action, number=hand.number) for hand in hands]
    question = context.say("repair-before-which" if action.repair.kind == "insert" else "fix-which")
    lines = [f"{hand.number}) {points_line(hand)}" for hand in hands]
    return Menu([*lines, question], in_rows(choices, 5))


def _ask_whose(context: Context, action: ProposeRepair, game: Game) -> Effects:
    repair = action.repair
    seats = moves.hand_at(game, repair.number).hand.scores if repair.number else game.playing
    choices = [
        _then(player, action, players=(*repair.players, player))
        for player in seats
        if player not in repair.players
    ]
    key = "repair-with-whom" if repair.players else "repair-whose"
    return Menu([context.say(key, players=repair.players)], in_rows(choices, 3))


def _blanks(game: Game, repair: Repair) -> list[tuple[str, int]]:
    """Each count that an insertion or a late re-entry needs: whose it is, and in which hand."""
    if repair.kind == "insert":
        return [(p, repair.number) for p in moves.hand_at(game, repair.number).hand.scores]
    return [(repair.players[0], h.number) for h in moves.missed_hands(game, repair.players[0])]


def _ask_for_counts(context: Context, action: ProposeRepair, game: Game) -> Effects:
    say, repair, blanks = context.say, action.repair, _blanks(game, action.repair)
    players = tuple(dict.fromkeys(player for player, _ in blanks))
    action = replace(action, repair=replace(repair, players=players))
    title = say(f"repair-{repair.kind}", number=repair.number, players=players)
    if not action.keys:
        facts = {"players": players, "count": len(blanks), "number": blanks[0][1]}
        text = say(f"repair-ask-{repair.kind}", last=blanks[-1][1], **facts)
        expects = RepairCounts(repair.kind, repair.number, context.id_of(players[0]), action.game)
        row = [Choice(say("button-pad"), replace(action, keys=True)), _no(context)]
        if repair.kind == "reenter":
            row.insert(1, _then(say("offer-sat-out"), action, scores=(SAT_OUT,) * len(blanks)))
        hint = say(f"repair-hint-{repair.kind}", last=blanks[-1][1], **facts)
        form = OpenForm(title, [say("repair-field")], expects, hint[:100])
        return Ask(text, expects, form, [row])
    shown = [*repair.scores, Score(repair.points)]
    lines = [
        say("repair-count", player=player, number=number, score=score_text(say, score))
        for (player, number), score in zip(blanks, shown, strict=False)
    ]
    is_last = len(shown) == len(blanks)
    ends = {"done": shown[-1], "unopened": UNOPENED, "sat-out": SAT_OUT}
    following = replace(action, keys=not is_last)
    row = [
        _then(say(f"button-{key}"), following, scores=(*repair.scores, score), points=0)
        for key, score in ends.items()
    ]
    body: list[Block] = [Bold(title), *lines[-_HANDS_OFFERED:-1], Bold(lines[-1])]
    return Replace(body, [*_step_keys(action, game), [*row, _no(context)]])


@router.answer(RepairCounts)
async def parse_counts(
    context: Context, asked: RepairCounts, answer: Sequence[str]
) -> Action | None:
    if context.upload:
        return None
    game, text = await past_games.game(context, asked.game), answer[0].strip()
    if asked.kind == "insert":
        seats = list(moves.hand_at(game, asked.number).hand.scores)
        repair = Repair.of("insert", asked.number, reading.read_past(context, text, seats, game))
    else:
        player = context.roster.name(asked.player)
        parts = [text]
        if len(moves.missed_hands(game, player)) > 1:  # Commas set off scores of several words.
            parts = re.split("[,;\n]", text) if re.search("[,;\n]", text) else text.split()
        counts = tuple(_read_count(context, part.strip(), player, game) for part in parts)
        repair = Repair("reenter", players=(player,), scores=counts)
    move(game, repair)  # Too few counts are refused, with the question left open.
    return ProposeRepair(repair, asked.game)


def _read_count(context: Context, text: str, player: str, game: Game) -> Score:
    if text in ("-", "–"):
        return SAT_OUT
    scores = reading.read_past(context, text, [player], game).hand.scores
    if player not in scores:
        raise errors.MissingScore(player)
    return scores[player]


def _step_keys(action: ProposeRepair, game: Game) -> list[list[Choice]]:
    """Keys that change the running figure, and never take it lower than it can go."""
    repair, floor = action.repair, 0
    if repair.kind == "penalty":
        floor = -game.penalty_points(repair.players[0])
    elif repair.kind == "adjust":
        floor = -moves.hand_at(game, repair.number).hand.scores[repair.players[0]].base(game.rules)
    totals = {step: repair.points + step for step in _STEPS}
    return in_rows([_then(f"{s:+}", action, points=t) for s, t in totals.items() if t >= floor], 4)


def _then(label: str, action: ProposeRepair, **known: Any) -> Choice:
    """A button that goes on with this much more known about the repair."""
    return Choice(label, replace(action, repair=replace(action.repair, **known)))


def _no(context: Context) -> Choice:
    return Choice(context.say("button-no"), Dismiss())
