"""A room in memory: its one writer. Every change is drafted, saved, and only then announced."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec

from pencilbox._games.base import Absent, PlayerId, Refusal, Timeout
from pencilbox._rooms import lessons, limits, views
from pencilbox._rooms.attendance import Attendance
from pencilbox._rooms.clock import Alarm
from pencilbox._rooms.computer import ComputerPlayers
from pencilbox._rooms.connection import Connection
from pencilbox._rooms.countdowns import Countdowns, TimerId
from pencilbox._rooms.draft import Draft
from pencilbox._rooms.ink import InkLane
from pencilbox._rooms.messages import PauseReason, TurnedAway
from pencilbox._rooms.presence import HOST, Presence
from pencilbox._rooms.receipts import Receipts
from pencilbox._rooms.restoring import Restored
from pencilbox._rooms.services import Services
from pencilbox._rooms.watch import PaperWatch
from pencilbox._store.database import Conflict, StoreError, Unconfirmed
from pencilbox._store.rows import Change

_log = logging.getLogger(__name__)
_SECONDS_A_BEAT = 0.125

Edit = Callable[[Draft], None]


class RoomClosed(Refusal):
    """Left unanswered: the device reconnects and asks again."""

    def __init__(self) -> None:
        super().__init__("closed", "The room is being opened again.")


class Room:
    def __init__(
        self, services: Services, restored: Restored, on_close: Callable[[], None]
    ) -> None:
        self.services = services
        self.code = restored.saved.code
        self.host_digest = restored.saved.host
        self.roster = restored.roster
        self.matches = restored.matches
        self.connections: list[Connection] = []
        self.closed = False
        self.presence = Presence(services.clock)
        self.countdowns = Countdowns(services.clock, restored.saved.countdowns, self._ring)
        self.ink = InkLane(restored.ink)
        self._on_close = on_close
        self._version = restored.saved.version
        self._packs = restored.packs
        self._receipts = Receipts(restored.requests)
        self._saved_countdowns = restored.saved.countdowns
        self._storage_failed = False
        self._attendance = Attendance(services.clock, self.presence, self.matches)
        self._told_absent: dict[int, frozenset[PlayerId]] = {}
        self._computers = ComputerPlayers(self)
        self._watch = PaperWatch(self, self._spawn)
        self._writing = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._outlook: object = None
        self._last_used = services.clock.now()
        self._alarm = self._next_tick()

    def draft(self) -> Draft:
        services = self.services
        date, matches = services.clock.date(), dict(self.matches)
        return Draft(self.roster, matches, self._packs, self.presence, date, services.new_seed)

    def pauses(self, number: int) -> list[PauseReason]:
        reasons: dict[PauseReason, bool] = {
            "host": self.roster.paused,
            "waiting": self._attendance.is_waiting(number),
            "storage": self._storage_failed,
        }
        return [reason for reason, holds in reasons.items() if holds]

    def add(self, connection: Connection) -> None:
        self.connections.append(connection)
        self.presence.arrive(connection.device)
        self.announce()
        if connection.has_host_key and self.roster.acting_host:
            self._change_soon(lambda draft: draft.change_roster(acting_host=None))

    def remove(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self.presence.depart(connection.device)
            self._last_used = self.services.clock.now()
            self.announce()

    async def change(
        self, edit: Edit, request: str | None = None, packs: Sequence[str] = ()
    ) -> None:
        """Returns once the edit is saved and announced. Raises Refusal if nothing changed."""
        # A caller that is cancelled in mid-commit must not leave memory behind the store.
        await asyncio.shield(self._spawn(self._change(edit, request, packs)))

    def announce(self, changed: set[int] | None = None) -> None:
        """Brings clocks, computers and devices in line. `changed`, if nothing but matches did."""
        if self.closed:
            return
        roster = self.roster
        for connection in [c for c in self.connections if c.device in roster.barred]:
            if not connection.has_host_key:
                connection.send(TurnedAway("barred", "The host has taken you out of this room."))
                connection.line.close()
                self.connections.remove(connection)
                self.presence.depart(connection.device)
        self.presence.set_host(any(c.asker(roster).host for c in self.connections))
        self._attendance.follow(roster, self.matches)
        paused = {number: reasons for number in self.matches if (reasons := self.pauses(number))}
        self.countdowns.follow(self.matches, paused)
        self._computers.follow()
        finished = [number for number, match in self.matches.items() if match.over]
        outlook = (paused, finished, self.presence.is_absent(HOST))
        if outlook != self._outlook:
            self._outlook, changed = outlook, None
        if changed is None:
            views.send_room_views(self)
        views.send_match_views(self, changed)
        self.ink.follow(self.connections, self.matches)
        self._tell_of_absences()

    async def close(self) -> None:
        """Saves ink and time remaining, and leaves memory. Devices reconnect by themselves."""
        with suppress(Refusal):
            await self.change(lambda draft: None)
        self.drop()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def drop(self) -> None:
        """Leaves memory at once. Nothing that was acknowledged is lost."""
        if self.closed:
            return
        self.closed = True
        self._alarm.cancel()
        self.countdowns.hold_all()
        self._computers.stop()
        self._watch.stop()
        for connection in self.connections:
            connection.line.close()
        self._on_close()

    async def _change(self, edit: Edit, request: str | None, packs: Sequence[str]) -> None:
        async with self._writing:
            if self.closed:
                raise RoomClosed
            if request is not None and request in self._receipts:
                return
            try:
                draft = await self._draft_with(packs)
                edit(draft)
                await self._save(draft, request)
            except Conflict:
                _log.warning("Room %s was changed elsewhere, and will be read again.", self.code)
                self.drop()
                raise RoomClosed from None
            except Unconfirmed as error:
                # Only the store knows whether it counted. The device will ask again.
                _log.warning("Room %s will be read again. %s", self.code, error)
                self.drop()
                raise RoomClosed from None
            except StoreError as error:
                raise self._pause_for(error) from None

    async def _draft_with(self, packs: Sequence[str]) -> Draft:
        found = {name: await self.services.packs.find(name) for name in packs}
        for pinned in filter(None, found.values()):
            await self.services.warm_up(pinned.rules)
        draft = self.draft()
        draft.packs = {name: pack for name, pack in (self._packs | found).items() if pack}
        return draft

    async def _save(self, draft: Draft, request: str | None) -> None:
        changed = [m for number, m in draft.matches.items() if m is not self.matches.get(number)]
        new = [match.pinned for match in changed if match.number not in self.matches]
        same_roster = draft.roster is self.roster
        change = Change(
            room=self.code,
            expected_version=self._version,
            at=draft.date,
            countdowns=self.countdowns.saved(),
            request=request,
            roster=None if same_roster else msgspec.json.encode(draft.roster),
            packs={pinned.digest: pinned.content for pinned in new},
            matches=[match.saved(self.code) for match in changed],
            facts={number: msgspec.json.encode(facts) for number, facts in draft.facts.items()},
            ink=self.ink.unsaved(),
        )
        worth_announcing = changed or request or self._storage_failed or not same_roster
        if not (worth_announcing or change.ink or change.countdowns != self._saved_countdowns):
            return
        await self.services.save(change)
        self._version += 1
        self._saved_countdowns = change.countdowns
        self.ink.acknowledge(change.ink)
        if request is not None:
            self._receipts.add(request)
        if self._storage_failed:
            _log.info("Room %s is being saved again.", self.code)
            self._storage_failed = False
        if worth_announcing:
            self._adopt(draft)
            self.announce({match.number for match in changed} if same_roster else None)

    def _adopt(self, draft: Draft) -> None:
        tables = draft.roster.tables
        self.roster = draft.roster
        self.matches = {t.match: draft.matches[t.match] for t in tables if t.match is not None}
        planned = {table.plan.pack for table in tables}
        self._packs = {name: pack for name, pack in draft.packs.items() if name in planned}

    def _pause_for(self, error: StoreError) -> Refusal:
        if not self._storage_failed:
            _log.error("Room %s waits. %s", self.code, error)
            self._storage_failed = True
            self._told_absent.clear()  # That news may be what was not saved.
            self.announce()
        return Refusal("storage", "The server cannot save just now, so that did not count.")

    def _ring(self, timer: TimerId) -> None:
        def time_out(draft: Draft) -> None:
            # A move that was ahead in the queue may have cancelled or paused it.
            if self.countdowns.is_running(timer):
                draft.notify(timer.match, Timeout(timer.name))

        self._change_soon(time_out)

    def _tell_of_absences(self) -> None:
        for number, match in self.matches.items():
            absent = self._attendance.absent(self.roster, match)
            if self._told_absent.get(number) != absent and not (match.over or self.pauses(number)):
                self._told_absent[number] = absent
                self._change_soon(partial(_tell_absent, number, absent))

    def _next_tick(self) -> Alarm:
        """Rooms tick on a common beat, so that their saves share commits."""
        clock = self.services.clock
        past_the_beat = clock.now() % _SECONDS_A_BEAT
        return clock.call_later(limits.SECONDS_BETWEEN_SAVES - past_the_beat, self._tick)

    def _tick(self) -> None:
        clock = self.services.clock
        self._alarm = self._next_tick()
        if not self.connections and clock.now() - self._last_used >= limits.SECONDS_UNTIL_IDLE:
            self.drop()
            return
        self._change_soon(lessons.end_if_due)  # Which also saves ink and time remaining.
        self._watch.tick()
        if not all(self.presence.is_online(device) for device in self._expected_devices()):
            self.announce(set())

    def _expected_devices(self) -> list[str]:
        return [HOST, *(player.device for player in self.roster.players if player.device)]

    def _change_soon(self, edit: Edit) -> None:
        self._spawn(self._change(edit, None, ()))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, Refusal):
            self.services.report_fault(self.code, error)


def _tell_absent(number: int, absent: frozenset[PlayerId], draft: Draft) -> None:
    draft.notify(draft.match(number).number, Absent(absent))
