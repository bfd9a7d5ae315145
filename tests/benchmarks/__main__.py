"""The speed benchmark: each figure beside its baseline, as the rows of a Markdown table.

    python -m pip install -e ".[benchmark]"
    python tests/benchmarks [PART...]

Run it on a quiet machine. It fails if a target is missed.
"""

import argparse
import importlib
import sys
from pathlib import Path

PARTS = ("frames", "pixels", "start_up", "idle", "throughput", "thinking", "memory")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {', '.join(sorted(unknown))}")
    sys.path.insert(1, str(Path(__file__).parents[1]))
    print("| What | Measured | Baseline | Target | Met |\n|---|---|---|---|---|")
    is_all_met = True
    for part in parts:
        for figure in importlib.import_module(part).measure():
            print(figure.row(), flush=True)
            is_all_met &= figure.is_met
    sys.exit(not is_all_met)


if __name__ == "__main__":
    main()
