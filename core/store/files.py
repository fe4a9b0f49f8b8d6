"""The database as a file: its write lock, its permissions, checks, backups and restores."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from core.store import errors

APPLICATION_ID = 0x53433430  # "SC40"
_PRIVATE = 0o600
_SIDECARS = ("-wal", "-shm")  # Endings of the files that SQLite keeps beside a database.
_OLDEST_SQLITE = (3, 35)  # For RETURNING.


def migrations() -> list[Path]:
    """The migration scripts in order. Their number is this release's format version."""
    return sorted(Path(__file__).with_name("migrations").glob("*.sql"))


def uri(path: Path, *, read_only: bool) -> str:
    """The URI that opens an existing file, and never creates one."""
    if not path.is_file():
        raise errors.NoDatabase(path)
    return f"{path.absolute().as_uri()}?mode={'ro' if read_only else 'rw'}"


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Hold the write lock, and create the file if it is missing.

    Two writers could corrupt a WAL database on older SQLite.
    """
    if path.is_dir():
        raise errors.IsAFolder(path)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(f"{path.resolve()}.lock", mode=_PRIVATE, thread_local=False)
    try:
        held = lock.acquire(blocking=False)
    except Timeout:
        raise errors.AlreadyWriting(path) from None
    with held:
        if not path.exists():
            path.touch(_PRIVATE)
        yield


def make_private(path: Path) -> None:
    """Let only the owner read the database, which may have been copied in with a wider mode."""
    for file in _with_sidecars(path):
        if file.exists():
            file.chmod(_PRIVATE)


def verify(path: Path, *, thorough: bool = True, read_only: bool = True) -> int:
    """The format version of a database that this release can open; 0 for an empty one."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise errors.SqliteTooOld(".".join(map(str, _OLDEST_SQLITE)), sqlite3.sqlite_version)
    try:
        with closing(sqlite3.connect(uri(path, read_only=read_only), uri=True)) as connection:
            connection.row_factory = sqlite3.Row
            header = connection.execute(
                "SELECT application_id, user_version,"
                " (SELECT count(*) FROM sqlite_master) AS objects"
                " FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            version = header["user_version"]
            is_ours = header["application_id"] == APPLICATION_ID and version >= 1
            if (header["objects"] or version) and not is_ours:
                raise errors.ForeignDatabase(path)
            if version > len(migrations()):
                raise errors.NewerFormat(path)
            if thorough:
                check = connection.execute("PRAGMA quick_check(1)").fetchone()
                if check["quick_check"] != "ok":
                    raise errors.Damaged(path)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise errors.Damaged(path) from None
        raise
    return int(version)


def verify_backup(copy: Path) -> None:
    if not verify(copy):
        raise errors.EmptyBackup(copy)


def kept_copies(path: Path) -> list[Path]:
    """The copies that upgrades and restores have left beside the database. Nothing deletes them."""
    return sorted(
        {
            file.resolve()
            for place in (path, path.resolve())  # They differ if the database is a link.
            for file in place.parent.iterdir()
            if re.fullmatch(rf"{re.escape(place.name)}\.(v\d+|replaced-[\d-]+)", file.name)
        }
    )


def backup(path: Path, target: Path) -> None:
    """Write a consistent copy, even while a writer runs. It appears whole or not at all."""
    if target.resolve() in _with_sidecars(path):
        raise errors.BackupOntoItself(target)
    if target.is_dir() or not target.parent.is_dir():
        raise errors.BadBackupPath(target)
    verify(path)
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    partial.touch(_PRIVATE, exist_ok=False)
    try:
        with (
            closing(sqlite3.connect(uri(path, read_only=True), uri=True)) as source,
            closing(sqlite3.connect(partial)) as copy,
        ):
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # One file, readable anywhere.
        verify(partial)
        partial.replace(target)
    except sqlite3.Error as error:
        raise errors.BackupFailed(path, target, error) from None
    finally:
        for file in _with_sidecars(partial):
            file.unlink(missing_ok=True)


def restore(copy: Path, path: Path) -> Path | None:
    """Put a verified copy in the database's place, and return where the old file is kept."""
    verify_backup(copy)
    path = path.resolve()  # The write-ahead log is beside the real file, not beside a link to it.
    with sole_writer(path):
        incoming = path.with_name(f"{path.name}.restoring")
        backup(copy, incoming)
        kept = None
        if path.stat().st_size:
            kept = path.with_name(f"{path.name}.replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
            path.rename(kept)
        # The old write-ahead log holds the old file's latest hands, and would corrupt the new file.
        for end in _SIDECARS:
            sidecar = Path(f"{path}{end}")
            if kept and sidecar.exists():
                sidecar.rename(f"{kept}{end}")
            sidecar.unlink(missing_ok=True)
        incoming.replace(path)
    return kept


def _with_sidecars(path: Path) -> list[Path]:
    return [Path(f"{path.resolve()}{end}") for end in ("", *_SIDECARS)]
