"""Writes what a room sends to one socket without waiting, so a sleeping phone slows nobody."""

import asyncio
from collections import deque
from contextlib import ExitStack
from functools import lru_cache
from io import BytesIO
from typing import Any, cast

from aiohttp import WSMsgType, web
from aiohttp.http import WebSocketWriter

from pencilbox._errors import Refusal
from pencilbox._server.admission import address_of
from pencilbox._server.context import SHARES
from pencilbox._server.shares import FREE_BYTES, Held

MOST_BYTES_BEHIND = 2 * 1024 * 1024
SECONDS_TO_CLOSE = 2
SECONDS_BETWEEN_PULSES = 1
_SECONDS_BETWEEN_LOOKS_AT_A_BACKLOG = 0.1
_SOCKETS_IN_A_TURN = 48
_MOST_BYTES_OF_WAITING_INK = 2048


class _Framer(BytesIO):
    """A transport for aiohttp's writer that keeps the frame, so that many sockets can share it."""

    def __init__(self) -> None:
        super().__init__()
        self._writer = WebSocketWriter(cast(Any, None), cast(Any, self), limit=2**63)

    def is_closing(self) -> bool:
        return False

    def frame(self, data: bytes, kind: WSMsgType) -> bytes:
        # With no compression and no limit, the writer finishes in one step.
        next(self._writer.send_frame(data, kind).__await__(), None)
        frame = self.getvalue()
        self.truncate(self.seek(0))
        return frame


_framer = _Framer()


@lru_cache(maxsize=1)
def _binary_frame(data: bytes) -> bytes:
    """Ink goes to each of its viewers in turn, and is framed for the first."""
    return _framer.frame(data, WSMsgType.BINARY)


class InkQueue:
    """Writes ink to a few sockets in each turn of the loop, so that moves get between them.

    On a server that falls behind, a socket's frames gather and share one system call.
    """

    def __init__(self) -> None:
        self._waiting: deque[SocketOutbox] = deque()

    def add(self, outbox: "SocketOutbox") -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._write_some)
        self._waiting.append(outbox)

    def _write_some(self) -> None:
        waiting = self._waiting
        count = min(len(waiting), _SOCKETS_IN_A_TURN)
        if count < len(waiting):
            asyncio.get_running_loop().call_soon(self._write_some)
        for _ in range(count):
            waiting.popleft().flush()


INK_QUEUE = web.AppKey("ink_queue", InkQueue)


class SocketOutbox:
    """Sends in order. What the system cannot take yet waits in the transport, up to a limit."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        assert request.transport
        self._transport = request.transport
        self._socket = socket
        self._unwritten = b""
        self._ink_queue = request.app[INK_QUEUE]
        self._shares = request.app[SHARES]
        self._address = address_of(request)
        self._backlog = ExitStack()
        self._bytes_held = FREE_BYTES
        self._closing: asyncio.Task[bool] | None = None

    def send_text(self, data: bytes) -> None:
        self._unwritten += _framer.frame(data, WSMsgType.TEXT)
        self.flush()

    def send_binary(self, data: bytes) -> None:
        if not self._unwritten:
            self._ink_queue.add(self)
        self._unwritten += _binary_frame(data)
        if len(self._unwritten) > _MOST_BYTES_OF_WAITING_INK:
            self.flush()

    def pulse(self) -> None:
        """Starts regular empty messages, so a device can tell a quiet server from a frozen one."""
        if not self._closing:
            self.send_text(b"")
            asyncio.get_running_loop().call_later(SECONDS_BETWEEN_PULSES, self.pulse)

    def close(self) -> asyncio.Task[bool]:
        """Sends what is waiting first, unless the device is too slow to take it."""
        if not self._closing:
            self.flush()
            self._closing = asyncio.create_task(self._socket.close())
            asyncio.get_running_loop().call_later(SECONDS_TO_CLOSE, self._transport.abort)
        return self._closing

    async def aclose(self) -> None:
        with self._backlog:
            await asyncio.wait([self.close()])

    def flush(self) -> None:
        transport, frames, self._unwritten = self._transport, self._unwritten, b""
        # aiohttp may have closed the socket by itself, and no frame may follow that.
        if not frames or self._closing or self._socket.closed or transport.is_closing():
            return
        transport.write(frames)
        if (behind := transport.get_write_buffer_size()) > self._bytes_held:
            if behind - len(frames) > MOST_BYTES_BEHIND:
                transport.abort()
            else:
                self._hold_backlog(behind)

    def _hold_backlog(self, behind: int) -> None:
        """From the share of its address, until the device has caught up."""
        more = max(behind - self._bytes_held, FREE_BYTES)
        try:
            self._backlog.enter_context(
                self._shares.holding(self._address, Held.UNREAD_BYTES, more)
            )
        except Refusal:
            self._transport.abort()
            return
        was_caught_up = self._bytes_held == FREE_BYTES
        self._bytes_held += more
        if was_caught_up:
            self._let_go_once_caught_up()

    def _let_go_once_caught_up(self) -> None:
        if self._transport.is_closing() or self._transport.get_write_buffer_size() <= FREE_BYTES:
            self._backlog.close()
            self._bytes_held = FREE_BYTES
        else:
            asyncio.get_running_loop().call_later(
                _SECONDS_BETWEEN_LOOKS_AT_A_BACKLOG, self._let_go_once_caught_up
            )
