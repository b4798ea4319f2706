"""Checks a room's book, on each author's screen and in print, against what its players made."""

import secrets
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from io import BytesIO
from typing import Any, NamedTuple

import msgspec
from pypdf import PdfReader

from benchmarks.load.audit import check_ink, compare
from benchmarks.load.caller import Caller
from benchmarks.load.page_makers import Author, Runner
from benchmarks.load.party import Party
from benchmarks.load.players import Player
from benchmarks.load.teacher import Teacher, ink_on, open_book, print_book
from pencilbox._games.sentence.drawings import mended_tiles
from pencilbox._games.sentence.tiles import Tiles
from pencilbox._games.sketch.view import View as SketchView
from pencilbox._packs.photo_files import as_small_jpeg
from pencilbox._packs.photos import photos_in
from pencilbox._records.books.model import BookPage


class _Page(NamedTuple):
    match: int
    parts: tuple[str, ...] = ()
    story: str = ""
    paper: int | None = None


async def audit_book(teacher: Teacher) -> AsyncIterator[str]:
    party, pages = teacher.party, list[BookPage]()
    for player in party.players:
        assert player.room
        (name,) = (each.name for each in player.room.players if each.mine)
        keys = {"X-Device-Key": player.hello.device_key, "X-Host-Key": secrets.token_hex(16)}
        caller = Caller(party.context.port, keys)
        book = await open_book(caller, party.context.code)
        own = [p for p in book.pages if p.authors[0].name == name and (p.lines or p.story)]
        for fault in _check_pages(party, player, own):
            yield fault
        for page in own:
            if page.paper is not None:
                drawn, shown = player.papers[page.match, page.paper], await ink_on(caller, page)
                for fault in check_ink(drawn, shown):
                    yield f"page {page.id} of game {page.match}: {fault}"
        pages += own
    for fault in _check_print(await print_book(teacher.caller, party.context.code), pages, teacher):
        yield fault


def _check_pages(party: Party, player: Player, pages: Sequence[BookPage]) -> Iterator[str]:
    if isinstance(player, Runner):
        return _check_runners_pages(party, player, pages)
    shown = Counter(
        _Page(p.match, _plain([part.text for line in p.lines for part in line]), p.story, p.paper)
        for p in pages
    )
    if isinstance(player, Author):
        return compare("page", Counter(_authors_pages(party, player)), shown)
    # A paper may have been saved just before a kill, and never acknowledged.
    unsure = {key for key, log in player.papers.items() if log.drawn and not log.acknowledged}
    sure = Counter({p: times for p, times in shown.items() if (p.match, p.paper) not in unsure})
    return compare("page", Counter(_artists_pages(party, player)), sure)


def _plain(texts: Sequence[str | None]) -> tuple[str, ...]:
    """A book adds a capital and a full stop."""
    return tuple((text or "").lower().rstrip(".") for text in texts)


def _seat(player: Player) -> str:
    assert player.match
    return player.match.seats[0]


def _authors_pages(party: Party, author: Author) -> Iterator[_Page]:
    """The host has seen every ending, since it is she who asks for the next game."""
    assert isinstance(party.host, Author)

    def parts(tiles: Tiles) -> tuple[str, ...]:
        return _plain([tile.text for tile in tiles])

    for number in party.host.endings:
        drawings = author.ending(number).drawings.own if number in author.endings else []
        papers = {drawing.sentence: drawing.paper for drawing in drawings}
        (shelf,) = (p.shelf for p in party.host.ending(number).players if p.id == _seat(author))
        for at, sentence in enumerate(shelf):
            yield _Page(number, parts(mended_tiles(sentence)), paper=papers.get(at))
        for given in (drawing for drawing in drawings if drawing.sentence is None):
            yield _Page(number, parts(given.tiles), paper=given.paper)
    for number, story in author.stories.items():
        yield _Page(number, story=story)


def _artists_pages(party: Party, artist: Player) -> Iterator[_Page]:
    for number, ending in party.host.endings.items():
        for each in msgspec.json.decode(ending.view, type=SketchView).gallery:
            paper = artist.papers.get((number, each.paper))
            if each.artist == _seat(artist) and paper and paper.acknowledged:
                yield _Page(number, _plain([each.word]), paper=each.paper)


def _check_runners_pages(party: Party, runner: Runner, pages: Sequence[BookPage]) -> Iterator[str]:
    answered = runner.questions_answered()
    finished = Counter(answered.keys() & party.host.endings.keys())
    yield from compare("the page of game", finished, Counter(page.match for page in pages))
    for page in pages:
        for line in page.lines:
            parts = _plain([part.text for part in line])
            if not any(_mends(parts, _plain(tiles)) for tiles in answered[page.match]):
                yield f"the page of game {page.match} has {parts}, which was never answered"


def _mends(sentence: Sequence[str], question: Sequence[str]) -> bool:
    changed = sum(one != other for one, other in zip(sentence, question, strict=False))
    return len(sentence) == len(question) and changed <= 1


def _check_print(pdf: bytes, pages: Sequence[BookPage], teacher: Teacher) -> Iterator[str]:
    sheets: Any = PdfReader(BytesIO(pdf)).pages
    if len(sheets) <= len(pages):
        yield f"a cover and {len(pages)} pages were printed on {len(sheets)} sheets"
    texts = [text for p in pages for text in (p.story, *(t.text for li in p.lines for t in li))]
    printed = " ".join(sheet.extract_text() for sheet in sheets)
    if lacking := Counter(" ".join(texts).split()) - Counter(printed.split()):
        yield f"the print lacks the words {list(lacking)[:5]}"
    images = [i for sheet in sheets for i in sheet["/Resources"].get("/XObject", {}).values()]
    jpegs = {i.get_object().get_data() for i in images if "/DCTDecode" in i.get_object()["/Filter"]}
    # A word's page has its drawing in the photo's place.
    for name in photos_in(msgspec.json.encode([page for page in pages if page.kind != "word"])):
        if as_small_jpeg(teacher.uploads[name]) not in jpegs:
            yield f"the print lacks {name}"
