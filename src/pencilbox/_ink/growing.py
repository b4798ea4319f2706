"""Looks for writing on papers as they grow, at little more than what is new on each."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pencilbox._ink.wire import stroke_ends

_FEWEST_STROKES = 3
_BYTES_IN_THE_LONGEST_LETTER = 2500
"""Some five seconds without a lift. More than that is an outline, or colouring in."""
_STROKES_OF_CONTEXT = 8


class Bookmark(NamedTuple):
    seen: int = 0
    starts: tuple[int, ...] = (0,)
    """Where in the log each of the last strokes seen begins, and then the next."""


def look_for_writing(
    papers: Sequence[tuple[bytes, Bookmark | None]],
) -> list[tuple[bool, Bookmark]]:
    """Checks the new strokes, which is cheap, and a whole paper if they look like writing."""
    # Imported here, so that only the process that looks loads it.
    from pencilbox._ink.recognition import papers_have_writing

    news = [new_strokes(log, bookmark or Bookmark()) for log, bookmark in papers]
    suspected = papers_have_writing([ink for ink, _ in news])
    # The whole log, since an undo may have followed the last lift.
    wholes = [log if suspect else b"" for (log, _), suspect in zip(papers, suspected, strict=True)]
    return list(zip(papers_have_writing(wholes), (bookmark for _, bookmark in news), strict=True))


def new_strokes(log: bytes, bookmark: Bookmark) -> tuple[bytes, Bookmark]:
    """With a few before them. No ink until the pen lifts from something that could end a word."""
    ends = stroke_ends(log, bookmark.seen)
    sizes = [end - start for start, end in pairwise([bookmark.seen, *ends])]
    too_few = not bookmark.seen and len(ends) < _FEWEST_STROKES
    if too_few or all(size >= _BYTES_IN_THE_LONGEST_LETTER for size in sizes):
        return b"", bookmark
    starts = (*bookmark.starts, *ends)
    return log[starts[0] : starts[-1]], Bookmark(len(log), starts[-_STROKES_OF_CONTEXT - 1 :])
