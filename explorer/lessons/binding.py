"""Commands' reports as blocks, and links that stay with the lesson's corpus and settings."""

from collections.abc import Iterator
from dataclasses import replace

from engine import Corpus
from engine.concordance.results.lines import Concordance
from engine.results.base import Result
from explorer.lessons.blocks import Block, Tables, prose
from explorer.lessons.showing import Showing, Step
from explorer.reports.all import report
from explorer.reports.report import Cell, Question, Table


def blocks_of(result: Result) -> Iterator[Block]:
    shown = report(result)
    yield prose(Cell(shown.title, style="strong"), *shown.lines)
    filled = tuple(table for table in shown.tables if table.length)
    if shown.side_by_side and filled:
        yield Tables(filled)
    else:
        yield from (Tables((table,)) for table in filled)
    if shown.notes:
        yield prose(*(Cell(note, style="faint") for note in shown.notes))


def bound(step: Step) -> Step:
    """The app asks a link of the open corpus. These links ask the step's own instead."""

    def link(question: Question) -> Question:
        def ask(_: Corpus) -> Result:
            result = question(step.corpus)
            if isinstance(result, Concordance):
                return result
            # The result's own tab would lead on into the open corpus, so it is shown as a step.
            closer = replace(step, title="A closer look", frames=(tuple(blocks_of(result)),))
            return Showing(result.summary(), "", (bound(closer),), {})

        return ask

    def table(old: Table) -> Table:
        def row(number: int) -> list[Cell]:
            return [replace(c, link=link(c.link)) if c.link else c for c in old.row(number)]

        return replace(old, row=row)

    def block(old: Block) -> Block:
        if not isinstance(old, Tables):
            return old
        return replace(old, tables=tuple(map(table, old.tables)))

    return replace(step, frames=tuple(tuple(map(block, frame)) for frame in step.frames))
