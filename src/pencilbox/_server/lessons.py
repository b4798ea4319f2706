"""A teacher's class lists, and opening a lesson."""

from functools import partial

import msgspec
from aiohttp import web

from pencilbox._games.base import Help
from pencilbox._grammar import Skill
from pencilbox._grammar.slots import FULL, Shape
from pencilbox._people.classes import ClassList, ClassLists, Goal, TypedList
from pencilbox._records.archive import Archive
from pencilbox._records.filing import Filing
from pencilbox._records.jobs import answer
from pencilbox._rooms.commands.plans import new_plan, practising
from pencilbox._rooms.tables.roster import FIRST_TABLE, Lesson, Roster, Table
from pencilbox._server.admission import spend
from pencilbox._server.api import check_host_password, host_of, read_body, reply
from pencilbox._server.context import CLOCK, ROOMS, STORE
from pencilbox._server.heavy_work import Kind, read_in_turn
from pencilbox._server.lobby import opened
from pencilbox._server.shares import BYTES_FOR_A_LIST, Spent
from pencilbox._words.dialects import Dialect

routes = web.RouteTableDef()


class NewLesson(msgspec.Struct):
    game: str
    class_list: str | None = None
    skills: tuple[Skill, ...] = ()
    """To practise, on a pack that suits them."""
    shape: Shape = FULL
    dialect: Dialect = "american"


class ListedPupil(msgspec.Struct):
    """As the teacher sees them."""

    name: str
    picture: str
    id: str
    help: Help


class ClassView(msgspec.Struct):
    id: str
    title: str
    pupils: list[ListedPupil]
    taken_off: list[ListedPupil]
    last_used: float
    """When it was last saved, or played with."""


REPLIES = (ClassView,)


def _view(listed: ClassList, played_at: float = 0) -> ClassView:
    on, off = (
        [ListedPupil(pupil.name, pupil.picture, pupil.id, pupil.help) for pupil in pupils]
        for pupils in (listed.pupils, listed.taken_off)
    )
    return ClassView(listed.id, listed.title, on, off, max(played_at, listed.saved_at))


def _filing(request: web.Request) -> Filing:
    return Filing(request.app[ROOMS], host_of(request))


def _class_lists(request: web.Request) -> ClassLists:
    return ClassLists(request.app[STORE].documents, host_of(request))


@routes.post("/_api/lessons")
async def open_lesson(request: web.Request) -> web.Response:
    host = host_of(request)
    check_host_password(request)
    wish, title = await read_body(request, NewLesson), ""
    if wish.class_list is not None:
        title = (await _class_lists(request).get(wish.class_list)).title
    plan = await practising(
        request.app[ROOMS].services.preparer,
        new_plan(wish.game, in_lesson=True),
        wish.skills,
        wish.shape,
    )
    lesson = Lesson(plan, title=title)
    roster = Roster(
        (Table(FIRST_TABLE, plan),), lesson=lesson, class_list=wish.class_list, dialect=wish.dialect
    )
    return await opened(request, host, roster)


@routes.get("/_api/classes")
async def class_lists(request: web.Request) -> web.Response:
    lists, read = (
        await _class_lists(request).all(),
        partial(answer, host_of(request), Archive.last_used),
    )
    used = await read_in_turn(request, Kind.RECORDS, read) if lists else {}
    return reply([_view(each, used.get(each.id, 0)) for each in lists])


@routes.post("/_api/classes")
async def add_class_list(request: web.Request) -> web.Response:
    lists = _class_lists(request)
    check_host_password(request)
    typed = await read_body(request, TypedList)
    spend(request, Spent.STORED_BYTES, BYTES_FOR_A_LIST)
    return reply(_view(await lists.add(typed, request.app[CLOCK].date())), 201)


@routes.put("/_api/classes/{id}")
async def change_class_list(request: web.Request) -> web.Response:
    lists = _class_lists(request)
    typed, before = await read_body(request, TypedList), await lists.get(request.match_info["id"])
    changed = await lists.change(before.id, typed, request.app[CLOCK].date())
    await _filing(request).follow_class_list(before)
    return reply(_view(changed))


@routes.delete("/_api/classes/{id}")
async def delete_class_list(request: web.Request) -> web.Response:
    lists = _class_lists(request)
    before = await lists.get(request.match_info["id"])
    await lists.delete(before.id)
    await _filing(request).follow_class_list(before)
    return reply({})


@routes.put("/_api/pupils/{id}/help")
async def give_help(request: web.Request) -> web.Response:
    lists, pupil_id = _class_lists(request), request.match_info["id"]
    wanted, before = await read_body(request, Help), await lists.holding(pupil_id)
    changed = await lists.give_help(pupil_id, wanted)
    await _filing(request).follow_class_list(before)
    return reply(_view(changed))


@routes.put("/_api/pupils/{id}/goal")
@routes.delete("/_api/pupils/{id}/goal")
async def set_goal(request: web.Request) -> web.Response:
    lists = _class_lists(request)
    goal = await read_body(request, Goal) if request.method == "PUT" else None
    before = await lists.holding(request.match_info["id"])
    await lists.set_goal(request.match_info["id"], goal)
    await _filing(request).follow_class_list(before)
    return reply({})


@routes.delete("/_api/pupils/{id}")
async def erase_pupil(request: web.Request) -> web.Response:
    await _filing(request).erase_pupil(request.match_info["id"])
    return reply({})
