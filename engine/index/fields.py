"""The fields of the documents: their own, a table's, and those that a path or a date gives."""

import re
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, cached_property

import numpy as np

from engine.arrays import Ints, unique
from engine.errors import QueryError
from engine.index.copies import originals_of
from engine.index.index import Index
from engine.index.values import PERIODS, Period, Typed, typed
from engine.progress import Warn
from engine.settings import DateOrder

_YEAR = re.compile(r"(?:1\d|20)\d\d(?=\D|$|[01]\d[0-3]\d(?!\d))")

_Source = tuple[Sequence[str], Ints]
"""Some values, and for each document the place of its own among them, or -1."""


@dataclass(frozen=True, eq=False)
class FieldValues:
    """A field's distinct `values`, and for each document the place of its own, or -1."""

    name: str
    values: Sequence[str]
    places: Ints


class Fields:
    """`by_file` holds a metadata table: for each field, a value for each of the distinct files.

    The table's value comes before a document's own, that before what its date gives, and that
    before what its path suggests. `dates` is the order of dates whose values do not show it.
    """

    def __init__(
        self,
        index: Index,
        by_file: Mapping[str, Sequence[str]] = {},
        dates: DateOrder | None = None,
        warn: Warn = warnings.warn,
    ) -> None:
        self._index, self._facts, self._dates = index, index.document_facts, dates
        self._by_file = {self._own_name(name): values for name, values in by_file.items()}
        self._given = tuple(dict.fromkeys((*self._facts.field_names, *self._by_file)))
        self._column, self._typed = cache(self._make_column), cache(self._make_typed)
        self._warn_once = cache(warn)
        self.duplicate = "copy_of" if self.is_given("duplicate") else "duplicate"
        """The name of the field in which a copy names its original."""

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The fields that any document has."""
        from_paths = (name for name, values in self._from_paths.items() if any(values))
        derived = (name for name in (*self._from_date, self.duplicate) if self._column(name).values)
        return tuple(dict.fromkeys(("file", *from_paths, *self._given, *derived)))

    @cached_property
    def date(self) -> str | None:
        """The field that gives `year`, `month` and `day`: the one called so, or the first date."""
        others = (name for name in self._given if name.casefold() not in ("file", "year", "month"))
        names = sorted(others, key=lambda name: name.casefold() != "date")
        return next((name for name in names if self._is_date(name)), None)

    def is_given(self, name: str) -> bool:
        """Whether a document or the table has this field, so that it is not derived."""
        return name.casefold() in map(str.casefold, self._given)

    def column(self, typed: str) -> FieldValues:
        """The field of this name, in any case."""
        known = (*self.names, self.duplicate)
        alike = (name for name in (typed, *known) if name.casefold() == typed.casefold())
        if (name := next((name for name in alike if name in known), None)) is not None:
            return self._column(name)
        if typed.casefold() in PERIODS and self.date and self._typed(self.date).unsettled:
            raise QueryError(self._typed(self.date).unsettled)
        close = get_close_matches(typed, self.names, n=1)
        hint = f"Did you mean {close[0]}?" if close else "--metadata TABLE adds more."
        shown = ", ".join(self.names[:12])
        raise QueryError(f"There is no field “{typed}”. The documents have {shown}. {hint}")

    def typed(self, column: FieldValues) -> Typed:
        """Its values as numbers or dates. The first use warns of any doubt about them."""
        found = self._typed(column.name)
        if found.doubt:
            self._warn_once(found.doubt)
        return found

    def of(self, document: int) -> dict[str, str]:
        columns = map(self._column, self.names)
        return {c.name: c.values[c.places[document]] for c in columns if c.places[document] >= 0}

    @cached_property
    def _files(self) -> tuple[list[str], Ints]:
        return self._facts.column("file")

    @cached_property
    def _from_paths(self) -> dict[str, list[str]]:
        paths = [file.rpartition("/") for file in self._files[0]]
        years = (_YEAR.match(name) for _, _, name in paths)
        derived = {
            "folder": [folder for folder, _, _ in paths],
            "year": [year[0] if year else "" for year in years],
        }
        return {self._own_name(name): values for name, values in derived.items()}

    @cached_property
    def _from_date(self) -> dict[str, Period]:
        """A table's own *month* may hold anything, so only its years are filled in."""
        periods = (period for period in PERIODS if period == "year" or not self.is_given(period))
        return {self._own_name(period): period for period in periods} if self.date else {}

    def _own_name(self, name: str) -> str:
        """Names that differ only in case are one field."""
        known = (*self._facts.field_names, "folder", "year")
        return next((own for own in known if own.casefold() == name.casefold()), name)

    def _is_date(self, name: str) -> bool:
        """A few values say whether it is worth reading all of them."""
        values = self._column(name).values
        few = typed(name, values[:: len(values) // 20 + 1], self._index.language.code, None)
        return few.kind == "date" and self._typed(name).kind == "date"

    def _make_typed(self, name: str) -> Typed:
        return typed(name, self._column(name).values, self._index.language.code, self._dates)

    def _derived(self, name: str) -> _Source:
        if name == self.duplicate:
            originals, places = np.unique(originals_of(self._index), return_inverse=True)
            return ["", *self._index.documents.take(originals[1:])], places
        is_open = name.casefold() == "year" or not self.is_given(name)
        if is_open and self.date and name in self._from_date:
            size, keys = PERIODS[self._from_date[name]], self._typed(self.date).keys
            periods = [key[:size] if key and len(key) >= size else "" for key in keys]
            return periods, self._column(self.date).places
        return (), self._files[1]

    def _make_column(self, name: str) -> FieldValues:
        files = self._files[1]
        sources: tuple[_Source, ...] = (
            (self._from_paths.get(name, ()), files),
            self._derived(name),
            self._facts.column(name),
            (self._by_file.get(name, ()), files),
        )
        distinct = sorted({value for values, _ in sources for value in values} - {""})
        place_of = {value: place for place, value in enumerate(distinct)}
        places = np.full(len(files), -1)
        for values, by_document in sources:
            if values:
                given = np.array([*(place_of.get(value, -1) for value in values), -1])[by_document]
                places = np.where(given >= 0, given, places)
        used = unique(places[places >= 0])
        places = np.where(places >= 0, used.searchsorted(places), -1)
        return FieldValues(name, [distinct[place] for place in used.tolist()], places)
