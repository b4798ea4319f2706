"""The `pencilbox` command. Each subcommand imports what it needs only when it runs."""

import typer

from pencilbox._cli import pack

from pencilbox._cli.printing import print_pack
from pencilbox._cli.recognize import recognize

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.add_typer(pack.app, name="pack")


@app.callback()
def _pencilbox() -> None:
    """Two word games for children, played in any browser."""


app.command("print")(print_pack)
app.command()(recognize)


def main() -> None:
    app(prog_name="pencilbox")
