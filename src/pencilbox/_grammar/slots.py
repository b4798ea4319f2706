"""The four kinds of tile, in reading order."""

from typing import Literal

Slot = Literal["who", "what", "where", "when"]

SLOTS: tuple[Slot, ...] = ("who", "what", "where", "when")
