"""Makes a book's pages from its games, with only what this reader may see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pencilbox._errors import Code, Refusal
from pencilbox._games.pages import Illustration, Page
from pencilbox._games.registry import GAMES
from pencilbox._packs.kinds import Pack
from pencilbox._records.books.model import Author, Book, BookKind, BookPage
from pencilbox._records.books.shelf import Chapter, Volume
from pencilbox._records.packs import PlayedPacks
from pencilbox._rooms.tables.children import children_in
from pencilbox._rooms.tables.match import saved_facts, saved_state
from pencilbox._store.rows import SavedMatch
from pencilbox._store.store import Store

_SECONDS_UNTIL_LATER = 3600
"""A room that has been quiet for so long is taken to have played all that it will."""


class OpenBook:
    def __init__(self, store: Store, volume: Volume, date: float) -> None:
        self.volume = volume
        self._store = store
        self._packs = PlayedPacks(store)
        self._date = date

    async def read(self, *, for_print: bool = False) -> Book:
        pages = [
            page for each in self.volume.chapters for page in await self._shown(each, for_print)
        ]
        is_hosted = all(chapter.room.is_hosted for chapter in self.volume.chapters)
        return Book(self.volume.cover, pages, self.volume.edition, is_hosted)

    async def ink(self, code: str, number: int, page_id: str) -> bytes:
        for page in await self._shown(self._chapter(code, number), for_print=False):
            if page.id == page_id and page.paper is not None:
                return await self.ink_on(page)
        raise Refusal(Code.NOT_FOUND, "That drawing is not in this book.")

    async def ink_on(self, page: BookPage) -> bytes:
        """As much of it as this reader may see."""
        assert page.paper is not None
        return (await self._store.paper(page.room, page.match, page.paper))[: page.ink_bytes]

    async def page_to_take_out(self, code: str, number: int, page_id: str) -> Page:
        chapter = self._chapter(code, number)
        if not chapter.room.is_hosted:
            raise Refusal(Code.NOT_YOURS, "Only the host can take out a page.")
        for page in await self._pages(chapter):
            if page.id == page_id:
                return page
        raise _no_such_page()

    def _chapter(self, code: str, number: int) -> Chapter:
        for chapter in self.volume.chapters:
            if (chapter.match.room, chapter.match.number) == (code, number):
                return chapter
        raise _no_such_page()

    async def _pages(self, chapter: Chapter) -> list[Page]:
        code, number, game, digest, *_ = chapter.match
        saved = await self._store.match(code, number)
        if saved is None:
            return []
        steps = await self._store.facts(code, number) if GAMES[game].book.reads_facts else []
        pages = _pages_of(saved, await self._packs.pinned(digest), steps)
        taken_out = chapter.room.roster.pages_taken_out.get(number, ())
        return [page for page in pages if page.id not in taken_out]

    async def _shown(self, chapter: Chapter, for_print: bool) -> list[BookPage]:
        room, match, _ = chapter
        is_on_table = any(table.match == match.number for table in room.roster.tables)
        is_resting = self._date - room.saved.touched_at > _SECONDS_UNTIL_LATER
        sight = _Sight(
            chapter,
            self.volume.cover.kind,
            own=room.own_seats_in(match),
            ink=await self._store.records.ink_sizes(match.room, match.number),
            is_later=is_resting or not is_on_table or (for_print and room.is_hosted),
            for_print=for_print,
        )
        return sight.pages(await self._pages(chapter))


def _no_such_page() -> Refusal:
    return Refusal(Code.NOT_FOUND, "That page is no longer in this book.")


def _pages_of(saved: SavedMatch, pack: Pack, steps: Sequence[bytes]) -> Sequence[Page]:
    facts = [fact for step in steps for fact in saved_facts(saved.game).decode(step)]
    return GAMES[saved.game].book.pages(pack, saved_state(saved.game).decode(saved.state), facts)


@dataclass(frozen=True)
class _Sight:
    """What one reader sees of one game, in one kind of book."""

    chapter: Chapter
    kind: BookKind
    own: set[str]
    ink: Mapping[int, int]
    is_later: bool
    for_print: bool

    def pages(self, pages: Sequence[Page]) -> list[BookPage]:
        room, match, seats = self.chapter
        authors = {
            seat: [Author(child.name, child.picture) for child in children_in(pawn)]
            for seat, pawn in room.pawns_in(match).items()
        }
        wanted = authors.keys() if seats is None else seats
        shown = [page for page in pages if page.author in wanted and self._sees(page)]
        # Or a page's place among the others would say whose it is.
        shown.sort(key=lambda page: repr(page.lines) if self._is_unsigned(page) else "")
        return [self._as_shown(page, authors) for page in shown]

    def _sees(self, page: Page) -> bool:
        if not (page.lines or page.story):
            return page.author in self.own and not self.for_print
        is_private = page.is_draft or (page.is_personal and self.chapter.room.roster.has_pupils)
        if is_private and not self._is_privy(page):
            return False
        if page.drawing is None or not page.drawing.is_essential:
            return True
        # A game that was drawn on real paper keeps its words.
        room, match, _ = self.chapter
        is_on_paper = not (self.ink or match.number in room.roster.pages_taken_out)
        return self._may_see(page, page.drawing) and (page.drawing.paper in self.ink or is_on_paper)

    def _is_privy(self, page: Page) -> bool:
        return page.author in self.own or self.chapter.room.is_hosted

    def _ink_seen(self, page: Page) -> int:
        drawing = page.drawing
        if not (drawing and self._may_see(page, drawing)):
            return 0
        size, passed = self.ink.get(drawing.paper, 0), drawing.ink_passed
        return size if passed is None or self._is_privy(page) else min(size, passed)

    def _may_see(self, page: Page, drawing: Illustration) -> bool:
        is_privy = self._is_privy(page)
        return {
            "everyone": True,
            "everyone_later": page.author in self.own or self.is_later,
            "artist_and_host": is_privy,
            "left_out": is_privy and self.kind in ("game", "pupil"),
        }[drawing.audience]

    def _is_unsigned(self, page: Page) -> bool:
        return page.is_personal and self.chapter.room.roster.has_pupils and self.kind != "pupil"

    def _as_shown(self, page: Page, authors: Mapping[str, list[Author]]) -> BookPage:
        match, drawing, size = self.chapter.match, page.drawing, self._ink_seen(page)
        guessers = authors.get(page.guesser or "", [])
        return BookPage(
            room=match.room,
            match=match.number,
            id=page.id,
            kind=page.kind,
            authors=[] if self._is_unsigned(page) else authors[page.author],
            lines=page.lines,
            story=page.story,
            paper=drawing.paper if drawing and size else None,
            ink_bytes=size,
            wrong_guesses=page.wrong_guesses,
            guesser=" & ".join(guesser.name for guesser in guessers) or None,
            finish_as=page.author if page.can_be_finished and page.author in self.own else None,
            at=match.started_at,
        )
