"""Puts the routes together."""

import re
from functools import partial

from aiohttp import web

from pencilbox._people.hosts import Hosts
from pencilbox._people.pack_shelf import PackShelf
from pencilbox._rooms.directory import Directory
from pencilbox._rooms.services import Services
from pencilbox._rooms.shared import SharedDirectory
from pencilbox._server import (
    books,
    computer,
    hosts,
    joining,
    lessons,
    lists,
    lobby,
    packs,
    pages,
    photos,
    practice,
    records,
    sockets,
    speech,
)
from pencilbox._server.admission import admit
from pencilbox._server.api import explain_refusals, find_host, reply
from pencilbox._server.context import (
    CLOCK,
    HOSTS,
    INK_WORKER,
    OPTIONS,
    PACK_FINDER,
    PACK_SHELF,
    ROOMS,
    SHARES,
    STORE,
    Options,
)
from pencilbox._server.heavy_work import add_queues
from pencilbox._server.housekeeping import housekeeping
from pencilbox._server.kept import Kept
from pencilbox._server.outbox import INK_QUEUE, InkQueue
from pencilbox._server.shares import Shares

ROUTE_MODULES = (
    pages,
    computer,
    hosts,
    joining,
    lobby,
    lessons,
    records,
    books,
    packs,
    lists,
    photos,
    practice,
    speech,
    sockets,
)
"""Each has `routes`, and may list in `REPLIES` the structs that the client needs types for."""

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob:; media-src blob:; base-uri 'none'; form-action 'none'; "
    "frame-src 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")


def make_app(services: Services, options: Options) -> web.Application:
    app = web.Application(middlewares=[explain_refusals, admit, find_host])
    app[OPTIONS] = options
    app[CLOCK] = services.clock
    app[STORE] = services.store
    app[HOSTS] = Hosts(services.store)
    app[PACK_FINDER] = services.packs
    app[INK_WORKER] = services.ink_worker
    owners = services.store.owners
    app[ROOMS] = Directory(services) if owners is None else SharedDirectory(services, owners)
    services.read_standings = partial(records.read_standings, app)
    app[PACK_SHELF] = PackShelf(services.store.documents)
    add_queues(app, services.start_worker)
    app[packs.BUILTIN_PDFS] = Kept(packs.BYTES_OF_PDFS_KEPT)
    app[speech.SPEAKER] = speech.Speaker(options.voice_folder, services.clock)
    app[INK_QUEUE] = InkQueue()
    app[SHARES] = Shares(services.clock)
    services.packs.holding = app[SHARES].holding_pack
    app.router.add_get("/healthz", _health)
    for module in ROUTE_MODULES:
        app.add_routes(module.routes)
    if options.metrics:
        from pencilbox._server.metrics import add_metrics

        add_metrics(app, services)
    app.cleanup_ctx.append(housekeeping)
    app.on_response_prepare.append(_add_guards)
    app.on_shutdown.append(_close_rooms)
    return app


async def _health(request: web.Request) -> web.Response:
    return reply({"status": "ok"})


async def _add_guards(request: web.Request, response: web.StreamResponse) -> None:
    # Safari before 15.4 does not count a page's own sockets as 'self'.
    host = request.host
    own_sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
    response.headers.setdefault("Content-Security-Policy", _POLICY + own_sockets)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"


async def _close_rooms(app: web.Application) -> None:
    app[ROOMS].services.end_workers()  # First, or a room would wait for its turn with one.
    await app[ROOMS].close()
