from dataclasses import replace

import aiohttp
import pytest

from tests.support.server import Server
from tests.support.wire import wire_to


@pytest.fixture
async def wire(postgres):
    """Between `server` and the database."""
    async with wire_to(postgres.url) as between:
        yield between


@pytest.fixture
async def server(postgres, wire):
    running = Server(postgres=replace(postgres, url=wire.url))
    await running.start()
    yield running
    await running.stop()


@pytest.fixture
async def other(postgres):
    running = Server(postgres=postgres)
    await running.start()
    yield running
    await running.stop()


@pytest.fixture
async def http(server, other):
    async with aiohttp.ClientSession(headers={"Connection": "close"}) as session:
        yield session
