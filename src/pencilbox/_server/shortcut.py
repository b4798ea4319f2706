"""Takes usual frames of ink, and pongs, from the transport without waking the socket's task."""

import asyncio
from collections.abc import Callable

_FINAL, _CONTROL, _MASKED, _BINARY = 0x80, 0x08, 0x80, 0x82
_EMPTY_PONG = b"\x8a\x80"
_MASK_BYTES = 4
_LENGTH_BYTES = {126: 2, 127: 8}


class Shortcut(asyncio.Protocol):
    """Stands in front of aiohttp, which gets all else. Ink never overtakes an earlier message."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.take: Callable[[bytes], bool] = lambda frame: False
        """False leaves the frame to aiohttp."""
        self.heard = False
        """Set whenever anything arrives."""
        self._unhandled = 0
        self._rest_of_frame = 0
        self._cut_header = b""
        behind = transport.get_protocol()
        assert isinstance(behind, asyncio.Protocol)
        self._behind = behind
        transport.set_protocol(self)

    def handled(self) -> None:
        """To be called once for each message that came through aiohttp."""
        self._unhandled -= 1

    def data_received(self, data: bytes) -> None:
        self.heard = True
        size = len(data) - 2 - _MASK_BYTES
        in_step = not (self._unhandled or self._rest_of_frame or self._cut_header)
        if in_step and 0 < size < 126 and data[0] == _BINARY and data[1] == _MASKED | size:
            mask = (data[2:6] * 32)[:size]
            if self.take((int.from_bytes(data[6:]) ^ int.from_bytes(mask)).to_bytes(size)):
                return
        if in_step and size == 0 and data.startswith(_EMPTY_PONG):
            return
        self._count_messages(self._cut_header + data)
        self._behind.data_received(data)

    def _count_messages(self, data: bytes) -> None:
        at = self._rest_of_frame
        while at + 2 <= len(data):
            length = data[at + 1] & ~_MASKED
            body = at + 2 + _LENGTH_BYTES.get(length, 0)
            if body > len(data):
                break
            if length in _LENGTH_BYTES:
                length = int.from_bytes(data[at + 2 : body])
            self._unhandled += data[at] & (_FINAL | _CONTROL) == _FINAL
            at = body + length + (_MASK_BYTES if data[at + 1] & _MASKED else 0)
        self._rest_of_frame, self._cut_header = max(0, at - len(data)), data[at:]

    def eof_received(self) -> bool | None:
        return self._behind.eof_received()

    def connection_lost(self, error: Exception | None) -> None:
        self.take = lambda frame: False
        self._behind.connection_lost(error)

    def pause_writing(self) -> None:
        self._behind.pause_writing()

    def resume_writing(self) -> None:
        self._behind.resume_writing()
