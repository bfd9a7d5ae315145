"""Numbers as they are shown. Nothing that can happen is rounded to 0%, and nothing that can fail to 100%."""

from fractions import Fraction


def whole_percent(chance: Fraction | float) -> str:
    """
    >>> [whole_percent(chance) for chance in (0, 0.002, 0.5, 0.999, 1)]
    ['0%', '<1%', '50%', '>99%', '100%']
    """
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{float(chance):.0%}"


def fine_percent(chance: float) -> str:
    """
    >>> [fine_percent(chance) for chance in (0, 0.0002, 0.5, 0.99999)]
    ['0.0%', '<0.1%', '50.0%', '>99.9%']
    """
    return "<0.1%" if 0 < chance < 0.001 else ">99.9%" if 0.999 < chance < 1 else f"{chance:.1%}"


def signed(amount: int) -> str:
    """With a true minus, which is as wide as a plus.

    >>> signed(2), signed(0), signed(-3)
    ('+2', '+0', '−3')
    """
    return f"{amount:+}".replace("-", "−")
