"""The sentences that a pair's score comes from."""

from collections.abc import Iterator

from wcwidth import wcswidth

from engine import Corpus
from engine.concordance.results.lines import Concordance, Line
from engine.wording import times
from explorer.lessons.blocks import Frame, prose, tables
from explorer.reports import links
from explorer.reports.report import Cell, Column, Table, table_of

_ALL_SENTENCES = 12
_SAMPLED = 5
_WIDTH = 73
"""The room for a whole sentence, in a table that must fit 80 columns."""


def sentences(corpus: Corpus, a: str, b: str) -> Iterator[Frame]:
    found = [corpus.use_lines(word) for word in dict.fromkeys((a, b))]
    few = sum(lines.total for lines in found) <= _ALL_SENTENCES
    chosen = [
        (lines, (2 * n + 1) * lines.total // (2 * count))
        for lines in found
        for count in [lines.total if few else min(lines.total, _SAMPLED)]
        for n in range(count)
    ]
    short = all(wcswidth(_text(lines.sentence(n))) <= _WIDTH for lines, n in chosen)
    seen = " and ".join(f"“{lines.title}” occurs {times(lines.total)}" for lines in found)
    sample = "" if few else Cell(f"A sample: {seen}.", style="faint")
    notes = (note for lines in found for note in lines.notes)
    yield tables((_whole if short else _centred)(chosen)), prose(sample, *notes)


def _text(line: Line) -> str:
    return line.left + line.match + line.right


def _whole(chosen: list[tuple[Concordance, int]]) -> Table:
    rows = []
    for place, (lines, n) in enumerate(chosen, 1):
        line = lines.sentence(n)
        mark = (len(line.left), len(line.left + line.match))
        text = Cell(_text(line), links.lines_of(lines.title), mark=mark)
        rows.append([Cell(str(place), style="faint"), text])
    return table_of((Column("", right=True), Column("", share=1)), rows)


def _centred(chosen: list[tuple[Concordance, int]]) -> Table:
    rows = [
        [
            Cell(line.left.strip()),
            Cell(line.match + line.right, links.lines_of(lines.title), mark=(0, len(line.match))),
        ]
        for lines, n in chosen
        for line in [lines.line(n)]
    ]
    sides = (Column("", right=True, share=1, cut=True), Column("", share=1, cut=True))
    return table_of(sides, rows)
