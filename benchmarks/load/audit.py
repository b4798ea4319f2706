"""Checks what devices were told against what the store has."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec

from benchmarks.load.device import InkLog
from benchmarks.load.party import Party
from pencilbox._games.sketch.moves import Guess, Roll
from pencilbox._games.sprint.state import Answer
from pencilbox._people.keys import digest
from pencilbox._rooms.live.receipts import receipt_for
from pencilbox._rooms.tables.match import saved_facts
from pencilbox._store.store import Store

_ALL = 2**31
_NEVER_SAVED = ("ping", "look_back")
_NEVER_EARNED = {"fault", "malformed", "not_found", "not_playing", "not_yours", "slow_down"}
"""Other refusals are of a move that came too late, or from a server that is on its way out."""
_FACTS_OF_ONE_MOVE = ("guess_typed", "die_rolled", "answered")


async def audit(store: Store, party: Party) -> list[str]:
    """What is wrong, in a room whose every request has been answered."""
    code = party.context.code
    promised = Counter(
        receipt_for(digest(player.hello.device_key), request)
        for player in party.players
        for request, action in player.done.items()
        if action["type"] not in _NEVER_SAVED
    )
    faults = list(compare("request", promised, Counter(await store.latest_requests(code, _ALL))))
    if party.setup.game != "sentence":
        faults += compare("move", _moves(party), await _facts(store, party))
    for player in party.players:
        faults += (f"refused: {why}" for why in player.refusals.keys() & _NEVER_EARNED)
        for (match, paper_id), paper in player.papers.items():
            if paper.drawn:
                stored = await store.paper(code, match, paper_id)
                faults += (f"paper {paper_id}: {fault}" for fault in check_ink(paper, stored))
    return [f"Room {code}: {fault}." for fault in faults]


def compare(what: str, promised: Counter[Any], stored: Counter[Any]) -> Iterator[str]:
    for key in promised - stored:
        yield f"{what} {key} was acknowledged, but lost"
    for key in stored - promised:
        yield f"{what} {key} was applied more often than it was acknowledged"


def _moves(party: Party) -> Counter[Any]:
    """Guesses, rolls and answers, each of which leaves exactly one fact."""
    return Counter(
        (action["match"], action["player"], getattr(action["move"], "text", None))
        for player in party.players
        for action in player.done.values()
        if isinstance(action.get("move"), Guess | Roll | Answer)
    )


async def _facts(store: Store, party: Party) -> Counter[Any]:
    assert party.host.match
    return Counter(
        [
            (match, fact["player"], fact.get("text"))
            for match in range(1, party.host.match.match + 1)
            for step in await store.facts(party.context.code, match)
            for fact in msgspec.to_builtins(saved_facts(party.setup.game).decode(step))
            if fact["type"] in _FACTS_OF_ONE_MOVE
        ]
    )


def check_ink(paper: InkLog, stored: bytes) -> Iterator[str]:
    if lost := [f for f in paper.acknowledged if not stored.startswith(f.operations, f.start)]:
        yield f"{len(lost)} frames were acknowledged, but lost"
    # Ink that was applied twice pushes all that follows away from where it was drawn.
    drawn, at = {frame.start: frame for frame in paper.drawn}, 0
    while at in drawn and stored.startswith(drawn[at].operations, at):
        at = drawn[at].end
    if at < len(stored):
        yield f"from byte {at}, the ink is not what was drawn there"
