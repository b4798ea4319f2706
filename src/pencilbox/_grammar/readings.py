"""The corrections that a teacher may make to how a tile is read."""

from pencilbox._grammar.slots import Slot
from pencilbox._grammar.verdict import Correction

READINGS: dict[Slot, tuple[Correction, ...]] = {
    "who": (
        Correction("one", "One (is, has, runs)"),
        Correction("many", "More than one (are, have, run)"),
        Correction("either", "One or more than one"),
    ),
    "what": (
        Correction("present-one", "Present, for one (runs)"),
        Correction("present-many", "Present, for more than one (run)"),
        Correction("past", "Past, for anyone (ran)"),
        Correction("past-one", "Past, for one (was running)"),
        Correction("past-many", "Past, for more than one (were running)"),
        Correction("future", "Future, for anyone (will run)"),
        Correction("any", "Fits anyone at any time"),
    ),
    "where": (Correction("any", "Fits any sentence"),),
    "when": (
        Correction("past", "In the past (yesterday)"),
        Correction("now", "Now (right now)"),
        Correction("future", "In the future (tomorrow)"),
        Correction("since", "Up to now (since Monday)"),
        Correction("any", "Any time (at night)"),
    ),
}
