"""What a host needs before there is a room: what is on offer, a new room, and its QR code."""

import io
from functools import partial

import msgspec
import segno
from aiohttp import web

from pencilbox._errors import Code, Refusal
from pencilbox._games.registry import GAMES
from pencilbox._grammar import SKILLS, Skill, SkillInfo
from pencilbox._grammar.slots import FULL, Shape
from pencilbox._packs.base import PackKind
from pencilbox._packs.kinds import builtin_packs
from pencilbox._packs.tiles.practice import POINTS
from pencilbox._people.classes import ClassLists
from pencilbox._people.names import PICTURES
from pencilbox._rooms.commands.plans import new_plan, practising
from pencilbox._rooms.tables.roster import FIRST_TABLE, Roster, Table
from pencilbox._server.admission import spend
from pencilbox._server.api import check_host_password, host_of, read_body, reply
from pencilbox._server.context import ROOMS, STORE
from pencilbox._server.heavy_work import in_turn_if_heavy
from pencilbox._server.network import NETWORK
from pencilbox._server.shares import Spent
from pencilbox._words.dialects import Dialect

routes = web.RouteTableDef()

_BYTES_IN_A_QUICK_QR_CODE = 100
_MOST_LETTERS_IN_A_QR_CODE = 300


class GameOffer(msgspec.Struct):
    name: str
    kind: PackKind
    practises_skills: bool


class PackOffer(msgspec.Struct):
    name: str
    game: str
    kind: PackKind
    title: str
    about: str
    skills: tuple[Skill, ...]
    """What a pack on a single point is for."""


class About(msgspec.Struct):
    addresses: list[str]
    """Told only to a browser on the server itself, whose own address no phone can use."""
    games: list[GameOffer]
    packs: list[PackOffer]
    pictures: dict[str, str]
    """What each picture that a player can pick shows, by its emoji."""
    skills: list[SkillInfo]


class NewRoom(msgspec.Struct):
    game: str
    pack: str | None = None
    class_list: str | None = None
    """Pupils of this list whom the host seats get their help, and their work is filed."""
    skills: tuple[Skill, ...] = ()
    """To practise, if the game has that setting. Unless a pack is named, they choose it."""
    shape: Shape = FULL
    """For a pack that the skills choose, if so few parts can show them."""
    dialect: Dialect = "american"


REPLIES = (About,)


@routes.get("/_api/about")
async def about(request: web.Request) -> web.Response:
    games = [
        GameOffer(game.name, game.pack_type.kind, game.practises_skills) for game in GAMES.values()
    ]
    packs = [
        PackOffer(p.name, p.tag, p.kind, p.title, p.about, POINTS.get(p.name, ()))
        for p in builtin_packs().values()
    ]
    local = request.remote in ("127.0.0.1", "::1") and "X-Forwarded-For" not in request.headers
    addresses = []
    if local and (network := request.app.get(NETWORK)):
        await network.refresh()
        numbered = [each.url for each in network.in_order_of_use if each.kind != "name"]
        addresses = numbered or [network.own_url]
    return reply(About(addresses, games, packs, PICTURES, list(SKILLS.values())))


@routes.post("/_api/rooms")
async def open_room(request: web.Request) -> web.Response:
    host = host_of(request)
    check_host_password(request)
    wish = await read_body(request, NewRoom)
    if wish.class_list is not None:
        await ClassLists(request.app[STORE].documents, host).get(wish.class_list)
    plan = await practising(
        request.app[ROOMS].services.preparer,
        new_plan(wish.game, wish.pack),
        wish.skills,
        wish.shape,
        keep_pack=bool(wish.pack),
    )
    table = Table(FIRST_TABLE, plan)
    roster = Roster(tables=(table,), class_list=wish.class_list, dialect=wish.dialect)
    return await opened(request, host, roster)


async def opened(request: web.Request, host: str, roster: Roster) -> web.Response:
    """A host who is refused uses up nothing of what her neighbours share."""
    code = await request.app[ROOMS].open_room(
        host, roster, partial(spend, request, Spent.NEW_ROOMS)
    )
    return reply({"code": code}, 201)


@routes.get("/_api/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    """Only for links that hold no key, since the text is in the address."""
    text = request.query.get("text", "")
    if not 0 < len(text) <= _MOST_LETTERS_IN_A_QR_CODE:
        raise Refusal(Code.MALFORMED, f"A QR code holds 1 to {_MOST_LETTERS_IN_A_QR_CODE} letters.")
    is_heavy = len(text.encode()) > _BYTES_IN_A_QUICK_QR_CODE
    picture = await in_turn_if_heavy(request, partial(_qr_svg, text), is_heavy=is_heavy)
    return web.Response(body=picture, content_type="image/svg+xml")


def _qr_svg(text: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(text, error="m").save(picture, kind="svg", light="white", omitsize=True, border=2)
    return picture.getvalue()
