"""How often some queries are found in each group of documents."""

from dataclasses import dataclass
from typing import Any

from engine.results.base import Result, Row


@dataclass(frozen=True)
class Group:
    """The `documents` that have one `value` of a field, with `count` hits in their `words`."""

    value: str
    count: int
    words: int
    documents: int

    @property
    def per_million(self) -> float:
        return self.count * 1e6 / self.words if self.words else 0.0

    def row(self) -> Row:
        return {
            "value": self.value,
            "count": self.count,
            "words": self.words,
            "per_million": self.per_million,
            "documents": self.documents,
        }


@dataclass(frozen=True)
class Series:
    query: str
    groups: tuple[Group, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Trend(Result):
    """A series for each query, all over the same groups. Each group spans `step` numbers, or 1.

    If the values of the field are numbers or dates, `places` has each group's place on that axis.
    """

    by: str
    step: int
    series: tuple[Series, ...]
    places: tuple[float, ...]
    notes: tuple[str, ...]

    @property
    def groups(self) -> tuple[Group, ...]:
        """Those of the first query."""
        return self.series[0].groups

    def summary(self) -> str:
        steps = f", in steps of {self.step:,}" * bool(self.step)
        queries = ", ".join(series.query for series in self.series)
        return f"{queries} by {self.by}{steps}, per million words"

    def rows(self) -> list[Row]:
        return [{"query": s.query, **group.row()} for s in self.series for group in s.groups]

    def to_dict(self) -> dict[str, Any]:
        series = [{"query": s.query, "groups": [g.row() for g in s.groups]} for s in self.series]
        asked = {"by": self.by, "step": self.step}
        return asked | series[0] | {"series": series, "notes": list(self.notes)}
