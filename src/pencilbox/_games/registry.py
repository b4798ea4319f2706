"""The games on offer. A new game is a folder beside this file and a line here."""

from pencilbox._games.base import AnyGame

GAMES: dict[str, AnyGame] = {}
