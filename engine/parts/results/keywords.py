"""The words that one side uses more than the other."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from engine.parts.results.sides import Side
from engine.results.base import Result, Row
from engine.results.lazy import LazyRows

WordClass = Literal["any", "noun", "verb", "adjective", "adverb", "name"]

ORDERS = ("ll", "ratio")
SIGNIFICANT = 10.83
"""The G² that chance reaches once in a thousand words, at one degree of freedom."""


@dataclass(frozen=True)
class Keyword:
    """A lemma with `count` uses on the first side and `other` on the second."""

    word: str
    count: int
    other: int
    log_likelihood: float
    log_ratio: float


@dataclass(frozen=True, eq=False, repr=False)
class Keywords(Result):
    """The first `words` of `total`. `by_side` has the same, under the side that uses each more."""

    sides: tuple[Side, Side]
    order: str
    word_class: WordClass
    min_count: int
    total: int
    words: LazyRows[Keyword]
    by_side: tuple[LazyRows[Keyword], LazyRows[Keyword]]
    notes: tuple[str, ...]

    def summary(self) -> str:
        a, b = self.sides
        kind = "" if self.word_class == "any" else f" ({self.word_class}s)"
        measure = "G²" if self.order == "ll" else "log ratio"
        return f"Keywords{kind}: {a.name} against {b.name}, by {measure}"

    def rows(self) -> list[Row]:
        return [dict(vars(word)) for word in self.words]

    def preview_rows(self) -> list[Row]:
        return [dict(vars(word)) for word in self.words[:25]]

    def to_dict(self) -> dict[str, Any]:
        return {
            "sides": list(map(asdict, self.sides)),
            "order": self.order,
            "total": self.total,
            "words": self.rows(),
            "notes": list(self.notes),
        }
