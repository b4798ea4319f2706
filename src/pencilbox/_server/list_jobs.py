"""What child processes do for `lists`. They answer in JSON, which the server need not unpack."""

from msgspec.json import encode

from pencilbox._errors import Code, Refusal
from pencilbox._packs.importing import preview_pack, preview_with_pictures
from pencilbox._sheets.reading import Layout
from pencilbox._words.dialects import Dialect


def previewed(data: bytes, file_name: str, layout: Layout, dialect: Dialect) -> bytes:
    return encode(preview_with_pictures(data, file_name, layout, dialect))


def read(data: bytes, file_name: str, layout: Layout) -> bytes:
    found = preview_pack(data, file_name, layout)
    if found.preview.problem:
        raise Refusal(Code.BAD_PACK, found.preview.problem)
    return encode({"pack": found.pack, "notes": found.preview.notes})
