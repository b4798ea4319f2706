"""Real processes behind the manual's nginx. The benchmarks time the same faults."""

import sys

import pytest

from benchmarks.load import deployment
from benchmarks.load.meter import Meter, until
from benchmarks.load.party import BRISK_GAMES, started_parties
from benchmarks.load.school import School
from harness.postgres import PASSWORD
from pencilbox._games.registry import GAMES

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
        deployment.deployed(tmp_path, postgres.url) as running,
        started_parties([running.port], BRISK_GAMES * 2, Meter()) as parties,
    ):
        players = [player for party in parties for player in party.players]
        await until(
            lambda: any(p.acknowledged for d in players for p in d.papers.values()), "ink was saved"
        )
        # The last sends its rooms to a server that has only just come back.
        for fault in (deployment.freeze, deployment.kill, deployment.restart):
            owned = [(each, await deployment.rooms_on(each, parties)) for each in running.servers]
            server, rooms = max(owned, key=lambda pair: len(pair[1]))
            assert await fault(server, rooms)
            await play_on(parties)
        assert await running.faults(School(parties)) == []
    assert all(PASSWORD not in server.log.read_text() for server in running.servers)
