import asyncio
from contextlib import AsyncExitStack, aclosing
from itertools import count

from pencilbox._rooms.services import Services
from pencilbox._server.app import make_app
from pencilbox._server.context import ROOMS, SHARES, Options
from pencilbox._server.controls import CONTROLS
from pencilbox._server.listening import open_port, serving
from pencilbox._server.network import NETWORK
from pencilbox._store.postgres_owners import open_store
from pencilbox._store.sqlite import SqliteDatabase
from pencilbox._store.store import Store
from tests.support.clock import ManualClock
from tests.support.workers import InThisProcess


class Server:
    """The real server on 127.0.0.1, with a clock that stands still and seeds that repeat."""

    def __init__(self, folder=None, postgres=None):
        self.folder = folder
        self.postgres = postgres
        self.clock = ManualClock()
        self.options = Options()
        self.controls = None
        self.network = None
        self.port = 0
        self.seed = "test"
        self.start_worker = InThisProcess
        self._seeds = count()
        self._running = AsyncExitStack()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    async def start(self):
        enter = self._running.enter_async_context
        store = (
            await open_store(self.postgres) if self.postgres else Store(SqliteDatabase(self.folder))
        )
        self.store = await enter(aclosing(store))
        services = Services(
            self.store, self.clock, lambda: f"{self.seed}:{next(self._seeds)}", self.start_worker
        )
        port = self._running.enter_context(open_port("127.0.0.1", self.port))
        self.port = port.getsockname()[1]
        app = make_app(services, self.options)
        if self.controls:
            app[CONTROLS] = self.controls
        if self.network:
            app[NETWORK] = self.network
        self.rooms, self.shares = app[ROOMS], app[SHARES]
        await enter(serving(app, port))

    async def stop(self):
        await self._running.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def advance(self, seconds):
        await self.clock.advance(seconds, self.settle)

    async def settle(self):
        """Waits until every room has saved and announced what it has begun."""
        while work := self._work_in_hand():
            await asyncio.wait(work)

    def _work_in_hand(self):
        looking = self.rooms.services.lookout.batch
        return [task for room in self.rooms for task in room.writer.tasks] + [looking] * bool(
            looking
        )
