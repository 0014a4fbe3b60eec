"""Some words in groups, with the scores that put them there."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine.arrays import Floats
from engine.results.base import Result, Row
from engine.similarity.results.pairs import Kind
from engine.wording import counted


@dataclass(frozen=True, eq=False, repr=False)
class Clusters(Result):
    """It can be read as the list of its `groups`. `matrix` is in the order of `words`."""

    groups: tuple[tuple[str, ...], ...]
    matrix: Floats
    kind: Kind

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        return iter(self.groups)

    def __len__(self) -> int:
        return len(self.groups)

    def __getitem__(self, number: int) -> tuple[str, ...]:
        return self.groups[number]

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(word for group in self.groups for word in group)

    def summary(self) -> str:
        words = len(self.matrix)
        return f"{words} words in {counted(len(self), 'cluster')}, by how {self.kind} they are"

    def rows(self) -> list[Row]:
        numbers = (number for number, group in enumerate(self.groups, 1) for _ in group)
        names = [f"with {word}" for word in self.words]
        return [
            {"word": word, "cluster": number, **dict(zip(names, scores, strict=True))}
            for word, number, scores in zip(self.words, numbers, self.matrix.tolist(), strict=True)
        ]

    def to_dict(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "clusters": list(map(list, self.groups)),
            "words": list(self.words),
            "matrix": self.matrix.tolist(),
        }
