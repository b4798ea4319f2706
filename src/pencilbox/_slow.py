"""Answers that are slow to work out. A server has a child process do that before they are read."""

from collections import deque
from collections.abc import Callable, Hashable
from functools import cached_property, partial
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

_T = TypeVar("_T")


class Slow(Generic[_T]):
    def __init__(self, work: Callable[[], _T]) -> None:
        self.work = work

    @cached_property
    def answer(self) -> _T:
        """Worked out here and now, unless it has been set."""
        self.keep_a_while()
        return self.work()

    @property
    def is_known(self) -> bool:
        return "answer" in vars(self)

    def keep_a_while(self) -> None:
        _latest.append(self)


def slow(function: Callable[..., _T], *arguments: Hashable) -> Slow[_T]:
    """The same for the same call, while somebody holds it or it is among the latest kept."""
    return _held.setdefault((function, arguments), Slow(partial(function, *arguments)))


_held = WeakValueDictionary[Hashable, Slow[Any]]()
_latest = deque[Slow[Any]](maxlen=64)
