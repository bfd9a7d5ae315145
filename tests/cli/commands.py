"""Running the command in this process, and in a real one."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest

from game.cli import main

ROOT = Path(__file__).parents[2]
FINISHED = ROOT / "tests" / "records" / "finished.jsonl"
UNFINISHED = ROOT / "tests" / "records" / "unfinished.jsonl"
HEADLESS = ("play", "git-tossing", "--headless")


class Result(NamedTuple):
    status: int
    out: str
    err: str

    def refusal(self):
        """The one message of a command that failed and printed no result."""
        assert self.status != 0
        assert self.out == ""
        assert self.err.count("Error: ") == 1
        return self.err.splitlines()[-1]


def gobfest(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as caught:
        main([str(argument) for argument in arguments])
    return Result(caught.value.code, out.getvalue(), err.getvalue())


def start(*arguments, env=None, **options):
    return subprocess.Popen(
        [sys.executable, "-m", "game", *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | (env or {}),
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options,
    )


def finish(process, encoding="utf-8"):
    with process:
        out, err = process.communicate()
    return Result(process.returncode, (out or b"").decode(encoding), err.decode(encoding))
