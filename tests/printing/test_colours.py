import re
from pathlib import Path

from pencilbox._printing.colours import HUES, Hue

TOKENS = Path(__file__).parents[2] / "web/src/ui/tokens.css"


def test_paper_has_the_same_colours_as_the_screen():
    screen = dict(re.findall(r"--([\w-]+): (#\w+)", TOKENS.read_text(encoding="utf-8")))
    assert {name: Hue(screen[name], screen[f"{name}-soft"]) for name in HUES} == HUES
