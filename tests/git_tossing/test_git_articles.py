"""A level may call its git an Elf or a Unicorn, so no line can choose between "a" and "an" for him."""

import re
from pathlib import Path

from game.commentary import git_tossing


def test_no_line_puts_an_article_before_the_gits_name():
    lines = "".join(path.read_text("utf-8") for path in Path(git_tossing.__file__).parent.glob("*.py"))
    assert "{git}" in lines
    assert not re.findall(r"\b[Aa]n? \{+git\}.*", lines)
