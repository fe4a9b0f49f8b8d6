"""A strict Discord on loopback: it refuses what Discord would."""

import json
import time
from collections import defaultdict
from dataclasses import replace
from http import HTTPStatus

from aiohttp import web

from tests.fakes import discord_rules as rules
from tests.fakes import discord_types as types
from tests.fakes import specs
from tests.fakes.discord_people import People, snowflake
from tests.fakes.discord_rules import Files
from tests.fakes.discord_types import Exchange, Member, Modal, Posted
from tests.fakes.server import Fault, Refusal, Violation

__all__ = ["Exchange", "FakeDiscord", "Member", "Modal", "Posted"]

_API = "/api/v10"
_APP = str(types.APPLICATION_ID)
_CALLBACKS = {
    **dict.fromkeys((4, 5), "CreateMessageInteractionCallbackRequest"),
    **dict.fromkeys((6, 7), "UpdateMessageInteractionCallbackRequest"),
    8: "ApplicationCommandAutocompleteCallbackRequest",
    9: "ModalInteractionCallbackRequest",
}


class FakeDiscord(People):
    def __init__(self, token: str = "discord.TEST.token", strict: bool = True) -> None:
        super().__init__(token, strict)
        self.deadline = 3.0
        self.uploads = True  # A server can withhold the right to attach files.
        self.threads: set[int] = set()
        self.granted = 0  # The permissions in the link by which the bot was added.
        self.logins = 0
        self.resumable = True  # Whether the host for resuming, which is not the gateway, is up.
        self.syncs = 0
        self.messages: dict[int, list[Posted]] = defaultdict(list)  # Ephemeral ones too.
        self.writes: list[Posted] = []  # A message for each time that it was posted or edited.
        self._posted: dict[str, Posted] = {}

    @property
    def api_url(self) -> str:
        return self.url + _API

    def fail(self, route: str, status: int, *, times: int | None = 1) -> None:
        """Fails the next requests whose "METHOD /path" contains `route`."""
        details = {"retry_after": 0.05, "global": False} if status == 429 else {}
        refusal = Refusal(status, HTTPStatus(status).phrase, **details)
        self._faults.append(Fault(lambda called: route in called, times, refusal))

    def stall(self, route: str, seconds: float, *, times: int | None = 1) -> None:
        """Holds such requests back, while the deadline runs."""
        self._faults.append(Fault(lambda called: route in called, times, seconds))

    def stall_uploads(self) -> None:
        """Holds back every request that carries a file."""
        self.stall("with files", 600, times=None)

    def delete(self, message: Posted) -> None:
        """As a moderator would."""
        self._access("DELETE", message, {}, [])

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        path = request.path.removeprefix(_API)
        where = f"{request.method} {path}"
        try:
            body, files = await rules.read_body(request)
            await self._suffer_faults(f"{where} with files" if files else where)
            if files and not self.uploads:
                raise Refusal(403, "Missing Permissions", code=50013)
            if request.path.rstrip("/") == "/resume" and not self.resumable:
                raise Refusal(503, "Service Unavailable")
            if request.path.rstrip("/") in ("/gateway", "/resume"):
                return await self._connect(request)
            route = [request.method, *path.strip("/").split("/")]
            if route[1] == "attachments":
                return web.Response(body=self._attachments[int(route[2])])
            if route[1] in ("interactions", "webhooks"):  # Their token is in the path.
                result = self._interaction_route(route, body, files)
            else:
                self.logins += route == ["GET", "users", "@me"]
                if request.headers.get("Authorization") != f"Bot {self.token}":
                    raise Refusal(401, "401: Unauthorized")
                result = self._bot_route(route, body, files)
            return web.Response(status=204) if result is None else _json(200, result)
        except Refusal as refusal:
            self._note(where, refusal)
            return _json(refusal.status, {"message": refusal.message, "code": 0} | refusal.details)

    def _bot_route(self, route: list[str], body, files: Files) -> object:
        match route:
            case ["GET", "users", "@me"]:
                return types.BOT_USER
            case ["GET", "oauth2", "applications", "@me"]:
                return types.application_payload()
            case ["GET", "gateway", "bot"]:
                left = {"remaining": self.logins_left, "reset_after": self.logins_reset * 1000}
                limit = {"total": 1000, "max_concurrency": 1, **left}
                return {
                    "url": self.gateway_url,
                    "shards": self.shards,
                    "session_start_limit": limit,
                }
            case ["GET" | "PUT" as method, "applications", app, "commands"] if app == _APP:
                if method == "PUT":
                    self._sync(body)
                stored = {"application_id": _APP, "version": "1"}
                return [c | stored | {"id": str(n)} for n, c in enumerate(self.commands, 1)]
            case ["POST", "channels", channel, "messages"]:
                self._check("MessageCreateRequest", body)
                if int(channel) not in self._channels:
                    raise Refusal(404, "Unknown Channel", code=10003)
                if int(channel) in self.threads and not self.granted & types.SEND_IN_THREADS:
                    raise Refusal(403, "Missing Permissions", code=50013)
                message = Posted(snowflake(), self._channels[int(channel)], int(channel))
                message.silent = bool((body.get("flags") or 0) & types.SILENT)
                return self._write(message, body, files)
            case [method, "channels", _, "messages", number]:
                self._check("MessageEditRequestPartial", body)
                message = self._posted.get(number)
                visible = message if message and not message.ephemeral else None
                return self._access(method, visible, body, files)
        raise Violation(404, "404: Not Found")

    def _interaction_route(self, route: list[str], body, files: Files) -> object:
        match route:
            case ["POST", "interactions", _, token, "callback"]:
                return self._acknowledge(self._exchanges.get(token), body, files)
            case ["POST", "webhooks", app, token] if app == _APP:
                self._check("IncomingWebhookRequestPartial", body)
                exchange = self._acknowledged(token)
                if (original := exchange.original) and original.thinking and not original.deleted:
                    self.violations.append('"thinking" was followed up, which is deprecated')
                return self._write(_blank(exchange, body), body, files, exchange)
            case [method, "webhooks", app, token, "messages", name] if app == _APP:
                self._check("IncomingWebhookUpdateRequestPartial", body)
                exchange = self._acknowledged(token)
                message = exchange.original if name == "@original" else self._posted.get(name)
                return self._access(method, message, body, files, exchange)
        raise Violation(404, "404: Not Found")

    def _check(self, schema: str, body: object) -> None:
        if self.strict and (problem := specs.discord_problem(schema, body)):
            raise rules.invalid(problem)

    def _sync(self, commands: list[dict]) -> None:
        if any(c.get("type") == 4 and c["name"] not in _names(commands) for c in self.commands):
            raise Refusal(400, "You cannot remove this app's Entry Point command", code=50240)
        rules.check_commands(commands)
        for command in commands:
            self._check("ApplicationCommandUpdateRequest", command)
        self.commands = commands
        self.syncs += 1

    def _acknowledge(self, exchange: Exchange | None, body: dict, files: Files) -> dict:
        now = time.perf_counter()
        if exchange and exchange.answered_at is not None:
            error = Refusal if exchange.resent else Violation
            raise error(400, "Interaction has already been acknowledged.", code=40060)
        if not exchange or now > exchange.sent_at + self.deadline:
            raise Refusal(404, "Unknown interaction", code=10062)
        kind, data = body.get("type"), body.get("data") or {}
        rules.check_answer(exchange, kind)
        if files:  # Discord takes it, but only if the upload ends within the three seconds.
            self.violations.append("a file was uploaded before the interaction was acknowledged")
        self._check(_CALLBACKS[kind], body)
        if kind == 8:
            exchange.choices = rules.read_choices(data)
        elif kind == 9:
            exchange.modal = rules.read_modal(data)
        else:
            message = exchange.source if kind in (6, 7) else _blank(exchange, data)
            if kind in (4, 7):
                self._access("PATCH", message, data, files, exchange)
            message.thinking = kind == 5
            exchange.original, exchange.deferred = message, kind in (5, 6)
        exchange.answered_at = now
        interaction = {"id": str(exchange.id), "type": exchange.payload["type"]}
        resource = {"type": kind}
        if message := exchange.original:
            interaction["response_message_id"] = str(message.id)
            interaction["response_message_loading"] = message.thinking
            interaction["response_message_ephemeral"] = message.ephemeral
            if not exchange.deferred:
                resource["message"] = message.payload(self.url)
        return {"interaction": interaction, "resource": resource}

    def _acknowledged(self, token: str) -> Exchange:
        exchange = self._exchanges.get(token)
        if not exchange or exchange.answered_at is None:
            raise Violation(404, "Unknown Webhook", code=10015)
        return exchange

    def _access(self, method, message, body, files, exchange=None) -> dict | None:
        if message is None or message.deleted:
            raise Refusal(404, "Unknown Message", code=10008)
        if method == "GET":
            return message.payload(self.url)
        if method == "PATCH":
            return self._write(message, body, files, exchange)
        if method != "DELETE":
            raise Violation(405, "405: Method Not Allowed")
        message.deleted = True
        if message in self.messages[message.channel_id]:
            self.messages[message.channel_id].remove(message)
        return None

    def _write(self, message: Posted, body: dict, files: Files, exchange=None) -> dict:
        """Fills or edits a message. A field that the body leaves out stays as it is."""
        kept = message.files
        if "attachments" in body:
            named = [a.get("filename") for a in body["attachments"] or () if len(a["id"]) > 2]
            kept = [file for file in kept if file[0] in named]  # An upload's id is its index.
        changes = {
            "content": body.get("content", message.content) or "",
            "components": body.get("components", message.components) or [],
            "embeds": body.get("embeds", message.embeds) or [],
            "files": kept + files,
            "thinking": False,
        }
        rules.check_message(replace(message, **changes))
        if rules.may_ping(body):  # Discord would deliver it, so only the test can object.
            self.violations.append(f"allowed_mentions would let this ping: {body['content']!r}")
        vars(message).update(changes)
        self.writes.append(message)
        if str(message.id) not in self._posted:
            self._posted[str(message.id)] = message
            self.messages[message.channel_id].append(message)
        if exchange and message not in exchange.messages:
            exchange.messages.append(message)
        return message.payload(self.url)


def _names(commands: list[dict]) -> list[str]:
    return [command["name"] for command in commands]


def _blank(exchange: Exchange, body: dict) -> Posted:
    flags = body.get("flags") or 0
    place = exchange.guild_id, exchange.channel_id
    ephemeral, silent = bool(flags & types.EPHEMERAL), bool(flags & types.SILENT)
    return Posted(snowflake(), *place, ephemeral, silent=silent)


def _json(status: int, body: object) -> web.Response:
    # discord.py wants no charset in the type, and takes a 429 without Via for a Cloudflare ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)
