"""Similarity within and between short texts."""

from dataclasses import asdict, dataclass
from typing import Any

from engine.results.base import Result, Row


@dataclass(frozen=True)
class WordFit:
    """`fit` is a word's mean score with the other words, of which `closest` gives the highest."""

    word: str
    fit: float
    closest: str | None
    score: float


@dataclass(frozen=True)
class OutlierResult(Result):
    """`words` are worst fit first. `outlier` is None if several fit equally badly."""

    outlier: str | None
    words: tuple[WordFit, ...]
    notes: tuple[str, ...]

    def summary(self) -> str:
        return f"“{self.outlier}” fits least." if self.outlier else "No one word fits least."

    def rows(self) -> list[Row]:
        return list(map(asdict, self.words))

    def to_dict(self) -> dict[str, Any]:
        return {"outlier": self.outlier, "words": self.rows(), "notes": list(self.notes)}


@dataclass(frozen=True)
class Link:
    """A word of each text. A word left without a partner has None on the other side."""

    a: str | None
    b: str | None
    score: float


@dataclass(frozen=True)
class TextSimilarity(Result):
    """score = (the sum over the alignment) · (m + n) / 2mn, where `lengths` are m and n."""

    score: float
    alignment: tuple[Link, ...]
    lengths: tuple[int, int]
    notes: tuple[str, ...]

    def summary(self) -> str:
        return f"Similarity of the two texts: {self.score:.4f}"

    def rows(self) -> list[Row]:
        return list(map(asdict, self.alignment))

    def to_dict(self) -> dict[str, Any]:
        return {
            "score": self.score,
            "alignment": self.rows(),
            "lengths": list(self.lengths),
            "notes": list(self.notes),
        }
