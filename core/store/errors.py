"""Why a database file cannot be used. The fields are the facts that a message needs."""

from dataclasses import dataclass
from pathlib import Path


class StoreError(Exception):
    """The database cannot be opened, copied or restored. Each subclass names one cause."""

    def __str__(self) -> str:
        facts = ", ".join(f"{field}={value}" for field, value in vars(self).items())
        return f"{type(self).__name__}({facts})" if facts else super().__str__()


@dataclass(eq=False)
class FileError(StoreError):
    """A fault of the file at `path`."""

    path: Path


class NoDatabase(FileError):
    """There is no such file."""


class IsAFolder(FileError):
    """The path names a folder."""


class AlreadyWriting(FileError):
    """Another keeper has the file open for writing."""


class Damaged(FileError):
    """The file is corrupt, or is not SQLite at all."""


class ForeignDatabase(FileError):
    """The file is another program's SQLite database."""


class NewerFormat(FileError):
    """A later release wrote the file."""


class EmptyBackup(FileError):
    """The file to restore holds nothing."""


class BackupOntoItself(FileError):
    """The backup would overwrite the database or its write-ahead log."""


class BadBackupPath(FileError):
    """The backup's path is a folder, or lies in a folder that does not exist."""


@dataclass(eq=False)
class BackupFailed(FileError):
    """SQLite could not copy the database to `target`."""

    target: Path
    cause: Exception


@dataclass(eq=False)
class MigrationFailed(FileError):
    """The file could not be upgraded to this release's format, and is unchanged."""

    cause: Exception


@dataclass(eq=False)
class SqliteTooOld(StoreError):
    """Python's SQLite library is older than the version needed."""

    needed: str
    found: str
