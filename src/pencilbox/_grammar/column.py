"""Holds the tiles of a column against each other."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace

from pencilbox._grammar import lexicon
from pencilbox._grammar.features import (
    ANYONE,
    EITHER,
    MANY,
    ONE,
    PAST_TENSES,
    Person,
    Persons,
    Tense,
    Tenses,
)
from pencilbox._grammar.misplaced import are_swapped
from pencilbox._grammar.pointers import Pointer, may_be_several, points_elsewhere, selves_of
from pencilbox._grammar.slots import Slot
from pencilbox._grammar.tiles import (
    What,
    Where,
    Who,
    counted_by_verb,
    inner_tenses,
    read_what,
    read_when,
    read_where,
    read_who,
    there_before,
)
from pencilbox._grammar.time_phrase import TimePhrase
from pencilbox._grammar.times import FUTURE, NOW, PRESENT_CLAUSE, SO_FAR, WHENEVER, Time
from pencilbox._grammar.verb_group import VerbGroup
from pencilbox._grammar.verdict import Clash
from pencilbox._grammar.vocabulary.nouns import ABOUT_ACTIVITIES, WORKS
from pencilbox._grammar.vocabulary.small_words import DETERMINERS
from pencilbox._grammar.vocabulary.verbs import (
    HOW_THINGS_STAND,
    LASTING,
    MOSTLY_VERBS,
    STATES,
    WITHOUT_OBJECTS,
)

_VERB_CLASH = Clash("agreement", ("who", "what"))
_WHERE_CLASH = Clash("agreement", ("who", "where"))
_TIME_CLASH = Clash("tense", ("what", "when"))
_DONE: tuple[Tense, ...] = ("past", "perfect")
_HOW_OFTEN = ("always", "never", "often", "sometimes", "usually")


@dataclass(slots=True)
class Column:
    """The analysed tiles, and what is wrong between them. A missing or unread tile is None."""

    who: Who | None
    what: What | None
    where: Where | None
    when: TimePhrase | None
    unsure: bool
    wrong_number: tuple[VerbGroup, ...] = ()
    wrong_in_what: tuple[Pointer, ...] = ()
    wrong_in_where: tuple[Pointer, ...] = ()
    wrong_time: tuple[VerbGroup, ...] = ()
    mixed_times: bool = False
    """The verbs suit the WHEN tile, but not each other: "ran and jumps"."""

    @property
    def clashes(self) -> tuple[Clash, ...]:
        found: tuple[Clash, ...] = ()
        if self.wrong_number or self.wrong_in_what:
            found += (_VERB_CLASH,)
        if self.wrong_in_where:
            found += (_WHERE_CLASH,)
        if self.wrong_time:
            found += (_TIME_CLASH,)
        return found

    @property
    def is_correct(self) -> bool:
        return not self.unsure and not self.clashes


def judge(tiles: Mapping[Slot, str], tense: bool, readings: Mapping[Slot, str]) -> Column:
    who = read_who(tiles["who"], readings.get("who")) if "who" in tiles else None
    what = read_what(tiles["what"], readings.get("what")) if "what" in tiles else None
    if who and what and who.count.head.text == "there" and "who" not in readings:
        who = there_before(who, what)
    where = read_where(tiles["where"], readings.get("where")) if "where" in tiles else None
    timed = tense and "when" in tiles
    when = read_when(tiles["when"], readings.get("when")) if timed else None
    missing = ("who" not in tiles) + ("what" not in tiles) + ("where" not in tiles) + (not timed)
    unread = (who is None) + (what is None) + (where is None) + (when is None) - missing
    is_swapped = readings.keys().isdisjoint(("where", "when")) and are_swapped(
        tiles.get("where", ""), tiles.get("when", "")
    )
    column = Column(who, what, where, when, unsure=unread > 0 or is_swapped)
    if who and what:
        _check_number(column, who, what)
        if what.pointers or (where and where.pointers):
            who = column.who = _as_the_verb_counts(who, what)
        column.wrong_in_what = _wrong_pointers(who, what.pointers) if what.pointers else ()
    if who and where and where.pointers:
        column.wrong_in_where = _wrong_pointers(who, free_pointers(what, where))
    if what and when:
        _check_time(column, what, when)
    return column


def _suits(verb: VerbGroup, person: Person) -> bool:
    return any(person in sense.persons for sense in verb.senses)


def _agreeing(what: What, persons: Persons) -> Persons:
    for verb in what.verbs:
        persons &= verb.persons
    return persons


def _check_number(column: Column, who: Who, what: What) -> None:
    if _agreeing(what, who.count.persons):
        return
    if _agreeing(what, ONE) and (_is_a_title(who, what) or _is_an_activity(who, what)):
        return
    if _agreeing(what, who.count.doubtful):
        column.unsure = True
        return
    person = person_for(who, what)
    column.wrong_number = _surely(column, (verb for verb in what.verbs if not _suits(verb, person)))


def _surely(column: Column, wrong: Iterable[VerbGroup]) -> tuple[VerbGroup, ...]:
    """The wrong verbs. If each may be a noun instead, none, and the column is unsure."""
    found = tuple(wrong)
    if found and all(verb.may_be_noun for verb in found):
        column.unsure = True
        return ()
    return found


def _as_the_verb_counts(who: Who, what: What) -> Who:
    persons = _agreeing(what, who.count.persons)
    is_open = who.count.persons == EITHER and lexicon.is_unchanging(who.count.head.text)
    return counted_by_verb(who, what, persons) if is_open and len(persons) == 1 else who


def _is_an_activity(who: Who, what: What) -> bool:
    """Whether WHO is a thing to do, and so one: "Leading horses | is easy"."""
    return _may_be_an_activity(who) and what.words[-1].text in ABOUT_ACTIVITIES


def _may_be_an_activity(who: Who) -> bool:
    verb = lexicon.verb_forms(who.words[0].text).get("ing")
    return verb is not None and verb not in WITHOUT_OBJECTS | MOSTLY_VERBS and len(who.words) == 2


def _is_a_title(who: Who, what: What) -> bool:
    """Whether WHO is a title, and so one: "The Three Little Pigs | is my favourite story"."""
    work = _work_named(what)
    return work is not None and (who.words[-1].may_be_name or work in ("game", "subject"))


def _work_named(what: What) -> str | None:
    is_named = what.verbs[0].verb == "be" and any(w.text in DETERMINERS for w in what.words[1:2])
    return what.words[-1].text if is_named and what.words[-1].text in WORKS else None


def person_for(who: Who | None, what: What) -> Person:
    """The person to mend towards. Where WHO may be one or many, the first verb decides."""
    persons = sorted(who.count.persons if who else ANYONE, reverse=True)
    return next((person for person in persons if _suits(what.verbs[0], person)), persons[0])


def free_pointers(what: What | None, where: Where) -> Iterable[Pointer]:
    objects = what.after_verb if what else ()
    for pointer in where.pointers:
        before = where.words[: where.words.index(pointer.words[0])]
        if not points_elsewhere(pointer, what.verbs[0].verb if what else "", (*objects, *before)):
            yield pointer


def _wrong_pointers(who: Who, pointers: Iterable[Pointer]) -> tuple[Pointer, ...]:
    return tuple(pointer for pointer in pointers if not _points_at(pointer, who))


def _points_at(pointer: Pointer, who: Who) -> bool:
    if pointer.kind == "each other":
        return may_be_several(who.words, who.count)
    if pointer.kind == "role" and not _are_beings(who):
        return True  # "Books are a good teacher"
    return not pointer.needs.isdisjoint(who.selves)


def _are_beings(who: Who) -> bool:
    head = who.count.head.text
    return head in ("we", "they", "and") or lexicon.is_alive(head)


def tenses_with(verb: VerbGroup, persons: Persons) -> Tenses:
    """The tenses in which the verb agrees with WHO: after "She", "put" can only be past."""
    agreeing = [sense.tense for sense in verb.senses if sense.persons & persons]
    return frozenset(agreeing or [sense.tense for sense in verb.senses])


def _check_time(column: Column, what: What, when: TimePhrase) -> None:
    time = when.time
    if time is PRESENT_CLAUSE and _says_how_often(what):
        time = WHENEVER  # "has always cried | when the dog dies"
    inner = inner_tenses(what, column.where)
    # An inner present that can mean the future is listed as a future too.
    if time.fits & (inner - {"present"} if time is FUTURE else inner):
        return
    persons = column.who.count.persons if column.who else ANYONE
    found = [tenses_with(verb, persons) for verb in what.verbs]
    for verb, tenses in zip(what.verbs, found, strict=True):
        if tenses & time.fits or _came_first(verb, tenses, what, time):
            continue
        if time is SO_FAR and "present" in tenses and _is_a_state(verb):
            continue
        if when.says_until and _lasts(what, tenses, time):
            continue
        column.wrong_time += (verb,)
    if len(found) > 1 and not column.wrong_time and not _turns_to_now(what, time):
        _check_mixed_times(column, what, found)
    column.wrong_time = _surely(column, column.wrong_time) if column.wrong_time else ()


def _says_how_often(what: What) -> bool:
    return any(word.text in _HOW_OFTEN for word in what.verbs[0].words)


def _is_a_state(verb: VerbGroup) -> bool:
    """Whether a present tells how things stand: "looks healthy", "is winning", "can count"."""
    return verb.verb in HOW_THINGS_STAND or verb.helper == "can"


def _lasts(what: What, tenses: Tenses, time: Time) -> bool:
    """What is done may hold until later: "has closed | until tomorrow"."""
    is_done = "perfect" in tenses or (time is FUTURE and "past" in tenses)
    lasts = any(lexicon.is_verb_in(word.text, LASTING) for word in what.words[:3])
    has_object = bool(what.after_verb) or "perfect" in tenses  # Not "left | until tomorrow".
    return is_done and lasts and has_object and time in (FUTURE, PRESENT_CLAUSE)


def _came_first(verb: VerbGroup, tenses: Tenses, what: What, time: Time) -> bool:
    """In "packed a bag and will leave | tomorrow", WHEN belongs to the last verb alone."""
    is_earlier = verb is not what.verbs[-1] and tenses <= PAST_TENSES | {"perfect"}
    return is_earlier and _turns_to_now(what, time)


def _turns_to_now(what: What, time: Time) -> bool:
    """Whether the last verb moves on from the past on purpose: "lost a tooth and wants a coin"."""
    last = what.verbs[-1]
    if last.senses[0].tense not in ("present", "future"):
        return False
    if last.helper or last.verb in STATES | {"be", "have", "feel"}:
        return True
    has_object = what.words.index(last.finite) - what.words.index(what.verbs[0].words[-1]) > 2
    is_signalled = any(word.text in ("but", "now", "still") for word in what.words)
    return is_signalled or (has_object and time is NOW)


def _check_mixed_times(column: Column, what: What, found: list[Tenses]) -> None:
    plain = [each for each in zip(what.verbs, found, strict=True) if _is_plain(each[0])]
    if {frozenset({"past"}), frozenset({"present"})} <= {tenses for _, tenses in plain}:
        column.wrong_time = tuple(verb for verb, tenses in plain if not tenses & plain[0][1])
        column.mixed_times = True


def _is_plain(verb: VerbGroup) -> bool:
    return not verb.helper and verb.verb not in ("be", "have")


def traits(slot: Slot, text: str, reading: str | None) -> Hashable:
    """All that the checks above ask of a tile, beside one other. A new check adds to this."""
    if slot == "who" and (who := read_who(text, reading)):
        return (text, reading) if who.count.head.text == "there" else _traits_of_who(who)
    if slot == "what" and (what := read_what(text, reading)):
        return _traits_of_number(what), _traits_of_time(what)
    if slot == "where" and (where := read_where(text, reading)):
        return _needs(free_pointers(None, where))
    if slot == "when" and (when := read_when(text, reading)):
        return when.time, when.says_until
    return None


def _traits_of_who(who: Who) -> Hashable:
    is_open = lexicon.is_unchanging(who.count.head.text)
    by_verb = [replace(who.count, persons=persons) for persons in (ONE, MANY) if is_open]
    return (
        (who.count.persons, who.count.doubtful, who.selves),
        (_may_be_an_activity(who), who.words[-1].may_be_name),
        (_are_beings(who), may_be_several(who.words, who.count)),
        *((selves_of(who.words, count), may_be_several(who.words, count)) for count in by_verb),
    )


def _traits_of_number(what: What) -> Hashable:
    there = read_who("There", None)
    counted = there and there_before(there, what)
    return (
        tuple((verb.senses, verb.may_be_noun) for verb in what.verbs),
        (_work_named(what), what.words[-1].text in ABOUT_ACTIVITIES),
        counted and counted.count.persons,
        _needs(what.pointers),
    )


def _traits_of_time(what: What) -> Hashable:
    has_several = len(what.verbs) > 1
    return (
        (what.inner, _says_how_often(what), *map(_is_a_state, what.verbs)),
        *(_lasts(what, frozenset({tense}), FUTURE) for tense in _DONE),
        has_several and (_turns_to_now(what, NOW), _turns_to_now(what, FUTURE)),
        has_several and tuple(map(_is_plain, what.verbs)),
    )


def _needs(pointers: Iterable[Pointer]) -> Hashable:
    return frozenset((pointer.kind, pointer.needs) for pointer in pointers)
