"""Answers that are slow to work out. A server has a child process do that before they are read."""

from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache, partial
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

_T = TypeVar("_T")


class Slow(Generic[_T]):
    def __init__(self, work: Callable[[], _T]) -> None:
        self.work = work

    @cached_property
    def answer(self) -> _T:
        """Worked out here and now, unless it has been set."""
        return self.work()

    @property
    def is_known(self) -> bool:
        return "answer" in vars(self)


def slow(function: Callable[..., _T], *arguments: Hashable) -> Slow[_T]:
    """The same for the same call, while somebody holds it or it is among the latest."""
    return _recent(function, arguments)


_held = WeakValueDictionary[Hashable, Slow[Any]]()


@lru_cache(maxsize=64)
def _recent(function: Callable[..., Any], arguments: tuple[Hashable, ...]) -> Slow[Any]:
    return _held.setdefault((function, arguments), Slow(partial(function, *arguments)))
