"""Rooms of every game, with photos and books in play: what the soak and the failover upset."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from operator import ne

from benchmarks.load.audit import audit
from benchmarks.load.audit_books import audit_book
from benchmarks.load.audit_packs import audit_pack
from benchmarks.load.caller import CallRefused
from benchmarks.load.meter import Meter, until
from benchmarks.load.page_makers import Author, Runner
from benchmarks.load.party import BRISK, Party, Setup, finish_play, must_succeed, started_parties
from benchmarks.load.players import Player
from benchmarks.load.teacher import Teacher
from pencilbox._games.registry import GAMES
from pencilbox._games.sentence.moves import WriteStory
from pencilbox._store.store import Store

EVERY_GAME = (
    Setup("sentence", 3, BRISK, settings={"target": 2}, player=Author),
    Setup("sketch", 4, BRISK, settings={"seconds": 10, "board": "short"}),
    Setup("sprint", 4, BRISK, settings={"minutes": 1}, player=Runner),
)
_MOVES_IN_A_FIRST_GAME = 8
_AUTHORS_REST, _TEACHERS_REST = 2, 8


@dataclass
class School:
    parties: list[Party] = field(default_factory=list)
    teachers: list[Teacher] = field(default_factory=list)
    """Of the rooms that play `EVERY_GAME`."""
    _chores: list[asyncio.Task[None]] = field(default_factory=list)
    _closing: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def authors(self) -> list[Author]:
        return [p for party in self.parties for p in party.players if isinstance(p, Author)]

    def begin_chores(self, tasks: asyncio.TaskGroup) -> None:
        for author in self.authors:
            self._chores.append(
                tasks.create_task(self._repeat(author.finish_a_page, author, _AUTHORS_REST))
            )
        for teacher in self.teachers:
            self._chores.append(tasks.create_task(_stop_the_first_game(teacher.party)))
            for chore in (teacher.edit_her_pack, teacher.print_a_book):
                self._chores.append(
                    tasks.create_task(self._repeat(chore, teacher.party.host, _TEACHERS_REST))
                )

    async def _repeat(
        self, chore: Callable[[], Awaitable[None]], player: Player, rest: float
    ) -> None:
        """Once the player has finished a game, with up to `rest` seconds between."""
        await until(lambda: player.endings, "a first game had ended")
        while not self._closing.is_set():
            await chore()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), player.context.random.uniform(0, rest))

    async def goes_on(self) -> None:
        """Returns once each room has moved, and there is a new story, pack and printed book."""

        def counts() -> list[int]:
            return [
                *(party.moves_made() for party in self.parties),
                sum(len(story) for author in self.authors for story in author.stories.values()),
                sum(len(teacher.drafts) for teacher in self.teachers),
                sum(teacher.books_printed for teacher in self.teachers),
            ]

        before = counts()
        await until(lambda: all(map(ne, counts(), before)), "every kind of work went on")

    async def finish(self) -> None:
        """Every request has then been answered."""
        self._closing.set()
        await asyncio.gather(*self._chores)
        await finish_play(self.parties)
        # Or a timer could end a game, and so add pages, in the middle of the audit.
        for party in self.parties:
            await must_succeed(party.host.ask("pause", paused=True))

    async def audit(self, store: Store) -> list[str]:
        """Packs, photos and books are asked of the server, which must be running."""
        faults = [fault for party in self.parties for fault in await audit(store, party)]
        for teacher in self.teachers:
            code = teacher.party.context.code
            for check in (audit_pack(store, teacher), audit_book(teacher)):
                try:
                    faults += [f"Room {code}: {fault}." async for fault in check]
                except CallRefused as refusal:
                    faults.append(f"Room {code}: {refusal}")
        return faults

    def summary(self) -> str:
        players = [player for party in self.parties for player in party.players]
        games = Counter(party.setup.game for party in self.parties for _ in party.host.endings)
        moves = [action.get("move") for player in players for action in player.done.values()]

        def of_teachers(count: Callable[[Teacher], int]) -> str:
            return f"{sum(map(count, self.teachers)):,}"

        return (
            f"Finished games, on {len(players)} devices: {dict(games)}\n"
            f"Came back by themselves: {sum(p.connections - 1 for p in players):,} times\n"
            f"Acknowledged: {sum(party.moves_made() for party in self.parties):,} moves,"
            f" {sum(len(log.acknowledged) for p in players for log in p.papers.values()):,}"
            f" frames of ink, {sum(isinstance(move, WriteStory) for move in moves):,} edits of"
            f" {sum(len(author.stories) for author in self.authors):,} stories,"
            f" {of_teachers(lambda each: len(each.uploads))} photos,"
            f" {of_teachers(lambda each: len(each.drafts))} saves of packs and"
            f" {of_teachers(lambda each: each.books_printed)} printed books\n"
            f"Sent again: {sum(p.requests_resent for p in players):,} requests,"
            f" {sum(p.frames_resent for p in players):,} frames and"
            f" {of_teachers(lambda each: each.caller.cut_short.total())} calls that were cut short"
        )


@asynccontextmanager
async def open_school(
    port: int, rooms: int, meter: Meter, seed: int = 0, others: Sequence[Setup] = ()
) -> AsyncIterator[School]:
    """So many rooms of each game. The `others` only play."""
    GAMES["sentence"].warm_up()
    school, setups = School(), [*EVERY_GAME * rooms, *others]

    async def prepare(party: Party) -> None:
        if party.setup in EVERY_GAME:
            school.teachers.append(teacher := Teacher(party))
            await teacher.choose_own_pack()

    async with (
        started_parties([port], setups, meter, seed, prepare) as school.parties,
        asyncio.TaskGroup() as tasks,
    ):
        school.begin_chores(tasks)
        yield school


async def _stop_the_first_game(party: Party) -> None:
    """So that there are books from the start. Later games are played to their end."""
    papers = [player.papers.values() for player in party.players]

    def has_a_page() -> bool:
        if party.setup.game == "sketch":
            return any(paper.acknowledged for each in papers for paper in each)
        return party.moves_made() >= _MOVES_IN_A_FIRST_GAME

    await until(has_a_page, "a first game was under way")
    await must_succeed(party.host.ask("stop", match=1))
