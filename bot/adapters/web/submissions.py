"""Runs a screen's change through the engine, and says how it went."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.adapters.web import links
from bot.adapters.web.changes import Act, Choose, Record, Submission, action_for
from bot.adapters.web.snapshot import Json, lines, news_since, take
from bot.engine import Action, Context
from bot.engine.conversation import Conversation
from bot.engine.messages import File, Reply, SignedButton, Upload, Verdict
from bot.features.tournaments.actions import MarkPaid
from bot.render.blocks import Block
from bot.storage.screen_links import Link
from core import Score


class Answer(Struct):
    """How a change went. One that was sent before is "done" again, and takes no second step."""

    outcome: Literal["done", "stale", "recorded", "question", "refused", "unchanged"]
    lines: Sequence[str] = ()
    choices: Sequence[SignedButton] = ()
    step: int = 0  # For "stale" and "recorded": the last step that `lines` cover.
    body: Sequence[Block] = ()  # A question in full, with its tables.
    files: Sequence[File] = ()  # Of all the replies: an export can come in parts.


async def submit(conversation: Conversation, link: Link, submission: Submission) -> Json:
    """The answer, with the state after it, so that the page never acts on an older one."""
    # This checks the link again, for it may have been revoked while the request's body arrived.
    async with links.context_of(conversation, link) as opened:
        author = opened.say("screen-author")
    change, answer = submission.change, Answer("done")
    files: list[File] = []

    async def parse(context: Context) -> Action | None:
        """This runs in the change's own transaction, so no step can come in between."""
        nonlocal answer
        assert not isinstance(change, Choose)
        step = context.table.last_step
        if submission.seen is None or submission.seen == step:
            return await action_for(conversation.router, context, link.role, change)
        news = await news_since(context, submission.seen)
        is_recorded = isinstance(change, Record) and _is_last_hand(context, change)
        answer = Answer("recorded" if is_recorded else "stale", news, step=step)
        return None

    incoming = replace(
        links.incoming(conversation, link, author),
        receipt=f"screen:{link.table_id}:{submission.id}",
        tap=change.data if isinstance(change, Choose) else "",
        upload=_upload(change.file) if isinstance(change, Act) and change.file else None,
    )
    # A chat is not told of fees, for it would get a message for each tick.
    is_fee = isinstance(change, Act) and change.action[0] == MarkPaid.wire
    async for reply in conversation.handle(incoming, parse=None if incoming.tap else parse):
        answer = _answer(reply)
        files += reply.files
        if is_fee or links.is_local(link):
            await conversation.announced({reply.table_id: reply.announces})
        elif reply.announces or reply.role == "sign-up":
            conversation.relay(incoming, reply)
    answer.files = files
    return {"answer": answer, "state": await take(conversation, link)}


def _upload(file: File) -> Upload:
    async def fetch() -> bytes:
        return file.data

    return Upload(file.name, len(file.data), fetch)


def _is_last_hand(context: Context, change: Record) -> bool:
    """Whether a new hand has the counts of the last. It lacks anyone whom that one put out."""
    game = context.table.latest
    if change.index is not None or not (game and game.hands):
        return False
    last = {context.id_of(p): score for p, score in game.hands[-1].hand.scores.items()}
    return all(last.get(c.player) == Score(c.count, c.unopened) for c in change.counts)


def _answer(reply: Reply) -> Answer:
    match reply.verdict:
        case Verdict.SAVED:
            return Answer("done")
        case Verdict.REFUSED:
            return Answer("refused", lines(reply.body))
        case _ if reply.role == "board":  # A hand that was not recorded yet has been dropped.
            return Answer("done", lines(reply.body)[:1])
        case Verdict.ASKED:
            body = ["".join(lines([b])) if isinstance(b, str) else b for b in reply.body]
            return Answer("question", lines(reply.body), reply.choices, body=body)
        case Verdict.SHOWN:
            return Answer("unchanged", lines(reply.body))
