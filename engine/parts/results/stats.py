"""The size of a corpus."""

from dataclasses import asdict, dataclass
from typing import Any

from engine.results.base import Result, Row


@dataclass(frozen=True)
class Stats(Result):
    """`words` counts all running words. `tokens` (m) and `types` (n) are what similarity keeps."""

    corpus: str
    language: str
    documents: int
    sentences: int
    words: int
    tokens: int
    types: int

    def summary(self) -> str:
        return f"{self.corpus}: {self.words:,} words of {self.language}"

    def rows(self) -> list[Row]:
        return [asdict(self)]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)
