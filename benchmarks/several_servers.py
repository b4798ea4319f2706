"""The rows of `scripts/bench` for PostgreSQL. docs/figures.md gives the method."""

import asyncio
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path
from statistics import median
from textwrap import indent

import psycopg

from benchmarks.load import drawing_rooms
from benchmarks.load.bench import Bench
from benchmarks.load.deployment import (
    Deployment,
    deployed,
    freeze,
    kill,
    restart,
    rooms_on,
    times_cut_off,
)
from benchmarks.load.drawing_rooms import PEOPLE
from benchmarks.load.meter import Counters, Meter, milliseconds
from benchmarks.load.processes import cpu_seconds_of
from benchmarks.load.school import EVERY_GAME, open_school
from harness.postgres import Cluster, cluster

_ROOMS = 30
_ROOMS_OF_EACH_GAME = 2
_SECONDS_BETWEEN_FAULTS = 5
_SECONDS_TO_GO_ON = {kill: 10, restart: 3, freeze: 10}
"""Three is the longest that a device waits between tries."""
_IN_THE_DATABASE = {
    "commits": "pg_snapshot_xmax(pg_current_snapshot())::text",
    "log": "pg_current_wal_insert_lsn() - '0/0'",
    "size": "pg_database_size(current_database())",
}


async def costs(bench: Bench) -> None:
    with cluster(durable=True) as database:
        for servers in (1, 2):
            async with _deployed(bench, database, servers) as deployment:
                with _counters(deployment, database) as counters:
                    played = await drawing_rooms.measure(
                        deployment.servers,
                        [PEOPLE] * _ROOMS,
                        bench.seconds,
                        [deployment.port],
                        counters,
                    )
            measurement = played.measurement
            each = {name: rate / _ROOMS for name, rate in measurement.rates.items()}
            print(
                f"  Servers: {servers}, with {_ROOMS} rooms. Each second, a room takes\n"
                f"    CPU: {1000 * measurement.server_cores / _ROOMS:.2f} ms of the servers,"
                f" {1000 * each['nginx']:.2f} of nginx,"
                f" {1000 * each['postgres']:.2f} of PostgreSQL\n"
                f"    {each['commits']:.2f} commits,"
                f" {each['log'] / 1000:.1f} kB of write-ahead log,"
                f" {each['size'] / 1000:.2f} kB more in tables\n"
                f"    p99: ink {milliseconds(measurement.ink_delays, 99):.0f} ms,"
                f" a move {milliseconds(measurement.answer_delays, 99):.0f} ms",
                *played.faults[:5],
                sep="\n    ",
            )
            bench.check("undelivered ink, lost sockets and errors", len(played.faults), at_most=0)


async def failover(bench: Bench) -> None:
    drawing = [PEOPLE] * (_ROOMS - _ROOMS_OF_EACH_GAME * len(EVERY_GAME))
    with cluster(durable=True) as database:
        async with (
            _deployed(bench, database, servers=2) as deployment,
            open_school(deployment.port, _ROOMS_OF_EACH_GAME, Meter(), others=drawing) as school,
        ):
            # Each fault leaves all rooms on the other server, which meets the next.
            for number, (fault, target) in enumerate(_SECONDS_TO_GO_ON.items()):
                await asyncio.gather(school.goes_on(), asyncio.sleep(_SECONDS_BETWEEN_FAULTS))
                server = deployment.servers[number % 2]
                gone = await fault(server, await rooms_on(server, school.parties))
                print(f"  {fault.__name__}: {len(gone)} rooms moved, median {median(gone):.2f} s")
                bench.check("seconds until the last was back", max(gone), at_most=target)
            await school.goes_on()
            faults = await deployment.faults(school)
            never_frozen = deployment.servers[1]
            bench.check(
                "errors of the database but for the frozen server's",
                times_cut_off(never_frozen),
                at_most=0,
            )
    print(indent(school.summary(), "  "))
    print("".join(f"    {fault}\n" for fault in faults[:5]), end="")
    bench.check("lost, doubled or logged as an error", len(faults), at_most=0)


def _deployed(
    bench: Bench, database: Cluster, servers: int
) -> AbstractAsyncContextManager[Deployment]:
    (folder := bench.new_folder()).mkdir()
    return deployed(folder, database.emptied(), servers, bench.cores)


@contextmanager
def _counters(deployment: Deployment, database: Cluster) -> Iterator[Counters]:
    with psycopg.connect(deployment.url, autocommit=True) as connection:

        def ask(value: str) -> float:
            return float(connection.execute(f"SELECT {value}").fetchall()[0][0])

        yield {
            "nginx": partial(cpu_seconds_of, int((deployment.folder / "nginx.pid").read_text())),
            "postgres": partial(_cpu_seconds_with_children, database.process.pid),
            **{name: partial(ask, value) for name, value in _IN_THE_DATABASE.items()},
        }


def _cpu_seconds_with_children(pid: int) -> float:
    seconds = cpu_seconds_of(pid)
    for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
        with suppress(OSError):  # It has just ended.
            seconds += cpu_seconds_of(int(child))
    return seconds
