"""Randomness as a value, so that it is saved with a game and repeats from its seed."""

from random import Random

from msgspec import Struct


class Chance(Struct, frozen=True):
    """Part of a game's state, and never shown."""

    seed: str
    used: int = 0

    def next(self) -> tuple[Random, "Chance"]:
        """A generator for one move's draws, and the chance to store afterwards."""
        # A string seed is hashed, so one move's results say nothing about the next.
        return Random(f"{self.seed}:{self.used}"), Chance(self.seed, self.used + 1)
