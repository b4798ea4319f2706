from pencilbox._assets import BUILT
from pencilbox._words.dialects import differ_only_by_dialect
from pencilbox._words.inflections import Inflections, inflections
from pencilbox._words.lexicon import is_listed, is_real, look_up, pronunciations
from pencilbox._words.phonics import Fit, respellings


def test_the_search_finds_both_ends_of_the_table_and_nothing_beyond():
    lines = (BUILT / "words.tsv").read_text().splitlines()
    assert look_up(lines[0].split("\t")[0])
    assert look_up(lines[-1].split("\t")[0])
    assert [look_up(word) for word in ("", "zzzzzz", "elephan", "犬")] == [None] * 4


def test_a_word_leads_to_its_nouns_and_verbs_and_they_to_their_forms():
    leaves = inflections("leaves")
    assert (leaves.of_verbs, "leaf" in leaves.of_nouns) == (("leave",), True)
    assert "mice" in inflections("mouse").as_noun
    assert {"swam", "swum", "swimming"} < {*inflections("swim").as_verb}
    assert inflections("blorf") == Inflections()


def test_a_misspelling_that_is_a_rare_word_is_not_real():
    assert is_real("horse")
    assert is_listed("kat")
    assert not is_real("kat")


def test_a_compound_that_the_dictionary_lacks_is_said_as_its_parts():
    assert pronunciations("pufferfish") == (
        pronunciations("puffer")[0] + pronunciations("fish")[0],
    )


def test_each_piece_of_a_word_can_be_respelt_by_its_sound():
    found = set(respellings("phone", pronunciations("phone")[0]))
    assert {(0, 2, "f", Fit.EXACT), (3, 4, "m", Fit.NEAR), (4, 5, "", Fit.UNHEARD)} <= found


def test_dialects_differ_only_where_a_spelling_is_regional():
    assert differ_only_by_dialect(["colour"], ["color"])
    assert not differ_only_by_dialect(["four"], ["for"])
