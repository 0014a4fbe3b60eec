"""Layouts for the documents and their fields, whose values can be picked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine import Corpus
from engine.parts.results import Division, DocumentEntry, DocumentList
from engine.results.base import Result
from explorer.reports.report import Cell, Column, Report, Table, more_rows, number, report

_FEW_FIELDS = 4
_LONGEST_VALUE, _LONGEST_NAME = 24, 40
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


@report.register
def _documents(result: DocumentList) -> Report:
    """A line for each document. What all have in common is said once, over the table."""
    names = [name for name in result.varied if name != "file"]

    def row(place: int) -> list[Cell]:
        entry = result.documents[place]
        return [
            Cell(_short(entry.name, _LONGEST_NAME)),
            number(entry.words),
            *_values(entry, names),
        ]

    columns = (
        Column("document", share=1, tight=True),
        Column("words", right=True),
        *_columns(names),
    )
    notes = more_rows(result.total, len(result.documents))
    if len(names) > _FEW_FIELDS:
        notes.append(f"Fields: {', '.join(names)}. --format csv shows all that do not fit.")
    table = Table(columns, len(result.documents), row)
    return Report(result.summary(), (table,), in_common(result), tuple(notes))


def division_table(division: Division, skipped: int = 0) -> Table:
    """As many fields as fit, after the first few that are `skipped`, which then come last."""
    names = division.varied or ("file",)
    names = names[skipped % len(names) :] + names[: skipped % len(names)]

    def row(place: int) -> list[Cell]:
        entry, side = division.documents[place], division.side_of(place)
        cells = _values(entry, names, "A" in side)
        return [Cell(side, style="strong"), number(entry.words), *cells]

    columns = Column("  "), Column("words", right=True), *_columns(names)
    return Table(columns, division.total, row)


def in_common(result: DocumentList) -> tuple[str, ...]:
    shared = [
        f"{name}: {_short(text)}"
        for name, text in result.documents[0].fields.items()
        if name not in result.varied and name != "file"
    ]
    return (" · ".join(shared),) if shared else ()


def _values(entry: DocumentEntry, names: Sequence[str], chosen: bool = False) -> Iterator[Cell]:
    for name in names:
        text = entry.fields.get(name, "")
        most = _LONGEST_NAME if name == "file" and len(names) < _FEW_FIELDS else _LONGEST_VALUE
        link = Value(name, text) if text else None
        yield Cell(_short(text, most), link, "shared" if chosen else "")


def _columns(names: Sequence[str]) -> Iterator[Column]:
    """Rather than squeeze them all, the last fields are left out."""
    for place, name in enumerate(names):
        yield Column(_short(name), optional=1 if place else 0)


def _short(text: str, most: int = _LONGEST_VALUE) -> str:
    """The end is kept too, since that is where paths and addresses differ."""
    text, end = " ".join(text.split()), most // 3
    return text if len(text) <= most else f"{text[: most - end - 1]}…{text[-end:]}"


def _quoted(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else f"“{text}”" if '"' in text else f'"{text}"'
