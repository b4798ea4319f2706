"""Speech for devices that have no voice. The text is in the body, since it may be a secret."""

import logging
import math
from functools import lru_cache, partial
from pathlib import Path
from typing import Annotated, NamedTuple

from aiohttp import web
from msgspec import Meta, Struct

from pencilbox._errors import Code, Refusal
from pencilbox._rooms.clock import Clock
from pencilbox._server.admission import hold_place
from pencilbox._server.api import calling_host, read_body, reply
from pencilbox._server.context import HOSTS
from pencilbox._server.heavy_work import Kind, in_turn
from pencilbox._server.kept import Kept
from pencilbox._server.presence import calling_device, room_of_caller
from pencilbox._server.shares import HELD, Held
from pencilbox._server.throttle import Allowance
from pencilbox._voice import models, synthesis
from pencilbox._workers import WorkersClosed

routes = web.RouteTableDef()
_log = logging.getLogger(__name__)

MOST_LETTERS = 300
MOST_BYTES_KEPT = 32 * 2**20
# A line takes three seconds to say, so only a device that is not listening runs out.
LINES_AT_ONCE, LINES_A_SECOND = 60, 1
DEVICES_WORTH_IN_A_ROOM = 8
_LETTERS_IN_A_LINE = 50
"""Counted in letters, what is left of a room's ration would give away a word's length."""
_LISTENERS_REMEMBERED = 10_000


class Speech(Struct, frozen=True):
    text: Annotated[str, Meta(max_length=MOST_LETTERS, pattern=r"\S")]
    language: Annotated[str, Meta(max_length=20)] = "en"
    speed: Annotated[float, Meta(ge=0.5, le=1.5)] = 1


class Voices(Struct):
    languages: list[str]
    """Empty until a voice has been fetched."""


REPLIES = (Speech, Voices)


class Listener(NamedTuple):
    place: str
    """A room's code, or outside a room a host's id."""
    device: str


class Speaker:
    """Each device has its own cache: a quick answer would show that another had heard a word."""

    def __init__(self, folder: Path | None, clock: Clock) -> None:
        self._folder = folder
        self._kept = Kept(MOST_BYTES_KEPT)
        self._ration = lru_cache(_LISTENERS_REMEMBERED)(
            lambda whose, shares: Allowance(clock, shares * LINES_AT_ONCE, shares * LINES_A_SECOND)
        )

    def voices(self) -> dict[str, Path]:
        return models.fetched(self._folder) if self._folder and models.has_extra() else {}

    async def sound_of(self, request: web.Request, listener: Listener, speech: Speech) -> bytes:
        key = listener.device, speech
        if sound := self._kept.get(key):
            return sound
        model = self._model_for(speech.language)
        lines = math.ceil(len(speech.text) / _LETTERS_IN_A_LINE)
        hold_place(request, Held.SPEAKING)
        if not (
            self._ration(listener, 1).spend(lines)
            and self._ration(listener.place, DEVICES_WORTH_IN_A_ROOM).spend(lines)
        ):
            raise Refusal(Code.SLOW_DOWN, HELD[Held.SPEAKING].reason)
        sound = await _synthesised(request, model, speech)
        self._kept.put(key, sound)
        return sound

    def _model_for(self, language: str) -> Path:
        voices = self.voices()
        if not voices or language.partition("-")[0] != "en":
            raise Refusal(Code.NOT_FOUND, "This server has no voice for that language.")
        return voices.get(language) or next(iter(voices.values()))


async def _synthesised(request: web.Request, model: Path, speech: Speech) -> bytes:
    work = partial(synthesis.synthesise, model, speech.text, speech.speed)
    try:
        return await in_turn(request, Kind.SPEAKING, work)
    except (ConnectionResetError, WorkersClosed):  # A child who taps on wants only the last tile.
        raise
    except Exception as error:
        # Not its message, which might hold the text.
        _log.error("%s failed (%s): run `pencilbox voice fetch`.", model, type(error).__name__)
        raise Refusal(Code.CLOSED, "The server’s voice is not working. Its log says why.") from None


SPEAKER = web.AppKey("speaker", Speaker)


@routes.get("/_api/speech")
async def list_voices(request: web.Request) -> web.Response:
    return reply(Voices(list(request.app[SPEAKER].voices())))


@routes.post("/_api/speech")
async def speak(request: web.Request) -> web.Response:
    listener = Listener(await _place_of_caller(request), calling_device(request))
    speech = await read_body(request, Speech, 16 * MOST_LETTERS)
    sound = await request.app[SPEAKER].sound_of(request, listener, speech)
    return web.Response(body=sound, content_type="audio/wav", headers={"Cache-Control": "no-store"})


async def _place_of_caller(request: web.Request) -> str:
    if room := await room_of_caller(request):
        return room
    host = calling_host(request)
    if not await request.app[HOSTS].is_known(host):
        raise Refusal(Code.NOT_YOURS, "The server speaks only in a game, and for hosts.")
    return host.id
