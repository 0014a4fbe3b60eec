"""Layouts for help and its symbols, the size of the corpus, and a command that is done."""

from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Any

from engine.parts.results import Stats
from engine.results.base import Row
from engine.results.messages import Done, Listing
from explorer.reports.report import Cell, Column, Report, Table, number, report, table_of

SYMBOLS = {
    "fb": "how many times a word and its neighbour stand together",
    "PMI": "log2 of how much more often that is than chance",
    "weight": "what refined ranks by: PMI, less for distance and thin evidence",
    "α": "the window: how many words on either side are neighbours",
    "β": "how many neighbours a list keeps; more for a common word",
    "δ": "divides β, so a larger δ shortens the lists",
    "γ": "the power that each PMI is raised to; more favours the strongest",
}
_SPELT = {"alpha": "α", "beta": "β", "delta": "δ", "gamma": "γ"}


def is_symbol(word: str) -> bool:
    return _SPELT.get(word, word) in SYMBOLS


@dataclass(frozen=True)
class CommandList(Listing):
    """The commands, and after them the symbols."""

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"symbols": symbols().entries}


def symbols() -> Listing:
    rows: list[Row] = [
        {"symbol": symbol, "meaning": meaning} for symbol, meaning in SYMBOLS.items()
    ]
    return Listing("Symbols", "symbols", rows)


def commands_table(result: CommandList) -> Table:
    """Each group of commands stands under its heading."""
    rows: list[list[Cell]] = []
    for group, commands in groupby(result.entries, itemgetter("group")):
        rows += [[Cell(""), Cell("")]] if rows else []
        rows.append([Cell(group, style="strong"), Cell("")])
        rows += [[Cell(row["command"], style="key"), Cell(row["summary"])] for row in commands]
    return table_of((Column("", share=1, tight=True), Column("", share=2)), rows)


@report.register
def _commands(result: CommandList) -> Report:
    rows = [[Cell(symbol, style="strong"), Cell(meaning)] for symbol, meaning in SYMBOLS.items()]
    table = table_of((Column(""), Column("", share=1)), rows, "Symbols")
    return Report(result.summary(), (commands_table(result), table), notes=result.notes)


@report.register
def _stats(result: Stats) -> Report:
    figures = {
        "documents": result.documents,
        "sentences": result.sentences,
        "running words": result.words,
        "tokens kept for similarity (m)": result.tokens,
        "types among them (n)": result.types,
        **{f"words set aside: {reason}": words for reason, words in result.aside.items()},
    }
    rows = [[Cell(name), number(value)] for name, value in figures.items()]
    return Report(result.summary(), (table_of((Column(""), Column("", right=True)), rows),))


@report.register
def _done(result: Done) -> Report:
    return Report(result.message)
