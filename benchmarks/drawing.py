"""Whether drawing a 5,000-point picture stays smooth on a slow device.

Run: scripts/bench drawing [--slowdown N] [--stroke-length N]
"""

import argparse
import asyncio
import shutil
from functools import partial
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.load.processes import Server
from benchmarks.load.websocket import LOOPBACK

TABLET = {"width": 1024, "height": 768}
POINTS = 5000
PART = 1000
FILLS = {"round the picture": [0.01, 0.01], "of a line": [0.6, 0.5]}
MILLISECONDS_BETWEEN_TAPS = 2000
ACTIONS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").strip().rstrip(";")


class SlowPage:
    """The free drawing page, with a count of the processor time that its main thread takes."""

    def __init__(self, browser, url, slowdown):
        self.page = browser.new_page(viewport=TABLET)
        self.page.goto(f"{url}#/draw")
        self.page.get_by_role("button", name="Undo", exact=True).wait_for()
        self._actions = self.page.evaluate_handle(ACTIONS)
        self._session = self.page.context.new_cdp_session(self.page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    def do(self, action, argument=None):
        """Gives the action's result, and its cost in milliseconds."""
        before = self._busy()
        call = "(actions, [name, argument]) => actions[name](argument)"
        return self._actions.evaluate(call, [action, argument]), self._busy() - before

    def _busy(self):
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")


def report_frames(name, gaps, cost):
    centiles = quantiles(gaps, n=100)
    on_time = sum(gap < 25 for gap in gaps) / len(gaps)
    print(
        f"{name}: {cost / len(gaps):.1f} ms of work a frame; {on_time:.1%} of frames on time;"
        f" between frames {centiles[49]:.1f} ms (median), {centiles[98]:.1f} ms (99th centile)"
    )


def measure(slow, stroke_length):
    print(f"Strokes of {stroke_length} points")
    for start in range(0, POINTS, PART):
        part = {"from": start, "to": start + PART, "strokeLength": stroke_length}
        report_frames(f"  points {start} to {start + PART}", *slow.do("draw", part))
    press = partial(slow.do, "press")
    slow.page.wait_for_timeout(MILLISECONDS_BETWEEN_TAPS)
    print(f"  a dot, for comparison: {slow.do('tap', [0.99, 0.99])[1]:.0f} ms")
    slow.page.wait_for_timeout(MILLISECONDS_BETWEEN_TAPS)
    print(f"  first picking up the paint pot: {press('Fill')[1]:.0f} ms")
    for name, place in FILLS.items():
        slow.page.wait_for_timeout(MILLISECONDS_BETWEEN_TAPS)
        print(f"  fill, {name}: {slow.do('tap', place)[1]:.0f} ms")
    print(f"  undo: {press('Undo')[1]:.0f} ms")
    press("Done")
    report_frames("  watching the replay", *slow.do("watch"))


def browse(url, slowdown, stroke_length):
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        measure(SlowPage(browser, url, slowdown), stroke_length)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--stroke-length", type=int, default=100)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        async with Server(Path(folder) / "data") as server:
            url = f"http://{LOOPBACK}:{server.port}/"
            await asyncio.to_thread(browse, url, options.slowdown, options.stroke_length)


if __name__ == "__main__":
    asyncio.run(main())
