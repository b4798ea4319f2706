"""What every handler can reach."""

from dataclasses import dataclass

from aiohttp import web

from pencilbox._rooms.directory import Directory
from pencilbox._server.throttle import GuessThrottle


@dataclass(frozen=True, kw_only=True)
class Options:
    host_password: str | None = None
    addresses: tuple[str, ...] = ()
    """Where other devices on the network reach this server, best first."""


OPTIONS = web.AppKey("options", Options)
ROOMS = web.AppKey("rooms", Directory)
THROTTLE = web.AppKey("throttle", GuessThrottle)
