"""Correcting a past hand, by a command or by editing the message that gave it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.engine import (
    Action,
    Ask,
    Button,
    Context,
    Effects,
    Menu,
    OpenForm,
    Router,
    Save,
    ShowBoard,
    codec,
    in_rows,
)
from bot.engine.actions import AboutGame
from bot.engine.state import RefusedMessage
from bot.engine.suggestions import seated_players
from bot.features.scoring import actions, draft, entering, partners, past_games, reading, replied
from bot.i18n import Refused, lexicon
from bot.parsing import Proposal, Typed, Unclear, WrongCount, bare_score
from bot.parsing.corrections import Repair
from bot.parsing.lists import game_number
from bot.render.hands import points_line
from bot.storage import message_links
from core import Game, Hand, moves
from core.errors import NoSuchHand, NothingChanged
from core.game import journal
from core.game.names import fold
from core.game.state import ScoredHand
from core.records.codec import decode_hand

_PAGE = 8
# Repairs that /fix also takes in words. They are shown first, unlike a count that it is given.
_ASKED = ("adjust", "swap", "insert", "penalty")

router = Router()


@router.command("fix", suggest=seated_players, clarifies=True)
async def parse_fix(context: Context, text: str) -> Action:
    game_id, prefix, examples = await replied.game_of(context), "", {}
    option = re.compile(rf"(?i)(?<!\S){lexicon.pattern('options.game')} *= *(\S*)")
    if named := option.search(text):
        game_id = await context.table.group.game_id(game_number(named[1]))
        text = option.sub("", text, count=1).strip()
    game_id = None if game_id == context.table.game_id else game_id
    if game_id:  # Hints and choices must name it too.
        record = await context.table.group.record(game_id)
        prefix = context.say.game_option(record.number)
        examples = context.say.examples(record.game.seats, record.number)
    game = await past_games.game(context, game_id)
    if not text or not game.hands:
        return actions.ListHands(game=game_id)
    hand, last = lexicon.pattern("arguments.fix.hand"), lexicon.pattern("arguments.fix.last")
    found = re.fullmatch(rf"(?is)(?:{hand} |#)?([0-9]{{1,9}}|{last})(?:[:.,]?\s+|:|$)(.*)", text)
    if not found and (repair := reading.repair(context, text, game)) and repair.kind in _ASKED:
        return actions.ProposeRepair(repair, game_id)
    if not found and not reading.is_attempt(context, text, game):
        raise Refused("fix-usage", **examples)
    number = int(found[1]) if found and found[1].isdigit() else len(game.hands)
    moves.hand_at(game, number)
    if not (change := found[2].strip() if found else text):
        return _open(number, game_id)
    try:
        return _correction(context, game, game_id, number, change)
    except Unclear as unclear:
        unclear.choices = tuple((label, f"{prefix}{number} {t}") for label, t in unclear.choices)
        unclear.facts = {**examples, **unclear.facts}
        raise


@router.on(actions.ListHands, touches="table")
async def list_hands(context: Context, action: actions.ListHands) -> Effects:
    game_id = None if action.game == context.table.game_id else action.game
    hands = (await past_games.game(context, game_id)).hands
    if not hands:
        raise NoSuchHand(0)
    last = action.last or len(hands)
    page = hands[max(0, last - _PAGE) : last]
    buttons = in_rows([Button(str(h.number), _open(h.number, game_id), "step") for h in page], 4)
    if last > _PAGE:
        earlier = actions.ListHands(last - _PAGE, game_id)
        buttons.append([context.button("earlier", earlier, "step")])
    buttons.append([Button(context.say("offer-repairs"), actions.ChooseRepair(game_id), "step")])
    lines = [f"{hand.number}) {points_line(hand)}" for hand in page]
    about = AboutGame(game_id) if game_id else None
    return Menu([*lines, context.say("fix-which")], buttons, expects=about)


@router.on(actions.AskForCorrection, touches="table")
async def ask_for_correction(context: Context, action: actions.AskForCorrection) -> Effects:
    """The keypad serves the table's latest game, so any other is corrected in words."""
    say, expects = context.say, actions.Correction(action.number, action.game)
    scored = moves.hand_at(await past_games.game(context, action.game), action.number)
    title, points = say("pad-fixing", number=scored.number), points_line(scored)
    form = OpenForm(title, [say("field-fix")], expects, points[:100])
    return Ask(say("prompt-fix", number=scored.number, points=points), expects, form)


@router.answer(actions.Correction)
async def parse_correction(
    context: Context, asked: actions.Correction, answer: Sequence[str]
) -> Action | None:
    if context.upload:
        return None
    game = await past_games.game(context, asked.game)
    return _correction(context, game, asked.game, asked.number, answer[0].strip())


@router.on(actions.CorrectHand, touches="table")
async def correct_hand(context: Context, action: actions.CorrectHand) -> Effects:
    game, change = await past_games.game(context, action.game), action.typed
    entry = moves.correct(game, action.number, change.hand, change.in_hand)
    return await past_games.amend(context, action.game, entry, ShowBoard(sums=change.sums))


@router.on(actions.DeleteHand, touches="table")
async def delete_hand(context: Context, action: actions.DeleteHand) -> Effects:
    entry = moves.delete(await past_games.game(context, action.game), action.number)
    return await past_games.amend(context, action.game, entry, ShowBoard())


def _open(number: int, game_id: int | None) -> Action:
    return actions.AskForCorrection(number, game_id) if game_id else actions.OpenKeypad(number)


def _correction(
    context: Context, game: Game, game_id: int | None, number: int, text: str
) -> Action:
    if fold(text) in lexicon.words("arguments.fix.delete"):
        return actions.DeleteHand(number, game_id)
    if (repair := reading.repair(context, text, game, number)) and repair.kind in _ASKED:
        return actions.ProposeRepair(repair, game_id)
    scored = moves.hand_at(game, number)
    try:
        return actions.CorrectHand(number, _read(context, text, game, scored), game_id)
    except Proposal as proposal:
        if len(proposal.guesses) > 1:
            raise
        guessed = _read(context, proposal.guesses[0].text, game, scored)
        return actions.ProposeRepair(Repair.of("set", number, guessed), game_id)


@router.edit
async def parse_edit(context: Context, command: str, text: str) -> Action | None:
    """Editing a message changes what that message said, and nothing else."""
    source = context.source
    if source is None or command not in ("", "hand"):
        return None
    step, stored = await message_links.hand_of(context.table, source.message) or (None, None)
    in_draft = draft.messages(context).get(source.message)
    said = codec.from_json(stored, draft.Said) if stored else in_draft
    if said is None:
        # A refused hand can be corrected in place, until the game moves on.
        refused = context.state.get(RefusedMessage)
        is_new = refused and refused.message == source.message and refused.digest != source.digest
        return context.command_line("hand", text) if text and is_new else None
    if said.digest == source.digest:
        return None
    before = decode_hand(said.hand, context.roster.name)
    if len(before.scores) == 1 and bare_score(text, context.game.rules):
        [seat] = before.scores  # Whose it was has been settled, and need not be the sender.
        text = text if seat == context.seat else f"{seat}: {text}"
    try:
        if step is None:
            return actions.EditHand(reading.read_next(context, text), before, source)
        scored = _recorded_by(context, step)
        typed = _read(context, text, context.game, scored)
        return actions.EditHand(typed, before, source, scored.number)
    except Unclear as unclear:
        raise Refused("edit-refused", reason=context.say.refusal(unclear)) from None


@router.on(actions.EditHand, touches="table")
async def edit_hand(context: Context, action: actions.EditHand) -> Effects:
    now, before = action.typed, action.before
    said = draft.said(context, action.source, now.hand)
    if action.number is None:
        half = draft.load(context)
        shared = partners.shared_seats(context, half, action, len(context.game.hands) + 1)
        rest = Hand(
            {p: s for p, s in half.scores.items() if p in shared or p not in before.scores},
            None if half.named_closer in before.scores else half.named_closer,
            half.in_hand and not before.in_hand,
        )
        now = replace(now, hand=_still_unopened(now.hand, before, half))
        return await entering.add_part(context, rest, now, said)
    scored = moves.hand_at(context.game, action.number)
    if dropped := [player for player in before.scores if player not in now.hand.scores]:
        raise Refused("edit-drops", player=dropped[0], number=scored.number)
    counts: list[Save] = []
    if partners.shared_seats(context, scored.hand, action, scored.number):
        now, counts = partners.add_up(context, scored.hand, now, scored.number)
    step = journal.hand_steps(context.table.steps)[scored.index]
    await draft.link(context, step.id, said)
    in_hand = bool(now.in_hand) if before.in_hand else now.in_hand
    part = _still_unopened(now.hand, before, scored.hand)
    with suppress(NothingChanged):
        await context.table.play(moves.correct(context.game, scored.number, part, in_hand))
        return [*counts, ShowBoard(sums=now.sums)]
    return ()


def _read(context: Context, text: str, game: Game, scored: ScoredHand) -> Typed:
    """Numbers go by that hand's own seats, and may also fill in those who missed it."""
    try:
        return reading.read_past(context, text, list(scored.hand.scores), game)
    except WrongCount as wrong:
        seats = [p for p in scored.totals if p in scored.hand.scores or p in scored.missed]
        if wrong.given != len(seats):
            raise
        return reading.read_past(context, text, seats, game)


def _recorded_by(context: Context, step: int) -> ScoredHand:
    steps = journal.hand_steps(context.table.steps)
    scored = next((hand for hand in context.game.hands if steps[hand.index].id == step), None)
    if scored is None:
        raise Refused("edit-too-late")
    return scored


def _still_unopened(part: Hand, before: Hand, whole: Hand) -> Hand:
    """A message that gave only the count of an unopened player still does after an edit."""
    counted = {
        player: replace(score, unopened=True)
        for player, score in part.scores.items()
        if score.count
        and player in before.scores
        and before.scores[player].count == whole.scores.get(player, score).count
        and whole.scores.get(player, score).unopened > before.scores[player].unopened
    }
    return replace(part, scores={**part.scores, **counted})
