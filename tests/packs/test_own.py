import pytest

from pencilbox._packs.deck import deck
from pencilbox._packs.model import Card, CardPack, Tile, TilePack, Word
from pencilbox._packs.own import BadPack, Draft, cleaned, playable, review_draft


def tiles(*who):
    return TilePack("", "", {"who": who})


def test_a_pack_has_only_its_own_tiles_unless_a_mix_is_asked_for():
    draft = cleaned(Draft(tiles(Tile("Mrs Okafor"))))
    assert playable(draft).tiles == {
        "who": (Tile("Mrs Okafor"),),
        "what": (),
        "where": (),
        "when": (),
    }
    assert review_draft(draft).obstacle

    mixed = Draft(draft.pack, "first-readers")
    assert [len(some) for some in playable(mixed).tiles.values()] == [13, 12, 12, 12]
    assert (review_draft(mixed).obstacle, review_draft(mixed).doubts) == (None, [])


def test_a_mix_of_cards_keeps_the_own_ones_first_and_their_level():
    own = Card("Ours", (Word("zoetrope"),))
    cards = playable(Draft(CardPack("", "", (own,)), "classic")).cards
    assert (cards[0], len(cards), {card.level for card in cards}) == (own, 9, {"easy"})


def test_a_computer_player_knows_an_own_word_that_the_deck_has_too():
    known = next(w for card in deck().cards for w in card.words if w.sketch_label and w.line_art)
    pack = playable(Draft(CardPack("", "", (Card("Ours", (Word(known.text.upper()),)),))))
    (word,) = pack.cards[0].words
    assert (word.sketch_label, word.line_art) == (known.sketch_label, known.line_art)


@pytest.mark.parametrize(
    "draft",
    [
        Draft(tiles(Tile("Sam", picture="../x"))),
        Draft(tiles(Tile("Sam", reading="future"))),
        Draft(tiles(), mix="classic"),
    ],
)
def test_a_picture_reading_or_mix_that_does_not_exist_is_refused(draft):
    with pytest.raises(BadPack):
        cleaned(draft)


def test_a_word_cannot_have_so_many_names_that_each_guess_is_slow():
    word = Word("cat", other_names=tuple(f"cat {n}" for n in range(51)))
    with pytest.raises(BadPack, match="up to 50 other names"):
        cleaned(Draft(CardPack("", "", (Card("Pets", (word,)),))))
