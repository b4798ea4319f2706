from pencilbox._assets import BUILT
from pencilbox._words.dialects import differ_only_by_dialect
from pencilbox._words.lexicon import is_listed, is_real, look_up, pronunciations
from pencilbox._words.phonics import count_slips


def slips(letters, word):
    return count_slips(letters, word, pronunciations(word)[0], most=2)


def test_the_search_finds_both_ends_of_the_table_and_nothing_beyond():
    lines = (BUILT / "words.tsv").read_text().splitlines()
    assert look_up(lines[0].split("\t")[0])
    assert look_up(lines[-1].split("\t")[0])
    assert [look_up(word) for word in ("", "zzzzzz", "elephan", "犬")] == [None] * 4


def test_a_misspelling_that_is_a_rare_word_is_not_real():
    assert is_real("horse")
    assert is_listed("kat")
    assert not is_real("kat")


def test_a_compound_that_the_dictionary_lacks_is_said_as_its_parts():
    assert pronunciations("pufferfish") == (
        pronunciations("puffer")[0] + pronunciations("fish")[0],
    )


def test_sounding_out_is_no_slip():
    assert slips("jiraf", "giraffe") == 0
    assert slips("skool", "school") == 0


def test_each_beginners_mistake_is_one_slip():
    assert slips("teef", "teeth") == 1
    assert slips("jup", "jump") == 1
    assert slips("cate", "cat") == 1
    assert slips("dog", "cat") is None


def test_a_hard_c_never_spells_s():
    assert slips("croc", "cross") is None
    assert slips("horce", "horse") == 0


def test_an_odd_spelling_is_fair_only_in_a_word_that_has_it():
    assert slips("schule", "school") == 0
    assert slips("chat", "cat") == 1


def test_dialects_differ_only_where_a_spelling_is_regional():
    assert differ_only_by_dialect(["colour"], ["color"])
    assert not differ_only_by_dialect(["four"], ["for"])
