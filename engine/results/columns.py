"""A long list of small records about words, kept as columns until a row is read."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Ints
from engine.results.base import Row
from engine.results.lazy import LazyRows

T = TypeVar("T")


class WordRows(LazyRows[T]):
    """Row i is a `record` whose word is `spell(ids)[i]`, with one more field for each column."""

    def __init__(
        self,
        record: Callable[..., T],
        spell: Callable[[Ints], list[str]],
        ids: Ints,
        columns: dict[str, NDArray[Any]],
    ) -> None:
        def dicts(places: Ints) -> list[Row]:
            values = spell(ids[places]), *(column[places].tolist() for column in columns.values())
            names = "word", *columns
            return [dict(zip(names, row, strict=True)) for row in zip(*values, strict=True)]

        super().__init__(np.arange(len(ids)), lambda rows: [record(**row) for row in dicts(rows)])
        self._dicts = dicts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))

    def tolist(self) -> list[Row]:
        return self._dicts(self.ids)
