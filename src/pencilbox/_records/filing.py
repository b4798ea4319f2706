"""Keeps each child's work under that child, in all of a host's rooms, and erases it."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial, reduce
from typing import Any

from msgspec import structs

from pencilbox._errors import Code, Refusal
from pencilbox._games.base import PlayerId
from pencilbox._games.pages import Page
from pencilbox._people import names
from pencilbox._people.classes import ClassList, ClassLists, find_class_list
from pencilbox._rooms.codes import is_code
from pencilbox._rooms.directory import Directory
from pencilbox._rooms.tables import children, seating
from pencilbox._rooms.tables.draft import Draft
from pencilbox._rooms.tables.match import Match, saved_facts
from pencilbox._rooms.tables.roster import SAVED_ROSTER, Child, Roster
from pencilbox._store.rows import Erasure, SavedRoom

_ERASED = Child("Someone", "❔")


class Filing:
    """A child is named by their `identity` in a room. For a pupil, that is their id."""

    def __init__(self, rooms: Directory, host: str) -> None:
        self._rooms = rooms
        self._store = rooms.services.store
        self._class_lists = ClassLists(self._store.documents, host)
        self._host = host

    async def follow_class_list(self, before: ClassList | None) -> None:
        """After a list has been changed or deleted. Also mends every name that is out of date."""
        pupils = await self._class_lists.pupils()
        list_id = before.id if before else ""
        affected = children.affected(before, await find_class_list(self._store.documents, list_id))
        matches = await self._store.records.matches_of(self._host)
        unfinished = {match.room for match in matches if not match.finished}

        async def follow(draft: Draft) -> None:
            if draft.roster.class_list == list_id:
                draft.class_list = await find_class_list(self._store.documents, list_id)
                children.follow(draft, before)
            draft.roster = structs.replace(children.with_listed_names(draft.roster, pupils))

        def awaits_the_change(code: str, roster: Roster) -> bool:
            """For a room that is at rest, or on another server."""
            goes_on = roster.lesson.stage != "over" if roster.lesson else code in unfinished
            here = children.children_in(roster.present())
            return goes_on and any(child.identity in affected for child in here)

        async for saved, roster in self._rosters():
            # A roster in an older version differs too, and holds a copy of the list.
            outdated = (
                SAVED_ROSTER.encode(children.with_listed_names(roster, pupils)) != saved.roster
            )
            uses_it = roster.class_list == list_id
            if outdated or (
                uses_it and (saved.code in self._rooms or awaits_the_change(saved.code, roster))
            ):
                await self._rooms.edit(saved.code, follow)
            elif uses_it:
                await self._rooms.reread(saved.code)
        await self._store.records.clear_traces()

    async def refile(self, code: str, identity: str, really: Child, *, swap: bool) -> None:
        """Without `swap`, the work joins any that `really` has in that room."""
        await self._check_room(code)

        def edit(draft: Draft) -> None:
            players = [p for p in draft.roster.players if not (p.erased or p.is_robot)]
            known = {child.identity: child for child in children.children_in(players)}
            if identity not in known:
                raise Refusal(Code.NOT_FOUND, "That name is no longer in this record.")
            new = (
                really
                if really.picture
                else structs.replace(really, picture=known[identity].picture)
            )
            moves = {new.identity: known[identity]} if swap else {}
            children.refile(draft, players, moves | {identity: new})

        await self._rooms.edit(code, edit)

    async def child_called(self, name: str, pupil_id: str | None) -> Child:
        if pupil_id is None:
            return Child(names.tidy_name(name), "")
        return children.as_child((await self._class_lists.holding(pupil_id)).everyone()[pupil_id])

    async def erase_pupil(self, pupil_id: str) -> None:
        """Also one whose list is gone. The list comes last, so that a failure can be retried."""
        is_listed = pupil_id in await self._class_lists.pupils()
        codes = [
            saved.code
            async for saved, roster in self._rosters()
            if any(child.id == pupil_id for child in children.children_in(roster.players))
        ]
        if not (codes or is_listed):
            raise Refusal(Code.NOT_FOUND, "You have nothing about that pupil.")
        for code in codes:
            await self._erase_from(code, pupil_id)
        await self.follow_class_list(await self._class_lists.erase(pupil_id) if is_listed else None)

    async def erase_visitor(self, code: str, name: str) -> None:
        """A child on no list is known in one room only."""
        await self._check_room(code)
        await self._erase_from(code, Child(name, "").identity)
        await self._store.records.clear_traces()

    async def delete(self, code: str, number: int | None = None) -> None:
        """A room, or one of its matches. Devices that are in the room come back to what is left."""
        await self._check_room(code)
        if number is None:
            await self._store.records.delete_room(code)
        elif await self._store.match(code, number):
            await self._store.records.delete_match(code, number)
        else:
            raise _no_record()
        await self._rooms.reread(code)

    async def take_out_page(self, code: str, number: int, page: Page) -> None:
        """Out of every book, with its drawing or story. The record keeps its counts."""
        papers = [page.drawing.paper] if page.drawing else []

        async def edit(draft: Draft) -> None:
            match = draft.matches.get(number) or await self._stored(code, number)
            state = match.rules.book.without_page(match.state, page.id)
            draft.matches[number] = replace(match, state=state)
            out = draft.roster.pages_taken_out
            draft.change_roster(pages_taken_out={**out, number: (*out.get(number, ()), page.id)})
            draft.erasures.append(Erasure(number, {}, papers))

        await self._check_room(code)
        await self._rooms.edit(code, edit)
        if papers:
            await self._rooms.reread(code)  # The ink is still in its memory.
        await self._store.records.clear_traces()

    async def _erase_from(self, code: str, identity: str) -> None:
        await self._rooms.edit(code, partial(self._erase, code, identity))
        await self._rooms.reread(code)  # Their ink is still in its memory.

    async def _erase(self, code: str, identity: str, draft: Draft) -> None:
        gone = _take_out(draft, identity)
        for heading in await self._store.records.matches_of(self._host, code):
            number, roster = heading.number, draft.roster
            played = Match.players_in(heading.players)
            pawns = {p.id: roster.pawn_in(number, p) for p in roster.players if p.id in played}
            # What a shared pawn did is also the partners' work, and goes with the last of them.
            if seats := {
                seat
                for seat, pawn in pawns.items()
                if all(each.erased for each in pawn) and any(each.id in gone for each in pawn)
            }:
                await self._erase_work(code, number, seats, draft)

    async def _erase_work(self, code: str, number: int, seats: set[PlayerId], draft: Draft) -> None:
        match = draft.matches.get(number) or await self._stored(code, number)
        rules, steps = match.rules, {}
        draft.matches[number] = replace(match, state=reduce(rules.forget, seats, match.state))
        draft.facts[number] = _not_by(seats, draft.facts[number])
        for saved in await self._store.facts(code, number):
            facts = saved_facts(rules.name).decode(saved)
            if (kept := _not_by(seats, facts)) != facts:
                steps[saved] = saved_facts(rules.name).encode(kept)
        papers = [paper for seat in seats for paper in rules.papers_by(match.state, seat)]
        draft.erasures.append(Erasure(number, steps, papers))

    async def _stored(self, code: str, number: int) -> Match:
        saved = await self._store.match(code, number)
        if saved is None:
            raise Refusal(Code.CHANGED, "A game was deleted just now. Please try again.")
        return Match.restore(saved, await self._rooms.services.packs.pinned(saved.pack))

    async def _rosters(self) -> AsyncIterator[tuple[SavedRoom, Roster]]:
        for saved in await self._store.records.rooms_of(self._host):
            await asyncio.sleep(0)  # A year's rosters, all at once, would hold up every game.
            yield saved, SAVED_ROSTER.decode(saved.roster)

    async def _check_room(self, code: str) -> None:
        saved = await self._store.room(code) if is_code(code) else None
        if saved is None or saved.host != self._host:
            raise _no_record()


def _no_record() -> Refusal:
    return Refusal(Code.NOT_FOUND, "You have no record of that. Only its host can open it.")


def _take_out(draft: Draft, identity: str) -> set[PlayerId]:
    """Takes a child's name and help off every seat. Gives those that were theirs alone."""
    gone = set()
    for player in draft.roster.players:
        others = [child for child in player.as_children() if child.identity != identity]
        if player.is_robot or len(others) == len(player.as_children()):
            continue
        rest = children.played_by(player, others or [_ERASED])
        draft.change_player(
            player.id,
            name=rest.name,
            picture=rest.picture,
            children=rest.children,
            help=None,
            erased=not others,
        )
        if others:
            seating.tell_of_seat(draft, player)
            continue
        gone.add(player.id)
        if not player.left:
            seating.remove_player(draft, player.id)
    return gone


def _not_by(seats: set[PlayerId], facts: list[Any]) -> list[Any]:
    return [fact for fact in facts if fact.player not in seats]
