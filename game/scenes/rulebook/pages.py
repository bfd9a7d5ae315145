"""A page of docs/ as headings, paragraphs and tables, without what is only of use at a command line."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from game.folders import shipped

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_LEFT_OUT = re.compile(r"\bAI\b|Level files|calculator|figures|How much skill|How long it takes|^The odds")
"""Headings. Their sections go, with any under them."""
_ON_THE_AI = re.compile(r"(In Classic without dogs, t|T)he AI\b")
_SENTENCE_END = re.compile(r"(?:(?<=[.!?])|(?<=[.!?]†)) (?=[A-Z†]|$)")


class Span(NamedTuple):
    text: str
    is_bold: bool = False
    is_command: bool = False


Words = tuple[Span, ...]


class Heading(NamedTuple):
    level: int
    text: str


class Paragraph(NamedTuple):
    words: Words
    depth: int = 0
    marker: str = ""
    """A list item's bullet or number."""


class Table(NamedTuple):
    rows: tuple[tuple[Words, ...], ...]
    """The first is its head."""
    depth: int = 0


Block = Heading | Paragraph | Table


@cache
def read_page(name: str) -> tuple[Block, ...]:
    return rules_in(shipped("docs", f"{name}.md").read_text(encoding="utf-8"))


def rules_in(markdown: str) -> tuple[Block, ...]:
    # Late, so that only a reader pays for them in memory.
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    tree = SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(markdown))
    kept: list[Block] = []
    skipped_level = 0
    for block in _blocks(tree.children, 0):
        if isinstance(block, Heading) and (not skipped_level or block.level <= skipped_level):
            skipped_level = block.level if _LEFT_OUT.search(block.text) else 0
        if not skipped_level:
            kept.append(block)
    return tuple(kept)


def plain(words: Words) -> str:
    return "".join(span.text for span in words)


def _blocks(nodes: Sequence[SyntaxTreeNode], depth: int, marker: str = "") -> Iterator[Block]:
    for node in nodes:
        if node.type == "heading":
            yield Heading(int(node.tag[1]), plain(tuple(_spans(node))))
        elif node.type == "paragraph":
            leads_to_code = node.next_sibling is not None and node.next_sibling.type == "fence"
            if words := _prose(node, leads_to_code):
                yield Paragraph(words, depth, marker)
        elif node.type == "table":
            yield _table(node, depth)
        elif node.type in ("bullet_list", "ordered_list"):
            for number, item in enumerate(node.children, start=int(node.attrs.get("start", 1))):
                yield from _blocks(item.children, depth + 1, "•" if node.tag == "ul" else f"{number}.")
        elif node.type == "blockquote":
            yield from _blocks(node.children, depth + 1)
        marker = ""


def _spans(node: SyntaxTreeNode, is_bold: bool = False) -> Iterator[Span]:
    if node.type == "code_inline":
        yield Span(node.content, True, node.content.startswith(("gobfest", "--")))
    elif node.type in ("softbreak", "hardbreak"):
        yield Span(" ", is_bold)
    elif node.type == "text":
        yield Span(node.content, is_bold)
    elif node.type != "image":
        for child in node.children:
            yield from _spans(child, is_bold or node.type in ("strong", "em"))


def _prose(node: SyntaxTreeNode, leads_to_code: bool = False) -> Words:
    """Without its sentences that give a command or name a file, and cut off where it turns to the AI."""
    sentences: list[list[Span]] = [[]]
    for (is_bold, is_command), run in groupby(_spans(node), key=lambda span: span[1:]):
        first, *others = _SENTENCE_END.split(plain(tuple(run)))
        sentences[-1].append(Span(first, is_bold, is_command))
        for text in others:
            sentences[-1].append(Span(" "))
            sentences.append([Span(text, is_bold, is_command)])
    if leads_to_code and plain(tuple(sentences[-1])).endswith(":"):
        sentences.pop()
    kept: list[Span] = []
    for sentence in sentences:
        if _ON_THE_AI.match(plain(tuple(sentence))):
            break
        if not any(span.is_command or span.text.endswith(".toml") or ".md" in span.text for span in sentence):
            kept += [span for span in sentence if span.text]
    return tuple(kept)


def _table(node: SyntaxTreeNode, depth: int) -> Table:
    """A column of the names that a flag takes is left out, unless the rows have no other names."""
    head, *body = [row.children for part in node.children for row in part.children]
    titles = [plain(tuple(_spans(cell))) for cell in head]
    columns = [place for place, title in enumerate(titles) if title not in ("--level", "--entrants")]
    titles = [title[2:].capitalize() if title.startswith("--") else title for title in titles]
    top = tuple((Span(titles[place], True),) for place in columns)
    return Table((top, *(tuple(_prose(row[place]) for place in columns) for row in body)), depth)
