"""Two servers on PostgreSQL behind the manual's nginx, and the faults that they must outlive."""

import asyncio
import signal
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

import aiohttp

from benchmarks.load.meter import until
from benchmarks.load.party import Party
from benchmarks.load.processes import Server
from benchmarks.load.school import School
from benchmarks.load.websocket import LOOPBACK
from harness.nginx import nginx
from pencilbox._store.postgres import PostgresDatabase
from pencilbox._store.postgres_connections import Postgres
from pencilbox._store.store import Store

_IN_THE_EXAMPLE = ("127.0.0.1:8642", "127.0.0.1:8643")
_DATABASE_LOST = "Cannot use the PostgreSQL database"
"""As a server rightly logs when it thaws."""


@dataclass(frozen=True)
class Deployment:
    folder: Path
    url: str
    servers: list[Server]
    port: int
    """Of nginx."""

    async def faults(self, school: School) -> list[str]:
        """Ends play, and checks all that was acknowledged."""
        await school.finish()
        async with aclosing(Store(PostgresDatabase(Postgres(self.url, patience=60)))) as store:
            lost = await school.audit(store)
        errors = (line for each in self.servers for line in each.errors())
        return lost + [line for line in errors if _DATABASE_LOST not in line]


@asynccontextmanager
async def deployed(
    folder: Path, url: str, servers: int = 2, cores: Collection[int] = ()
) -> AsyncIterator[Deployment]:
    async with AsyncExitStack() as running:
        options = "--database", url, "--behind-proxy"
        started = [
            await running.enter_async_context(
                Server(folder / f"server-{number}", *options, cores=cores)
            )
            for number in range(servers)
        ]
        ports = {each: started[n % servers].port for n, each in enumerate(_IN_THE_EXAMPLE)}
        port = running.enter_context(nginx(folder, "nginx-several.conf", ports, plain=True))
        yield Deployment(folder, url, started, port)


def times_cut_off(server: Server) -> int:
    return sum(_DATABASE_LOST in line for line in server.errors())


class Downtime:
    """How long each room of one server is gone, from now until its last device is back."""

    def __init__(self, parties: Sequence[Party]) -> None:
        self._began = monotonic()
        self._connections = {party: [p.connections for p in party.players] for party in parties}
        self._seconds: list[float] = []

    async def seconds(self) -> list[float]:
        await until(self._all_are_back, "every device was back")
        return self._seconds

    def _all_are_back(self) -> bool:
        for party, before in list(self._connections.items()):
            players = zip(party.players, before, strict=True)
            if all(player.online and player.connections > count for player, count in players):
                self._seconds.append(monotonic() - self._began)
                del self._connections[party]
        return not self._connections


async def rooms_on(server: Server, parties: Sequence[Party]) -> list[Party]:
    """A server that does not own a room says 404 to its socket. Its owner wants an upgrade."""
    await until(lambda: all(p.online for party in parties for p in party.players), "all were in")
    owned = []
    for party in parties:
        url = f"http://{LOOPBACK}:{server.port}/_api/rooms/{party.context.code}/socket"
        async with aiohttp.request("GET", url) as answer:
            if answer.status != 404:
                owned.append(party)
    return owned


async def kill(server: Server, rooms: Sequence[Party]) -> list[float]:
    downtime = Downtime(rooms)
    await server.kill()
    seconds = await downtime.seconds()
    await server.start()
    return seconds


async def freeze(server: Server, rooms: Sequence[Party]) -> list[float]:
    downtime = Downtime(rooms)
    server.send_signal(signal.SIGSTOP)
    seconds = await downtime.seconds()
    server.send_signal(signal.SIGCONT)
    return seconds


async def restart(server: Server, rooms: Sequence[Party]) -> list[float]:
    waiting = asyncio.create_task(Downtime(rooms).seconds())
    await server.stop()
    await server.start()
    return await waiting
