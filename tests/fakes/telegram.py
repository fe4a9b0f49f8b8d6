"""A strict Bot API server on loopback: it refuses what Telegram would."""

import asyncio
import itertools
import math
import re
import time
from collections import defaultdict, deque
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

from aiohttp import web

from tests.fakes import specs
from tests.fakes import telegram_rules as rules
from tests.fakes.server import FakeServer, Fault, Refusal, Violation, wait
from tests.fakes.telegram_people import People
from tests.fakes.telegram_types import Event, Sent, User, file_payload, member_payload

__all__ = ["Event", "FakeTelegram", "Sent", "User"]

_CONFLICT = (
    "Conflict: terminated by other getUpdates request; "
    "make sure that only one bot instance is running"
)
_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"
_NOT_MODIFIED = (
    "Bad Request: message is not modified: specified new message content and reply markup are "
    "exactly the same as a current content and reply markup of the message"
)


class FakeTelegram(FakeServer, People):
    def __init__(
        self,
        token: str = "123456:TEST-token_x",
        username: str = "scala40bot",
        strict: bool = True,
        latency: float = 0.0,
        floods: bool = True,
    ) -> None:
        FakeServer.__init__(self, token, strict)
        bot_id = int(token.partition(":")[0])
        bot = {"id": bot_id, "is_bot": True, "first_name": "Scala 40", "username": username}
        People.__init__(self, bot)
        self.username, self.latency, self.floods = username, latency, floods
        self.flood_window = 60.0
        self.tap_seconds = 15.0
        self.media = True  # A group can forbid its members to send photos and files.
        self.local_files: Path | None = None  # A self-hosted server's folder. It has no /file/.
        self.descriptions: dict[tuple[str, str], str] = {}  # By field and language.
        self.menus: dict[str, list[dict]] = {}
        self.admins: dict[int, list[User]] = defaultdict(list)
        self.events: list[Event] = []
        self.toasts: dict[str, str] = {}
        self.calls: list[tuple[str, dict]] = []
        self.on_event: Callable[[Event], object] | None = None
        self._sent: dict[tuple[int, int], Sent] = {}
        self._recent: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=20))
        self._methods = {
            "getMe": self._get_me,
            "deleteWebhook": self._delete_webhook,
            "getUpdates": self._get_updates,
            "setMyCommands": self._set_menu,
            "setMyDescription": self._set_description,
            "setMyShortDescription": self._set_description,
            "deleteMessage": self._delete,
            "sendMessage": self._send,
            "sendPhoto": self._send,
            "sendDocument": self._send,
            "editMessageText": self._edit,
            "editMessageMedia": self._edit,
            "editMessageReplyMarkup": self._edit,
            "answerCallbackQuery": self._answer_tap,
            "getChatAdministrators": self._get_admins,
            "getFile": self._get_file,
            "sendChatAction": self._send_action,
        }

    def fail(self, method, status, description="", *, chat_id=None, times=1, retry_after=None):
        """Answers the next calls with this error. The method "file" stands for downloads."""
        details = {} if retry_after is None else {"retry_after": retry_after}
        refusal = Refusal(status, description or HTTPStatus(status).phrase, **details)
        self._faults.append(Fault(_matcher(method, chat_id), times, refusal))

    def stall(self, method, seconds, *, chat_id=None, times=1):
        """Holds the next calls back. They then take effect, even if the bot gave up."""
        self._faults.append(Fault(_matcher(method, chat_id), times, seconds))

    async def _handle(self, request: web.BaseRequest) -> web.Response:
        root, _, method = request.path.rpartition("/")
        try:
            if root == f"/file/bot{self.token}/documents" and not self.local_files:
                response = await self._download(method)
            elif root == f"/bot{self.token}":
                result = await self._call(method, await rules.read_params(request))
                response = web.json_response({"ok": True, "result": result})
            elif root.startswith("/file/") and self.local_files:
                raise Refusal(404, "Not Found")
            else:
                raise Refusal(401, "Unauthorized")
        except Refusal as refusal:
            self._note(method, refusal)
            body = {"ok": False, "error_code": refusal.status, "description": refusal.message}
            if refusal.details:
                body["parameters"] = refusal.details
            response = web.json_response(body, status=refusal.status)
        if self.latency:
            self._served.set()
            await asyncio.sleep(self.latency)
        return response

    async def _call(self, method: str, params: dict) -> object:
        if method not in self._methods:
            raise Violation(404, "Not Found")
        if self.strict:
            self.calls.append((method, params))
            if problem := specs.telegram_problem(method, params):
                raise rules.bad(problem)
        await self._suffer_faults(method, params.get("chat_id"))
        result = self._methods[method](method, params)
        return await result if asyncio.iscoroutine(result) else result

    def _get_me(self, _method: str, _params: dict) -> dict:
        return self.bot | {"can_join_groups": True, "can_read_all_group_messages": not self.privacy}

    def _delete_webhook(self, _method: str, params: dict) -> bool:
        if params.get("drop_pending_updates"):
            self._updates.clear()
        return True

    async def _get_updates(self, _method: str, params: dict) -> list[dict]:
        if params.get("allowed_updates", self._allowed) != self._allowed:
            self._allowed = params["allowed_updates"]
            self._updates = deque(filter(self._wanted, self._updates))
        while self._updates and self._updates[0]["update_id"] < params.get("offset", 0):
            self._updates.popleft()
        if self._poll:
            self._poll.set()
        self._poll = mine = asyncio.Event()
        self._served.set()
        if not self._updates:
            await wait(mine, params.get("timeout", 0))
            if self._poll is not mine:
                raise Refusal(409, _CONFLICT)
        return list(itertools.islice(self._updates, min(params.get("limit") or 100, 100)))

    def _set_menu(self, _method: str, params: dict) -> bool:
        language = params.get("language_code") or ""
        rules.check_menu(params["commands"], language)
        self.menus[language] = params["commands"]
        return True

    def _set_description(self, method: str, params: dict) -> bool:
        field, most = ("short_description", 120) if "Short" in method else ("description", 512)
        if rules.units(params[field]) > most:
            raise rules.bad(f"{field} is too long")
        self.descriptions[field, params.get("language_code") or ""] = params[field]
        return True

    def _delete(self, _method: str, params: dict) -> bool:
        key = self._chat(params), params["message_id"]
        if key not in self._sent or key in self._deleted:
            raise Refusal(400, "Bad Request: message to delete not found")
        if time.time() - self._sent[key].date > 48 * 3600:
            raise Refusal(400, "Bad Request: message can't be deleted for everyone")
        self.delete(self._sent[key])
        return True

    def _send(self, method: str, params: dict) -> dict:
        field = {"sendPhoto": "photo", "sendDocument": "document"}.get(method)
        file = rules.read_upload(params, field) if field else None
        html, text = rules.read_text(params, "caption" if file else "text", strict=self.strict)
        buttons = rules.read_buttons(params)
        chat_id, topic = self._chat(params), params.get("message_thread_id")
        if topic and (chat_id, topic) not in self._topics:
            raise Violation(400, "Bad Request: message thread not found")
        if file and not self.media:
            raise Refusal(400, f"Bad Request: not enough rights to send {field}s to the chat")
        reply_to = self._replied(chat_id, params.get("reply_parameters"))
        self._pace(chat_id)
        sent = Sent(self._next_message(chat_id), chat_id, topic, html, text, buttons)
        sent.force_reply = "force_reply" in params.get("reply_markup", {})
        if chat_id < 0 and params.get("reply_markup", {}).get("selective"):
            mentioned = map(int, re.findall(r'href="tg://user\?id=(\d+)"', html))
            sent.prompted = {*mentioned, self._authors.get((chat_id, reply_to))} - {None}
        sent.silent = bool(params.get("disable_notification"))
        sent.styles, sent.links = rules.read_styles(params), rules.read_links(params)
        self._other_bot_last.discard(chat_id)
        sent.file, sent.photo, sent.reply_to = file, field == "photo", reply_to
        self.messages[chat_id].append(sent)
        self._sent[chat_id, sent.id] = sent
        if file:
            self._files[f"sent{chat_id}_{sent.id}"] = file[1]
        return self._record(method, sent)

    def _edit(self, method: str, params: dict) -> dict:
        key = self._chat(params), params.get("message_id")
        if key not in self._sent or key in self._deleted:
            raise Refusal(400, "Bad Request: message to edit not found")
        sent = self._sent[key]
        if sent.force_reply:  # Only a message with an inline keyboard, or none, can be edited.
            raise rules.bad("message can't be edited")
        html, text, buttons = sent.html, sent.text, rules.read_buttons(params)
        if method == "editMessageText":
            if sent.file:
                raise Refusal(400, "Bad Request: there is no text in the message to edit")
            html, text = rules.read_text(params, "text", strict=self.strict)
        file = sent.file
        if method == "editMessageMedia":
            if not self.media:
                raise Refusal(400, "Bad Request: not enough rights to send photos to the chat")
            media = params["media"]
            file = rules.read_upload({"photo": params.get(media["media"].split("//")[1])}, "photo")
            html, text = rules.read_text(media, "caption", strict=self.strict)
        elif (html, buttons) == (sent.html, sent.buttons):
            raise Refusal(400, _NOT_MODIFIED)
        self._pace(sent.chat_id)
        if file is not sent.file:
            sent.file, sent.photo = file, True
            self._files[f"sent{sent.chat_id}_{sent.id}"] = file[1]
        sent.html, sent.text, sent.buttons = html, text, buttons
        sent.styles, sent.links = rules.read_styles(params), rules.read_links(params)
        return self._record(method, sent)

    def _answer_tap(self, _method: str, params: dict) -> bool:
        tap, text = params["callback_query_id"], params.get("text", "")
        if rules.units(text) > 200:
            raise rules.bad("MESSAGE_TOO_LONG")
        if tap not in self._taps or tap in self.toasts:
            raise rules.bad(_TOO_OLD)
        if time.monotonic() - self._taps[tap] > self.tap_seconds:
            raise Refusal(400, f"Bad Request: {_TOO_OLD}")
        self.toasts[tap] = text
        return True

    def _get_admins(self, _method: str, params: dict) -> list[dict]:
        if (chat_id := self._chat(params)) > 0:
            raise rules.bad("there are no administrators in the private chat")
        return [
            member_payload(
                user.payload(), "administrator" if rank else "creator", user in self.anonymous
            )
            for rank, user in enumerate(self.admins.get(chat_id, ()))
        ]

    def _get_file(self, _method: str, params: dict) -> dict:
        if (file_id := params["file_id"]) not in self._files:
            raise rules.bad("invalid file_id")
        if len(self._files[file_id]) > 20 * 2**20:
            raise Refusal(400, "Bad Request: file is too big")
        path = Path(self.local_files or "documents", file_id)
        if self.local_files:
            path.write_bytes(self._files[file_id])
        return file_payload(file_id, self._files[file_id]) | {"file_path": str(path)}

    async def _download(self, file_id: str) -> web.Response:
        await self._suffer_faults("file", None)
        if file_id not in self._files:
            raise Violation(404, "Not Found")
        return web.Response(body=self._files[file_id])

    def _send_action(self, _method: str, params: dict) -> bool:
        self._chat(params)
        if params["action"] not in ("typing", "upload_photo", "upload_document"):
            raise rules.bad("wrong parameter action in request")
        return True

    def _chat(self, params: dict) -> int:
        try:
            chat_id = int(params["chat_id"])
        except (KeyError, ValueError):
            raise rules.bad("chat not found") from None
        if chat_id in self._migrated:
            upgraded = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refusal(400, upgraded, migrate_to_chat_id=self._migrated[chat_id])
        if chat_id in self._removed:
            how = "blocked by the user" if chat_id > 0 else "kicked from the group chat"
            raise Refusal(403, f"Forbidden: bot was {how}")
        return chat_id

    def _replied(self, chat_id: int, reply: dict | None) -> int | None:
        if not reply:
            return None
        number = reply["message_id"]
        if 0 < number <= self._last_message[chat_id] and (chat_id, number) not in self._deleted:
            return number
        if not reply.get("allow_sending_without_reply"):
            raise Refusal(400, "Bad Request: message to be replied not found")
        return None

    def _pace(self, chat_id: int) -> None:
        if not self.floods or chat_id > 0:
            return
        recent, now = self._recent[chat_id], time.monotonic()
        if len(recent) == recent.maxlen and now < recent[0] + self.flood_window:
            seconds = math.ceil(recent[0] + self.flood_window - now)
            raise Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
        recent.append(now)

    def _record(self, method: str, sent: Sent) -> dict:
        event = Event(method, sent.chat_id, sent, sent.text, time.perf_counter())
        self.events.append(event)
        if self.on_event:
            self.on_event(event)
        return sent.payload(self.bot)


def _matcher(method: str, chat_id: int | None) -> Callable[[str, object], bool]:
    return lambda called, chat: called == method and (chat_id is None or str(chat) == str(chat_id))
