"""One look at a paper, by both networks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from threadpoolctl import threadpool_limits

from pencilbox._ink.paper import visible_strokes
from pencilbox._ink.recognition.geometry import Lines, QuickDrawStrokes, to_lines, to_unit_size
from pencilbox._ink.recognition.sketches import sketch_chances
from pencilbox._ink.recognition.weights import (
    SKETCHES,
    WRITING,
    Weights,
    load_labels,
    load_weights,
)
from pencilbox._ink.recognition.writing import writing_score, writing_scores


@dataclass(frozen=True)
class Recognition:
    chances: dict[str, float]
    """For every label, likeliest first. What they lack of 1 is the chance of a mere scribble."""
    writing: bool
    """Whether a word or a number of three or more characters is on the paper."""

    @property
    def scribble(self) -> float:
        """The chance that the paper shows nothing: 1 when it is blank."""
        return max(0.0, 1 - sum(self.chances.values()))


@cache
def labels() -> tuple[str, ...]:
    """What the recogniser can name, as Quick, Draw! spells it. Loads no weights."""
    return load_labels(SKETCHES)


@cache
def _network(path: Path) -> Weights:
    # A look must not take every core from the server. The limit holds for the whole process.
    threadpool_limits(1, user_api="blas")
    return load_weights(path)


def look(strokes: QuickDrawStrokes) -> Recognition:
    """Looks at strokes of any size and position. Safe in any thread; the first call loads weights.

    Raises ValueError for strokes that are not in the Quick, Draw! form.
    """
    return _look(to_lines(strokes))


def _look(lines: Lines) -> Recognition:
    if not lines:
        return Recognition(dict.fromkeys(labels(), 0.0), writing=False)
    sketch_weights, writing_weights = _network(SKETCHES), _network(WRITING)
    *chances, _scribble = sketch_chances(lines, sketch_weights).tolist()
    ranked = sorted(zip(labels(), chances, strict=True), key=lambda pair: -pair[1])
    return Recognition(dict(ranked), writing=writing_score(lines, writing_weights) > 0)


def look_at_paper(log: bytes) -> Recognition:
    """Looks at the pencil lines that a log of ink leaves showing, whatever their colour."""
    return _look(_pencil_lines(log))


def papers_have_writing(logs: Sequence[bytes]) -> list[bool]:
    """Each one's `look_at_paper(log).writing`, without loading or running the large network."""
    papers = {at: lines for at, log in enumerate(logs) if (lines := _pencil_lines(log))}
    scores = writing_scores(list(papers.values()), _network(WRITING)) if papers else []
    written = {at for at, score in zip(papers, scores, strict=True) if score > 0}
    return [at in written for at in range(len(logs))]


def _pencil_lines(log: bytes) -> Lines:
    return to_unit_size([stroke.points for stroke in visible_strokes(log)])
