"""What a visitor with no key can take of a real server, whose memory is capped. Linux only.

The teacher who comes next has the stranger's own address, which is the hardest case for her.
"""

import asyncio
import json
import resource
import secrets
import sys
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp

from benchmarks.load.processes import PATIENCE, Server
from benchmarks.load.running import run
from benchmarks.load.websocket import LOOPBACK

MEGABYTES_FOR_A_PROCESS = 512
_PASSWORD = "the teacher's"


class CappedServer(Server):
    async def start(self) -> None:
        await super().start()
        cap = MEGABYTES_FOR_A_PROCESS * 10**6
        resource.prlimit(self._child.pid, resource.RLIMIT_DATA, (cap, cap))  # Workers inherit it.

    async def ask(
        self, method: str, path: str, body: Any = None, key: str | None = None, edit_key: str = ""
    ) -> tuple[str, bytes]:
        """Gives "ok" or the code of the refusal, and the reply. Without a key, as a new host."""
        headers = {
            "X-Host-Key": key or secrets.token_hex(16),
            "X-Host-Password": _PASSWORD,
            "X-Pack": "classic",
        } | ({"X-Edit-Key": edit_key} if edit_key else {})
        url = f"http://{LOOPBACK}:{self.port}/_api/{path}"
        async with aiohttp.request(method, url, json=body, headers=headers) as response:
            content = await response.read()
            return "ok" if response.ok else json.loads(content)["code"], content

    async def begin_post(
        self, path: str, body: bytes, missing: int = 0
    ) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        reader, writer = await asyncio.open_connection(LOOPBACK, self.port)
        head = f"POST /_api/{path} HTTP/1.1\r\nHost: {LOOPBACK}\r\nX-Pack: classic\r\n"
        writer.write(f"{head}Content-Length: {len(body) + missing}\r\n\r\n".encode() + body)
        await writer.drain()
        return reader, writer

    def megabytes_on_disk(self) -> float:
        return sum(file.stat().st_size for file in self.data.iterdir()) / 1e6


def _pack(words: int, letters: int) -> dict[str, Any]:
    random = Random(1)
    texts = ["".join(random.choices(ascii_lowercase, k=letters)) for _ in range(words)]
    cards = [
        {"theme": "Things", "words": [{"text": text} for text in texts[at : at + 5]]}
        for at in range(0, words, 5)
    ]
    return {"pack": {"game": "sketch", "name": "", "title": "Words", "cards": cards}}


async def _teacher_is_served(server: CappedServer) -> bool:
    saved, _ = await server.ask("POST", "packs", _pack(5, 5))
    opened, _ = await server.ask("POST", "rooms", {"game": "sketch"})
    print(f"  the teacher's save: {saved}; her room: {opened}")
    return saved == opened == "ok"


async def stalled_uploads(server: CappedServer) -> bool:
    """60 uploads of 5 MB that stop one byte short"""
    body = bytes(5 * 2**20 - 1)
    uploads = [await server.begin_post("packs/export", body, missing=1) for _ in range(60)]
    is_served = await _teacher_is_served(server)
    answers = [await asyncio.wait_for(reader.read(), PATIENCE) for reader, _ in uploads]
    late = sum(b"too long to arrive" in answer for answer in answers)
    refused = sum(b"is busy" in answer for answer in answers)
    print(f"  {refused} refused unread, {late} dropped at the deadline, all closed by the server")
    for _, writer in uploads:
        writer.close()
    return is_served and late + refused == len(uploads)


async def abandoned_prints(server: CappedServer) -> bool:
    """44 prints of the built-in deck that nobody waits for"""
    prints = [await server.begin_post("packs/print", b"{}") for _ in range(44)]
    is_served = await _teacher_is_served(server)
    for _, writer in prints:
        writer.close()
    first, again = [await server.ask("POST", "packs/print", {}) for _ in range(2)]
    print(f"  her print: {first[0]}; her next is the same file: {first == again}")
    return is_served and first[0] == "ok" and first == again


async def empty_rooms(server: CappedServer) -> bool:
    """2,000 rooms with one key, then 1,500 with a new key each"""
    is_served = True
    for key, count in (secrets.token_hex(16), 2_000), (None, 1_500):
        outcomes = Counter[str]()
        for _ in range(count // 50):
            asked = [server.ask("POST", "rooms", {"game": "sketch"}, key) for _ in range(50)]
            outcomes.update(outcome for outcome, _ in await asyncio.gather(*asked))
        print(f"  {dict(outcomes)}")
        is_served &= await _teacher_is_served(server)
    return is_served


async def large_packs(server: CappedServer) -> bool:
    """Forty packs of 20,000 long words: twenty with one key, and twenty with a new key each"""
    pack, own_key = _pack(20_000, 200), secrets.token_hex(16)
    for key in own_key, None:
        outcomes = [(await server.ask("POST", "packs", pack, key))[0] for _ in range(20)]
        print(f"  {dict(Counter(outcomes))}, {server.megabytes_on_disk():.0f} MB on disk")
    is_served = await _teacher_is_served(server)
    print(f"  {server.peak_megabytes():.0f} MB of memory before a restart")
    await server.stop()
    await server.start()
    before = server.peak_megabytes()
    _, listed = await server.ask("GET", "packs", key=own_key)
    growth = server.peak_megabytes() - before
    print(f"  then listing {len(json.loads(listed))} of them took {growth:.1f} MB more")
    return is_served


async def edited_pack(server: CappedServer) -> bool:
    """One pack of 20,000 long words, edited twelve times, with a room opened on each version"""
    draft, key, outcomes = _pack(20_000, 200), secrets.token_hex(16), Counter[str]()
    saved = json.loads((await server.ask("POST", "packs", draft, key))[1])
    for revision in range(1, 13):
        draft["pack"]["title"] = f"Version {revision}"
        edit = {"draft": draft, "revision": revision}
        outcomes[(await server.ask("PUT", "packs/draft", edit, key, saved["edit_key"]))[0]] += 1
        room = {"game": "sketch", "pack": saved["play_key"]}
        outcomes[f"room {(await server.ask('POST', 'rooms', room, key))[0]}"] += 1
    print(f"  {dict(outcomes)}")
    return await _teacher_is_served(server)


async def churn(server: CappedServer) -> bool:
    """With 200 sockets open: 400 rooms opened and deleted, 10,000 sockets, 400 refused uploads"""
    key, outcomes = secrets.token_hex(16), Counter[str]()
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:

        async def visit_a_room(devices: int) -> tuple[str, list[aiohttp.ClientWebSocketResponse]]:
            _, opened = await server.ask("POST", "rooms", {"game": "sketch"}, key)
            code = json.loads(opened)["code"]
            url = f"http://{LOOPBACK}:{server.port}/_api/rooms/{code}/socket"
            sockets = [await http.ws_connect(url) for _ in range(devices)]
            for socket in sockets:
                await socket.send_json({"device_key": secrets.token_hex(16)})
                outcomes[(await socket.receive_json())["type"]] += 1
            return code, sockets

        async def listen(socket: aiohttp.ClientWebSocketResponse) -> None:
            async for _ in socket:  # Which answers pings.
                pass

        held = [
            asyncio.create_task(listen(s)) for _ in range(8) for s in (await visit_a_room(25))[1]
        ]
        for number in range(1, 401):
            code, sockets = await visit_a_room(25)
            await asyncio.gather(*(socket.close() for socket in sockets))
            outcomes[(await server.ask("DELETE", f"records/{code}", key=key))[0]] += 1
            outcomes[(await server.ask("POST", "packs/export", "x" * 2**20))[0]] += 1
            if number % 100 == 0:
                print(f"  after {number} rooms: {server.peak_megabytes():.0f} MB", flush=True)
        print(f"  {dict(outcomes)}")
        return await _teacher_is_served(server) and not any(each.done() for each in held)


async def _passes(case: Callable[[CappedServer], Awaitable[bool]], *options: str) -> bool:
    print(case.__doc__, flush=True)
    with TemporaryDirectory() as folder:
        async with CappedServer(Path(folder, "data"), *options) as server:
            idle = server.peak_megabytes()
            has_passed = await case(server)
            print(
                f"  memory {idle:.0f} MB at the start and {server.peak_megabytes():.0f} MB at "
                f"most, {server.megabytes_on_disk():.0f} MB on disk, "
                f"{len(server.errors())} errors in the log",
                flush=True,
            )
            await server.stop()
            return has_passed and not server.errors()


async def main() -> bool:
    with_password = ("--host-password", _PASSWORD)
    return all(
        [
            await _passes(stalled_uploads, *with_password),
            await _passes(abandoned_prints, *with_password),
            await _passes(empty_rooms),
            await _passes(large_packs),
            await _passes(edited_pack),
            await _passes(churn),
        ]
    )


if __name__ == "__main__":
    sys.exit(0 if run(main()) else "The teacher was not served, or the server failed.")
