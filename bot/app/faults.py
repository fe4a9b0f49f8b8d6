"""The sentences that tell the host of the bot what went wrong."""

from collections.abc import Mapping

from core.store import errors

_SENTENCES: Mapping[type[Exception], str] = {
    errors.NoDatabase: "There is no database at {path}.",
    errors.IsAFolder: "{path} is a folder, not a database file.",
    errors.AlreadyWriting: (
        "Another scala40 is already writing to {path}: stop it, or set another SCALA40_DB."
    ),
    errors.Damaged: "{path} is damaged, or is not a scala40 database: restore a good backup.",
    errors.ForeignDatabase: "{path} belongs to another program: it is not a scala40 database.",
    errors.NewerFormat: "{path} was written by a newer scala40: upgrade to open it.",
    errors.EmptyBackup: "{path} is empty, not a scala40 backup.",
    errors.BackupOntoItself: "{path} is the database itself: choose another name for the copy.",
    errors.BadBackupPath: "The copy needs a file's name in a folder that exists, not {path}.",
    errors.BackupFailed: "Cannot copy {path} to {target}: {cause}.",
    errors.MigrationFailed: "Cannot bring {path} up to date ({cause}); it is left as it was.",
    errors.SqliteTooOld: "scala40 needs SQLite {needed} or later, and this Python has {found}.",
}


class Failed(Exception):
    """A sentence that says why a command could not be done."""


def describe(error: Exception) -> str:
    """A sentence for a `StoreError`, and any other exception's own text."""
    sentence = _SENTENCES.get(type(error))
    return sentence.format_map(vars(error)) if sentence else str(error)
