import subprocess
import sys

import pytest

from pencilbox._sheets import counting
from pencilbox._sheets.limits import FilledCells
from pencilbox._sheets.sheet import Unreadable


@pytest.fixture
def is_refused(monkeypatch):
    monkeypatch.setattr(counting, "MOST_ROWS", 4)
    monkeypatch.setattr(counting, "MOST_CELLS", 12)

    def refuses(text, separator=None, filled=12):
        try:
            counting.check_size(text, separator, FilledCells(filled))
        except Unreadable:
            return True
        return False

    return refuses


def test_a_text_is_refused_at_sight_only_past_a_limit(is_refused):
    assert not is_refused("a,b,c\n" * 4 + ",,\n\n")
    assert is_refused("a\n" * 5)
    assert is_refused("a;b;c;d;e\n" * 3)
    assert is_refused("a," * 12 + "a")
    assert (is_refused("a,b,\n" * 3, filled=6), is_refused("a,b,\n" * 3, filled=5)) == (False, True)


def test_what_lies_within_a_cell_is_not_counted(is_refused):
    assert not is_refused('cat,"one; two\nthree; four\nfive; six"\n' * 4)
    assert not is_refused("cat\tsoft, small, warm, and proud\n" * 4)
    assert not is_refused("a,b,c,d,e\n" * 3, "none")


@pytest.mark.parametrize("command", ["pack", "class"])
def test_too_large_a_file_is_refused_without_loading_the_grammar(command, tmp_path):
    (file := tmp_path / "large.csv").write_text("cat,dog\n" * 50_001)
    show = [sys.executable, "-X", "importtime", "-m", "pencilbox", command, "show", file]
    said = subprocess.run(show, capture_output=True, text=True).stderr
    assert "50,000 rows" in said
    assert "pencilbox._sheets" in said
    assert "pencilbox._grammar" not in said
