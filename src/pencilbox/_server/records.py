"""The record of past games, which the host key alone opens."""

from collections.abc import Mapping
from functools import partial

import msgspec
from aiohttp import web

from pencilbox._errors import Code, Refusal
from pencilbox._games.base import Standing
from pencilbox._people.classes import ClassList
from pencilbox._records import jobs
from pencilbox._records.archive import Archive
from pencilbox._records.filing import Filing
from pencilbox._records.jobs import Question, Wish
from pencilbox._records.model import PastRoom, Record
from pencilbox._rooms.tables.roster import Child
from pencilbox._server.api import host_of, read_body, read_query, reply
from pencilbox._server.context import ROOMS
from pencilbox._server.heavy_work import Kind, read_for_a_room, read_in_turn

routes = web.RouteTableDef()

REPLIES = (PastRoom, Record)
_A_ROOM, _A_MATCH = "/_api/records/{code}", r"/_api/records/{code}/{number:[0-9]{1,6}}"


class Named(msgspec.Struct):
    """A child in a record. Names travel in the body, since an address may be logged."""

    name: str
    pupil: str | None = None


class Refiling(msgspec.Struct):
    child: Named
    really: Named
    swap: bool = False


async def read_standings(
    app: web.Application, host: str, listed: ClassList
) -> Mapping[str | None, Standing]:
    return await read_for_a_room(
        app, partial(jobs.answer, host, partial(Archive.standings, listed=listed))
    )


def _room_and_match(request: web.Request) -> tuple[str, int | None]:
    number = request.match_info.get("number")
    return request.match_info["code"].upper(), None if number is None else int(number)


@routes.get("/_api/records")
async def past_rooms(request: web.Request) -> web.Response:
    return await _as_json(request, Archive.past_rooms)


@routes.get(_A_ROOM)
@routes.get(_A_MATCH)
async def record_of_matches(request: web.Request) -> web.Response:
    code, number = _room_and_match(request)
    return await _in_its_form(request, partial(Archive.record, code=code, number=number))


@routes.get("/_api/pupils/{id}")
async def history(request: web.Request) -> web.Response:
    return await _in_its_form(request, partial(Archive.history, pupil_id=request.match_info["id"]))


@routes.get("/_api/classes/{id}/skills")
async def class_overview(request: web.Request) -> web.Response:
    wish, list_id = read_query(request, Wish), request.match_info["id"]
    if wish.form == "json":
        return await _as_json(request, partial(Archive.class_overview, list_id=list_id))
    if wish.form != "sheets":
        raise Refusal(Code.MALFORMED, "A class’s skills come as json or as sheets.")
    write = partial(jobs.class_sheets, host_of(request), list_id, wish)
    return _file(await read_in_turn(request, Kind.PRINTING, write), "application/pdf")


@routes.delete(_A_ROOM)
@routes.delete(_A_MATCH)
async def delete(request: web.Request) -> web.Response:
    await Filing(request.app[ROOMS], host_of(request)).delete(*_room_and_match(request))
    return reply({})


@routes.post(f"{_A_ROOM}/refile")
async def refile(request: web.Request) -> web.Response:
    filing, wish = Filing(request.app[ROOMS], host_of(request)), await read_body(request, Refiling)
    identity = Child(wish.child.name, "", wish.child.pupil).identity
    really = await filing.child_called(wish.really.name, wish.really.pupil)
    await filing.refile(request.match_info["code"].upper(), identity, really, swap=wish.swap)
    return reply({})


@routes.post(f"{_A_ROOM}/erase")
async def erase_visitor(request: web.Request) -> web.Response:
    filing, child = Filing(request.app[ROOMS], host_of(request)), await read_body(request, Named)
    await filing.erase_visitor(request.match_info["code"].upper(), child.name)
    return reply({})


@routes.get("/_api/pupils/{id}/everything")
async def everything_about_a_pupil(request: web.Request) -> web.Response:
    wish, pupil_id = read_query(request, Wish), request.match_info["id"]
    write = partial(jobs.pupils_zip, host_of(request), pupil_id, wish)
    return _file(await read_in_turn(request, Kind.PRINTING, write), "application/zip")


def _file(body: bytes, kind: str) -> web.Response:
    return web.Response(body=body, content_type=kind, headers={"Cache-Control": "no-store"})


async def _as_json(request: web.Request, question: Question[object]) -> web.Response:
    read = partial(jobs.answer_as_json, host_of(request), question)
    return reply(msgspec.Raw(await read_in_turn(request, Kind.RECORDS, read)))


async def _in_its_form(request: web.Request, question: Question[Record]) -> web.Response:
    wish = read_query(request, Wish)
    if wish.form == "json":
        return await _as_json(request, question)
    write = partial(jobs.record_as_file, host_of(request), question, wish)
    kind = "text/csv" if wish.form == "csv" else "application/pdf"
    return _file(await read_in_turn(request, Kind.PRINTING, write), kind)
