"""The same conversation at a keyboard. Buttons are choices typed as #1, #2."""

import getpass
import json
import re
import shlex
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from bot.adapters import LOCAL_TABLE
from bot.engine.charts import draw_all
from bot.engine.conversation import Conversation
from bot.engine.messages import Incoming, Person, Platform, Reply, Upload
from bot.i18n import lexicon
from bot.parsing.commands import split_command
from bot.render.blocks import Block
from bot.render.board import as_text

_PLATFORM = Platform(tells_missed_news=True, local=True)
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Terminal:
    def __init__(self, conversation: Conversation, folder: Path) -> None:
        self._conversation = conversation
        self._folder = folder  # For charts and exports.
        self.choices: list[str] = []

    async def play(self) -> None:
        database = self._conversation.keeper.database
        self.choices = json.loads(await database.note(LOCAL_TABLE) or "[]")
        if sys.stdin.isatty():
            await self._welcome()
        for line in _lines():
            if line.strip().lower() in (f"/{name}" for name in lexicon.words("commands.quit")):
                break
            print(await self.answer(line), flush=True)
        await database.set_note(LOCAL_TABLE, json.dumps(self.choices))

    async def answer(self, line: str) -> str:
        incoming = self._incoming(line.strip())
        shown = []
        async for reply in self._conversation.handle(incoming):
            shown.append(await self._show(reply))
            if reply.announces:
                await self._conversation.announced({reply.table_id: reply.announces})
        return "\n".join(shown)

    async def _welcome(self) -> None:
        async with self._conversation.context_of(self._incoming("")) as context:
            running = context.table.running
        print(await self.answer("/standings" if running else "/start"))
        print(*self._conversation.notice(self._incoming(""), "terminal-hint").body, end="\n\n")

    def _incoming(self, line: str) -> Incoming:
        incoming = Incoming(
            platform=_PLATFORM,
            group=LOCAL_TABLE,
            table=LOCAL_TABLE,
            person=Person(_user_name(), LOCAL_TABLE),
            sent_at=self._conversation.clock(),
            private=True,
        )
        if choice := re.fullmatch("# ?([0-9]{1,4})", line):
            return replace(incoming, tap=dict(enumerate(self.choices, 1)).get(int(choice[1]), "?"))
        command, _, text = split_command(line)
        declared = self._conversation.router.find(command)
        if declared and declared.takes_file:
            upload, text = _file_in(text)
            return replace(incoming, command=command, text=text, upload=upload)
        return replace(incoming, command=command, text=text)

    async def _show(self, reply: Reply) -> str:
        lines = plain([reply.toast, *reply.blocks] if reply.toast else reply.blocks)
        for file in [*reply.files, *await draw_all(reply.charts)]:
            path = self._folder / file.name
            try:
                path.touch(0o600)
                path.write_bytes(file.data)
            except OSError as error:
                lines.append(f"[{path}: {error.strerror}]")
            else:
                lines.append(f"[{path}]")
        for link in reply.links:
            lines = [line.replace(link.data, f"{link.data} [↗ {link.label}]") for line in lines]
        if rows := [keys for row in reply.buttons if (keys := [b for b in row if not b.is_link])]:
            self.choices = [button.data for row in rows for button in row]
            numbers = iter(range(1, len(self.choices) + 1))
            lines += [" ".join(f"[#{next(numbers)} {b.label}]" for b in row) for row in rows]
        return _CONTROLS.sub("", "\n".join(lines)) + "\n"


def plain(blocks: Iterable[Block]) -> list[str]:
    """The text of each block."""
    return list(map(str, as_text(blocks)))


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
