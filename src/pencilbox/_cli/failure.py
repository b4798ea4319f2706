"""How a command gives up."""

from typing import NoReturn

import typer


def fail(sentence: str) -> NoReturn:
    """Say what went wrong in one sentence, with no traceback, and exit with status 1."""
    typer.echo(sentence, err=True)
    raise typer.Exit(1)
