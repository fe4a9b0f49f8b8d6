"""Why a database file cannot be used."""

from dataclasses import dataclass
from pathlib import Path


class StoreError(Exception):
    """The database cannot be opened, copied or restored. Each subclass names one cause."""

    sentence = ""  # For whoever hosts the bot or wrote the program. The fields fill it in.

    def __str__(self) -> str:
        return self.sentence.format_map(vars(self))


@dataclass(eq=False)
class FileError(StoreError):
    """A fault of the file at `path`."""

    path: Path


class NoDatabase(FileError):
    sentence = "There is no database at {path}."


class IsAFolder(FileError):
    sentence = "{path} is a folder, not a database file."


class AlreadyWriting(FileError):
    sentence = "Another scala40 is already writing to {path}: stop it, or set another SCALA40_DB."


class Damaged(FileError):
    sentence = "{path} is damaged, or is not a scala40 database: restore a good backup."


class ForeignDatabase(FileError):
    sentence = "{path} belongs to another program: it is not a scala40 database."


class NewerFormat(FileError):
    sentence = "{path} was written by a newer scala40: upgrade to open it."


class EmptyBackup(FileError):
    sentence = "{path} is empty, not a scala40 backup."


class BackupOntoItself(FileError):
    sentence = "{path} is the database itself: choose another name for the copy."


class BadBackupPath(FileError):
    sentence = "The copy needs a file's name in a folder that exists, not {path}."


@dataclass(eq=False)
class BackupFailed(FileError):
    sentence = "Cannot copy {path} to {target}: {cause}."
    target: Path
    cause: Exception


@dataclass(eq=False)
class MigrationFailed(FileError):
    sentence = "Cannot bring {path} up to date ({cause}); it is left as it was."
    cause: Exception


@dataclass(eq=False)
class SqliteTooOld(StoreError):
    sentence = "scala40 needs SQLite {needed} or later, and this Python has {found}."
    needed: str
    found: str
