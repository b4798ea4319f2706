"""A room asks for each device's view of one state in turn, so what they share is made once."""

from collections.abc import Callable
from typing import TypeVar

_Pack = TypeVar("_Pack")
_State = TypeVar("_State")
_Result = TypeVar("_Result")


def last_result(work: Callable[[_Pack, _State], _Result]) -> Callable[[_Pack, _State], _Result]:
    """Goes by identity, since a state has no hash and a pack's takes longer than the work."""
    last: tuple[_Pack, _State, _Result] | None = None

    def kept(pack: _Pack, state: _State) -> _Result:
        nonlocal last
        found = last
        if found is None or found[0] is not pack or found[1] is not state:
            found = last = pack, state, work(pack, state)
        return found[2]

    return kept
