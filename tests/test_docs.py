"""The manual's links lead somewhere."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


@cache
def nodes(page: Path) -> list[SyntaxTreeNode]:
    tokens = MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))
    return list(SyntaxTreeNode(tokens).walk())


def anchors(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    headings = [node.children[0].content for node in nodes(page) if node.type == "heading"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page: Path) -> Iterator[tuple[Path, str]]:
    """The file and anchor of each link and picture, except those to the web."""
    for node in nodes(page):
        if node.type in ("link", "image"):
            address = urlsplit(str(node.attrs["href" if node.type == "link" else "src"]))
            if not address.scheme:
                file = (page.parent / unquote(address.path)).resolve() if address.path else page
                yield file, unquote(address.fragment)


def broken_links(page: Path) -> list[str]:
    return [
        f"{page.name} -> {file.name}#{anchor}".rstrip("#")
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


def test_every_link_and_anchor_leads_somewhere():
    assert [link for page in (README, *PAGES) for link in broken_links(page)] == []


def test_the_readme_links_to_every_page():
    assert set(PAGES) - {file for file, _ in links(README)} == set()


def test_a_missing_file_and_a_missing_anchor_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# Joustin' rules†\n\n[a](#joustin-rules) [b](#odds) ![c](gone.png)", encoding="utf-8")
    assert broken_links(page) == ["page.md -> page.md#odds", "page.md -> gone.png"]
