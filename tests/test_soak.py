"""A few kills of a real server. scripts/soak does a hundred."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from benchmarks.load.processes import Server
from benchmarks.soak import check_store, soak
from pencilbox._store.sqlite import FILE_NAME

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The soak runs on Linux.")

DAMAGE = {
    "DELETE FROM requests WHERE version = 1": "acknowledged, but lost",
    "INSERT INTO requests SELECT room, -version, id FROM requests": "applied more often",
    "DELETE FROM facts": "acknowledged, but lost",
    "INSERT INTO facts SELECT room, number, -version, facts FROM facts": "applied more often",
    "DELETE FROM ink WHERE start = 0": "frames were acknowledged, but lost",
    "INSERT INTO ink SELECT room, number, paper, start + 1000000, operations FROM ink": "not what",
}


async def test_kills_lose_nothing_and_the_audit_would_notice_if_they_did(tmp_path):
    async with Server(tmp_path / "data") as server:
        soaked = await soak(server, kills=3, rooms=1, seed=0)
    assert soaked.faults == []
    assert await check_store(server.data, soaked.parties) == []

    for number, (damage, complaint) in enumerate(DAMAGE.items()):
        copy = shutil.copytree(server.data, tmp_path / str(number))
        with closing(sqlite3.connect(copy / FILE_NAME)) as database, database:
            database.execute(damage)
        assert complaint in " ".join(await check_store(copy, soaked.parties))
