"""How long after a pointer event its ink is painted on another screen, and how smoothly.

Run: scripts/bench lag [--lines N] [--pace MILLISECONDS...]
"""

import argparse
import asyncio
import json
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic

from playwright.async_api import Browser, Page, async_playwright

from benchmarks.load.meter import Meter, until
from benchmarks.load.party import Party, Setup, finish_play, started_parties
from benchmarks.load.players import Pace, Player
from benchmarks.load.processes import Server
from benchmarks.load.websocket import LOOPBACK
from pencilbox._ink.wire import PAPER_WIDTH

TARGET_MILLISECONDS = 50
MOVES_A_SECOND = 125
"""As from a mouse. It is out of step with the frames, so events meet every part of one."""
MOVES_IN_A_LINE = 200
PEN_RADIUS = 24 / PAPER_WIDTH
LEFT, RIGHT = 0.05, 0.95
HALF_A_MOVE = (RIGHT - LEFT) / MOVES_IN_A_LINE / 2
NOBODY_GUESSES = Setup(
    "sketch",
    8,
    Pace(move=(0, 0.1), guess=(3600, 3600), word=(3600, 3600)),
    settings={"lineup": "one_artist", "seconds": 600, "notice_writing": False},
)


@dataclass
class Lag:
    milliseconds: list[float] = field(default_factory=list)
    """For each pointer event."""
    grew: list[bool] = field(default_factory=list)
    """For each of the watcher's frames, from a line's first growth to its last."""
    frame_gaps: list[float] = field(default_factory=list)

    def add_line(self, moves: list[list[float]], frames: list[list[float]]) -> None:
        """Each is a time, and how far to the right the pointer or the ink had got by then."""
        for moved_at, x in moves:
            painted_at = next(at for at, reach in frames if reach >= x + PEN_RADIUS - HALF_A_MOVE)
            self.milliseconds.append(painted_at - moved_at)
        growing = [each for each in frames if LEFT + 2 * PEN_RADIUS < each[1] < RIGHT]
        for (before, reached), (after, reach) in pairwise(growing):
            self.grew.append(reach > reached)
            self.frame_gaps.append(after - before)

    def __str__(self) -> str:
        return (
            f"median {median(self.milliseconds):.0f} ms,"
            f" 95th centile {quantiles(self.milliseconds, n=20)[-1]:.0f} ms;"
            f" the line grew in {mean(self.grew):.1%} of frames,"
            f" at {1000 / mean(self.frame_gaps):.0f} a second"
        )


def may_draw(player: Player) -> bool:
    return bool(player.match and any(paper.may_draw for paper in player.match.papers))


@asynccontextmanager
async def screen_of(browser: Browser, party: Party, player: Player) -> AsyncIterator[Page]:
    async with await browser.new_context(viewport={"width": 1024, "height": 768}) as context:
        key = json.dumps(json.dumps(player.hello.device_key))
        await context.add_init_script(f"localStorage['pencilbox.device-key'] = {key}")
        await context.add_init_script(path=Path(__file__).with_suffix(".js"))
        page = await context.new_page()
        await page.goto(f"http://{LOOPBACK}:{party.context.port}/#/room/{party.context.code}")
        await page.locator(".ink-sheet").wait_for()
        yield page


async def draw_line(artist: Page, row: float) -> None:
    """By the browser's own way in for a mouse, with no wait for one event before the next."""
    box = await artist.locator(".ink-pad").bounding_box()
    assert box
    y = box["y"] + row * box["height"]
    await artist.mouse.move(box["x"] + LEFT * box["width"], y)
    await artist.mouse.down()
    start, moves = monotonic(), []
    for step in range(1, MOVES_IN_A_LINE + 1):
        await asyncio.sleep(start + step / MOVES_A_SECOND - monotonic())
        x = box["x"] + (LEFT + 2 * HALF_A_MOVE * step) * box["width"]
        moves.append(asyncio.create_task(artist.mouse.move(x, y)))
    await asyncio.gather(*moves)
    await artist.mouse.up()


async def measure(artist: Page, watcher: Page, lines: int) -> Lag:
    lag = Lag()
    await artist.get_by_role("button", name="Clear").click()
    await artist.evaluate("() => probe.moves.splice(0)")
    await asyncio.sleep(1)
    for line in range(lines):
        row = (line + 1) / (lines + 1)
        await watcher.evaluate("(row) => probe.watch(row)", row)
        await draw_line(artist, row)
        reached = "(x) => probe.frames.at(-1)[1] >= x"
        await watcher.wait_for_function(reached, arg=RIGHT + PEN_RADIUS - HALF_A_MOVE)
        frames = await watcher.evaluate("() => ((probe.row = null), probe.frames.splice(0))")
        lag.add_line(await artist.evaluate("() => probe.moves.splice(0)"), frames)
    return lag


async def compare_paces(party: Party, lines: int, forced_paces: list[int]) -> bool:
    """Whether the server's own pace meets the target."""
    await until(lambda: any(map(may_draw, party.players)), "somebody may draw")
    await finish_play([party])
    guesser, *_, drawer = sorted(party.players, key=may_draw)
    async with (
        async_playwright() as driver,
        await driver.chromium.launch(executable_path=shutil.which("chromium")) as browser,
        screen_of(browser, party, drawer) as artist,
        screen_of(browser, party, guesser) as watcher,
    ):
        await draw_line(artist, 0.5)
        lag = await measure(artist, watcher, lines)
        print(f"At the server's pace ({await artist.evaluate('() => probe.toldPace')} ms): {lag}")
        for pace in forced_paces:
            await artist.evaluate("(pace) => probe.force(pace)", pace)
            print(f"At a pace forced to {pace} ms: {await measure(artist, watcher, lines)}")
    return median(lag.milliseconds) <= TARGET_MILLISECONDS


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=6, choices=range(1, 31), metavar="N")
    parser.add_argument("--pace", type=int, nargs="*", default=[50, 120], help="also force these")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        async with (
            Server(Path(folder) / "data") as server,
            started_parties([server.port], [NOBODY_GUESSES], Meter()) as (party,),
        ):
            is_met = await compare_paces(party, options.lines, options.pace)
    if not is_met:
        sys.exit(f"Missed: the median is over {TARGET_MILLISECONDS} ms.")


if __name__ == "__main__":
    asyncio.run(main())
