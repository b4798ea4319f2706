"""How often pens send: every frame while the server has room, and in batches when it has not."""

import math
from bisect import bisect_left

from pencilbox._rooms.clock import Clock

PACES = (0, 20, 50, 120)
"""Milliseconds that a point may wait. At 60 Hz, a batch then has 1, 2, 4 or 8 points."""
_AUDIENCES = (3, 15)
"""The most viewers of a family's pen, and of a table's. Larger audiences are slowed first."""
_MOST_STRAIN = len(PACES) - 1 + len(_AUDIENCES)

SECONDS_IN_A_READING = 0.25
_BUSY = 0.7
"""Of one core."""
_ROOMY = 0.6
_SECONDS_LATE_WHEN_BUSY = 0.02
"""Lateness shows a server that is given less than a whole core."""
SECONDS_OF_CALM = 5
_MOST_SECONDS_OF_CALM = 80


class Pacer:
    """Slows pens after two busy readings, and quickens them only when that would leave room."""

    def __init__(self, clock: Clock) -> None:
        self.strain = 0
        """Each step slows some pens by one pace."""
        self._clock = clock
        self._is_reading = False
        self._was_busy = False
        self._calm_since = self._eased_at = -math.inf
        self._calm_needed = SECONDS_OF_CALM

    def milliseconds(self, viewers: int) -> int:
        """For a pen that is drawing. The load is read only while one is."""
        if not self._is_reading:
            self._begin_reading()
        steps = self.strain + bisect_left(_AUDIENCES, viewers) - len(_AUDIENCES)
        return PACES[max(0, min(steps, len(PACES) - 1))]

    def _begin_reading(self) -> None:
        clock, self._is_reading = self._clock, True
        began, used_before = clock.now(), clock.cpu_seconds()

        def end() -> None:
            self._is_reading = False
            seconds = max(clock.now() - began, SECONDS_IN_A_READING)
            late = seconds - SECONDS_IN_A_READING > _SECONDS_LATE_WHEN_BUSY
            self._follow((clock.cpu_seconds() - used_before) / seconds, late=late)

        clock.call_later(SECONDS_IN_A_READING, end)

    def _follow(self, load: float, *, late: bool) -> None:
        now, busy = self._clock.now(), late or load > _BUSY
        if busy and self._was_busy:
            self._slow_down(now)
        self._was_busy = busy
        # At worst all the load is ink, and each step doubles it.
        steps = min(self.strain, math.floor(math.log2(_ROOMY / max(load, 1e-3))))
        if busy or steps < 1:
            self._calm_since = now
        elif now - self._calm_since >= self._calm_needed:
            self.strain -= steps
            self._calm_since = self._eased_at = now

    def _slow_down(self, now: float) -> None:
        self.strain = min(self.strain + 1, _MOST_STRAIN)
        if self._eased_at > -math.inf:
            # Having quickened too soon, it waits longer the next time.
            too_soon = now - self._eased_at < SECONDS_OF_CALM
            longer = min(2 * self._calm_needed, _MOST_SECONDS_OF_CALM)
            self._calm_needed, self._eased_at = longer if too_soon else SECONDS_OF_CALM, -math.inf
