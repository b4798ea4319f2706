"""Measures the real server against its targets. docs/figures.md gives the method.

Run: scripts/bench [ROW...] [--seconds N]
"""

import argparse
import secrets
from pathlib import Path
from statistics import median

from benchmarks import several_servers
from benchmarks.load import first_page, history, socket_io
from benchmarks.load.bench import Bench
from benchmarks.load.drawing_rooms import PEOPLE, WITH_COMPUTERS
from benchmarks.load.meter import milliseconds
from benchmarks.load.party import open_room
from benchmarks.load.rows import measure_rows
from benchmarks.load.running import run
from pencilbox._store.sqlite import FILE_NAME

_STARTS = 5
_ABOUT_FLAT = 1.25


async def at_home(bench: Bench) -> None:
    socket_io.install()
    ours = (await bench.play("5 rooms", [PEOPLE] * 5)).measurement
    each = await bench.relay("Socket.IO, each point, 5 rooms", 5, pace=0)
    behind = milliseconds(ours.ink_delays, 99) - milliseconds(each.ink_delays, 99)
    bench.check("ink p99, ms more than Socket.IO's", behind, at_most=5)


async def a_full_server(bench: Bench) -> None:
    socket_io.install()
    ours = (await bench.play("400 rooms", [PEOPLE] * 400)).measurement
    bench.check_latencies(ours)
    bench.check("memory, MB", ours.peak_megabytes, at_most=400)
    each = await bench.relay("Socket.IO, each point, 100 rooms", 100, pace=0)
    await bench.relay("Socket.IO, batches of 50 ms, 100 rooms", 100, pace=50)
    await bench.relay("Socket.IO, batches of 120 ms, 400 rooms", 400, pace=120)
    allowed = each.microseconds_a_point / 3.5
    bench.check(
        "µs a point, 3.5 times less than Socket.IO's", ours.microseconds_a_point, at_most=allowed
    )


async def a_school(bench: Bench) -> None:
    for rooms in (30, 100, 200, 300):
        played = await bench.play(f"{rooms} rooms", [PEOPLE] * rooms)
        bench.check_latencies(played.measurement)
        bench.check("longest stall, ms", 1000 * played.longest_silence, at_most=50)


async def computer_guessers(bench: Bench) -> None:
    setups = [WITH_COMPUTERS] * 20 + [PEOPLE] * 280
    bench.check_latencies((await bench.play("300 rooms, 20 with computers", setups)).measurement)


async def saved_games(bench: Bench) -> None:
    data, starts, costs = bench.new_folder(), [], []
    await history.play_some(data)
    for games in (1_000, 10_000):
        history.copy_rooms(data, games)
        starts.append(await _start_up(bench, data))
        megabytes = (data / FILE_NAME).stat().st_size / 1e6
        name = (
            f"{games:,} saved games ({megabytes:.0f} MB), started in {starts[-1]:.2f} s; 30 rooms"
        )
        played = await bench.play(name, [PEOPLE] * 30, data)
        costs.append(played.measurement.microseconds_a_point)
    bench.check("start-up, ten times the games", starts[1] / starts[0], at_most=_ABOUT_FLAT)
    bench.check("CPU a point, ten times the games", costs[1] / costs[0], at_most=_ABOUT_FLAT)


async def start_up(bench: Bench) -> None:
    bench.check("seconds to the first page", await _start_up(bench, None), at_most=1.5)


async def _start_up(bench: Bench, data: Path | None) -> float:
    return median(
        [await first_page.seconds_to_first_page(bench.server(data)) for _ in range(_STARTS)]
    )


async def join_page(bench: Bench) -> None:
    async with bench.server() as server:
        for game in ("sentence", "sketch"):
            code = await open_room(server.port, game, secrets.token_hex(16))
            sizes = await first_page.join_page_bytes(server, code)
            bench.check(
                f"{game}: kB in {len(sizes)} files", sum(sizes.values()) / 1000, at_most=200
            )


ROWS = {
    "home": at_home,
    "school": a_school,
    "socketio": a_full_server,
    "computers": computer_guessers,
    "saved": saved_games,
    "start": start_up,
    "page": join_page,
    "postgres": several_servers.costs,
    "failover": several_servers.failover,
}


async def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=20, help="of each measurement")
    await measure_rows(parser, ROWS)


if __name__ == "__main__":
    run(main())
