"""Finds the pack that a table asks for, and pins its content to a match."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from weakref import WeakValueDictionary, finalize

import msgspec

from pencilbox._askers import Rotation
from pencilbox._packs.encoded import decode_pack_in_steps, playable_json
from pencilbox._packs.kinds import Pack, builtin_packs
from pencilbox._people.pack_shelf import PackShelf
from pencilbox._store.store import Store
from pencilbox._words.dialects import Dialect
from pencilbox._workers import ChildProcess, SteadyWorker, Worker

_BYTES_DONE_AT_ONCE = 100_000
"""A smaller pack takes a few milliseconds, which is less than handing it on."""


@dataclass(frozen=True)
class PinnedPack:
    digest: str
    content: bytes
    pack: Pack

    @property
    def bytes_in_memory(self) -> int:
        """Roughly, as measured on packs of 20,000 short words and of long ones."""
        return 3 * len(self.content) + 220 * self.pack.size


class PackFinder:
    """Rooms that play with the same pack share one copy of it."""

    def __init__(self, store: Store, start_worker: Callable[[], Worker] = ChildProcess) -> None:
        self.holding: Callable[[int], AbstractContextManager[object]] = nullcontext
        """Is entered with a pack's bytes while it is in memory, and may refuse."""
        self._store = store
        self._shelf = PackShelf(store.documents)
        self._worker = SteadyWorker(start_worker)
        self._builtin: dict[tuple[str, Dialect], PinnedPack] = {}
        self._in_use: WeakValueDictionary[str, PinnedPack] = WeakValueDictionary()
        self._by_draft: WeakValueDictionary[tuple[str, Dialect], PinnedPack] = WeakValueDictionary()
        self._askers = Rotation()
        self._decoding = asyncio.Lock()

    async def find(self, name_or_key: str, dialect: Dialect = "american") -> PinnedPack | None:
        if pack := builtin_packs(dialect).get(name_or_key):
            if (name_or_key, dialect) not in self._builtin:
                self._builtin[name_or_key, dialect] = await self._pin(
                    msgspec.json.encode(pack), is_built_in=True
                )
            return self._builtin[name_or_key, dialect]
        async with self._askers.turn():  # Or each of a thousand rooms could wait with a copy.
            if dialect != "american":
                written = await self._shelf.written(name_or_key)
                return None if written is None else await self._in_dialect(written, dialect)
            content = await self._shelf.playable(name_or_key)
            return None if content is None else await self._pin(content)

    async def content(self, name_or_key: str, dialect: Dialect) -> bytes | None:
        """What `find` would pin, for whoever has no need of it decoded."""
        if pack := builtin_packs(dialect).get(name_or_key):
            return msgspec.json.encode(pack)
        if dialect == "american":
            return await self._shelf.playable(name_or_key)
        written = await self._shelf.written(name_or_key)
        return written and await self._playable(written, dialect)

    async def pinned(self, pack_digest: str) -> PinnedPack:
        if pinned := self._in_use.get(pack_digest):
            return pinned
        async with self._askers.turn():
            return self._in_use.get(pack_digest) or await self._pin(
                await self._store.pinned_pack(pack_digest)
            )

    def close(self) -> None:
        self._worker.close()

    async def _in_dialect(self, written: bytes, dialect: Dialect) -> PinnedPack:
        source = await _digest(written), dialect
        if (pinned := self._by_draft.get(source)) is None:
            pinned = self._by_draft[source] = await self._pin(
                await self._playable(written, dialect)
            )
        return pinned

    async def _playable(self, written: bytes, dialect: Dialect) -> bytes:
        make = partial(playable_json, written, dialect)
        return make() if _is_small(written) else await self._worker.run(make)

    async def _pin(self, content: bytes, *, is_built_in: bool = False) -> PinnedPack:
        pack_digest = await _digest(content)
        if pinned := self._in_use.get(pack_digest):
            return pinned
        async with self._decoding:  # Or many at once would add their steps up to a stall.
            if pinned := self._in_use.get(pack_digest):
                return pinned
            pinned = PinnedPack(pack_digest, content, await decode_pack_in_steps(content))
            with ExitStack() as held:
                held.enter_context(self.holding(0 if is_built_in else pinned.bytes_in_memory))
                finalize(pinned, held.pop_all().close)
            self._in_use[pack_digest] = pinned
            return pinned


def _is_small(content: bytes) -> bool:
    return len(content) <= _BYTES_DONE_AT_ONCE


async def _digest(content: bytes) -> str:
    # Hashing lets go of the interpreter's lock.
    hashed = sha256(content) if _is_small(content) else await asyncio.to_thread(sha256, content)
    return hashed.hexdigest()
