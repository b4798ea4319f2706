from unittest.mock import AsyncMock, Mock

import pytest

from pencilbox._server.heartbeat import SECONDS_A_BEAT, Heartbeat
from tests.support.clock import ManualClock


@pytest.fixture
def watched():
    clock, shortcut, line = ManualClock(), Mock(heard=True), Mock()
    heartbeat = Heartbeat(clock, shortcut, line)

    async def beats(count):
        await clock.advance(count * SECONDS_A_BEAT, AsyncMock())

    return heartbeat, shortcut, line, beats


async def test_a_silent_device_is_pinged_once_and_then_cut_off(watched):
    *_, line, beats = watched
    await beats(2)
    assert line.method_calls == []
    await beats(3)
    assert [call[0] for call in line.method_calls[:2]] == ["ping", "cut"]


async def test_a_device_that_answers_is_kept(watched):
    _, shortcut, line, beats = watched
    line.ping.side_effect = lambda: setattr(shortcut, "heard", True)
    await beats(20)
    assert line.ping.call_count >= 8
    line.cut.assert_not_called()


async def test_a_stopped_heartbeat_does_nothing(watched):
    heartbeat, _, line, beats = watched
    heartbeat.stop()
    await beats(20)
    assert line.method_calls == []
