"""What every handler can reach."""

from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

from pencilbox._people.hosts import Hosts
from pencilbox._people.pack_shelf import PackShelf
from pencilbox._rooms.clock import Clock
from pencilbox._rooms.directory import Directory
from pencilbox._rooms.ink_worker import InkWorker
from pencilbox._rooms.packs import PackFinder
from pencilbox._server.shares import Shares
from pencilbox._store.store import Store


@dataclass(frozen=True, kw_only=True)
class Options:
    host_password: str | None = None
    keep_days: int | None = None
    metrics: bool = False
    behind_proxy: bool = False
    voice_folder: Path | None = None


OPTIONS = web.AppKey("options", Options)
CLOCK = web.AppKey("clock", Clock)
STORE = web.AppKey("store", Store)
PACK_FINDER = web.AppKey("pack_finder", PackFinder)
INK_WORKER = web.AppKey("ink_worker", InkWorker)
HOSTS = web.AppKey("hosts", Hosts)
ROOMS = web.AppKey("rooms", Directory)
PACK_SHELF = web.AppKey("pack_shelf", PackShelf)
SHARES = web.AppKey("shares", Shares)
