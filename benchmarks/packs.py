"""Large packs: how opening grows, how soon too large a file is refused, and what the games feel.

Run: scripts/bench packs [ROW...]
"""

import argparse
import asyncio
import gc
import io
import json
import secrets
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from http import HTTPStatus
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median

import aiohttp
import msgspec
from xlsxwriter import Workbook

from benchmarks.load.bench import Bench
from benchmarks.load.device import Device, RoomContext
from benchmarks.load.meter import Meter
from benchmarks.load.party import BRISK_GAMES, Party
from benchmarks.load.processes import PATIENCE, Server
from benchmarks.load.rows import measure_rows
from benchmarks.load.running import run
from benchmarks.load.websocket import LOOPBACK
from harness.large_packs import card_pack, tile_pack
from pencilbox._packs.base import MOST_ENTRIES
from pencilbox._packs.export import as_csv
from pencilbox._packs.importing import preview_with_pictures
from pencilbox._packs.kinds import Pack
from pencilbox._packs.own import WrittenPack
from pencilbox._server import pack_jobs
from pencilbox._sheets.limits import MOST_CELLS, MOST_COLUMNS, MOST_FILE_BYTES, MOST_ROWS
from pencilbox._sheets.reading import Layout

_TIMES = 3
_MOST_GROWTH = 12
_SECONDS_TO_REFUSE = 0.5
_MOST_MILLISECONDS_STALLED = 30


def _written(pack: Pack) -> bytes:
    return msgspec.json.encode(WrittenPack(pack))


def _open_in_the_editor(written: bytes) -> object:
    return pack_jobs.editing(written, 1, "")


def _import(file: bytes) -> object:
    return preview_with_pictures(file, "", Layout(), "american")


def _timed(work: Callable[[bytes], object], tiny: bytes, content: bytes) -> float:
    work(tiny)  # Loading the word lists is no part of the growth, and would flatter it.
    gc.collect()
    began = time.process_time()
    work(content)
    return time.process_time() - began


async def opening(bench: Bench) -> None:
    """Each time in a new process, which remembers no tile."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as processes:
        for make in tile_pack, card_pack:
            packs = [make(size) for size in (20, MOST_ENTRIES // 10, MOST_ENTRIES)]
            for name, work, encode in (
                ("opening", _open_in_the_editor, _written),
                ("importing", _import, as_csv),
            ):
                tiny, *contents = map(encode, packs)
                runs = [
                    [processes.submit(_timed, work, tiny, each).result() for each in contents]
                    for _ in range(_TIMES)
                ]
                few, many = map(median, zip(*runs, strict=True))
                what = f"{name} {packs[0].entries_are}: {many:.2f} s over {few:.3f} s"
                bench.check(what, many / few, at_most=_MOST_GROWTH)


def _csv(rows: int, columns: int, cell: str = "cat{}") -> bytes:
    head = ",".join(f"Word {n + 1}" for n in range(columns))
    lines = (",".join([cell.format(row % 100)] * columns) for row in range(rows - 1))
    return "\r\n".join([head, *lines]).encode()


def _xlsx(rows: int, columns: int) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        for row in range(rows):
            sheet.write_row(row, 0, ["cat"] * columns)
    return file.getvalue()


def _just_too_large() -> Iterator[tuple[str, str, bytes, str]]:
    """What it is, the command that reads it, the file, and a part of the refusal."""
    rows, cells = MOST_CELLS // 11 + 1, f"{MOST_CELLS:,} cells"
    yield "cells, tall", "pack", _csv(rows, 11), cells
    yield "cells, wide", "pack", _csv(MOST_CELLS // 100 + 1, 100), cells
    yield "cells, on one line", "pack", b"cat," * MOST_CELLS + b"dog", cells
    yield "cells, quoted", "pack", _csv(rows, 11, '"a,\n{}"'), cells
    yield "cells, with accents", "pack", _csv(rows, 11, "thé{}"), cells
    yield "cells, in a class list", "class", _csv(rows, 11), cells
    yield "cells, in a workbook", "pack", _xlsx(rows, 11), cells
    yield "rows", "pack", _csv(MOST_ROWS + 1, 1), cells
    yield "bytes", "pack", bytes(MOST_FILE_BYTES + 1), "5 MB"
    yield "marks", "pack", b"- **cat**\n" * 25_001, "marks"
    yield "pupils", "class", b"Name\n" + b"Ada\n" * 61, "up to 60"
    yield "pupils, by far", "class", _csv(40_000, 10), "up to 60"
    yield "columns", "pack", _csv(100, MOST_COLUMNS + 1), "100 columns"
    yield "letters", "pack", _csv(100, 2) + b"a" * 200, "200 letters"
    yield "words", "pack", as_csv(card_pack(MOST_ENTRIES + 1)), "20,000"


async def _ask(server: Server, call: str, body: bytes = b"", **headers: str) -> bytes:
    method, path = call.split()
    named = {f"X-{name.replace('_', '-')}": value for name, value in headers.items()}
    url = f"http://{LOOPBACK}:{server.port}/_api/{path}"
    async with aiohttp.request(method, url, data=io.BytesIO(body), headers=named) as response:
        if response.status != HTTPStatus.REQUEST_ENTITY_TOO_LARGE or "preview" not in path:
            response.raise_for_status()
        return await response.read()


def _by_the_command(command: str, file: Path) -> tuple[float, str]:
    show, seconds = [sys.executable, "-m", "pencilbox", command, "show", str(file)], []
    for _ in range(_TIMES):
        began = time.monotonic()
        said = subprocess.run(show, capture_output=True, text=True).stderr
        seconds.append(time.monotonic() - began)
    return median(seconds), said


async def refusing(bench: Bench) -> None:
    """Over HTTP, each goes to a new server, which must start a worker."""
    file = bench.new_folder().with_suffix(".csv")
    for name, command, content, refusal in _just_too_large():
        file.write_bytes(content)
        seconds, said = _by_the_command(command, file)
        route = {"pack": "POST packs/preview", "class": "POST classes/preview"}[command]
        async with bench.server() as server:
            began = time.monotonic()
            answer = await _ask(server, route, content, Host_Key=secrets.token_hex(16))
            over_http = time.monotonic() - began
        if refusal not in said or refusal.encode() not in answer:
            raise RuntimeError(f"Too many {name} were not refused as such: {said}")
        bench.check(f"{name}, s by the command", seconds, at_most=_SECONDS_TO_REFUSE)
        bench.check(f"{name}, s over HTTP", over_http, at_most=_SECONDS_TO_REFUSE)


@asynccontextmanager
async def _watching(bench: Bench, server: Server, what: str) -> AsyncIterator[None]:
    """Asks `/healthz` over and over. The longest wait is the longest stall, or a little more."""
    waits = [0.0]

    async def ask_for_ever() -> None:
        async with aiohttp.ClientSession(f"http://{LOOPBACK}:{server.port}") as http:
            while True:
                began = time.monotonic()
                await (await http.get("/healthz")).read()
                waits.append(time.monotonic() - began)
                await asyncio.sleep(0.002)

    asking, began = asyncio.create_task(ask_for_ever()), time.monotonic()
    try:
        async with asyncio.timeout(PATIENCE):
            yield
    finally:
        asking.cancel()
    what = f"{what} in {time.monotonic() - began:.1f} s, longest stall in ms"
    bench.check(what, 1000 * max(waits), at_most=_MOST_MILLISECONDS_STALLED)


@asynccontextmanager
async def _connected(*devices: Device) -> AsyncIterator[None]:
    sockets = [asyncio.create_task(device.stay_connected()) for device in devices]
    try:
        yield
    finally:
        for socket in sockets:
            socket.cancel()
        await asyncio.gather(*sockets, return_exceptions=True)


async def _use(bench: Bench, server: Server, pack: Pack, dialect: str) -> None:
    key, written = secrets.token_hex(16), _written(pack)
    edit = b'{"revision":1,"draft":%b}' % _written(msgspec.structs.replace(pack, title="New"))
    game, british = pack.tag, f"?dialect={dialect}"
    print(f"  {pack.size:,} {pack.entries_are} in {len(written) / 1e6:.1f} MB, {dialect}")
    await _ask(server, "GET about")  # As the home page does.
    async with _watching(bench, server, "saved, opened, changed, listed and shared"):
        own = json.loads(await _ask(server, "POST packs", written, Host_Key=key))
        await _ask(server, "GET packs/draft", Edit_Key=own["edit_key"])
        await _ask(server, "PUT packs/draft", edit, Edit_Key=own["edit_key"])
        await _ask(server, "GET packs", Host_Key=key)
        await _ask(server, f"GET packs/shared{british}", Pack=own["play_key"])
    async with _watching(bench, server, "pinned and played"):
        wish = json.dumps({"game": game, "pack": own["play_key"], "dialect": dialect}).encode()
        code = json.loads(await _ask(server, "POST rooms", wish, Host_Key=key))["code"]
        room = RoomContext(server.port, code, Meter(), Random(0))
        party = Party(room, next(each for each in BRISK_GAMES if each.game == game), key)
        async with _connected(*party.players):
            await party.fill()
            await party.start()
            await asyncio.sleep(3)
            party.stop()
    await server.stop()
    await server.start()
    await _ask(server, "GET about")
    screen = Device(room)
    async with _watching(bench, server, "its room loaded after a restart"), _connected(screen):
        await screen.ask("ping")


async def stalls(bench: Bench) -> None:
    for pack, dialect in (
        (tile_pack(MOST_ENTRIES), "american"),
        (msgspec.structs.replace(card_pack(MOST_ENTRIES), language="es"), "american"),
        (card_pack(MOST_ENTRIES, on_a_card=1, other_names=35), "british"),
    ):
        async with bench.server() as server:
            await _use(bench, server, pack, dialect)
            bench.check("errors", len(server.errors()), at_most=0)


ROWS = {"opening": opening, "refusing": refusing, "stalls": stalls}


async def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench packs", description=__doc__.splitlines()[0])
    await measure_rows(parser, ROWS)


if __name__ == "__main__":
    run(main())
