"""How the company of a word differs between two sides."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from engine.parts.results.sides import Side
from engine.results.base import Result, Row
from engine.similarity.results.pairs import Calculation, Kind, ListEntry, Neighbour, Parameters
from engine.wording import counted

MIN_COUNT = 10


@dataclass(frozen=True)
class Moved:
    """A word with `count` uses on the first side and `other` on the second.

    `similarity` is its score with itself across the two. Words of its frequency have `usual`, give
    or take `spread`, and `score` is how many spreads it falls short of that.
    """

    word: str
    score: float
    similarity: float
    usual: float
    spread: float
    count: int
    other: int


@dataclass(frozen=True, eq=False, repr=False)
class Shifts(Result):
    """The first `words` of the `total` that have `min_count` uses on each side."""

    sides: tuple[Side, Side]
    min_count: int
    total: int
    words: tuple[Moved, ...]
    notes: tuple[str, ...]

    def summary(self) -> str:
        a, b = self.sides
        return f"The words that moved most: {a.name} against {b.name}"

    def rows(self) -> list[Row]:
        return [dict(vars(word)) for word in self.words]

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"sides": list(map(asdict, self.sides)), "words": self.rows()}


@dataclass(frozen=True)
class Shared:
    """A neighbour on both sides: fb, its PMI and its weight on the first, and then on the other."""

    word: str
    count: int
    pmi: float
    weight: float
    other: int
    other_pmi: float
    other_weight: float


@dataclass(frozen=True, eq=False, repr=False)
class Shift(Result):
    """One word on two sides. `x` and `y` are its lists there, and `steps` lead to the `score`.

    Every neighbour in those lists is `shared`, if it has a positive weight on both sides, and else
    in `only_a` or `only_b`. `lengths` are those of X and Y before any limit.
    Of its `peers`, the words of like frequency, so many are `steadier`.
    """

    sides: tuple[Side, Side]
    moved: Moved
    peers: int
    steadier: int
    scores: dict[Kind, float]
    steps: tuple[Calculation, ...]
    x: Sequence[ListEntry]
    y: Sequence[ListEntry]
    only_a: Sequence[Neighbour]
    only_b: Sequence[Neighbour]
    shared: Sequence[Shared]
    lengths: tuple[int, int]
    parameters: Parameters
    notes: tuple[str, ...]

    @property
    def word(self) -> str:
        return self.moved.word

    @property
    def score(self) -> float:
        return self.moved.score

    @property
    def similarity(self) -> float:
        return self.moved.similarity

    @property
    def kind(self) -> Kind:
        return self.parameters.kind

    @property
    def verdict(self) -> str:
        peers = counted(self.peers, "word")
        return f"It moved more than {self.steadier} of {peers} of like frequency."

    def summary(self) -> str:
        a, b = self.sides
        return f"{self.word}: {a.name} against {b.name}, shift {self.score:z.2f}"

    def rows(self) -> list[Row]:
        rows = {
            "only_a": [Shared(n.word, n.count, n.pmi, n.weight, 0, 0.0, 0.0) for n in self.only_a],
            "only_b": [Shared(n.word, 0, 0.0, 0.0, n.count, n.pmi, n.weight) for n in self.only_b],
            "shared": self.shared,
        }
        return [{"list": name, **vars(row)} for name, own in rows.items() for row in own]

    def to_dict(self) -> dict[str, Any]:
        lists = ("x", "y", "only_a", "only_b", "shared", "steps")
        return {
            **vars(self.moved),
            **{str(kind): score for kind, score in self.scores.items()},
            "verdict": self.verdict,
            "peers": self.peers,
            "steadier": self.steadier,
            "sides": list(map(asdict, self.sides)),
            **{name: [dict(vars(each)) for each in getattr(self, name)] for name in lists},
            "parameters": asdict(self.parameters),
            "notes": list(self.notes),
        }
