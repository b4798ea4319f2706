"""Explains each clash to a child of seven, and marks its words."""

from collections.abc import Iterable, Mapping

from pencilbox._grammar import lexicon
from pencilbox._grammar.column import Column, person_for
from pencilbox._grammar.conjugation import agree
from pencilbox._grammar.features import EITHER, MANY
from pencilbox._grammar.fixes import mend_verbs
from pencilbox._grammar.heads import end_of_head
from pencilbox._grammar.pointers import Pointer, repoint
from pencilbox._grammar.slots import Slot
from pencilbox._grammar.tiles import What, Who
from pencilbox._grammar.time_phrase import TimePhrase
from pencilbox._grammar.verdict import Fault, Mark
from pencilbox._grammar.vocabulary import nouns
from pencilbox._grammar.vocabulary.small_words import INDEFINITE_PRONOUNS
from pencilbox._grammar.words import Edit, Word, positions, quoted, split_words

Tiles = Mapping[Slot, str]


def explain(column: Column, tiles: Tiles) -> tuple[Fault, ...]:
    who, what, when = column.who, column.what, column.when
    faults = []
    if who and what and column.wrong_number:
        faults.append(_number_fault(column, who, what, tiles))
    elif who and column.wrong_in_what:
        faults.append(_pointer_fault(who, column.wrong_in_what, "what", tiles))
    if who and column.wrong_in_where:
        faults.append(_pointer_fault(who, column.wrong_in_where, "where", tiles))
    if what and when and column.wrong_time:
        faults.append(_time_fault(column, what, when, tiles))
    return tuple(faults)


def _mark(slot: Slot, words: Iterable[Word], tiles: Tiles) -> Mark:
    return Mark(slot, positions(tiles[slot], words))


def _said(edits: Iterable[Edit]) -> str:
    return " and ".join(f'"{edit.text}"' for edit in edits)


def _how_many(who: Who) -> str:
    """The start of a reason, such as: "The salesman" is one person."""
    count, tile = who.count, quoted(who.words)
    head = count.head.text
    if count.because:
        return count.because
    if head in ("i", "you"):
        return f"{tile} has a rule of its own"
    if count.persons == EITHER:
        return f"{tile} can be one or many, but not both at once"
    has_more = end_of_head(who.words) < len(who.words) and lexicon.is_noun(head)
    if count.persons == MANY:
        if head in nouns.PAIRS:
            return f"{tile} is a word that counts as many"
        about = f"is about the {head}, and that is" if has_more else "means"
        return f"{tile} {about} more than one"
    if head in INDEFINITE_PRONOUNS or who.words[0].text in ("each", "every"):
        return f"{tile} counts as one"
    if has_more and not count.head.capital and lexicon.plural_of(head):
        return f"{tile} is about one {head}"
    if head in nouns.PEOPLE:
        return f"{tile} is one person"
    return f"{tile} is just one" if lexicon.plural_of(head) else f"{tile} counts as one"


def _so_we_say(who: Who, words: str) -> str:
    if len(who.words) == 1 and who.words[0].text in ("i", "you"):
        return f"With {quoted(who.words)}, we say {words}."
    return f"{_how_many(who)}, so we say {words}."


def _number_fault(column: Column, who: Who, what: What, tiles: Tiles) -> Fault:
    first = column.wrong_number[0]
    edits = [edit for verb in column.wrong_number for edit in agree(verb, person_for(who, what))]
    edits += [repoint(pointer, who.selves) for pointer in column.wrong_in_what]
    if what.corrected:
        reason = f"{_how_many(who)}, so it does not go with {quoted(what.words)}."
    elif not first.senses[0].persons:
        reason = f'After {quoted([first.finite])}, we say "{first.verb}".'
    else:
        reason = _so_we_say(who, _said(edits))
    marked = what.words if what.corrected else [edit.first for edit in edits]
    marks = (_mark("who", _deciding(who), tiles), _mark("what", marked, tiles))
    return Fault("agreement", ("who", "what"), reason, marks)


def _deciding(who: Who) -> Iterable[Word]:
    return who.words if who.count.head.text == "and" else [who.count.head]


def _pointer_fault(who: Who, pointers: tuple[Pointer, ...], slot: Slot, tiles: Tiles) -> Fault:
    first = pointers[0]
    said = _said([repoint(first, who.selves)])
    if first.kind == "each other":
        reason = f"{quoted(first.words)} needs two or more, but {quoted(who.words)} is just one."
    elif first.kind == "role":
        reason = _so_we_say(who, said)
    else:
        reason = f"{quoted(first.words)} points back to {quoted(who.words)}, so we say {said}."
    words = [word for pointer in pointers for word in pointer.words]
    marks = (_mark("who", _deciding(who), tiles), _mark(slot, words, tiles))
    return Fault("agreement", ("who", slot), reason, marks)


def _time_fault(column: Column, what: What, when: TimePhrase, tiles: Tiles) -> Fault:
    words = [word for verb in column.wrong_time for word in verb.words]
    because = f"{quoted(split_words(tiles['when']))} {when.time.because}"
    if what.corrected:
        reason = f"{because}, so it does not go with {quoted(what.words)}."
    else:
        said = _said(edit for edit in mend_verbs(column, what) if edit.last in words)
        because = "The doing words must keep to one time" if column.mixed_times else because
        reason = f"{because}, so we say {said}."
    marks = (_mark("what", words, tiles), _mark("when", when.cue, tiles))
    return Fault("tense", ("what", "when"), reason, marks)
