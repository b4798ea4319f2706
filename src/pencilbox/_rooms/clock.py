"""Time, as something that tests can replace, and less the time in which the server stood still."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

_SECONDS_BETWEEN_PULSES = 0.5
_SHORTEST_STANDSTILL = 2.0


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Seconds from no particular start. Never goes back."""
        return time.monotonic()

    def date(self) -> float:
        """Seconds since 1970."""
        return time.time()

    def cpu_seconds(self) -> float:
        """That this process has used."""
        return time.process_time()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Alarm:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float) -> None:
        """How a computer player takes its time."""
        await asyncio.sleep(seconds)


class RunningClock(Clock):
    """`now` and alarms count only the time in which the server ran. The date stays the true one.

    While any alarm is set, a pulse reads the time. A long gap between readings is a standstill.
    """

    def __init__(self, source: Clock) -> None:
        self.after_standstill: set[Callable[[float], None]] = set()
        """Each is told how many seconds it lasted."""
        self._source = source
        self._alarms: set[_RunningAlarm] = set()
        self._pulsing = False
        self._last_reading = source.now()
        self._last_pulse_date = source.date()
        self._left_out = 0.0

    def now(self) -> float:
        reading = self._source.now()
        gap, self._last_reading = reading - self._last_reading, reading
        if self._pulsing and gap > _SHORTEST_STANDSTILL:
            self._left_out += gap
        return reading - self._left_out

    def date(self) -> float:
        return self._source.date()

    def cpu_seconds(self) -> float:
        return self._source.cpu_seconds()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Alarm:
        self.now()
        alarm = _RunningAlarm(self._alarms)
        self._set(alarm, seconds, callback)
        if not self._pulsing:
            self._next_pulse()
        return alarm

    async def sleep(self, seconds: float) -> None:
        await self._source.sleep(seconds)

    def _set(self, alarm: "_RunningAlarm", seconds: float, callback: Callable[[], None]) -> None:
        due, left_out = self._last_reading - self._left_out + seconds, self._left_out

        def ring() -> None:
            remaining = due - self.now()
            if self._left_out > left_out and remaining > 0:
                self._set(alarm, remaining, callback)
            else:
                alarm.cancel()
                callback()

        alarm.in_source = self._source.call_later(seconds, ring)

    def _next_pulse(self) -> None:
        self._pulsing = bool(self._alarms)
        self._last_pulse_date = self.date()
        if self._pulsing:
            self._source.call_later(_SECONDS_BETWEEN_PULSES, self._pulse)

    def _pulse(self) -> None:
        self.now()
        # By the date, since on most systems `monotonic` does not run while the computer sleeps.
        gap = self.date() - self._last_pulse_date
        self._next_pulse()
        if gap > _SHORTEST_STANDSTILL:
            for listener in list(self.after_standstill):
                listener(gap)


class _RunningAlarm:
    in_source: Alarm | None = None

    def __init__(self, pending: set["_RunningAlarm"]) -> None:
        self._pending = pending
        pending.add(self)

    def cancel(self) -> None:
        self._pending.discard(self)
        if self.in_source:
            self.in_source.cancel()
        self.in_source = None  # It leads back here, and that cycle would keep a whole room.
