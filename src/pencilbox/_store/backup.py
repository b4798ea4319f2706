"""Copies the SQLite database while it is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from pencilbox._store.database import StoreError
from pencilbox._store.sqlite import FILE_NAME, saved_games_in


def back_up(folder: Path, target: Path) -> None:
    """The target appears whole and checked, or not at all. An existing file is never replaced."""
    source = saved_games_in(folder)
    if target.exists():
        raise StoreError(f"{target} already exists: choose another name.")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent) as workspace:
            copy = Path(workspace, FILE_NAME)
            with (
                closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as live,
                closing(sqlite3.connect(copy)) as copied,
            ):
                live.backup(copied)
                copied.execute("PRAGMA journal_mode=DELETE")
                if copied.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise StoreError(f"{source} is damaged, so no backup was made.")
            copy.chmod(0o600)
            copy.rename(target)
    except (OSError, sqlite3.Error) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise StoreError(f"Cannot copy {source} to {target}: {why}.") from error
