"""Practice outside a game: the computer guesses a drawing, and the referee checks a sentence."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from aiohttp import web
from msgspec import UNSET, Meta, Struct, UnsetType

from pencilbox._errors import Code, Refusal
from pencilbox._grammar import Verdict, check_sentence
from pencilbox._ink.wire import MalformedInk, check_operations
from pencilbox._packs.cards.candidates import Candidate, candidates
from pencilbox._rooms.limits import INK_BYTES_ON_A_PAPER
from pencilbox._server.admission import hold_place, read_bytes
from pencilbox._server.api import dialect_in, read_body, reply
from pencilbox._server.context import INK_WORKER
from pencilbox._server.heavy_work import in_queue, in_turn_if_heavy
from pencilbox._server.shares import Held
from pencilbox._sheets.limits import MOST_LETTERS

routes = web.RouteTableDef()

_LETTERS_IN_A_QUICK_CHECK = 200
_MOST_IDEAS = 3
_LEAST_CHANCE = 0.04


class Idea(Struct):
    text: str
    picture: str | None
    sure: bool


class Ideas(Struct):
    ideas: list[Idea]
    """Best first."""


TileText = Annotated[str, Meta(max_length=MOST_LETTERS, pattern=r"\S")]


class Question(Struct, forbid_unknown_fields=True):
    who: TileText
    what: TileText
    where: TileText | UnsetType = UNSET
    when: TileText | UnsetType = UNSET
    tense: bool = True


REPLIES = (Ideas, Verdict)


@routes.post("/_api/guess")
async def guess(request: web.Request) -> web.Response:
    hold_place(request, Held.GUESSING)
    log = await read_bytes(request, INK_BYTES_ON_A_PAPER, "That is more ink than a paper holds.")
    try:
        check_operations(log)
    except MalformedInk as error:
        raise Refusal(Code.MALFORMED, f"That ink cannot be read: {error}") from None
    share = request.app[INK_WORKER].practice
    look = partial(candidates, log, None, _LEAST_CHANCE, dialect_in(request))

    async def look_in_turn() -> Sequence[Candidate]:
        async with share.turn():
            return await share.compute(look)

    found = await in_queue(request, Held.GUESSING, look_in_turn)
    ideas = [Idea(each.word.text, each.word.picture, each.sure) for each in found[:_MOST_IDEAS]]
    return reply(Ideas(ideas))


@routes.post("/_api/check")
async def check(request: web.Request) -> web.Response:
    asked = await read_body(request, Question)
    tiles = asked.who, asked.what, asked.where, asked.when
    is_heavy = sum(len(tile) for tile in tiles if tile is not UNSET) > _LETTERS_IN_A_QUICK_CHECK
    work = partial(check_sentence, *tiles, tense=asked.tense)
    return reply(await in_turn_if_heavy(request, work, is_heavy=is_heavy))
