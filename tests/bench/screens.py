"""Times a hand from its chat to open screens."""

import asyncio
import itertools
import time
from statistics import median
from urllib.parse import urlsplit

from tests.web.servers import authorization, links_in


class Screen(asyncio.Protocol):
    """A bare connection. It parses nothing, because it shares its cores with the bot."""

    def __init__(self):
        self.updated = asyncio.get_running_loop().create_future()

    @classmethod
    async def open(cls, link):
        address, loop = urlsplit(link), asyncio.get_running_loop()
        transport, screen = await loop.create_connection(cls, address.hostname, address.port)
        header = authorization(link)["Authorization"]
        request = f"GET /events HTTP/1.1\r\nHost: bench\r\nAuthorization: {header}\r\n\r\n"
        transport.write(request.encode())
        await screen.next_update()
        return screen

    def data_received(self, data):
        if data.endswith(b"}\n\n\r\n") and not self.updated.done():  # The end of a state's chunk.
            self.updated.set_result(time.perf_counter())

    async def next_update(self):
        """When the next state arrived whole."""
        arrived = await asyncio.wait_for(self.updated, 60)
        self.updated = asyncio.get_running_loop().create_future()
        return arrived


async def time_hands(rig, chats: int, each: int, rounds: int):
    """With `each` screens open at each chat's table, plays one hand at a time.

    Gives the median milliseconds to the chat's reply before any screen is open, the same with
    them open, the same to the table's last screen, and the megabytes that the screens added.
    """

    counts = itertools.cycle(range(2, 99))  # A repeated hand would be asked about.

    async def play(screens):
        replies, arrivals = [], []
        for number in range(rounds):
            chat = -1 - number % chats
            await asyncio.sleep(0.05)
            started = time.perf_counter()
            replies.append(await rig.send([(chat, f"/hand 0 2 2 {next(counts)}")]))
            seen = [await screen.next_update() for screen in screens.get(chat, ())]
            arrivals.append(max(seen, default=started) - started)
        return median(replies) * 1000, median(arrivals) * 1000

    links = {}
    for chat in range(-chats, 0):
        await rig.send([(chat, "/screen")], replies=2)
        links[chat] = links_in(rig.tg.messages[chat][0].text)
        await rig.send([(chat, "/rules limit=off")])
    alone, _ = await play({})
    before = rig.megabytes("VmRSS")
    screens = {c: [await Screen.open(links[c][n % 2]) for n in range(each)] for c in links}
    reply, arrival = await play(screens)
    return alone, reply, arrival, rig.megabytes("VmRSS") - before
