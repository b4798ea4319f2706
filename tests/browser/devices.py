"""A live server, devices to visit it, and the steps that every game begins with."""

import asyncio
import re
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

import aiohttp
from playwright.sync_api import expect, sync_playwright

from tests.support.classroom import Classroom
from tests.support.server import Server

HOST_NAME = "pencilbox.test"
_UNWANTED_FEATURES = (
    # Each context would start two more processes, which no test uses.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # This list takes the place of Playwright's, so it repeats what matters from that.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "MediaRouter"),
    *("DestroyProfileOnBrowserClose", "OptimizationHints", "NetworkTimeServiceQuerying"),
    *("AimEnabled", "LensOverlay", "PreconnectToSearch"),
)
PHONE, TABLET, TV = (360, 640), (1024, 768), (1920, 1080)
# Only an upper bound, for a machine under load: every wait ends as soon as its condition holds.
PATIENCE_MS = 45_000
_AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
_SCREEN_FAULTS = Path(__file__).with_name("screen_faults.js")


@contextmanager
def chromium(program="chromium-headless-shell"):
    """The shell starts a device faster than the whole browser, whose own screens it lacks."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which(program) or shutil.which("chromium"),
            args=[
                # A name other than localhost, so that pages lack what phones lack over plain http.
                f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1",
                "--no-proxy-server",
                # No page lives long enough to repay an optimising compiler.
                "--js-flags=--no-turbofan --no-maglev --single-threaded",
                f"--disable-features={','.join(_UNWANTED_FEATURES)}",
            ],
        )
        yield browser
        browser.close()


class LiveServer:
    """Runs the server in a thread. Its timers move only by `advance`."""

    def __init__(self, folder=None, postgres=None):
        self.server = Server(folder, postgres)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)

    def __enter__(self):
        self._thread.start()
        self.run(self.server.start())
        return self

    def __exit__(self, *_):
        self.run(self.server.stop())
        self.run(self._loop.shutdown_default_executor())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def url(self):
        return f"http://{HOST_NAME}:{self.server.port}/"

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def advance(self, seconds):
        self.run(self.server.advance(seconds))

    def match(self, code):
        """The match on a room's first table, secrets and all, for a test to plan its taps."""
        room = self.run(self.server.rooms.find(code))
        return room.state.matches[room.state.roster.tables[0].match]


@contextmanager
def crowd_on(live):
    """Players on bare sockets, in the server's own loop."""

    async def gather():
        classroom = Classroom(aiohttp.ClientSession(), live.server)
        return classroom, asyncio.create_task(classroom.stay_awake())

    async def dismiss():
        awake.cancel()
        await classroom.http.close()

    classroom, awake = live.run(gather())
    try:
        yield classroom
    finally:
        live.run(dismiss())


class Devices:
    """One browser context a device. Script errors and requests to other hosts fail the test."""

    def __init__(self, browser, url, patience_ms):
        self.url = url
        self.faults = []
        self._browser = browser
        self._patience_ms = patience_ms
        self._contexts = []

    def open(self, address="", size=PHONE, **options):
        options = {"reduced_motion": "reduce", **options}
        context = self._browser.new_context(viewport=viewport(size), **options)
        self._contexts.append(context)
        context.set_default_timeout(self._patience_ms)
        context.on("weberror", lambda event: self.faults.append(event.error.stack))
        context.on("console", self._check_message)
        context.on("request", self._check_request)
        context.on("response", self._check_response)
        page = context.new_page()
        page.goto(self.url + address)
        return page

    def host(self, game, size=TABLET, **options):
        """Opens a room for "Sentence Race" or "Sketch Race". Gives the page and the code."""
        page = self.open(size=size, **options)
        button(page.get_by_role("region", name=game), "Play together").click()
        return page, page.locator(".invite-code").inner_text()

    def join(self, code, name, size=PHONE, **options):
        page = self.open(f"#/room/{code}", size, **options)
        page.get_by_label("Name", exact=True).fill(name)
        button(page, "Join").click()
        expect(page.get_by_role("heading", name="Who are you?")).to_be_hidden()
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _check_message(self, message):
        lost_line = re.search("WebSocket|Failed to load resource", message.text)
        if message.type == "error" and not lost_line:
            self.faults.append(message.text)

    def _check_response(self, response):
        if response.status == 404 and response.request.resource_type not in ("fetch", "xhr"):
            self.faults.append(f"There is no {response.url}")

    def _check_request(self, request):
        if not request.url.startswith((self.url, "blob:")):
            self.faults.append(f"A request left for {request.url}")


def viewport(size):
    return {"width": size[0], "height": size[1]}


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def add_players(page, *names, team=None):
    """Seats more players on this device."""
    button(page, "Player on this device").click()
    page.get_by_text("Add many at once").click()
    page.get_by_label("Names, one on each line").fill("\n".join(names))
    if team:
        page.get_by_role("radio", name=team).check()
    button(page, "Add them all").click()
    expect(page.get_by_label("Names, one on each line")).to_be_hidden()


def screen_faults(page):
    return page.evaluate(_SCREEN_FAULTS.read_text(encoding="utf-8"))


def check_screen(page):
    """The screen meets WCAG 2.2 AA as far as axe-core can tell, fits, and suits a finger."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    found = page.evaluate(
        """async () => (await axe.run({
            preload: false,
            resultTypes: ["violations"],
            rules: {"target-size": {enabled: true}},
        })).violations.flatMap(({id, nodes}) =>
            nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""
    )
    found += screen_faults(page)
    assert found == [], "\n".join(found)
