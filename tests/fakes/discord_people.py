"""What people do on the fake Discord. Each action returns at once, without the bot's answer."""

import itertools
import time
from collections.abc import Sequence

from tests.fakes import discord_types as types
from tests.fakes.discord_gateway import Gateway
from tests.fakes.discord_types import Exchange, Member, Posted

_ATTACHMENT = 11
_DISCORD_EPOCH = 1_420_070_400_000
_SERIAL = itertools.count()


def snowflake() -> int:
    """A new id that holds the present time, as Discord's do."""
    return (int(time.time() * 1000) - _DISCORD_EPOCH) << 22 | next(_SERIAL) % 2**22


class People(Gateway):
    """An action that Discord's own app would not allow fails the test."""

    def __init__(self, token: str, strict: bool) -> None:
        super().__init__(token, strict)
        self.commands: list[dict] = []
        self.group_dms: set[int] = set()
        self._exchanges: dict[str, Exchange] = {}  # By token.
        self._attachments: dict[int, bytes] = {}

    async def slash(
        self,
        guild_id: int | None,
        channel_id: int,
        member: Member,
        name: str,
        text: str | None = None,
        *,
        attachment: tuple[str, bytes] | None = None,
        mentioned: Sequence[Member] = (),
    ) -> Exchange:
        command = self._command(name, member)
        options, resolved = [], {}
        if text is not None:
            options.append(_filled(command, text))
        if attachment:
            number = snowflake()
            self._attachments[number] = attachment[1]
            options.append(_filled(command, str(number), attachment=True))
            stored = types.attachment_payload(self.url, number, *attachment)
            resolved["attachments"] = {str(number): stored}
        if mentioned:
            resolved |= _resolved(guild_id, mentioned)
        needed = {option["name"] for option in command.get("options", ()) if option.get("required")}
        assert needed <= {option["name"] for option in options}, f"/{name} needs {needed}"
        data = _invocation(command, options) | ({"resolved": resolved} if resolved else {})
        return await self._interact(types.COMMAND, guild_id, channel_id, member, data)

    async def autocomplete(
        self, guild_id: int | None, channel_id: int, member: Member, name: str, text: str
    ) -> Exchange:
        command = self._command(name, member)
        assert _option(command).get("autocomplete"), f"/{name} has no autocomplete"
        data = _invocation(command, [_filled(command, text) | {"focused": True}])
        return await self._interact(types.AUTOCOMPLETE, guild_id, channel_id, member, data)

    async def click(self, message: Posted, member: Member, custom_id: str) -> Exchange:
        """The button need not be there any more: a screen can be out of date."""
        data = {"component_type": 2, "custom_id": custom_id}
        place = message.guild_id, message.channel_id
        return await self._interact(types.COMPONENT, *place, member, data, message)

    async def pick(self, message: Posted, member: Member, people: Sequence[Member]) -> Exchange:
        """Chooses these people in the message's user select."""
        [select] = [part for part in message.parts if part["type"] == types.USER_SELECT]
        assert len(people) <= select["max_values"]
        data = {
            "component_type": types.USER_SELECT,
            "custom_id": select["custom_id"],
            "values": [str(person.id) for person in people],
            "resolved": _resolved(message.guild_id, people),
        }
        place = message.guild_id, message.channel_id
        return await self._interact(types.COMPONENT, *place, member, data, message)

    async def submit(self, exchange: Exchange, member: Member, values: list[str]) -> Exchange:
        modal = exchange.modal
        assert modal, "No form was opened"
        wrappers = [wrapper for wrapper in modal.components if wrapper["type"] in (1, 18)]
        components = []
        for wrapper, box, value in zip(wrappers, modal.inputs, values, strict=True):
            assert value or not box.get("required", True), f"{box} is required"
            assert len(value) <= (box.get("max_length") or 4000), f"Too long for {box}"
            filled = {"type": 4, "custom_id": box["custom_id"], "value": value}
            inside = {"components": [filled]} if wrapper["type"] == 1 else {"component": filled}
            components.append({"type": wrapper["type"], **inside})
        data = {"custom_id": modal.custom_id, "components": components}
        place = exchange.guild_id, exchange.channel_id
        return await self._interact(types.MODAL_SUBMIT, *place, member, data, exchange.source)

    async def resend(self, exchange: Exchange) -> Exchange:
        """Delivers it again. A second answer is still refused, but is no longer the bot's fault."""
        exchange.resent = True
        await self._dispatch(exchange.guild_id, "INTERACTION_CREATE", exchange.payload)
        return exchange

    def _command(self, name: str, member: Member) -> dict:
        """An app knows a command by its own name, and by its name in that app's language."""
        for command in self.commands:
            localised = (command.get("name_localizations") or {}).get(member.locale)
            if name in (command["name"], localised):
                return command
        raise AssertionError(f"/{name} is not a command in {member.locale}")

    async def _interact(self, kind, guild_id, channel_id, member, data, source=None) -> Exchange:
        number = snowflake()
        payload = {
            "id": str(number),
            "application_id": str(types.APPLICATION_ID),
            "type": kind,
            "token": f"token{number}",
            "version": 1,
            "data": data,
            "channel_id": str(channel_id),
            "channel": types.channel_payload(guild_id, channel_id),
            "locale": member.locale,
            "app_permissions": types.ORDINARY_RIGHTS,
            "attachment_size_limit": types.MAX_UPLOAD,
            "authorizing_integration_owners": {"0": str(guild_id or 0)},
            "context": 0 if guild_id else 2 if channel_id in self.group_dms else 1,
            "entitlements": [],
        }
        if guild_id:
            payload["guild_id"], payload["guild_locale"] = str(guild_id), self.guild_locale
            payload["guild"] = {"id": str(guild_id), "locale": self.guild_locale, "features": []}
            payload["member"] = member.membership() | {"user": member.user()}
        else:
            payload["user"] = member.user()
            payload["channel"]["recipients"] = [member.user()]
        if source:
            payload["message"] = source.payload(self.url)
        exchange = Exchange(number, guild_id, channel_id, payload, source)
        self._exchanges[payload["token"]] = exchange
        self._channels[channel_id] = guild_id
        await self._dispatch(guild_id, "INTERACTION_CREATE", payload)
        return exchange


def _resolved(guild_id: int | None, people: Sequence[Member]) -> dict:
    users = {"users": {str(person.id): person.user() for person in people}}
    members = {"members": {str(person.id): person.membership() for person in people}}
    return users | members if guild_id else users


def _option(command: dict, attachment: bool = False) -> dict:
    for option in command.get("options", ()):
        if (option["type"] == _ATTACHMENT) == attachment:
            return option
    raise AssertionError(f"/{command['name']} takes no {'file' if attachment else 'text'}")


def _filled(command: dict, text: str, attachment: bool = False) -> dict:
    option = _option(command, attachment)
    assert len(text) <= (option.get("max_length") or 6000), f"Too long for /{command['name']}"
    value = int(text) if option["type"] == 4 else text
    return {"name": option["name"], "type": option["type"], "value": value}


def _invocation(command: dict, options: list[dict]) -> dict:
    data = {"id": "1", "type": 1, "name": command["name"]}
    return data | {"options": options} if options else data
