"""Pictures of sentences: who may begin one, and who may see it. They change no rule."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from pencilbox._errors import Refusal
from pencilbox._games.base import PaperAccess, PaperId, PlayerId, Viewer
from pencilbox._games.sentence.codes import SentenceCode
from pencilbox._games.sentence.moves import BeginDrawing, MarkDrawing
from pencilbox._games.sentence.piles import tile_by_id, tile_ids
from pencilbox._games.sentence.state import Drawing, Shelved, State
from pencilbox._games.sentence.tiles import GameTile, Tiles, clashes_in, wrong_words_in
from pencilbox._grammar.slots import Slot
from pencilbox._packs.cards.pack import deck
from pencilbox._packs.tiles.pack import TilePack

_TILES_TRIED = 24
_COMPUTERS_DRAWINGS = 2
_COMPUTERS_SECONDS = 14
_COMPUTERS_WOBBLE = 0.01


def mended_tiles(sentence: Shelved) -> Tiles:
    """A mended tile keeps its picture."""
    texts = sentence.mended.texts if sentence.mended else [tile.text for tile in sentence.tiles]
    return tuple(
        tile if tile.text == text else replace(tile, text=text, reading=None)
        for tile, text in zip(sentence.tiles, texts, strict=True)
    )


def some_tiles(pack: TilePack, slot: Slot, random: Random) -> list[GameTile]:
    """A few at random, with no wrong word, and those with a picture first."""
    ids = tile_ids(pack, slot)
    tiles = [tile_by_id(pack, each) for each in random.sample(ids, min(len(ids), _TILES_TRIED))]
    return sorted((t for t in tiles if not wrong_words_in((t,))), key=lambda t: not t.picture)


def begin(pack: TilePack, state: State, artist: PlayerId, move: BeginDrawing) -> State:
    """A sentence has one paper, however many tabs ask for it."""
    if any((each.artist, each.sentence) == (artist, move.sentence) for each in state.drawings):
        return state
    shelf = state.player(artist).shelf
    if move.sentence is None and not shelf and state.phase == "over":
        random, chance = state.chance.next()
        tiles, state = _sentence_to_give(pack, state, random), replace(state, chance=chance)
    elif move.sentence is not None and move.sentence < len(shelf) and shelf[move.sentence].tiles:
        tiles = mended_tiles(shelf[move.sentence])
    else:
        raise Refusal(SentenceCode.NO_SENTENCE, "Pick a sentence from your shelf.")
    return _add(state, Drawing(state.papers_made + 1, artist, move.sentence, tiles))


def _add(state: State, drawing: Drawing) -> State:
    return replace(state, drawings=(*state.drawings, drawing), papers_made=drawing.paper)


def _sentence_to_give(pack: TilePack, state: State, random: Random) -> Tiles:
    """A new one, or if these tiles make none, one that somebody else won."""
    first, *others = (some_tiles(pack, slot, random) for slot in state.settings.parts)
    tense = state.settings.check_tense
    for who in first:
        tiles: Tiles = (who,)
        for choices in others:
            longer = ((*tiles, tile) for tile in choices)
            tiles = next((each for each in longer if not clashes_in(each, tense)), tiles)
        if state.settings.is_sentence(tiles):
            return tiles
    if won := [each for player in state.players for each in player.shelf if each.tiles]:
        return mended_tiles(random.choice(won))
    raise Refusal(SentenceCode.NO_SENTENCE, "There is no sentence to draw. Play again!")


def find(state: State, paper: PaperId) -> Drawing:
    for drawing in state.drawings:
        if drawing.paper == paper:
            return drawing
    raise Refusal(SentenceCode.NO_DRAWING, "That picture is not in this game.")


def mark(state: State, artist: PlayerId, move: MarkDrawing) -> State:
    drawing = find(state, move.paper)
    if drawing.artist != artist:
        raise Refusal(SentenceCode.NO_DRAWING, "That is someone else's picture.")
    return state.with_drawing(replace(drawing, inked=drawing.inked or move.inked, done=move.done))


def with_computers_drawings(state: State) -> State:
    """A child alone has nobody else's picture to guess, so the computer draws a WHO or two."""
    computers = [player for player in state.players if player.computer]
    is_alone = len(state.players) - len(computers) == 1 and not state.in_lesson
    if not (is_alone and computers) or any(each.by_computer for each in state.drawings):
        return state
    drawable = {word.line_art for card in deck().cards for word in card.words} - {None}
    own = [(p.id, at, each) for p in computers for at, each in enumerate(p.shelf)]
    childs = [(computers[0].id, None, s) for p in state.players if not p.computer for s in p.shelf]
    for artist, at, sentence in [*own, *childs]:
        tiles = mended_tiles(sentence)
        drawn = [each.tiles[0].picture for each in state.drawings if each.by_computer]
        who = tiles[0].picture if tiles else None
        if who in drawable.difference(drawn) and len(drawn) < _COMPUTERS_DRAWINGS:
            drawing = Drawing(state.papers_made + 1, artist, at, tiles, by_computer=True)
            state = _add(state, replace(drawing, inked=True, done=True))
    return state


def computers_ink(state: State, paper: PaperId) -> Callable[[], bytes] | None:
    for drawing in state.drawings:
        if drawing.paper == paper and drawing.by_computer:
            return partial(_ink_of, drawing.tiles[0].picture or "", state.turn.number + paper)
    return None


def _ink_of(emoji: str, seed: int) -> bytes:
    # Imported here, so that only the process that looks at ink loads it.
    from pencilbox._ink.computer.hand import hand_movements

    movements = hand_movements(emoji, _COMPUTERS_SECONDS, _COMPUTERS_WOBBLE, seed)
    return b"".join(movement.ink for movement in movements)


def is_own(drawing: Drawing, viewer: Viewer) -> bool:
    return drawing.artist in viewer.seats and not drawing.by_computer


def papers(state: State, viewer: Viewer) -> list[PaperAccess]:
    """An artist's papers never close, so ink that was held up on its way still lands."""
    on_show = state.show and state.show.paper
    previews = viewer.host and state.in_lesson and state.phase == "over"
    return [
        PaperAccess(each.paper, may_draw=is_own(each, viewer))
        for each in state.drawings
        if is_own(each, viewer) or each.paper == on_show or previews
    ]


def papers_by(state: State, player: PlayerId) -> Sequence[PaperId]:
    return [each.paper for each in state.drawings if each.is_work_of(player)]
