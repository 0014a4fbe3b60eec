"""A lesson's prose, read as Markdown. What the engine fills in is never read as markup."""

import re
from collections.abc import Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from explorer.lessons.blocks import Prose, ProseLine, Span, TableBlock, tables
from explorer.lessons.script import LessonError
from explorer.reports.report import Cell, Column, table_of

# Tags, entities, rules and pictures stay the text that was typed, and `#` starts a step.
_AS_TEXT = "html_block html_inline entity reference image autolink heading lheading hr".split()
_PARSER = MarkdownIt().enable("table").disable(_AS_TEXT)
_BREAK = Span(" ")
_HELD = re.compile("\ue000([0-9]+)\ue000")
_PLAIN_SIGN = re.compile(r"\ue000|(?<=[\w)])\*(?=[\w(])")
"""The sign that stands for held text, and a star that multiplies."""
_DEEPEST = 18
"""From 20 levels on, the parser drops text."""


def _tree(tokens: list[Token]) -> SyntaxTreeNode:
    inline = (child for token in tokens for child in token.children or ())
    if any(token.level > _DEEPEST for token in (*tokens, *inline)):
        raise LessonError("The lists, quotations or stars here are nested too deeply.")
    return SyntaxTreeNode(tokens)


class Markdown:
    """Lines are added with their braces filled, and then parsed together."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._held: list[Span] = []

    def add(self, *pieces: str | Span) -> None:
        """A string is Markdown. A span is held back from the parser, and comes out as it is."""
        self._lines.append("".join(map(self._source, pieces)))

    def blocks(self) -> list[Prose | TableBlock]:
        """A blank line divides two blocks, except inside a list."""
        blocks: list[Prose | TableBlock] = []
        for node in _tree(_PARSER.parse("\n".join(self._lines) + "\n")).children:
            assert node.map is not None
            if node.type == "table":
                blocks.append(self._table(node))
            elif blocks and isinstance(blocks[-1], Prose) and self._lines[node.map[0] - 1].strip():
                blocks[-1] = Prose((*blocks[-1].lines, *self._block(node, 0)))
            else:
                blocks.append(Prose(tuple(self._block(node, 0))))
        return blocks

    def _source(self, piece: str | Span) -> str:
        if isinstance(piece, str):
            return _PLAIN_SIGN.sub(lambda sign: self._source(Span(sign[0])), piece)
        self._held.append(piece)
        return f"\ue000{len(self._held) - 1}\ue000"

    def _block(self, node: SyntaxTreeNode, depth: int) -> Iterator[ProseLine]:
        match node.type:
            case "bullet_list" | "ordered_list":
                for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                    first, *rest = [*self._block(item, depth + 1)] or [ProseLine((), depth + 1)]
                    marker = "-" if node.type == "bullet_list" else f"{number}."
                    if first.marker:  # The item opens with a list of its own.
                        first, rest = ProseLine((), depth + 1), [first, *rest]
                    yield from (replace(first, marker=marker), *rest)
            case "fence":
                for text in node.content.splitlines():
                    yield ProseLine(tuple(self._spans(f"    {text}", ())), depth, display=True)
            case "code_block":
                yield from (self._display(f"    {x}", depth) for x in node.content.splitlines())
            case "paragraph" if node.parent and node.parent.is_root:
                assert node.map is not None
                yield from self._paragraph(self._lines[slice(*node.map)])
            case "blockquote":
                for child in node.children:
                    yield from self._block(child, depth + 1)
            case "inline":
                yield from self._inline(node.content, depth)
            case _:
                yield from (line for child in node.children for line in self._block(child, depth))

    def _paragraph(self, lines: list[str]) -> Iterator[ProseLine]:
        """An indented line stands by itself, even with no blank line above it."""
        running: list[str] = []
        for line in lines:
            if line.startswith(" "):
                yield from self._inline("\n".join(running), 0)
                yield self._display(line, 0)
                running = []
            else:
                running.append(line)
        yield from self._inline("\n".join(running), 0)

    def _display(self, text: str, depth: int) -> ProseLine:
        return ProseLine(self._cells(text), depth, display=True)

    def _inline(self, text: str, depth: int) -> Iterator[ProseLine]:
        line: list[Cell] = []
        for cell in (*self._cells(text), _BREAK) if text else ():
            if cell is _BREAK:
                yield ProseLine(tuple(line), depth)
                line = []
            else:
                line.append(cell)

    def _cells(self, text: str) -> tuple[Cell, ...]:
        return tuple(self._walk(_tree(_PARSER.parseInline(text)), ()))

    def _walk(self, node: SyntaxTreeNode, tags: tuple[str, ...]) -> Iterator[Span]:
        match node.type:
            case "text":
                yield from self._spans(node.content, tags)
            case "code_inline":
                yield from self._spans(node.content, (*tags, "code"))
            case "softbreak":
                yield Span(" ", tags=tags)
            case "hardbreak":
                yield _BREAK
            case _:
                inner = (*tags, node.type) if node.type in ("em", "strong") else tags
                yield from (span for child in node.children for span in self._walk(child, inner))
                if node.type == "link":  # On paper and on a projector, an address must be seen.
                    address = _PARSER.normalizeLinkText(str(node.attrs["href"]))
                    yield Span(f" ({_HELD.sub(self._held_text, address)})", tags=tags)

    def _held_text(self, found: re.Match[str]) -> str:
        number = int(found[1])
        return self._held[number].text if number < len(self._held) else found[0]

    def _spans(self, text: str, tags: tuple[str, ...]) -> Iterator[Span]:
        for place, part in enumerate(_HELD.split(text)):
            span = self._held[int(part)] if place % 2 else Span(part)
            if span.text:
                yield replace(span, style=span.style or ("strong" if tags else ""), tags=tags)

    def _table(self, node: SyntaxTreeNode) -> TableBlock:
        head, *body = (row.children for part in node.children for row in part.children)

        def cell(source: SyntaxTreeNode) -> Cell:
            spans = self._cells(source.children[0].content)
            styled = next((span for span in spans if span.style), Cell(""))
            asked = tuple(x for span in spans if isinstance(span, Span) for x in span.asked)
            return Span("".join(span.text for span in spans), style=styled.style, asked=asked)

        columns = [
            Column(cell(each).text, right, share=0 if right else 1, tight=True)
            for each in head
            for right in ["right" in str(each.attrs.get("style"))]
        ]
        return tables(table_of(columns, [list(map(cell, row)) for row in body]))
