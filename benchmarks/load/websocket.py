"""The least WebSocket client that will do, since the load must cost less than what it measures."""

import asyncio
from typing import Protocol

LOOPBACK = "127.0.0.1"
TEXT, BINARY, _CLOSE, _PING, _PONG = 0x81, 0x82, 0x88, 0x89, 0x8A
_NO_MASK = bytes(4)
_UPGRADE = (
    "GET {path} HTTP/1.1\r\nHost: {host}:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Listener(Protocol):
    def opened(self, socket: "WebSocket") -> None: ...
    def received(self, kind: int, data: bytes) -> None: ...


class WebSocket(asyncio.Protocol):
    _transport: asyncio.Transport

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._upgraded = False
        self._unread = b""
        self._lost = asyncio.Event()
        self._pong = asyncio.Event()
        self._giving_up: asyncio.TimerHandle | None = None

    async def run(self, port: int, path: str) -> None:
        """Returns once the socket is lost. Raises OSError if nothing listens."""
        loop = asyncio.get_running_loop()
        self._transport, _ = await loop.create_connection(lambda: self, LOOPBACK, port)
        try:
            if not self._transport.is_closing():
                self._transport.write(_UPGRADE.format(path=path, host=LOOPBACK, port=port).encode())
            await self._lost.wait()
        finally:
            self._transport.abort()

    def send(self, kind: int, data: bytes) -> None:
        size = len(data)
        length = bytes((0x80 | size,)) if size < 126 else b"\xfe" + size.to_bytes(2)
        if not self._transport.is_closing():
            self._transport.write(bytes((kind,)) + length + _NO_MASK + data)

    async def ping(self) -> None:
        self._pong.clear()
        self.send(_PING, b"")
        await self._pong.wait()

    def give_up_in(self, seconds: float) -> None:
        """Unless this is called again before then."""
        if self._giving_up:
            self._giving_up.cancel()
        self._giving_up = asyncio.get_running_loop().call_later(seconds, self._lost.set)

    def connection_lost(self, error: Exception | None) -> None:
        self._lost.set()

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        at, size = 0 if self._upgraded else self._read_upgrade(data), len(data)
        while self._upgraded and at + 2 <= size:
            kind, length, start = data[at], data[at + 1], at + 2
            if length >= 126:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if start + length > size:
                break
            at = start + length
            if kind <= BINARY:
                self._listener.received(kind, data[start:at])
            elif kind == _PING:
                self.send(_PONG, data[start:at])
            elif kind == _PONG:
                self._pong.set()
            elif kind == _CLOSE:
                self._lost.set()
        self._unread = data[at:]

    def _read_upgrade(self, data: bytes) -> int:
        """Gives the number of bytes read."""
        head, end, _ = data.partition(b"\r\n\r\n")
        if end and head.startswith(b"HTTP/1.1 101"):
            self._upgraded = True
            self._listener.opened(self)
            return len(head + end)
        if end:
            self._lost.set()
        return 0
