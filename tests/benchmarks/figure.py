"""One line of the benchmark's table."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    measured: str
    baseline: str
    """What it is set beside, as measured in the same run."""
    target: str
    is_met: bool

    def row(self):
        return f"| {' | '.join(self[:4])} | {'yes' if self.is_met else '**no**'} |"
