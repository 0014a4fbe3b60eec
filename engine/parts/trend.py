"""The frequency of queries in each group of documents that share a value of a field."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import Annotated

import numpy as np

from engine.arrays import Ints
from engine.asking.declaring import Argument, Option, rows
from engine.asking.opened import OpenCorpus
from engine.concordance.queries import query_hits, why_no_hits
from engine.concordance.results.lines import Concordance
from engine.errors import QueryError
from engine.index.conditions import as_number
from engine.index.index import containing
from engine.index.selection import Selection, document_sizes
from engine.parts.results import Trend, TrendPoint, TrendSeries
from engine.wording import counted

MAX_QUERIES = 8

_USUAL_FIELDS = ("year", "date", "folder", "file")


@dataclass(frozen=True, eq=False)
class _Grouping:
    """The `values` in order, and for each selected document the number of its own, or −1."""

    field: str
    values: list[str]
    places: tuple[float, ...]
    numbers: Ints


def trend(
    corpus: OpenCorpus,
    queries: Annotated[str | Collection[str], Argument("QUERY...", rest=True)],
    *,
    by: Annotated[
        str | None, Option("the field; otherwise year, date, folder or file", value="FIELD")
    ] = None,
    step: Annotated[int, Option("put N numbers in each group: 10 gives decades")] = 0,
    limit: Annotated[int, rows()] = 0,
) -> Trend:
    """A chart of how often each query is found, by year or another field."""
    queries = [queries] if isinstance(queries, str) else list(queries)
    if not 1 <= len(queries) <= MAX_QUERIES:
        raise QueryError(f"A trend takes from 1 to {MAX_QUERIES} queries.")
    selection = corpus.selection
    index, grouping = selection.index, _grouping(selection, by, step)

    def totals(by_document: Ints) -> list[int]:
        weights = by_document[selection.documents]
        return list(map(int, np.bincount(grouping.numbers + 1, weights)[1:]))

    words, documents = (
        totals(document_sizes(index)["words"]),
        totals(np.ones(len(index.documents), int)),
    )
    values = grouping.values[: limit or None]
    series, notes = [], list[str]()
    for query in dict.fromkeys(queries):
        hits = query_hits(selection, query)
        found = containing(index.document_starts, hits.starts)
        counts = totals(np.bincount(found, minlength=len(index.documents)))
        series.append(TrendSeries(query, tuple(map(TrendPoint, values, counts, words, documents))))
        notes += () if len(hits) else why_no_hits(selection, query)
    if left_out := len(selection.documents) - sum(documents):
        notes.append(f"Left out: {counted(left_out, 'document')} with no {grouping.field}.")
    return Trend(grouping.field, step, tuple(series), grouping.places[: len(values)], tuple(notes))


def trend_lines(
    corpus: OpenCorpus, query: str, value: str, *, by: str | None = None, step: int = 0
) -> Concordance:
    """The hits that `trend` counts under one value."""
    selection = corpus.selection
    grouping = _grouping(selection, by, step)
    if value not in grouping.values:
        raise QueryError(f"No selected document has “{value}” as its {grouping.field}.")
    chosen = selection.documents[grouping.numbers == grouping.values.index(value)]
    group = Selection(selection.index, chosen, selection.fields)
    return Concordance(f"{query} in {value}", group, query_hits(group, query))


def _grouping(selection: Selection, by: str | None, step: int) -> _Grouping:
    """Numbers and dates come in their own order, and any other values as the corpus has them."""
    fields = selection.fields
    column = fields.column(by or next(name for name in _USUAL_FIELDS if name in fields.names))
    own = column.places[selection.documents].tolist()
    labels = {place: column.values[place] for place in own if place >= 0}
    if not labels:
        raise QueryError(f"None of the selected documents has a {column.name}.")
    places = {label: as_number(label) for label in labels.values()}
    numeric = any(map(math.isfinite, places.values()))
    if step:
        if not numeric:
            raise QueryError(f"A step needs a field of numbers, and {column.name} holds text.")
        lows = {
            p: int(places[v] // step) * step for p, v in labels.items() if math.isfinite(places[v])
        }
        labels = {p: f"{low}–{low + step - 1}" if step > 1 else str(low) for p, low in lows.items()}
        places = {labels[place]: low for place, low in lows.items()}
    elif not numeric:
        places = {label: _day(label) for label in places}
    values = sorted(places, key=lambda v: math.inf if math.isnan(places[v]) else places[v])
    number_of = {value: number for number, value in enumerate(values)}
    numbers = np.array([number_of[labels[place]] if place in labels else -1 for place in own])
    axis = tuple(float(places[value]) for value in values)
    return _Grouping(column.name, values, axis if all(map(math.isfinite, axis)) else (), numbers)


def _day(text: str) -> float:
    """The number of the day that an ISO date or month starts with, or NaN."""
    try:
        return date.fromisoformat(f"{text}-01"[:10]).toordinal()
    except ValueError:
        return math.nan
