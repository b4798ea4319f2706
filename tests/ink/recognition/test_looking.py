import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from pencilbox._ink import wire
from pencilbox._ink.recognition import labels, look, look_at_paper
from pencilbox._ink.recognition.weights import FOLDER
from tests.ink.recognition.doodles import DRAWINGS, line, moved, ring, written


def first_guess(seen):
    return next(iter(seen.chances))


def pen(strokes, colour=0xE02020):
    for xs, ys in strokes:
        yield wire.PenDown(colour, 48)
        yield wire.Points(tuple(map(wire.Point, map(round, xs), map(round, ys))))
        yield wire.Lift()


@pytest.mark.parametrize("word", DRAWINGS)
def test_a_plain_drawing_is_named_and_is_neither_writing_nor_a_scribble(word):
    seen = look(DRAWINGS[word])
    assert first_guess(seen) == word
    assert not seen.writing
    assert seen.scribble < 0.1


def test_every_label_has_a_chance_likeliest_first():
    chances = look(DRAWINGS["sun"]).chances
    assert len(labels()) == 345
    assert sorted(chances) == sorted(labels())
    assert list(chances.values()) == sorted(chances.values(), reverse=True)


@pytest.mark.parametrize(("scale", "x"), [(1e-6, 0), (40, -9000), (1e305, 0)])
def test_size_and_position_change_nothing(scale, x):
    house = DRAWINGS["house"]
    assert look(moved(house, scale, x)).chances == pytest.approx(look(house).chances, abs=0.01)


def test_a_stray_tap_far_from_a_small_drawing_changes_nothing():
    house = DRAWINGS["house"]
    assert look([*house, line(900, 700)]).chances == pytest.approx(look(house).chances, abs=0.01)


@pytest.mark.parametrize("strokes", [[], [[[], []]]])
def test_blank_paper_gives_no_label_any_chance(strokes):
    seen = look(strokes)
    assert set(seen.chances.values()) == {0}
    assert (seen.scribble, seen.writing) == (1, False)


@pytest.mark.parametrize(
    "strokes",
    [[line(5, 5)], [line(5, 5, 5, 5)] * 3, [line(0, 0), line(9, 9)], [line(-1e308, 0, 1e308, 0)]],
)
def test_dots_and_bare_lines_give_real_chances(strokes):
    seen = look(strokes)
    assert 0 < sum(seen.chances.values()) <= 1 + 1e-9
    assert not seen.writing


def test_random_lines_are_mostly_taken_for_scribbles():
    rng = np.random.default_rng(1)
    chances = [look(rng.random((3, 2, 8)).tolist()).scribble for _ in range(20)]
    assert sum(chance > 0.5 for chance in chances) >= 18


@pytest.mark.parametrize("text", ["CAT", "TREE", "dog", "247"])
def test_writing_is_noticed_alone_and_beside_a_drawing(text):
    assert look(written(text)).writing
    assert look(DRAWINGS["house"] + moved(written(text), 1.5, 110, 40)).writing


@pytest.mark.parametrize(
    "strokes",
    [
        [ring(x, 0, 4) for x in (0, 11, 21, 33)],
        [line(x, 0, x, 9, x + 8, 9, x + 8, 0, x, 0) for x in (0, 12, 25)],
        [line(0, 9, 4, 0, 8, 9, 12, 0, 17, 9, 21, 0, 25, 9)],
        written("A"),
    ],
    ids=["wheels", "windows", "zigzag", "one letter"],
)
def test_patterns_and_single_letters_are_not_writing(strokes):
    assert not look(strokes).writing


def test_a_small_coloured_drawing_on_our_paper_is_seen_without_what_was_undone():
    house = [*pen(moved(DRAWINGS["house"], 4, 3300, 200))]
    house.append(wire.Fill(0xFFD000, (((3350, 390), (3650, 390), (3650, 590)),)))
    word = [*pen(moved(written("CAT"), 30, 200, 2000))]
    assert look_at_paper(wire.encode(house + word)).writing
    seen = look_at_paper(wire.encode(house + word + [wire.Undo()] * len(written("CAT"))))
    assert (first_guess(seen), seen.writing) == ("house", False)


def test_threads_see_the_same():
    with ThreadPoolExecutor(4) as pool:
        assert list(map(first_guess, pool.map(look, DRAWINGS.values()))) == list(DRAWINGS)


def test_the_weights_fit_in_five_megabytes():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 5_000_000


def test_the_command_line_starts_without_the_recogniser():
    check = "import sys, pencilbox._cli; sys.exit('pencilbox._ink.recognition' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
