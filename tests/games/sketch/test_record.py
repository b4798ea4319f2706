from pencilbox._games.sketch.facts import FoulRuled, WordDrawn, WordGuessed
from pencilbox._games.sketch.record import SCORER
from pencilbox._games.tally import Count, Entry


def test_words_drawn_and_guessed_are_counted_but_not_one_that_was_called_off():
    tally = SCORER.tally(
        [
            WordDrawn("ann", "cat", "Pets", 1, True, "guessed"),
            WordDrawn("ann", "dog", "Pets", 2, False, "time_up"),
            WordDrawn("ann", "rat", "Pets", 3, False, "called_off"),
            WordGuessed("ann", "sun", "Sky", True),
            FoulRuled("ann", False),
        ]
    )
    assert tally.counts == {"drawn": Count(2), "understood": Count(1), "guessed": Count(1)}
    assert tally.entries == {
        "Drew": [Entry("cat"), Entry("dog", "Not guessed.")],
        "Guessed": [Entry("sun")],
    }
