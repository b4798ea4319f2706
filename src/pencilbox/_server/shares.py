"""What one address may take of a server. The manual's table of shares states each figure.

All of it is counted in this process's memory, since no address is ever stored.
"""

import asyncio
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakValueDictionary

from pencilbox._askers import ASKER
from pencilbox._errors import Code, Refusal
from pencilbox._rooms.clock import Clock
from pencilbox._server.throttle import Allowance

_MB = 2**20
_DAY = 24 * 3600
_ADDRESSES_REMEMBERED = 50_000

REQUESTS_WORKED_ON = 4
"""The others wait, so that a flood fills neither memory nor the threads that rooms use."""
FREE_BYTES = 64 * 1024
"""A body or a reply up to this size needs no share, so large ones never shut out small ones."""
_FREE_BYTES_OF_A_PACK = 256 * 1024
"""In memory. It holds some 800 words."""
BYTES_FOR_A_LIST = 64 * 1024
"""What a class list or a further key counts as. Each grows later, without asking."""


class Held(Enum):
    """Given back when the connection, the request or the socket ends, or the pack leaves memory."""

    CONNECTIONS = auto()
    REQUESTS = auto()
    BODIES = auto()
    SOCKETS = auto()
    ROOMS = auto()
    FILE_BYTES = auto()
    UNREAD_BYTES = auto()
    PACK_BYTES = auto()
    SAVING = auto()
    READING = auto()
    PRINTING = auto()
    BOOKS = auto()
    SPEAKING = auto()
    GUESSING = auto()
    RECORDS = auto()
    PAGES = auto()


class Spent(Enum):
    """Comes back with time."""

    WRONG_TRIES = auto()
    NEW_ROOMS = auto()
    STORED_BYTES = auto()
    PLAYED_BYTES = auto()


class Places(NamedTuple):
    of_an_address: int
    of_the_server: int
    reason: str


class Ration(NamedTuple):
    at_once: int
    a_second: float
    reason: str


_BUSY = "The server is busy. Please try again soon."
_FILES = "The server is busy with other files. Please try again soon."

HELD = {
    Held.CONNECTIONS: Places(10_000, 40_000, _BUSY),  # A browser opens up to seven.
    Held.REQUESTS: Places(3_000, 12_000, _BUSY),
    Held.BODIES: Places(1_000, 4_000, _BUSY),  # Each may have its free bytes in memory.
    Held.SOCKETS: Places(5_000, 20_000, "Too many devices are connected. Please wait."),
    Held.ROOMS: Places(1_000, 20_000, "Too many rooms are open from here. Please wait."),
    Held.FILE_BYTES: Places(64 * _MB, 192 * _MB, _FILES),
    Held.UNREAD_BYTES: Places(64 * _MB, 192 * _MB, _BUSY),
    Held.PACK_BYTES: Places(
        128 * _MB,
        384 * _MB,
        "Many large packs are in play. Pick a smaller one, or try again later.",
    ),
    Held.SAVING: Places(60, 240, _FILES),
    Held.READING: Places(60, 240, _FILES),
    Held.PRINTING: Places(60, 240, _FILES),
    Held.BOOKS: Places(60, 240, "Other books are being made. Please try again soon."),
    Held.SPEAKING: Places(60, 240, "The voice has a lot to say just now. Try again soon."),
    Held.GUESSING: Places(60, 240, "I have a lot of pictures to look at. Try again soon."),
    Held.RECORDS: Places(1_000, 4_000, _BUSY),
    Held.PAGES: Places(2_000, 8_000, _BUSY),  # A whole school opens its books at once.
}
SPENT = {
    # A class of forty shares one address, and each pupil may mistype a few times.
    Spent.WRONG_TRIES: Ration(120, 0.5, "Many wrong codes were tried from here. Please wait."),
    Spent.NEW_ROOMS: Ration(3_000, 0.1, "Many rooms were opened from here. Please wait a minute."),
    Spent.STORED_BYTES: Ration(
        128 * _MB, 128 * _MB / _DAY, "A lot was saved from here today. Please try again later."
    ),
    Spent.PLAYED_BYTES: Ration(
        2048 * _MB, 4096 * _MB / _DAY, "A lot was played from here today. Please wait."
    ),
}


class Shares:
    def __init__(self, clock: Clock) -> None:
        self._taken = Counter[tuple[Held, str | None]]()
        """By address, and under None for the whole server."""
        self._holders = Counter[tuple[Held, str, Hashable]]()
        self._turns = WeakValueDictionary[tuple[str, Held | None], asyncio.Semaphore]()
        self.allowance = lru_cache(_ADDRESSES_REMEMBERED)(
            lambda address, what: Allowance(clock, SPENT[what].at_once, SPENT[what].a_second)
        )

    @contextmanager
    def holding(
        self, address: str, what: Held, amount: int = 1, thing: Hashable = None
    ) -> Iterator[None]:
        """Refuses only once the share is used up, so nothing is too large ever to fit.

        A `thing` that is named counts once, however many hold it.
        """
        places, key = HELD[what], (what, address, object() if thing is None else thing)
        if key not in self._holders:
            if (
                self._taken[what, address] >= places.of_an_address
                or self._taken[what, None] >= places.of_the_server
            ):
                raise Refusal(Code.SLOW_DOWN, places.reason)
            self._count(address, what, amount)
        self._holders[key] += 1
        try:
            yield
        finally:
            self._holders[key] -= 1
            if not self._holders[key]:
                del self._holders[key]
                self._count(address, what, -amount)

    def holding_pack(self, size: int) -> AbstractContextManager[None]:
        """From the share of whoever has it read into memory."""
        is_free = size <= _FREE_BYTES_OF_A_PACK
        return nullcontext() if is_free else self.holding(ASKER.get(), Held.PACK_BYTES, size)

    def spend(self, address: str, what: Spent, amount: int = 1) -> None:
        if not self.allowance(address, what).spend(amount):
            raise Refusal(Code.SLOW_DOWN, SPENT[what].reason)

    def turns(self, address: str, queue: Held | None = None) -> asyncio.Semaphore:
        """In a queue an address has one job at a time, so addresses are served in rotation."""
        most = REQUESTS_WORKED_ON if queue is None else 1
        return self._turns.setdefault((address, queue), asyncio.Semaphore(most))

    def _count(self, address: str, what: Held, amount: int) -> None:
        for key in (what, address), (what, None):
            self._taken[key] += amount
            if not self._taken[key]:
                del self._taken[key]
