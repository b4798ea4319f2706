"""The default database: one SQLite file in the data folder."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

import filelock

from pencilbox._store.batches import Batches, Write
from pencilbox._store.database import Conflict, FolderInUse, Statement, StoreError
from pencilbox._store.schema import upgrade_from

FILE_NAME = "pencilbox.sqlite3"
_ERASURES = ("DELETE FROM documents", "DELETE FROM photos")
"""The log is emptied after these. Every deletion of games or photos ends with the second."""


def folder_lock(folder: Path) -> AbstractContextManager[object]:
    """Takes the lock that a server holds."""
    try:
        return filelock.FileLock(folder / "pencilbox.lock", timeout=0).acquire()
    except filelock.Timeout:
        raise FolderInUse(folder) from None


def connect(file: Path, *, mode: str = "rwc", patience: float = 5) -> sqlite3.Connection:
    # Not `as_uri`, which makes a network share's server the host of a URI that SQLite refuses.
    uri = f"file:{quote(bytes(file.absolute()), safe='')}?mode={mode}"
    connection = sqlite3.connect(
        uri, timeout=patience, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.execute("PRAGMA fullfsync=ON")  # Or macOS leaves a commit in the drive's cache.
    return connection


def saved_games_in(folder: Path) -> Path:
    """The file, for commands that must not make an empty one."""
    if not (folder / FILE_NAME).is_file():
        raise StoreError(f"There are no saved games in {folder}: name their folder with --data.")
    return folder / FILE_NAME


def back_up(folder: Path, target: Path) -> None:
    """Safe while a server runs. The copy appears whole and checked, or not at all."""
    source = saved_games_in(folder)
    if target.exists():
        raise StoreError(f"{target} already exists: choose another name.")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent) as workspace:
            copy = Path(workspace, FILE_NAME)
            copy.touch(mode=0o600)
            with closing(connect(source, mode="ro")) as live, closing(connect(copy)) as copied:
                # Otherwise the copy needs shared memory, which a network share may not offer.
                copied.execute("PRAGMA locking_mode=EXCLUSIVE")
                live.backup(copied)
                copied.execute("PRAGMA journal_mode=DELETE")
                if copied.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise StoreError(f"{source} is damaged, so no backup was made.")
            copy.rename(target)
    except (OSError, sqlite3.Error) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise StoreError(f"Cannot copy {source} to {target}: {why}.") from error


class SqliteDatabase:
    """Statements touch only SQLite's cache and run on the event loop.

    The commit, which waits for the disk, runs in a thread. A thread that ran every statement would
    queue for the interpreter each time, and a busy loop starves it for seconds.
    """

    def __init__(self, folder: Path, *, beside_a_server: bool = False) -> None:
        """Beside a server, it leaves the folder's lock and the format alone."""
        self.saved_in = folder
        self._path = folder / FILE_NAME
        self._patience = 20 if beside_a_server else 1
        self._batches = Batches(self._commit)
        with ExitStack() as opened:
            try:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                if not beside_a_server:
                    opened.enter_context(folder_lock(folder))
                self._writer = opened.enter_context(closing(self._connect()))
                if not beside_a_server:
                    _prepare(self._writer)
                self._reader = opened.enter_context(closing(self._connect()))
            except OSError as error:
                raise StoreError(
                    f"Cannot save games in {folder} ({error.strerror}): "
                    "check its permissions, or choose another folder with --data."
                ) from error
            except sqlite3.Error as error:
                raise self._explain(error) from error
            self._write_thread = opened.enter_context(ThreadPoolExecutor(1, "sqlite-write"))
            self._read_thread = opened.enter_context(ThreadPoolExecutor(1, "sqlite-read"))
            self._opened = opened.pop_all()

    async def read(self, sql: str, *values: Any) -> list[Any]:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._read_thread, lambda: self._reader.execute(sql, values).fetchall()
            )
        except sqlite3.Error as error:
            raise self._explain(error) from error

    async def write(self, *statements: Statement, guard: Statement | None = None) -> None:
        await self._batches.add(Write(guard, statements))

    async def close(self) -> None:
        await self._batches.finish()
        self._opened.close()

    def _connect(self) -> sqlite3.Connection:
        return connect(self._path, patience=self._patience)

    async def _commit(self, batch: list[Write]) -> list[Exception | None]:
        try:
            self._writer.rollback()  # Whatever a failed batch left open.
            self._writer.execute("BEGIN IMMEDIATE")
            failures = [self._stage(write) for write in batch]
            loop = asyncio.get_running_loop()
            await loop.run_in_executor(self._write_thread, self._writer.commit)
        except sqlite3.Error as error:
            return [self._explain(error) for _ in batch]
        if any(each.sql.startswith(_ERASURES) for write in batch for each in write.statements):
            await loop.run_in_executor(self._write_thread, self._empty_log)
        return failures

    def _empty_log(self) -> None:
        """The write-ahead log still holds the pages as they were before a deletion."""
        with suppress(sqlite3.Error):  # The deletion itself is saved.
            self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _stage(self, write: Write) -> Exception | None:
        """A write that is at fault fails alone. A fault of the disk fails the whole batch."""
        execute = self._writer.execute
        failure: Exception | None = None
        execute("SAVEPOINT write")
        try:
            if write.guard is not None and execute(*write.guard).rowcount != 1:
                raise Conflict
            for statement in write.statements:
                execute(*statement)
        except (Conflict, sqlite3.IntegrityError, ValueError, OverflowError) as error:
            execute("ROLLBACK TO write")
            failure = error if isinstance(error, Conflict) else self._explain(error)
        execute("RELEASE write")
        return failure

    def _explain(self, error: Exception) -> StoreError:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            # The whole folder, since an old write-ahead log would damage a file put beside it.
            return StoreError(
                f"{self._path} is damaged: with Pencilbox stopped, rename its folder, "
                "and then start again and restore a backup."
            )
        if name == "SQLITE_FULL":
            return StoreError(f"The disk that holds {self._path} is full: free some space.")
        return StoreError(f"Cannot use {self._path} ({error}): check its disk and permissions.")


def _prepare(connection: sqlite3.Connection) -> None:
    # Read the version before anything else, so that a newer format is left untouched.
    known = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'format'").fetchone()
    version = connection.execute("SELECT version FROM format").fetchone()[0] if known else 0
    upgrade = upgrade_from(version)
    # secure_delete: what a teacher deletes about a child must not linger in free pages.
    for setting in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {setting}")
    connection.execute("PRAGMA temp_store=MEMORY")  # Or a large batch's savepoints go to a file.
    connection.execute("BEGIN IMMEDIATE")
    for sql in upgrade:
        connection.execute(sql)
    connection.commit()
    if upgrade:  # What it deleted is in the file until the log is written back.
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
