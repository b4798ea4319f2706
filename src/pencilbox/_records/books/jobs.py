"""What a server asks a child process of the books. Each is given the child's own store last."""

from typing import Annotated, NamedTuple

import msgspec

from pencilbox._games.pages import Page
from pencilbox._records.books.opening import OpenBook
from pencilbox._records.books.printing import Printout, PrintWish, gather
from pencilbox._records.books.readers import Reader, all_rooms
from pencilbox._records.books.shelf import covers, find_volume
from pencilbox._store.store import Store

_AUTHORS_ON_THE_SHELF = 6


class ShelfWish(msgspec.Struct):
    most: Annotated[int, msgspec.Meta(ge=1)] | None = None
    pupils: bool = True
    """Whether to list the books of a host's pupils too."""


class PageName(NamedTuple):
    room: str
    match: int
    id: str


async def shelf_as_json(reader: Reader, wish: ShelfWish, store: Store) -> bytes:
    found = covers(await all_rooms(store, reader), of_hosts_pupils=wish.pupils)
    return msgspec.json.encode(
        [
            msgspec.structs.replace(cover, authors=cover.authors[:_AUTHORS_ON_THE_SHELF])
            for cover in found[: wish.most]
        ]
    )


async def book_as_json(reader: Reader, book: str, have: str | None, store: Store) -> bytes:
    """Null, if `have` is the edition that is still the latest."""
    opened = await _open(reader, book, store)
    return msgspec.json.encode(None if have == opened.volume.edition else await opened.read())


async def ink(reader: Reader, book: str, page: PageName, store: Store) -> bytes:
    return await (await _open(reader, book, store)).ink(*page)


async def page_to_take_out(reader: Reader, book: str, page: PageName, store: Store) -> Page:
    return await (await _open(reader, book, store)).page_to_take_out(*page)


async def printout(reader: Reader, book: str, wish: PrintWish, store: Store) -> Printout:
    return await gather(store, await _open(reader, book, store), wish)


async def _open(reader: Reader, book: str, store: Store) -> OpenBook:
    return OpenBook(store, await find_volume(store, reader, book), reader.date)
