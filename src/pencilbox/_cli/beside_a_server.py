"""For commands that use saved games, whether or not a server is running."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

from pencilbox._cli.failure import fail
from pencilbox._cli.storage import DATABASE, data_folder, postgres_at

if TYPE_CHECKING:
    from pencilbox._store.store import Store

_T = TypeVar("_T")
DatabaseOption = Annotated[str | None, DATABASE]


def with_store(
    data: Path | None,
    database: str | None,
    work: "Callable[[Store], Awaitable[_T]]",
    *,
    writing: bool,
) -> _T:
    from pencilbox._errors import Refusal
    from pencilbox._store.beside_a_server import with_own_store
    from pencilbox._store.database import StoreError

    saved_in = data_folder(data) if database is None else postgres_at(database)
    try:
        return with_own_store(saved_in, work, upgrade=writing)
    except (Refusal, StoreError) as error:
        fail(str(error))
