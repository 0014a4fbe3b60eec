"""Every document with the side that it is on, as a table whose values can be picked."""

import re
from dataclasses import dataclass

from engine import Corpus
from engine.parts.results import Division
from engine.results.base import Result
from explorer.reports.report import Cell, Column, Table, number

_PLAIN = re.compile(r"[\w./:-]+")


@dataclass(frozen=True)
class Value:
    """A value of a field. As a question it lists the documents that have it."""

    field: str
    text: str

    def condition(self, sign: str = "=") -> str:
        return f"{_quoted(self.field)}{sign}{_quoted(self.text)}"

    def __call__(self, corpus: Corpus) -> Result:
        return corpus.with_settings(where=self.condition()).documents()


def division_table(division: Division) -> Table:
    """The file comes last, since it is the longest and says what the other fields already do."""
    names = sorted(division.field_names, key=lambda name: name == "file")

    def row(place: int) -> list[Cell]:
        entry, side = division.documents[place], division.side_of(place)
        values = ((name, entry.fields.get(name, "")) for name in names)
        cells = (
            Cell(text, Value(name, text) if text else None, "shared" if "A" in side else "")
            for name, text in values
        )
        return [Cell(side, style="strong"), number(entry.words), *cells]

    fields = (Column(name, share=1, tight=True, cut=True) for name in names)
    return Table((Column("  "), Column("words", right=True), *fields), division.total, row)


def _quoted(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else f"“{text}”" if '"' in text else f'"{text}"'
