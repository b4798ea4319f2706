"""What all the rooms of a server share."""

import asyncio
import secrets
from collections.abc import Callable

from pencilbox._games.base import AnyGame
from pencilbox._rooms.clock import Clock
from pencilbox._rooms.packs import PackFinder
from pencilbox._store.store import Store


class Services:
    def __init__(
        self,
        store: Store,
        clock: Clock | None = None,
        new_seed: Callable[[], str] = secrets.token_hex,
    ) -> None:
        self.store = store
        self.clock = clock or Clock()
        self.new_seed = new_seed
        self.packs = PackFinder(store)
        self._warming: dict[str, asyncio.Future[None]] = {}

    def warm_up(self, game: AnyGame) -> asyncio.Future[None]:
        """Loads a game's word lists in a thread, once, so that no move waits on them."""
        if game.name not in self._warming:
            self._warming[game.name] = asyncio.ensure_future(asyncio.to_thread(game.warm_up))
        return asyncio.shield(self._warming[game.name])
