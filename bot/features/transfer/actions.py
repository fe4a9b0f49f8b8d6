from bot.engine import Action, Question


class Export(Action, wire="export"):
    format: str


class SendTemplate(Action, wire="template"): ...


class Import(Action, wire="import"):
    """Preview the file that came with the input, or ask for one."""

    words: str  # How to read the file: `totals`, a preset, options.


class ImportRows(Action, wire="import-rows"):
    """Preview rows that were pasted as text."""

    words: str
    rows: str


class PasteRows(Action, wire="paste"):
    """Open a form for the rows, on a platform where the bot hears no replies."""


class RowsQuestion(Question, wire="rows"): ...


class FileQuestion(Question, wire="file", repeatable=True):
    words: str


class PreviewAgain(Action, wire="preview"):
    """Preview the waiting file, read in another way."""

    words: str
    digest: str = ""  # Of the file, since a later one takes its place.


class ConfirmImport(Action, wire="store"):
    words: str
    digest: str = ""


class DeclineImport(Action, wire="no-import"):
    digest: str = ""
