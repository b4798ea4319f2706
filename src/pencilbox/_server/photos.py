"""A teacher's photos. None has an address: its name comes in a header, with a reason to see it."""

from functools import partial

import msgspec
from aiohttp import web

from pencilbox._errors import Code, Refusal
from pencilbox._packs.photos import is_photo, new_photo_name
from pencilbox._people.keys import is_key
from pencilbox._server.admission import hold_place, read_bytes, spend
from pencilbox._server.api import check_host_password, host_of, key_in, reply
from pencilbox._server.context import CLOCK, PACK_SHELF, STORE
from pencilbox._server.heavy_work import Kind, in_turn
from pencilbox._server.presence import calling_device, room_of_caller
from pencilbox._server.shares import Held, Spent
from pencilbox._store.database import Conflict
from pencilbox._store.photos import Onlooker
from pencilbox._workers import WorkerStopped

routes = web.RouteTableDef()

MOST_PHOTOS = 300
"""Of one host."""
MOST_MEGABYTES = 15


class AddedPhoto(msgspec.Struct):
    picture: str


REPLIES = (AddedPhoto,)


@routes.post("/_api/packs/photos")
async def add(request: web.Request) -> web.Response:
    """The pack holds it from now on, and shows it once a draft that names it is saved."""
    edit_key, shelf = key_in(request, "X-Edit-Key"), request.app[PACK_SHELF]
    pack = await shelf.locate(edit_key)
    check_host_password(request)
    hold_place(request, Held.READING)
    too_large = f"That file is too large: the limit is {MOST_MEGABYTES} MB."
    jpeg = await _shrunk(request, await read_bytes(request, MOST_MEGABYTES * 2**20, too_large))
    spend(request, Spent.STORED_BYTES, len(jpeg))
    name = new_photo_name()
    try:
        await request.app[STORE].photos.add(
            pack, name, jpeg, request.app[CLOCK].date(), MOST_PHOTOS
        )
    except Conflict:
        await shelf.locate(edit_key)  # It may be gone.
        raise Refusal(
            Code.TOO_MANY,
            f"You have {MOST_PHOTOS} photos, which is the limit. To make room, delete a pack that "
            "has some, and its games.",
        ) from None
    return reply(AddedPhoto(name))


async def _shrunk(request: web.Request, content: bytes) -> bytes:
    from pencilbox._packs.photo_files import as_small_jpeg  # Most servers never load Pillow.

    try:
        return await in_turn(request, Kind.READING, partial(as_small_jpeg, content))
    except WorkerStopped:
        raise Refusal(Code.BAD_PHOTO, "That photo could not be read. Try a smaller one.") from None


@routes.get("/_api/photo")
async def photo(request: web.Request) -> web.Response:
    name = request.headers.get("X-Photo", "")
    photos = request.app[STORE].photos
    jpeg = await photos.seen_by(await _onlooker(request), name) if is_photo(name) else None
    if jpeg is None:
        raise Refusal(Code.NOT_FOUND, "There is no such photo here.")
    # Not in the cache of a school's tablet, where it would outlast the pack.
    return web.Response(body=jpeg, content_type="image/jpeg", headers={"Cache-Control": "no-store"})


async def _onlooker(request: web.Request) -> Onlooker:
    def has(header: str) -> bool:
        return is_key(request.headers.get(header, ""))

    shelf = request.app[PACK_SHELF]
    return Onlooker(
        room=await room_of_caller(request),
        device=calling_device(request) if has("X-Device-Key") else None,
        host=host_of(request) if has("X-Host-Key") else None,
        pack=await shelf.id_of(key_in(request, "X-Pack")) if has("X-Pack") else None,
    )
