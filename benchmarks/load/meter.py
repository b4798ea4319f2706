"""Times what arrives, and what it cost."""

import asyncio
import gc
import math
from array import array
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from time import monotonic, process_time

import numpy as np

from benchmarks.load.pen import POINTS_A_SECOND
from benchmarks.load.processes import PATIENCE, Process

Counters = Mapping[str, Callable[[], float]]


@dataclass(frozen=True)
class Measurement:
    seconds: float
    server_cores: float
    """The CPU time of all the servers, over the time that passed."""
    generator_cores: float
    peak_megabytes: float
    points_drawn: int
    ink_delays: np.ndarray
    """One for each point on each other screen, in seconds."""
    answer_delays: np.ndarray
    changes_of_pace: int
    """How often any pen was told another pace in mid-drawing."""
    rates: dict[str, float]
    """How much each further counter rose in a second."""

    @property
    def microseconds_a_point(self) -> float:
        return 1e6 * self.server_cores * self.seconds / len(self.ink_delays)


def milliseconds(delays: np.ndarray, centile: float) -> float:
    return 1000 * float(np.percentile(delays, centile)) if len(delays) else math.nan


class Meter:
    def __init__(self) -> None:
        self._reset()

    def drawn(self, points: int) -> None:
        self._points_drawn += points

    def delivered(self, last_due: float, points: int) -> None:
        self._batch_delays.append(monotonic() - last_due)
        self._batch_sizes.append(points)

    def paced(self) -> None:
        self._changes_of_pace += 1

    def answered(self, asked_at: float) -> None:
        self.answered_at.append(now := monotonic())
        self._answer_delays.append(now - asked_at)

    async def measure(
        self, servers: Sequence[Process], seconds: float, counters: Counters | None = None
    ) -> Measurement:
        counters = counters or {}

        def clocks() -> np.ndarray:
            used = sum(server.cpu_seconds() for server in servers)
            return np.array([monotonic(), used, process_time(), *(c() for c in counters.values())])

        gc.disable()  # A pause of the generator would be blamed on the server.
        try:
            self._reset()
            before = clocks()
            await asyncio.sleep(seconds)
            passed, servers_used, generator_used, *risen = clocks() - before
        finally:
            gc.enable()
        delays, sizes = np.array(self._batch_delays), np.array(self._batch_sizes)
        # Each point of a batch was due a tick before the next.
        by_age = [delays[sizes > age] + age / POINTS_A_SECOND for age in range(sizes.max())]
        return Measurement(
            seconds=passed,
            server_cores=servers_used / passed,
            generator_cores=generator_used / passed,
            peak_megabytes=sum(server.peak_megabytes_with_workers() for server in servers),
            points_drawn=self._points_drawn,
            ink_delays=np.concatenate(by_age),
            answer_delays=np.array(self._answer_delays),
            changes_of_pace=self._changes_of_pace,
            rates={name: rise / passed for name, rise in zip(counters, risen, strict=True)},
        )

    def _reset(self) -> None:
        self.answered_at = array("d")
        self._points_drawn = self._changes_of_pace = 0
        self._batch_delays = array("d")
        self._batch_sizes = array("B")
        self._answer_delays = array("d")


async def until(condition: Callable[[], object], what: str) -> None:
    deadline = monotonic() + PATIENCE
    while not condition():
        if monotonic() > deadline:
            raise TimeoutError(f"Waited {PATIENCE} s until {what}.")
        await asyncio.sleep(0.05)
