"""A teacher's class lists, which only their host key opens."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct, structs

from pencilbox._errors import Code, Refusal
from pencilbox._games.base import Help
from pencilbox._grammar.skills import Skill
from pencilbox._people import names
from pencilbox._people.limits import LETTERS_IN_A_TITLE, MOST_PUPILS
from pencilbox._people.name_cells import has_date
from pencilbox._store.database import Conflict
from pencilbox._store.documents import Documents
from pencilbox._store.rows import Document
from pencilbox._store.versions import Versioned
from pencilbox._words.text import fold

MOST_CLASS_LISTS = 100
MOST_TAKEN_OFF = 300
_DOCUMENT = "class-list"
_FOR_A_TEACHER: dict[str, str] = {
    Code.NAME_TAKEN: "Two pupils have this name. Add a letter to tell them apart.",
    Code.NO_NAME: "A name cannot be empty.",
}


class Goal(Struct, frozen=True, forbid_unknown_fields=True):
    """So many in a hundred right without help, in so many lessons running."""

    skill: Skill | None = None
    """None for all skills together."""
    percent: Annotated[int, Meta(ge=50, le=100)] = 80
    lessons: Annotated[int, Meta(ge=1, le=10)] = 3


class Pupil(Struct, frozen=True, omit_defaults=True):
    """Devices are sent a `PupilView`, and never this."""

    name: str
    picture: str
    id: str
    """Ties one child's games together."""
    help: Help = Help()
    goal: Goal | None = None

    def view(self) -> "PupilView":
        return PupilView(self.name, self.picture, self.id)


class PupilView(Struct, frozen=True):
    name: str
    picture: str
    id: str


class ClassList(Struct, frozen=True):
    id: str
    title: str
    pupils: tuple[Pupil, ...]
    taken_off: tuple[Pupil, ...] = ()
    """Offered in no lesson, but they keep their history and can be put back."""
    saved_at: float = 0

    def everyone(self) -> dict[str | None, Pupil]:
        return {pupil.id: pupil for pupil in (*self.pupils, *self.taken_off)}


class TypedPupil(Struct, frozen=True):
    name: str
    id: str | None = None
    """Of one who is or was on the list, and keeps their history under a new spelling."""


class Names(Struct, frozen=True):
    title: Annotated[str, Meta(max_length=LETTERS_IN_A_TITLE)]
    pupils: list[TypedPupil]


class TypedList(Names, frozen=True):
    before: Names | None = None
    """The list as the editor first showed it. Only what differs from that is changed."""


_SAVED = Versioned(ClassList)


async def find_class_list(documents: Documents, list_id: str | None) -> ClassList | None:
    document = await documents.get(_DOCUMENT, list_id) if list_id else None
    return document and _SAVED.decode(document.body)


class ClassLists:
    def __init__(self, documents: Documents, host: str) -> None:
        self._documents = documents
        self._host = host

    async def all(self) -> list[ClassList]:
        documents = await self._documents.owned_by(_DOCUMENT, self._host)
        lists = [_SAVED.decode(document.body) for document in documents]
        return sorted(lists, key=lambda each: each.title.casefold())

    async def get(self, list_id: str) -> ClassList:
        return _SAVED.decode((await self._document(list_id)).body)

    async def pupils(self) -> dict[str | None, Pupil]:
        """Of every list, by id."""
        return {key: pupil for each in await self.all() for key, pupil in each.everyone().items()}

    async def holding(self, pupil_id: str) -> ClassList:
        for class_list in await self.all():
            if pupil_id in class_list.everyone():
                return class_list
        raise Refusal(Code.NOT_FOUND, "That pupil is on none of your class lists.")

    async def add(self, typed: TypedList, date: float) -> ClassList:
        if len(await self.all()) >= MOST_CLASS_LISTS:
            raise Refusal(
                Code.TOO_MANY, f"You have {MOST_CLASS_LISTS} class lists. Delete one first."
            )
        new = _edited(ClassList(secrets.token_hex(8), "", ()), typed, date)
        await self._documents.put(Document(_DOCUMENT, new.id, self._host, _SAVED.encode(new)))
        return new

    async def change(self, list_id: str, typed: TypedList, date: float) -> ClassList:
        return await self._update(list_id, lambda stored: _edited(stored, typed, date))

    async def give_help(self, pupil_id: str, wanted: Help) -> ClassList:
        return await self._replace(pupil_id, lambda pupil: [structs.replace(pupil, help=wanted)])

    async def set_goal(self, pupil_id: str, goal: Goal | None) -> ClassList:
        return await self._replace(pupil_id, lambda pupil: [structs.replace(pupil, goal=goal)])

    async def erase(self, pupil_id: str) -> ClassList:
        return await self._replace(pupil_id, lambda pupil: [])

    async def delete(self, list_id: str) -> None:
        """Past games keep the names of those who played in them."""
        await self._document(list_id)
        await self._documents.delete(_DOCUMENT, list_id)

    async def _document(self, list_id: str) -> Document:
        document = await self._documents.get(_DOCUMENT, list_id) if list_id.isalnum() else None
        if document is None or document.owner != self._host:
            raise Refusal(Code.NOT_FOUND, "You have no such class list.")
        return document

    async def _update(self, list_id: str, edit: Callable[[ClassList], ClassList]) -> ClassList:
        while True:
            old = await self._document(list_id)
            new = edit(_SAVED.decode(old.body))
            with suppress(Conflict):  # Another change came between, perhaps on another server.
                await self._documents.replace(old, old._replace(body=_SAVED.encode(new)))
                return new

    async def _replace(self, pupil_id: str, by: Callable[[Pupil], list[Pupil]]) -> ClassList:
        def among(pupils: Sequence[Pupil]) -> tuple[Pupil, ...]:
            return tuple(new for p in pupils for new in (by(p) if p.id == pupil_id else [p]))

        return await self._update(
            (await self.holding(pupil_id)).id,
            lambda old: structs.replace(
                old, pupils=among(old.pupils), taken_off=among(old.taken_off)
            ),
        )


def _edited(stored: ClassList, typed: TypedList, date: float) -> ClassList:
    wanted = typed if typed.before is None else _merged(stored, typed.before, typed)
    if not 0 < len(wanted.pupils) <= MOST_PUPILS:
        raise Refusal(Code.BAD_LIST, f"A class list has 1 to {MOST_PUPILS} names.")
    others = stored.everyone()
    pupils: list[Pupil] = []
    for each in wanted.pupils:
        name, kept = _checked_name(each.name, pupils), others.pop(each.id, None)
        if has_date(name) and not (kept and kept.name == name):
            raise Refusal(
                Code.BAD_LIST,
                f"Take the date out of “{name}”: anyone with a lesson’s code can see the names.",
            )
        if kept:
            pupils.append(structs.replace(kept, name=name))
        else:
            picture = names.checked_picture(None, [*pupils, *others.values()])
            pupils.append(Pupil(name, picture, secrets.token_hex(8)))
    if len(others) > MOST_TAKEN_OFF:
        raise Refusal(
            Code.BAD_LIST,
            f"A list keeps up to {MOST_TAKEN_OFF} pupils who were taken off. Start a new list.",
        )
    return structs.replace(
        stored,
        title=names.tidy_text(wanted.title) or "My class",
        pupils=_by_name(pupils),
        taken_off=_by_name(others.values()),
        saved_at=date,
    )


def _merged(stored: ClassList, before: Names, typed: Names) -> Names:
    """The stored list with this editor's changes, so that another browser's are kept too."""
    seen = {each.id: each.name for each in before.pupils}
    kept = {each.id for each in typed.pupils}
    name_of = {p.id: p.name for p in stored.pupils if p.id in kept or p.id not in seen}
    added_elsewhere = {name.casefold() for key, name in name_of.items() if key not in seen}
    new = []
    for each in typed.pupils:
        if each.id is None:
            if names.tidy_text(each.name).casefold() not in added_elsewhere:
                new.append(each)
        elif each.id in stored.everyone() and each.name != seen.get(each.id):
            name_of[each.id] = each.name
    title = stored.title if typed.title == before.title else typed.title
    return Names(title, [*(TypedPupil(name, key) for key, name in name_of.items()), *new])


def _by_name(pupils: Iterable[Pupil]) -> tuple[Pupil, ...]:
    return tuple(sorted(pupils, key=lambda pupil: fold(pupil.name)))


def _checked_name(typed: str, others: Sequence[Pupil]) -> str:
    try:
        return names.checked_name(typed, others, by_host=True)
    except Refusal as refusal:
        reason = _FOR_A_TEACHER.get(refusal.code, refusal.reason)
        raise Refusal(Code.BAD_LIST, f"“{typed[:60]}”: {reason}") from None
