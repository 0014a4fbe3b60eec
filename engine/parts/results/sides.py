"""One of the two sides that are compared."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Side:
    """`where` is a condition that selects it, or None for a whole corpus or the reference."""

    name: str
    where: str | None
    documents: int
    words: int
