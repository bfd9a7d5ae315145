"""Build dist/gobfest/, a folder that runs without Python on the system that built it.

python -m pip install -e ".[release]" && python release/build.py
"""

import sys
import tempfile
import tomllib
from pathlib import Path

import pygame
import PyInstaller.__main__

from game.stage.icons import icon

ROOT = Path(__file__).resolve().parents[1]
_BY_SYSTEM = {
    # The command line needs a console, which is hidden when the game is opened with a double click.
    "win32": ["--hide-console", "hide-early"],
    "darwin": ["--windowed"],
}


def data_options() -> list[str]:
    """The files that the wheel ships, in the places where it puts them."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    shipped: dict[str, str] = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [
        f"--add-data={ROOT / source}:{target if (ROOT / source).is_dir() else Path(target).parent}"
        for source, target in shipped.items()
    ]


def main() -> None:
    picture = icon("gobfest", 512)
    with tempfile.TemporaryDirectory() as work:
        # PyInstaller turns it into the system's own kind of icon.
        pygame.image.save(picture, Path(work, "gobfest.png"))
        PyInstaller.__main__.run(
            [
                str(ROOT / "game" / "__main__.py"),
                *("--name", "gobfest", "--noconfirm", "--log-level", "WARN"),
                *("--distpath", str(ROOT / "dist"), "--workpath", work, "--specpath", work),
                *("--paths", str(ROOT), "--collect-submodules", "game"),
                *("--exclude-module", "tkinter"),
                *([] if sys.platform == "linux" else ["--icon", str(Path(work, "gobfest.png"))]),
                *data_options(),
                *_BY_SYSTEM.get(sys.platform, []),
            ]
        )
    # A Linux program holds no icon, so a launcher needs it as a file.
    pygame.image.save(picture, ROOT / "dist" / "gobfest" / "gobfest.png")
    print(f"Built {ROOT / 'dist' / 'gobfest'}")


if __name__ == "__main__":
    main()
