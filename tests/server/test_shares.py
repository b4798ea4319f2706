import asyncio
import gzip
import json
import threading
from contextlib import AsyncExitStack, closing
from pathlib import Path
from socket import SO_SNDBUF, SOL_SOCKET

import pytest

from pencilbox._ink.wire import Lift, PenDown, Point, Points, encode
from pencilbox._people import pack_shelf
from pencilbox._people.keys import new_key
from pencilbox._rooms import limits
from pencilbox._server import admission, listening, lobby, packs
from pencilbox._server.context import Options
from pencilbox._server.shares import FREE_BYTES, HELD, SPENT, Held, Spent
from pencilbox._store.documents import Documents
from tests.support.device import HOST_KEY, Party
from tests.support.photos import upload
from tests.support.waiting import eventually
from tests.support.workers import InThisProcess

STRANGER, SCHOOL, THIRD = "192.0.2.1", "192.0.2.2", "192.0.2.3"
"""Only ever named in a header, as a proxy would."""
ROOM = {"game": "sketch"}


def pack_of(words, title="Words"):
    cards = [{"theme": "Things", "words": [{"text": f"word {n:0100}"}]} for n in range(words)]
    return {"pack": {"game": "sketch", "name": "", "title": title, "cards": cards}}


class Visitors:
    def __init__(self, http, server, monkeypatch, opened):
        self.http, self.server, self._monkeypatch, self._opened = http, server, monkeypatch, opened

    def allow(self, what, amount, of_the_server=10**9):
        if what in HELD:
            places = HELD[what]._replace(of_an_address=amount, of_the_server=of_the_server)
            self._monkeypatch.setitem(HELD, what, places)
        else:
            self._monkeypatch.setitem(SPENT, what, SPENT[what]._replace(at_once=amount))

    async def call(self, route, body=None, address=STRANGER, key=HOST_KEY, **headers):
        """The code of the refusal, or else the reply."""
        method, path = route.split()
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers = {"X-Host-Key": key, "X-Forwarded-For": address, "X-Pack": "classic"} | headers
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        url = f"{self.server.url}_api/{path}"
        async with self.http.request(method, url, data=data, headers=headers) as response:
            is_json = response.content_type == "application/json"
            reply = await (response.json() if is_json else response.read())
            return reply if response.ok else reply["code"]

    async def may(self, *request, **options):
        return not isinstance(await self.call(*request, **options), str)

    async def connect(self):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.server.port)
        self._opened.enter_context(closing(writer))
        return reader, writer

    async def stall(self, route="POST packs/export", length=2 * FREE_BYTES, address=STRANGER):
        """A request whose body never comes."""
        method, path = route.split()
        reader, writer = await self.connect()
        writer.write(
            f"{method} /_api/{path} HTTP/1.1\r\nHost: x\r\nX-Host-Key: {HOST_KEY}\r\n"
            f"X-Forwarded-For: {address}\r\nContent-Length: {length}\r\n\r\n".encode()
        )
        return reader, writer

    async def until_held(self, what, amount):
        async def is_so():
            return self.server.shares._taken[what, None] == amount

        await eventually(is_so)


@pytest.fixture
async def visitors(http, server, monkeypatch):
    monkeypatch.setattr(listening, "_SECONDS_TO_SHUT_DOWN", 0.1)  # For stalled requests.
    server.options = Options(behind_proxy=True)
    await server.restart()
    async with AsyncExitStack() as opened:
        yield Visitors(http, server, monkeypatch, opened)


@pytest.fixture(params=["sqlite", "postgres"])
async def on_each_database(request, visitors):
    if request.param == "postgres":
        visitors.server.postgres = request.getfixturevalue("postgres")
        await visitors.server.restart()


async def status_of(reader):
    return int((await asyncio.wait_for(reader.readline(), 30)).split()[1])


async def test_a_large_body_is_admitted_before_it_is_read(visitors):
    visitors.allow(Held.FILE_BYTES, 2 * FREE_BYTES, of_the_server=4 * FREE_BYTES)
    _, first = await visitors.stall()
    await visitors.until_held(Held.FILE_BYTES, 2 * FREE_BYTES)
    for route in "POST packs/export", "POST packs/read", "POST rooms", "POST check", "POST guess":
        assert await status_of((await visitors.stall(route))[0]) == 429
    assert await visitors.may("POST packs", pack_of(1))
    assert await visitors.may("POST packs", pack_of(600), SCHOOL)

    await visitors.stall(address=SCHOOL)
    await visitors.until_held(Held.FILE_BYTES, 4 * FREE_BYTES)
    assert await visitors.call("POST packs", pack_of(600), THIRD) == "slow_down"
    first.close()
    await visitors.until_held(Held.FILE_BYTES, 2 * FREE_BYTES)
    assert await visitors.may("POST packs", pack_of(600))


@pytest.mark.parametrize("deadline", ["SECONDS_OF_SILENCE", "SECONDS_TO_ARRIVE"])
async def test_a_body_has_a_deadline(visitors, monkeypatch, deadline):
    monkeypatch.setattr(admission, "SECONDS_OF_SILENCE", 300)
    monkeypatch.setattr(admission, deadline, 0.01)
    reader, _ = await visitors.stall()
    assert await status_of(reader) == 429
    await visitors.until_held(Held.FILE_BYTES, 0)


async def test_a_body_past_the_limit_is_refused_unread_or_as_it_unpacks(visitors):
    assert await status_of((await visitors.stall("POST rooms", 2**20 + 1))[0]) == 413
    packed = gzip.compress(bytes(2**20 + 1))
    assert await visitors.call("POST rooms", packed, Content_Encoding="gzip") == "too_large"


async def test_stalled_requests_take_a_share_and_nobodys_turn(visitors):
    visitors.allow(Held.REQUESTS, 10)
    for _ in range(9):
        await visitors.stall("POST rooms", 9)
    await visitors.until_held(Held.REQUESTS, 9)
    assert await visitors.may("GET packs")
    await visitors.stall("POST rooms", 9)
    await visitors.until_held(Held.REQUESTS, 10)
    assert await visitors.call("GET packs") == "slow_down"
    assert await visitors.may("GET packs", address=SCHOOL)


async def test_stalled_bodies_have_a_share_that_leaves_room_for_reading(visitors):
    visitors.allow(Held.BODIES, 1)
    await visitors.stall(length=10)
    await visitors.until_held(Held.BODIES, 1)
    assert await visitors.call("POST rooms", ROOM) == "slow_down"
    assert await visitors.may("GET about")
    assert await visitors.may("POST rooms", ROOM, SCHOOL)


async def test_only_a_few_requests_of_an_address_are_worked_on_at_once(visitors, monkeypatch):
    begun, free = [], asyncio.Event()

    async def slowly(self, kind, owner):
        begun.append(owner)
        await free.wait()
        return []

    monkeypatch.setattr(Documents, "owned_by", slowly)
    asked = asyncio.gather(*(visitors.may("GET packs") for _ in range(9)))
    await visitors.until_held(Held.REQUESTS, 9)
    assert await visitors.may("GET about")
    assert await visitors.may("POST rooms", ROOM, SCHOOL)
    at_once = len(begun)
    free.set()
    assert (all(await asked), 0 < at_once <= 4) == (True, True)


@pytest.mark.parametrize(
    ("one", "other", "are_one"),
    [
        ("2001:db8::1", "2001:db8::ffff:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("not:an address", "192.0.2.1", False),
    ],
)
def test_the_addresses_of_one_subscriber_count_as_one(one, other, are_one):
    assert (admission.subscriber(one) == admission.subscriber(other)) == are_one


async def test_a_made_up_header_gives_no_second_share(visitors):
    visitors.allow(Spent.NEW_ROOMS, 1)
    assert await visitors.may("POST rooms", ROOM)
    assert await visitors.call("POST rooms", ROOM, f"{SCHOOL}, {STRANGER}") == "slow_down"
    visitors.server.options = Options()
    await visitors.server.restart()
    assert await visitors.may("POST rooms", ROOM)
    assert await visitors.call("POST rooms", ROOM, SCHOOL) == "slow_down"


async def test_an_unread_reply_takes_a_share_until_its_deadline(visitors, monkeypatch):
    monkeypatch.setattr(lobby, "_qr_svg", lambda text: bytes(int(text)))
    visitors.allow(Held.UNREAD_BYTES, 1)
    large, huge = f"GET qr.svg?text={2 * FREE_BYTES}", 30_000_000  # More than the system buffers.
    _, writer = await visitors.stall(f"GET qr.svg?text={huge}", 0)
    await visitors.until_held(Held.UNREAD_BYTES, huge)
    assert await visitors.call(large) == "slow_down"
    assert await visitors.may("GET qr.svg?text=9")
    assert await visitors.may(large, address=SCHOOL)
    writer.transport.abort()
    await visitors.until_held(Held.UNREAD_BYTES, 0)

    monkeypatch.setattr(admission, "SECONDS_TO_SEND", 0.01)
    reader, _ = await visitors.stall(f"GET qr.svg?text={huge}", 0)
    assert await status_of(reader) == 200
    await visitors.until_held(Held.UNREAD_BYTES, 0)


async def test_an_address_has_so_many_connections_and_idle_ones_close(visitors, monkeypatch):
    monkeypatch.setattr(listening, "_SECONDS_BETWEEN_COUNTS", 0.01)
    visitors.allow(Held.CONNECTIONS, 1)
    visitors.server.options = Options()
    await visitors.server.restart()
    _, first = await visitors.connect()
    await visitors.until_held(Held.CONNECTIONS, 1)
    assert await asyncio.wait_for((await visitors.connect())[0].read(), 30) == b""
    first.close()
    await visitors.until_held(Held.CONNECTIONS, 0)

    monkeypatch.setattr(listening, "SECONDS_WITHOUT_A_REQUEST", 0.01)
    await visitors.server.restart()
    assert await asyncio.wait_for((await visitors.connect())[0].read(), 30) == b""


async def test_addresses_share_a_queue_and_are_served_in_rotation(visitors):
    done, free = [], threading.Event()

    class Noting(InThisProcess):
        def run(self, work, on_progress):
            free.wait()
            done.append(work.args[0])
            return []

    def search(text, address):
        body = {"text": text}
        return asyncio.create_task(visitors.call("POST packs/pictures/search", body, address))

    visitors.allow(Held.READING, 3)
    visitors.server.start_worker = Noting
    await visitors.server.restart()
    try:
        asked = [search("stranger", STRANGER) for _ in range(3)]
        await visitors.until_held(Held.READING, 3)
        assert await search("stranger", STRANGER) == "slow_down"
        asked.append(search("teacher", SCHOOL))
        await visitors.until_held(Held.READING, 4)
    finally:
        free.set()
    await asyncio.gather(*asked)
    assert done == ["stranger", "teacher", "stranger", "stranger"]


async def test_only_a_built_in_game_is_printed_once_and_kept(visitors, monkeypatch):
    monkeypatch.setattr(packs, "pack_pdf", lambda *_: new_key().encode())
    own = (await visitors.call("POST packs", pack_of(5)))["play_key"]

    async def printed(name="classic", query="", **wish):
        return await visitors.call(f"POST packs/print{query}", wish, X_Pack=name)

    kept = await printed()
    assert await printed(seed=5) == kept
    others = [await printed(paper="letter"), await printed(query="?dialect=british")]
    for _ in range(2):
        others += await printed(own), await printed("tricky", sheet="worksheet")
    assert len({kept, *others}) == 7


async def test_a_host_and_an_address_may_open_so_many_rooms(
    visitors, on_each_database, party, monkeypatch
):
    monkeypatch.setattr(limits, "EMPTY_ROOMS_OF_A_HOST", 2)
    visitors.allow(Spent.NEW_ROOMS, 3)
    await party.open("sentence", "Ada", "Ben")  # It has a game, so it does not count.
    assert await visitors.may("POST rooms", ROOM)
    assert await visitors.may("POST lessons", ROOM)
    assert await visitors.call("POST rooms", ROOM) == "too_many"
    assert await visitors.may("POST rooms", ROOM, key=new_key())
    assert await visitors.call("POST lessons", ROOM, key=new_key()) == "slow_down"
    assert await visitors.may("POST rooms", ROOM, SCHOOL, new_key())
    await visitors.server.advance(10)
    assert await visitors.may("POST rooms", ROOM, key=new_key())


async def test_empty_rooms_give_way_and_come_back_whole(
    visitors, on_each_database, party, monkeypatch
):
    monkeypatch.setattr(limits, "ROOMS_IN_MEMORY", 2)
    server = visitors.server
    left = await Party(party.http, server).open("sentence", "Cy", "Di")
    for device in left.devices:
        await device.disconnect()
    await party.open("sentence", "Ada", "Ben")
    for _ in range(3):
        await server.rooms.find((await visitors.call("POST rooms", ROOM))["code"])
    assert (left.code in server.rooms, len([*server.rooms])) == (False, 2)
    assert (await left.visit("Cy")).match["view"] == left.players["Cy"].match["view"]
    assert await party.host.ask("pause", paused=True) is None


async def test_an_address_has_so_many_sockets_in_so_many_rooms(visitors, party):
    visitors.allow(Held.SOCKETS, 3)
    visitors.allow(Held.ROOMS, 1)
    await party.open("sentence", "Ada", start=False)
    second = Party(party.http, party.server)
    second.code = (await visitors.call("POST rooms", ROOM))["code"]
    assert (await second.visit("Ben")).farewell == "slow_down"
    await visitors.until_held(Held.SOCKETS, 2)
    await party.join("Ben")
    assert (await party.visit("Cy")).farewell == "slow_down"
    for device in party.devices:
        await device.socket.close()
    await visitors.until_held(Held.ROOMS, 0)
    assert (await second.visit("Ben")).farewell is None


async def test_sockets_that_fall_behind_share_what_their_address_may_leave_unread(visitors, party):
    visitors.allow(Held.UNREAD_BYTES, 2 * FREE_BYTES)
    await party.open("sentence", "Ada", start=False)
    hosts, adas = (await party.server.rooms.find(party.code)).state.connections
    for outbox in (hosts.outbox, adas.outbox):
        outbox._transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, 4096)
        outbox.send_binary(bytes(20 * FREE_BYTES))  # More than the system then holds.
    assert await party.players["Ada"].receive() is None
    assert len(await party.host.socket.receive_bytes()) == 20 * FREE_BYTES
    await visitors.until_held(Held.UNREAD_BYTES, 0)


async def test_what_games_add_to_the_store_is_counted(visitors, party):
    await party.open("sketch", "Ada", "Ben", "Cy", "Di")
    played = party.server.shares.allowance("", Spent.PLAYED_BYTES)
    pinned = (await party.server.rooms.find(party.code)).state.matches[1].pinned
    assert SPENT[Spent.PLAYED_BYTES].at_once - played._left > len(pinned.content)

    artist, paper = await party.play_until_drawing()
    assert played.spend(0)  # Which brings it up to date.
    played.owe(played._left)
    await artist.draw(paper, 0, encode([PenDown(0, 48), Points((Point(1, 1, 128, 0),)), Lift()]))
    assert (artist.farewell, artist.messages[-1]["retry"]) == ("slow_down", True)
    await party.server.advance(1)
    assert await party.host.ask("pause", paused=True) is None


async def test_large_packs_in_rooms_take_a_share_until_their_rooms_go(visitors):
    async def room_with(words, title, address=STRANGER):
        saved = await visitors.call("POST packs", pack_of(words, title))
        return await visitors.call("POST rooms", ROOM | {"pack": saved["play_key"]}, address)

    visitors.allow(Held.PACK_BYTES, 1)
    first = await room_with(600, "First")
    assert await room_with(600, "Second") == "slow_down"
    assert "code" in await room_with(5, "Small")
    assert "code" in await room_with(600, "Hers", SCHOOL)
    await visitors.server.rooms.reread(first["code"])
    assert "code" in await room_with(600, "Second")


async def test_an_address_may_store_so_much_whatever_its_keys(visitors):
    visitors.allow(Spent.STORED_BYTES, 30_000)
    added = await visitors.call("POST packs", pack_of(80))
    assert await visitors.call("POST packs", pack_of(80), key=new_key()) == "slow_down"
    class_list = {"title": "3B", "pupils": [{"name": "Ada"}]}
    assert await visitors.call("POST classes", class_list) == "slow_down"
    assert await visitors.call("POST host/link", X_Link_Key=new_key()) == "slow_down"
    assert await visitors.may("POST packs", pack_of(80), SCHOOL)
    for revision in range(1, 4):  # Only growth counts.
        edit = {"draft": pack_of(80 + revision), "revision": revision}
        assert await visitors.may("PUT packs/draft", edit, X_Edit_Key=added["edit_key"])
    visitors.allow(Spent.STORED_BYTES, 10)
    refused = await upload(visitors.http, visitors.server, added["edit_key"])
    assert refused[1]["code"] == "slow_down"


async def test_packs_past_a_hosts_share_stay_open_and_shrink(
    visitors, on_each_database, monkeypatch
):
    key = {"X_Edit_Key": (await visitors.call("POST packs", pack_of(20)))["edit_key"]}
    monkeypatch.setattr(pack_shelf, "MOST_MEGABYTES", 0.001)
    assert await visitors.call("POST packs", pack_of(1)) == "too_many"
    assert await visitors.may("POST packs", pack_of(1), key=new_key())
    assert await visitors.may("GET packs/draft", **key)
    grown, shrunk = ({"draft": pack_of(words), "revision": 1} for words in (21, 19))
    assert await visitors.call("PUT packs/draft", grown, **key) == "too_many"
    assert await visitors.may("PUT packs/draft", shrunk, **key)
    assert [pack["size"] for pack in await visitors.call("GET packs")] == [19]


async def test_a_list_loads_no_pack_but_an_old_one_once(visitors, on_each_database, monkeypatch):
    store, loaded = visitors.server.store, []
    old = await visitors.call("POST packs", pack_of(30, "Old"))
    await store.documents.delete("pack-heading", old["ids"][0])
    await visitors.server.advance(1)
    new = await visitors.call("POST packs", pack_of(30, "New"))
    assert await visitors.call("GET packs") == [new, old]
    read = store._database.read

    async def noting(*query):
        rows = await read(*query)
        loaded.append(len(repr(rows)))
        return rows

    monkeypatch.setattr(store._database, "read", noting)
    assert await visitors.call("GET packs") == [new, old]
    linked = await visitors.call("GET host/link", X_Link_Key=HOST_KEY)
    assert linked["linked"]["packs"] == ["New", "Old"]
    for pack in old, new:
        await visitors.call("DELETE packs/draft", X_Edit_Key=pack["edit_key"])
    assert max(loaded) < 1000
    assert not await store.host_keys.owners()


def test_no_route_reads_a_body_by_itself():
    sources = Path(admission.__file__).parent.glob("*.py")
    ways = [f"request.{way}" for way in ("read(", "json(", "text(", "post(", "clone(", "content.")]
    readers = {file.stem for file in sources if any(way in file.read_text("utf-8") for way in ways)}
    assert readers == {"admission", "computer"}  # A backup goes to the disk, after its guard.
