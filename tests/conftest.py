import aiohttp
import pytest

from tests.support.device import Party
from tests.support.server import Server


@pytest.fixture
async def server(tmp_path):
    running = Server(tmp_path / "data")
    await running.start()
    yield running
    await running.stop()


@pytest.fixture
async def http(server):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
def party(http, server):
    return Party(http, server)
