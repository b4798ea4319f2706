"""A room's WebSocket: text frames are requests, and binary ones are ink."""

import asyncio
import logging
from contextlib import aclosing, suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from pencilbox._errors import Code, Refusal
from pencilbox._rooms.messages import Restored, TurnedAway
from pencilbox._rooms.requests import Hello
from pencilbox._rooms.shared import Elsewhere, SharedDirectory
from pencilbox._rooms.visit import Visit, is_known
from pencilbox._server.admission import SOCKET, address_of, hold, spend
from pencilbox._server.api import check_origin, wrong_tries_left
from pencilbox._server.context import CLOCK, HOSTS, ROOMS, SHARES
from pencilbox._server.controls import CONTROLS
from pencilbox._server.outbox import SocketOutbox
from pencilbox._server.shares import SPENT, Held, Spent
from pencilbox._server.throttle import Allowance
from pencilbox._store.database import StoreError

routes = web.RouteTableDef()

MOST_BYTES_IN_A_MESSAGE = 64 * 1024
# Ink comes in every frame that a screen paints, and in a rush after a reconnect.
INK_FRAMES_AT_ONCE, INK_FRAMES_A_SECOND = 4_000, 200
REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 400, 30
SECONDS_FOR_HELLO = 10
SECONDS_BEFORE_A_PING = 10
"""Of silence from a device. aiohttp closes the socket if no answer comes in half that time."""

_log = logging.getLogger(__name__)
_SECONDS_TO_TAKE_A_ROOM = 2


class _Socket(web.WebSocketResponse):
    async def close(
        self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = True
    ) -> bool:
        """aiohttp calls this at the header of a message that is too long, and reads no more."""
        if code == WSCloseCode.MESSAGE_TOO_BIG and not self.closed:
            reason = f"That message is too long: the limit is {MOST_BYTES_IN_A_MESSAGE // 1024} kB."
            farewell = msgspec.json.encode(TurnedAway.by(Refusal(Code.TOO_LARGE, reason)))
            with suppress(ConnectionError):
                await self.send_frame(farewell, WSMsgType.TEXT)
        return await super().close(code=code, message=message, drain=drain)


@routes.get("/_api/rooms/{code}/socket", name=SOCKET)
async def room_socket(request: web.Request) -> web.WebSocketResponse:
    check_origin(request)
    one_of_several = isinstance(request.app[ROOMS], SharedDirectory)
    if one_of_several:
        await _take_room_or_pass(request)
    socket = _Socket(
        compress=False, max_msg_size=MOST_BYTES_IN_A_MESSAGE + 1, heartbeat=SECONDS_BEFORE_A_PING
    )
    await socket.prepare(request)
    async with aclosing(SocketOutbox(request, socket)) as outbox:
        if one_of_several:
            outbox.pulse()
        if (controls := request.app.get(CONTROLS)) and controls.last_restore:
            outbox.send_text(msgspec.json.encode(Restored(controls.last_restore.at)))
        try:
            hold(request, Held.SOCKETS)
            visit = await _admit(request, await _read_hello(socket), outbox)
            try:
                # In a task of its own, so that a frame does not wake every middleware in turn.
                await asyncio.create_task(_listen(request, socket, visit))
            finally:
                visit.end()
        except Refusal as refusal:
            # A browser cannot read an HTTP status here, so the reason goes over the socket.
            outbox.send_text(msgspec.json.encode(TurnedAway.by(refusal)))
    with suppress(AttributeError):  # aiohttp's heartbeat leaves each socket in a cycle, of 15 kB.
        request.protocol._data_received_cb = None
    return socket


async def _take_room_or_pass(request: web.Request) -> None:
    """A 404 sends nginx on to the next server, without counting this one as failed.

    With `may_pass`, the proxy promises to ask again without it if no server takes the room. Only
    then does one that is full, or has no database, let the device in to tell it so.
    """
    passes = False
    try:
        # A room that is slow to read must not make this server look frozen.
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_TAKE_A_ROOM):
                await request.app[ROOMS].find(request.match_info["code"].upper())
    except (Refusal, StoreError) as error:
        passes = isinstance(error, Elsewhere) or "may_pass" in request.query
    given_up = request.transport is None or request.transport.is_closing()
    if passes or given_up:
        raise Refusal(Code.NOT_FOUND, "That room is not on this server.")


async def _read_hello(socket: web.WebSocketResponse) -> Hello:
    try:
        async with asyncio.timeout(SECONDS_FOR_HELLO):  # Each pong restarts aiohttp's own timeout.
            message = await socket.receive()
        return msgspec.json.decode(message.data, type=Hello)
    except TimeoutError:
        raise Refusal(Code.CLOSED, "No hello came in time.") from None
    except (ValueError, TypeError, RecursionError):
        raise Refusal(
            Code.MALFORMED, "The first message must be a hello with a device key."
        ) from None


async def _admit(request: web.Request, hello: Hello, outbox: SocketOutbox) -> Visit:
    code = request.match_info["code"].upper()
    hold(request, Held.ROOMS, thing=code)
    try:
        host = await request.app[HOSTS].find(hello.host_key) if hello.host_key else None
        room = await request.app[ROOMS].find(code)
    except StoreError as error:
        _log.error("%s", error)
        raise Refusal(Code.STORAGE, "The server cannot read its saved games just now.") from None
    # Those who belong to the room always get back in, however much their neighbours mistype.
    if room is None or not is_known(room, hello, host):
        spend(request, Spent.WRONG_TRIES)
        if room is None:
            raise Refusal(Code.NOT_FOUND, "There is no room with that code. Check the letters.")
        wrong_tries_left(request).refund()
    return Visit(room, hello, outbox, host)


async def _listen(request: web.Request, socket: web.WebSocketResponse, visit: Visit) -> None:
    clock = request.app[CLOCK]
    ink = Allowance(clock, INK_FRAMES_AT_ONCE, INK_FRAMES_A_SECOND)
    requests = Allowance(clock, REQUESTS_AT_ONCE, REQUESTS_A_SECOND)
    played = request.app[SHARES].allowance(address_of(request), Spent.PLAYED_BYTES)
    async for message in socket:
        if not played.spend(0):
            raise Refusal(Code.SLOW_DOWN, SPENT[Spent.PLAYED_BYTES].reason)
        if message.type is WSMsgType.BINARY and ink.spend():
            visit.receive_ink(message.data)
            played.owe(len(message.data))
        elif message.type is WSMsgType.TEXT and requests.spend():
            before = visit.bytes_added
            await visit.receive_text(message.data)
            played.owe(visit.bytes_added - before)
        elif message.type is not WSMsgType.ERROR:
            raise Refusal(Code.SLOW_DOWN, "This device sent too much at once.")
