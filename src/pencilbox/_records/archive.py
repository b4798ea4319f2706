"""One host's past matches: lists them, and makes records of their facts. It only reads."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from pencilbox._errors import Code, Refusal
from pencilbox._games.base import PlayerId, Standing
from pencilbox._games.registry import GAMES
from pencilbox._games.tally import DECISIONS, Tally
from pencilbox._grammar.slots import FULL, Shape
from pencilbox._packs.kinds import Pack
from pencilbox._people.classes import ClassList, ClassLists, Pupil
from pencilbox._records.model import Overview, PastMatch, PastRoom, Record, Row, Section
from pencilbox._records.overview import Work, overview_of, standing_of
from pencilbox._records.packs import PlayedPacks
from pencilbox._rooms.tables.children import children_in, with_listed_names
from pencilbox._rooms.tables.match import Match, SeatHeld, saved_facts, saved_state
from pencilbox._rooms.tables.roster import SAVED_ROSTER, Child, Player, Roster
from pencilbox._store.records import MatchHeading
from pencilbox._store.rows import SavedMatch
from pencilbox._store.store import Store
from pencilbox._words.text import fold

_ROOMS_IN_A_STANDING = 20
"""The latest that a class played in, so that a long history does not hold up a game."""


@dataclass(frozen=True)
class _StoredRoom:
    """A room, as the store has it."""

    code: str
    touched_at: float
    roster: Roster
    matches: list[MatchHeading]
    title: str

    def players_in(self, match: MatchHeading) -> list[Player]:
        taking_part = Match.players_in(match.players)
        return [
            player
            for player in self.roster.players
            if player.id in taking_part and self.pawn_in(match, player)
        ]

    def pawn_in(self, match: MatchHeading, player: Player) -> list[Player]:
        """But for those who have been erased."""
        return [each for each in self.roster.pawn_in(match.number, player) if not each.erased]

    def seats_of(self, pupils: Collection[str | None], match: MatchHeading) -> list[PlayerId]:
        """Also those that they shared."""
        return [
            player.id
            for player in self.players_in(match)
            if any(child.id in pupils for child in children_in(self.pawn_in(match, player)))
        ]

    def matches_with(self, pupils: Collection[str | None]) -> list[MatchHeading]:
        return [match for match in self.matches if self.seats_of(pupils, match)]


class Archive:
    def __init__(self, store: Store, host: str) -> None:
        self._store = store
        self._class_lists = ClassLists(self._store.documents, host)
        self._host = host
        self._packs = PlayedPacks(store)

    async def past_rooms(self) -> list[PastRoom]:
        """Newest first. Also those where nobody played, since they hold names to delete."""
        past = [
            PastRoom(
                code=room.code,
                title=room.title,
                at=room.matches[0].started_at if room.matches else room.touched_at,
                matches=len(room.matches),
                titles=list(dict.fromkeys(GAMES[m.game].scorer.title for m in room.matches)),
                names=_names(room.roster.players),
                class_list=room.roster.class_list,
            )
            for room in await self._stored_rooms()
            if room.roster.players
        ]
        return sorted(past, key=lambda room: -room.at)

    async def record(self, code: str, number: int | None = None) -> Record:
        """Of all a room's matches, or of one."""
        room = await self._room(code, number)
        matches = [match for match in room.matches if number in (None, match.number)]
        rows = await self._rows(room, matches, await self._class_lists.pupils())
        for of_one_game in rows.values():
            of_one_game.sort(key=lambda row: fold(row.name))
        past = [
            PastMatch(
                number=match.number,
                title=GAMES[match.game].scorer.title,
                pack_title=(await self._packs.pinned(match.pack)).title,
                at=match.started_at,
                finished=bool(match.finished),
                names=[
                    each.name
                    for player in room.players_in(match)
                    for each in room.pawn_in(match, player)
                ],
            )
            for match in matches
        ]
        title = room.title if number is None else f"{room.title}, game {number}"
        record = Record(title, False, _sections(rows), past)
        if works := _works_in(row for game in rows if _scores_skills(game) for row in rows[game]):
            record.overview = overview_of(title, works)
            record.overview.is_lesson = room.roster.lesson is not None
            lists = {each.id for each in await self._class_lists.all()}
            record.overview.class_list = next(iter(lists & {room.roster.class_list}), None)
        return record

    async def class_overview(self, list_id: str) -> Overview:
        """Of every pupil on the list, across all their lessons."""
        listed = await self._class_lists.get(list_id)
        overview = overview_of(listed.title, await self._works_of(listed.pupils))
        overview.class_list, overview.is_lesson = listed.id, True
        return overview

    async def standings(self, listed: ClassList) -> dict[str | None, Standing]:
        works = await self._works_of(listed.pupils, _ROOMS_IN_A_STANDING)
        return {work.pupil: standing_of(work) for work in works}

    async def matches_of(self, pupil_id: str) -> list[tuple[MatchHeading, PlayerId]]:
        """Every match that a pupil has played, with the seat that they had."""
        return [
            (match, seat)
            for room in await self._stored_rooms()
            for match in room.matches
            for seat in room.seats_of({pupil_id}, match)
        ]

    async def last_used(self) -> dict[str | None, float]:
        """When each class list last had a room, by its id."""
        rooms = sorted(await self._stored_rooms(), key=lambda room: room.touched_at)
        return {room.roster.class_list: room.touched_at for room in rooms}

    async def history(self, pupil_id: str) -> Record:
        listed = await self._class_lists.holding(pupil_id)
        pupil = listed.everyone()[pupil_id]
        rows: dict[str, list[Row]] = defaultdict(list)
        for room in await self._stored_rooms():
            matches = room.matches_with({pupil_id})
            for game, found in (await self._rows(room, matches, {pupil_id})).items():
                rows[game] += [row for row in found if row.pupil == pupil_id]
        work = _work_of(pupil)
        for of_one_game in rows.values():
            of_one_game.sort(key=lambda row: row.at)
            work.rows += of_one_game
        overview = overview_of(pupil.name, [work], is_history=True)
        overview.class_list = listed.id if pupil in listed.pupils else None
        return Record(pupil.name, True, _sections(rows), [], overview)

    async def _stored_rooms(self) -> list[_StoredRoom]:
        matches = defaultdict(list)
        for match in await self._store.records.matches_of(self._host):
            matches[match.room].append(match)
        titles = {each.id: each.title for each in await self._class_lists.all()}
        pupils = await self._class_lists.pupils()
        rooms = []
        # Read after the matches, so that each roster names everybody in them.
        for room in await self._store.records.rooms_of(self._host):
            roster = with_listed_names(SAVED_ROSTER.decode(room.roster), pupils)
            title = f"Room {room.code}"
            if lesson := roster.lesson:
                title = titles.get(roster.class_list or "", lesson.title) or f"Lesson {room.code}"
            rooms.append(_StoredRoom(room.code, room.touched_at, roster, matches[room.code], title))
        return rooms

    async def _room(self, code: str, number: int | None) -> _StoredRoom:
        """Another host's room gets the same answer as one that never was."""
        for room in await self._stored_rooms():
            if room.code == code and number in (None, *(m.number for m in room.matches)):
                return room
        raise Refusal(Code.NOT_FOUND, "You have no record of that. Only its host can open it.")

    async def _works_of(self, pupils: Iterable[Pupil], most_rooms: int | None = None) -> list[Work]:
        works: dict[str | None, Work] = {pupil.id: _work_of(pupil) for pupil in pupils}
        played = [
            (room, matches)
            for room in sorted(await self._stored_rooms(), key=lambda room: -room.touched_at)
            if (matches := [m for m in room.matches_with(works) if _scores_skills(m.game)])
        ]
        for room, matches in reversed(played[:most_rooms]):
            for rows in (await self._rows(room, matches, works)).values():
                for row in (row for row in rows if row.pupil):
                    works[row.pupil].rows.append(row)
        return list(works.values())

    async def _rows(
        self, room: _StoredRoom, matches: Sequence[MatchHeading], listed: Collection[str | None]
    ) -> dict[str, list[Row]]:
        """By game. A pupil who left and joined again, or changed tables, still has one row."""
        rows: dict[str, dict[str, Row]] = defaultdict(dict)
        for match in matches:
            steps = await self._store.facts(room.code, match.number)
            saved = await self._store.match(room.code, match.number)
            pack, counted = await self._packs.pinned(match.pack), set()
            tallies, is_old, shape = _tallies(match.game, pack, steps, saved)
            for player in room.players_in(match):
                if player.is_robot and player.id not in tallies:
                    continue
                pupils = children_in(room.pawn_in(match, player))
                for pupil in pupils:
                    link = pupil.id if pupil.id in listed else None
                    new = Row(
                        pupil.name,
                        pupil.picture,
                        link,
                        room.code,
                        match.started_at,
                        0,
                        [],
                        Tally(),
                        [],
                        pupil.id,
                    )
                    who = pupil.identity
                    row = rows[match.game].setdefault(who, new)
                    row.matches += who not in counted
                    counted.add(who)
                    row.packs += [pack.title] * (pack.title not in row.packs)
                    row.partly_scored |= is_old
                    row.shape = shape
                    row.tally.add(tallies.get(player.id, Tally()))
                    row.partners += [
                        p.name for p in pupils if p != pupil and p.name not in row.partners
                    ]
        return {game: list(found.values()) for game, found in rows.items()}


def _tallies(
    game: str, pack: Pack, steps: Iterable[bytes], saved: SavedMatch | None
) -> tuple[dict[PlayerId, Tally], bool, Shape]:
    """And whether the match was saved before decisions were, and the shape of its sentences."""
    scorer, state = GAMES[game].scorer, saved and saved_state(game).decode(saved.state)
    everything = [fact for step in steps for fact in saved_facts(game).decode(step)]
    rescored = state and scorer.score_old(pack, state, everything)
    by_computer: dict[PlayerId, bool] = {}
    facts = defaultdict(list)
    for fact in rescored or everything:
        if isinstance(fact, SeatHeld):
            by_computer[fact.player] = fact.by_computer
        elif not by_computer.get(fact.player):
            facts[fact.player].append(fact)
    tallies = {player: scorer.tally(own) for player, own in facts.items()}
    for writing in scorer.writings(state) if state else ():
        tallies.setdefault(writing.player, Tally()).enter(writing.heading, writing.text)
    return tallies, bool(rescored), scorer.shape(pack, state) if state else FULL


def _scores_skills(game: str) -> bool:
    return DECISIONS in GAMES[game].scorer.measures


def _work_of(pupil: Pupil) -> Work:
    return Work(pupil.name, pupil.picture, pupil.id, pupil.goal)


def _works_in(rows: Iterable[Row]) -> list[Work]:
    """Of one room, by name."""
    works: dict[str, Work] = {}
    for row in sorted(rows, key=lambda row: fold(row.name)):
        child = Child(row.name, row.picture, row.filed_under)
        works.setdefault(child.identity, Work(row.name, row.picture, row.pupil)).rows.append(row)
    return list(works.values())


def _names(players: Iterable[Player]) -> list[str]:
    people = {
        pupil.name for p in players if not (p.is_robot or p.erased) for pupil in p.as_children()
    }
    return sorted(people, key=fold)


def _sections(rows: dict[str, list[Row]]) -> list[Section]:
    scorers = {name: game.scorer for name, game in GAMES.items() if rows.get(name)}
    return [
        Section(
            scorer.title, list(scorer.measures), scorer.chart, list(scorer.headings), rows[name]
        )
        for name, scorer in scorers.items()
    ]
