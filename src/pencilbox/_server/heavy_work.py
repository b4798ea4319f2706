"""Where routes take their heavy work. Each kind has its own queue, so no save waits for a print."""

import asyncio
from collections.abc import Awaitable, Callable
from enum import Enum
from functools import partial
from typing import TypeVar

from aiohttp import web

from pencilbox._server.admission import address_of, hold_place, step_aside
from pencilbox._server.context import SHARES, STORE
from pencilbox._server.shares import Held
from pencilbox._store.beside_a_server import with_own_store
from pencilbox._store.store import Store
from pencilbox._workers import OnProgress, SteadyWorker, Worker, Workers

_T = TypeVar("_T")
_SECONDS_BETWEEN_CHECKS = 0.2
_MOST_SECONDS_BETWEEN_CHECKS = 3
"""For a job that has waited long, since thousands may be waiting with it."""


class Kind(Enum):
    SAVING = Held.SAVING
    """Is done even if its asker has gone."""
    READING = Held.READING
    BOOKS = Held.BOOKS
    PRINTING = Held.PRINTING
    SPEAKING = Held.SPEAKING
    """Is finished once begun, since a new process would have to load the voice again."""
    RECORDS = Held.RECORDS
    PAGES = Held.PAGES
    """Of books that are read on a screen."""


MOST_MINUTES = dict.fromkeys(Kind, 3) | {Kind.BOOKS: 10}
_SHORT_READINGS = (Kind.RECORDS, Kind.PAGES)
_WORKERS = web.AppKey("workers", dict[Kind, Workers | SteadyWorker])


def add_queues(app: web.Application, start_worker: Callable[[], Worker]) -> None:
    app[_WORKERS] = {
        kind: (SteadyWorker if kind in _SHORT_READINGS else Workers)(
            start=start_worker, most_seconds=60 * MOST_MINUTES[kind]
        )
        for kind in Kind
    }
    app.on_shutdown.append(_end_what_can_be_asked_again)
    app.on_cleanup.append(_end_saving)


async def _end_what_can_be_asked_again(app: web.Application) -> None:
    for kind, workers in app[_WORKERS].items():
        if kind is not Kind.SAVING:
            workers.close()


async def _end_saving(app: web.Application) -> None:
    app[_WORKERS][Kind.SAVING].close()


async def in_turn(
    request: web.Request, kind: Kind, work: Callable[[], _T], on_progress: OnProgress | None = None
) -> _T:
    """Does the work in a child process, once one is free. It and its answer must pickle."""
    workers = request.app[_WORKERS][kind]
    return await in_queue(request, kind.value, partial(workers.run, work, on_progress))


async def in_turn_if_heavy(request: web.Request, work: Callable[[], _T], *, is_heavy: bool) -> _T:
    """For work of a few milliseconds as a rule, which then need not wait for a child."""
    return await (in_turn(request, Kind.READING, work) if is_heavy else asyncio.to_thread(work))


async def read_in_turn(
    request: web.Request, kind: Kind, read: Callable[[Store], Awaitable[_T]]
) -> _T:
    """The child opens the store itself, so that what it reads never passes through this process."""
    return await in_turn(request, kind, partial(with_own_store, request.app[STORE].saved_in, read))


async def read_for_a_room(app: web.Application, read: Callable[[Store], Awaitable[_T]]) -> _T:
    work = partial(with_own_store, app[STORE].saved_in, read)
    return await app[_WORKERS][Kind.RECORDS].run(work)


async def in_queue(request: web.Request, queue: Held, work: Callable[[], Awaitable[_T]]) -> _T:
    """After the caller's address's earlier jobs, and only for as long as somebody waits for it."""
    hold_place(request, queue)
    step_aside(request)
    has_begun = False

    def check_wanted() -> None:
        goes_on = queue is Held.SAVING or (has_begun and queue in (Held.SPEAKING, Held.GUESSING))
        if request.transport is None and not goes_on:
            raise ConnectionResetError

    async def wait_and_work() -> _T:
        nonlocal has_begun
        async with request.app[SHARES].turns(address_of(request), queue):
            check_wanted()
            has_begun = True
            return await work()

    job, seconds = asyncio.create_task(wait_and_work()), _SECONDS_BETWEEN_CHECKS
    try:
        while not (await asyncio.wait([job], timeout=seconds))[0]:
            check_wanted()
            longer = min(2 * seconds, _MOST_SECONDS_BETWEEN_CHECKS)
            seconds = _SECONDS_BETWEEN_CHECKS if has_begun else longer
        return job.result()
    finally:
        job.cancel()
