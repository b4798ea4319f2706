"""Allowances that refill with time."""

from collections import OrderedDict

from pencilbox._rooms.clock import Clock

# A class of forty shares one address, and each pupil may mistype a few times.
WRONG_GUESSES_AT_ONCE = 120
WRONG_GUESSES_A_SECOND = 0.5
_ADDRESSES_REMEMBERED = 50_000


class Allowance:
    __slots__ = ("_at", "_clock", "_left", "_most", "_per_second")

    def __init__(self, clock: Clock, most: float, per_second: float) -> None:
        self._clock = clock
        self._most = self._left = most
        self._per_second = per_second
        self._at = clock.now()

    def spend(self) -> bool:
        """False, and nothing spent, if none is left."""
        now = self._clock.now()
        self._left = min(self._most, self._left + (now - self._at) * self._per_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def refund(self) -> None:
        self._left += 1


class GuessThrottle:
    """Slows the guessing of room codes and passwords. Only wrong guesses count."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._by_address: OrderedDict[str | None, Allowance] = OrderedDict()

    def allowance(self, address: str | None) -> Allowance:
        """Spend one before a guess is checked, and refund it if the guess was right."""
        if address not in self._by_address:
            self._by_address[address] = Allowance(
                self._clock, WRONG_GUESSES_AT_ONCE, WRONG_GUESSES_A_SECOND
            )
            if len(self._by_address) > _ADDRESSES_REMEMBERED:
                self._by_address.popitem(last=False)
        self._by_address.move_to_end(address)
        return self._by_address[address]
