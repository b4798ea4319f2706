"""The packs that saved games were played with."""

import msgspec

from pencilbox._packs.kinds import Pack
from pencilbox._store.store import Store


class PlayedPacks:
    """Reads each once, for all the games of one record or book."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._read: dict[str, Pack] = {}

    async def pinned(self, digest: str) -> Pack:
        if digest not in self._read:
            content = await self._store.pinned_pack(digest)
            self._read[digest] = msgspec.json.Decoder(Pack).decode(content)
        return self._read[digest]
