"""The corrections that a teacher may make to how a tile is read. Saved packs hold these ids."""

from pencilbox._grammar import times
from pencilbox._grammar.features import ALL_TENSES, ANYONE, EITHER, MANY, ONE, SPEAKER
from pencilbox._grammar.slots import Slot
from pencilbox._grammar.verb_group import Sense
from pencilbox._grammar.verdict import Correction

WHO = {
    "one": ("One (is, has, runs)", ONE),
    "many": ("More than one (are, have, run)", MANY),
    "either": ("One or more than one", EITHER),
}
WHAT = {
    "present-one": ("Present, for one (runs)", (Sense(ONE, "present"),)),
    "present-many": ("Present, for more than one (run)", (Sense(SPEAKER | MANY, "present"),)),
    "past": ("Past, for anyone (ran)", (Sense(ANYONE, "past"),)),
    "past-one": ("Past, for one (was running)", (Sense(SPEAKER | ONE, "past"),)),
    "past-many": ("Past, for more than one (were running)", (Sense(MANY, "past"),)),
    "future": ("Future, for anyone (will run)", (Sense(ANYONE, "future"),)),
    "any": ("Fits anyone at any time", tuple(Sense(ANYONE, each) for each in sorted(ALL_TENSES))),
}
WHERE = {"any": ("Fits any sentence", None)}
WHEN = {
    "past": ("In the past (yesterday)", times.PAST),
    "now": ("Now (right now)", times.NOW),
    "future": ("In the future (tomorrow)", times.FUTURE),
    "since": ("Up to now (since Monday)", times.SINCE),
    "any": ("Any time (at night)", times.ANY_TIME),
}

READINGS: dict[Slot, tuple[Correction, ...]] = {
    "who": tuple(Correction(key, label) for key, (label, _) in WHO.items()),
    "what": tuple(Correction(key, label) for key, (label, _) in WHAT.items()),
    "where": tuple(Correction(key, label) for key, (label, _) in WHERE.items()),
    "when": tuple(Correction(key, label) for key, (label, _) in WHEN.items()),
}
