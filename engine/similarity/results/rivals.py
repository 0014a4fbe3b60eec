"""One pair of words under other measures, and under other parameters."""

from dataclasses import asdict, dataclass
from typing import Any, Literal, get_args

from engine.results.base import Result, Row

Measure = Literal["socpmi", "pmi", "ppmi-cosine", "lsa", "alike"]
"""What a pair can be scored by."""
MEASURES: tuple[Measure, ...] = get_args(Measure)

Swept = Literal["alpha", "delta", "gamma"]

SWEEP_VALUES: dict[str, tuple[float, ...]] = {
    "alpha": (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20),
    "delta": (0.1, 0.2, 0.3, 0.5, 0.7, 1.0, 1.5, 2.0, 3.0, 4.5, 6.5, 10.0, 15.0, 20.0),
    "gamma": (0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 4.5, 5.0, 5.5, 6.0),
}
"""The parameters that can be swept, each with its useful range."""


@dataclass(frozen=True)
class Part:
    """A word, or for LSA a dimension named by its strongest words, and its share of a score."""

    label: str
    share: float


@dataclass(frozen=True)
class MeasureScore:
    """`working` is the calculation with the numbers put in, and `parts` its largest terms."""

    measure: str
    name: str
    score: float
    working: str
    parts: tuple[Part, ...] = ()


@dataclass(frozen=True)
class Comparison(Result):
    a: str
    b: str
    measures: tuple[MeasureScore, ...]
    notes: tuple[str, ...]

    def summary(self) -> str:
        return f"{self.a} and {self.b}, by each measure"

    def rows(self) -> list[Row]:
        return [
            {
                "measure": each.name,
                "score": each.score,
                "working": each.working,
                "mostly": "; ".join(part.label for part in each.parts),
            }
            for each in self.measures
        ]

    def to_dict(self) -> dict[str, Any]:
        measures = [
            {**asdict(each), "parts": list(map(asdict, each.parts))} for each in self.measures
        ]
        return {"a": self.a, "b": self.b, "measures": measures, "notes": list(self.notes)}


@dataclass(frozen=True)
class Sweep(Result):
    """`scores[i]` is the score at `values[i]`. The values include the `current` one."""

    a: str
    b: str
    parameter: str
    current: float
    values: tuple[float, ...]
    scores: tuple[float, ...]

    def summary(self) -> str:
        return f"{self.a} and {self.b}, as {self.parameter} changes"

    def rows(self) -> list[Row]:
        points = zip(self.values, self.scores, strict=True)
        return [{self.parameter: value, "score": score} for value, score in points]

    def to_dict(self) -> dict[str, Any]:
        return {
            "a": self.a,
            "b": self.b,
            "parameter": self.parameter,
            "current": self.current,
            "points": self.rows(),
        }
