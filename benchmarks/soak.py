"""Kills the server at random moments of live games, and checks that nothing was lost.

Run: scripts/soak [--kills N] [--rooms N] [--seed N]
"""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from benchmarks.load.meter import Meter, until
from benchmarks.load.processes import Server
from benchmarks.load.restart_check import Kill, RestartCheck
from benchmarks.load.running import run
from benchmarks.load.school import School, open_school
from pencilbox._store.beside_a_server import open_beside_a_server

_KILLS_IN_A_ROUND = 10
"""The first waits until every kind of work has gone on, and most until every device is back."""
_EARLY_KILLS = (2, 7)
"""Of a round. These wait for nothing."""
_LEAST_SLACK_SECONDS = 0.2


@dataclass(frozen=True)
class SoakResult:
    school: School
    faults: list[str]
    """Those that showed in play. `check_saved` finds the rest."""
    seconds_gained: list[float]


async def soak(
    server: Server, kills: int, rooms: int, seed: int, most_seconds: float = 4
) -> SoakResult:
    """A kill comes up to `most_seconds` after its cue. The last one comes once play has ended."""
    random, meter = Random(seed), Meter()
    async with open_school(server.port, rooms, meter, seed) as school:
        players = [player for party in school.parties for player in party.players]
        checks = [RestartCheck() for _ in school.parties]
        for party, check in zip(school.parties, checks, strict=True):
            for player in party.players:
                player.on_view = check.saw
        for number in range(1, kills + 1):
            started_at = monotonic()
            if number % _KILLS_IN_A_ROUND == 1:
                await school.goes_on()
            elif number % _KILLS_IN_A_ROUND not in _EARLY_KILLS:
                await until(lambda: all(p.online for p in players), "every device was back")
            await asyncio.sleep(random.uniform(0, most_seconds))
            kill = Kill(monotonic(), _slack(meter.answered_at, started_at))
            await server.kill()
            await until(lambda: not any(p.online for p in players), "every device had noticed")
            for check in checks:
                check.killed(kill)
            print(number, end=" " if number < kills else "\n", file=sys.stderr, flush=True)
            await server.start()
        await school.finish()
        await server.kill()
    faults = [fault for check in checks for fault in check.faults]
    return SoakResult(school, faults, [s for check in checks for s in check.seconds_gained])


def _slack(answered_at: Sequence[float], started_at: float) -> float:
    """Requests flow all the time, so a stall of either process shows as a gap between answers."""
    answers = [at for at in answered_at if at > started_at] or [started_at]
    longest_gap = max(later - earlier for earlier, later in pairwise([*answers, monotonic()]))
    return _LEAST_SLACK_SECONDS + 2 * longest_gap


async def check_saved(server: Server, school: School) -> list[str]:
    """Of a server that has been started again."""
    async with aclosing(await open_beside_a_server(server.data, upgrade=False)) as store:
        return await school.audit(store) + server.errors()


def report(result: SoakResult, kills: int, server: Server) -> None:
    print(
        f"{kills} kills, with {server.children_seen} child processes",
        result.school.summary(),
        sep="\n",
    )
    if gained := result.seconds_gained:
        print(
            f"{len(gained)} running timers gained {min(gained):.2f} to {max(gained):.2f} s"
            f" (median {median(gained):.2f})"
        )


async def main() -> None:
    parser = argparse.ArgumentParser("scripts/soak", description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--rooms", type=int, default=2, help="of each game")
    parser.add_argument("--seed", type=int, default=0, help="of the waits and the players")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        async with Server(Path(folder) / "data") as server:
            result = await soak(server, options.kills, options.rooms, options.seed)
            await server.start()
            faults = result.faults + await check_saved(server, result.school)
    report(result, options.kills, server)
    if faults:
        sys.exit("\n".join([*faults[:20], f"{len(faults)} faults."]))
    print("Nothing was lost, and nothing was applied twice.")


if __name__ == "__main__":
    run(main())
