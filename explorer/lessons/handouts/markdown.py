"""A lesson as Markdown, with tables as GitHub writes them."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from engine.wording import printable
from explorer.lessons.blocks import Block, Guess, Prose, ProseLine, Span, TableBlock
from explorer.lessons.handouts.handout import Handout
from explorer.reports.report import Cell, Table

# An underscore inside a word is no emphasis. "://", "www." and "@" would make links.
_MARKS = re.compile(r"[\\`*\[\]<>|~&#$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")
_OPENS_A_LIST = re.compile(r"^([0-9]*)((?<![0-9])[-+=]|(?<=[0-9])[.)](?= |$))")
_SIGNS = {"em": "*", "strong": "**"}
_BLANK = "Your answer: " + "\\_" * 30


def page(handout: Handout) -> str:
    first = handout.steps[0].setting
    parts = [f"# {_text(handout.title)}", _text(handout.subtitle), _text(first)]
    for number, step, setting in handout.numbered():
        parts += [f"## {number}. {_text(step.title)}", _text(setting)]
        for block in step.blocks:
            parts += _block(block, handout.student)
    return "\n\n".join(filter(None, parts)) + "\n"


def _text(text: str) -> str:
    return _MARKS.sub(r"\\\g<0>", printable(text))


def _block(block: Block, student: bool) -> Iterator[str]:
    if isinstance(block, Guess):
        yield from _prose(block.printed())
        yield _BLANK if student and not block.choices else ""
    elif isinstance(block, Prose):
        yield from _prose(block)
    else:
        yield from _tables(block)


def _prose(block: Prose) -> Iterator[str]:
    for (display, listed), run in groupby(block.lines, lambda x: (x.display, bool(x.marker))):
        if display and not listed:
            yield _fenced(line.text for line in run)
        else:
            yield ("\n" if listed else "\n\n").join(map(_line, run))


def _line(line: ProseLine) -> str:
    runs = groupby(line.cells, lambda cell: cell.tags if isinstance(cell, Span) else ())
    text = "".join(_tagged("".join(cell.text for cell in run), tags) for tags, run in runs)
    return line.lead + _OPENS_A_LIST.sub(r"\1\\\2", text.strip())


def _tagged(text: str, tags: tuple[str, ...]) -> str:
    """Markdown allows no space just inside a pair of signs."""
    if not tags or not (core := text.strip()):
        return _text(text)
    before, _, after = text.partition(core)
    signs = "".join(_SIGNS.get(tag, "") for tag in dict.fromkeys(tags))
    inside = f"`{printable(core)}`" if "code" in tags and "`" not in core else _text(core)
    return f"{before}{signs}{inside}{signs}{after}"


def _fenced(lines: Iterable[str]) -> str:
    text = "\n".join(map(printable, lines))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}\n{text}\n{fence}"


def _tables(block: TableBlock) -> Iterator[str]:
    for table in block.tables:
        yield _tagged(table.title, ("strong",))
        drawing = (table.row(number)[0].text for number in range(table.length))
        yield _fenced(drawing) if block.trees else _table(table)


def _table(table: Table) -> str:
    rows = [
        [_text(column.title.strip()) for column in table.columns],
        ["---:" if column.right else "---" for column in table.columns],
        *(list(map(_cell, table.row(number))) for number in range(table.length)),
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _cell(cell: Cell) -> str:
    start, end = cell.mark or cell.match or (0, 0)
    marked = _tagged(cell.text[start:end], ("strong",))
    return (_text(cell.text[:start]) + marked + _text(cell.text[end:])).strip()
