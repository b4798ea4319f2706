"""`pencilbox check`: the referee's verdict on some tiles, or on each line of a file."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pencilbox._cli.failure import fail
from pencilbox._cli.reading import Encoding
from pencilbox._cli.shape import ShapeOption, shape_named

if TYPE_CHECKING:
    from pencilbox._grammar import Slot, Verdict

_EXAMPLE = 'pencilbox check "The cats" "sleep" "on the mat" "at night"'
_SHORT_EXAMPLE = 'pencilbox check --shape who-what "The cats" "sleep"'
_COUNTS = {2: "two", 3: "three", 4: "four"}
_FAULT_NAMES = {"agreement": "One or many", "tense": "Time", "form": "A word is wrong"}


def check(
    tiles: Annotated[
        list[str] | None,
        typer.Argument(metavar="WHO WHAT WHERE WHEN", help="Four tiles, each in quotes."),
    ] = None,
    jsonl: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help='Judge each line, an object with "who", "what", "where" and "when". '
            "Use - for standard input.",
        ),
    ] = None,
    tense: Annotated[bool, typer.Option(help="Check that the verb suits the WHEN tile.")] = True,
    shape: ShapeOption = None,
    encoding: Encoding = None,
) -> None:
    """Ask the referee whether some tiles make a correct sentence."""
    from pencilbox._grammar import check_tiles
    from pencilbox._grammar.slots import parts_of

    parts = parts_of(shape_named(shape))
    count = _COUNTS[len(parts)]
    if jsonl is not None:
        if tiles:
            fail(f"Give either {count} tiles or --jsonl, not both.")
        _judge_lines(jsonl, parts, tense, encoding)
    elif tiles and len(tiles) == len(parts):
        texts = dict(zip(parts, tiles, strict=True))
        typer.echo(_for_a_person(texts, check_tiles(texts, tense=tense, parts=parts)))
    else:
        examples = f"{_EXAMPLE}, or {_SHORT_EXAMPLE}"
        fail(f"Expected {count} tiles but got {len(tiles or ())}. Try: {examples}")


def _read_text(file: Path, encoding: str | None) -> str:
    from pencilbox._sheets.decoding import decode
    from pencilbox._sheets.sheet import Notes, Unreadable

    try:
        data = typer.get_binary_stream("stdin").read() if str(file) == "-" else file.read_bytes()
        text, _ = decode(data, notes := Notes(), encoding)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    except Unreadable as error:
        fail(f"Cannot read {file}: {error}")
    for note in notes:
        typer.echo(f"Warning: {note}", err=True)
    return text


def _judge_lines(file: Path, parts: "tuple[Slot, ...]", tense: bool, encoding: str | None) -> None:
    """A malformed line is "unsure", so that every verdict stays beside its own sentence."""
    import msgspec

    from pencilbox._grammar import Verdict, check_sentence

    line_type = msgspec.defstruct("Line", [(slot, str) for slot in parts])
    *first, last = (f'"{slot}"' for slot in parts)
    problems = []
    for number, line in enumerate(_read_text(file, encoding).split("\n"), start=1):
        if not line.strip():
            continue
        try:
            texts = msgspec.structs.asdict(msgspec.json.decode(line, type=line_type))
            verdict = check_sentence(**texts, tense=tense)
        except (msgspec.DecodeError, RecursionError) as error:
            verdict = Verdict("unsure")
            problems.append(
                f"Line {number} of {file} must be a JSON object with text for "
                f"{', '.join(first)} and {last}: {error}."
            )
        typer.echo(_as_json(verdict))
    if problems:
        fail("\n".join(problems))


def _as_json(verdict: "Verdict") -> str:
    import msgspec

    faults = [
        {"kind": fault.kind, "tiles": fault.tiles, "reason": fault.reason, "skill": fault.skill}
        for fault in verdict.faults
    ]
    fixes = msgspec.to_builtins(verdict.fixes)
    return json.dumps({"verdict": verdict.verdict, "faults": faults, "fixes": fixes})


def _for_a_person(texts: "dict[Slot, str]", verdict: "Verdict") -> str:
    from pencilbox._grammar import read_tile

    lines = [f"{verdict.verdict.capitalize()}."]
    for fault in verdict.faults:
        tiles = " and ".join(slot.upper() for slot in fault.tiles)
        lines.append(f"{_FAULT_NAMES[fault.kind]} ({tiles}): {fault.reason}")
    lines += [f"Try: {' | '.join(getattr(fix, slot) for slot in texts)}" for fix in verdict.fixes]
    if verdict.verdict == "unsure":
        readings = {slot: read_tile(slot, text) for slot, text in texts.items()}
        doubts = [f"{slot.upper()}: {it.summary}" for slot, it in readings.items() if not it.sure]
        lines += doubts or ["The tiles may be out of order, or teachers may disagree about it."]
    return "\n".join(lines)
