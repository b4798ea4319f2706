"""Whether a typed guess would have counted aloud."""

from pencilbox._games.sketch.guessing.matching import Match, match_guess, match_word, warm_up

__all__ = ["Match", "match_guess", "match_word", "warm_up"]
