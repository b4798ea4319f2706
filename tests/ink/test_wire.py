import json
import random
from pathlib import Path

import msgspec
import pytest

from pencilbox._ink import wire
from pencilbox._ink.paper import visible_strokes

# The client's tests read the same file.
EXAMPLES = json.loads((Path(__file__).parents[2] / "web/src/ink/examples.json").read_text())


def examples(*groups):
    cases = [case for group in groups for case in EXAMPLES[group]]
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["name"])


def as_the_client_has_it(operation):
    name = type(operation).__name__
    fields = msgspec.structs.asdict(operation)
    if "points" in fields:
        fields["points"] = [point._asdict() for point in fields["points"]]
    if "on_lines" in fields:
        fields["onLines"] = fields.pop("on_lines")
    return json.loads(json.dumps({"kind": name[0].lower() + name[1:], **fields}))


@examples("written", "tolerated")
def test_bytes_mean_what_they_mean_to_the_client(case):
    operations = wire.decode(bytes.fromhex(case["hex"]))
    assert list(map(as_the_client_has_it, operations)) == case["operations"]


@examples("written")
def test_operations_are_written_as_the_client_writes_them(case):
    data = bytes.fromhex(case["hex"])
    assert wire.encode(wire.decode(data)) == data


@examples("histories")
def test_a_history_leaves_what_it_leaves_in_the_client(case):
    strokes = visible_strokes(bytes.fromhex(case["hex"]))
    assert [stroke.colour for stroke in strokes] == case["colours"]


def test_a_usual_batch_is_21_bytes():
    assert len(wire.encode([wire.Points((wire.Point(1, 2),) * 3)])) == 21


def test_a_frame_may_be_cut_only_between_operations():
    first = wire.encode([wire.PenDown(0, 48)])
    data = first + wire.encode([wire.Points((wire.Point(1, 2),) * 50)])
    for size in range(len(data) + 1):
        if size in (0, len(first), len(data)):
            wire.check_operations(data[:size])
        else:
            with pytest.raises(wire.MalformedInk, match=f"{size} bytes end inside"):
                wire.check_operations(data[:size])


def test_random_bytes_are_refused_or_read():
    chance = random.Random(1)
    read = 0
    for _ in range(3000):
        data = bytes(chance.choices([0, 0, 0, 1, 3, 6, 255], k=chance.randrange(16)))
        try:
            wire.check_operations(data)
        except wire.MalformedInk:
            with pytest.raises(wire.MalformedInk):
                wire.decode(data)
        else:
            read += len(wire.decode(data))
    assert read > 10


def test_any_bodies_decode_and_leave_strokes_on_the_paper_alone():
    chance = random.Random(2)
    spots = []
    for _ in range(150):
        data = b""
        for _ in range(40):
            body = bytes(chance.choices([0, 1, 5, 11, 128, 255], k=chance.randrange(30)))
            data += bytes([chance.choice([1, 3, 3, chance.randrange(13)]), len(body), 0]) + body
        operations = wire.decode(data)
        assert wire.decode(wire.encode(operations)) == operations
        spots += [spot for stroke in visible_strokes(data) for spot in stroke.points]
    assert len(spots) > 500
    assert all(0 <= x < wire.PAPER_WIDTH and 0 <= y < wire.PAPER_HEIGHT for x, y in spots)
