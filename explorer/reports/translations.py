"""The layout of a term's equivalents."""

from engine.translations.results import Equivalents
from explorer.reports import links
from explorer.reports.report import Cell, Column, Report, bar, more_rows, number, report, table_of


@report.register
def _equivalents(result: Equivalents) -> Report:
    rows = []
    for each in result.equivalents:
        lines = links.lines_at(f"{result.term} → {each.term}", each.hits)
        rows.append(
            [
                Cell(each.term, lines),
                number(each.count, lines),
                number(each.total),
                number(each.score, lines, places=2),
                Cell(bar(each.score), style="good"),
                Cell(", ".join(form for form in each.forms if form != each.term), style="faint"),
            ]
        )
    if result.unlinked:
        lines = links.lines_at(f"{result.term}, with no clear equivalent", result.others)
        rows.append([Cell("(unclear)", lines, "faint"), number(result.unlinked, lines)])
        rows[-1] += [Cell("")] * 4
    columns = (
        Column("equivalent", share=4, tight=True),
        *(Column(name, right=True) for name in ("count", "total", "score")),
        Column("", optional=1),
        Column("also written", share=1, tight=True, cut=True),
    )
    working = [
        f"score = count / segments: {first.count:,} / {result.segments:,} = {first.score:.2f}. "
        "count is the segments where it renders the term, and total all that have it."
        for first in result.equivalents[:1]
    ]
    notes = (*working, *more_rows(result.found, len(result.equivalents)), *result.notes)
    return Report(result.summary(), (table_of(columns, rows),) if rows else (), notes=notes)
