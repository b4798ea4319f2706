from collections import Counter

import msgspec
import pytest

from training.datasets import Sample, split_handwriting, split_sketches


def file_of(path, samples):
    path.write_bytes(msgspec.json.Encoder().encode_lines(samples))
    return path


def drawings(word, count):
    return [Sample(word, f"{word}{number}", [[[0], [0]]]) for number in range(count)]


def test_every_word_has_as_many_tests_and_none_is_trained_on_even_if_given_twice(tmp_path):
    path = file_of(tmp_path / "a.ndjson", drawings("cat", 90) + drawings("dog", 10))
    split = split_sketches([path, path])
    assert Counter(sample.word for sample in split.test) == {"cat": 5, "dog": 5}
    keys = [sample.key_id for part in split for sample in part]
    assert len(keys) == len(set(keys)) == 100


def test_both_networks_hold_out_the_same_tests(tmp_path):
    path = file_of(tmp_path / "a.ndjson", drawings("cat", 30))
    assert split_sketches([path], tuning_a_word=2).test == split_sketches([path], 6).test


def test_a_word_with_too_few_drawings_is_named(tmp_path):
    with pytest.raises(ValueError, match="'dog' needs more than 7"):
        split_sketches([file_of(tmp_path / "a.ndjson", drawings("dog", 7))])


def test_writers_are_held_out_whole(tmp_path):
    samples = [Sample(letter, "", [], f"school-{n}") for n in range(10) for letter in "abc"]
    split = split_handwriting(file_of(tmp_path / "a.ndjson", samples))
    assert [len({sample.writer for sample in part}) for part in split] == [7, 1, 2]
    assert [len(part) for part in split] == [21, 3, 6]
