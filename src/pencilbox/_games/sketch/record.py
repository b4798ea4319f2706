"""What the record says of a player of Sketch Race."""

from collections.abc import Sequence

from pencilbox._games.sketch.facts import Fact, FoulRuled, WordDrawn, WordGuessed
from pencilbox._games.tally import Chart, Measure, Scorer, Tally

_DRAWN, _GUESSED = "Drew", "Guessed"


def _tally(facts: Sequence[Fact]) -> Tally:
    tally = Tally()
    for fact in facts:
        match fact:
            # A word that the bell cut short says nothing about its artist.
            case WordDrawn() if fact.ending != "called_off":
                tally.count("drawn")
                if fact.guessed:
                    tally.count("understood")
                tally.enter(_DRAWN, fact.word, "" if fact.guessed else "Not guessed.")
            case WordGuessed():
                tally.count("guessed")
                tally.enter(_GUESSED, fact.word)
            case FoulRuled(upheld=True):
                tally.count("fouls")
    return tally


SCORER = Scorer(
    title="Sketch Race",
    measures=(
        Measure("drawn", "Words drawn"),
        Measure("understood", "Drawings that were guessed"),
        Measure("guessed", "Words guessed"),
        Measure("fouls", "Fouls"),
    ),
    chart=Chart("Drawings that were guessed", part="understood", whole="drawn", beside="guessed"),
    headings=(_DRAWN, _GUESSED),
    tally=_tally,
)
