"""A word's neighbours, and how each was counted and weighed."""

from collections import Counter
from dataclasses import asdict, dataclass
from typing import Any

from engine.index.hits import Hits
from engine.results.base import Result, Row
from engine.results.columns import WordRows
from engine.similarity.results.pairs import Calculation, Kind, Parameters
from engine.similarity.results.pairs import Neighbour as Neighbour
from engine.wording import times


@dataclass(frozen=True)
class PmiWorking(Result):
    """`pmi` is the paper's, and `weight` the value that ranks. Both are None if fb is 0.

    `weighted` is the count that `refined` uses, and `rank` the place in the list, from 1.
    """

    word: str
    neighbour: str
    fb: int
    f_word: int
    f_neighbour: int
    tokens: int
    weighted: float
    pmi: float | None
    weight: float | None
    rank: int | None
    steps: tuple[Calculation, ...]
    verdict: str
    kind: Kind

    def summary(self) -> str:
        return self.verdict

    def rows(self) -> list[Row]:
        return list(map(asdict, self.steps))

    def to_dict(self) -> dict[str, Any]:
        return {**asdict(self), "steps": self.rows()}


@dataclass(frozen=True)
class NeighboursResult(Result):
    """`words` is the list that `sim` uses, or the start of it. `total` is its full length."""

    word: str
    frequency: int
    beta: float
    total: int
    words: WordRows[Neighbour]
    parameters: Parameters
    notes: tuple[str, ...]

    def summary(self) -> str:
        what = "Slots" if self.parameters.kind == "alike" else "Neighbours"
        return f"{what} of {self.word}, seen {times(self.frequency)}: {self.total:,}"

    def rows(self) -> list[Row]:
        return self.words.tolist()

    def to_dict(self) -> dict[str, Any]:
        return {
            "word": self.word,
            "frequency": self.frequency,
            "beta": self.beta,
            "total": self.total,
            "words": self.rows(),
            "parameters": asdict(self.parameters),
            "notes": list(self.notes),
        }


@dataclass(frozen=True)
class ContrastResult(Result):
    """`only_a` are the words of X that have no positive PMI with b, and `only_b` likewise."""

    a: str
    b: str
    only_a: WordRows[Neighbour]
    only_b: WordRows[Neighbour]
    parameters: Parameters
    notes: tuple[str, ...]

    def summary(self) -> str:
        return f"Neighbours that only {self.a} or only {self.b} has"

    def rows(self) -> list[Row]:
        sides = (self.a, self.only_a), (self.b, self.only_b)
        return [{"only_with": word, **row} for word, own in sides for row in own.tolist()]

    def to_dict(self) -> dict[str, Any]:
        return {
            "a": self.a,
            "b": self.b,
            "only_a": self.only_a.tolist(),
            "only_b": self.only_b.tolist(),
            "notes": list(self.notes),
        }


@dataclass(frozen=True)
class Window:
    """The lemmas around one occurrence, in reading order. `left` and `right` are the window.

    `before` and `after` are the nearest few of the rest of the sentence. `found` is how often the
    neighbour is in this window, and `running` adds the earlier windows of the walk.
    """

    before: tuple[str, ...]
    left: tuple[str, ...]
    right: tuple[str, ...]
    after: tuple[str, ...]
    found: int
    running: int


@dataclass(frozen=True, eq=False)
class Walk:
    """`hits` has the occurrence of each window. `frequency` and `fb` are of the whole corpus."""

    word: str
    neighbour: str
    frequency: int
    fb: int
    windows: tuple[Window, ...]
    hits: Hits

    def tally(self, windows: int) -> list[tuple[str, int]]:
        """Every word of the first so many windows with its count, commonest first."""
        seen = (word for window in self.windows[:windows] for word in window.left + window.right)
        return Counter(word for word in seen if word not in self.word.split()).most_common()
