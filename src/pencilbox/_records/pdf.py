"""The record on paper: a chart of the class, and then a page for each pupil, to file apart."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pencilbox._games.tally import Measure
from pencilbox._printing.colours import FAINT_INK, HUES, INK, RULE
from pencilbox._printing.document import BODY_HEIGHT, BODY_WIDTH, Document
from pencilbox._printing.geometry import Box, Paper
from pencilbox._printing.lettering import wrap
from pencilbox._records.model import Record, Row, Section, day

_TYPE_SIZE = 10
_LINE = 5.6


@dataclass(frozen=True)
class _Strip:
    """As wide as the page, and never split between two."""

    height: float
    draw: Callable[[Document, Box], None]
    is_heading: bool = False


def as_pdf(record: Record, paper: Paper, minutes_ahead: int) -> bytes:
    def date(row: Row) -> str:
        return day(row.at, minutes_ahead)

    document = Document(f"Record of {record.title}", paper)
    rows = [(section, row) for section in record.sections for row in section.rows]
    label = date if record.is_history else lambda row: row.name
    charts = [strip for section in record.sections for strip in _chart(section, label)]
    days = sorted({date(row) for _, row in rows})
    dates = " to ".join(dict.fromkeys(days[:1] + days[-1:]))
    if record.is_history:
        details = [strip for section, row in rows for strip in _details(section, row, date(row))]
        _flow(document, record.title, dates, [*charts, *details] or _nothing())
        return document.finish()
    _flow(document, record.title, dates, charts or _nothing())
    for name in dict.fromkeys(row.name for _, row in rows):
        own = [(section, row) for section, row in rows if row.name == name]
        strips = [strip for section, row in own for strip in _details(section, row, date(row))]
        _flow(document, name, record.title, strips)
    return document.finish()


def _flow(document: Document, heading: str, aside: str, strips: Sequence[_Strip]) -> None:
    pages: list[list[_Strip]] = [[]]
    for strip in strips:
        # A heading never stands alone at the foot of a page.
        needed = strip.height + (4 * _LINE if strip.is_heading else 0)
        if sum(each.height for each in pages[-1]) + needed > BODY_HEIGHT:
            pages.append([])
        pages[-1].append(strip)
    for page in pages:
        with document.page(heading, aside) as body:
            rest = body
            for strip in page:
                box, rest = rest.split_top(strip.height)
                strip.draw(document, box)


def _nothing() -> list[_Strip]:
    return list(_paragraph("No game has been played yet."))


def _heading(text: str, size: float = 13) -> _Strip:
    def draw(document: Document, box: Box) -> None:
        document.text(box.split_top(3)[1], text, size, bold=True, align="left")

    return _Strip(3 + size * 0.55, draw, is_heading=True)


def _paragraph(text: str, colour: str = INK, indent: float = 0) -> Iterator[_Strip]:
    def draw(line: str, document: Document, box: Box) -> None:
        document.text(box.split_left(indent)[1], line, _TYPE_SIZE, align="left", colour=colour)

    for part in text.splitlines():
        for line in wrap(part, BODY_WIDTH - indent - 1, _TYPE_SIZE).lines:
            yield _Strip(_LINE - 0.6, partial(draw, line))


def _chart(section: Section, label: Callable[[Row], str]) -> Iterator[_Strip]:
    chart = section.chart
    by_help = any(measure.by_help for measure in section.measures if measure.id == chart.whole)

    def draw_columns(document: Document, box: Box) -> None:
        for cell, name in zip(
            box.split_left(45)[1].grid(2, 1), ("Without help", "With help"), strict=True
        ):
            document.text(cell, name, _TYPE_SIZE, bold=True, align="left")

    def draw(row: Row, document: Document, box: Box) -> None:
        name, bars = box.split_left(45)
        document.text(name.split_left(43)[0], label(row), _TYPE_SIZE, align="left")
        part, whole = row.tally[chart.part], row.tally[chart.whole]
        cells = bars.grid(1 + by_help, 1)
        _bar(document, cells[0], part.alone, whole.alone, "green")
        if by_help:
            _bar(document, cells[1], part.helped, whole.helped, "blue")

    yield _heading(f"{section.title}: {chart.title.lower()}")
    if by_help:
        yield _Strip(_LINE, draw_columns)
    yield from (_Strip(_LINE - 0.2, partial(draw, row)) for row in section.rows)


def _bar(document: Document, box: Box, part: int, whole: int, colour: str) -> None:
    track, figures = box.split_left(box.width - 24)
    track = track.inset(0, 1)
    if part:
        document.rectangle(
            track.split_left(track.width * part / whole)[0], fill=HUES[colour].strong
        )
    document.rectangle(track, outline=INK if whole else RULE, weight=0.2)
    text = f"{part} of {whole}" if whole else "none"
    document.text(figures.inset(2, 0), text, 9, align="left", colour=INK if whole else FAINT_INK)


def _details(section: Section, row: Row, date: str) -> Iterator[_Strip]:
    games = "1 game" if row.games == 1 else f"{row.games} games"
    yield _heading(f"{section.title}, {date} ({games})")
    if row.partners:
        yield from _paragraph(f"Shared a pawn with {', '.join(row.partners)}.", FAINT_INK)
    if any(measure.by_help for measure in section.measures):
        yield _table_line(("", "Without help", "With help"), bold=True)
    yield from (_table_line(_figures(measure, row)) for measure in section.measures)
    for heading in section.headings:
        if entries := row.tally.entries.get(heading):
            yield _heading(heading, 11)
            for entry in entries:
                yield from _paragraph(entry.text)
                yield from _paragraph(entry.remark, FAINT_INK, indent=6)


def _figures(measure: Measure, row: Row) -> tuple[str, ...]:
    count = row.tally[measure.id]
    if measure.by_help:
        return measure.label, str(count.alone), str(count.helped)
    return measure.label, str(count.alone)


def _table_line(texts: Sequence[str], *, bold: bool = False) -> _Strip:
    """A single figure stands across both columns."""

    def draw(document: Document, box: Box) -> None:
        label, figures = box.split_left(140)[0].split_left(76)
        document.text(label, texts[0], _TYPE_SIZE, align="left")
        for cell, text in zip(figures.grid(len(texts) - 1, 1), texts[1:], strict=True):
            document.text(cell, text, _TYPE_SIZE, bold=bold)
        document.line((box.left, box.bottom), (figures.right, box.bottom), colour=RULE, weight=0.15)

    return _Strip(_LINE, draw)
