from pencilbox._packs.cards.pack import Card, CardPack, Word
from pencilbox._packs.tiles.pack import Tile, TilePack


def tiles(**changes):
    written = {"who": ["The cat"], "what": ["jumped"], "where": ["in bed"], "when": ["yesterday"]}
    return TilePack(
        "p",
        "P",
        {
            slot: tuple(Tile(tile) if isinstance(tile, str) else tile for tile in some)
            for slot, some in (written | changes).items()
        },
    )


def doubts(pack):
    return [(doubt.kind, doubt.group, doubt.index) for doubt in pack.review().doubts]


def test_a_sound_pack_raises_no_doubt():
    assert tiles().review().obstacle is None
    assert doubts(tiles()) == []


def test_a_tile_that_fits_no_sentence_is_pointed_out():
    assert doubts(tiles(when=["yesterday", "tomorrow"])) == [("no-sentence", 3, 1)]


def test_a_tile_fits_only_if_its_partner_fits_the_rest():
    pack = tiles(what=["jumped", "are singing"], when=["yesterday", "right now"])
    assert ("no-sentence", 3, 1) in doubts(pack)


def test_a_teachers_reading_decides():
    assert doubts(tiles(when=["yesterday", Tile("tomorrow", reading="any")])) == []


def test_a_tile_that_the_referee_cannot_read_is_pointed_out():
    assert ("unsure", 1, 1) in doubts(tiles(what=["jumped", "blorf zibble"]))


def test_a_pack_without_a_kind_or_a_sentence_cannot_be_played():
    assert "no WHAT tiles" in tiles(what=[], when=[]).review().obstacle
    assert tiles(where=[], when=[]).review().obstacle is None
    assert "no correct sentence" in tiles(when=["tomorrow"]).review().obstacle


def test_repeats_are_found_whatever_their_case_or_card():
    assert doubts(tiles(who=["The cat", "the Cat"])) == [("repeat", 0, 1)]
    cards = CardPack("p", "P", (Card("A", (Word("cat"),)), Card("B", (Word("dog"), Word("Cat")))))
    assert doubts(cards) == [("repeat", 1, 1)]


def test_words_that_ran_together_are_pointed_out_but_a_phrase_is_not():
    words = (Word("Great Wall of China"), Word("cat dog rat bat"), Word("cat/dog"))
    assert doubts(CardPack("p", "P", (Card("A", words),))) == [("several", 0, 1), ("several", 0, 2)]


def test_a_tile_of_a_large_pack_fits_however_late_its_one_partner_comes():
    verbs = ["jumped", "hopped", "sang", "ran", "swam", "slept", "danced", "smiled", "ate", "hid"]
    whats = [f"{one} and {other}" for one in verbs for other in verbs] + ["will sing"]
    whens = ["yesterday", *(f"tomorrow at {n // 60 + 1}:{n % 60:02}" for n in range(700))]
    assert doubts(tiles(what=whats, when=whens + [f"in {n} days" for n in range(2, 900)])) == []
