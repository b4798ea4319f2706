"""The path from START to FINISH."""

from typing import Literal

from msgspec import Struct

Colour = Literal["green", "blue", "yellow", "red", "purple"]
BoardSize = Literal["full", "short"]

COLOURS: tuple[Colour, ...] = ("green", "blue", "yellow", "red", "purple")
"""In the order of the squares, and of the words on a card."""

START = 0
DIE_FACES = 6


class Board(Struct, frozen=True):
    """Squares count from START, and go round the colours."""

    finish: int
    diamonds: tuple[int, ...]
    colours: tuple[Colour, ...] = COLOURS

    def colour(self, square: int) -> Colour:
        return self.colours[square % len(self.colours)]


def _board(squares: int) -> Board:
    finish = squares - 1
    # Every fourth square against five colours gives each colour its share of diamonds.
    return Board(finish, (*range(START, finish - 2, 4), finish))


BOARDS: dict[BoardSize, Board] = {"full": _board(47), "short": _board(24)}
