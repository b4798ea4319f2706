"""What a server asks of a database that it shares with others."""

from collections.abc import Callable
from typing import Protocol


class OwnedElsewhere(Exception):
    """Another server has the room."""


class Owners(Protocol):
    """Decides which server runs a room. A server's claims last as long as its lease."""

    on_lapse: Callable[[], None]
    """Called when the lease is lost, and every claim with it."""
    on_change: Callable[[str], None]
    """Called with the code of a room that another server changed in the store."""

    @property
    def has_lease(self) -> bool: ...

    async def claim(self, code: str) -> bool:
        """False if there is no such room. Raises OwnedElsewhere, or StoreError.

        It raises the room's version, so that no write of a former owner can follow.
        """

    def release(self, code: str) -> None: ...

    async def tell_of_change(self, code: str) -> None: ...

    async def leave(self) -> None:
        """Gives up the lease for good."""
