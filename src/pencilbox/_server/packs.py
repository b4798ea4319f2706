"""Making, editing, sharing and printing packs."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

import msgspec
from aiohttp import web
from msgspec.structs import replace

from pencilbox._assets import Picture, pictures
from pencilbox._errors import Code, Refusal
from pencilbox._games.printing import Print, pack_pdf, unprintable_texts
from pencilbox._packs.base import PackKind
from pencilbox._packs.encoded import decode_pack
from pencilbox._packs.kinds import builtin_packs
from pencilbox._packs.photos import Jpegs, photos_in
from pencilbox._packs.pictures.search import find_pictures
from pencilbox._people.keys import digest
from pencilbox._people.pack_shelf import Heading, play_key, shelved_in
from pencilbox._server import pack_jobs
from pencilbox._server.admission import hold_file, hold_place, read_bytes, spend
from pencilbox._server.api import (
    check_host_password,
    dialect_in,
    host_of,
    key_in,
    read_body,
    reply,
    reply_json,
)
from pencilbox._server.context import CLOCK, PACK_FINDER, PACK_SHELF, STORE
from pencilbox._server.heavy_work import Kind, in_turn
from pencilbox._server.kept import Kept
from pencilbox._server.shares import Spent
from pencilbox._sheets.limits import MOST_FILE_BYTES, MOST_LETTERS

routes = web.RouteTableDef()

BYTES_OF_PDFS_KEPT = 32 * 2**20
BUILTIN_PDFS = web.AppKey("builtin_pdfs", Kept)
_T = TypeVar("_T")
_CONTENT_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "pdf": "application/pdf",
}


class OwnPack(msgspec.Struct):
    edit_key: str
    play_key: str
    game: str
    kind: PackKind
    title: str
    size: int
    ids: list[str]
    """A table that plays it shows one of these."""


class _Search(msgspec.Struct):
    text: Annotated[str, msgspec.Meta(max_length=MOST_LETTERS)]


REPLIES = (OwnPack, pack_jobs.Editing, pack_jobs.Shared, Picture, pack_jobs.Export, Print)


@routes.get("/_api/packs")
async def list_own(request: web.Request) -> web.Response:
    owned = await request.app[PACK_SHELF].by_edit_key(
        host_of(request), key_in(request, "X-Host-Key")
    )
    ids = await request.app[PACK_SHELF].ids(host_of(request))
    return reply([_listed(key, heading, ids) for key, heading in owned.items()])


@routes.post("/_api/packs")
async def add(request: web.Request) -> web.Response:
    host, host_key = host_of(request), key_in(request, "X-Host-Key")
    check_host_password(request)
    pack = await _ready_to_save(request, pack_jobs.cleaned_draft, host)
    edit_key, heading = await request.app[PACK_SHELF].add(
        host, host_key, pack, request.app[CLOCK].date(), _paying(request)
    )
    return reply(_listed(edit_key, heading, {}), 201)


@routes.get("/_api/packs/draft")
async def open_draft(request: web.Request) -> web.Response:
    edit_key = key_in(request, "X-Edit-Key")
    document = await request.app[PACK_SHELF].document(edit_key)
    hold_file(request, len(document.body))
    shelved = shelved_in(document)
    opening = partial(pack_jobs.editing, bytes(shelved.draft), shelved.revision, play_key(edit_key))
    return reply_json(await in_turn(request, Kind.READING, opening))


@routes.put("/_api/packs/draft")
async def save_draft(request: web.Request) -> web.Response:
    edit_key, shelf = key_in(request, "X-Edit-Key"), request.app[PACK_SHELF]
    owner = (await shelf.locate(edit_key)).owner
    pack, edited = await _ready_to_save(request, pack_jobs.cleaned_edit, owner)
    revision = await shelf.change(
        edit_key, pack, edited, request.app[CLOCK].date(), _paying(request)
    )
    reviewing = partial(pack_jobs.saved, pack.written, revision)
    return reply_json(await in_turn(request, Kind.SAVING, reviewing))


@routes.delete("/_api/packs/draft")
async def delete(request: web.Request) -> web.Response:
    await request.app[PACK_SHELF].delete(key_in(request, "X-Edit-Key"))
    return reply(None)


@routes.post("/_api/packs/export")
async def export_file(request: web.Request) -> web.Response:
    body = await _read_for(request, Kind.PRINTING)
    return _file(*await in_turn(request, Kind.PRINTING, partial(pack_jobs.exported, body)))


@routes.get("/_api/packs/shared")
async def shared(request: web.Request) -> web.Response:
    content = await _shared_pack(request)
    return reply_json(await in_turn(request, Kind.READING, partial(pack_jobs.shared, content)))


@routes.post("/_api/packs/print")
async def print_pack(request: web.Request) -> web.Response:
    wish, content = await read_body(request, Print), await _shared_pack(request)
    # A worksheet is new each time, and a teacher's words must go when her pack does.
    name = request.headers["X-Pack"]
    is_kept = wish.sheet == "game" and name in builtin_packs()
    kept, key = (
        request.app[BUILTIN_PDFS],
        (name, dialect_in(request), repr(replace(wish, seed=None))),
    )
    if pdf := kept.get(key):
        return _pdf(pdf, 0)
    photos = await request.app[STORE].photos.named(photos_in(content))
    hold_file(request, sum(map(len, photos.values())))
    printing = partial(_printed, content, wish, photos)
    pdf, unprintable = await in_turn(request, Kind.PRINTING, printing)
    if is_kept and not unprintable:
        kept.put(key, pdf)
    return _pdf(pdf, unprintable)


def _pdf(content: bytes, unprintable: int) -> web.Response:
    response = _file(content, "pdf")
    response.headers["X-Unprintable"] = str(unprintable)
    return response


def _printed(content: bytes, wish: Print, photos: Jpegs) -> tuple[bytes, int]:
    pack = decode_pack(content)
    return pack_pdf(pack, wish, photos), len(unprintable_texts(pack))


@routes.get("/_api/packs/pictures")
async def list_pictures(request: web.Request) -> web.Response:
    response = reply(list(pictures().values()))
    response.enable_compression()
    return response


@routes.post("/_api/packs/pictures/search")
async def search_pictures(request: web.Request) -> web.Response:
    """The words are in the body, since they may be secret and an address may be logged."""
    search = partial(find_pictures, (await read_body(request, _Search)).text, dialect_in(request))
    return reply(await in_turn(request, Kind.READING, search))


def _listed(edit_key: str, pack: Heading, ids: dict[str, list[str]]) -> OwnPack:
    key = play_key(edit_key)
    own_ids = ids.get(digest(key), [digest(key)])
    return OwnPack(edit_key, key, pack.game, pack.kind, pack.title, pack.size, own_ids)


def _paying(request: web.Request) -> Callable[[int], None]:
    return partial(spend, request, Spent.STORED_BYTES)


async def _read_for(request: web.Request, kind: Kind) -> bytes:
    """The worker decodes it, since a decoded pack takes many times the memory."""
    hold_place(request, kind.value)
    return await read_bytes(request, MOST_FILE_BYTES)


async def _ready_to_save(
    request: web.Request, clean: Callable[[set[str], bytes], _T], owner: str
) -> _T:
    """Another host's copy gets no photos, or their owner could no longer delete them."""
    body = await _read_for(request, Kind.SAVING)
    own_photos = await request.app[STORE].photos.owned_by(owner)
    return await in_turn(request, Kind.SAVING, partial(clean, own_photos, body))


async def _shared_pack(request: web.Request) -> bytes:
    """By a built-in pack's name, or a play key."""
    name = request.headers.get("X-Pack", "")
    content = (
        await request.app[PACK_FINDER].content(name, dialect_in(request))
        if name.isascii()
        else None
    )
    if content is None:
        raise Refusal(Code.NOT_FOUND, "There is no pack at this link. It may have been deleted.")
    if name not in builtin_packs():
        hold_file(request, len(content))
    return content


def _file(content: bytes, form: str) -> web.Response:
    headers = {"Cache-Control": "no-store", "Content-Disposition": "attachment"}
    return web.Response(body=content, content_type=_CONTENT_TYPES[form], headers=headers)
