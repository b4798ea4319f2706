"""Real processes behind the manual's nginx. benchmarks/several_servers.py times these faults."""

import sys

import pytest

from benchmarks.load import site as faults
from benchmarks.load.meter import Meter, until
from benchmarks.load.party import parties_at
from benchmarks.soak import BRISK_GAMES
from pencilbox._games.registry import GAMES
from tests.support.postgres import PASSWORD

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The load needs Linux.")


async def play_on(parties):
    def moves():
        return [sum(len(player.done) for player in party.players) for party in parties]

    before = moves()
    await until(
        lambda: all(now > then + 1 for now, then in zip(moves(), before, strict=True)),
        "play went on",
    )


async def test_games_outlive_a_kill_a_freeze_and_a_rolling_restart(postgres, tmp_path):
    GAMES["sentence"].warm_up()
    async with (
        faults.site_at(tmp_path, postgres.url) as site,
        parties_at([site.port], BRISK_GAMES * 2, Meter()) as parties,
    ):
        players = [player for party in parties for player in party.players]
        await until(
            lambda: any(p.acknowledged for d in players for p in d.papers.values()), "ink was saved"
        )
        # The last sends its rooms to a server that has only just come back.
        for fault in (faults.freeze, faults.kill, faults.restart):
            owned = [(each, await faults.rooms_on(each, parties)) for each in site.servers]
            server, rooms = max(owned, key=lambda pair: len(pair[1]))
            assert await fault(server, rooms)
            await play_on(parties)
        assert await site.faults(parties) == []
    assert all(PASSWORD not in server.log.read_text() for server in site.servers)
