"""`scala40 web`: the page alone, for the host's own table, with no token and no chat."""

import os
from contextlib import AsyncExitStack

from bot.adapters import LOCAL_TABLE, Status, web
from bot.app import Failed, server
from bot.app.network import THIS_MACHINE, Address
from bot.engine.conversation import Conversation
from bot.engine.messages import Incoming, Person, Platform
from bot.render import qr
from bot.storage import screen_links


async def serve(conversation: Conversation, address: Address, *, reset: bool) -> None:
    """Serve until a signal."""
    stop = server.stop_on_signals()
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(web.listening(conversation, Status(), *address))
        except OSError as error:
            reason = os.strerror(error.errno or 0)
            raise Failed(
                f"Cannot listen on port {address.port}: {reason}. Choose another with --port."
            ) from None
        print(await invitation(conversation, address, reset=reset), flush=True)
        await stop.wait()


async def invitation(conversation: Conversation, address: Address, *, reset: bool) -> str:
    """What is printed: the QR code, the links, and who can reach them."""
    host = Incoming(
        platform=Platform(local=True),
        group=LOCAL_TABLE,
        table=LOCAL_TABLE,
        person=Person("", ""),
        sent_at=conversation.clock(),
    )
    async with conversation.context_of(host) as context:
        say, site = context.say, address.url()
        if reset:
            await screen_links.revoke(context.table.group.sql, context.table.group.id)
        score = await screen_links.new_url(context.table, site, "score")
        watch = await screen_links.new_url(context.table, site, "watch")
        manage = await screen_links.new_url(context.table, site, "manage")
    lines = [
        *([say("screen-reset-all")] if reset else []),
        qr.text(score),
        *(say("screen-score"), f"  {score}"),
        *(say("screen-watch"), f"  {watch}"),
        *(say("screen-manage"), f"  {manage}", ""),
        *(say(_reach(address)), say("screen-stop")),
    ]
    return "\n".join(lines)


def _reach(address: Address) -> str:
    """The key of the sentence that says where the links open."""
    if address.host == THIS_MACHINE:
        return "screen-this-machine"
    return "screen-no-network" if THIS_MACHINE in address.url() else "screen-home-network"
