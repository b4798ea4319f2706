import pytest

from pencilbox._ink.paper import visible_strokes
from pencilbox._ink.wire import EraserDown, Lift, PenDown, Point, Points, Undo, encode

PEN = PenDown(0x112233, 48)
ERASER = EraserDown(200)


def line(tool, *places):
    return encode([tool, Points(tuple(Point(x, y, delay=10) for x, y in places)), Lift()])


ACROSS = line(PEN, (1000, 1000), (1500, 1000), (2000, 1000))
RUB_DOWN = line(ERASER, (1250, 500), (1250, 1500))


def spans(log):
    return [x for stroke in visible_strokes(log) for x, _ in stroke.points]


def test_a_stroke_keeps_its_points_across_batches():
    log = ACROSS + encode(
        [PenDown(5, 22, pause=100), Points((Point(1, 2),)), Points((Point(3, 4, delay=16),))]
    )
    stroke = visible_strokes(log)[1]
    assert (stroke.colour, stroke.width, stroke.points.tolist()) == (5, 22, [[1, 2], [3, 4]])


def test_points_with_no_stroke_in_progress_are_ignored():
    assert spans(ACROSS + encode([Points((Point(5, 5),))])) == [1000, 1500, 2000]


def test_an_eraser_cuts_a_stroke_even_between_its_points():
    assert len(visible_strokes(ACROSS + RUB_DOWN)) == 2
    assert spans(ACROSS + RUB_DOWN) == pytest.approx([1000, 1150, 1350, 1500, 2000], abs=40)


def test_one_dab_of_the_eraser_removes_a_dot():
    assert visible_strokes(line(PEN, (500, 500)) + line(ERASER, (550, 550))) == []


def test_an_eraser_spares_what_is_drawn_later():
    assert spans(RUB_DOWN + ACROSS) == [1000, 1500, 2000]


def test_erasing_can_be_undone():
    assert spans(ACROSS + RUB_DOWN + encode([Undo()])) == [1000, 1500, 2000]


def test_a_stroke_ends_where_it_leaves_the_paper():
    assert spans(line(PEN, (160, 100), (-160, 100))) == [160, 0]
