"""A room in memory: keeps its clocks, computer players and devices in step with its state."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pencilbox._errors import Code, Refusal
from pencilbox._games.base import Absent, Timeout
from pencilbox._rooms import limits
from pencilbox._rooms.clock import Alarm
from pencilbox._rooms.live import views
from pencilbox._rooms.live.computer import ComputerPlayers
from pencilbox._rooms.live.connection import Connection
from pencilbox._rooms.live.countdowns import TimerId
from pencilbox._rooms.live.papers import PaperLoader
from pencilbox._rooms.live.state import RoomState
from pencilbox._rooms.live.watch import PaperWatch
from pencilbox._rooms.live.writer import Writer
from pencilbox._rooms.messages import TurnedAway
from pencilbox._rooms.tables import closing, lessons
from pencilbox._rooms.tables.draft import Draft
from pencilbox._rooms.tables.roster import Barred, DeviceId
from pencilbox._rooms.tables.seating import tell_of_stakes

_TICK_GRID_SECONDS = 0.125


class Room:
    def __init__(self, state: RoomState, host_digest: str, on_close: Callable[[], None]) -> None:
        self.code = state.code
        self.host_digest = host_digest
        self.state = state
        self.writer = Writer(state, self.announce, self.drop)
        self.papers = PaperLoader(state, self.writer)
        self._clock = state.services.clock
        self._on_close = on_close
        self._computers = ComputerPlayers(self.state, self.writer)
        self._watch = PaperWatch(self.state, self.writer)
        self._last_status: object = None
        self.last_used = self._clock.now()
        self._alarm = self._next_tick()
        self._clock.after_standstill.add(self._wake)
        state.floor.on_lapse = self.follow_listeners

    def add(self, connection: Connection) -> None:
        tabs = [tab for tab in self.state.connections if tab.device == connection.device]
        self.state.connections.append(connection)
        self.state.attendance.arrive(connection.device)
        if len(tabs) >= limits.TABS_OF_A_DEVICE:
            # The oldest goes, since the newest is the one that somebody is looking at.
            oldest = next((tab for tab in tabs if not tab.screen), tabs[0])
            self._put_out(oldest, Refusal(Code.TOO_MANY_TABS, "This game is open in a newer tab."))
        self.announce()
        hosts_seat = not connection.screen and connection.device == self.state.roster.host_device
        if connection.has_host_key or hosts_seat:
            # Also one that is being saved just now.
            self.writer.change_soon(partial(_end_take_over, connection))

    def knock(self, device: DeviceId) -> None:
        self.last_used = self._clock.now()
        self.state.attendance.door.knock(device)
        self.announce(set())

    def remove(self, connection: Connection) -> None:
        if connection in self.state.connections:
            self._let_go(connection)
            self.announce()

    def hear(self, connection: Connection) -> None:
        if self.state.attendance.answers_the_roll(connection.device):
            self.announce()

    def follow_listeners(self) -> None:
        """Holds or frees the timers that wait while a player listens."""
        matches = self.state.matches.items()
        if waiting := {n for n, match in matches if any(t.waits_for for t in match.timers)}:
            self.announce(waiting)

    def announce(self, changed: set[int] | None = None) -> None:
        """Brings clocks, computers and devices in line. `changed`, if nothing but matches did."""
        state = self.state
        if state.closed:
            return
        roster, matches = state.roster, state.matches
        self._put_out_the_barred()
        host_is_here = any(c.asker(roster).host for c in state.connections)
        state.attendance.host_key_is_here = any(c.has_host_key for c in state.connections)
        state.attendance.follow(roster, matches, host_is_here=host_is_here)
        paused = {number: reasons for number in matches if (reasons := state.pauses(number))}
        state.countdowns.follow(matches, paused, state.listeners, self._ring)
        self._computers.follow()
        state.standings.follow(roster, state.class_list, matches, self.writer.spawn)
        finished = [number for number, match in matches.items() if match.over]
        status = (
            paused,
            finished,
            state.attendance.host_is_absent,
            state.attendance.door.waiting(),
        )
        if status != self._last_status:
            self._last_status, changed = status, None
        if changed is None:
            views.send_room_views(state)
        views.send_match_views(state, changed)
        self.papers.follow()
        self._tell_of_absences()

    async def close(self) -> None:
        """Saves ink and time remaining, and leaves memory. Devices reconnect by themselves."""
        with suppress(Refusal):
            await self.writer.change(lambda draft: None)
        self.drop()
        await asyncio.gather(*self.writer.tasks, return_exceptions=True)

    def drop(self) -> None:
        """Leaves memory at once. Nothing that was acknowledged is lost."""
        if self.state.closed:
            return
        self.state.closed = True
        self._alarm.cancel()
        self._clock.after_standstill.discard(self._wake)
        self.state.countdowns.hold_all()
        self._computers.stop()
        self._watch.stop()
        self.state.standings.stop()
        for connection in self.state.connections:
            connection.outbox.close()
        self._on_close()
        self.writer.forget_room()
        self.state.floor.on_lapse = lambda: None

    def _let_go(self, connection: Connection) -> None:
        self.state.connections.remove(connection)
        self.state.floor.leave(connection)
        self.state.keep_earlier()
        self.state.attendance.depart(connection.device)
        self.last_used = self._clock.now()

    def _put_out_the_barred(self) -> None:
        barred = self.state.roster.barred
        for connection in [c for c in self.state.connections if c.device in barred]:
            if not connection.has_host_key:
                self._put_out(connection, Barred())

    def _put_out(self, connection: Connection, why: Refusal) -> None:
        connection.send(TurnedAway.by(why))
        connection.outbox.close()
        self._let_go(connection)

    def _ring(self, timer: TimerId) -> None:
        def time_out(draft: Draft) -> None:
            # A move that was ahead in the queue may have cancelled or paused it.
            if self.state.countdowns.is_running(timer):
                draft.notify(timer.match, Timeout(timer.name))

        self.writer.change_soon(time_out)

    def _tell_of_absences(self) -> None:
        state = self.state
        if state.storage_failed:
            state.attendance.tell_again()  # The news may be what was not saved.
        for number, match in state.matches.items():
            if match.over or state.pauses(number):
                continue
            if (absent := state.attendance.news_for(state.roster, match)) is not None:
                self.writer.change_soon(partial(Draft.notify, number=number, notice=Absent(absent)))

    def _wake(self, seconds: float) -> None:
        """After the server stood still. Devices counted on meanwhile, so they get fresh timers."""
        state = self.state
        if seconds >= limits.SECONDS_UNTIL_DEVICES_HANG_UP:
            state.attendance.call_the_roll(state.matches)
        for connection in state.connections:
            connection.last_sent.clear()
        self.announce()

    def _next_tick(self) -> Alarm:
        """Rooms tick at the same moments, so that their saves share commits."""
        past_the_grid = self._clock.now() % _TICK_GRID_SECONDS
        return self._clock.call_later(limits.SECONDS_BETWEEN_SAVES - past_the_grid, self._tick)

    def _tick(self) -> None:
        state = self.state
        self._alarm = self._next_tick()
        unused_for = self._clock.now() - self.last_used
        if not state.connections and unused_for >= limits.SECONDS_UNTIL_IDLE:
            self.drop()
            return
        self.writer.change_soon(_end_what_is_due)  # Which also saves ink and time remaining.
        if state.services.has_old_traces:
            self.writer.spawn(state.services.clear_traces())
        self._watch.tick()
        if state.ink.wanted:
            self.papers.follow()
        if state.roster.locked or not state.attendance.all_are_online(state.roster):
            self.announce(set())


def _end_what_is_due(draft: Draft) -> None:
    lessons.end_if_due(draft)
    closing.end_if_due(draft)
    draft.stop_overdue()


def _end_take_over(host: Connection, draft: Draft) -> None:
    """The host is back: with her key, or on the device to which her seat has moved."""
    acting_host = None if host.has_host_key else host.device
    before = draft.roster
    if before.acting_host not in (None, acting_host):
        draft.change_roster(acting_host=acting_host)
        tell_of_stakes(draft, before)
