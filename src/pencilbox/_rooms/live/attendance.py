"""Holds a match while its players are gone, and tells it who stays away."""

from collections.abc import Mapping

from pencilbox._games.base import PlayerId
from pencilbox._rooms.clock import Clock
from pencilbox._rooms.limits import SECONDS_UNTIL_ABSENT
from pencilbox._rooms.tables.match import Match
from pencilbox._rooms.tables.presence import Presence
from pencilbox._rooms.tables.roster import Player, Roster


class Attendance:
    """A match waits after a restart, and whenever all its players are offline.

    It goes on once the awaited players are back, or a while after the first came back.
    """

    def __init__(self, clock: Clock, presence: Presence, restored: Mapping[int, Match]) -> None:
        self._clock = clock
        self._presence = presence
        self._first_back_at: dict[int, float | None] = dict.fromkeys(restored)

    def is_waiting(self, number: int) -> bool:
        return number in self._first_back_at

    def follow(self, roster: Roster, matches: Mapping[int, Match]) -> None:
        now, waiting = self._clock.now(), dict[int, float | None]()
        for number, match in matches.items():
            if match.over:
                continue
            people = _people(roster, match)
            offline = {p.id for p in people if not self._presence.is_online(p.device)}
            if len(offline) == len(people) and (people or not self._presence.online()):
                waiting[number] = None
            elif self.is_waiting(number) and offline.intersection(match.awaited):
                since = self._first_back_at[number]
                since = now if since is None else since
                if now - since < SECONDS_UNTIL_ABSENT:
                    waiting[number] = since
        self._first_back_at = waiting

    def absent(self, roster: Roster, match: Match) -> frozenset[PlayerId]:
        return frozenset(p.id for p in _people(roster, match) if self._presence.is_absent(p.device))


def _people(roster: Roster, match: Match) -> list[Player]:
    return [p for p in roster.players if match.includes(p.id) and not p.computer]
