"""A room, and the players in it."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Any

import aiohttp

from benchmarks.load.device import Device, LazyView, Venue
from benchmarks.load.meter import Meter, until
from benchmarks.load.players import Pace, Player, Sketcher
from benchmarks.load.processes import PATIENCE
from benchmarks.load.websocket import LOOPBACK

_ROOMS_FILLED_AT_ONCE = 20


@dataclass(frozen=True)
class Setup:
    game: str
    devices: int
    """Each has one seat, and the first is the host."""
    pace: Pace
    computers: int = 0
    settings: Mapping[str, Any] = field(default_factory=dict)


class Party:
    def __init__(self, venue: Venue, setup: Setup, host_key: str) -> None:
        self.venue = venue
        self.setup = setup
        self.playing = True
        self.witness: Callable[[Device, LazyView], None] = lambda device, view: None
        kind = Sketcher if setup.game == "sketch" else Player
        self.players = [kind(self, None if n else host_key) for n in range(setup.devices)]
        self.host = self.players[0]

    async def fill(self) -> None:
        host = self.host
        await _surely(host.ask("change_settings", table="t1", settings=self.setup.settings))
        for letter, player in enumerate(self.players, ord("A")):
            await _surely(player.ask("join", newcomers=[{"name": f"Player {chr(letter)}"}]))
        for _ in range(self.setup.computers):
            await _surely(host.ask("add_computer", table="t1", strength="strong"))

    async def start(self) -> None:
        await _surely(self.host.ask("start", table="t1"))

    def stop(self) -> None:
        self.playing = False
        for player in self.players:
            player.stop()

    def holder_of(self, seat: str) -> Player | None:
        return next((p for p in self.players if p.match and seat in p.match.seats), None)


async def open_room(port: int, game: str, host_key: str) -> str:
    url, headers = f"http://{LOOPBACK}:{port}/_api/rooms", {"X-Host-Key": host_key}
    async with aiohttp.request("POST", url, json={"game": game}, headers=headers) as opened:
        opened.raise_for_status()
        return str((await opened.json())["code"])


@asynccontextmanager
async def parties_at(
    ports: Sequence[int], setups: Sequence[Setup], meter: Meter, seed: int = 0
) -> AsyncIterator[list[Party]]:
    """A started game for each setup. Rooms are dealt to the ports in turn."""
    parties: list[Party] = []
    lines: list[asyncio.Task[None]] = []
    at_once = asyncio.Semaphore(_ROOMS_FILLED_AT_ONCE)

    async def gather(number: int, setup: Setup) -> None:
        port, key = ports[number % len(ports)], secrets.token_hex(16)
        async with at_once, asyncio.timeout(PATIENCE):
            code = await open_room(port, setup.game, key)
            party = Party(Venue(port, code, meter, Random(f"{seed}:{number}")), setup, key)
            parties.append(party)
            lines.extend(asyncio.create_task(player.stay()) for player in party.players)
            await party.fill()

    try:
        await asyncio.gather(*(gather(*each) for each in enumerate(setups)))
        await asyncio.wait_for(asyncio.gather(*(party.start() for party in parties)), PATIENCE)
        yield parties
    finally:
        for party in parties:
            party.stop()
        for line in lines:
            line.cancel()
        await asyncio.gather(*lines, return_exceptions=True)


async def wind_down(parties: Sequence[Party]) -> None:
    """Stops play, and waits until every request is answered and all that was sent has come."""
    players = [player for party in parties for player in party.players]
    for party in parties:
        party.stop()
    await until(lambda: not any(p.unanswered for p in players), "every request was answered")
    # A change that changes nothing saves a room's ink, and a ping then flushes each line.
    saves = [party.host.ask("pause", paused=False) for party in parties]
    await asyncio.wait_for(asyncio.gather(*saves), PATIENCE)
    await asyncio.wait_for(asyncio.gather(*(p.ask("ping") for p in players)), PATIENCE)


async def _surely(answer: asyncio.Future[str | None]) -> None:
    if refusal := await answer:
        raise RuntimeError(f"A room could not be set up: {refusal}.")
