"""The answer to `eval`: figures with their intervals, the coverage, and the misses."""

from collections import Counter
from dataclasses import asdict, dataclass
from typing import Any, Literal

from engine.results.base import Result, Row
from engine.similarity.results.rankings import Measure

Task = Literal["pairs", "synonyms", "thesaurus", "bracketing", "terms"]

MissKind = Literal["wrong", "unanswered", "missed", "extra"]

_IN_SUMMARY = 2


@dataclass(frozen=True)
class Estimate:
    """`value` is None where the figure is undefined. `interval` is its 95% bootstrap interval."""

    name: str
    label: str
    value: float | None
    interval: tuple[float, float] | None = None


@dataclass(frozen=True)
class Miss:
    """An item that counted against the figures. `line` is its place in the gold file, if any.

    `words` are a pair, a question's word and then its choices, or one phrase. `gold` is what the
    file says, and `found` what the corpus gave: a score, an answer, or a term's occurrences.
    For a thesaurus's headword they are its number of relatives, and how many were found.
    """

    kind: MissKind
    line: int | None
    words: tuple[str, ...]
    gold: str | float | None
    found: str | float | None
    reason: str


@dataclass(frozen=True)
class Evaluation(Result):
    """`covered` of the `items` had evidence, which `coverage` says in words.

    `misses` come kind by kind, worst first. `points` are each answered pair's rating and score.
    """

    task: str
    gold: str
    figures: tuple[Estimate, ...]
    items: int
    covered: int
    coverage: str
    misses: tuple[Miss, ...]
    notes: tuple[str, ...]
    points: tuple[tuple[float, float], ...] = ()
    method: str = ""
    measure: Measure = "socpmi"
    limit: int = 0

    def figure(self, name: str) -> Estimate:
        return {figure.name: figure for figure in self.figures}[name]

    @property
    def miss_counts(self) -> Counter[MissKind]:
        return Counter(miss.kind for miss in self.misses)

    def worst(self, kind: MissKind) -> list[Miss]:
        """The first `limit` misses of a kind."""
        return [miss for miss in self.misses if miss.kind == kind][: self.limit or None]

    def summary(self) -> str:
        scorer = self.method if self.measure == "socpmi" else self.measure
        figures = ", ".join(
            f"{figure.label} {'undefined' if figure.value is None else f'{figure.value:.3f}'}"
            for figure in self.figures[:_IN_SUMMARY]
        )
        return f"{self.gold}: {figures} ({scorer})"

    def rows(self) -> list[Row]:
        return [
            {"figure": figure.name, "value": figure.value, "low": low, "high": high}
            for figure in self.figures
            for low, high in [figure.interval or (None, None)]
        ]

    def to_dict(self) -> dict[str, Any]:
        misses = [miss for kind in self.miss_counts for miss in self.worst(kind)]
        return {
            "task": self.task,
            "gold": self.gold,
            "method": self.method,
            "measure": self.measure,
            **{figure.name: figure.value for figure in self.figures},
            "intervals": {f.name: f.interval and list(f.interval) for f in self.figures},
            "items": self.items,
            "covered": self.covered,
            "coverage": self.covered / self.items if self.items else None,
            "unanswered": self.miss_counts["unanswered"],
            "miss_counts": dict(self.miss_counts),
            "misses": [{**asdict(miss), "words": list(miss.words)} for miss in misses],
            "points": [list(point) for point in self.points],
            "notes": list(self.notes),
        }


def share(part: int, whole: int, noun: str) -> str:
    """Such as "27 of 30 pairs (90%)". Only all is 100%."""
    percent = f" ({100 * part // whole}%)" if whole else ""
    return f"{part:,} of {whole:,} {noun}{'' if whole == 1 else 's'}{percent}"
