"""The layout of corpus lines: the match in one column, with its context on either side."""

from engine.concordance.lines import Concordance, Line
from explorer.reports.report import Cell, Column, Report, Table, report


@report.register
def _concordance(result: Concordance) -> Report:
    rest = result.total - result.shown
    more = (f"{rest:,} more. --limit 0 shows all.",) if rest else ()
    return Report(result.summary(), (lines_table(result),), notes=(*result.notes, *more))


def lines_table(lines: Concordance, documents: bool = True) -> Table:
    def row(number: int) -> list[Cell]:
        line = lines.line(number)
        return [*_parts(line), *[Cell(line.document, style="faint")] * documents]

    columns = (
        Column("", right=True, share=3, cut=True),
        Column("", share=3, cut=True, tight=True),
        Column("", share=3, cut=True),
        *[Column("", share=1, cut=True, tight=True)] * documents,
    )
    return Table(columns, lines.shown, row)


def _parts(line: Line) -> list[Cell]:
    left, right = line.left.rstrip(), line.right.lstrip()
    right_starts = len(line.left + line.match + line.right) - len(right)
    before = after = None
    if line.partner and line.partner[1] <= len(left):
        before = line.partner
    elif line.partner and line.partner[0] >= right_starts:
        after = (line.partner[0] - right_starts, line.partner[1] - right_starts)
    return [Cell(left, mark=before), Cell(line.match, style="shared"), Cell(right, mark=after)]
