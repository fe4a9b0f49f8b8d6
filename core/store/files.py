"""The database as a file: one writer, the owner's eyes only, copies and putting them back."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

APPLICATION_ID = 0x53433430  # "SC40"
_PRIVATE = 0o600
_SIDECARS = ("-wal", "-shm")
_OLDEST_SQLITE = (3, 35)  # For RETURNING.


class StoreError(Exception):
    """A sentence for whoever hosts the database."""


def migrations() -> list[Path]:
    return sorted(Path(__file__).with_name("migrations").glob("*.sql"))


def uri(path: Path, *, read_only: bool) -> str:
    if not path.is_file():
        raise StoreError(f"There is no database at {path}.")
    return f"{path.absolute().as_uri()}?mode={'ro' if read_only else 'rw'}"


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Makes the file if need be. Two writers could corrupt a WAL database on older SQLite."""
    if path.is_dir():
        raise StoreError(f"{path} is a folder, not a database file.")
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(f"{path.resolve()}.lock", mode=_PRIVATE, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StoreError(
            f"Another scala40 is already writing to {path}: stop it, or set another SCALA40_DB."
        ) from None
    try:
        if not path.exists():
            path.touch(_PRIVATE)
        yield
    finally:
        lock.release()


def make_private(path: Path) -> None:
    """For a file that was copied in by hand. New side files take the database's mode."""
    for file in _with_sidecars(path):
        if file.exists():
            file.chmod(_PRIVATE)


def verify(path: Path, *, thorough: bool = True, read_only: bool = True) -> int:
    """The format version of a database that this release can open; 0 for an empty one."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StoreError(
            f"scala40 needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}."
        )
    damaged = StoreError(f"{path} is damaged, or is not a scala40 database: restore a good backup.")
    try:
        with closing(sqlite3.connect(uri(path, read_only=read_only), uri=True)) as connection:
            owner, version, objects = connection.execute(
                "SELECT a.*, v.*, (SELECT count(*) FROM sqlite_master)"
                " FROM pragma_application_id a, pragma_user_version v"
            ).fetchone()
            if (objects or version) and (owner != APPLICATION_ID or version < 1):
                raise StoreError(
                    f"{path} belongs to another program: it is not a scala40 database."
                )
            if version > len(migrations()):
                raise StoreError(f"{path} was written by a newer scala40: upgrade to open it.")
            if thorough and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise damaged
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise damaged from None
        raise
    return int(version)


def backup(path: Path, target: Path) -> None:
    """A consistent copy, even beside a running bot. It appears whole or not at all."""
    if target.resolve() in _with_sidecars(path):
        raise StoreError(f"{target} is the database itself: choose another name for the copy.")
    if target.is_dir() or not target.parent.is_dir():
        raise StoreError(f"The copy needs a file's name in a folder that exists, not {target}.")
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
        raise StoreError(f"Cannot copy {path} to {target}: {error}.") from None
    finally:
        for file in _with_sidecars(partial):
            file.unlink(missing_ok=True)


def restore(copy: Path, path: Path) -> Path | None:
    """Puts a verified copy in the database's place, and says where the old file is kept."""
    if not verify(copy):
        raise StoreError(f"{copy} is empty, not a scala40 backup.")
    path = path.resolve()  # The log lies beside the real file, not beside a link to it.
    with sole_writer(path):
        incoming = path.with_name(f"{path.name}.restoring")
        backup(copy, incoming)
        kept = None
        if path.stat().st_size:
            kept = path.with_name(f"{path.name}.replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
            path.rename(kept)
        # The log goes with its own database: it holds the latest hands, and would ruin another.
        for end in _SIDECARS:
            sidecar = Path(f"{path}{end}")
            if kept and sidecar.exists():
                sidecar.rename(f"{kept}{end}")
            sidecar.unlink(missing_ok=True)
        incoming.replace(path)
    return kept


def _with_sidecars(path: Path) -> list[Path]:
    return [Path(f"{path.resolve()}{end}") for end in ("", *_SIDECARS)]
