"""The list of commands."""

from collections.abc import Sequence
from typing import Annotated

import typer

from game import __version__
from game.cli import odds
from game.cli.check import check
from game.cli.export import export
from game.cli.failures import explaining_failures
from game.cli.play import play
from game.cli.replay import replay
from game.cli.simulate import simulate
from game.cli.terminal import say
from game.cli.windowed import open_title_screen

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for command in (play, simulate, replay, export, check):
    app.command()(command)
app.add_typer(odds.app, name="odds")


@app.callback(invoke_without_command=True)
def title(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version and stop.")] = False,
) -> None:
    """Tabletop sports for ogres and goblins. With no command, opens the title screen."""
    if version:
        say(f"gobfest {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_title_screen()


def run(arguments: Sequence[str] | None) -> None:
    with explaining_failures():
        app(arguments, prog_name="gobfest")
