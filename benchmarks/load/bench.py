"""Starts servers for the rows of `scripts/bench`, and checks their figures against targets."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from benchmarks.load import drawing_rooms, socket_io
from benchmarks.load.drawing_rooms import PlayResult
from benchmarks.load.meter import Measurement, milliseconds
from benchmarks.load.party import Setup
from benchmarks.load.processes import Server


class Bench:
    """This process takes the last core, and leaves the first to each server in turn."""

    def __init__(self, folder: Path, seconds: float) -> None:
        self.seconds = seconds
        self.missed: list[str] = []
        self._folders = (folder / str(number) for number in count())
        cores = sorted(os.sched_getaffinity(0))
        self.cores = cores[:1]
        os.sched_setaffinity(0, cores[-1:])

    def new_folder(self) -> Path:
        return next(self._folders)

    def server(self, data: Path | None = None) -> Server:
        return Server(data or self.new_folder(), cores=self.cores)

    async def play(
        self, name: str, setups: Sequence[Setup], data: Path | None = None
    ) -> PlayResult:
        async with self.server(data) as server:
            played = await drawing_rooms.measure([server], setups, self.seconds)
        describe(name, played.measurement)
        paces = ", ".join(f"{pens} at {pace} ms" for pace, pens in sorted(played.paces.items()))
        print(
            f"    pens: {paces}, after {played.measurement.changes_of_pace} changes of pace",
            f"{played.words} words ended; longest stall {1000 * played.longest_silence:.0f} ms",
            *played.faults[:5],
            sep="\n    ",
        )
        self.check("undelivered ink, lost sockets and errors", len(played.faults), at_most=0)
        return played

    async def relay(self, name: str, rooms: int, pace: int) -> Measurement:
        async with socket_io.Relay(self.new_folder().with_suffix(".log"), self.cores) as relay:
            measurement = await socket_io.measure(relay, rooms, pace, self.seconds / 2)
        describe(name, measurement)
        return measurement

    def check(self, what: str, value: float, *, at_most: float) -> None:
        verdict = "met" if value <= at_most else "MISSED"
        print(f"  {verdict}: {what}: {value:.3g} (at most {at_most:.3g})", flush=True)
        if verdict != "met":
            self.missed.append(what)

    def check_latencies(self, measurement: Measurement) -> None:
        self.check("ink p99, ms", milliseconds(measurement.ink_delays, 99), at_most=150)
        self.check(
            "a move answered, p99, ms", milliseconds(measurement.answer_delays, 99), at_most=50
        )


def describe(name: str, measurement: Measurement) -> None:
    print(
        f"  {name}: {measurement.microseconds_a_point:.2f} µs a delivered point;"
        f" server {measurement.server_cores:.1%} of a core and {measurement.peak_megabytes:.0f} MB;"
        f" generator {measurement.generator_cores:.0%}\n"
        f"    {measurement.points_drawn / measurement.seconds:,.0f} points drawn a second"
    )
    for kind, delays in (
        ("points", measurement.ink_delays),
        ("answers", measurement.answer_delays),
    ):
        if len(delays):
            p50, p99, most = (milliseconds(delays, centile) for centile in (50, 99, 100))
            rate = len(delays) / measurement.seconds
            print(
                f"    {rate:,.0f} {kind} a second: p50 {p50:.1f}, p99 {p99:.1f}, max {most:.0f} ms"
            )
