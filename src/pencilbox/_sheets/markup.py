"""Text with markup in it: Markdown, and what Anki and Quizlet export."""

import re
from functools import cache
from typing import TYPE_CHECKING

from pencilbox._sheets.delimited import split
from pencilbox._sheets.sheet import Part, Unreadable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|deck|notetype|guid)( column)?:(.*)\n")
_ANKI_SEPARATORS = {"pipe": "bar", "colon": ":", "space": " ", "\t": "tab"}
_ANKI_FIELD = re.compile(r"\[sound:|<(?:br|div|img|span)\b|&nbsp;")
_MARKDOWN = re.compile(r"^ *(?:#+|[-*+]|\d+\.) |^\||\]\(", re.MULTILINE)
_MARKS = re.compile(r"[*_`\[<&\\]|~~")
_MOST_MARKS = 60
"""In one cell. With more, parsing is slow, and the cell is no word."""
_MOST_MARKS_IN_A_FILE = 100_000
_FRONT_MATTER = re.compile(r"\A---\n(?:\w+:.*\n(?:(?: |- ).*\n)*+)++---\n")
_UNDERLINED = re.compile(r"^([A-Z]\w*(?: \w+){0,7})\n(?:(=)|-)[=-]{2,}$", re.MULTILINE)
_BOLD_LINE = re.compile(
    r"(?<!\*\*\n)^\*\*([A-Z][^*\n]{1,80})\*\*(?=\n++[^*]|\n++\* )", re.MULTILINE
)
_RULE_UNDER_HEADINGS = r"(?=.*\|)(?=.*-)[-|: ]+"
_TABLE = re.compile(rf"^((?=.*\|).*\n{_RULE_UNDER_HEADINGS}\n(?:(?=.*\|).*\n)*)", re.MULTILINE)


def in_lines(text: str) -> str:
    """With a line feed to end each line, however it was ended."""
    for ending in ("\r\r\n", "\r\n", *"\r\x0b\x0c\x85\u2028\u2029"):
        text = text.replace(ending, "\n")
    return text.removesuffix("\n") + "\n"


def text_parts(text: str) -> list[Part]:
    """Of a text that is `in_lines`."""
    if _ANKI_SETTING.match(text):
        _check_markup(text)
        return [_anki_notes(text)]
    if "\t" in text and _ANKI_FIELD.search(text):
        _check_markup(text)
        return [Part([[*map(_plain, cells)] for cells in split(text, "tab")])]
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), _unrolled_cards(text))
    text = _UNDERLINED.sub(lambda found: f"{'#' if found[2] else '##'} {found[1]}\n", text)
    text = _BOLD_LINE.sub(r"###### \1", text)
    if not _MARKDOWN.search(text) and not _TABLE.search(text):
        return [Part(text)]
    _check_markup(text)
    return [
        Part(_table_cells(piece) if n % 2 else re.sub(r"[^\t\n]+", _plain_stretch, piece))
        for n, piece in enumerate(_TABLE.split(text))
        if piece
    ]


def _check_markup(text: str) -> None:
    if sum(map(text.count, "*_`[<&\\~")) > _MOST_MARKS_IN_A_FILE:
        raise Unreadable(
            f"This file has too much formatting: the limit is {_MOST_MARKS_IN_A_FILE:,} marks. "
            "Save it as plain text, or in parts."
        )


def _unrolled_cards(text: str) -> str:
    """Quizlet can export on one line, with a semicolon between cards."""
    cards = text.strip("\n; ").split(";")
    is_one_line = "\n" not in text.strip() and len(cards) > 1
    if is_one_line and any(all(mark in card for card in cards) for mark in ("\t", ",", " - ")):
        return "".join(card + "\n" for card in cards)
    return text


def _table_cells(table: str) -> list[list[str]]:
    lines = [re.split(r"(?<!\\)\|", line) for line in table.splitlines()]
    return [[] if n == 1 else [_plain(c.strip()) for c in cells] for n, cells in enumerate(lines)]


def _anki_notes(text: str) -> Part:
    """The settings at the top name the separator, and some columns. They become the headings."""
    settings, at, count = {}, 0, 0
    while found := _ANKI_SETTING.match(text, at):
        settings[found[1] + (found[2] or "")] = found[3]
        at, count = found.end(), count + 1
    told = settings.get("separator", "tab").lower()
    separator = _ANKI_SEPARATORS.get(told, told) or "tab"
    rows = [[*map(_plain, cells)] for cells in split(text[at:], separator, f"Below row {count}")]
    fields = iter(next(split(settings.get("columns", ""), separator), ["Front", "Back"]))
    special = {
        place.strip(): name.removesuffix(" column").title()
        for name, place in settings.items()
        if name.endswith(" column")
    }
    width = max(map(len, rows), default=0)
    head = [special.get(str(n + 1)) or next(fields, f"Field {n + 1}") for n in range(width)]
    return Part([*([] for _ in range(count - 1)), head, *rows])


def _plain_stretch(found: re.Match[str]) -> str:
    return _plain(found[0]).replace("\n", " ")


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Late, so that the server starts sooner.

    return MarkdownIt().enable("strikethrough")


def _plain(text: str) -> str:
    """Without emphasis, links, HTML, sounds and pictures."""
    if not 0 < len(_MARKS.findall(text)) <= _MOST_MARKS:
        return text
    text = re.sub(r"\[sound:[^\]]*\]|<(br|/?div)\b[^<>]*>", " ", text)
    text = re.sub(r"\{\{c\d+::([^:}]*)[^}]*\}\}", r"\1", text)
    tokens = _parser().parseInline(text)[0].children or []
    shown = ("text", "code_inline", "softbreak")
    return "".join(
        token.content or " " * (token.type == "softbreak")
        for token in tokens
        if token.type in shown
    )
