"""The same conversation at a keyboard. Buttons are choices typed as #1, #2."""

import getpass
import json
import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bot.chat.commands import find_command, split_command
from bot.chat.conversation import Conversation
from bot.chat.messages import Block, Bold, Columns, Incoming, Person, Platform, Reply, Upload
from bot.chat.turn import Turn
from bot.chat.views.picture import attachments

TABLE = "terminal:local"
_PLATFORM = Platform(retells=True, local=True)
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Terminal:
    def __init__(self, conversation: Conversation, folder: Path) -> None:
        self._conversation = conversation
        self._folder = folder  # For charts and exports.
        self.choices: list[str] = []

    async def play(self) -> None:
        database = self._conversation.keeper.database
        self.choices = json.loads(await database.note(TABLE) or "[]")
        if sys.stdin.isatty():
            await self._welcome()
        for line in _lines():
            if line.strip().lower() in ("/quit", "/exit", "/esci"):
                break
            print(await self.answer(line), flush=True)
        await database.set_note(TABLE, json.dumps(self.choices))

    async def answer(self, line: str) -> str:
        incoming = self._incoming(line.strip())
        shown = []
        async for reply in self._conversation.handle(incoming):
            shown.append(await self._show(reply))
            if reply.announces:
                await self._conversation.announced({TABLE: reply.announces})
        return "\n".join(shown)

    async def _welcome(self) -> None:
        async def is_running(turn: Turn) -> Reply | None:
            return Reply() if turn.table.running else None

        running = await self._conversation.look(self._incoming(""), is_running)
        print(await self.answer("/standings" if running else "/start"))
        print(*self._conversation.notice(self._incoming(""), "terminal-hint").body, end="\n\n")

    def _incoming(self, line: str) -> Incoming:
        incoming = Incoming(
            platform=_PLATFORM,
            group=TABLE,
            table=TABLE,
            person=Person(_user_name(), TABLE),
            sent_at=self._conversation.clock(),
            private=True,
        )
        if choice := re.fullmatch("# ?([0-9]{1,4})", line):
            return replace(incoming, tap=dict(enumerate(self.choices, 1)).get(int(choice[1]), "?"))
        command, _, text = split_command(line)
        action = find_command(command)
        if action and action.takes_file:
            upload, text = _file_in(text)
            return replace(incoming, command=command, text=text, upload=upload)
        return replace(incoming, command=command, text=text)

    async def _show(self, reply: Reply) -> str:
        lines = [reply.toast] * bool(reply.toast) + [plain(block) for block in reply.blocks]
        for file in await attachments(reply):
            path = self._folder / file.name
            try:
                path.touch(0o600)
                path.write_bytes(file.data)
            except OSError as error:
                lines.append(f"[{path}: {error.strerror}]")
            else:
                lines.append(f"[{path}]")
        if reply.buttons:
            self.choices = [button.data for row in reply.buttons for button in row]
            numbers = iter(range(1, len(self.choices) + 1))
            lines += [
                " ".join(f"[#{next(numbers)} {b.label}]" for b in row) for row in reply.buttons
            ]
        return _CONTROLS.sub("", "\n".join(lines)) + "\n"


def plain(block: Block) -> str:
    if isinstance(block, Columns):
        return "\n".join(block.lines)
    return block.text if isinstance(block, Bold) else block


def _lines() -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from filter(str.strip, sys.stdin)
        return
    with suppress(ImportError):
        import readline  # noqa: F401  Importing it gives `input` history and editing.
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            yield input("> ")
    print()


def _file_in(text: str) -> tuple[Upload | None, str]:
    """A path, in quotes if it has spaces, and then any options."""
    try:
        first, *rest = shlex.split(text, posix=sys.platform != "win32")
        path = Path(first.strip('"')).expanduser()
        size = path.stat().st_size if path.is_file() else 0
    except (ValueError, OSError, RuntimeError):
        return None, text
    if not path.suffix and not size:
        return None, text

    async def fetch() -> bytes:
        return path.read_bytes()

    return Upload(path.name, size, fetch), " ".join(rest)


def _user_name() -> str:
    try:
        return getpass.getuser().title()
    except (KeyError, OSError):
        return ""
