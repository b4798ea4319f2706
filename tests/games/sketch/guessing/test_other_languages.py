import pytest

from pencilbox import match_guess
from pencilbox._games.sketch.guessing import is_rude_guess, match_word
from pencilbox._games.sketch.guessing.other_languages import slow_names
from pencilbox._packs.cards.pack import Card, CardPack, Word


def spanish(*words):
    pack = CardPack("", "", (Card("", tuple(map(Word, words))),), language="es").playable(None)
    return pack.cards[0].words[0], pack


@pytest.mark.parametrize(
    ("language", "word", "guess"),
    [
        ("es", "árbol", "¿ARBOL?"),
        ("es", "la nutria", "nutria"),
        ("es-MX", "nutria", "una nutira"),
        ("es", "caballo", "cabalo"),
        ("es", "perro (animal)", "perrro"),
        ("es", "niño/a", "nino"),
        ("fr", "l’école", "ecole"),
        ("fr", "cerf-volant", "cerf volan"),
        ("German", "der Löffel", "loeffel"),
        ("de", "Fuß", "fuss"),
        ("ru", "собака", "сабака"),
        ("es", "🐶", "🐶🐶"),
    ],
)
def test_case_accents_an_article_and_one_slip_are_forgiven(language, word, guess):
    assert match_guess(word, guess, language=language) == "correct"


@pytest.mark.parametrize(
    ("language", "word", "guess"),
    [
        ("es", "caballo", "cabayo"),
        ("es", "gato", "pato"),
        ("es", "sol", "sal"),
        ("es", "la nutria", "la"),
        ("fr", "pain", "pane"),
        ("de", "Kind", "kinds of"),
        ("de", "Hut", "hutches"),
        ("nl", "man", "men"),
        ("ja", "犬", "猫"),
        ("es", "pie", "🥧"),
        ("es", "sol", ""),
    ],
)
def test_no_more_is_forgiven_and_no_english_applies(language, word, guess):
    assert match_guess(word, guess, lenient=True, language=language) == "wrong"


def test_a_slip_loses_if_another_word_of_the_pack_is_as_near():
    word, pack = spanish("carro", "barro")
    results = [match_word(word, guess, pack=pack) for guess in ("caro", "barro", "arro")]
    assert results == ["correct", "wrong", "wrong"]


def test_everyday_words_and_the_packs_own_are_not_rude():
    word, pack = spanish("gato", "el bimbo")
    guesses = ["un gato negro", "bimbo", "perro", "shit", "negro shit", "sh1t"]
    assert [guess for guess in guesses if is_rude_guess(word, guess, pack)] == guesses[3:]
    assert is_rude_guess(Word("cat"), "bimbo", pack)


def test_what_is_no_language_is_refused():
    with pytest.raises(ValueError, match="not a language"):
        match_guess("gato", "gato", language="not this")


def test_the_names_of_a_large_pack_are_found_before_any_guess():
    word, pack = spanish("caballo", *(f"palabra {n}" for n in range(400)), "cabello")
    [names] = slow_names(pack)
    assert "cabello" in names.answer
    names.work = None
    assert [match_word(word, guess, pack=pack) for guess in ("cabalo", "cabllo")] == [
        "correct",
        "wrong",
    ]
    assert slow_names(spanish("caballo")[1]) == []
