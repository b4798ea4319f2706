"""All that a room holds in memory. Only its writer changes the parts that are saved."""

from typing import Self

from pencilbox._games.base import PlayerId
from pencilbox._people.classes import ClassList, find_class_list
from pencilbox._rooms.limits import REQUESTS_REMEMBERED
from pencilbox._rooms.live.connection import Connection
from pencilbox._rooms.live.countdowns import Countdowns
from pencilbox._rooms.live.floor import Floor
from pencilbox._rooms.live.ink import PAPERS_IN_MEMORY, InkLane
from pencilbox._rooms.live.receipts import Receipts
from pencilbox._rooms.live.standings import Standings
from pencilbox._rooms.messages import PauseReason
from pencilbox._rooms.packs import PinnedPack
from pencilbox._rooms.services import Services
from pencilbox._rooms.tables.attendance import Attendance
from pencilbox._rooms.tables.draft import Draft
from pencilbox._rooms.tables.match import Match
from pencilbox._rooms.tables.roster import SAVED_ROSTER
from pencilbox._store.rows import SavedRoom


class RoomState:
    def __init__(self, services: Services, saved: SavedRoom) -> None:
        """Not whole until `restore` has read the rest."""
        self.services = services
        self.code = saved.code
        self.version = saved.version
        self.roster = SAVED_ROSTER.decode(saved.roster)
        self.matches: dict[int, Match] = {}
        """Those on tables."""
        self.earlier: dict[int, Match] = {}
        """Those that have left their tables and are still needed: by a tab, or by the lesson."""
        self.packs: dict[str, PinnedPack] = {}
        self.class_list: ClassList | None = None
        self.standings = Standings(services, saved.code)
        self.receipts = Receipts()
        self.ink = InkLane(services.pacer)
        self.countdowns = Countdowns(services.clock, saved.countdowns)
        self.connections: list[Connection] = []
        self.floor = Floor(services.clock)
        self.attendance = Attendance(
            services.clock, (t.match for t in self.roster.tables if t.match)
        )
        self.storage_failed = False
        self.closed = False
        self._prepared: dict[tuple[str, str, str], object] = {}
        """Held, so that none is forgotten and then worked out on the event loop."""

    async def restore(self) -> Self:
        services, store, draft = self.services, self.services.store, self.draft()
        for plan in self.roster.plans():
            await services.warm_up(plan.rules)
            if pinned := await services.packs.find(plan.pack, self.roster.dialect):
                self.packs[plan.pack] = pinned
        for table in self.roster.tables:
            if table.match and (match := await self.find_match(table.match)):
                draft.matches[match.number] = match
                self.ink.restore(await store.latest_ink(self.code, match.number, PAPERS_IN_MEMORY))
            else:  # A match can be deleted from the record while it is still on its table.
                draft.change_table(table.id, match=None)
        for number in self.roster.earlier_in_lesson:
            if match := await self.find_match(number):
                draft.matches[number] = match
        await self.prepare(draft)
        self.adopt(draft)
        self.class_list = await find_class_list(store.documents, self.roster.class_list)
        for receipt in await store.latest_requests(self.code, REQUESTS_REMEMBERED):
            self.receipts.add(receipt)
        return self

    async def prepare(self, draft: Draft) -> None:
        """Lets games work out what they need of their packs, before any view asks for it."""
        plans = draft.roster.plans()
        wanted = [(plan, draft.packs[plan.pack]) for plan in plans if plan.pack in draft.packs]
        # A running match keeps its pack as it was, however that has been edited since.
        tables = draft.roster.tables
        wanted += [(t.plan, match.pinned) for t in tables if (match := draft.running_at(t.id))]
        prepared: dict[tuple[str, str, str], object] = {}
        preparer = self.services.preparer
        for plan, pinned in wanted:
            key = plan.game, pinned.digest, repr(plan.settings)
            if key not in prepared:
                prepared[key] = self._prepared.get(key) or await preparer.prepare(plan, pinned.pack)
        self._prepared = prepared

    def held(self, number: int) -> Match | None:
        return self.matches.get(number) or self.earlier.get(number)

    async def find_match(self, number: int) -> Match | None:
        """From memory or the store. Only within a change is it sure to be the latest."""
        if match := self.held(number):
            return match
        services, was_made = self.services, 0 < number <= self.roster.matches_made
        saved = await services.store.match(self.code, number) if was_made else None
        if saved is None:
            return None
        match = Match.restore(saved, await services.packs.pinned(saved.pack))
        await services.warm_up(match.rules)
        return match

    def keep_earlier(self, *matches: Match) -> None:
        """Of these and those kept so far, keeps the ones that a tab or the lesson still needs."""
        looked_at = {c.looking_back_at for c in self.connections}
        wanted = looked_at.union(self.roster.earlier_in_lesson) - self.matches.keys()
        known = self.earlier | {match.number: match for match in matches}
        self.earlier = {number: match for number, match in known.items() if number in wanted}

    def draft(self) -> Draft:
        services = self.services
        kept = {n: match for n, match in self.earlier.items() if n in self.roster.earlier_in_lesson}
        date, matches = services.clock.date(), kept | self.matches
        return Draft(
            self.roster,
            matches,
            self.packs,
            self.class_list,
            self.attendance,
            date,
            services.new_seed,
            self.ink.log,
            self.standings.by_pupil,
        )

    def adopt(self, draft: Draft) -> None:
        tables = draft.roster.tables
        self.roster, self.class_list = draft.roster, draft.class_list
        self.matches = {t.match: draft.matches[t.match] for t in tables if t.match is not None}
        self.keep_earlier(*draft.matches.values())
        planned = {plan.pack for plan in draft.roster.plans()}
        self.packs = {name: pack for name, pack in draft.packs.items() if name in planned}

    def pauses(self, number: int) -> list[PauseReason]:
        reasons: dict[PauseReason, bool] = {
            "host": self.roster.paused,
            "waiting": self.attendance.is_waiting(number),
            "storage": self.storage_failed,
        }
        return [reason for reason, holds in reasons.items() if holds]

    def listeners(self, match: Match) -> set[PlayerId]:
        """The players whose devices are speaking to them, or about to."""
        listening = self.floor.listening
        return {seat for each in listening for seat in each.viewer(self.roster, match).seats}

    def match_behind(self, connection: Connection) -> Match | None:
        """The one that it looks back at, for as long as it may."""
        number = connection.looking_back_at
        match = None if number is None else self.held(number)
        return (
            match
            if match and connection.may_look_back(self.roster, match.number, match.players)
            else None
        )

    def match_in_front_of(self, connection: Connection) -> Match | None:
        table = connection.table(self.roster)
        number = None if table is None else self.roster.table(table).match
        return None if number is None else self.matches[number]
