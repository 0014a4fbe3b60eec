"""The noun phrases that can be bracketed in more than one way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.phrases.results.trees import Tree, bracketed, tree_to_json
from engine.results.base import Result, Row
from engine.wording import counted

_PREVIEW_ROWS = 25


@dataclass(frozen=True)
class AmbiguousPhrase:
    """`count` is the phrase's occurrences as a whole NP. `decided_by` names the last rung.

    A phrase is `contested` if the corpus has about as much to say for either reading.
    """

    phrase: str
    count: int
    tree: Tree
    decided: bool
    decided_by: str | None
    contested: bool

    @property
    def bracketed(self) -> str:
        return bracketed(self.tree)


@dataclass(frozen=True)
class Ambiguous(Result):
    """`total` counts the matching phrases before any limit."""

    phrases: Sequence[AmbiguousPhrase]
    total: int

    def summary(self) -> str:
        return f"{counted(self.total, 'noun phrase')} with more than one reading"

    def rows(self) -> list[Row]:
        return list(map(_row, self.phrases))

    def preview_rows(self) -> list[Row]:
        return list(map(_row, self.phrases[:_PREVIEW_ROWS]))

    def to_dict(self) -> dict[str, Any]:
        rows = [_row(p) | {"tree": tree_to_json(p.tree)} for p in self.phrases]
        return {"total": self.total, "phrases": rows}


def _row(phrase: AmbiguousPhrase) -> Row:
    return {
        "phrase": phrase.phrase,
        "count": phrase.count,
        "tree": phrase.bracketed,
        "decided_by": phrase.decided_by,
        "contested": phrase.contested,
    }
