"""Layouts for the size of the corpus, and for a command that only reports that it is done."""

from engine.parts.results import Stats
from engine.results.messages import Done
from explorer.reports.report import Cell, Column, Report, number, report, table_of


@report.register
def _stats(result: Stats) -> Report:
    figures = {
        "documents": result.documents,
        "sentences": result.sentences,
        "running words": result.words,
        "tokens kept for similarity (m)": result.tokens,
        "types among them (n)": result.types,
    }
    rows = [[Cell(name), number(value)] for name, value in figures.items()]
    return Report(result.summary(), (table_of((Column(""), Column("", right=True)), rows),))


@report.register
def _done(result: Done) -> Report:
    return Report(result.message)
