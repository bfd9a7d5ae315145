"""The list of commands, and what becomes of their errors."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from game import __version__
from game.cli import odds
from game.cli.check import check
from game.cli.export import export
from game.cli.play import play
from game.cli.replay import replay
from game.cli.simulate import simulate
from game.cli.terminal import Failure, abandon_stdout, complain, prepare_streams, say
from game.cli.windowed import needing_display
from game.rules.setup import Unplayable
from game.storage.files import BadFile, os_cause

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
        with needing_display():
            from game.scenes.launch import open_title

            open_title()


def run(arguments: Sequence[str] | None) -> None:
    prepare_streams()
    try:
        app(arguments, prog_name="gobfest")
    except (Failure, Unplayable, BadFile) as error:
        complain(f"Error: {error}")
        sys.exit(1)
    except OSError as error:
        # Typer has dealt with a closed pipe. This is a full disk, or the like.
        complain(f"Error: {error.filename or 'cannot go on'}: {os_cause(error)}")
        abandon_stdout()
        sys.exit(1)
    except Exception as error:
        from game.storage.crashes import report_crash  # which is seldom needed, and slow to import

        report_crash(error)
        sys.exit(1)
