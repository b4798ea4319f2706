import json

import pytest
from typer.testing import CliRunner

from pencilbox._cli import app
from tests.ink.recognition.doodles import DRAWINGS, written


@pytest.fixture
def recognize(tmp_path):
    def run(content):
        (tmp_path / "drawings.ndjson").write_bytes(content)
        return CliRunner().invoke(app, ["recognize", str(tmp_path / "drawings.ndjson")])

    return run


def as_line(drawing, **more):
    return json.dumps({"drawing": drawing, **more}).encode() + b"\n"


def test_each_drawing_gets_five_guesses_and_a_word_on_writing(recognize):
    result = recognize(as_line(DRAWINGS["sun"], word="cat") + as_line(written("CAT")) + as_line([]))
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert answers[0]["guesses"][0] == "sun"
    assert [len(set(answer["guesses"])) for answer in answers] == [5, 5, 5]
    assert [answer["writing"] for answer in answers] == [False, True, False]


def test_times_blank_lines_and_a_byte_order_mark_are_passed_over(recognize):
    timed = [[xs, ys, list(range(len(xs)))] for xs, ys in DRAWINGS["star"]]
    result = recognize(b"\xef\xbb\xbf" + as_line(timed) + b"\r\n")
    assert json.loads(result.stdout)["guesses"][0] == "star"


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (b"a cat", "malformed"),
        (b"\xff\xfe", "malformed"),
        (b'{"word": "cat"}', "missing required field `drawing`"),
        (b'{"drawing": [[["1"], [2]]]}', "got `str`"),
        (b'{"drawing": [[[1e999], [2]]]}', "out of range"),
        (b'{"drawing": [[[1, 2]]]}', "stroke 1 should be"),
        (b'{"drawing": [[[1], [1]], [[1, 2], [1]]]}', "stroke 2 has 2 x values but 1 y"),
    ],
)
def test_a_malformed_line_is_named_after_the_answers_before_it(recognize, line, complaint):
    result = recognize(as_line([]) + line)
    assert result.exit_code == 1
    assert len(result.stdout.splitlines()) == 1
    assert result.stderr.startswith("Line 2 is not a drawing")
    assert complaint in result.stderr


def test_a_missing_file_is_refused(tmp_path):
    assert CliRunner().invoke(app, ["recognize", str(tmp_path / "none")]).exit_code == 2
