"""Ink as bytes, on the wire and in the store. docs/developing/ink.md gives the form."""

from collections.abc import Iterable
from enum import IntEnum
from struct import Struct as Layout
from typing import NamedTuple, assert_never

from msgspec import Struct

PAPER_WIDTH = 4000
PAPER_HEIGHT = 3000
EVEN_PRESSURE = 128
"""What a finger or a mouse presses with: the line has just its stated width."""


class MalformedInk(ValueError):
    """The bytes are not a run of whole operations."""


class Point(NamedTuple):
    x: int
    y: int
    pressure: int = EVEN_PRESSURE
    delay: int = 0
    """Milliseconds since the point before, up to 255."""


class PenDown(Struct, frozen=True):
    """Begins a stroke, `pause` milliseconds after the last one. `colour` is 0xRRGGBB."""

    colour: int
    width: int
    pause: int = 0


class EraserDown(Struct, frozen=True):
    width: int
    pause: int = 0


class Points(Struct, frozen=True):
    """Lengthens the stroke in progress."""

    points: tuple[Point, ...]


class Lift(Struct, frozen=True):
    """Ends the stroke in progress."""


class Discard(Struct, frozen=True):
    """Takes back the stroke in progress for good: a palm made it."""


Ring = tuple[tuple[int, int], ...]


class Fill(Struct, frozen=True):
    """Colours the paper under the lines, or with `on_lines` the lines, inside even-odd rings."""

    colour: int
    rings: tuple[Ring, ...]
    on_lines: bool = False


class Undo(Struct, frozen=True):
    pass


class Redo(Struct, frozen=True):
    pass


class Clear(Struct, frozen=True):
    pass


class TurnTo(Struct, frozen=True):
    sheet: int


Operation = PenDown | EraserDown | Points | Lift | Discard | Fill | Undo | Redo | Clear | TurnTo


class _Kind(IntEnum):
    PEN_DOWN = 1
    ERASER_DOWN = 2
    POINTS = 3
    LIFT = 4
    DISCARD = 5
    FILL = 6
    UNDO = 7
    REDO = 8
    CLEAR = 9
    TURN_TO = 10


_HEADER = Layout("<BH")
_PEN = Layout("<3sBH")
_ERASER = Layout("<BH")
_POINT = Layout("<hhBB")
_FILL = Layout("<3sB")
_COUNT = Layout("<H")
_CORNER = Layout("<hh")
_BARE: dict[int, Operation] = {
    _Kind.LIFT: Lift(),
    _Kind.DISCARD: Discard(),
    _Kind.UNDO: Undo(),
    _Kind.REDO: Redo(),
    _Kind.CLEAR: Clear(),
}
_BARE_KINDS = {operation: kind for kind, operation in _BARE.items()}


def check_operations(data: bytes) -> None:
    """Raise `MalformedInk` unless `data` is whole operations, end to end.

    Bodies go unread, since every body is safe to decode and to paint.
    """
    size = len(data)
    at = 0
    while at + 3 <= size:
        at += 3 + data[at + 1] + (data[at + 2] << 8)
    if at != size:
        raise MalformedInk(f"Expected whole ink operations, but {size} bytes end inside one.")


def stroke_ends(data: bytes, start: int = 0) -> list[int]:
    """The position after each lift, in whole operations from `start` on. Decodes nothing."""
    ends = []
    at, size, lift = start, len(data), int(_Kind.LIFT)
    while at < size:
        lifted = data[at] == lift
        at += 3 + data[at + 1] + (data[at + 2] << 8)
        if lifted:
            ends.append(at)
    return ends


def encode(operations: Iterable[Operation]) -> bytes:
    return b"".join(_HEADER.pack(kind, len(body)) + body for kind, body in map(_pack, operations))


def decode(data: bytes) -> list[Operation]:
    """Every operation that this release knows. Fails only where `check_operations` does."""
    return [
        Points(tuple(map(Point._make, _POINT.iter_unpack(each))))
        if isinstance(each, bytes)
        else each
        for each in decode_but_points(data)
    ]


def decode_but_points(data: bytes) -> list[Operation | bytes]:
    """As `decode`, with points left as their bytes. Many times quicker, as they are most of it."""
    check_operations(data)
    operations: list[Operation | bytes] = []
    at, size, points, point_size = 0, len(data), int(_Kind.POINTS), _POINT.size
    while at < size:
        kind, length = data[at], data[at + 1] + (data[at + 2] << 8)
        start = at + 3
        at = start + length
        if kind == points:
            operations.append(data[start : at - length % point_size])
        elif (operation := _unpack(kind, data[start:at])) is not None:
            operations.append(operation)
    return operations


def _pack(operation: Operation) -> tuple[int, bytes]:
    match operation:
        case PenDown(colour, width, pause):
            return _Kind.PEN_DOWN, _PEN.pack(colour.to_bytes(3), width, pause)
        case EraserDown(width, pause):
            return _Kind.ERASER_DOWN, _ERASER.pack(width, pause)
        case Points(points):
            return _Kind.POINTS, b"".join(_POINT.pack(*point) for point in points)
        case Fill(colour, rings, on_lines):
            head = _FILL.pack(colour.to_bytes(3), on_lines)
            return _Kind.FILL, head + b"".join(map(_pack_ring, rings))
        case TurnTo(sheet):
            return _Kind.TURN_TO, bytes([sheet])
        case Lift() | Discard() | Undo() | Redo() | Clear():
            return _BARE_KINDS[operation], b""
        case _:
            assert_never(operation)


def _pack_ring(ring: Ring) -> bytes:
    return _COUNT.pack(len(ring)) + b"".join(_CORNER.pack(*corner) for corner in ring)


def _unpack(kind: int, body: bytes) -> Operation | None:
    match kind:
        case _Kind.PEN_DOWN if len(body) >= _PEN.size:
            colour, width, pause = _PEN.unpack_from(body)
            return PenDown(int.from_bytes(colour), width, pause)
        case _Kind.ERASER_DOWN if len(body) >= _ERASER.size:
            return EraserDown(*_ERASER.unpack_from(body))
        case _Kind.FILL if len(body) >= _FILL.size:
            colour, flags = _FILL.unpack_from(body)
            return Fill(int.from_bytes(colour), _unpack_rings(body), bool(flags & 1))
        case _Kind.TURN_TO if body:
            return TurnTo(body[0])
    return _BARE.get(kind)


def _unpack_rings(body: bytes) -> tuple[Ring, ...]:
    rings = []
    at = _FILL.size
    while at + _COUNT.size <= len(body):
        start = at + _COUNT.size
        at = start + _COUNT.unpack_from(body, at)[0] * _CORNER.size
        if at <= len(body):
            rings.append(tuple(_CORNER.iter_unpack(body[start:at])))
    return tuple(rings)
