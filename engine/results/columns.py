"""A long list of small records about words, kept as columns until a row is read."""

from collections.abc import Callable, Sequence
from functools import cache
from json.encoder import encode_basestring_ascii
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
        def values(places: Ints) -> list[list[Any]]:
            return [spell(ids[places]), *(column[places].tolist() for column in columns.values())]

        def dicts(places: Ints) -> list[Row]:
            return [dict(zip(names, row, strict=True)) for row in zip(*values(places), strict=True)]

        super().__init__(np.arange(len(ids)), lambda rows: [record(**row) for row in dicts(rows)])
        self._names = names = "word", *columns
        self._values, self._dicts = values, dicts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))

    def tolist(self) -> list[Row]:
        return self._dicts(self.ids)

    def json_text(self) -> str:
        """`tolist` as text, in ASCII. msgspec writes a float ten times as fast as `json` does."""
        import msgspec

        words, *columns = self._values(self.ids)
        quoted = map(msgspec.Raw, map(encode_basestring_ascii, words))
        rows = list(map(_struct(self._names), quoted, *columns))
        return msgspec.json.format(msgspec.json.encode(rows), indent=0).decode()


@cache
def _struct(names: tuple[str, ...]) -> Callable[..., object]:
    import msgspec

    return msgspec.defstruct("Row", names, gc=False)
