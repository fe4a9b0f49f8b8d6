"""The fake Discord's gateway: logins, heartbeats, events and resumed sessions."""

import contextlib
import json
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.fakes.discord_types import BOT_USER, application_payload, guild_payload
from tests.fakes.server import FakeServer

_PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15  # Members, presences and message content.


@dataclass
class _Session:
    id: str
    shard: list[int]  # Its number, and how many there are.
    socket: web.WebSocketResponse | None
    frames: list[str] = field(default_factory=list)  # Kept, since a resume replays them.

    def covers(self, guild_id: int | None) -> bool:
        return ((guild_id or 0) >> 22) % self.shard[1] == self.shard[0]

    async def dispatch(self, event: str, data: dict) -> None:
        self.frames.append(json.dumps({"op": 0, "t": event, "s": len(self.frames) + 1, "d": data}))
        if self.socket is not None:
            with contextlib.suppress(ConnectionError):
                await self.socket.send_str(self.frames[-1])


class Gateway(FakeServer):
    def __init__(self, token: str, strict: bool) -> None:
        super().__init__(token, strict)
        self.shards = 1  # What /gateway/bot recommends.
        self.needs_shards = False
        self.guild_locale = "en-US"
        self.identifies: list[dict] = []
        self.resumes = 0
        self.logins_left, self.logins_reset = 1000, 86400  # And the seconds until it counts anew.
        self._sessions: dict[int, _Session] = {}
        self._guilds: dict[int, dict] = {}
        self._channels: dict[int, int | None] = {}  # Each known channel's guild.

    @property
    def gateway_url(self) -> str:
        return self.url.replace("http", "ws", 1) + "/gateway"

    @property
    def connected(self) -> bool:
        live = [session for session in self._sessions.values() if session.socket is not None]
        return bool(live) and len(live) == live[0].shard[1]

    async def drop(self, code: int = 4000) -> None:
        """Closes every connection. Events wait for a resume."""
        for session in list(self._sessions.values()):
            socket, session.socket = session.socket, None
            if socket is not None:
                await socket.close(code=code)

    async def join_guild(self, guild_id: int, system_channel_id: int | None) -> None:
        self._guilds[guild_id] = guild_payload(guild_id, system_channel_id, self.guild_locale)
        self._channels[system_channel_id] = guild_id
        # Discord omits the field, but then discord.py misses a join in its first two seconds.
        joined = self._guilds[guild_id] | {"unavailable": None}
        await self._dispatch(guild_id, "GUILD_CREATE", joined)

    async def _dispatch(self, guild_id: int | None, event: str, data: dict) -> None:
        """With no session to take it, the event is lost."""
        for session in list(self._sessions.values()):
            if session.covers(guild_id):
                await session.dispatch(event, data)

    async def _connect(self, request: web.BaseRequest) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        try:
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, frame.json(), request.path)
                    self._served.set()
        except ConnectionError:
            pass
        finally:
            for session in self._sessions.values():
                if session.socket is socket:
                    session.socket = None
        return socket

    async def _receive(self, socket: web.WebSocketResponse, frame: dict, path: str) -> None:
        match frame:
            case {"op": 1}:
                await socket.send_json({"op": 11})
            case {"op": 2 | 6, "d": {"token": token}} if token != self.token:
                await socket.close(code=4004, message=b"Authentication failed.")
            case {"op": 2, "d": data}:
                await self._identify(socket, data)
            case {"op": 6} if not path.startswith("/resume"):
                await socket.send_json({"op": 9, "d": False})
            case {"op": 6, "d": data}:
                await self._resume(socket, data)

    async def _identify(self, socket: web.WebSocketResponse, data: dict) -> None:
        self.identifies.append(data)
        self.logins_left -= 1
        if self.logins_left < 0:
            self.violations.append("gateway: too many logins in a day, so the token is reset")
        if data.get("intents", 0) & _PRIVILEGED:
            self.violations.append("gateway: 4014 Disallowed intent(s).")
            await socket.close(code=4014, message=b"Disallowed intent(s).")
            return
        if self.needs_shards and "shard" not in data:
            await socket.close(code=4011, message=b"Sharding required.")
            return
        session = _Session(f"session{len(self.identifies)}", data.get("shard", [0, 1]), socket)
        self._sessions[session.shard[0]] = session
        guilds = [guild for number, guild in self._guilds.items() if session.covers(number)]
        ready = {
            "v": 10,
            "user": BOT_USER,
            "application": application_payload(),
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "shard": session.shard,
            "resume_gateway_url": self.gateway_url.replace("/gateway", "/resume"),
        }
        await session.dispatch("READY", ready)
        for guild in guilds:
            await session.dispatch("GUILD_CREATE", guild | {"unavailable": False})

    async def _resume(self, socket: web.WebSocketResponse, data: dict) -> None:
        session = next((s for s in self._sessions.values() if s.id == data["session_id"]), None)
        if session is None:
            await socket.send_json({"op": 9, "d": False})
            return
        seen = data["seq"] or 0
        while seen < len(session.frames):
            await socket.send_str(session.frames[seen])
            seen += 1
        session.socket = socket
        self.resumes += 1
        await session.dispatch("RESUMED", {})
