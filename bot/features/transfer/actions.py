from dataclasses import dataclass

from bot.engine import Action, Question
from bot.engine.permissions import admin_only, can_edit


@dataclass(frozen=True)
class Export(Action, wire="export", needs=[]):
    format: str


@dataclass(frozen=True)
class SendTemplate(Action, wire="template", needs=[]): ...


@dataclass(frozen=True)
class Import(Action, wire="import", needs=[admin_only]):
    """Preview the file that came with the input, or ask for one."""

    words: str  # How to read the file: `totals`, a preset, options.


@dataclass(frozen=True)
class ImportRows(Action, wire="import-rows", needs=[admin_only]):
    """Preview rows that were pasted as text."""

    words: str
    rows: str


@dataclass(frozen=True)
class PasteRows(Action, wire="paste", needs=[admin_only]):
    """Open a form for the rows, on a platform where the bot hears no replies."""


@dataclass(frozen=True)
class RowsQuestion(Question, wire="rows"): ...


@dataclass(frozen=True)
class FileQuestion(Question, wire="file", repeatable=True):
    words: str


@dataclass(frozen=True)
class PreviewAgain(Action, wire="preview", needs=[admin_only]):
    """Preview the waiting file, read in another way."""

    words: str
    digest: str = ""  # Of the file, since a later one takes its place.


@dataclass(frozen=True)
class ConfirmImport(Action, wire="store", needs=[admin_only]):
    words: str
    digest: str = ""
    after: int | None = None  # The group's highest game id at the time of the preview.


@dataclass(frozen=True)
class DeclineImport(Action, wire="no-import", needs=[can_edit]):
    digest: str = ""


@dataclass(frozen=True)
class ListImports(Action, wire="imports", needs=[]):
    page: int = 0


@dataclass(frozen=True)
class RemoveImport(Action, wire="remove-import", needs=[admin_only]):
    step: int
    confirmed: bool = False
