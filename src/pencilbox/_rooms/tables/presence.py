"""Which devices are connected, and since when the others have not been."""

from collections import Counter

from pencilbox._rooms.clock import Clock
from pencilbox._rooms.limits import SECONDS_UNTIL_ABSENT
from pencilbox._rooms.tables.roster import DeviceId

HOST: DeviceId = "host"
"""Stands for every device that has the host's role."""


class Presence:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._connections: Counter[DeviceId] = Counter()
        self._last_seen: dict[DeviceId | None, float] = {}
        self._opened_at = clock.now()

    def arrive(self, device: DeviceId) -> None:
        self._connections[device] += 1

    def depart(self, device: DeviceId) -> None:
        self._connections[device] -= 1
        if not self._connections[device]:
            del self._connections[device]
            # One that is forgotten counts as away since the room opened, so it stays absent.
            self._last_seen = {d: at for d, at in self._last_seen.items() if not self.is_absent(d)}
            self._last_seen[device] = self._clock.now()

    def set_host(self, here: bool) -> None:
        if here and not self.is_online(HOST):
            self.arrive(HOST)
        elif not here and self.is_online(HOST):
            self.depart(HOST)

    def online(self) -> list[DeviceId]:
        return [device for device in self._connections if device != HOST]

    def is_online(self, device: DeviceId | None) -> bool:
        return device in self._connections

    def is_absent(self, device: DeviceId | None) -> bool:
        """Offline for longer than a reload or a hiccup takes."""
        away_for = self._clock.now() - self._last_seen.get(device, self._opened_at)
        return not self.is_online(device) and away_for >= SECONDS_UNTIL_ABSENT
