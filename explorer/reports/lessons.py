"""Layouts for the list of lessons, and for a whole lesson in print."""

from collections.abc import Iterator

from explorer.lessons.blocks import Guess, TableBlock
from explorer.lessons.library import Syllabus
from explorer.lessons.showing import Showing
from explorer.reports.report import Cell, Column, Report, Table, report, table_of

_TEXT = (Column("", share=1),)


@report.register
def _syllabus(result: Syllabus) -> Report:
    rows = [
        [Cell(str(each.number)), Cell(each.name, style="strong"), Cell(each.title)]
        for each in result.lessons
    ]
    table = table_of((Column(""), Column("name"), Column("title", share=1)), rows)
    note = "`lesson NAME` plays one, and `lesson FILE` one of your own."
    return Report(result.summary(), (table,), notes=(note,))


@report.register
def _showing(result: Showing) -> Report:
    lines = tuple(filter(None, [result.subtitle, result.steps[0].setting]))
    return Report(result.summary(), tuple(_parts(result)), lines)


def _parts(result: Showing) -> Iterator[Table]:
    """A report has no prose between its tables, so a paragraph is a table of one column."""
    for number, step, setting in result.handout.numbered():
        heading = [[Cell(f"Step {number} of {len(result.steps)}: {step.title}", style="strong")]]
        if setting:
            heading.append([Cell(setting, style="faint")])
        yield table_of(_TEXT, heading)
        for block in step.blocks:
            if isinstance(block, TableBlock):
                yield from block.tables
            else:
                texts = (block.printed() if isinstance(block, Guess) else block).texts
                yield table_of(_TEXT, [[Cell(text)] for text in texts])
