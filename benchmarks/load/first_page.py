"""What a first visit waits for, and what it downloads."""

import shutil
from time import monotonic

import aiohttp
from playwright.async_api import Request, async_playwright

from benchmarks.load.processes import Server
from benchmarks.load.websocket import LOOPBACK


async def seconds_to_first_page(unstarted: Server) -> float:
    began = monotonic()
    async with (
        unstarted as server,
        aiohttp.ClientSession(raise_for_status=True) as http,
        http.get(f"http://{LOOPBACK}:{server.port}/") as page,
    ):
        await page.read()
        return monotonic() - began


async def join_page_bytes(server: Server, code: str) -> dict[str, int]:
    """By address, all that a phone with an empty cache is sent, headers included."""
    requests: list[Request] = []
    async with async_playwright() as driver:
        browser = await driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(viewport={"width": 360, "height": 640})
        page.on("request", lambda request: requests.append(request))
        await page.goto(f"http://{LOOPBACK}:{server.port}/#/room/{code}")
        await page.get_by_label("Name", exact=True).wait_for()
        counted = None
        while counted != len(requests):
            counted = len(requests)
            await page.wait_for_timeout(1500)
        sizes = {request.url: await request.sizes() for request in requests}
        await browser.close()
    return {url: s["responseHeadersSize"] + s["responseBodySize"] for url, s in sizes.items()}
