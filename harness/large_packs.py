"""Packs of any size whose tiles and words all differ, as a real pack's do."""

from collections.abc import Callable
from random import Random

from pencilbox._grammar import SLOTS, Slot, lexicon
from pencilbox._grammar.vocabulary import nouns, verbs
from pencilbox._grammar.vocabulary.names import FIRST_NAMES
from pencilbox._packs.cards.pack import Card, CardPack, Word
from pencilbox._packs.tiles.pack import Tile, TilePack
from pencilbox._words.lexicon import common_words

_SHAPES: dict[Slot, str] = {
    "who": """The {adjective} {being}|My {adjective} {beings}|{number} {adjective} {beings}
        |{name} and {other}|{name}'s {being}|The {being} with the {things}|One of the {beings}
        |Each {adjective} {being}|The {beings} near the {thing}""",
    "what": """{s} the {thing}|{base} some {things}|{past} the {adjective} {thing}
        |is {ing} the {things}|are {ing} my {thing}|was {ing} our {things}|were {ing} the {thing}
        |will {base} the {thing}|has {participle} the {things}|can {base} {number} {things}
        |{past} the {thing} by herself|wants to {base} the {thing}|{s} and sings|{base}ed a {thing}
        |did not {base} the {thing}|is a {adjective} {being}""",
    "where": """in the {adjective} {thing}|under {name}'s {thing}|behind {number} {things}
        |next to the {adjective} {beings}|near his own {thing}|on the {thing} by themselves""",
    "when": """{number} days before the {thing}|when the {being} {past}|until the {being} {s}
        |after the {adjective} {thing}|every day at {hour}:{minute}|tomorrow at {hour}:{minute}
        |yesterday at {hour}:{minute}|since the {beings} {past}|while the {beings} are {ing}""",
}


def _different(count: int, make: Callable[[], str]) -> list[str]:
    found: dict[str, None] = {}
    while len(found) < count:
        found[make()] = None
    return [*found]


def tile_pack(size: int) -> TilePack:
    random, common = Random(0), sorted(common_words())
    things = [word for word in common if lexicon.is_noun(word) and lexicon.plural_of(word)]
    adjectives = [word for word in common if lexicon.is_adjective(word)]
    beings, doings = sorted(nouns.PEOPLE | nouns.CREATURES), sorted(verbs.WITH_OBJECTS)
    names = sorted(map(str.title, FIRST_NAMES))

    def text(shapes: list[str]) -> str:
        being, thing, verb = random.choice(beings), random.choice(things), random.choice(doings)
        return random.choice(shapes).format(
            adjective=random.choice(adjectives),
            being=being,
            beings=lexicon.plural_of(being) or being,
            thing=thing,
            things=lexicon.plural_of(thing),
            name=random.choice(names),
            other=random.choice(names),
            number=random.randint(2, 99),
            hour=random.randint(1, 12),
            minute=random.randint(10, 59),
            base=verb,
            s=lexicon.inflect(verb, "s"),
            past=lexicon.inflect(verb, "past"),
            participle=lexicon.inflect(verb, "participle"),
            ing=lexicon.inflect(verb, "ing"),
        )

    def tiles(slot: Slot) -> tuple[Tile, ...]:
        shapes = [shape.strip() for shape in _SHAPES[slot].split("|")]
        return tuple(map(Tile, _different(size // len(SLOTS), lambda: text(shapes))))

    return TilePack("own", "Many tiles", {slot: tiles(slot) for slot in SLOTS})


def card_pack(size: int, on_a_card: int = 5, other_names: int = 0) -> CardPack:
    random, common = Random(0), sorted(common_words())
    short = [word for word in common if len(word) == 2]
    texts = _different(size, lambda: " ".join(random.sample(common, random.randint(1, 2))))
    words = [Word(text, other_names=(*random.choices(short, k=other_names),)) for text in texts]
    cards = (Card("Things", (*words[at : at + on_a_card],)) for at in range(0, size, on_a_card))
    return CardPack("own", "Many words", tuple(cards))
