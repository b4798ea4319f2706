"""A review lets one tile stand for all that are alike, so those must clash alike."""

from collections import defaultdict
from pathlib import Path
from random import Random

import pytest

from benchmarks.referee import read_cases
from pencilbox._grammar import SLOTS, clash_likeness, find_clashes

CASES = [
    dict(zip(SLOTS, case.tiles, strict=True))
    for path in sorted((Path(__file__).parent / "cases").glob("*.txt"))
    for case in read_cases(path)
]


@pytest.mark.parametrize("pair", [("who", "what"), ("who", "where"), ("what", "when")])
def test_tiles_that_are_alike_clash_alike(pair):
    verdicts = defaultdict(dict)
    for case in Random(0).sample(CASES, 1000):
        tiles = {slot: case[slot] for slot in pair}
        likenesses = tuple(clash_likeness(slot, text) for slot, text in tiles.items())
        verdicts[likenesses][bool(find_clashes(tiles))] = tiles
    assert len(verdicts) < 700
    assert [both for both in verdicts.values() if len(both) > 1] == []


@pytest.mark.parametrize(
    ("slot", "one", "other"),
    [
        ("who", "Leading horses", "Brown horses"),
        ("who", "The Three Little Pigs", "The three little pigs"),
        ("what", "is my favourite story", "is my favourite hat"),
        ("what", "are two frogs", "are one frog"),
        ("what", "has closed the shop", "has painted the shop"),
        ("what", "is eat", "is eaten"),
        ("when", "until tomorrow", "tomorrow"),
    ],
)
def test_a_rare_reason_to_clash_tells_tiles_apart(slot, one, other):
    assert clash_likeness(slot, one) != clash_likeness(slot, other)
