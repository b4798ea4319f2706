"""Measures Sketch Race's computer players: `scripts/bench computer --help`.

The real players and rules run in made-up time, on drawings and handwriting that training held out.
"""

from collections import defaultdict
from itertools import accumulate
from pathlib import Path
from statistics import mean, median
from typing import Annotated

import numpy as np
import typer
from numpy.random import Generator

from benchmarks.recogniser import written
from harness import offline_sketch
from pencilbox._games.base import Seat, Strength
from pencilbox._games.sketch.computer.strengths import PROFILES
from pencilbox._games.sketch.computer.writing_watch import WRITING_WATCH
from pencilbox._games.sketch.facts import WordDrawn
from pencilbox._ink.computer.hand import hand_movements
from pencilbox._ink.recognition.geometry import Lines, to_lines
from pencilbox._packs.cards.pack import deck
from pencilbox._rooms.live.watch import SECONDS_BETWEEN_ROUNDS
from training.datasets import Sample, split_handwriting, split_sketches
from training.scribbles import scribble
from training.variations import placed
from training.words import beside, by_writer

app = typer.Typer()
Drawings = Annotated[list[Path], typer.Argument(exists=True, help="As given to training.")]

WORDS = [(word, card.theme) for card in deck().cards for word in card.words]
GUESSABLE = {word.sketch_label: (word.text, theme) for word, theme in WORDS if word.sketch_label}


def as_drawn(lines: Lines, seconds: int, rng: Generator) -> list[bytes]:
    on_paper = placed(lines, rng.uniform(1000, 2400), np.array([2000, 1500]))
    return offline_sketch.seconds_of_ink(on_paper, seconds)


def held_out(drawings: list[Path], count: int, rng: Generator) -> list[Sample]:
    samples = [sample for sample in split_sketches(drawings).test if sample.word in GUESSABLE]
    return [samples[index] for index in rng.permutation(len(samples))[:count]]


@app.command()
def guessing(drawings: Drawings, count: int = 329, strength: str | None = None) -> None:
    """The guesser never knows the word, so one minute's guesses show which words it would win."""
    by_theme = defaultdict(set)
    for text, theme in GUESSABLE.values():
        by_theme[theme].add(text)
    samples = held_out(drawings, count, np.random.default_rng(0))
    for name in [strength] if strength else PROFILES:
        rng, wins = np.random.default_rng(0), defaultdict(list)
        for seed, sample in enumerate(samples):
            text, theme = GUESSABLE[sample.word]
            ink = as_drawn(to_lines(sample.drawing), int(rng.integers(8, 25)), rng)
            said = set(
                offline_sketch.guesses_in(
                    offline_sketch.watch_drawing(ink, theme, [name], seed=seed)
                )
            )
            wins["its drawing"].append(text in said)
            if others := by_theme[theme] - {text}:
                wins["another of the theme"].append(len(said & others) / len(others))
            ink = as_drawn(scribble(rng), int(rng.integers(3, 25)), rng)
            said = set(
                offline_sketch.guesses_in(
                    offline_sketch.watch_drawing(ink, theme, [name], seed=seed)
                )
            )
            wins["a scribble"].append(len(said & by_theme[theme]) / len(by_theme[theme]))
        wins["blank paper"].append(
            bool(offline_sketch.guesses_in(offline_sketch.watch_drawing([], theme, [name])))
        )
        typer.echo(f"{name}: " + ", ".join(f"{k} {mean(each):.1%}" for k, each in wins.items()))


@app.command()
def games(count: int = 40, strength: Strength = "gentle") -> None:
    """Two computer players, against a scripted team that gets half its words."""
    lost, guessed = [], []
    for seed in range(count):
        people = [Seat("ann", "orange"), Seat("bob", "orange")]
        robots = [Seat("one", "teal", strength), Seat("two", "teal", strength)]
        game = offline_sketch.start_match([*people, *robots], seed=seed)
        for seat in people:
            game.seat(seat.player, script=offline_sketch.gets_share_of_words(game, 0.5))
        lost.append(game.run().state.winners == ("orange",))
        drawn = (fact for fact in game.facts if isinstance(fact, WordDrawn))
        guessed += [fact.guessed for fact in drawn if fact.player in ("one", "two")]
    typer.echo(f"{strength}: lost {sum(lost)} of {count}, and got {mean(guessed):.0%} of its words")


@app.command()
def drawing() -> None:
    """How long each of the deck's drawings takes."""
    emoji = [word.line_art for word, _ in WORDS if word.line_art]
    typer.echo(f"It can draw {len(emoji)} words and guess {len(GUESSABLE)}")
    seconds = defaultdict(list)
    for each in emoji:
        for name, profile in PROFILES.items():
            movements = hand_movements(each, profile.drawing_seconds, profile.wobble, 0)
            seconds[name].append(sum(movement.seconds for movement in movements))
    for name, taken in seconds.items():
        typer.echo(f"{name}: median {median(taken):.0f} s, longest {max(taken):.0f} s")


def is_spotted(ink: list[bytes]) -> bool:
    """Looks as a room does, while the ink grows."""
    logs, bookmark = list(accumulate(ink)), None
    for log in (*logs[SECONDS_BETWEEN_ROUNDS - 1 :: SECONDS_BETWEEN_ROUNDS], logs[-1]):
        [(spotted, bookmark)] = WRITING_WATCH.look([(log, bookmark)])
        if spotted:
            return True
    return False


@app.command()
def writing(
    drawings: Drawings,
    handwriting: Annotated[Path, typer.Option(exists=True, help="As given to training.")],
    count: int = 1000,
) -> None:
    """The watch, on papers that it sees grow."""
    rng = np.random.default_rng(0)
    sketches = [to_lines(sample.drawing) for sample in held_out(drawings, count, rng)]
    words = [word.text for word, _ in WORDS if word.text.isalpha() and len(word.text) >= 3]
    numbers = [str(number) for number in rng.integers(100, 10_000, len(words) // 2)]
    writers = by_writer(split_handwriting(handwriting).test)
    texts = written([*words, *map(str.upper, words), *numbers], writers, rng)
    pairs = zip(sketches, texts, strict=False)
    papers = {
        "Sketches": (sketches, 20),
        "Writing alone": (texts, 8),
        "A sketch, then writing": ([each + beside(text, each, rng) for each, text in pairs], 28),
    }
    for name, (drawn, seconds) in papers.items():
        flagged = mean(is_spotted(as_drawn(lines, seconds, rng)) for lines in drawn)
        typer.echo(f"{name}: {flagged:.1%} of {len(drawn)} flagged")


if __name__ == "__main__":
    app()
