"""The life of the server's process, from the first port to the last save."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import segno

from pencilbox._assets import CLIENT
from pencilbox._cli.computer import open_as_computers_host
from pencilbox._cli.failure import fail
from pencilbox._cli.running import note_page
from pencilbox._cli.storage import note_address
from pencilbox._games.registry import GAMES
from pencilbox._rooms.services import Services
from pencilbox._server.app import make_app
from pencilbox._server.awake import awake_during_games
from pencilbox._server.context import ROOMS, Options
from pencilbox._server.controls import CONTROLS, Controls
from pencilbox._server.garbage import collecting_garbage
from pencilbox._server.listening import (
    CannotListen,
    open_free_port,
    open_port,
    serving,
)
from pencilbox._server.network import NETWORK, Network
from pencilbox._store.database import StoreError
from pencilbox._store.sqlite import SqliteDatabase
from pencilbox._store.store import Store

if TYPE_CHECKING:
    from pencilbox._store.postgres_connections import Postgres

_log = logging.getLogger(__name__)


def run(
    host: str,
    port: int,
    saved_in: "Path | Postgres",
    options: Options,
    secret_in: Path | None,
    *,
    any_port: bool,
) -> None:
    """Given the folder of the computer's own host, it opens the browser as them."""
    if not (CLIENT / "index.html").exists():
        fail("This copy of Pencilbox has no built client: install it again, or run scripts/play.")
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    # Threads take short turns, so that a commit or a word list being loaded does not delay ink.
    sys.setswitchinterval(0.001)
    gc.freeze()  # What has been imported is never garbage, and need not be looked through.
    _allow_open_files()
    if not isinstance(saved_in, Path):
        # Another server's games may move here as soon as the port opens, so load first.
        for game in GAMES.values():
            game.warm_up()
    try:
        with (
            (open_free_port if any_port else open_port)(host, port) as listener,
            asyncio.Runner(loop_factory=_new_loop) as runner,
            suppress(KeyboardInterrupt),
        ):
            port = listener.getsockname()[1]
            network = Network(host, port)
            if isinstance(saved_in, Path):
                network = Network(host, port, saved_in, partial(note_address, saved_in))
            runner.run(_serve(listener, saved_in, options, network, secret_in))
    except (CannotListen, StoreError) as error:
        fail(str(error))


def _allow_open_files() -> None:
    """Every device is an open file, and the usual limit is 256 or 1,024."""
    if sys.platform == "win32":
        return
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS calls its limit infinite, and then refuses more than 10,240.
    for wanted in (65_536, most, 10_240):
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
                return


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def _serve(
    listener: socket.socket,
    saved_in: "Path | Postgres",
    options: Options,
    network: Network,
    secret_in: Path | None,
) -> None:
    stopping = asyncio.Event()
    controls = Controls(saved_in, stopping) if isinstance(saved_in, Path) else None
    with suppress(NotImplementedError):  # Windows stops by KeyboardInterrupt alone.
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop_signal, stopping.set)
    host, port, *_ = listener.getsockname()
    async with _running(listener, saved_in, options, controls, network) as store:
        _greet(network, saved_in)
        if secret_in is not None:
            await open_as_computers_host(network.own_url, store, secret_in)
        await stopping.wait()
    while controls and await controls.finish_restore():
        with open_port(host, port) as listener:
            async with _running(listener, saved_in, options, controls, network):
                await stopping.wait()
    _log.info("Stopped. Every game is saved.")


@asynccontextmanager
async def _running(
    listener: socket.socket,
    saved_in: "Path | Postgres",
    options: Options,
    controls: Controls | None,
    network: Network,
) -> AsyncIterator[Store]:
    async with aclosing(await _open_store(saved_in)) as store, AsyncExitStack() as until_stopped:
        app = make_app(Services(store), options)
        app[NETWORK] = network
        await network.refresh()
        if controls:
            app[CONTROLS] = controls
        await until_stopped.enter_async_context(serving(app, listener))
        await until_stopped.enter_async_context(collecting_garbage(app[ROOMS].count_sockets))
        await until_stopped.enter_async_context(awake_during_games(app[ROOMS]))
        if controls:
            note_address(controls.folder, network.best_url)
            note_page(controls.folder, network.own_url)
            until_stopped.callback(note_page, controls.folder, "")
        yield store


async def _open_store(saved_in: "Path | Postgres") -> Store:
    if isinstance(saved_in, Path):
        return Store(SqliteDatabase(saved_in))
    from pencilbox._store.postgres_owners import open_store

    return await open_store(saved_in)


def _greet(network: Network, saved_in: "Path | Postgres") -> None:
    print(f"Pencilbox is ready at {network.best_url}")
    if network.trouble in ("no_network", "out_of_reach"):
        print("This computer seems to be on no Wi-Fi or cable, so other devices cannot join yet.")
        print("Connect it: the code in the lobby then follows by itself.")
    else:
        print("Open that address in any browser on this network, or scan:\n")
        if "█".encode(sys.stdout.encoding, "ignore"):  # An old terminal cannot show the blocks.
            segno.make_qr(network.best_url).terminal(compact=True, border=2)
    for other in network.in_order_of_use[1:]:
        print(f"Also at {other.url}")
    print(f"\nGames are saved in {saved_in}. Press Ctrl+C to stop.", flush=True)
