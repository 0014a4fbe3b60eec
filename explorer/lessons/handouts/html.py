"""A lesson as one printable page, with no script and nothing to fetch."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from wcwidth import wcswidth

from engine.phrases.results import Tree, bracketed
from engine.wording import printable
from explorer.lessons.blocks import Block, Guess, Prose, ProseLine, Span
from explorer.lessons.handouts.handout import Handout
from explorer.reports.report import Cell, Column, Table

# The measures of a tree, in pixels.
_LETTER, _GAP, _LEVEL, _WORD_HEIGHT = 9.2, 20, 26, 24


def page(handout: Handout) -> str:
    style = (Path(__file__).parent / "handout.css").read_text("utf-8")
    parts = [
        '<!doctype html>\n<html><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{_text(handout.title)}</title>\n<style>\n{style}</style></head><body>",
        f"<h1>{_text(handout.title)}</h1>",
        f"<p>{_text(handout.subtitle)}</p>" if handout.subtitle else "",
        f'<p class="faint">{_text(handout.steps[0].setting)}</p>',
    ]
    for number, step, setting in handout.numbered():
        parts.append(f"<section><h2>{number}. {_text(step.title)}</h2>")
        parts.append(f'<p class="faint">{_text(setting)}</p>' if setting else "")
        parts += (_block(block, handout.student) for block in step.blocks)
        parts.append("</section>")
    return "\n".join(filter(None, [*parts, "</body></html>\n"]))


def _text(text: str) -> str:
    return escape(printable(text))


def _block(block: Block, student: bool) -> str:
    if isinstance(block, Prose):
        return "".join(_lines(block.lines, 0))
    if isinstance(block, Guess):
        blank = '<div class="blank"></div>' if student and not block.choices else ""
        return f'<div class="guess">{"".join(_lines(block.printed().lines, 0))}{blank}</div>'
    drawn = list(map(_tree, block.trees) if block.trees else map(_table, block.tables))
    kind = ' class="several"' if len(drawn) > 1 else ""
    return f"<figure{kind}>{''.join(drawn)}</figure>"


def _lines(lines: Sequence[ProseLine], depth: int) -> Iterator[str]:
    for deeper, run in groupby(lines, lambda line: line.depth > depth):
        if deeper:
            yield from _lists(list(run), depth + 1)
            continue
        for place, line in enumerate(run):
            kind = ' class="display"' if line.display else ' class="close"' if place else ""
            yield f"<p{kind}>{''.join(map(_cell, line.cells)) or ' '}</p>"


def _lists(lines: Sequence[ProseLine], depth: int) -> Iterator[str]:
    """Lines that are indented, but come before any item, are a quotation."""
    items: list[tuple[str, list[ProseLine]]] = []
    for line in lines:
        marker = line.marker if line.depth == depth else ""
        if marker or not items:
            items.append((marker, []))
        items[-1][1].append(line)
    for tag, run in groupby(items, lambda item: {"": "blockquote", "-": "ul"}.get(item[0], "ol")):
        yield f"<{tag}>"
        for marker, own in run:
            inside = "".join(_lines(own, depth))
            value = f' value="{marker[:-1]}"' if tag == "ol" else ""
            yield f"<li{value}>{inside}</li>" if marker else inside
        yield f"</{tag}>"


def _cell(cell: Cell) -> str:
    html = _text(cell.text)
    if marked := cell.mark or cell.match:
        before, inside, after = (slice(marked[0]), slice(*marked), slice(marked[1], None))
        html = f"<mark>{_text(cell.text[inside])}</mark>"
        html = _text(cell.text[before]) + html + _text(cell.text[after])
    tags = cell.tags if isinstance(cell, Span) else ()
    for tag in reversed(tags):
        html = f"<{tag}>{html}</{tag}>"
    styled = cell.style and not (tags and cell.style == "strong")
    return f'<span class="{cell.style}">{html}</span>' if styled else html


def _table(table: Table) -> str:
    def row(tag: str, cells: Sequence[Cell]) -> str:
        both = zip(table.columns, cells, strict=True)
        each = (f"<{tag}{_kind(c)}><span>{_cell(x)}</span></{tag}>" for c, x in both)
        return f"<tr>{''.join(each)}</tr>\n"

    titles = [Cell(column.title.strip()) for column in table.columns]
    caption = f"<caption>{_text(table.title)}</caption>" if table.title else ""
    head = f"<thead>{row('th', titles)}</thead>" if any(x.text for x in titles) else ""
    body = "".join(row("td", table.row(number)) for number in range(table.length))
    kind = ' class="concordance"' if any(x.right and x.cut for x in table.columns) else ""
    return f"<table{kind}>{caption}{head}<tbody>\n{body}</tbody></table>"


def _kind(column: Column) -> str:
    names = ["right"] * column.right + ["whole"] * (not column.share) + ["cut"] * column.cut
    return f' class="{" ".join(names)}"' if names else ""


def _tree(tree: Tree) -> str:
    """The words stand in a row, and each node lies above the middle of its two parts."""
    words: list[str] = []
    branches: list[str] = []
    width = 0.0

    def place(node: Tree) -> tuple[float, float]:
        nonlocal width
        if isinstance(node, str):
            room = wcswidth(printable(node)) * _LETTER + _GAP
            width += room
            words.append(f'<text x="{width - room / 2:.0f}" y="16">{_text(node)}</text>')
            return width - room / 2, 0
        (x1, y1), (x2, y2) = place(node[0]), place(node[1])
        x, y = (x1 + x2) / 2, min(y1, y2) - _LEVEL
        branches.append(f"M{x1:.0f} {y1:.0f}L{x:.0f} {y:.0f}L{x2:.0f} {y2:.0f}")
        return x, y

    top = place(tree)[1] - 2
    box = f'width="{width:.0f}" viewBox="0 {top:.0f} {width:.0f} {_WORD_HEIGHT - top:.0f}"'
    drawing, label = f'<path d="{"".join(branches)}"/>{"".join(words)}', _text(bracketed(tree))
    return f'<div><svg role="img" aria-label="{label}" {box}>{drawing}</svg><p>{label}</p></div>'
