"""Finds words to draw: in a table with headings, or in any list at all."""

import re
from dataclasses import dataclass, field, replace

from pencilbox._packs.importing import headings
from pencilbox._packs.importing.cells import Entry, is_marked, label, unmarked, without_marker_cell
from pencilbox._packs.importing.delimited import split_list
from pencilbox._packs.importing.sheet import Notes, Row, Sheet, Unreadable, left_out, quoted
from pencilbox._packs.importing.table import Table, find_tables
from pencilbox._packs.model import WORDS_ON_A_CARD, Level

_COLOUR_OR_NUMBER = re.compile(r"(red|orange|yellow|green|blue|purple|pink|\d)( word)?")
_THEME_FIRST = re.compile(r"(?<=[^\W\d]) [-–—=] ")


@dataclass
class Group:
    """Words on one theme: one card, or several if they are many."""

    theme: str = ""
    entries: list[Entry] = field(default_factory=list)
    level: Level = "easy"


def find_cards(sheet: Sheet, notes: Notes) -> list[Group] | None:
    """None if the sheet has no row of headings."""
    first = next((row for row in sheet.rows[:-1] if len(row.filled) > 1), None)
    tables = find_tables(
        sheet, lambda row: headings.heads_cards(row.cells, first=row is first), notes
    )
    return [group for table in tables for group in _from_table(table, notes)] if tables else None


def _from_table(table: Table, notes: Notes) -> list[Group]:
    theme = next((n for n, cell in enumerate(table.head.cells) if headings.is_theme(cell)), None)
    level = table.column("level", "difficulty")
    words = _word_columns(table, theme)
    if words and words[-1] >= len(table.head.cells):
        padding = ("Word",) * (words[-1] + 1 - len(table.head.cells))
        table.head = replace(table.head, cells=table.head.cells + padding)
    pictures = _beside(table, words, "picture", "emoji")
    names = _beside(table, words, "other names", "also")
    groups: dict[object, Group] = {}
    name = ""
    for row in table.aligned({theme, level, *words, *pictures.values(), *names.values()}, notes):
        # A theme written once, or in a merged cell, holds for the rows below it.
        name = label(row.cell(theme), row.place) or name
        entries = [
            Entry(row.place, text, row.cell(pictures[n]), row.cell(names[n]))
            for n in words
            for text in (_listed(row.cell(n), row.place) if len(words) == 1 else [row.cell(n)])
            if text
        ]
        if not entries:
            notes.append(f"{row.place}: {quoted(row.filled[0])} has no word beside it.")
        harder = row.cell(level).casefold().startswith(("hard", "difficult", "tricky"))
        key = (name, harder) if len(words) == 1 and len(entries) == 1 else len(groups)
        groups.setdefault(key, Group(name, level="harder" if harder else "easy")).entries += entries
    return list(groups.values())


def _word_columns(table: Table, theme: int | None) -> list[int]:
    head = table.head.cells
    words = [
        n
        for n, cell in enumerate(head)
        if headings.is_word(cell) or _COLOUR_OR_NUMBER.fullmatch(headings.plain(cell))
    ]
    if not words:
        words = [
            n for n, cell in enumerate(head) if cell and n != theme and not headings.is_aside(cell)
        ]
    elif len(words) == 1 and headings.plain(head[words[0]]) == "words":
        # One heading over all the columns to its right.
        width = max(len(row.cells) for row in (table.head, *table.rows))
        while words[-1] + 1 < width and not table.head.cell(words[-1] + 1):
            words.append(words[-1] + 1)
    numbered = {
        n: int(found[0]) for n in words if (found := re.search(r"\d+", table.head.cell(n)[:40]))
    }
    return sorted(words, key=numbered.__getitem__) if len(numbered) == len(words) else words


def _beside(table: Table, words: list[int], *names: str) -> dict[int, int | None]:
    """For each column of words, the column such as "Picture 2" that belongs to it."""
    if len(words) == 1:
        return {words[0]: table.column(*names)}
    return {n: table.column(*(f"{name} {nth}" for name in names)) for nth, n in enumerate(words, 1)}


def _listed(cell: str, place: str) -> list[str]:
    return split_list(cell, place) if re.search(r"[,;].*[,;]|\n.*\n", cell) else [cell]


def find_words(sheet: Sheet, notes: Notes) -> list[Group]:
    """Any text at all, as words in the order written, with themes where it shows them."""
    counted = [row.filled[0] for row in sheet.rows if len(row.filled) > 1]
    numbers = sum(text.isdecimal() for text in counted) >= max(2, len(counted) - 1)
    rows = [without_marker_cell(row, numbers=numbers) for row in sheet.rows]
    title = ""
    while len(rows) > 1 and _is_title(rows):
        row = rows.pop(0)
        notes.append(f"{row.place}: {quoted(', '.join(row.filled))} was read as a title.")
        if not title and not headings.is_word(row.filled[0]):
            title = label(", ".join(row.filled).strip("#: ")[:60], row.place)
    rows = _without_meanings(rows, notes)
    groups = _from_pairs(rows, notes) or _from_grid(rows, notes) or _from_lines(rows, title, notes)
    entries = [entry for group in groups for entry in group.entries]
    if len(entries) == 1 and len(entries[0].text.split()) > 3 and "\n" not in entries[0].text:
        raise Unreadable(
            f"{entries[0].place}: it is not clear where each word ends in "
            f"{quoted(entries[0].text)}. Put commas between them, or give each its own line."
        )
    return groups


def _is_title(rows: list[Row]) -> bool:
    row, below = rows[0], rows[1:]
    text = row.filled[0]
    if is_marked(text) or (re.search(r":\s*\S", text) and len(row.filled) > 1):
        return False
    if len(row.filled) <= 2 and any(map(headings.is_title, row.filled)):
        return True
    if len(row.filled) > 1 or not text[0].isupper() or text.endswith(":"):
        return False
    if len(below[0].filled) > 2 and all(len(row.filled) > 1 for row in below):
        return True
    set_apart = below[0].after_gap and not any(row.after_gap for row in below[1:])
    return set_apart and len(below) > 2 and _mostly_lower([row.filled[0] for row in below])


def _mostly_lower(cells: list[str]) -> bool:
    return sum(unmarked(cell)[:1].islower() for cell in cells) * 4 >= len(cells) * 3


def _without_meanings(rows: list[Row], notes: Notes) -> list[Row]:
    """A glossary has a word, and then several words about it, on most lines."""
    parted = [
        re.split(r" [-–—=] |: |\t", unmarked("\t".join(row.filled)), maxsplit=1) for row in rows
    ]
    explained = sum(len(parts) == 2 and parts[1].split("\t")[0].count(" ") > 2 for parts in parted)
    if explained < 2 or explained * 2 < len(rows):
        return rows
    for row, (_, *meaning) in zip(rows, parted, strict=True):
        if meaning:
            notes.append(
                left_out(replace(row, cells=(*meaning,)), "it looks like a word's meaning")
            )
    return [replace(row, cells=(parts[0],)) for row, parts in zip(rows, parted, strict=True)]


def _from_pairs(rows: list[Row], notes: Notes) -> list[Group]:
    """Of two columns without headings, one that keeps repeating itself holds themes."""
    if len(rows) < 4 or any(len(row.filled) != 2 for row in rows):
        return []
    for theme in (0, 1):
        groups = {row.filled[theme]: Group(label(row.filled[theme], row.place)) for row in rows}
        if len(groups) * 2 <= len(rows):
            notes.append(f"{rows[0].place} on: each row was read as a word and its theme.")
            for row in rows:
                groups[row.filled[theme]].entries.append(Entry(row.place, row.filled[1 - theme]))
            return list(groups.values())
    return []


def _from_grid(rows: list[Row], notes: Notes) -> list[Group]:
    """Themes without a heading that says so: capitals along the top, or down the side."""
    if len(rows) < 2 or len(rows[0].filled) < 2 or any(":" in row.filled[0] for row in rows):
        return []
    top, *body = rows
    if (
        all(cell[0].isupper() for cell in top.filled)
        and _mostly_lower([cell for row in body for cell in row.filled])
        and all(top.cell(n) for row in body for n, cell in enumerate(row.cells) if cell)
    ):
        notes.append(f"{top.place} was read as themes, each with its words below it.")
        return [
            Group(label(theme, top.place), [Entry(row.place, row.cell(n)) for row in body])
            for n, theme in enumerate(top.cells)
            if theme
        ]
    if all(len(row.filled) == WORDS_ON_A_CARD + 1 and row.filled[0][0].isupper() for row in rows):
        notes.append(f"{top.place} on: each row was read as a theme and its five words.")
        return [
            Group(label(row.filled[0], row.place), [Entry(row.place, w) for w in row.filled[1:]])
            for row in rows
        ]
    return []


def _from_lines(rows: list[Row], title: str, notes: Notes) -> list[Group]:
    groups = [Group(title)]
    blocks = _has_headed_blocks(rows)
    for n, (row, below) in enumerate(zip(rows, [*rows[1:], None], strict=True)):
        first, *rest = row.filled
        theme, colon, inline = (_THEME_FIRST.sub(":", first, 1) if rest else first).partition(":")
        if (
            colon
            and not inline[:1].isdecimal()
            and not theme.isdecimal()
            and (rest or not inline or "," in inline)
        ):
            groups.append(Group(label(theme.strip("# "), row.place)))
            texts = [inline.strip(), *rest]
        elif not rest and below and (_heads(row, below) or (blocks and (row.after_gap or not n))):
            notes.append(f"{row.place}: {quoted(first)} was read as a theme, not a word.")
            groups.append(Group(label(first.strip("# "), row.place)))
            continue
        else:
            texts = row.filled
        words = [word for text in texts if text for word in _listed(text, row.place)]
        groups[-1].entries += [Entry(row.place, word) for word in _without_prose(words, row, notes)]
    for group in groups[1:]:
        if not group.entries:
            notes.append(left_out(Row("A heading", (group.theme,)), "no words follow it"))
    return groups


def _heads(row: Row, below: Row) -> bool:
    text = row.filled[0]
    if text.startswith(("# ", "##")) or (row.after_gap and headings.is_title(text)):
        return True
    starts_list = re.match(r"\D|\(?1\D", below.filled[0]) and is_marked(below.filled[0])
    return bool(starts_list) and not is_marked(text)


def _has_headed_blocks(rows: list[Row]) -> bool:
    """Runs of lower-case words with a gap between them, each led by a word with a capital."""
    starts = [n for n, row in enumerate(rows) if row.after_gap or not n]
    others = [row.filled[0] for n, row in enumerate(rows) if n and not row.after_gap]
    led = all(rows[n].filled[0][0].isupper() for n in starts)
    return 1 < len(starts) <= len(others) and led and _mostly_lower(others)


def _without_prose(words: list[str], row: Row, notes: Notes) -> list[str]:
    """A list written as a sentence ends with "and" and a full stop."""
    if len(words) < 3:
        return words
    last = re.sub(r"^(and|or|&) ", "", words[-1])
    last = last.removesuffix(".") if last.count(".") == 1 else last
    if " and " in last:
        notes.append(
            f"{row.place}: {quoted(last)} was kept as one word. If it is two, add a comma."
        )
    return [*words[:-1], last]
