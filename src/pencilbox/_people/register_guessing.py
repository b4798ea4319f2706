"""Proposes a layout for a class list: the separator, the heading row, and each column's role."""

import re
from dataclasses import replace

from pencilbox._people.given_names import share_of_given_names
from pencilbox._people.limits import MOST_PUPILS
from pencilbox._people.name_cells import name_in
from pencilbox._people.register_headings import TITLE, heading_places, is_title, role_named
from pencilbox._sheets.cells import unmarked, without_marker_cell
from pencilbox._sheets.delimited import has, sample
from pencilbox._sheets.reading import heading_place
from pencilbox._sheets.sheet import Notes, Row, Sheet, most, quoted
from pencilbox._sheets.table import SKIP, Table, one_cell_a_row, under_headings

_ANSWERS = {"m", "f", "male", "female", "boy", "girl", "yes", "no", "y", "n", "present", "absent"}
_PARTICLE = re.compile(r"(al|d[aeiu]|del|der|l[ae]|v[ao]n)\b")
_CLEAR_SHARE = 0.25
"""So many common first names are seldom among surnames."""


def guess_separator(text: str) -> str:
    lines = sample(text, "none")
    # Within the cells of a CSV file, two spaces part nothing.
    is_csv = most([re.search(r",\S.*,", line.text) for line in lines], 0.5)
    for mark in ("tab", "semicolon", "bar", "comma" if is_csv else "spaces", "comma", "dash"):
        rows = [without_marker_cell(row) for row in sample(text, mark)]
        if most([len(row.filled) > 1 for row in rows], 0.01 if mark == "comma" else 0.5):
            return mark
    if len(lines) != 1:
        return "tab"
    is_spaced = not has(text, "any") and len(name_in(lines[0].text).split()) > 4
    return "space" if is_spaced else "any"


def guess_tables(sheets: list[Sheet], heading_row: int | None, notes: Notes) -> list[Table]:
    tables = []
    for sheet in sheets:
        heads = heading_places(sheet.rows)
        if (place := heading_place([sheet], heading_row)) is not None:
            heads = [place]
        tables += under_headings(sheet, [] if heading_row == 0 else heads)
    if any(len(table.head.filled) > 1 for table in tables):
        tables = [t if t.head.cells else t.left_out("it is not in the table") for t in tables]
    is_typed = any(sheet.has_typed_commas for sheet in sheets)
    tables = [_with_roles(_only_pupils(t, heading_row == 0), is_typed, notes) for t in tables]
    first, *rest = tables[0].rows
    if first.use == "left_out" and is_title(first) and ":" not in first.text:
        tables[0] = replace(tables[0], rows=[first.used_as("title"), *rest])
    return tables


def _only_pupils(table: Table, keep_titles: bool) -> Table:
    """Without titles, numbering and remarks."""
    # "Year 3" before every name is a column, and no title.
    keep_titles |= most([is_title(row) and len(row.filled) > 1 for row in table.body], 0.5)
    # "3 April" is the third pupil, if others are "1 Tilda" and "2 Femi".
    counts = [re.match(r"\d+(?= \w)(?!.*\d{4})", row.text) for row in table.body]
    numbers = [int(count[0][:9]) for count in counts if count]
    is_numbered = len(numbers) > 1 and numbers == [*range(1, len(numbers) + 1)]
    uses_capitals = most([row.text[0].isupper() for row in table.body], 0.3)

    def checked(row: Row) -> Row:
        if is_numbered:
            row = row.with_cells([re.sub(r"^(\d+) ", r"\1. ", row.cells[0]), *row.cells[1:]])
        if not keep_titles and is_title(row) and not row.filled[0].isdecimal():
            return row.left_out("it looks like a title")
        names = [name for name in map(name_in, row.filled) if name.casefold() not in _ANSWERS]
        if not any(
            name and not (uses_capitals and " " in name and name.islower()) for name in names
        ):
            return row.left_out("it has no name")
        return row if table.head.cells else without_marker_cell(_without_group(row), numbers=True)

    return replace(table, rows=[checked(row) if row.use == "read" else row for row in table.rows])


def _without_group(row: Row) -> Row:
    """ "Foxes: Tilda, Femi" names a group, but "Sam: Asthma, Nuts" a pupil."""
    label, _, first = row.cells[0].partition(": ")
    names = [first, *row.filled[1:]]
    is_group = len(names) > 1 and share_of_given_names(names) > share_of_given_names([label])
    return row.with_cells([first, *row.cells[1:]]) if first and is_group else row


def _with_roles(table: Table, is_typed: bool, notes: Notes) -> Table:
    headed = [role_named(cell) for cell in table.head.cells]
    # "Name" alone may stand over "Marlowe, Tilda", or over a list that runs on.
    if not any(headed) or len(table.head.filled) == 1 < _widest(table):
        return _by_content(table, is_typed, notes)
    if "preferred" in headed:
        preferred, legal = headed.index("preferred"), {"first", "name"} & {*headed}
        if len(table.values(preferred)) == len(table.body) or not legal:
            headed = [None if role in legal else role for role in headed]
            headed[preferred] = "first"
    roles = []
    for n, role in enumerate(headed):
        if role == "name" and "first" in headed:
            role = None if "last" in headed else "last"  # "Nom" beside "Prénom".
        elif role == "name" or (role == "last" and not {"first", "name"} & {*headed}):
            role = _role_of_whole_names(table.values(n))
        has_names = any(map(name_in, table.values(n)))
        roles.append(role if role and role != "preferred" and has_names else SKIP)
    return replace(table, roles=roles)


def _widest(table: Table) -> int:
    return max((len(row.filled) for row in table.body), default=0)


def _role_of_whole_names(cells: list[str]) -> str:
    def is_turned(name: str) -> bool:
        first_word = name.split(" ")[0]
        return "," in name or (len(first_word) > 1 and first_word.isupper() and not name.isupper())

    names = [name_in(cell) for cell in cells]
    ends = share_of_given_names([name.partition(" ")[2] for name in names])
    ends_in_first_names = len(names) > 3 and ends > share_of_given_names(names) + _CLEAR_SHARE
    return "last-first" if ends_in_first_names or most([*map(is_turned, names)], 0.5) else "first"


def _by_content(table: Table, is_typed: bool, notes: Notes) -> Table:
    filled = [n for n in range(min(table.width, 2 * MOST_PUPILS)) if table.values(n)]
    columns = [n for n in filled if _holds_names(table, n)]
    whole = [n for n in columns if most([" " in name_in(cell) for cell in table.values(n)])]
    sizes = [len(row.filled) for row in table.body]
    are_first_names = all(share_of_given_names(table.values(n)) > _CLEAR_SHARE for n in columns)
    is_grid = columns == filled and (
        len(columns) > 2
        or len(whole) > 1
        or (are_first_names and len(set(sizes)) > 1)
        or not most([size > 1 for size in sizes], 0.6)
    )
    # One line with one date or address in it is one pupil's row of a register.
    cells = table.body[0].filled if len(sizes) == 1 else []
    is_one_line = len(sizes) == 1 and sum(not name_in(cell) for cell in cells) != 1
    if _widest(table) > 1 and (is_one_line or is_grid or _lines_end_in_commas(table)):
        if len(sizes) > 1:
            notes.append(f"{table.body[0].place} on: every cell was read as a pupil of its own.")
        if len(sizes) == 1 or len(set(sizes)) > 1:
            table = _only_pupils(replace(table, rows=one_cell_a_row(table.rows)), True)
        roles = {n: _role_of_whole_names(table.values(n)) for n in range(table.width)}
    elif len(columns) > 1 and columns[0] not in whole and columns[1] == columns[0] + 1:
        first, last = _first_and_last(table, columns[0], columns[1], is_typed)
        roles = {first: "first", last: "last"}
        example = quoted(table.values(first)[0])
        notes.append(f"No heading says which is the first name. {example} was taken as one.")
    else:
        roles = {n: _role_of_whole_names(table.values(n)) for n in columns[:1]}
    return replace(table, roles=[roles.get(n, SKIP) for n in range(table.width)])


def _lines_end_in_commas(table: Table) -> bool:
    """All but the last, as in a list that runs on. A spreadsheet pads every row alike."""
    *rows, last = table.body
    is_ragged = any(len(last.cells) < len(row.cells) for row in rows[:1])
    return table.separator == "comma" and is_ragged and not any(row.cells[-1] for row in rows)


def _first_and_last(table: Table, left: int, right: int, is_typed: bool) -> tuple[int, int]:
    """By initials, capitals or common first names. Failing those, "Marlowe, Tilda" is turned."""
    if most([len(cell.rstrip(".")) == 1 for cell in table.values(right)]):
        return left, right
    capitals = [most([cell.isupper() for cell in table.values(n)]) for n in (left, right)]
    given = [share_of_given_names(table.values(n)) for n in (left, right)]
    if capitals[0] != capitals[1]:
        is_turned = capitals[0]
    elif abs(given[0] - given[1]) >= _CLEAR_SHARE:
        is_turned = given[1] > given[0]
    else:
        is_turned = table.separator == "comma" and is_typed
    return (right, left) if is_turned else (left, right)


def _holds_names(table: Table, column: int) -> bool:
    """Not dates, addresses, codes, remarks, "M" and "F", or the name of the class."""
    cells = table.values(column)
    names = [name_in(cell) for cell in cells]
    if _widest(table) == 1:
        return any(names)
    are_codes = most([re.fullmatch(r"\S*\d\S*", unmarked(cell)[:50]) for cell in cells])
    are_labels = len({*cells}) * 3 <= len(cells) or most([TITLE.search(cell) for cell in cells])
    are_remarks = most([name[:1].islower() and not _PARTICLE.match(name) for name in names])
    uses_capitals = most([not row.text.islower() for row in table.body[:200]])
    return most(names, 0.6) and not (
        are_codes
        or are_labels
        or (are_remarks and uses_capitals)
        or {cell.casefold() for cell in cells} <= _ANSWERS
    )
