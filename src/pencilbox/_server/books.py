"""Books, which a host's key or a player's device key opens."""

import asyncio
import traceback
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import msgspec
from aiohttp import web

from pencilbox._errors import Refusal
from pencilbox._people.keys import digest, is_key
from pencilbox._records.books import jobs
from pencilbox._records.books.model import Book, Cover
from pencilbox._records.books.printing import Printout, PrintWish
from pencilbox._records.books.readers import Reader
from pencilbox._records.filing import Filing
from pencilbox._server.admission import SECONDS_TO_SEND, cut_off, hold_file, hold_place
from pencilbox._server.api import calling_host, host_of, read_body, read_query, reply
from pencilbox._server.context import CLOCK, ROOMS
from pencilbox._server.heavy_work import Kind, in_turn, read_in_turn
from pencilbox._server.shares import Held
from pencilbox._store.store import Store

routes = web.RouteTableDef()

_T = TypeVar("_T")
_Wanted = TypeVar("_Wanted")
_SECONDS_BETWEEN_REPORTS = 0.25
_A_PAGE = "/_api/books/{book}/pages/{code}/{number:[0-9]{1,6}}/{page}"


class Progress(msgspec.Struct):
    done: int
    total: int


REPLIES = (Book, Cover, Progress, PrintWish)


def _reader(request: web.Request) -> Reader:
    key = request.headers.get("X-Device-Key", "")
    device = digest(key) if is_key(key) else None
    return Reader(calling_host(request), device, request.app[CLOCK].date())


async def _from_the_book(
    request: web.Request,
    job: Callable[[Reader, str, _Wanted, Store], Awaitable[_T]],
    wanted: _Wanted,
) -> _T:
    read = partial(job, _reader(request), request.match_info["book"], wanted)
    return await read_in_turn(request, Kind.PAGES, read)


def _page_named(request: web.Request) -> jobs.PageName:
    named = request.match_info
    return jobs.PageName(named["code"], int(named["number"]), named["page"])


@routes.get("/_api/books")
async def shelf(request: web.Request) -> web.Response:
    read = partial(jobs.shelf_as_json, _reader(request), read_query(request, jobs.ShelfWish))
    return reply(msgspec.Raw(await read_in_turn(request, Kind.PAGES, read)))


@routes.get("/_api/books/{book}")
async def book(request: web.Request) -> web.Response:
    return reply(
        msgspec.Raw(await _from_the_book(request, jobs.book_as_json, request.query.get("have")))
    )


@routes.get(f"{_A_PAGE}/ink")
async def ink(request: web.Request) -> web.Response:
    log = await _from_the_book(request, jobs.ink, _page_named(request))
    return web.Response(body=log, headers={"Cache-Control": "no-store"})


@routes.delete(_A_PAGE)
async def take_out_page(request: web.Request) -> web.Response:
    named = _page_named(request)
    page = await _from_the_book(request, jobs.page_to_take_out, named)
    await Filing(request.app[ROOMS], host_of(request)).take_out_page(named.room, named.match, page)
    return reply({})


@routes.post("/_api/books/{book}/pdf")
async def pdf(request: web.Request) -> web.StreamResponse:
    """Lines of JSON that give the progress, then an empty line and the PDF, or a refusal."""
    wish = await read_body(request, PrintWish)
    hold_place(request, Held.BOOKS)
    printout = await _from_the_book(request, jobs.printout, wish)
    hold_file(request, sum(map(len, (*printout.logs.values(), *printout.photos.values()))))
    # The second header keeps nginx from holding the progress back.
    response = web.StreamResponse(headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"})
    try:
        await response.prepare(request)
        ending = await _print(request, response, printout)
        # Or a reader who takes nothing would keep the place, and the file in memory.
        await asyncio.wait_for(response.write(ending), SECONDS_TO_SEND)
    except (ConnectionError, TimeoutError):  # The first is how the reader cancels.
        cut_off(request)
    return response


async def _print(request: web.Request, response: web.StreamResponse, printout: Printout) -> bytes:
    progress = Progress(0, len(printout.book.pages))

    def note(done: int, total: int) -> None:
        progress.done = done

    job = asyncio.create_task(in_turn(request, Kind.BOOKS, printout.as_pdf, note))
    try:
        while not job.done():
            await response.write(msgspec.json.encode(progress) + b"\n")
            await asyncio.wait([job], timeout=_SECONDS_BETWEEN_REPORTS)
        return b"\n" + job.result()
    except Refusal as refusal:
        traceback.clear_frames(refusal.__traceback__)
        return msgspec.json.encode({"code": refusal.code, "reason": refusal.reason}) + b"\n"
    finally:
        job.cancel()
        del job  # Or the book would stay as garbage, in a cycle with a refusal's frames.
