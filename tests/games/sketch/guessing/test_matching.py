import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pencilbox
from benchmarks.guesses import CASES, misjudged, read_cases
from pencilbox._games.sketch.guessing import GuessResult, match_guess, match_word
from pencilbox._packs.cards.pack import Word

# Fair guesses that lose. The artist can still accept them.
KNOWN_MISSES = {
    *("skelington", "kesadiya", "pasgetti", "koy", "fevver", "rabbet"),
    *("pa", "doctor", "fished", "we'll", "reign bow", "faerie"),
}
UNSEEN_COMPOUNDS = {"earring", "rainforest"}


@pytest.mark.parametrize("file", sorted(CASES.glob("*.tsv")), ids=lambda file: file.stem)
def test_labelled_guesses_get_their_verdicts(file):
    cases = read_cases(file)
    assert cases
    faults = [(case, verdict) for case in cases if (verdict := misjudged(case)) is not None]
    assert [case for case, verdict in faults if verdict is GuessResult.CORRECT] == []
    assert [
        case
        for case, _ in faults
        if case["guess"] not in KNOWN_MISSES and case["word"] not in UNSEEN_COMPOUNDS
    ] == []


def test_the_verdict_is_a_string_from_the_public_name():
    assert pencilbox.match_guess("bathtub", "tub") == "close"
    assert pencilbox.match_guess("bathtub", "tub", lenient=True) == "correct"
    assert [str(result) for result in GuessResult] == ["correct", "close", "wrong"]


def test_importing_the_package_loads_no_word_lists():
    code = "import sys, pencilbox; sys.exit('pencilbox._words' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_packs_own_names_and_picture_count():
    word = Word("Biscuit", picture="🐹", other_names=("class pet",))
    assert match_word(word, "the clas pet") is GuessResult.CORRECT
    assert match_word(word, "🐹") is GuessResult.CORRECT


@pytest.mark.parametrize("word", ["собака", "犬", "كلب", "🐶", "?!", "well", "a", "The Who"])
def test_any_word_wins_when_typed_as_it_stands(word):
    assert match_guess(word, f" {word.upper()} ") is GuessResult.CORRECT
    assert match_guess(word, "cat") is GuessResult.WRONG


@pytest.mark.parametrize("guess", ["", "   ", "???", "is it a", "cat " * 1000, "\ud800"])
def test_a_guess_that_says_nothing_is_wrong(guess):
    assert match_guess("cat", guess) is GuessResult.WRONG
    assert match_guess("", guess) is GuessResult.WRONG


@pytest.mark.parametrize(
    ("word", "guess"),
    [
        ("toothbrush", "tooth"),
        ("toothbrush", "hairbrush"),
        ("fish", "goldfish"),
        ("dog", "brown dog"),
    ],
)
def test_a_shared_part_is_close_even_with_the_rules_bent(word, guess):
    assert match_guess(word, guess, lenient=True) is GuessResult.CLOSE


@pytest.mark.parametrize(
    ("word", "guess"), [("house", "horse"), ("cat", "dog bird cat"), ("three", "1 2 3")]
)
def test_a_look_alike_or_a_list_earns_no_hint(word, guess):
    assert match_guess(word, guess) is GuessResult.WRONG


def test_a_rude_word_never_wins_by_its_sound_but_a_teachers_word_wins():
    assert match_guess("peas", "pee") is GuessResult.WRONG
    assert match_guess("nipple", "nipples") is GuessResult.CORRECT


texts = st.text(max_size=20) | st.text("aeinorst gl'-🐶\u200d", max_size=12)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(word=texts, guess=texts)
def test_bending_the_rules_only_turns_close_into_correct(word, guess):
    strict, lenient = match_guess(word, guess), match_guess(word, guess, lenient=True)
    assert lenient is strict or (strict, lenient) == (GuessResult.CLOSE, GuessResult.CORRECT)
