"""A room's one writer. Every change is drafted, saved, and only then announced."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any

from pencilbox._errors import Code, Refusal
from pencilbox._games.registry import games_for
from pencilbox._packs.photos import photos_in
from pencilbox._rooms.live.state import RoomState
from pencilbox._rooms.tables.draft import Draft
from pencilbox._rooms.tables.match import saved_facts
from pencilbox._rooms.tables.roster import SAVED_ROSTER
from pencilbox._store.database import Conflict, StoreError, Unconfirmed
from pencilbox._store.rows import Change

_log = logging.getLogger(__name__)
_BYTES_IN_A_RECEIPT = 100

Edit = Callable[[Draft], Awaitable[None] | None]
"""One that reads the store holds up the room's other changes meanwhile."""


class RoomClosed(Refusal):
    """Left unanswered: the device reconnects and asks again."""

    def __init__(self) -> None:
        super().__init__(Code.CLOSED, "The room is being opened again.")


class Writer:
    def __init__(
        self, room: RoomState, announce: Callable[[set[int] | None], None], drop: Callable[[], None]
    ) -> None:
        self.tasks: set[asyncio.Task[None]] = set()
        self.bytes_added = 0
        """Roughly what the room has added to the store since it was read, but for ink."""
        self._packs_counted: set[str] = set()
        self._room = room
        self._announce = announce
        self._drop = drop
        self._writing = asyncio.Lock()

    async def change(self, edit: Edit) -> None:
        """Returns once the edit is saved and announced. Raises Refusal if nothing changed."""
        # A caller that is cancelled in mid-commit must not leave memory behind the store.
        await asyncio.shield(self.spawn(self.carry_out(edit)))

    def forget_room(self) -> None:
        """Once that has closed, so that no cycle keeps it in memory."""
        self._announce, self._drop = lambda changed: None, lambda: None

    def change_soon(self, edit: Edit) -> None:
        self.spawn(self.carry_out(edit))

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Work that the room waits for when it closes, and whose faults it reports."""
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def carry_out(
        self,
        edit: Edit,
        request: str | None = None,
        packs: Sequence[str] = (),
        match: int | None = None,
    ) -> None:
        """As `change`, but without starting a task. The caller must not be cancelled."""
        async with self._writing:
            if self._room.closed:
                raise RoomClosed
            if request is not None and request in self._room.receipts:
                return
            try:
                draft = await self._draft_with(packs, match)
                if reading := edit(draft):
                    await reading
                if draft.roster is not self._room.roster:
                    await self._room.prepare(draft)
                await self._save(draft, request)
            except Conflict:
                raise self._drop_for("It was changed elsewhere.") from None
            except Unconfirmed as error:
                # Only the store knows whether it counted. The device will ask again.
                raise self._drop_for(str(error)) from None
            except StoreError as error:
                raise self._pause_for(error) from None

    async def _draft_with(self, packs: Sequence[str], number: int | None) -> Draft:
        room = self._room
        found = {name: await room.services.packs.find(name, room.roster.dialect) for name in packs}
        for pinned in filter(None, found.values()):
            for game in games_for(pinned.pack):
                await room.services.warm_up(game)
        await room.standings.catch_up()
        match = None if number is None else await room.find_match(number)
        draft = room.draft()
        if match:
            draft.matches[match.number] = match
        draft.packs = {name: pack for name, pack in (room.packs | found).items() if pack}
        if found:
            await room.prepare(draft)
        return draft

    async def _save(self, draft: Draft, request: str | None) -> None:
        room = self._room
        changed = [m for number, m in draft.matches.items() if m is not room.held(number)]
        new = [match.pinned for match in changed if match.number > room.roster.matches_made]
        same_roster = draft.roster is room.roster and draft.class_list is room.class_list
        before, after = (
            (set(), set()) if same_roster else (room.roster.devices(), draft.roster.devices())
        )
        change = Change(
            room=room.code,
            expected_version=room.version,
            at=draft.date,
            countdowns=room.countdowns.saved(),
            request=request,
            roster=None if same_roster else SAVED_ROSTER.encode(draft.roster),
            devices_seated=after - before,
            devices_unseated=before - after,
            packs={pinned.digest: pinned.content for pinned in new},
            photos={pinned.digest: photos_in(pinned.content) for pinned in new},
            matches=[match.saved(room.code) for match in changed],
            facts={
                number: saved_facts(draft.matches[number].rules.name).encode(facts)
                for number, facts in draft.facts.items()
            },
            ink=room.ink.unsaved(),
            erasures=draft.erasures,
        )
        worth_announcing = changed or request or room.storage_failed or not same_roster
        if not (worth_announcing or change.ink or change.countdowns != room.countdowns.last_saved):
            return
        await room.services.save(change)
        room.version += 1
        self._count(change)
        if any(match.over for match in changed):
            room.services.note_traces()
        room.countdowns.last_saved = change.countdowns
        room.ink.acknowledge(change.ink)
        if request is not None:
            room.receipts.add(request)
        if room.storage_failed:
            _log.info("Room %s is being saved again.", room.code)
            room.storage_failed = False
        if worth_announcing:
            room.adopt(draft)
            self._announce({match.number for match in changed} if same_roster else None)

    def _count(self, change: Change) -> None:
        """Before the draft is adopted. What is written over adds nothing."""
        added = [
            *change.facts.values(),
            *(m.state for m in change.matches if m.number > self._room.roster.matches_made),
            *(change.packs[digest] for digest in change.packs.keys() - self._packs_counted),
        ]
        self._packs_counted.update(change.packs)
        self.bytes_added += sum(map(len, added)) + _BYTES_IN_A_RECEIPT * bool(change.request)

    def _drop_for(self, why: str) -> RoomClosed:
        _log.warning("Room %s will be read again. %s", self._room.code, why)
        self._drop()
        return RoomClosed()

    def _pause_for(self, error: StoreError) -> Refusal:
        if not self._room.storage_failed:
            _log.error("Room %s waits. %s", self._room.code, error)
            self._room.storage_failed = True
            self._announce(None)
        return Refusal(Code.STORAGE, "The server cannot save just now, so that did not count.")

    def _finished(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, Refusal):
            self._room.services.report_fault(self._room.code, error)
