import asyncio
from dataclasses import dataclass, field

from pencilbox._rooms.clock import Clock


@dataclass(order=True)
class ManualAlarm:
    due: float
    callback: object = field(compare=False)

    def cancel(self):
        self.callback = None


class ManualClock(Clock):
    """Stands still until a test moves it. Computer players hurry, and timers wait."""

    def __init__(self, pace=0.002):
        self.pace = pace
        self._now = 0.0
        self._slept = 0.0
        self._alarms = []
        self.cpu_used = 0.0

    def now(self):
        return self._now

    def date(self):
        return 1_800_000_000 + self._now + self._slept

    def cpu_seconds(self):
        return self.cpu_used

    def call_later(self, seconds, callback):
        self._alarms.append(ManualAlarm(self._now + seconds, callback))
        return self._alarms[-1]

    async def sleep(self, seconds):
        await asyncio.sleep(seconds * self.pace)

    def stand_still(self, seconds, *, counted):
        """No alarm rings meanwhile. A stopped process finds it `counted`; a laptop may not."""
        if counted:
            self._now += seconds
        else:
            self._slept += seconds

    async def advance(self, seconds, settle):
        """Rings each alarm in turn, and lets `settle` wait for what it set off."""
        until = self._now + seconds
        await settle()
        while self._alarms and (alarm := min(self._alarms)).due <= until:
            self._alarms = [other for other in self._alarms if other is not alarm]
            if alarm.callback:
                self._now = max(self._now, alarm.due)
                alarm.callback()
                await settle()
        self._now = until
