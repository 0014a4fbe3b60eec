"""What a gold file holds, whatever its task."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from engine.reading.tables.table import Table

T = TypeVar("T")


@dataclass(frozen=True)
class Gold(Generic[T]):
    """The items of a gold file. `notes` say how it was read, where that is not plain."""

    name: str
    items: tuple[T, ...]
    notes: tuple[str, ...] = ()


def gold_of(table: Table, items: Sequence[T]) -> Gold[T]:
    return Gold(Path(table.path).name, tuple(items), table.notes)
