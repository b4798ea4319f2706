"""Run as a program: a workbook on standard input, its cells as JSON on standard output.

A few kilobytes of workbook can ask the parser for gigabytes, or abort it. So it runs here, with
a limit on memory, and imports nothing of Pencilbox. Exit status 2 means damaged, 3 a password;
any other failure means too large.
"""

import datetime
import io
import json
import os
import sys
import threading
import time
from contextlib import suppress

import psutil
from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

_MOST_MEMORY = 300 * 2**20
_MOST_OUTPUT = 20 * 2**20


def _text(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.15g}"
        case datetime.date():
            return f"{value.day} {value:%B %Y}"
        case datetime.time():
            return f"{value.hour}:{value.minute:02}"
    return str(value)


def _sheets(data: bytes, most_cells: int) -> list[dict[str, object]]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: list[dict[str, object]] = []
    for about in workbook.sheets_metadata:
        sheet = workbook.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (0, 0)
        most_cells -= (last_row + 1) * (last_column + 1)
        if most_cells < 0:
            raise MemoryError
        rows = sheet.to_python(skip_empty_area=False)
        dates = [
            _text(cell)
            for row in rows
            for cell in row
            if isinstance(cell, datetime.date | datetime.time | datetime.timedelta)
        ]
        sheets.append(
            {
                "name": about.name,
                "hidden": about.visible != SheetVisibleEnum.Visible,
                "rows": [[_text(cell) for cell in row] for row in rows],
                "dates": dates,
            }
        )
    return sheets


def _watch(parent: int) -> None:
    """Windows and macOS enforce no rlimit, and a parent that was killed enforces no time limit.

    The parser lets other threads run while it works.
    """
    process = psutil.Process()
    while process.memory_info().rss < _MOST_MEMORY and os.getppid() == parent:
        time.sleep(0.002)
    os._exit(1)


def main() -> None:
    threading.Thread(target=_watch, args=(os.getppid(),), daemon=True).start()
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        output = json.dumps(_sheets(sys.stdin.buffer.read(), most_cells=int(sys.argv[1])))
    except PasswordError:
        sys.exit(3)
    except CalamineError as error:
        sys.exit(1 if "limit" in str(error) else 2)
    if len(output) > _MOST_OUTPUT:
        raise MemoryError
    sys.stdout.write(output)


if __name__ == "__main__":
    main()
