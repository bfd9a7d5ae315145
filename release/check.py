"""Install the game away from the checkout, in each of the ways named, and play it there.

    python release/check.py wheel sdist git folder

`git` takes the last commit. `folder` takes what release/build.py made.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WAYS = ("wheel", "sdist", "git", "folder")
TRIALS = (
    "play festival --headless --seed 1 --players easy,random --level quick-one --save match.jsonl",
    "check match.jsonl",
    "export match.jsonl match.png --at 0.5 --size 320x180",
    "simulate joustin --matches 8 --jobs 2",
)
"""Between them they need the levels, the physics, the figures, the fonts and a process pool."""


def run(*command: str | Path, folder: Path) -> None:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["GOBFEST_HOME"] = str(folder / "home")
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace")
        sys.exit(f"{' '.join(map(str, command))} failed:\n{said}")


def install(way: str, folder: Path) -> Path:
    """Returns the command."""
    if way == "folder":
        built = ROOT / "dist" / "gobfest"
        if not built.is_dir():
            sys.exit(f"There is no {built}. Run release/build.py first.")
        return shutil.copytree(built, folder / "gobfest", symlinks=True) / "gobfest"
    source = f"git+{ROOT.as_uri()}"
    if way != "git":
        run(sys.executable, "-m", "build", f"--{way}", "--outdir", folder / "built", ROOT, folder=folder)
        source = str(next((folder / "built").iterdir()))
    venv.create(folder / "venv", with_pip=True, symlinks=os.name != "nt")
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(scripts / "python", "-m", "pip", "install", "--no-compile", source, folder=folder)
    return scripts / "gobfest"


def missing_files(folder: Path) -> list[str]:
    """The pictures, tunes and levels that were left out. No one match needs them all."""
    data = next(folder.glob("**/game/_data"))
    wanted = [path.relative_to(ROOT) for name in ("assets", "levels") for path in (ROOT / name).rglob("*.*")]
    return [str(path) for path in wanted if not (data / path).is_file()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("ways", nargs="+", choices=WAYS)
    for way in parser.parse_args().ways:
        with tempfile.TemporaryDirectory(prefix="gobfest 游戏 ") as name:
            command = install(way, folder := Path(name))
            if missing := missing_files(folder):
                sys.exit(f"The {way} lacks {', '.join(missing)}")
            for trial in TRIALS:
                run(command, *trial.split(), folder=folder)
        print(f"{way}: installed, and played a Festival")


if __name__ == "__main__":
    main()
