"""What a year of a class's games costs the process that relays, when the teacher reads them.

Run: scripts/bench year [--lessons N]
"""

import argparse
import asyncio
import secrets
from contextlib import aclosing
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

import aiohttp

from benchmarks.lesson import CLASS, HOST_KEY, CountingOutbox, ask
from benchmarks.load.history import copy_rooms
from benchmarks.load.processes import Server, cpu_seconds_of
from benchmarks.load.running import run
from benchmarks.load.websocket import LOOPBACK
from pencilbox._games.base import Viewer
from pencilbox._people.classes import ClassList, ClassLists, TypedList
from pencilbox._people.hosts import Host
from pencilbox._people.keys import digest
from pencilbox._rooms.commands.plans import new_plan
from pencilbox._rooms.commands.playing import make_move
from pencilbox._rooms.directory import Directory
from pencilbox._rooms.requests import Hello
from pencilbox._rooms.room import Room
from pencilbox._rooms.services import Services
from pencilbox._rooms.tables.draft import Draft
from pencilbox._rooms.tables.roster import Lesson, Roster, Table
from pencilbox._rooms.visit import Visit
from pencilbox._store.sqlite import SqliteDatabase
from pencilbox._store.store import Store

_SECONDS_BETWEEN_PINGS = 0.02


async def _teach(room: Room) -> None:
    """Stand-ins play one game to its end at every table."""
    outbox, random = CountingOutbox(), Random(0)
    teacher = Visit(room, Hello(secrets.token_hex(16), HOST_KEY), outbox, Host(digest(HOST_KEY)))
    for pupil in CLASS:
        visit = Visit(room, Hello(secrets.token_hex(16)), outbox)
        await ask(visit, "join", newcomers=[{"name": pupil.name}])
    await ask(teacher, "start_lesson")

    def move_at_each_table(draft: Draft) -> None:
        for number, match in list(draft.matches.items()):
            for player in (*match.rules.awaited(match.state), None):
                view = match.view(Viewer.alone(player) if player else Viewer(host=True))
                if not match.over and (move := match.rules.stand_in(view, player, random)):
                    make_move(draft, number, match.turn, player, move)
                    break

    while not all(match.over for match in room.state.matches.values()):
        await room.writer.change(move_at_each_table)


async def save_a_year(data: Path, lessons: int) -> tuple[ClassList, str]:
    """Gives the class, and the code of the lesson of which the others are copies."""
    async with aclosing(Store(SqliteDatabase(data))) as store:
        rooms = Directory(Services(store, new_seed=map(str, count()).__next__))
        listed = await ClassLists(store.documents, digest(HOST_KEY)).add(TypedList("3B", CLASS), 0)
        table = Table("t1", new_plan("sentence", in_lesson=True))
        roster = Roster((table,), lesson=Lesson(table.plan), class_list=listed.id)
        room = await rooms.find(await rooms.open_room(digest(HOST_KEY), roster))
        assert room is not None
        await _teach(room)
        await rooms.close()
    copy_rooms(data, games := lessons * len(room.state.matches))
    print(f"{lessons} lessons of {len(CLASS)} pupils, with {games:,} games", flush=True)
    return listed, room.code


async def measure(
    server: Server, http: aiohttp.ClientSession, name: str, method: str, path: str
) -> None:
    async def call(method: str, path: str) -> bytes:
        async with http.request(method, path, raise_for_status=True) as response:
            return await response.read()

    began, used, waits = monotonic(), cpu_seconds_of(server.pid), []
    reading = asyncio.create_task(call(method, path))
    while not reading.done():
        asked = monotonic()
        await call("GET", "/healthz")
        waits.append(monotonic() - asked)
        await asyncio.wait([reading], timeout=_SECONDS_BETWEEN_PINGS)
    print(
        f"  {name}: {len(reading.result()) / 1000:,.0f} kB in {monotonic() - began:.2f} s;"
        f" the relay took {1000 * (cpu_seconds_of(server.pid) - used):,.0f} ms of CPU,"
        f" pings included, and kept one waiting {1000 * max(waits):.0f} ms at most",
        flush=True,
    )


async def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench year", description=__doc__.splitlines()[0])
    parser.add_argument("--lessons", type=int, default=120)
    with TemporaryDirectory() as folder:
        data = Path(folder) / "data"
        listed, code = await save_a_year(data, parser.parse_args().lessons)
        pupil = listed.pupils[0].id
        paths = {
            "Class lists": "classes",
            "Past games": "records",
            "One lesson's record": f"records/{code}",
            "The class's skills": f"classes/{listed.id}/skills",
            "A pupil's history": f"pupils/{pupil}",
            "All about a pupil": f"pupils/{pupil}/everything",
            "The shelf of books": "books",
            "The class book": f"books/{code}",
            "A pupil's book": f"books/pupil-{pupil}",
        }
        async with Server(data) as server:
            url, headers = f"http://{LOOPBACK}:{server.port}", {"X-Host-Key": HOST_KEY}
            async with aiohttp.ClientSession(url, headers=headers) as http:
                for name, path in paths.items():
                    await measure(server, http, name, "GET", f"/_api/{path}")
                await measure(server, http, "Erasing a pupil", "DELETE", f"/_api/pupils/{pupil}")


if __name__ == "__main__":
    run(main())
