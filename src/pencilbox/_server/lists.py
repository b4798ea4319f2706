"""Reading packs and class lists from files and pastes. Nothing is saved here."""

from collections.abc import Callable
from functools import partial
from urllib.parse import unquote

import msgspec
from aiohttp import web

from pencilbox._errors import Code, Refusal
from pencilbox._packs.importing import Previewed
from pencilbox._packs.kinds import Pack
from pencilbox._people.registers import RegisterPreview, preview_register
from pencilbox._server import list_jobs
from pencilbox._server.admission import hold_place, read_bytes
from pencilbox._server.api import (
    check_host_password,
    dialect_in,
    host_of,
    key_in,
    reply,
    reply_json,
)
from pencilbox._server.context import PACK_SHELF
from pencilbox._server.heavy_work import Kind, in_turn
from pencilbox._server.shares import Held
from pencilbox._sheets.decoding import OFFERED_ENCODINGS
from pencilbox._sheets.limits import FILE_TOO_LARGE, MOST_FILE_BYTES
from pencilbox._sheets.reading import Layout

routes = web.RouteTableDef()


class PackPreview(Previewed[Pack], frozen=True):
    pass


REPLIES = (PackPreview, RegisterPreview)

_LONGEST_TYPED_LIST = 4000


@routes.post("/_api/packs/preview")
async def preview_pack_file(request: web.Request) -> web.Response:
    return await _pack_in(request, partial(list_jobs.previewed, dialect=dialect_in(request)))


@routes.post("/_api/packs/read")
async def read_pack_file(request: web.Request) -> web.Response:
    return await _pack_in(request, list_jobs.read)


@routes.post("/_api/classes/preview")
async def preview_class_file(request: web.Request) -> web.Response:
    host_of(request)
    data, layout = await _content(request), _layout(request)
    # Names are previewed as they are typed, which is no moment to ask for a password.
    if len(data) > _LONGEST_TYPED_LIST or b"\0" in data:
        check_host_password(request)
    return reply(await in_turn(request, Kind.READING, partial(preview_register, data, layout)))


async def _pack_in(
    request: web.Request, read: Callable[[bytes, str, Layout], bytes]
) -> web.Response:
    if "X-Edit-Key" in request.headers:
        await request.app[PACK_SHELF].locate(key_in(request, "X-Edit-Key"))
    else:
        check_host_password(request)
    name = unquote(request.headers.get("X-File-Name", ""))
    data, layout = await _content(request), _layout(request)
    return reply_json(await in_turn(request, Kind.READING, partial(read, data, name, layout)))


async def _content(request: web.Request) -> bytes:
    hold_place(request, Held.READING)
    return await read_bytes(request, MOST_FILE_BYTES, FILE_TOO_LARGE)


def _layout(request: web.Request) -> Layout:
    try:
        layout = msgspec.json.decode(request.query.get("layout", "{}"), type=Layout)
    except (ValueError, RecursionError) as error:
        raise Refusal(Code.MALFORMED, f"That layout cannot be read: {error}.") from None
    if layout.encoding not in (None, *OFFERED_ENCODINGS):
        raise Refusal(Code.MALFORMED, f"The encodings are {', '.join(OFFERED_ENCODINGS)}.")
    return layout
