"""What a server asks a child process of the record. Each is given the child's own store last."""

from collections.abc import Awaitable, Callable
from random import Random
from typing import Annotated, Literal, TypeVar

import msgspec

from pencilbox._errors import Code, Refusal
from pencilbox._people.classes import ClassLists
from pencilbox._printing.geometry import PaperSize
from pencilbox._records.archive import Archive
from pencilbox._records.model import Overview, Record
from pencilbox._records.pupil_export import gather
from pencilbox._records.spreadsheet import as_csv
from pencilbox._store.store import Store
from pencilbox._words.dialects import Dialect

_T = TypeVar("_T")
Question = Callable[[Archive], Awaitable[_T]]


class Wish(msgspec.Struct):
    form: Literal["json", "csv", "pdf", "sheets", "report"] = "json"
    paper: PaperSize = "a4"
    dialect: Dialect = "american"
    minutes_ahead: Annotated[int, msgspec.Meta(ge=-24 * 60, le=24 * 60)] = 0
    """Of UTC, where the reader is."""


async def answer(host: str, question: Question[_T], store: Store) -> _T:
    return await question(Archive(store, host))


async def answer_as_json(host: str, question: Question[object], store: Store) -> bytes:
    return msgspec.json.encode(await answer(host, question, store))


async def record_as_file(host: str, question: Question[Record], wish: Wish, store: Store) -> bytes:
    record = await answer(host, question, store)
    if wish.form == "csv":
        return as_csv(record, wish.minutes_ahead)
    if wish.form == "sheets":
        return _sheets(record.overview, wish)

    from pencilbox._records import pdf, report  # Most servers never print.

    if wish.form == "pdf":
        return pdf.as_pdf(record, wish.paper, wish.minutes_ahead)
    if not (record.is_history and record.overview):
        raise Refusal(Code.MALFORMED, "A report is about one pupil of a class list.")
    return report.report_pdf(record.overview, wish.paper, wish.minutes_ahead)


async def class_sheets(host: str, list_id: str, wish: Wish, store: Store) -> bytes:
    return _sheets(await Archive(store, host).class_overview(list_id), wish)


async def pupils_zip(host: str, pupil_id: str, wish: Wish, store: Store) -> bytes:
    pupil = (await ClassLists(store.documents, host).holding(pupil_id)).everyone()[pupil_id]
    gathered = await gather(Archive(store, host), store, pupil)
    return gathered.as_zip(wish.paper, wish.minutes_ahead)


def _sheets(overview: Overview | None, wish: Wish) -> bytes:
    from pencilbox._records.practice_sheets import sheets_pdf

    if not (overview and overview.to_practise):
        raise Refusal(Code.NOT_FOUND, "The record shows no skill that needs practice yet.")
    return sheets_pdf(overview, wish.paper, Random(), wish.dialect)
