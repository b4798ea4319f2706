"""A few kills of a real server. scripts/soak does a hundred."""

import re
import sqlite3
import sys
from contextlib import closing

import pytest

from benchmarks.load.processes import Server
from benchmarks.soak import check_saved, soak
from pencilbox._store.sqlite import FILE_NAME

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The soak runs on Linux.")

OF_GAME = "room IN (SELECT room FROM matches WHERE game = '{}')".format
DAMAGE = {
    "DELETE FROM requests WHERE version = 1": "request .* but lost",
    "INSERT INTO requests SELECT room, -version, id FROM requests": "request .* more often",
    f"DELETE FROM facts WHERE {OF_GAME('sprint')}": "move .* but lost(?s:.*)page of game 1 .* lost",
    "INSERT INTO facts SELECT room, number, -version, facts FROM facts": "move .* more often",
    f"DELETE FROM ink WHERE {OF_GAME('sketch')}": "frames were .* lost(?s:.*)page _Page.* lost",
    "INSERT INTO ink SELECT room, number, paper, start + 1000000, operations FROM ink": (
        "page .* not what was drawn"
    ),
    "UPDATE matches SET state = CAST(REPLACE(state, 'eggs', 'egg') AS BLOB)": "<eggs>.* but lost",
    "UPDATE documents SET body = CAST(REPLACE(body, '\"revision\":', '\"revision\":1') AS BLOB)": (
        "not as it was last saved"
    ),
    "DELETE FROM pack_photos": "missing for its pack",
    "DELETE FROM pinned_photos": "missing for its game",
    "INSERT INTO photos SELECT HEX(RANDOMBLOB(9)), a.owner, '' FROM photos a, photos b, photos c": (
        "that nobody uploaded"
    ),
    "UPDATE photos SET jpeg = CAST(jpeg || '!' AS BLOB)": "not the photo(?s:.*)print lacks photo",
}


async def test_kills_lose_nothing_and_the_audit_would_notice_if_they_did(tmp_path):
    async with Server(tmp_path / "data") as server:
        soaked = await soak(server, kills=2, rooms=1, seed=0, most_seconds=0.5)
        await server.start()
        assert soaked.faults + await check_saved(server, soaked.school) == []
        assert server.children_seen

        with closing(sqlite3.connect(server.data / FILE_NAME)) as database, database:
            for damage in DAMAGE:
                database.execute(damage)
        complaints = "\n".join(await check_saved(server, soaked.school))
    assert [each for each in DAMAGE.values() if not re.search(each, complaints)] == []
