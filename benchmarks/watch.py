"""Whether the watch for writing keeps up on the real server. docs/figures.md gives the method.

Run: scripts/bench watch HANDWRITING.ndjson.gz [--rooms N] [--seconds N]
"""

import argparse
import asyncio
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

import numpy as np

from benchmarks.load.bench import Bench
from benchmarks.load.device import Device, LazyView
from benchmarks.load.drawing_rooms import PEOPLE
from benchmarks.load.meter import Meter, until
from benchmarks.load.party import Party, started_parties
from benchmarks.load.pen import POINTS_A_SECOND, PointBatch
from benchmarks.load.players import SketchPlayer
from benchmarks.load.processes import cpu_seconds_of
from benchmarks.load.running import run
from benchmarks.recogniser import written
from pencilbox._games.sketch.moves import RuleOnFoul
from pencilbox._ink import wire
from pencilbox._ink.recognition.geometry import Lines, resample
from pencilbox._packs.cards.pack import deck
from training.datasets import split_handwriting
from training.variations import placed
from training.words import by_writer

_SECONDS_BETWEEN_WRITERS = 0.5
_SECONDS_TO_NOTICE = 30
_SECONDS_TO_WRITE = 8
_POINTS_IN_A_STROKE, _POINTS_IN_A_BATCH = 24, 4


def _words_in_unseen_hands(handwriting: Path) -> list[Lines]:
    texts = [word.text for card in deck().cards for word in card.words]
    texts = [text for text in texts if text.isalpha() and len(text) >= 3]
    writers, rng = by_writer(split_handwriting(handwriting).test), np.random.default_rng(0)
    words = written([*texts, *map(str.upper, texts)], writers, rng)
    return [placed(word, rng.uniform(1000, 2400), np.array([2000, 1500])) for word in words]


def _batches(word: Lines) -> Iterator[PointBatch]:
    due = monotonic()
    for line in word:
        stroke = [wire.Point(int(x), int(y)) for x, y in resample(line, _POINTS_IN_A_STROKE)]
        for start in range(0, len(stroke), _POINTS_IN_A_BATCH):
            points = tuple(stroke[start : (end := start + _POINTS_IN_A_BATCH)])
            down = [wire.PenDown(0, 48)] if start == 0 else []
            lift = [wire.Lift()] if end >= len(stroke) else []
            due += len(points) / POINTS_A_SECOND
            yield PointBatch(due, points, wire.encode([*down, wire.Points(points), *lift]))


class WatchedRoom:
    def __init__(self, party: Party) -> None:
        self.false_alarms = 0
        self._party = party
        self._reminded_in: tuple[int, int] | None = None
        self._reminder: asyncio.Future[float] | None = None
        party.host.on_view = self._saw

    def free_artist(self) -> SketchPlayer | None:
        """One who is still watched, and has the time to write and be noticed."""
        for player in self._party.players:
            match = player.match
            if self._reminder or not match or (match.match, match.turn) == self._reminded_in:
                continue
            left = max((t.remaining for t in match.timers if t.name == "word"), default=0)
            is_drawing = any(paper.may_draw for paper in match.papers)
            if is_drawing and left > _SECONDS_TO_WRITE + _SECONDS_TO_NOTICE:
                assert isinstance(player, SketchPlayer)
                return player
        return None

    async def seconds_to_notice(self, artist: SketchPlayer, word: Lines) -> float | None:
        """From the word's first stroke. None if it was missed."""
        began = monotonic()
        self._reminder = reminder = asyncio.get_running_loop().create_future()
        await artist.write(_batches(word))
        await asyncio.wait([reminder], timeout=_SECONDS_TO_NOTICE)
        self._reminder = None
        return reminder.result() - began if reminder.done() else None

    def _saw(self, host: Device, match: LazyView) -> None:
        if not match.has_timer("foul") or self._reminded_in == (match.match, match.turn):
            return
        self._reminded_in = match.match, match.turn
        if self._reminder and not self._reminder.done():
            self._reminder.set_result(monotonic())
            # Ends the word, since a paper that has had its reminder is watched no more.
            self._party.host.move(RuleOnFoul(upheld=True), as_host=True)
        else:
            self.false_alarms += 1


async def measure(bench: Bench, count: int, words: list[Lines]) -> None:
    random, trials = Random(0), list[asyncio.Task[float | None]]()
    async with (
        bench.server() as server,
        started_parties([server.port], [PEOPLE] * count, Meter()) as parties,
    ):
        rooms = [WatchedRoom(party) for party in parties]
        await until(lambda: all(p.host.match and p.host.match.turn > 1 for p in parties), "play")
        await asyncio.sleep(10)  # Until the watch has loaded its weights, and has no time saved up.

        def clocks() -> np.ndarray:
            relay = cpu_seconds_of(server.pid)
            return np.array([monotonic(), relay, server.cpu_seconds() - relay])

        before = clocks()
        while monotonic() < before[0] + bench.seconds:
            if free := [(room, artist) for room in rooms if (artist := room.free_artist())]:
                room, artist = random.choice(free)
                trial = room.seconds_to_notice(artist, random.choice(words))
                trials.append(asyncio.create_task(trial))
            await asyncio.sleep(_SECONDS_BETWEEN_WRITERS)
        passed, relay, looking = clocks() - before
        noticed = [seconds for seconds in await asyncio.gather(*trials) if seconds is not None]
        errors = server.errors()
    median, most = np.percentile(noticed or [np.nan], [50, 90])
    print(
        f"  {count} rooms: noticed {len(noticed)} of {len(trials)} words, {median:.1f} s after"
        f" their first stroke at the median, and nine in ten within {most:.1f} s\n"
        f"    {sum(room.false_alarms for room in rooms)} false alarms in the whole run;"
        f" the process that relays took {relay / passed:.0%} of the core"
    )
    bench.check("words missed, %", 100 - 100 * len(noticed) / len(trials), at_most=10)
    bench.check("the child that looks, % of a core", 100 * looking / passed, at_most=8)
    bench.check("errors", len(errors), at_most=0)


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench watch", description=__doc__.splitlines()[0])
    parser.add_argument("handwriting", type=Path, help="as given to training")
    parser.add_argument("--rooms", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=30, help="in which pens begin to write")
    options = parser.parse_args()
    words = _words_in_unseen_hands(options.handwriting)
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.seconds)
        run(measure(bench, options.rooms, words))
    if bench.missed:
        sys.exit(f"Missed: {'; '.join(bench.missed)}.")


if __name__ == "__main__":
    main()
