from aiohttp import WSServerHandshakeError

from pencilbox._ink.wire import Lift, PenDown, Point, Points, encode
from tests.support.device import HOST_KEY, Device
from tests.support.waiting import eventually

STROKE = encode([PenDown(0, 48), Points((Point(1, 1, 8, 0),)), Lift()])


async def passes_on(http, server, code, query=""):
    """Whether the server sends a proxy on to the next."""
    try:
        await (await http.ws_connect(f"{server.url}_api/rooms/{code}/socket{query}")).close()
    except WSServerHandshakeError as refusal:
        return refusal.status == 404
    return False


async def return_to(server, party, name="host"):
    """Tries as a browser does, until it is in."""

    async def gets_in():
        device = Device(party.http, server, party.code, name, HOST_KEY if name == "host" else None)
        return (await device.connect()).room and device

    return await eventually(gets_in, despite=(WSServerHandshakeError, ConnectionError))


async def until_sent_away(device):
    while await device.receive():
        pass


async def call(http, server, method, path, body=None, **headers):
    headers = {"X-Host-Key": HOST_KEY} | {k.replace("_", "-"): v for k, v in headers.items()}
    async with http.request(method, f"{server.url}_api/{path}", json=body, headers=headers) as got:
        return got.status, await got.json()
