import subprocess
import sys

import pytest

from harness.offline_sketch import ink_of
from pencilbox._games.sketch.computer.writing_watch import WRITING_WATCH as WATCH
from pencilbox._ink import wire
from pencilbox._ink.growing import Bookmark, new_strokes
from pencilbox._ink.recognition.geometry import to_lines
from pencilbox._ink.recognition.weights import WRITING, load_weights
from pencilbox._ink.recognition.writing import writing_score, writing_scores
from tests.ink.recognition.doodles import DRAWINGS, moved, written

[SUN] = ink_of(DRAWINGS["sun"])
[CAT] = ink_of(moved(written("CAT"), 2, x=105))
COLOURING = wire.encode([wire.PenDown(0, 48), wire.Points((wire.Point(5, 5),) * 600), wire.Lift()])


def spots(*growing):
    """What each look finds, as a paper grows by each of these."""
    found, log, bookmark = [], b"", None
    for ink in growing:
        log += ink
        [(spotted, bookmark)] = WATCH.look([(log, bookmark)])
        found.append(spotted)
    return found


@pytest.mark.parametrize(
    "new", [b"", COLOURING, CAT[: wire.stroke_ends(CAT)[0] - 3], wire.encode([wire.Fill(0, ())])]
)
def test_only_a_lift_from_a_short_stroke_is_worth_a_look(new):
    _, bookmark = new_strokes(SUN, Bookmark())
    assert new_strokes(SUN + new, bookmark) == (b"", bookmark)
    assert new_strokes(SUN + new + CAT, bookmark)[0].endswith(CAT)


def test_two_strokes_are_not_yet_worth_a_look():
    _, two, three, *_ = wire.stroke_ends(CAT)
    assert [new_strokes(CAT[:end], Bookmark())[0] for end in (two, three)] == [b"", CAT[:three]]


def test_a_look_takes_the_new_strokes_and_eight_before_them():
    _, bookmark = new_strokes(SUN * 9, Bookmark())
    ink, _ = new_strokes(SUN * 9 + CAT, bookmark)
    assert ink == (SUN * 9)[wire.stroke_ends(SUN * 9)[-9] :] + CAT


def test_a_word_is_spotted_beside_a_drawing_though_its_start_was_seen_before():
    begun = wire.stroke_ends(CAT)[1]
    assert spots(SUN, CAT[:begun], CAT[begun:]) == [False, False, True]


def test_writing_that_is_gone_again_is_let_pass():
    assert spots(CAT + wire.encode([wire.Clear()])) == [False]


def test_papers_that_are_looked_at_together_score_as_they_do_alone():
    papers = [to_lines(each) for each in (written("CAT"), DRAWINGS["sun"][:1], written("AT"))]
    weights = load_weights(WRITING)
    alone = [writing_score(lines, weights) for lines in papers]
    assert writing_scores(papers, weights) == pytest.approx(alone, abs=1e-3)
    found = WATCH.look([(log, None) for log in (SUN, b"", CAT, SUN)])
    assert [spotted for spotted, _ in found] == [False, False, True, False]


def test_nothing_is_loaded_until_a_look_and_then_only_the_small_network():
    script = """
import sys
from pencilbox._games.sketch.game import GAME
assert not {"svgelements", "pencilbox._ink.recognition"} & set(sys.modules)
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
assert GAME.watch.look([(sys.stdin.buffer.read(), None)])[0][0]
print(*(path.rsplit("/")[-1] for path in opened if path.endswith(".npz")))
"""
    run = subprocess.run([sys.executable, "-c", script], input=CAT, capture_output=True, check=True)
    assert run.stdout.split() == [b"writing.npz"]
