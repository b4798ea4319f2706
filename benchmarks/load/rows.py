"""A benchmark whose rows are chosen on the command line."""

import sys
from argparse import ArgumentParser
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load.bench import Bench


async def measure_rows(
    parser: ArgumentParser, rows: Mapping[str, Callable[[Bench], Awaitable[None]]]
) -> None:
    """Ends with a non-zero status if a target is missed. The parser may offer `--seconds`."""
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(rows)}")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(rows):
        parser.error(f"There is no row called {min(unknown)}: choose from {', '.join(rows)}.")
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder), vars(options).get("seconds", 0))
        for name in options.rows or rows:
            print(name, flush=True)
            await rows[name](bench)
    if bench.missed:
        sys.exit(f"Missed: {'; '.join(bench.missed)}.")
