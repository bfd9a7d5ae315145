"""What becomes of a command's errors."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game.cli.terminal import Failure, abandon_stdout, complain, prepare_streams
from game.rules.setup import Unplayable
from game.storage.files import BadFile, os_cause


@contextmanager
def explaining_failures() -> Iterator[None]:
    prepare_streams()
    try:
        yield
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
