"""Rooms of eight that play Sketch Race at a class's pace, measured."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic

from benchmarks.load.meter import Counters, Measurement, Meter, until
from benchmarks.load.party import Party, Setup, finish_play, started_parties
from benchmarks.load.players import Pace, Player
from benchmarks.load.processes import Process

DEVICES = 8
_SECONDS_BETWEEN_PINGS = 0.01
_CLASS = Pace(move=(0.1, 0.5), guess=(4, 12), word=(30, 58), head_start=True)
PEOPLE = Setup("sketch", DEVICES, _CLASS)
WITH_COMPUTERS = Setup("sketch", DEVICES, _CLASS, computers=2, settings={"lineup": "one_artist"})
"""A person draws every word, and each team has a computer guesser."""


@dataclass(frozen=True)
class PlayResult:
    measurement: Measurement
    words: int
    """That ended during the measurement."""
    faults: list[str]
    paces: Counter[int]
    """Of the pens that were drawing at its end."""
    longest_silence: float
    """Between answers to pings that follow each other closely. No stall was longer."""


async def measure(
    servers: Sequence[Process],
    setups: Sequence[Setup],
    seconds: float,
    ports: Sequence[int] = (),
    counters: Counters | None = None,
) -> PlayResult:
    """Rooms are dealt to the servers in turn, or to `ports` if a proxy stands in front."""
    meter = Meter()
    async with started_parties(
        ports or [server.port for server in servers], setups, meter
    ) as parties:
        await until(lambda: all(map(_is_under_way, parties)), "every room was on its second word")
        words_before = sum(map(_word, parties))
        silences: list[float] = []
        pinging = asyncio.create_task(_keep_pinging(parties[0], silences))
        measurement = await meter.measure(servers, seconds, counters)
        pinging.cancel()
        paces = Counter(p.pen_pace for party in parties for p in party.players if _is_drawing(p))
        words = sum(map(_word, parties)) - words_before
        await finish_play(parties)
    faults = [fault for party in parties for fault in _undelivered(party)]
    faults += [line for each in servers for line in each.errors()]
    return PlayResult(measurement, words, faults, paces, max(silences))


async def _keep_pinging(party: Party, silences: list[float]) -> None:
    while True:
        heard_at = monotonic()
        await asyncio.sleep(_SECONDS_BETWEEN_PINGS)
        await party.host.ping()
        silences.append(monotonic() - heard_at)


def _is_drawing(player: Player) -> bool:
    return bool(player.match and any(paper.may_draw for paper in player.match.papers))


def _word(party: Party) -> int:
    return party.host.match.turn if party.host.match else 0


def _is_under_way(party: Party) -> bool:
    match = party.host.match
    return bool(match and (match.turn, match.has_timer("word")) >= (2, True))


def _undelivered(party: Party) -> list[str]:
    faults = []
    for artist in party.players:
        if artist.connections != 1 or not artist.online:
            faults.append("a device was cut off")
        # A frame that crosses with the end of its word is refused, and the artist is told.
        unsaved = sum(len(p.drawn) - len(p.acknowledged) for p in artist.papers.values())
        if unsaved > artist.refusals["ink_closed"]:
            faults.append("ink was neither saved nor refused")
        for key, paper in artist.papers.items():
            if paper.drawn:
                saved = b"".join(frame.operations for frame in paper.acknowledged)
                viewers = [p for p in party.players if p is not artist and key in p.papers]
                if not viewers or any(viewer.papers[key].log != saved for viewer in viewers):
                    faults.append("a screen lacks ink")
    return [f"Room {party.context.code}: {fault}." for fault in faults]
