"""The documents of a selection, with their fields."""

from dataclasses import dataclass
from typing import Any

from engine.arrays import Bools
from engine.parts.results.sides import Side
from engine.results.base import Result, Row
from engine.results.lazy import LazyRows
from engine.wording import counted


@dataclass(frozen=True)
class DocumentEntry:
    name: str
    words: int
    fields: dict[str, str]


@dataclass(frozen=True, eq=False)
class DocumentList(Result):
    """`total` and `words` are those of the whole selection, which the condition `where` made."""

    documents: LazyRows[DocumentEntry]
    field_names: tuple[str, ...]
    total: int
    words: int
    where: str | None

    def summary(self) -> str:
        chosen = f" where {self.where}" if self.where else ""
        return f"{counted(self.total, 'document')}{chosen}, {counted(self.words, 'word')}"

    def rows(self) -> list[Row]:
        return list(map(self._row, self.documents))

    def preview_rows(self) -> list[Row]:
        return list(map(self._row, self.documents[:25]))

    def to_dict(self) -> dict[str, Any]:
        documents = list(map(vars, self.documents))
        return {"total": self.total, "where": self.where, "documents": documents}

    def _row(self, entry: DocumentEntry) -> Row:
        own = {"name": entry.name, "words": entry.words}
        return own | {
            f"{name} (field)" if name in own else name: entry.fields.get(name, "")
            for name in self.field_names
        }


@dataclass(frozen=True, eq=False)
class Division(DocumentList):
    """Every document of the corpus. `members` flags those on each of the `sides`, if any."""

    sides: tuple[Side, ...]
    members: tuple[Bools, ...]
    notes: tuple[str, ...]

    def side_of(self, document: int) -> str:
        """A, B, both letters or neither."""
        return "".join("AB"[n] for n, flags in enumerate(self.members) if flags[document])

    def summary(self) -> str:
        return " against ".join(side.name for side in self.sides) or super().summary()

    def rows(self) -> list[Row]:
        return [{"side": self.side_of(n), **row} for n, row in enumerate(super().rows())]
