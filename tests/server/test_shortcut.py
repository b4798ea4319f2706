import asyncio
from itertools import cycle
from unittest.mock import Mock

import pytest

from pencilbox._server.shortcut import Shortcut

MASK = b"\x01\x80\xfe\x37"


def frame(first, body):
    size = len(body)
    if size < 126:
        length = bytes([0x80 | size])
    else:
        length = b"\xfe" + size.to_bytes(2) if size < 65_536 else b"\xff" + size.to_bytes(8)
    return bytes([first]) + length + MASK + bytes(a ^ b for a, b in zip(body, cycle(MASK)))


INK = frame(0x82, b"\0\0some ink")


@pytest.fixture
def behind():
    return Mock(asyncio.Protocol)


@pytest.fixture
def shortcut(behind):
    made = Shortcut(Mock(get_protocol=lambda: behind))
    made.take = Mock(return_value=True)
    return made


@pytest.mark.parametrize("size", [1, 35, 125])
def test_a_small_frame_of_ink_is_unmasked_and_taken(shortcut, behind, size):
    shortcut.data_received(frame(0x82, bytes(range(size))))
    shortcut.take.assert_called_once_with(bytes(range(size)))
    behind.data_received.assert_not_called()


def test_ink_that_is_not_taken_goes_the_usual_way(shortcut, behind):
    shortcut.take.return_value = False
    shortcut.data_received(INK)
    behind.data_received.assert_called_once_with(INK)


@pytest.mark.parametrize("piece", [1, 3, 7, 1000])
def test_ink_waits_for_earlier_messages_however_they_were_cut_up(shortcut, behind, piece):
    ping, in_two = frame(0x89, b""), frame(0x01, b"{") + frame(0x80, b"}")
    large = frame(0x82, bytes(65_536 if piece > 3 else 126))
    stream = frame(0x81, b"a" * 300) + ping + in_two + large
    for start in range(0, len(stream), piece):
        shortcut.data_received(stream[start : start + piece])
    shortcut.handled()
    shortcut.handled()
    shortcut.data_received(INK)
    shortcut.take.assert_not_called()
    shortcut.handled()
    shortcut.handled()
    shortcut.data_received(INK)
    shortcut.take.assert_called_once()
    assert b"".join(call.args[0] for call in behind.data_received.call_args_list) == stream + INK


def test_the_middle_of_another_frame_is_never_taken_for_ink(shortcut):
    shortcut.data_received(frame(0x89, bytes(len(INK)))[:6])
    shortcut.data_received(INK)
    shortcut.take.assert_not_called()


def test_a_pong_is_heard_and_goes_no_further(shortcut, behind):
    shortcut.data_received(frame(0x8A, b""))
    assert shortcut.heard
    behind.data_received.assert_not_called()
