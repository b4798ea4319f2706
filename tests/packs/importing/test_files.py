import datetime
import io
from contextlib import suppress
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from xlsxwriter import Workbook

from pencilbox._packs.base import MOST_ENTRIES
from pencilbox._packs.importing import read_pack
from pencilbox._sheets.limits import MOST_FILE_BYTES
from pencilbox._sheets.sheet import Unreadable


def xlsx(sheets, stray=None):
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "d mmm"}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for n, row in enumerate(rows):
                sheet.write_row(n + 1, 1, row)
            if name == "Old":
                sheet.hide()
            if stray:
                sheet.write(stray, "x")
    return file.getvalue()


def archive(parts):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as zipped:
        for name, content in parts.items():
            zipped.writestr(name, content)
    return file.getvalue()


def ods(words, rows=1, columns=1):
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'office:value-type="string" table:number-columns-repeated="{columns}">'
        f"<text:p>{word}</text:p></table:table-cell></table:table-row>"
        for word in words
    )
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<office:document-content><table:table table:name="Sheet1">{body}'
            "</table:table></office:document-content>",
        }
    )


def words_of(imported):
    return [word.text for card in imported.pack.cards for word in card.words]


def test_the_tiles_are_found_among_other_sheets_and_each_other_sheet_is_named():
    head = ["Who", "What", "Where", "When"]
    sheets = {
        "Cover": [["Autumn"]],
        "Old": [head, ["Jo", "sang", "in bed", "daily"]],
        "Tiles": [head, ["Zoë", "ran", "at sea", 1999]],
    }
    imported = read_pack(xlsx(sheets), "week_3.csv")
    assert [tile.text for tiles in imported.pack.tiles.values() for tile in tiles] == [
        "Zoë",
        "ran",
        "at sea",
        "1999",
    ]
    assert imported.pack.title == "week 3"
    assert "“Old” was left out, as it is hidden" in imported.notes[0]
    assert "“Cover”, row 2: “Autumn” was left out" in imported.notes[1]


def test_a_sheet_for_each_kind_makes_one_pack():
    tiles = {"who": "Zoë", "what": "ran", "where": "at sea", "when": "today"}
    pack = read_pack(xlsx({slot.upper(): [[text]] for slot, text in tiles.items()})).pack
    assert {slot: found[0].text for slot, found in pack.tiles.items()} == tiles


def test_what_a_spreadsheet_made_into_a_date_or_a_truth_is_text_again():
    imported = read_pack(xlsx({"A": [["kite"], [True], [datetime.date(2026, 5, 1)]]}))
    assert words_of(imported) == ["kite", "true", "1 May 2026"]
    assert "Row 4: a date" in imported.notes[0]


def test_an_ods_file_is_read():
    assert words_of(read_pack(ods(["kite", "piñata"]))) == ["kite", "piñata"]


def docx(*blocks):
    body = "".join(blocks)
    return archive({"word/document.xml": f'<w:document xmlns:w="urn:w">{body}</w:document>'})


def paragraph(*runs, style=""):
    runs = "".join((r if r[0] == "<" else f"<w:r><w:t>{r}</w:t></w:r>") for r in runs)
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{runs}</w:p>'


def word_table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def test_a_word_document_gives_its_title_headings_lists_and_tables():
    boxed = paragraph("crab")
    imported = read_pack(
        docx(
            paragraph("Summer term", style="Title"),
            paragraph("Please practise these words at home every day."),
            paragraph("Farm", style="Heading1"),
            paragraph("trac", "tor", style="ListBullet"),
            paragraph("hen", "<w:delText>s</w:delText>", style="ListBullet"),
            paragraph("Sea", style="Heading1"),
            f"<w:p><w:Choice>{boxed}</w:Choice><w:Fallback>{boxed}</w:Fallback></w:p>",
            paragraph("wave", "<w:tab/>", "shell", "<w:br/>", "boat"),
            paragraph("Toys", style="Heading1"),
            word_table(["Word", "French"], ["kite", "cerf-volant"], ["drum", "tambour"]),
        )
    )
    assert imported.pack.title == "Summer term"
    assert imported.pack.groups() == [
        ("Farm", ["tractor", "hen"]),
        ("Sea", ["crab", "wave", "shell", "boat"]),
        ("Toys", ["kite", "drum"]),
    ]
    assert imported.pack.cards[2].words[1].hint == "tambour"
    assert "Row 2: “Please practise" in " ".join(imported.notes)


def test_a_table_of_tiles_is_found_in_a_word_document():
    table = word_table(["Who", "What", "Where", "When"], ["Jo", "sang", "in bed", "daily"])
    pack = read_pack(docx(paragraph("Week 3"), table, paragraph("Have fun"))).pack
    assert (pack.title, pack.size, pack.outline()["where"]) == ("Week 3", 4, ["in bed"])


LAUGHS = (
    '<!DOCTYPE d [<!ENTITY e0 "ha">'
    + "".join('<!ENTITY e{} "{}">'.format(n + 1, f"&e{n};" * 10) for n in range(10))
    + "]><p><t>&e10;</t></p>"
)
REFUSED = {
    "5 MB": lambda: b"a\n" * (MOST_FILE_BYTES // 2 + 1),
    "too many words": lambda: b"a\n" * (MOST_ENTRIES + 1),
    "once unpacked": lambda: archive({"xl/sharedStrings.xml": bytes(51 * 2**20)}),
    "stray cell": lambda: xlsx({"A": [["kite"]]}, stray="XFD1048576"),
    "once opened": lambda: ods(["kite"], rows=60_000, columns=1000),
    "damaged": lambda: xlsx({"A": [["kite"]]})[:900],
    "not a spreadsheet": lambda: archive({"words.txt": "kite"}),
    "or a .docx file": lambda: archive({"word/document.xml": "<w:document>"}),
    "is damaged": lambda: archive({"word/document.xml": LAUGHS}),
    "50,000 rows": lambda: docx("<w:p/>" * 1_100_000),
    "100 columns": lambda: b"Theme,Word" + b",x" * 100 + b"\nPets,cat",
    "Anki deck": lambda: archive({"collection.anki2": ""}),
    "Numbers": lambda: archive({"Index/Document.iwa": ""}),
    "PDF": lambda: b"%PDF-1.7\n",
    "rich text": lambda: rb"{\rtf1 kite}",
    "not a text file": lambda: bytes(range(256)),
    "cut short": lambda: "kite".encode("utf-16")[:-1],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_is_too_large_or_of_another_kind_is_refused_with_the_cause(cause):
    with pytest.raises(Unreadable, match=cause):
        read_pack(REFUSED[cause]())


PIECES = [
    *("WHO", "what", "Where?", "When:", "Theme", "Words", "Word 1", "Text", "in it"),
    *("Cat", "1.", *'1-#" :,,;\t\n\n'),
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_text_gives_a_pack_or_a_message(pieces):
    with suppress(Unreadable):
        pack = read_pack("".join(pieces).encode()).pack
        assert any(pack.tiles.values()) if hasattr(pack, "tiles") else pack.cards[0].words


def test_among_several_sheets_of_words_a_sheets_name_is_its_theme():
    pack = read_pack(xlsx({"Farm": [["cow"], ["hen"]], "Sheet2": [["kite"]]})).pack
    assert [card.theme for card in pack.cards] == ["Farm", "Our words"]


def test_a_terminals_colours_do_not_make_a_short_list_binary():
    assert words_of(read_pack(b"\x1b[1mcow\x1b[0m\n\x1b[31mhen\x1b[0m\n")) == ["cow", "hen"]
