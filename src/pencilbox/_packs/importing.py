"""Reads a pack from a file as people really save it.

The packs and their grammar are imported late, so that too large a file is refused without them.
"""

from pathlib import PurePath
from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec import Struct, structs

from pencilbox._sheets.cells import tidy
from pencilbox._sheets.limits import MOST_LETTERS
from pencilbox._sheets.reading import Layout, ListKind, Preview, Reader, read
from pencilbox._sheets.sheet import Unreadable
from pencilbox._sheets.table import SKIP
from pencilbox._words.dialects import Dialect

if TYPE_CHECKING:
    from pencilbox._packs.kinds import Pack

_P = TypeVar("_P")

ROLES = {
    "word": "Word",
    "theme": "Theme",
    "meaning": "Meaning",
    SKIP: "Leave out",
    "who": "WHO tile",
    "what": "WHAT tile",
    "where": "WHERE tile",
    "when": "WHEN tile",
    "object": "End of the WHAT tile",
    "kind": "Kind of tile",
    "tile": "Tile of that kind",
    "picture": "Picture",
    "names": "Other names",
    "level": "Level",
    "language": "Language of the words",
    "reading": "Reading",
}


class Previewed(Struct, Generic[_P], frozen=True):
    pack: _P | None
    preview: Preview
    pictures: dict[str, str] = {}
    """Suggested, by text. They are no part of the pack until the teacher takes them."""


class Imported(Struct, frozen=True):
    pack: "Pack"
    notes: list[str]


def _load_reader() -> Reader["Pack"]:
    from pencilbox._packs.making import READER

    return READER


def preview_pack(data: bytes, file_name: str, layout: Layout) -> Previewed["Pack"]:
    """The file's name gives the pack its title, if no line in it does, and nothing else."""
    kind = ListKind(ROLES, _load_reader)
    pack, preview = read(data, layout, kind)
    if pack and not pack.title:
        stem = PurePath(file_name).stem.encode(errors="replace").decode()
        title = tidy(stem.replace("_", " "))[:MOST_LETTERS]
        pack = structs.replace(pack, name=title, title=title)
    return Previewed(pack, preview)


def preview_with_pictures(
    data: bytes, file_name: str, layout: Layout, dialect: Dialect
) -> Previewed["Pack"]:
    found = preview_pack(data, file_name, layout)
    if found.pack is None:
        return found
    from pencilbox._packs.pictures.suggesting import suggest_pictures

    return structs.replace(found, pictures=suggest_pictures(found.pack, dialect))


def read_pack(data: bytes, file_name: str = "", layout: Layout | None = None) -> Imported:
    """Raises `Unreadable`."""
    found = preview_pack(data, file_name, layout or Layout())
    if found.pack is None:
        raise Unreadable(found.preview.problem)
    return Imported(found.pack, found.preview.notes)
