"""The frequency of queries in each group of documents that share a value of a field."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated

import numpy as np

from engine.arrays import Floats, Ints
from engine.asking.declaring import Argument, Option, rows
from engine.asking.opened import OpenCorpus
from engine.concordance.kwic import with_translations
from engine.concordance.queries import query_hits, why_no_hits
from engine.concordance.results.lines import Concordance
from engine.errors import QueryError
from engine.index.fields import Fields
from engine.index.index import containing
from engine.index.selection import Selection, document_sizes
from engine.index.values import PERIODS, Period
from engine.parts.results import Trend, TrendPoint, TrendSeries
from engine.wording import counted

MAX_QUERIES = 8
MOST_PERIODS = 40
"""Dates are grouped by the shortest period that gives no more groups than this."""

_YEAR_STEPS = (5, 10, 20, 50, 100, 500)
_Z = 1.96


@dataclass(frozen=True, eq=False)
class _Grouping:
    """The `values` in order, and for each selected document the number of its own, or −1."""

    field: str
    per: Period | None
    periods: tuple[Period, ...]
    step: int
    values: list[str]
    places: tuple[float, ...]
    numbers: Ints


def trend(
    corpus: OpenCorpus,
    queries: Annotated[str | Collection[str], Argument("QUERY...", rest=True)],
    *,
    by: Annotated[
        str | None, Option("the field; otherwise the date, year, folder or file", value="FIELD")
    ] = None,
    per: Annotated[Period | None, Option("how to group dates; otherwise so that they fit")] = None,
    step: Annotated[int, Option("put N numbers in each group: 10 gives decades")] = 0,
    limit: Annotated[int, rows()] = 0,
) -> Trend:
    """A chart of how often each query is found, by date or another field."""
    queries = [queries] if isinstance(queries, str) else list(queries)
    if not 1 <= len(queries) <= MAX_QUERIES:
        raise QueryError(f"A trend takes from 1 to {MAX_QUERIES} queries.")
    index, selection = corpus.index, corpus.selection
    grouping = _grouping(selection, by, per, step)
    grouped = grouping.numbers >= 0
    documents, groups = selection.documents[grouped], grouping.numbers[grouped]
    sizes, values = document_sizes(index)["words"][documents], grouping.values[: limit or None]
    words = np.bincount(groups, sizes).astype(int)
    series, notes = [], list[str]()
    for query in dict.fromkeys(queries):
        hits = query_hits(selection, query)
        found = containing(index.document_starts, hits.starts)
        own = np.bincount(found, minlength=len(index.documents))[documents]
        counts = np.bincount(groups, own).astype(int)
        clumping = _clumping(own, sizes, groups)
        columns = counts, words, np.bincount(groups), *_interval(counts, words, clumping)
        points = map(TrendPoint, values, *(column.tolist() for column in columns))
        series.append(TrendSeries(query, tuple(points), clumping))
        notes += () if len(hits) else why_no_hits(selection, query)
    if left_out := len(selection.documents) - len(documents):
        lacking = grouping.per or grouping.field
        notes.append(f"Left out: {counted(left_out, 'document')} with no {lacking}.")
    places = grouping.places[: len(values)]
    grouped_by = grouping.field, grouping.per, grouping.periods, grouping.step
    return Trend(*grouped_by, tuple(series), places, tuple(notes))


def trend_lines(
    corpus: OpenCorpus,
    query: str,
    value: str,
    *,
    by: str | None = None,
    per: Period | None = None,
    step: int = 0,
) -> Concordance:
    """The hits that `trend` counts under one value."""
    selection = corpus.selection
    grouping = _grouping(selection, by, per, step)
    if value not in grouping.values:
        raise QueryError(f"No selected document has “{value}” as its {grouping.field}.")
    chosen = selection.documents[grouping.numbers == grouping.values.index(value)]
    group = Selection(selection.index, chosen, selection.fields)
    found = Concordance(f"{query} in {value}", group, query_hits(group, query))
    return with_translations(corpus, found)


def _clumping(counts: Ints, sizes: Ints, groups: Ints) -> float:
    """φ: how many times more the documents of a group differ than chance would have it, or 1.

    It is Pearson's χ² of the documents' counts over its degrees of freedom, for all groups at once.
    """
    rates = np.bincount(groups, counts) / np.maximum(np.bincount(groups, sizes), 1)
    expected = rates[groups] * sizes
    some = expected > 0
    freedom = np.count_nonzero(some) - np.count_nonzero(rates)
    chi_squared = ((counts[some] - expected[some]) ** 2 / expected[some]).sum()
    return max(float(chi_squared / freedom), 1.0) if freedom else 1.0


def _interval(counts: Ints, words: Ints, clumping: float) -> tuple[Floats, Floats]:
    """Wilson's 95% interval per million words, for a sample that is φ times smaller."""
    words = np.maximum(words, 1)
    rate, n = counts / words, words / clumping
    middle = (rate + _Z**2 / (2 * n)) / (1 + _Z**2 / n)
    half = _Z * np.sqrt(rate * (1 - rate).clip(0) / n + _Z**2 / (4 * n**2)) / (1 + _Z**2 / n)
    low, high = np.where(counts, middle - half, 0), middle + half
    return 1e6 * np.minimum(low, rate), 1e6 * np.maximum(high, rate)


def _grouping(selection: Selection, by: str | None, per: Period | None, step: int) -> _Grouping:
    """Numbers and dates come in their own order, and any other values as the corpus has them."""
    fields = selection.fields
    column = fields.column(by or _usual_field(fields, per))
    kind, own = fields.typed(column), column.places[selection.documents].tolist()
    present = [place for place in dict.fromkeys(own) if place >= 0]
    keys = {p: kind.keys[p] for p in present if kind.keys and kind.keys[p] is not None}
    if (per and kind.kind != "date") or (step and kind.kind == "text"):
        what = "A period needs a field of dates" if per else "A step needs a field of numbers"
        holds = "text" if kind.kind == "text" else "numbers"
        raise QueryError(f"{what}, and {column.name} holds {holds}.")
    periods: tuple[Period, ...] = ()
    if kind.kind == "date":
        periods = tuple(p for p in PERIODS if any(len(k) >= PERIODS[p] for k in keys.values()))
        if step and per not in (None, "year"):
            raise QueryError(f"A step groups years, so it does not go with --per {per}.")
        per = per or ("year" if step else next((p for p in PERIODS if p == column.name), None))
        if kind.unsettled and (per != "year" or not all(kind.keys)):
            raise QueryError(kind.unsettled)
        per, step = (per, step) if per else _fitting(list(keys.values()))
        labels = {p: key[: PERIODS[per]] for p, key in keys.items() if len(key) >= PERIODS[per]}
        keys = {place: _place_in_time(label) for place, label in labels.items()}
    else:
        spellings = {key: column.values[place] for place, key in reversed(keys.items())}
        labels = {p: spellings[keys[p]] if p in keys else column.values[p] for p in present}
    if step:
        keys = {place: int(key // step) * step for place, key in keys.items()}
        labels = {p: f"{low}–{low + step - 1}" if step > 1 else str(low) for p, low in keys.items()}
    if not labels:
        raise QueryError(f"None of the selected documents has a {per or column.name}.")
    places = {label: float(keys.get(place, math.inf)) for place, label in labels.items()}
    values = sorted(places, key=places.__getitem__)
    number_of = {value: number for number, value in enumerate(values)}
    numbers = np.array([number_of[labels[place]] if place in labels else -1 for place in own])
    axis = tuple(map(places.__getitem__, values)) if math.inf not in places.values() else ()
    return _Grouping(column.name, per, periods, step, values, axis, numbers)


def _usual_field(fields: Fields, per: Period | None) -> str:
    if fields.date and (per or not fields.is_given("year")):
        return fields.date
    names = list(map(str.casefold, fields.names))
    return next(name for name in ("year", "date", "folder", "file") if name in names)


def _fitting(dates: Sequence[str]) -> tuple[Period, int]:
    """The shortest period that all of these dates name and that fits, or else a step of years."""
    for period, size in reversed(PERIODS.items()):
        periods = {each[:size] for each in dates}
        if len(periods) <= MOST_PERIODS and all(len(each) == size for each in periods):
            return period, 0
    years = set(map(int, periods))
    steps = (n for n in _YEAR_STEPS if len({year // n for year in years}) <= MOST_PERIODS)
    return "year", next(steps)


def _place_in_time(period: str) -> int:
    """The number of a year, a month or a day, such that the next one has the next number."""
    year, *rest = map(int, period.split("-"))
    if len(rest) == 2:
        return date(year, *rest).toordinal()
    return 12 * year + rest[0] - 1 if rest else year
