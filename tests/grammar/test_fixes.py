import pytest

from pencilbox._grammar import check_sentence


def mends(who, what, when):
    return [(fix.who, fix.what) for fix in check_sentence(who, what, "at home", when).fixes]


@pytest.mark.parametrize(
    ("who", "what", "when", "mended"),
    [
        ("She", "try hard", "today", "tries hard"),
        ("I", "isn't late", "today", "am not late"),
        ("They", "doesn’t mind", "today", "don’t mind"),
        ("HE", "GO HOME", "TODAY", "GOES HOME"),
        ("He", "can swims", "today", "can swim"),
        ("We", "hurt himself", "today", "hurt ourselves"),
        ("We", "are a good swimmer", "today", "are good swimmers"),
        ("He", "doesn't sing", "yesterday", "didn't sing"),
        ("He", "will probably not come", "yesterday", "probably did not come"),
        ("He", "won't be late", "yesterday", "wasn't late"),
        ("He", "has been waiting", "yesterday", "was waiting"),
        ("He", "can swim", "yesterday", "could swim"),
        ("He", "must go", "yesterday", "had to go"),
        ("He", "should go", "yesterday", "should have gone"),
        ("He", "will run and jump", "yesterday", "ran and jumped"),
        ("He", "ran and jumped", "tomorrow", "will run and jump"),
        ("He", "always ate peas", "tomorrow", "will always eat peas"),
        ("He", "wasn't singing", "tomorrow", "won't be singing"),
        ("He", "lay down", "tomorrow", "will lie down"),
        ("They", "is waiting", "since noon", "have been waiting"),
        ("They", "florps", "today", "florped"),
    ],
)
def test_a_fix_changes_the_verb_and_keeps_the_rest(who, what, when, mended):
    assert mends(who, what, when) == [(who, mended)]


def test_changes_of_equal_size_are_both_offered_with_the_verb_first():
    assert mends("The mice", "sings", "today") == [("The mice", "sing"), ("The mouse", "sings")]


def test_one_change_to_who_beats_two_to_what():
    assert mends("The boy", "run and jump", "today") == [("The boys", "run and jump")]


@pytest.mark.parametrize("who", ["A cat", "The milk", "The one cat", "The cat that purrs", "Tom"])
def test_who_is_left_alone_where_its_plural_would_be_wrong(who):
    assert mends(who, "wait", "today") == [(who, "waits")]


@pytest.mark.parametrize(
    ("sentence", "fixes"),
    [
        ("The twins|both likes jam|here|now", ["The twins|both like jam"]),
        ("The boy|hurt his knee|here|tomorrow", ["The boy|will hurt his knee"]),
        ("We|painted|here|at the moment", ["We|are painting"]),
        ("We|knew it|here|right now", ["We|know it"]),
        ("They|will go|to bed|by the time we arrived", ["They|had gone"]),
        ("It|had melted|here|by the time you wake", ["It|will have melted"]),
        (
            "Your sheep|feeds themselves|here|now",
            ["Your sheep|feeds itself", "Your sheep|feed themselves"],
        ),
    ],
)
def test_only_fixes_that_a_teacher_would_say_are_offered(sentence, fixes):
    offered = check_sentence(*sentence.split("|")).fixes
    assert [f"{fix.who}|{fix.what}" for fix in offered] == fixes
