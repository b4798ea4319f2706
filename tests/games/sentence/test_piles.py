import pytest

from pencilbox._errors import Refusal
from pencilbox._games.sentence import piles
from pencilbox._games.sentence.tiles import clashes_in
from pencilbox._packs.tiles.pack import Tile, TilePack


def past_against_future(size):
    tiles = {
        "who": (Tile("Sam"),),
        "what": tuple(Tile(f"ate {n + 2} cakes") for n in range(size)),
        "where": (Tile("at home"),),
        "when": tuple(Tile(f"tomorrow at {n}", reading="future") for n in range(size)),
    }
    return TilePack("own", "Ours", tiles)


def test_the_search_for_a_sentence_in_a_huge_pack_is_cut_short(monkeypatch):
    with pytest.raises(Refusal, match="no correct sentence"):
        piles.check_pack(past_against_future(30), tense=True)
    tried = []
    monkeypatch.setattr(piles, "clashes_in", lambda *both: tried.append(both) or clashes_in(*both))
    piles.check_pack(past_against_future(200), tense=True)
    assert len(tried) == piles.MOST_TRIES


def test_a_pack_too_large_to_look_through_may_have_wrong_words():
    assert not piles.may_have_wrong_words(past_against_future(3))
    huge = past_against_future(piles.MOST_TILES_LOOKED_THROUGH)
    assert piles.slow_checks(huge, tense=True) == []
    assert piles.may_have_wrong_words(huge)
