"""Tells the kinds of file apart by their content, since names often lie, and reads each."""

import io
import re
import subprocess
import sys
import zlib
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

import msgspec

from pencilbox._sheets.counting import check_size
from pencilbox._sheets.decoding import decode
from pencilbox._sheets.limits import (
    FILE_TOO_LARGE,
    MOST_CELLS,
    MOST_FILE_BYTES,
    MOST_UNPACKED_MEGABYTES,
    TOO_MANY_CELLS,
    FilledCells,
)
from pencilbox._sheets.markup import in_lines, text_parts
from pencilbox._sheets.sheet import Notes, Part, Unreadable, quoted
from pencilbox._sheets.word_document import document_parts

_SECONDS_FOR_A_WORKBOOK = 20
_INSTEAD = "Copy the words and paste them in, or save them as .xlsx, .docx, CSV or plain text."
_DAMAGED = f"This file is damaged, or is not a spreadsheet or a .docx file. {_INSTEAD}"
_EXPANDS = (
    f"This spreadsheet is too large once opened: the limit is {MOST_CELLS:,} cells, counting "
    "empty ones. Look for a stray cell far from the rest, or copy the words to a new sheet."
)
_OTHER_FILES = {
    rb"%PDF": "a PDF",
    rb"\{\\rtf": "a rich text file",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|....ftyp": "a picture",
    rb"\x1f\x8b|Rar!|7z\xbc": "a compressed archive",
    rb"(?i:\s*<(!doctype|html|body|h[1-6]\b|\?xml|table))": "a web page or XML file",
    rb'\s*(\{\s*"|\[\s*["{\[])': "a JSON file",
}
_OTHER_ARCHIVES = {
    "collection.anki2": "an Anki deck (export it as “Notes in Plain Text”)",
    "Index/Document.iwa": "a Numbers or Pages file",
}
# The parser gives an empty cell for an error, and for a formula that was never worked out.
_NO_VALUE = re.compile(
    rb'<c r="([A-Z]+)(\d+)"[^>]{0,80}?(?: t="e"|><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>)'
)


class _WorkbookSheet(msgspec.Struct):
    name: str
    hidden: bool
    rows: list[list[str]]
    dates: frozenset[str]


def read_parts(
    data: bytes, notes: Notes, encoding: str | None, separator: str | None, filled: FilledCells
) -> tuple[list[Part], str | None]:
    """Also gives the encoding, if the file is text."""
    if len(data) > MOST_FILE_BYTES:
        raise Unreadable(FILE_TOO_LARGE)
    if data.startswith(b"PK\x03\x04"):
        return _read_archive(data, notes), None
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return _read_workbook(data, notes), None
    for start, kind in _OTHER_FILES.items():
        if re.match(start, data[:100].removeprefix(b"\xef\xbb\xbf")):
            raise _other_kind(kind)
    if b"\0" not in data:  # Rows and cells show in its ASCII, and finding the encoding is slow.
        check_size(in_lines(data.decode("ascii", "ignore")), separator, filled)
    text, found = decode(data, notes, encoding)
    if max(text.count("\n"), text.count("\r")) > MOST_CELLS:
        raise Unreadable(TOO_MANY_CELLS)
    lines = in_lines(text)
    check_size(lines, separator, filled)
    return text_parts(lines), encoding or (None if text.isascii() else found)


def _other_kind(kind: str) -> Unreadable:
    return Unreadable(f"This is {kind}, which Pencilbox cannot read. {_INSTEAD}")


def _read_archive(data: bytes, notes: Notes) -> list[Part]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_MEGABYTES * 2**20:
                raise Unreadable(
                    "This file is too large once unpacked: "
                    f"the limit is {MOST_UNPACKED_MEGABYTES} MB."
                )
            for part in archive.infolist():
                if part.filename in _OTHER_ARCHIVES:
                    raise _other_kind(_OTHER_ARCHIVES[part.filename])
                if re.fullmatch(r"word/document\d?\.xml", part.filename):
                    with archive.open(part) as document:
                        return document_parts(document.read(part.file_size))
                if part.filename.startswith("xl/worksheets/"):
                    # The size is given so that a part that lies about its own stops there.
                    with archive.open(part) as sheet:
                        _look_over_sheet(sheet.read(part.file_size), notes)
    except (
        BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        ValueError,
        OSError,
        LookupError,
        ParseError,
    ):
        raise Unreadable(_DAMAGED) from None
    return _read_workbook(data, notes)


def _look_over_sheet(xml: bytes, notes: Notes) -> None:
    if xml.count(b"</c>") > MOST_CELLS:  # Far quicker than parsing it.
        raise Unreadable(_EXPANDS)
    if found := _NO_VALUE.search(xml):
        notes.append(
            f"Row {int(found[2])}, column {found[1].decode()}: a formula has no "
            "value or an error. Such cells were left out."
        )


def _read_workbook(data: bytes, notes: Notes) -> list[Part]:
    used = [sheet for sheet in _parse_in_child(data) if any(map(any, sheet.rows))]
    notes.extend(
        f"The sheet {quoted(sheet.name)} was left out, as it is hidden."
        for sheet in used
        if sheet.hidden
    )
    return [
        Part(sheet.rows, sheet.name if len(used) > 1 else "", sheet.dates)
        for sheet in used
        if not sheet.hidden
    ]


def _parse_in_child(data: bytes) -> list[_WorkbookSheet]:
    child = [sys.executable, "-P", "-m", "pencilbox._sheets.workbook_child"]
    try:
        done = subprocess.run(
            [*child, str(MOST_CELLS)],
            input=data,
            capture_output=True,
            timeout=_SECONDS_FOR_A_WORKBOOK,
        )
    except subprocess.TimeoutExpired:
        raise Unreadable(_EXPANDS) from None
    if done.returncode:
        reasons = {2: _DAMAGED, 3: "This spreadsheet has a password. Save a copy without one."}
        raise Unreadable(reasons.get(done.returncode, _EXPANDS))
    return msgspec.json.decode(done.stdout, type=list[_WorkbookSheet])
