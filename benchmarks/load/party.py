"""A room, and the players in it."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Any

import aiohttp

from benchmarks.load.device import RoomContext
from benchmarks.load.meter import Meter, until
from benchmarks.load.players import Pace, Player, SketchPlayer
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
    player: type[Player] | None = None
    """In place of the game's usual one."""


BRISK = Pace(move=(0, 0.2), guess=(0, 0.6), word=(1, 13))
BRISK_GAMES = (
    Setup("sketch", 4, BRISK, settings={"seconds": 10, "board": "short"}),
    Setup("sentence", 3, BRISK),
)


class Party:
    def __init__(self, context: RoomContext, setup: Setup, host_key: str) -> None:
        self.context = context
        self.setup = setup
        kind = setup.player or (SketchPlayer if setup.game == "sketch" else Player)
        self.players: list[Player] = []
        for number in range(setup.devices):
            self.players.append(
                kind(context, None if number else host_key, setup.pace, self.players)
            )
        self.host = self.players[0]

    async def fill(self) -> None:
        host = self.host
        await must_succeed(host.ask("change_settings", table="t1", settings=self.setup.settings))
        for letter, player in enumerate(self.players, ord("A")):
            await must_succeed(player.ask("join", newcomers=[{"name": f"Player {chr(letter)}"}]))
        for _ in range(self.setup.computers):
            await must_succeed(host.ask("add_computer", table="t1", strength="strong"))

    async def start(self) -> None:
        await must_succeed(self.host.ask("start", table="t1"))

    def moves_made(self) -> int:
        return sum(each["type"] == "move" for p in self.players for each in p.done.values())

    def stop(self) -> None:
        for player in self.players:
            player.stop_playing()


async def open_room(port: int, game: str, host_key: str) -> str:
    url, headers = f"http://{LOOPBACK}:{port}/_api/rooms", {"X-Host-Key": host_key}
    async with aiohttp.request("POST", url, json={"game": game}, headers=headers) as opened:
        opened.raise_for_status()
        return str((await opened.json())["code"])


@asynccontextmanager
async def started_parties(
    ports: Sequence[int],
    setups: Sequence[Setup],
    meter: Meter,
    seed: int = 0,
    prepare: Callable[[Party], Awaitable[None]] | None = None,
) -> AsyncIterator[list[Party]]:
    """A started game for each setup. Rooms are dealt to the ports in turn."""
    parties: list[Party] = []
    sockets: list[asyncio.Task[None]] = []
    at_once = asyncio.Semaphore(_ROOMS_FILLED_AT_ONCE)

    async def gather(number: int, setup: Setup) -> None:
        port, key = ports[number % len(ports)], secrets.token_hex(16)
        async with at_once, asyncio.timeout(PATIENCE):
            code = await open_room(port, setup.game, key)
            party = Party(RoomContext(port, code, meter, Random(f"{seed}:{number}")), setup, key)
            parties.append(party)
            sockets.extend(asyncio.create_task(player.stay_connected()) for player in party.players)
            await party.fill()
            if prepare:
                await prepare(party)

    try:
        await asyncio.gather(*(gather(*each) for each in enumerate(setups)))
        await asyncio.wait_for(asyncio.gather(*(party.start() for party in parties)), PATIENCE)
        yield parties
    finally:
        for party in parties:
            party.stop()
        for socket in sockets:
            socket.cancel()
        await asyncio.gather(*sockets, return_exceptions=True)


async def finish_play(parties: Sequence[Party]) -> None:
    """Stops play, and waits until every request is answered and all that was sent has come."""
    players = [player for party in parties for player in party.players]
    for party in parties:
        party.stop()
    await until(lambda: not any(p.unanswered for p in players), "every request was answered")
    # Any saved request saves the room's ink too. A ping's answer comes after all sent before it.
    saves = [party.host.ask("pause", paused=False) for party in parties]
    await asyncio.wait_for(asyncio.gather(*saves), PATIENCE)
    await asyncio.wait_for(asyncio.gather(*(p.ask("ping") for p in players)), PATIENCE)


async def must_succeed(answer: asyncio.Future[str | None]) -> None:
    if refusal := await answer:
        raise RuntimeError(f"A request was refused: {refusal}.")
