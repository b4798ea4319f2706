"""What the store asks of a database."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

if TYPE_CHECKING:
    from pencilbox._store.postgres_connections import Postgres


class StoreError(Exception):
    """Reading or saving failed. The message is one sentence for whoever runs the server."""


class FolderInUse(StoreError):
    def __init__(self, folder: Path) -> None:
        super().__init__(
            f"Another Pencilbox is using {folder}: stop it, or choose another with --data."
        )


class Unconfirmed(StoreError):
    """A commit was sent and no answer came, so it may have been saved or not."""


class Conflict(Exception):
    """A guarded write found something other than what it expected, and saved nothing."""


class Statement(NamedTuple):
    """SQL with a `?` for each value."""

    sql: str
    values: Sequence[Any] = ()


class Database(Protocol):
    @property
    def saved_in(self) -> "Path | Postgres":
        """All that another process needs to open it."""

    async def read(self, sql: str, *values: Any) -> list[Any]:
        """Rows, as tuples."""

    async def write(self, *statements: Statement, guard: Statement | None = None) -> None:
        """All or nothing, and on disk before it returns.

        The guard runs first. Unless it changes exactly one row, Conflict is raised. Another
        write's guard may run before these statements, so the guard alone must shut rivals out.
        """

    async def close(self) -> None: ...
