"""What child processes do for `packs`. JSON goes in and out, so the server unpacks no pack."""

from typing import Literal

import msgspec
from msgspec.json import decode, encode

from pencilbox._grammar import READINGS, Correction, Slot
from pencilbox._packs import export
from pencilbox._packs.base import Review
from pencilbox._packs.encoded import EncodedPack, decode_pack, encoded
from pencilbox._packs.kinds import TEMPLATES, Pack
from pencilbox._packs.own import WrittenPack, cleaned, review_own
from pencilbox._packs.photos import with_only
from pencilbox._server.bodies import decoded


class Saved(msgspec.Struct):
    revision: int
    review: Review


class Editing(msgspec.Struct):
    draft: WrittenPack
    saved: Saved
    play_key: str
    corrections: dict[Slot, tuple[Correction, ...]]


class Shared(msgspec.Struct):
    pack: Pack
    obstacle: str | None


class Edit(msgspec.Struct):
    draft: WrittenPack
    revision: int


class Export(msgspec.Struct):
    pack: Pack | Literal["sentence", "sketch"]
    """A tag stands for the template of its kind."""
    form: Literal["csv", "xlsx"]


def cleaned_draft(photos: set[str], body: bytes) -> EncodedPack:
    return encoded(with_only(photos, cleaned(decoded(body, WrittenPack))))


def cleaned_edit(photos: set[str], body: bytes) -> tuple[EncodedPack, int]:
    """Also gives the revision that was edited."""
    edit = decoded(body, Edit)
    return encoded(with_only(photos, cleaned(edit.draft))), edit.revision


def saved(written: bytes, revision: int) -> bytes:
    return encode(Saved(revision, review_own(decode(written, type=WrittenPack))))


def editing(written: bytes, revision: int, play_key: str) -> bytes:
    draft = decode(written, type=WrittenPack)
    return encode(Editing(draft, Saved(revision, review_own(draft)), play_key, READINGS))


def shared(content: bytes) -> bytes:
    pack = decode_pack(content)
    return encode(Shared(pack, pack.review().obstacle))


def exported(body: bytes) -> tuple[bytes, str]:
    wish = decoded(body, Export)
    pack = TEMPLATES[wish.pack] if isinstance(wish.pack, str) else wish.pack
    write = export.as_csv if wish.form == "csv" else export.as_xlsx
    return write(cleaned(WrittenPack(pack)).pack), wish.form
